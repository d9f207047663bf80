import { readFileCounts } from '../../store/projects/counts.ts';
import { eachSegment, isConfirmed, sourceInContext } from '../../store/projects/segments.ts';
import type { StoredSegment } from '../../store/projects/segments.ts';
import type { SegmentCount } from '../../text/bands.ts';
import { BILLED_BANDS, type BilledBand, type Volume, type Volumes } from '../../text/billing.ts';
import { countWords, spacedText } from '../../text/words.ts';
import { withProject } from '../projects/library.ts';
import { bandSorter, countKey, countKeystrokes } from './counts.ts';

/**
 * Gives each counted segment of a file the segments that now stand for it, and its share of them.
 * Those that were split, joined or revised since share all the unknown ones, by their length.
 */
function successors(
  counted: readonly SegmentCount[],
  present: readonly StoredSegment[],
  isDraft: (segment: StoredSegment) => boolean,
): (Volume & { isMachine: boolean })[] {
  const describe = (segments: readonly StoredSegment[]): Volume & { isMachine: boolean } => {
    const targets = segments.flatMap(({ target }) => target ?? []);
    return {
      words: targets.reduce((sum, target) => sum + countWords(spacedText(target)), 0),
      keystrokes: targets.reduce((sum, { text }) => sum + countKeystrokes(text), 0),
      isMachine: segments.filter(isDraft).length * 2 > segments.length,
    };
  };
  const byKey = Map.groupBy(present.toReversed(), (segment) => countKey(sourceInContext(segment)));
  const same = counted.map(([key]) => byKey.get(key)?.pop());
  const unknown = describe([...byKey.values()].flat());
  const changed = counted.reduce((sum, [, , , length], at) => sum + (same[at] ? 0 : length), 0);
  return counted.map(([, , , length], at) => {
    if (same[at]) return describe([same[at]]);
    const share = length / (changed || 1);
    return { ...unknown, words: unknown.words * share, keystrokes: unknown.keystrokes * share };
  });
}

/** The bands and the source are the count's. The targets and their origins are as they are now. */
export function projectVolumes({ id, countId }: { id: string; countId: number }): Volumes {
  return withProject(id, (db, { settings }) =>
    db.transaction(() => {
      const isDraft = ({ origin }: StoredSegment): boolean =>
        origin === 'machine' || (origin === 'file' && settings.drafts.kind === 'file');
      const rows: { band: BilledBand; source: Volume; target: Volume }[] = [];
      const bandOf = bandSorter();
      let [seconds, unconfirmed, lacksSpaces] = [0, 0, false];
      for (const file of readFileCounts(db, countId)) {
        const present = [...eachSegment(db, file.fileId)];
        for (const segment of present) {
          seconds += segment.editMs / 1000;
          if (!segment.locked && !isConfirmed(segment)) unconfirmed++;
        }
        for (const [at, target] of successors(file.segments, present, isDraft).entries()) {
          const [, , words, characters, keystrokes] = file.segments[at]!;
          const band = bandOf(file.segments[at]!);
          lacksSpaces ||= keystrokes === undefined;
          rows.push({
            band: band === 'new' && target.isMachine ? 'machine' : band,
            source: { words, keystrokes: keystrokes ?? characters + Math.max(0, words - 1) },
            target,
          });
        }
      }
      const byBand = Map.groupBy(rows, ({ band }) => band);
      const sideOf = (side: 'source' | 'target'): Volumes['source'] => {
        const sum = (band: BilledBand, field: keyof Volume): number =>
          Math.round(byBand.get(band)?.reduce((total, row) => total + row[side][field], 0) ?? 0);
        return Object.fromEntries(
          BILLED_BANDS.map((band) => [
            band,
            { words: sum(band, 'words'), keystrokes: sum(band, 'keystrokes') },
          ]),
        ) as Volumes['source'];
      };
      return {
        source: sideOf('source'),
        target: sideOf('target'),
        seconds,
        unconfirmed,
        lacksSpaces,
      };
    })(),
  );
}

import type { Context } from '../../formats/memories/unit.ts';
import type { Database } from '../../store/database.ts';
import { addUnits } from '../../store/memory/units.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';

export { removeSegmentUnits as forget } from '../../store/memory/units.ts';

export interface Confirmed {
  readonly segmentId: number;
  readonly source: Segment;
  readonly target: Segment;
  readonly context?: Context | undefined;
}

/**
 * Writes confirmed segments to a project's own memory, each in place of what it wrote before. May
 * be called inside a transaction. Many at once cost far less than one at a time.
 */
export function remember(db: Database, pair: LanguagePair, segments: readonly Confirmed[]): void {
  if (pair.from === pair.to) return;
  const units = segments
    .filter(({ source, target }) => source.text.trim() !== '' && target.text.trim() !== '')
    .map(({ segmentId, source, target, context }) => ({
      segmentId,
      texts: [
        { language: pair.from, segment: source },
        { language: pair.to, segment: target },
      ],
      context,
      changedAt: Date.now(),
    }));
  addUnits(db, units);
}

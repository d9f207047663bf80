import type { Unit } from '../../formats/memories/unit.ts';
import { isKept, type RowSentence } from '../../text/aligned-rows.ts';
import { fromInlines, toInlines, type Inline, type Segment } from '../../text/segment.ts';
import type { Alignment } from './align.ts';

/** Chinese and Japanese put no space after their own punctuation. */
const needsSpace = (before: string): boolean => !/[。！？；：，、」』]$/.test(before);

/**
 * One side of a row as a segment. `ids` is shared by both sides: the nth tag that stands for bold in
 * the translation gets the id of the nth in the source. The translation's other tags are left out.
 */
function joined(
  sentences: readonly RowSentence[],
  ids: Map<string, number>,
  isSource: boolean,
): Segment {
  const counts = new Map<string, number>();
  const inlines: Inline[] = [];
  for (const [at, { segment, tagLabels }] of sentences.entries()) {
    if (at > 0 && needsSpace(sentences[at - 1]!.segment.text)) inlines.push(' ');
    const opened = new Map<number, string>();
    for (const inline of toInlines(segment)) {
      if (typeof inline === 'string') {
        inlines.push(inline);
        continue;
      }
      const { kind, id } = inline;
      if (kind !== 'close') {
        const label = `${kind} ${tagLabels[id]}`;
        counts.set(label, (counts.get(label) ?? 0) + 1);
        opened.set(id, `${label} ${counts.get(label)}`);
        if (isSource) ids.set(opened.get(id)!, ids.size + 1);
      }
      const shared = ids.get(opened.get(id) ?? '');
      if (shared) inlines.push({ kind, id: shared });
      // A line break may be all that parts two words.
      else if (
        kind === 'empty' &&
        segment.tags.some(
          (tag) =>
            tag.id === id && /^\S[\p{L}\p{N}]$/u.test(segment.text.slice(tag.at - 1, tag.at + 1)),
        )
      )
        inlines.push(' ');
    }
  }
  return fromInlines(inlines);
}

/** The pairs that go into a memory. They have no context, so they never give a context match. */
export function unitsOf({ pair, files, rows }: Alignment, withDoubtful: boolean): Unit[] {
  const changedAt = Date.now();
  return rows
    .filter((row) => isKept(row, withDoubtful))
    .map(({ file, sides }) => {
      const ids = new Map<string, number>();
      const texts = [pair.from, pair.to].map((language, side) => ({
        language,
        segment: joined(sides[side]!, ids, side === 0),
      }));
      return { texts, changedAt, origin: `${files[file]![0]}, aligned` };
    });
}

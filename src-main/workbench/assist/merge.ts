/** Three-way merges of translations: what `theirs` changed in `base` is carried over to `ours`. */
import type { Fact } from '../../facts/fact.ts';
import { readFacts } from '../../facts/read.ts';
import { plainSegment, type Span } from '../../text/segment.ts';
import { type Replacement, splice, textAt } from '../../text/splice.ts';
import { changesBetween } from './edits.ts';

/**
 * Merges word by word. Where the two sides meet, `theirs` wins. The words that `ours` only
 * adds or drops are then left out too, since each may be one half of a move.
 */
export function mergeWords(base: string, ours: string, theirs: string): string {
  const [own, others] = [changesBetween(base, ours), changesBetween(base, theirs)];
  const meets = ({ start, end }: Span): boolean =>
    others.some((other) => other.start <= end + 1 && start <= other.end + 1);
  const replaces = (change: Replacement): boolean =>
    [change.text, textAt(base, change)].every((text) => text.trim() !== '');
  const kept = own.some(meets) ? own.filter((each) => !meets(each) && replaces(each)) : own;
  return splice(plainSegment(base), [...others, ...kept]).text;
}

/** Merges only the facts. Gives nothing unless `ours` has each changed one exactly once. */
export function mergeFacts(
  base: string,
  ours: string,
  theirs: string,
  language: string,
): string | undefined {
  const factsOf = (text: string): Fact[] =>
    readFacts(text, language).filter(({ kind, isWeak }) => !isWeak || kind === 'date');
  const [old, own, fresh] = [factsOf(base), factsOf(ours), factsOf(theirs)];
  if (old.length !== fresh.length) return undefined;
  const changes = old.flatMap((was, at) => {
    const { text } = fresh[at]!;
    const places = own.filter((each) => each.text === was.text);
    return text === was.text ? [] : [places.map((place) => ({ ...place, text }))];
  });
  const isPlain = changes.length > 0 && changes.every(({ length }) => length === 1);
  return isPlain ? splice(plainSegment(ours), changes.flat()).text : undefined;
}

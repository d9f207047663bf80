import { distance } from 'fastest-levenshtein';
import { overlaps, type Span } from './segment.ts';
import { tokenise } from './words.ts';

/** The least share of its letters that a form has in common with its term. */
const LEAST_SIMILARITY = 0.55;
/** What it adds that both begin with the same two letters, since most words inflect at their end. */
const SAME_BEGINNING = 0.2;

/** The words of a text that are spelt most like a term, outside the taken spans, if any are similar enough. */
export function nearestWords(text: string, term: string, taken: readonly Span[]): Span | undefined {
  const wordsOf = (each: string) =>
    tokenise(each).filter((token) => /[\p{L}\p{N}]/u.test(token.text));
  const [words, size] = [wordsOf(text), Math.max(1, wordsOf(term).length)];
  const wanted = term.toLowerCase();
  let best: Span | undefined;
  let most = LEAST_SIMILARITY;
  for (let first = 0; first + size <= words.length; first++) {
    const span = { start: words[first]!.start, end: words[first + size - 1]!.end };
    const written = text.slice(span.start, span.end).toLowerCase();
    const similarity =
      1 -
      distance(written, wanted) / Math.max(written.length, wanted.length) +
      (written.startsWith(wanted.slice(0, 2)) ? SAME_BEGINNING : 0);
    if (similarity > most && !taken.some((other) => overlaps(span, other)))
      [best, most] = [span, similarity];
  }
  return best;
}

/** Finds terms by their stems, in a language that has no paradigms here. */
import type { Stems } from '../languages/language.ts';
import type { Span } from '../text/segment.ts';
import { isLetter, wordSpansOf, type FoldedText } from './folding.ts';

type FoldedWord = Span & { readonly word: string };

const WORDS = new WeakMap<FoldedText, FoldedWord[]>();

function wordsIn(text: FoldedText): FoldedWord[] {
  if (!WORDS.has(text)) WORDS.set(text, wordSpansOf(text.folded));
  return WORDS.get(text)!;
}

/** A span of folded text. `words` is set if it is only a part of a compound. */
interface LikelyForm extends Span {
  readonly words?: Span;
}

/** Where each word of a folded form stands in a likely form of its own, with the same signs between them. */
export function findLikelyForms(text: FoldedText, form: string, stems: Stems): LikelyForm[] {
  const wanted = wordSpansOf(form);
  if (wanted[0]?.start !== 0 || wanted.at(-1)!.end !== form.length) return [];
  const words = wordsIn(text);
  const found: LikelyForm[] = [];
  for (let first = 0; first + wanted.length <= words.length; first++) {
    const spans: Span[] = [];
    for (const [index, { word, start }] of wanted.entries()) {
      const written = words[first + index]!;
      const isJoined =
        index === 0 ||
        text.folded.slice(words[first + index - 1]!.end, written.start) ===
          form.slice(wanted[index - 1]!.end, start);
      const span =
        written.word === word
          ? { start: 0, end: word.length }
          : isLetter(word[0]) && stems.findForm(written.word, word);
      if (!isJoined || !span) break;
      spans.push({ start: written.start + span.start, end: written.start + span.end });
    }
    if (spans.length === wanted.length) {
      found.push({ start: spans[0]!.start, end: spans.at(-1)!.end });
      continue;
    }
    const whole = words[first]!;
    const part = wanted.length === 1 && stems.findPart(whole.word, form);
    if (part)
      found.push({ start: whole.start + part.start, end: whole.start + part.end, words: whole });
  }
  return found;
}

// A term is filed under the root of its first word and the first two letters of its next words. A text
// asks for each beginning of each word. To keep those few, a root is cut to one of some lengths.

const ROOT_LENGTHS = [15, 11, 8, 6, 5, 4, 3, 2, 1];
const MOST_WORDS = 3;

/** The key under which a term with these folded words is filed. */
export function rootKey([first = '', ...rest]: readonly string[], stems: Stems): string {
  const root = stems.rootOf(first);
  const length = ROOT_LENGTHS.find((each) => each <= root.length);
  const initials = rest.slice(0, MOST_WORDS - 1).map((word) => stems.rootOf(word).slice(0, 2));
  return [root.slice(0, length), ...initials].join(' ');
}

/** The keys of all terms that may begin at the first of these folded words. Each comes before the longer ones that begin with it. */
export function rootKeysAt(words: readonly string[], stems: Stems): string[] {
  const [first = [], ...rest] = words.slice(0, MOST_WORDS).map(stems.bareWords);
  // Only a word of one letter has a root so short, unless a letter is a syllable.
  const beginnings = (word: string, lengths: readonly number[]): string[] =>
    lengths
      .filter((length) => length <= word.length && (length > 1 || /^.$|^\p{sc=Hangul}/u.test(word)))
      .map((length) => word.slice(0, length));
  const extend = (key: string, index: number): string[] => [
    key,
    ...(rest[index] ?? [])
      .flatMap((word) => beginnings(word, [2, 1]))
      .flatMap((initials) => extend(`${key} ${initials}`, index + 1)),
  ];
  return first.flatMap((word) => beginnings(word, ROOT_LENGTHS)).flatMap((key) => extend(key, 0));
}

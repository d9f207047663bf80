import { overlaps, type Span } from '../../../text/segment.ts';
import { textAt } from '../../../text/splice.ts';
import { isListedNoun, isModifier, isNounOrCompound } from '../compound.ts';
import { isFunctionWord } from '../vocabulary.ts';
import { isEnglishNoun } from './loanwords.ts';
import { isAdjective, isMark, wordsIn } from './words.ts';

/** A compound's beginnings, ends and middles that are words themselves. */
function partsOf(word: Span, text: string): Span[] {
  const lower = textAt(text, word).toLowerCase();
  const joints = lower.split('').flatMap((letter, cut) => {
    if (letter === '-') return [{ start: cut, end: cut + 1 }];
    const [first, rest] = [lower.slice(0, cut).split('-').at(-1)!, lower.slice(cut).split('-')[0]!];
    const isJoint =
      first.length >= 3 &&
      rest.length >= 3 &&
      isNounOrCompound(rest) &&
      (isModifier(first) || isEnglishNoun(first));
    return isJoint ? [{ start: cut, end: cut }] : [];
  });
  const starts = [0, ...joints.map(({ end }) => end)];
  const ends = [...joints.map(({ start }) => start), lower.length];
  return starts.flatMap((start) =>
    ends
      .filter((end) => end - start >= 2 && end - start < lower.length)
      .map((end) => ({ start: word.start + start, end: word.start + end })),
  );
}

/** The noun phrases that a stretch touches, with and without their other words. */
export function nounsAt(text: string, stretch: Span, term: string, isInCompound: boolean): Span[] {
  const words = wordsIn(text);
  const isPhrase = /[\s-]/.test(term);
  const touched = words.filter((word) => overlaps(word, stretch));
  if (touched.length === 0) return [];
  const next = words[words.indexOf(touched.at(-1)!) + 1];
  if (isPhrase && next && isAdjective(touched.at(-1)!)) touched.push(next);
  // A sentence may open with a noun that is spelt like a verb or an adjective: "Suche", "Laden".
  const nouns = touched.filter(
    (word) =>
      word.isNoun ||
      /^\p{Lu}.*-./u.test(word.text) ||
      (word.text !== word.lower &&
        isListedNoun(word.lower) &&
        !isFunctionWord(word.lower) &&
        words[words.indexOf(word) + 1]?.text !== 'Sie'),
  );
  return nouns.flatMap((noun) => {
    const before = touched.slice(0, touched.indexOf(noun));
    const longer = before
      .slice(before.findLastIndex(isMark) + 1)
      .filter((word) => word.isNoun || isAdjective(word))
      .map(({ start }) => ({ start, end: noun.end }));
    // The hyphen of "Druck- und Saugleitung" stays.
    const isElided = /^- (und|oder|bzw)|^-,/.test(text.slice(noun.end - 1));
    return [noun, ...longer, ...(isInCompound ? partsOf(noun, text) : [])].map(
      ({ start, end }) => ({ start, end: Math.min(end, noun.end - Number(isElided)) }),
    );
  });
}

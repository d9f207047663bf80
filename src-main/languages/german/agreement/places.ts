import { overlaps, type Span } from '../../../text/segment.ts';
import { textAt } from '../../../text/splice.ts';
import { isListedNoun, isModifier } from '../compound.ts';
import { isAdjective, wordsIn } from './words.ts';

/** A compound's beginnings and ends that are words themselves. */
function partsOf(word: Span, text: string): Span[] {
  const lower = textAt(text, word).toLowerCase();
  return [...lower].flatMap((letter, cut) => {
    const [first, rest] = [lower.slice(0, cut), lower.slice(cut + Number(letter === '-'))];
    const isJoint =
      letter === '-' || (cut >= 3 && rest.length > 3 && isListedNoun(rest) && isModifier(first));
    if (!isJoint || rest === '') return [];
    return [
      { start: word.start, end: word.start + cut },
      { start: word.end - rest.length, end: word.end },
    ];
  });
}

/** The noun phrases that a stretch touches, with and without their other words. */
export function nounsAt(text: string, stretch: Span, term: string, isInCompound: boolean): Span[] {
  const words = wordsIn(text);
  const size = term.split(/[\s-]/).length;
  const touched = words.filter((word) => overlaps(word, stretch));
  if (touched.length === 0) return [];
  const next = words[words.indexOf(touched.at(-1)!) + 1];
  const nouns = [
    ...touched,
    ...(size > 1 && next && isAdjective(touched.at(-1)!) ? [next] : []),
  ].filter(({ isNoun }) => isNoun);
  return nouns.flatMap((noun) => {
    const at = words.indexOf(noun);
    const longer = words
      .slice(Math.max(0, at - size), at)
      .filter(
        (word) =>
          size > 1 &&
          touched.includes(word) &&
          (word.isNoun || isAdjective(word)) &&
          !/[,;:()]/.test(text.slice(word.start, noun.end)),
      )
      .map(({ start }) => ({ start, end: noun.end }));
    return [noun, ...longer, ...(isInCompound ? partsOf(noun, text) : [])].map(
      ({ start, end }) => ({ start, end }),
    );
  });
}

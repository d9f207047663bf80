/*
 * A noun in place of an adverb or adjective that was made from one. The adverb becomes a prepositional
 * phrase, "gemäß Voreinstellung", and the attribute joins its noun, "die Voreinstellungssprache".
 */
import { overlaps, type Span } from '../../../text/segment.ts';
import { casedFor, type Edit } from '../../edits.ts';
import type { Substitution } from '../../language.ts';
import { opensSentence } from '../../letters.ts';
import { isFunctionWord, isListedAdjective } from '../vocabulary.ts';
import { compoundsOf } from './compounds.ts';
import { wordsIn, type Word } from './words.ts';

const DERIVED = /^(\p{L}{3,}(?:mäßig|weise|lich|isch|ell))(e[mnrs]?)?$/u;

/** They need no article, and no ending on the noun. */
const PREPOSITIONS = ['gemäß', 'als', 'per', 'mit'];

function isDerived(text: string, word: Word): boolean {
  const [, stem] = DERIVED.exec(word.lower) ?? [];
  if (!stem || isFunctionWord(word.lower)) return false;
  const isSure = stem.endsWith('mäßig') || isListedAdjective(stem);
  return word.text === word.lower || (isSure && opensSentence(text, word.start));
}

/** The words of this kind that a stretch touches. */
export const adverbsAt = (text: string, stretch: Span): Span[] =>
  wordsIn(text)
    .filter((word) => overlaps(word, stretch) && isDerived(text, word))
    .map(({ start, end }) => ({ start, end }));

/** There is no edit unless the place is such a word, and the term is one word. */
export function substituteAdverb({ text, place, term }: Substitution): Edit[] {
  const [word, next] = wordsIn(text).filter(({ end }) => end > place.start);
  if (word?.end !== place.end || !isDerived(text, word) || term.text.includes(' ')) return [];
  const { start, end } = word;
  if (!DERIVED.exec(word.lower)![2])
    return PREPOSITIONS.map((each) => [
      { start, end, text: `${casedFor(each, text, word)} ${term.text}` },
    ]);
  if (!next?.isNoun || next.start !== end + 1) return [];
  return compoundsOf(term, next.text).map((form) => [{ start, end: next.end, text: form }]);
}

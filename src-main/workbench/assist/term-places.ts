import { isListedNoun, isModifier } from '../../languages/german/compound.ts';
import { locateTerms } from '../../terms/locate.ts';
import type { InflectedTerm, TermOccurrence } from '../../terms/occurrence.ts';
import { baseLanguage, type LanguagePair } from '../../text/language.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { spanOf } from '../../text/splice.ts';
import { align } from './alignment.ts';
import type { Assistant, Bitext } from './bitext.ts';
import { contentWords } from './content-words.ts';
import { textAt } from './edits.ts';
import { isAdjective, wordsIn } from '../../languages/german/words.ts';
import type { Place } from './substitution.ts';

export interface Standing {
  readonly place: Place;
  /** The term that stands there, if the termbase knows it. */
  readonly former?: InflectedTerm | undefined;
}

const formsOf = ({ forms, split = [], rare = [] }: InflectedTerm): string[] =>
  [...forms, ...split.map((form) => form.split(' ')[0]!), ...rare].map((form) =>
    form.toLowerCase(),
  );

/**
 * What plainly stands for an occurrence in the translation: a forbidden term, an allowed one, or the
 * source word left as it was.
 */
export function standingFor(
  { source, target, terms }: Bitext,
  index: number,
  pair: LanguagePair,
): Standing | undefined {
  const occurrence = terms[index]!;
  const { found, forbidden } = locateTerms(terms, target.text, pair);
  const among = (candidates: readonly InflectedTerm[], place: Place): Standing => ({
    place,
    former: candidates.find((term) =>
      formsOf(term).includes(textAt(target.text, place).toLowerCase()),
    ),
  });
  // Occurrences of one term take its wrong uses in the order of the text.
  const isTwin = (at: number): boolean => terms[at]!.term === occurrence.term;
  const wrong = forbidden.filter((use) => isTwin(use.occurrence));
  const rank = terms.filter((_, at) => at < index && isTwin(at) && !found[at]).length;
  const use = wrong[rank] ?? wrong[0];
  if (use) return among(occurrence.forbidden, use);
  if (found[index]) return among(occurrence.targets, found[index]);

  const written = RegExp.escape(textAt(source.text, occurrence));
  const copy = [...target.text.matchAll(new RegExp(`(?<!\\p{L})${written}(?!\\p{L})`, 'giu'))]
    .map(spanOf)
    .find(
      (span) => span.end > span.start && !found.some((place) => place && overlaps(place, span)),
    );
  return copy && { place: copy };
}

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

/** The noun phrases that a stretch of German touches, with and without their other words. */
function nounsAt(
  text: string,
  stretch: Span,
  { term }: TermOccurrence,
  isInCompound: boolean,
): Span[] {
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

/** The words that the model takes for the translation of an occurrence. */
export async function guessPlaces(
  assistant: Assistant,
  { source, target, terms }: Bitext,
  index: number,
): Promise<Span[]> {
  const occurrence = terms[index]!;
  const { pair } = assistant;
  // A noun beside the term may have gone into one compound with it.
  const mayBeInCompound = contentWords(source.text, pair.from).some(
    ({ kind, start, end }) =>
      kind !== 'other' && (end === occurrence.start - 1 || start === occurrence.end + 1),
  );
  const [stretch] = await align(assistant, source.text, target.text, [occurrence]);
  const wantsNoun = baseLanguage(pair.to) === 'de' && /\p{Lu}/u.test(occurrence.targets[0]!.text);
  const places = wantsNoun
    ? nounsAt(target.text, stretch!, occurrence, mayBeInCompound)
    : [stretch!];
  const taken = locateTerms(terms, target.text, pair).found.filter(
    (place, at) => place && terms[at]!.role === 'enforced',
  );
  const isFree = (span: Span): boolean =>
    /\p{L}/u.test(textAt(target.text, span)) && !taken.some((place) => overlaps(place!, span));
  return places.filter(isFree);
}

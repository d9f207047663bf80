import type { TermPlace } from '../../languages/language.ts';
import { languageOf } from '../../languages/registry.ts';
import { locateTerms } from '../../terms/locate.ts';
import type { InflectedTerm } from '../../terms/occurrence.ts';
import type { LanguagePair } from '../../text/language.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { spanOf, textAt } from '../../text/splice.ts';
import { align } from './alignment.ts';
import type { Assistant, Bitext } from './bitext.ts';
import { contentWords } from './content-words.ts';

/** The words that now translate a source term. */
export interface CurrentWording {
  readonly place: TermPlace;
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
export function currentWording(
  { source, target, terms }: Bitext,
  index: number,
  pair: LanguagePair,
): CurrentWording | undefined {
  const occurrence = terms[index]!;
  const { found, forbidden } = locateTerms(terms, target.text, pair);
  const identify = (candidates: readonly InflectedTerm[], place: TermPlace): CurrentWording => ({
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
  if (use) return identify(occurrence.forbidden, use);
  if (found[index]) return identify(occurrence.targets, found[index]);

  const written = RegExp.escape(textAt(source.text, occurrence));
  const copy = [...target.text.matchAll(new RegExp(`(?<!\\p{L})${written}(?!\\p{L})`, 'giu'))]
    .map(spanOf)
    .find(
      (span) => span.end > span.start && !found.some((place) => place && overlaps(place, span)),
    );
  return copy && { place: copy };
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
  const { agreement } = languageOf(pair.to);
  const places = agreement?.placesFor(occurrence, target.text, stretch!, mayBeInCompound) ?? [
    stretch!,
  ];
  const taken = locateTerms(terms, target.text, pair).found.filter(
    (place, at) => place && terms[at]!.role === 'enforced',
  );
  const isFree = (span: Span): boolean =>
    /\p{L}/u.test(textAt(target.text, span)) && !taken.some((place) => overlaps(place!, span));
  return places.filter(isFree);
}

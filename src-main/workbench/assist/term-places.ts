import type { AlignedSpan } from '../../decoding/aligner.ts';
import type { Link } from '../../decoding/output/aligned-text.ts';
import type { TermPlace } from '../../languages/language.ts';
import { languageOf } from '../../languages/registry.ts';
import { sum } from '../../platform/numbers.ts';
import { placedWords } from '../../terms/extraction/words.ts';
import { locateTerms } from '../../terms/locate.ts';
import type { InflectedTerm } from '../../terms/occurrence.ts';
import type { LanguagePair } from '../../text/language.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { spanOf, textAt } from '../../text/splice.ts';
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
  // A pattern with a class of all letters is slow to compile, so the word's edges are tested apart.
  const isWord = ({ start, end }: Span): boolean =>
    start < end &&
    !/\p{L}$/u.test(target.text.slice(Math.max(0, start - 2), start)) &&
    !/^\p{L}/u.test(target.text.slice(end));
  const copy = [...target.text.matchAll(new RegExp(written, 'giu'))]
    .map(spanOf)
    .find((span) => isWord(span) && !found.some((place) => place && overlaps(place, span)));
  return copy && { place: copy };
}

/** A place that may translate a term, with how well it is aligned with that, from 0 to 1. */
export interface GuessedPlace {
  readonly place: TermPlace;
  readonly fit: number;
}

/** A word with less of its alignment on the term does not lengthen a place. */
const MIN_SHARE = 0.25;

/** Keeps a piece that attends to nothing much from counting as aligned with the little it sees. */
const STRAY_WEIGHT = 0.1;

/** The encoder's score for a place that it is sure of. */
const CLEAR_SCORE = 0.6;

/** Where the model gives the term this share of a piece, the encoder is not asked. */
const CLEAR_SHARE = 0.75;

const MOST_WORDS = 3;
const MOST_PLACES = 6;

const distinct = <T extends Span>(spans: readonly T[]): T[] => [
  ...new Map(spans.map((span) => [`${span.start} ${span.end}`, span])).values(),
];

/** For each character of the target, the share of its alignment that goes to these source spans. */
function sharesOf(text: string, links: readonly Link[], sources: readonly Span[]): number[] {
  const shares = Array.from(text.split(''), () => 0);
  for (const own of Map.groupBy(links, ({ target }) => `${target.start} ${target.end}`).values()) {
    const weightOf = (some: readonly Link[]): number => sum(some.map(({ weight }) => weight));
    const inside = own.filter(({ source }) => sources.some((span) => overlaps(span, source)));
    const { start, end } = own[0]!.target;
    shares.fill(weightOf(inside) / (weightOf(own) + STRAY_WEIGHT), start, end);
  }
  return shares;
}

/** What each letter costs a place's score, so that of two that are as good the shorter wins. */
const LETTER_COST = 0.001;

/**
 * The places that overlap no better one. The best place with a stray word beside it still scores well, and
 * without a model nothing would tell that this word is lost.
 */
function withoutVariants(places: readonly AlignedSpan[]): AlignedSpan[] {
  const merit = ({ span, score }: AlignedSpan): number =>
    score * (1 - LETTER_COST * (span.end - span.start));
  const kept: AlignedSpan[] = [];
  for (const place of places.toSorted((a, b) => merit(b) - merit(a)))
    if (!kept.some(({ span }) => overlaps(span, place.span))) kept.push(place);
  return kept;
}

async function alignedShares(
  { aligner }: Assistant,
  { source, target }: Bitext,
  sources: readonly Span[],
  links: readonly Link[] | undefined,
): Promise<number[]> {
  const shares = sharesOf(target.text, links ?? [], sources);
  if (!aligner || shares.some((share) => share >= CLEAR_SHARE)) return shares;
  const second = shares.map(() => 0);
  const found = await aligner.align(source.text, target.text, sources);
  const places = found.flatMap((own) => (links ? own : withoutVariants(own)));
  for (const { span, score } of places.sort((a, b) => a.score - b.score))
    second.fill(Math.min(1, score / CLEAR_SCORE), span.start, span.end);
  return links ? shares.map((share, at) => (3 * share + second[at]!) / 4) : second;
}

/**
 * The words that may translate an occurrence, the likeliest first, by the model's `links` or by the
 * encoder. Words that are another term, or this one at another occurrence, are not among them.
 */
export async function guessPlaces(
  assistant: Assistant,
  bitext: Bitext,
  index: number,
  links: readonly Link[] | undefined,
): Promise<GuessedPlace[]> {
  const { source, target, terms } = bitext;
  const { text } = target;
  const { pair } = assistant;
  const occurrence = terms[index]!;
  // Which of a term's occurrences the draft got right is not known, so all of them are traced.
  const twins = terms.filter(
    ({ role, targets, start, end }) =>
      role === 'enforced' && start < end && targets[0]?.text === occurrence.targets[0]!.text,
  );
  const taken = locateTerms(terms, text, pair).found.flatMap((place, at) =>
    place && terms[at]!.role === 'enforced' ? [place] : [],
  );
  const shares = await alignedShares(assistant, bitext, twins, links);
  for (const { start, end } of taken) shares.fill(0, start, end);
  const lettersIn = (span: Span): number[] =>
    shares
      .slice(span.start, span.end)
      .filter((_, at) => /[\p{L}\p{N}]/u.test(text[span.start + at]!));
  const shareIn = (span: Span): number => sum(lettersIn(span)) / (lettersIn(span).length || 1);

  const words = placedWords(text, pair.to);
  const isAligned = (word: Span): boolean => shareIn(word) > MIN_SHARE;
  const stretches = words
    .filter((word) => shareIn(word) > 0)
    .sort((a, b) => sum(lettersIn(b)) - sum(lettersIn(a)))
    .slice(0, MOST_WORDS)
    .flatMap((word) => {
      const at = words.indexOf(word);
      const reach = occurrence.term.split(/[\s-]/).length + 1;
      const near = words
        .slice(Math.max(0, at - reach), at + reach + 1)
        .filter((other) => other === word || (other.kind !== 'stop' && isAligned(other)));
      return near
        .filter(({ start }) => start <= word.start)
        .flatMap(({ start }) =>
          near.filter(({ end }) => end >= word.end).map(({ end }) => ({ start, end })),
        )
        .filter((span) => !/[,;:()]|\. (?!\p{Ll})/u.test(textAt(text, span)));
    });

  // A word beside the term may have gone into one compound with it.
  const mayBeInCompound = contentWords(source.text, pair.from).some(
    (word) => !overlaps(word, occurrence),
  );
  const { agreement } = languageOf(pair.to);
  const places = distinct(stretches).flatMap(
    (stretch): TermPlace[] =>
      agreement?.placesFor(occurrence, text, stretch, mayBeInCompound) ?? [stretch],
  );
  const whole =
    sum(words.filter(isAligned).flatMap(lettersIn)) / Math.max(1, twins.length - taken.length);
  const guesses = distinct(places)
    .filter(
      (place) => /\p{L}/u.test(textAt(text, place)) && !taken.some((span) => overlaps(span, place)),
    )
    .map((place) => {
      const letters = [place, place.particle].flatMap((span) => (span ? lettersIn(span) : []));
      const [precision, recall] = [letters.length, Math.max(whole, sum(letters))].map(
        (all) => sum(letters) / (all || 1),
      );
      return { place, fit: Math.sqrt(precision! * recall!) };
    });
  return guesses
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit)
    .slice(0, MOST_PLACES);
}

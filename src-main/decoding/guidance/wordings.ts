/**
 * Finds the nouns in which a trusted unit differs from the model: "Sprühkopf" for "nozzle". The gate
 * seldom gets such a word through, because its article is chosen first. Placed like a term, it is
 * announced to the model, inflected and given its article.
 */
import { languageOf } from '../../languages/registry.ts';
import { sum } from '../../platform/numbers.ts';
import { explicitTerms } from '../../terms/explicit.ts';
import { dictionaryForm, type Phrase, phrasesOf } from '../../terms/extraction/phrases.ts';
import { type PlacedWord, placedWords } from '../../terms/extraction/words.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import { baseLanguage, type LanguagePair } from '../../text/language.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import type { Sentence } from '../splitting.ts';
import type { ReadPiece, Reading } from './reading.ts';
import { foreignSpans } from './withheld.ts';

/** The share of its attention that a target word must give to the phrase that it translates. */
const MIN_SHARE = 0.5;
/** The model would have written a word with a higher log probability by itself. */
const MAX_LOG_P = -1;

const normalised = (weights: readonly number[]): number[] =>
  weights.map((weight) => weight / (sum(weights) + 0.01));

const spanOfPhrase = (words: readonly PlacedWord[], { start, end }: Phrase): Span => ({
  start: words[start]!.start,
  end: words[end - 1]!.end,
});

interface TargetWord extends PlacedWord {
  readonly pieces: readonly ReadPiece[];
  /** The share of its attention on each word of the source. */
  readonly shares: readonly number[];
}

/** The content words of a unit's target, with their spans as the model spells it. */
function targetWords(reading: Reading, sources: readonly Span[], to: string): TargetWord[] {
  const spelt = placedWords(reading.target, to);
  const own = placedWords(reading.neighbour.target, to);
  if (own.length !== spelt.length) return [];
  const tokens = sources.map((word) =>
    reading.tokens.flatMap((token, at) => (overlaps(token, word) ? at : [])),
  );
  const words = own.flatMap((word, at) => {
    const { start, end } = spelt[at]!;
    const pieces = reading.pieces.filter((piece) => overlaps(piece, { start, end }));
    const weights = tokens.map((own) =>
      sum(pieces.flatMap(({ before, after }) => own.map((t) => before[t]! / 2 + after[t]!))),
    );
    // The capital of "Sie" makes no noun.
    const isStop =
      placedWords(word.text.toLowerCase(), to)[0]?.kind === 'stop' || word.kind === 'stop';
    return isStop ? [] : { ...word, start, end, pieces, shares: normalised(weights) };
  });
  // A source word that another word translates counts for less.
  const totals = sources.map((_, at) => sum(words.map(({ shares }) => shares[at]!)) + 0.01);
  return words.map((word) => ({
    ...word,
    shares: normalised(word.shares.map((share, at) => share ** 2 / totals[at]!)),
  }));
}

/** The noun, with any modifiers before it, that translates this phrase and nothing else. */
function translationOf(
  phrase: Phrase,
  sources: readonly PlacedWord[],
  targets: readonly TargetWord[],
): TargetWord[] | undefined {
  const shareIn = ({ shares }: TargetWord): number => sum(shares.slice(phrase.start, phrase.end));
  const words = targets.filter((word) => shareIn(word) >= MIN_SHARE);
  const last = words.findLastIndex(({ kind }) => kind === 'noun');
  // A verb that stands apart may look at its object.
  const first = words.findLastIndex(
    (word, at) =>
      at <= last && (words[at - 1]?.end !== word.start - 1 || words[at - 1]!.kind === 'other'),
  );
  const found = words.slice(first, last + 1);
  if (last < 0 || words.slice(0, last).some(({ kind }) => kind === 'noun')) return undefined;
  const translatorOf = (at: number): TargetWord =>
    targets.reduce((best, word) => (word.shares[at]! > best.shares[at]! ? word : best));
  const isOwn = (at: number): boolean => found.includes(translatorOf(at));
  const takesIn = (at: number): boolean =>
    !!sources[at] && sources[at].kind !== 'stop' && isOwn(at) && translatorOf(at).shares[at]! > 0.2;
  const isWhole = phrase.words.every((_, at) => isOwn(phrase.start + at));
  return isWhole && !takesIn(phrase.start - 1) ? found : undefined;
}

/** The sentence's noun phrases for which a trusted unit has a wording of its own. The newest unit decides. */
export function wordingsFor(
  { text, terms, placeholders }: Sentence,
  readings: readonly Reading[],
  pair: LanguagePair,
): TermOccurrence[] {
  const trusted = readings
    .filter(({ neighbour, isAligned }) => isAligned && neighbour.trustedAs !== undefined)
    .sort((a, b) => b.neighbour.trustedAs! - a.neighbour.trustedAs!);
  // Only where a noun can be told from other words, and inflected.
  if (trusted.length === 0 || !languageOf(pair.to).agreement) return [];
  const [from, to] = [pair.from, pair.to].map(baseLanguage) as [string, string];
  // In "the battery lasts", the last word is no part of the phrase.
  const mayBeVerb = ({ text, lemma }: PlacedWord): boolean =>
    text !== lemma && languageOf(from).mayBe(lemma, 'verb');
  const wholePhrases = (words: readonly PlacedWord[]): Phrase[] =>
    [words, ...words.flatMap((word, at) => (mayBeVerb(word) ? [words.slice(0, at)] : []))]
      .flatMap((part) => phrasesOf(part, from))
      .filter(({ whole }) => whole)
      .sort((a, b) => b.words.length - a.words.length);
  const words = placedWords(text, from);
  const phrases = wholePhrases(words);
  const taken: Span[] = [...terms, ...placeholders];
  return trusted.flatMap((reading) => {
    const sources = placedWords(reading.neighbour.source, from);
    const targets = targetWords(reading, sources, to);
    const foreign = foreignSpans(text, reading, pair);
    return wholePhrases(sources).flatMap((theirs) => {
      const spans = phrases
        .filter(({ key }) => key === theirs.key)
        .map((phrase) => spanOfPhrase(words, phrase))
        .filter((span) => !taken.some((other) => overlaps(other, span)));
      const found = spans.length > 0 && translationOf(theirs, sources, targets);
      if (!found || found.some((word) => foreign.some((span) => overlaps(span, word)))) return [];
      taken.push(...spans);
      if (sum(found.flatMap(({ pieces }) => pieces.map(({ logP }) => logP))) > MAX_LOG_P) return [];
      const row = {
        src: dictionaryForm([theirs.words], from),
        tgt: languageOf(pair.to).inRegionalSpelling(dictionaryForm([found], to)),
      };
      if (/\p{N}/u.test(textAt(text, spans[0]!) + row.tgt)) return [];
      return explicitTerms(text, [row], pair).filter(
        (term) => term.role === 'enforced' && spans.some(({ end }) => end === term.end),
      );
    });
  });
}

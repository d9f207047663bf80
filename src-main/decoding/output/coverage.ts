/** Quality estimates for a finished hypothesis, from the model's attention and probabilities. */
import { isConjunction } from '../../languages/clauses.ts';
import { languageOf } from '../../languages/registry.ts';
import { type PlacedWord, placedWords } from '../../terms/extraction/words.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { type PieceSpans, piecesIn } from '../annotation.ts';
import type { EncodedConstraint } from '../constraints/encoding.ts';
import { UNKNOWN_PIECE } from '../model.ts';
import {
  backtrack,
  coverage,
  freeCoverage,
  type Hypothesis,
  MIN_COVERAGE,
  spanOfPiece,
} from '../search/hypothesis.ts';

/** The lowest log probability of any piece of a constraint that the encoder was shown in the source. */
export function lowestTermLogP(
  constraints: readonly EncodedConstraint[],
  hypothesis: Hypothesis,
): number {
  const spans = hypothesis.placements
    .filter(({ constraint }) => constraints[constraint]!.sourcePieces)
    .map(({ start, end }) => ({ start: start - Number(hypothesis.text[start - 1] === ' '), end }));
  return backtrack(hypothesis)
    .filter(
      (step) =>
        step.piece !== UNKNOWN_PIECE && spans.some((span) => overlaps(span, spanOfPiece(step))),
    )
    .reduce((lowest, { state, piece }) => Math.min(lowest, state.logP(piece)), 0);
}

/** A source word, with the attention that the pieces of a translation paid to it. */
export interface CoveredWord extends PlacedWord {
  readonly coverage: number;
}

/** From 1 for a word without attention down to -1 for one with plenty. A stop word counts half. */
const lackOf = ({ kind, coverage }: CoveredWord): number =>
  (kind === 'stop' ? 0.5 : 1) * Math.max(-1, 1 - 2 * coverage);

/** A run of words that lack this much in all was left out. Tuned on SAP and news text. */
const MIN_RUN_LACK = 2.1;

/** A verb is left out below this coverage. */
const MIN_VERB_COVERAGE = 0.1;

/** The runs of words whose lack adds up the most, each the best of its neighbourhood. */
function uncoveredRuns(words: readonly CoveredWord[]): Span[] {
  const runs: Span[] = [];
  let [sum, most, start] = [0, MIN_RUN_LACK, 0];
  for (const word of words) {
    if (sum <= 0) [sum, most, start] = [0, MIN_RUN_LACK, word.start];
    sum += lackOf(word);
    if (sum <= most) continue;
    most = sum;
    if (runs.at(-1)?.start === start) runs.pop();
    runs.push({ start, end: word.end });
  }
  return runs;
}

/** Verbs that are lost beside a conjunction, so that one verb seems to serve for two: "rose … and fell by". */
function uncoveredVerbs(words: readonly CoveredWord[], language: string): Span[] {
  const { mayBe } = languageOf(language);
  const mayBeVerb = (word?: CoveredWord): word is CoveredWord =>
    word?.kind === 'noun'
      ? mayBe(word.lemma.toLowerCase(), 'verb')
      : !!word && word.kind !== 'stop';
  return words.flatMap(({ text }, at) => {
    const [before, verb, next] = [words[at - 1], words[at + 1], words[at + 2]];
    const joinsVerbs = isConjunction(text, language) && mayBeVerb(verb) && next?.kind === 'stop';
    if (!joinsVerbs || next.coverage < MIN_COVERAGE) return [];
    const verbs = before?.opens && mayBeVerb(before) ? [before, verb] : [verb];
    return verbs.filter((word) => word.coverage < MIN_VERB_COVERAGE);
  });
}

/**
 * The stretches of a source that a translation seems to lack. Any other uncovered word has mostly gone
 * into another, as "trade" into "Gewerkschaft".
 */
export function findOmissions(words: readonly CoveredWord[], language: string): Span[] {
  const runs = uncoveredRuns(words);
  const verbs = uncoveredVerbs(words, language).filter(
    (verb) => !runs.some((run) => overlaps(run, verb)),
  );
  return [...runs, ...verbs]
    .map(({ start, end }) => ({ start, end }))
    .sort((a, b) => a.start - b.start);
}

/** The content words of the source that a hypothesis seems to lack. Beside a term, even one counts. */
export function findOmittedWords(
  source: string,
  language: string,
  spans: PieceSpans,
  terms: readonly Span[],
  hypothesis: Hypothesis,
): string[] {
  const hasAttention = coverage(hypothesis, [...spans.keys()]) !== 0;
  if (!hasAttention) return [];
  const words = placedWords(source, language).map((word) => ({
    ...word,
    coverage: terms.some((term) => overlaps(term, word))
      ? 1
      : coverage(hypothesis, piecesIn(word, spans)),
  }));
  const omissions = findOmissions(words, language);
  const isBesideTerm = (word: Span): boolean =>
    terms.some(
      ({ start, end }) => start < end && (end + 1 === word.start || word.end + 1 === start),
    );
  // A noun may be part of what the term says, but "clogged" is not in the word for "strainer".
  const ownCoverage = (word: CoveredWord): number =>
    word.kind !== 'noun' && isBesideTerm(word) && !terms.some((term) => overlaps(term, word))
      ? freeCoverage(hypothesis, piecesIn(word, spans))
      : word.coverage;
  return words
    .filter((word) => word.kind !== 'stop' && ownCoverage(word) < MIN_COVERAGE)
    .filter((word) => isBesideTerm(word) || omissions.some((span) => overlaps(span, word)))
    .map(({ text }) => text);
}

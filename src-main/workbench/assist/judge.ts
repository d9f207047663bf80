/** The model as the judge of the ways to repair a draft. */
import type { Link } from '../../decoding/output/aligned-text.ts';
import { LIMITS } from '../../decoding/translate.ts';
import type { ScoredText } from '../../decoding/translator.ts';
import { MAX_CANDIDATES, type Edit } from '../../languages/edits.ts';
import { overlaps, plainSegment, type Span } from '../../text/segment.ts';
import { splice } from '../../text/splice.ts';
import type { Assistant, Original } from './bitext.ts';
import { contentWords } from './content-words.ts';

/** One way to repair a draft. `prior` is the log probability that its route gives it. */
export interface Candidate {
  readonly edit: Edit;
  readonly prior: number;
}

/** A candidate with what the model, if there is one, says of it. */
export interface Verdict<C extends Candidate = Candidate> {
  readonly candidate: C;
  readonly text: string;
  readonly scored?: ScoredText | undefined;
  /** About how many words of the source have lost their translation. */
  readonly lost: number;
  /** The higher, the better. */
  readonly total: number;
}

/** What a lost word costs, in log probability. The model alone likes a shorter sentence better. */
const LOST_WORD = 8;

/** A word's attention varies by this much between two translations that both have it. */
const NOISE = 0.15;

/** The model's scores for those texts that may be the best, or none if it cannot read them. */
async function scoresOf(
  { translate }: Assistant,
  { source, terms }: Original,
  scored: readonly { text: string; prior: number }[],
): Promise<readonly ScoredText[] | undefined> {
  const fits = [source, ...scored].every(({ text }) => text.length <= LIMITS.userTextCharacters);
  if (!translate || !fits || scored.length === 0) return undefined;
  return (await translate({ source: plainSegment(source.text), terms, scored })).scores;
}

/** The model's reading of one translation. */
export async function scoreOf(
  assistant: Assistant,
  original: Original,
  text: string,
): Promise<ScoredText | undefined> {
  return (await scoresOf(assistant, original, [{ text, prior: 0 }]))?.[0];
}

/** The log probability of the pieces that these spans touch. */
export function logPOf({ pieces }: ScoredText, spans: readonly Span[]): number {
  return pieces.reduce(
    (sum, piece) => sum + (spans.some((span) => overlaps(span, piece)) ? piece.logP : 0),
    0,
  );
}

const coverageOf = (word: Span, links: readonly Link[]): number =>
  Math.min(
    1,
    links.reduce((sum, { source, weight }) => sum + (overlaps(source, word) ? weight : 0), 0),
  );

/**
 * Ranks the candidates, the best first, by their priors, by the model's probability for the whole
 * sentence, and by the words that they lose from the draft, which the model read as `before`.
 * Hopeless ones are left out.
 */
export async function judge<C extends Candidate>(
  assistant: Assistant,
  original: Original,
  draft: { readonly text: string; readonly before?: ScoredText | undefined },
  candidates: readonly C[],
): Promise<Verdict<C>[]> {
  // A candidate gains nothing by removing words that the model finds unlikely.
  const priorOf = ({ edit, prior }: C): number =>
    prior + (draft.before ? logPOf(draft.before, edit) : 0);
  const byText = Map.groupBy(
    candidates.toSorted((a, b) => priorOf(b) - priorOf(a)),
    ({ edit }) => splice(plainSegment(draft.text), edit).text,
  );
  const distinct = [...byText].slice(0, MAX_CANDIDATES).map(([text, [candidate]]) => ({
    text,
    candidate: candidate!,
    lost: 0,
    total: priorOf(candidate!),
  }));
  const texts = distinct.map(({ text, total }) => ({ text, prior: total }));
  const scores = await scoresOf(assistant, original, texts);
  if (!scores) return distinct;
  const words = contentWords(original.source.text, assistant.pair.from).filter(
    (word) => !original.terms.some((term) => term.role === 'enforced' && overlaps(term, word)),
  );
  return scores
    .map((scored) => {
      const { text, candidate } = distinct.find(({ text }) => text === scored.text)!;
      const lost = words
        .map((word) => coverageOf(word, draft.before?.links ?? []) - coverageOf(word, scored.links))
        .reduce((sum, fall) => sum + Math.max(0, fall - NOISE), 0);
      const total = priorOf(candidate) + scored.logP - LOST_WORD * lost;
      return { candidate, text, scored, lost, total };
    })
    .sort((a, b) => b.total - a.total);
}

/** Repairs by the decoder: a window of the draft is opened, and filled again with all else kept. */
import type { Link } from '../../decoding/output/aligned-text.ts';
import type { ScoredText } from '../../decoding/translator.ts';
import { clausesOf } from '../../languages/clauses.ts';
import { copiedNumerals } from '../../facts/notation.ts';
import { overlaps, plainSegment, type Span } from '../../text/segment.ts';
import { countWords } from '../../text/words.ts';
import { placedWords } from '../../terms/extraction/words.ts';
import { textAt } from '../../text/splice.ts';
import { inNotation } from '../drafting/notation.ts';
import { modelOf, type Assistant, type Bitext } from './bitext.ts';
import { changesBetween } from './edits.ts';
import type { Candidate } from './judge.ts';

/** In log probability: a refill as such, since the model overrates its own wording, each word that it changes, and a term that the decoder could not fit in. */
const COSTS = { refill: 7, word: 1.5, misfit: 10 };

/** The piece of a draft that is best aligned with a span of the source, or else with the words beside that. */
export function alignedSpan({ start, end }: Span, { links }: ScoredText): Span {
  const pull = ({ source, weight }: Link): number =>
    weight / (1 + Math.max(0, source.start - end, start - source.end));
  return links.toSorted((a, b) => pull(b) - pull(a))[0]?.target ?? { start: 0, end: 0 };
}

/** The windows around a place, the narrowest first: its words with two on each side, and its clause. */
export function windowsAround(text: string, place: Span, language: string): Span[] {
  const hull = (spans: readonly Span[]): Span => ({
    start: Math.min(place.start, ...spans.map(({ start }) => start)),
    end: Math.max(place.end, ...spans.map(({ end }) => end)),
  });
  const touched = { start: place.start - 1, end: place.end + 1 };
  const clause = hull(clausesOf(text, language).filter((each) => overlaps(each, touched)));
  const words = placedWords(text, language).filter((word) => overlaps(word, clause));
  const near = hull([
    ...words.filter(({ end }) => end <= place.start).slice(-2),
    ...words.filter((word) => overlaps(word, place)),
    ...words.filter(({ start }) => start >= place.end).slice(0, 1),
  ]);
  return near.end - near.start < clause.end - clause.start ? [near, clause] : [clause];
}

/** The draft with a window translated again. All its terms and facts are enforced. */
export async function refillWindow(
  assistant: Assistant,
  { source, target: { text }, terms }: Bitext,
  { start, end }: Span,
): Promise<Candidate> {
  const { pair } = assistant;
  const [prefix, suffix] = [text.slice(0, start), text.slice(end)];
  const { target, warnings } = await modelOf(assistant)({
    source: plainSegment(source.text),
    terms,
    prefix,
    suffix,
  });
  const notation = copiedNumerals(source.text, text, pair).length > 0 ? 'source' : 'target';
  const edit = changesBetween(
    text,
    inNotation({ target }, { source, terms, pair, notation }).target.text,
  );
  const changed = edit.reduce(
    (sum, each) => sum + countWords(`${textAt(text, each)} ${each.text}`),
    0,
  );
  const misfit = warnings.some(({ kind }) => kind === 'term-fit') ? COSTS.misfit : 0;
  return { edit, prior: -COSTS.refill - COSTS.word * changed - misfit };
}

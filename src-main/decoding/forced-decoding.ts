/** Reads somebody's translation against its source, by forced decoding, to find what it leaves out. */
import { placedWords } from '../terms/extraction/words.ts';
import { plainSegment } from '../text/segment.ts';
import { annotate, type PieceSpans, piecesIn } from './annotation.ts';
import { causalMask } from './canvas.ts';
import { normaliseWord } from './constraints/placeholders.ts';
import type { Decoder } from './decoder.ts';
import { DECODER_MARK, type DecoderState, type Model, type Search } from './model.ts';
import { type EncoderInput, slotOfInput, START_PIECE } from './model.ts';
import { withoutAllCaps } from './output/casing.ts';
import { findOmissions } from './output/coverage.ts';
import { omissionAt } from './output/warnings.ts';
import type { Neighbour, Translation, TranslationRequest } from './translator.ts';

/** The beam size whose batches take as much memory. A step scores the shortlist at every piece of every row. */
const BEAM = 10;

export const encodeTarget = ({ vocabulary }: Model, target: string): number[] =>
  vocabulary.encode(` ${normaliseWord(withoutAllCaps(target)).replace(/\s+/g, ' ').trim()}`);

/** The decoder reads a whole target in one step. State i predicts piece i, and the last the end. */
export async function readTarget(
  model: Model,
  { source, target }: Neighbour,
  manner: Pick<EncoderInput, 'urgent' | 'onlyAligns'> = {},
): Promise<{ spans: PieceSpans; pieces: number[]; states: readonly DecoderState[] }> {
  const { spans, ...input } = annotate(model, withoutAllCaps(source), [], []);
  const pieces = encodeTarget(model, target);
  const slots = pieces.map((_, at) => slotOfInput(at));
  const inputs = [START_PIECE, ...pieces].map((piece, at) => ({
    piece,
    mark: DECODER_MARK.settled,
    ...causalMask(slots.slice(0, at)),
  }));
  function* step(): Search<readonly DecoderState[]> {
    return yield inputs;
  }
  const states = await model.run({ ...input, ...manner, extraPieces: pieces, beam: BEAM }, step);
  return { spans, pieces, states };
}

/**
 * The attention with which the model reads a target shows which words are covered. Rejects for a
 * model without an adapter, since only the adapter names the heads that align well.
 */
export async function forceDecode(
  { model, pair }: Decoder,
  { source: { text }, urgent }: TranslationRequest,
  target: string,
): Promise<Translation> {
  if (model.lacksAdapter) throw new Error('This model cannot find omissions.');
  const { spans, states } = await readTarget(
    model,
    { source: text, target },
    { urgent, onlyAligns: true },
  );
  const attention = states.map((state) => state.attention('input'));
  const coverageOf = (piece: number): number =>
    attention.reduce((sum, row) => sum + row[piece]!, 0);
  const words = placedWords(text, pair.from).map((word) => ({
    ...word,
    coverage: piecesIn(word, spans).reduce((sum, piece) => sum + coverageOf(piece), 0),
  }));
  const warnings = findOmissions(words, pair.from).map((span) => omissionAt(text, span, pair.from));
  return { target: plainSegment(target), warnings };
}

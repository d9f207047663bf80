/** Reads somebody's translation against its source, by forced decoding, to find what it leaves out. */
import { placedWords } from '../terms/extraction/words.ts';
import { plainSegment } from '../text/segment.ts';
import { annotate, piecesIn } from './annotation.ts';
import { causalMask } from './canvas.ts';
import { normaliseWord } from './constraints/placeholders.ts';
import type { Decoder } from './decoder.ts';
import { DECODER_MARK, type DecoderState, type Search, slotOfInput, START_PIECE } from './model.ts';
import { withoutAllCaps } from './output/casing.ts';
import { findOmissions } from './output/coverage.ts';
import { omissionAt } from './output/warnings.ts';
import type { Translation, TranslationRequest } from './translator.ts';

/**
 * The decoder reads the whole target in one step, and its attention shows which words are covered.
 * Rejects for a model without an adapter, since only the adapter names the heads that align well.
 */
export async function forceDecode(
  { model, pair }: Decoder,
  { source: { text }, urgent }: TranslationRequest,
  target: string,
): Promise<Translation> {
  if (model.lacksAdapter) throw new Error('This model cannot find omissions.');
  const { spans, ...input } = annotate(model, withoutAllCaps(text), [], []);
  const read = normaliseWord(withoutAllCaps(target)).replace(/\s+/g, ' ').trim();
  const pieces = [START_PIECE, ...model.vocabulary.encode(` ${read}`)];
  const slots = pieces.map((_, at) => slotOfInput(at));
  const inputs = pieces.map((piece, at) => ({
    piece,
    mark: DECODER_MARK.settled,
    ...causalMask(slots.slice(0, at)),
  }));
  function* step(): Search<readonly DecoderState[]> {
    return yield inputs;
  }
  const states = await model.run({ ...input, extraPieces: [], urgent, beam: 1 }, step);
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

/** Scores whole translations by forced decoding, several pieces at a step. */
import type { Span } from '../text/segment.ts';
import { annotate, annotationOf, type PieceSpans } from './annotation.ts';
import { causalMask } from './canvas.ts';
import { termConstraint } from './constraints/constraint.ts';
import { normaliseWord } from './constraints/placeholders.ts';
import type { Decoder } from './decoder.ts';
import { DECODER_MARK, END_PIECE, slotOfInput, START_PIECE } from './model.ts';
import type { CacheSlot, DecoderInput, DecoderState, Search, Vocabulary } from './model.ts';
import { withoutAllCaps } from './output/casing.ts';
import type { ScoredText, TextToScore, TranslationRequest } from './translator.ts';

/** About how many pieces a step reads. More would raise the memory that the runtime holds on to. */
const PIECES_PER_STEP = 24;

/** The beam size whose batches take as much memory. */
const BEAM = 12;

/** A text is dropped once it is this far behind another that has the same pieces left to read. */
const MARGIN = 8;

const MIN_LINK_WEIGHT = 0.02;

/** A text that is being read. `pieces` begin with the start piece, and end with the end piece. */
interface Path extends TextToScore {
  readonly pieces: readonly number[];
  readonly spans: readonly Span[];
  readonly states: DecoderState[];
  /** The prior plus the log probability of the first n pieces after the start. */
  readonly sums: number[];
}

function pathOf({ text, prior }: TextToScore, vocabulary: Vocabulary): Path {
  const pieces = [START_PIECE];
  const spans: Span[] = [];
  for (const { 0: word, index } of withoutAllCaps(text).matchAll(/\S+/g)) {
    let start = index;
    for (const piece of vocabulary.encode(` ${normaliseWord(word)}`)) {
      const { length } = vocabulary.textOf(piece).trimStart();
      const end = Math.min(index + word.length, start + length);
      pieces.push(piece);
      spans.push({ start, end });
      start = end;
    }
  }
  return { text, prior, pieces: [...pieces, END_PIECE], spans, states: [], sums: [prior] };
}

const piecesLeft = ({ pieces, sums }: Path): number => pieces.length - sums.length;

function isBeaten(path: Path, rival: Path): boolean {
  const left = Math.max(piecesLeft(path), piecesLeft(rival));
  const [own, other] = [path, rival].map(({ pieces, sums }) => sums[pieces.length - 1 - left]);
  return (
    other! - own! > MARGIN &&
    path.pieces.slice(-left - 1).every((piece, at) => piece === rival.pieces.at(at - left - 1))
  );
}

/** Reads the texts side by side, each shared beginning once, and returns those that were not dropped. */
function* read(all: readonly Path[]): Search<Path[]> {
  let paths = [...all];
  for (let open = paths; open.length > 0; open = paths.filter((path) => piecesLeft(path) > 0)) {
    const inputs: DecoderInput[] = [];
    const known = new Map<string, number>();
    const seen = open.map(({ states }): CacheSlot[] => states.map(({ slot }) => slot));
    const taken = open.map((): number[] => []);
    for (let depth = 0; depth < PIECES_PER_STEP && inputs.length < PIECES_PER_STEP; depth++) {
      open.forEach(({ pieces }, row) => {
        const slots = seen[row]!;
        if (slots.length === pieces.length - 1) return;
        const piece = pieces[slots.length]!;
        const key = `${slots.at(-1)} ${piece}`;
        if (!known.has(key)) {
          known.set(key, inputs.length);
          inputs.push({ piece, mark: DECODER_MARK.settled, ...causalMask(slots) });
        }
        taken[row]!.push(known.get(key)!);
        slots.push(slotOfInput(known.get(key)!));
      });
    }
    const outputs = yield inputs;
    open.forEach(({ pieces, states, sums }, row) => {
      for (const state of taken[row]!.map((at) => outputs[at]!)) {
        sums.push(sums.at(-1)! + state.logP(pieces[states.push(state)]!));
      }
    });
    const kept = paths.filter((path) => !paths.some((rival) => isBeaten(path, rival)));
    if (kept.length > 0) paths = kept;
  }
  return paths;
}

function scored({ text, prior, spans, states, sums }: Path, sources: PieceSpans): ScoredText {
  const links = spans.flatMap((target, at) => {
    const [before, after] = [states[at]!.attention('next'), states[at + 1]!.attention('input')];
    return sources.flatMap((source, piece) => {
      const weight = Math.sqrt(before[piece]! * after[piece]!);
      return source && weight > MIN_LINK_WEIGHT
        ? { source: { start: source.start, end: source.end }, target, weight }
        : [];
    });
  });
  const pieces = spans.map((span, at) => ({ ...span, logP: sums[at + 1]! - sums[at]! }));
  return { text, logP: sums.at(-1)! - prior, pieces, links };
}

/** The scores of those texts that may be the best. The source is annotated with its enforced terms. */
export async function scoreTexts(
  { model, method, pair }: Decoder,
  { source: { text }, terms, urgent }: TranslationRequest,
  texts: readonly TextToScore[],
): Promise<ScoredText[]> {
  const annotations = terms
    .filter(({ role }) => role === 'enforced' && method.annotates)
    .flatMap((term) => annotationOf(termConstraint(term, text, pair), true));
  const { spans, ...input } = annotate(model, withoutAllCaps(text), annotations, []);
  const paths = texts.map((each) => pathOf(each, model.vocabulary));
  const extraPieces = paths.flatMap(({ pieces }) => pieces.slice(1));
  const survivors = await model.run({ ...input, extraPieces, urgent, beam: BEAM }, () =>
    read(paths.map((path) => ({ ...path, states: [], sums: [path.prior] }))),
  );
  return survivors.map((path) => scored(path, spans));
}

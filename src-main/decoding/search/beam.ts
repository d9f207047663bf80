/** The beam search loop. A `BeamStrategy` says how hypotheses are read, expanded and selected. */
import { causalMask, write } from '../canvas.ts';
import { guidedState } from '../guidance/mixing.ts';
import {
  type DecoderInput,
  type DecoderState,
  END_PIECE,
  DECODER_MARK,
  type Search,
  slotOfInput,
} from '../model.ts';
import type { SearchOptions } from '../options.ts';
import { matchesPartialWord, partialWordPieces, stopAtMaxWords } from './completion.ts';
import { type Hypothesis, isFinished, isInsideForm } from './hypothesis.ts';
import { beamPruner } from './pruning.ts';
import { byScore, logP } from './scores.ts';
import { continueForm, finish, startForm, writeFree } from './transitions.ts';

/** A scored extension of a hypothesis, which is built only if it may reach the beam. */
export interface Candidate {
  readonly score: number;
  /** How many constraints will still float. */
  readonly floating: number;
  build(): Hypothesis | null;
}

/** Builds a candidate. It returns null if the candidate breaks a rule or repeats an earlier one. */
type Builder = (candidate: Candidate) => Hypothesis | null;

/** What is added to a piece's log probability. */
type Bias = (piece: number) => number;

const noBias: Bias = () => 0;

interface BeamStrategy {
  /** The decoder's input for a hypothesis's last piece. */
  input(hypothesis: Hypothesis): DecoderInput;
  /** The candidates that extend a hypothesis, whose canvas already holds the cache slot of `state`. */
  expand(hypothesis: Hypothesis, state: DecoderState): Candidate[];
  /** The next beam, finished hypotheses included, from all candidates in order of score. */
  select(candidates: readonly Candidate[], build: Builder): Hypothesis[];
}

/** The next pieces of the form being written, if any. `bias` is added to each log probability. */
export function formCandidates(
  options: SearchOptions,
  parent: Hypothesis,
  state: DecoderState,
  bias = 0,
): Candidate[] {
  const floating = parent.canvas.floating.length;
  return [...(parent.form?.node.next.keys() ?? [])].map((piece) => {
    const next = { piece, state, gain: logP(state, piece) + bias };
    return {
      score: parent.score + next.gain,
      floating,
      build: () => continueForm(options, parent, next),
    };
  });
}

/** The first pieces of a floating constraint's forms. */
export function startCandidates(
  options: SearchOptions,
  parent: Hypothesis,
  state: DecoderState,
  index: number,
  bias = noBias,
): Candidate[] {
  const floating = parent.canvas.floating.length - 1;
  return [...options.constraints[index]!.formsAfter(parent.text).next.keys()].map((piece) => {
    const next = { piece, state, gain: logP(state, piece) + bias(piece) };
    return {
      score: parent.score + next.gain,
      floating,
      build: () => startForm(options, parent, index, next),
    };
  });
}

/** The model's likeliest pieces, and the end piece if nothing floats. */
export function freeCandidates(
  options: SearchOptions,
  parent: Hypothesis,
  state: DecoderState,
  bias = noBias,
): Candidate[] {
  const floating = parent.canvas.floating.length;
  const last = parent.placements.at(-1);
  const hasSuffix = last && options.constraints[last.constraint]!.kind === 'suffix';
  const mayGrow = parent.length < options.maxLength && !hasSuffix;
  const likeliest = mayGrow ? (partialWordPieces(options, parent) ?? state.topPieces()) : [];
  const pieces = likeliest.filter((piece) => piece !== END_PIECE);
  if (floating === 0) pieces.push(END_PIECE);
  return pieces.map((piece) => {
    const next = { piece, state, gain: logP(state, piece) + bias(piece) };
    const extend = piece === END_PIECE ? finish : writeFree;
    return {
      score: parent.score + next.gain,
      floating,
      build: () => extend(options, parent, next),
    };
  });
}

/** An ordinary beam search, in which the decoder sees only the pieces to the left. */
export const plainStrategy = (options: SearchOptions): BeamStrategy => ({
  input: ({ piece, canvas }) => ({
    piece,
    mark: DECODER_MARK.settled,
    ...causalMask(canvas.gaps[0]!),
  }),
  expand: (parent, state) =>
    formCandidates(options, parent, state).concat(
      isInsideForm(parent) ? [] : freeCandidates(options, parent, state),
    ),
  select: (candidates, build) => selectBest(options, candidates, build),
});

/** The best valid candidates within `margin` of the first, of which at most `beam` are unfinished. */
export function selectBest(
  { beam, margin }: SearchOptions,
  candidates: readonly Candidate[],
  build: Builder,
): Hypothesis[] {
  const selected: Hypothesis[] = [];
  let [unfinished, best] = [0, -Infinity];
  for (const candidate of candidates) {
    if (unfinished === beam || candidate.score < best - margin) break;
    const hypothesis = build(candidate);
    // Building may add a penalty.
    if (!hypothesis || hypothesis.score < best - margin) continue;
    selected.push(hypothesis);
    best = Math.max(best, hypothesis.score);
    if (!isFinished(hypothesis)) unfinished++;
  }
  return selected.sort(byScore);
}

/** The builder for one step. Of equal hypotheses it keeps the first, which has the best score. */
function recombiningBuilder(options: SearchOptions): Builder {
  const built: Hypothesis[] = [];
  const areEqual = (a: Hypothesis, b: Hypothesis): boolean =>
    a.piece === b.piece &&
    a.text === b.text &&
    isInsideForm(a) === isInsideForm(b) &&
    a.canvas.floating.join() === b.canvas.floating.join();
  return (candidate) => {
    const untruncated = candidate.build();
    const hypothesis =
      untruncated &&
      matchesPartialWord(options, untruncated) &&
      stopAtMaxWords(options, untruncated);
    if (!hypothesis || built.some((other) => areEqual(hypothesis, other))) return null;
    built.push(hypothesis);
    return hypothesis;
  };
}

/**
 * The inputs of one decoder step. If a lone hypothesis is inside a form that can go on in only one
 * way, such as a prefix, the inputs of its next steps follow, so that one pass reads them all.
 */
function stepInputs(beam: readonly Hypothesis[], { input }: BeamStrategy): DecoderInput[] {
  const inputs = beam.map(input);
  let ahead = beam[0]!;
  let node = beam.length === 1 && isInsideForm(ahead) ? ahead.form!.node : undefined;
  while (node?.next.size === 1) {
    const [piece, next] = node.next.entries().next().value!;
    ahead = { ...ahead, piece, canvas: write(ahead.canvas, 0, slotOfInput(inputs.length - 1)) };
    inputs.push(input(ahead));
    node = next.form === undefined ? next : undefined;
  }
  return inputs;
}

/** Returns the finished hypotheses, the best first. There are none if all came to a dead end. */
export function* beamSearch(
  options: SearchOptions,
  initial: readonly Hypothesis[],
  strategy: BeamStrategy,
): Search<Hypothesis[]> {
  // With `maxWords`, all hypotheses have as many words, and dividing by length would favour words of many pieces.
  const normalised = ({ score, length }: Hypothesis, morePieces = 0): number =>
    options.maxWords === undefined ? score / (length + morePieces) : score;
  const finished: Hypothesis[] = [];
  const prune = beamPruner(options);
  let beam = initial;
  let pending: DecoderState[] = [];
  while (beam.length > 0) {
    if (pending.length === 0) pending = [...(yield stepInputs(beam, strategy))];
    const states = pending.splice(0, beam.length);
    const candidates = beam.flatMap((parent, at) => {
      const state = options.guide ? guidedState(options.guide, parent, states[at]!) : states[at]!;
      return strategy.expand({ ...parent, canvas: write(parent.canvas, 0, state.slot) }, state);
    });
    const selected = strategy.select(candidates.sort(byScore), recombiningBuilder(options));
    finished.push(...selected.filter(isFinished));
    // A hypothesis is dropped if even a further piece at no cost would not bring it among the results.
    const lastResult = finished.sort((a, b) => normalised(b) - normalised(a))[options.alternatives];
    const threshold = lastResult ? normalised(lastResult) : -Infinity;
    beam = selected.filter((each) => !isFinished(each) && normalised(each, 1) > threshold);
    if (options.prunes) beam = prune(beam);
  }
  return finished;
}

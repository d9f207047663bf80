/**
 * Graf's Algorithm 1, as written. While a hypothesis is incomplete it may only continue the form that
 * it has begun, or start a form of another constraint, so forms are chosen before any word around
 * them. Then any piece may go into any open gap. Each insertion is scored p(gap) · p(piece | gap), and
 * each step keeps the best insertions of the whole beam.
 */
import { isUserText } from '../../constraints/constraint.ts';
import type { EncodedConstraint } from '../../constraints/encoding.ts';
import { END_PIECE, type Search } from '../../model.ts';
import type { SearchOptions } from '../../options.ts';
import { stopAtMaxWords } from '../completion.ts';
import type { Hypothesis } from '../hypothesis.ts';
import { byScore, logP, logSumExp } from '../scores.ts';
import { continuations, emptyLayout, endForm, insert, type Insertion } from './layout.ts';
import { isIncomplete, openGaps, recombinationKey, starts } from './layout.ts';
import { type FreeHypothesis, gapLogits, outdated, read } from './reading.ts';
import { finishReplay, replay } from './replay.ts';

interface Candidate {
  readonly parent: FreeHypothesis;
  /** Null ends the translation. */
  readonly insertion: Insertion | null;
  readonly score: number;
}

/** A hypothesis whose token at the position `inserted` is yet to be read. */
interface Child extends FreeHypothesis {
  readonly inserted: number;
}

/** Ending a form is never ruled out, however sure the model is of a longer one. */
const MIN_END_PROBABILITY = 1e-3;

/**
 * Gives a constraint one trie for all contexts, since its form is chosen before the text to its left.
 * A term may do without a space, as after a bracket, but not in a strict search: it can be a dead end.
 */
function withOneTrie(constraint: EncodedConstraint, strict = false): EncodedConstraint {
  const needsSpace = strict || constraint.kind === 'prefix';
  const followsWord = constraint.kind === 'kept' || constraint.kind === 'suffix';
  const trie = constraint.formsAfter(followsWord ? 'word' : needsSpace ? '' : '(');
  return { ...constraint, formsAfter: () => trie };
}

function expand({ constraints, maxLength }: SearchOptions, parent: FreeHypothesis): Candidate[] {
  const { layout, states, score } = parent;
  const gaps = layout.form ? [layout.form.at] : openGaps(constraints, layout);
  const logits = gapLogits(parent, gaps);
  const total = logSumExp(isIncomplete(layout) ? logits : [0, ...logits]);
  const logGap = new Map(gaps.map((gap, at) => [gap, logits[at]! - total]));
  const scored = (insertion: Insertion): Candidate => {
    const { gap, piece, constraint } = insertion;
    const isCertain = constraint !== null && isUserText(constraints[constraint]!);
    const gain = isCertain ? 0 : logGap.get(gap)! + logP(states[gap]!, piece);
    return { parent, insertion, score: score + gain };
  };
  if (layout.form) return continuations(layout).map(scored);
  if (isIncomplete(layout)) return starts(constraints, layout).map(scored);

  const free = (layout.tokens.length > maxLength ? [] : gaps).flatMap((gap) =>
    states[gap]!.topPieces()
      .filter((piece) => piece !== END_PIECE)
      .map((piece) => scored({ gap, piece, constraint: null })),
  );
  return [...free, { parent, insertion: null, score: score - total }];
}

function build(
  { constraints }: SearchOptions,
  { parent, score }: Candidate,
  insertion: Insertion,
): Child {
  const { gap } = insertion;
  const predictor = parent.states[gap]!;
  return {
    layout: insert(constraints, parent.layout, insertion),
    states: parent.states.toSpliced(gap + 1, 0, predictor),
    predictors: parent.predictors.toSpliced(gap, 0, predictor),
    score,
    inserted: gap + 1,
  };
}

/**
 * Whether the text up to the new token breaks no rule. Later insertions may still repair what follows
 * it. In a strict search the whole hypothesis must be able to end as it is, which leaves no dead ends.
 */
function isAllowed(
  options: SearchOptions,
  child: Child,
  parentReplay: readonly Hypothesis[],
): boolean {
  const { inserted } = child;
  if (parentReplay.length < inserted) return false;
  const known = parentReplay.slice(0, inserted);
  if (options.strict) return finishReplay(options, child, replay(options, child, known)) !== null;
  return replay(options, child, known, inserted).length > inserted;
}

/** The next beam, and the finished translations within it. Equal layouts add their probabilities. */
function select(options: SearchOptions, candidates: readonly Candidate[]) {
  const children = new Map<string, Child>();
  const ended: Hypothesis[] = [];
  const replays = new Map<FreeHypothesis, Hypothesis[]>();
  const replayOf = (parent: FreeHypothesis): Hypothesis[] =>
    replays.get(parent) ?? replays.set(parent, replay(options, parent)).get(parent)!;
  for (const candidate of candidates.toSorted(byScore)) {
    const { parent, insertion, score } = candidate;
    if (!insertion) {
      const whole = finishReplay(options, { ...parent, score }, replayOf(parent));
      if (whole) ended.push(whole);
      continue;
    }
    const child = build(options, candidate, insertion);
    const key = recombinationKey(child.layout);
    const equal = children.get(key);
    if (equal) children.set(key, { ...equal, score: logSumExp([equal.score, score]) });
    else if (children.size === options.beam) break;
    else if (child.layout.form || isAllowed(options, child, replayOf(parent)))
      children.set(key, child);
  }
  return { children: [...children.values()], ended };
}

/**
 * In Graf's subwords a form's last piece says that it is the last. In ours one form can begin
 * another (Armatur, Armaturen). The hypothesis then goes both ways, and the model weighs them.
 */
function endOrContinueForm(hypothesis: FreeHypothesis): FreeHypothesis[] {
  const layout = endForm(hypothesis.layout);
  if (!layout) return [hypothesis];
  const onward = continuations(hypothesis.layout).map(({ gap, piece }) =>
    Math.exp(logP(hypothesis.states[gap]!, piece)),
  );
  const probability = onward.reduce((rest, each) => rest - each, 1);
  const score = hypothesis.score + Math.log(Math.max(MIN_END_PROBABILITY, probability));
  return [{ ...hypothesis, layout, score }, ...(onward.length > 0 ? [hypothesis] : [])];
}

/** Has the decoder read the new tokens, and then those that they have outdated. */
function* advance(children: readonly Child[]): Search<FreeHypothesis[]> {
  const beam = yield* read(
    children.map((hypothesis) => ({
      hypothesis,
      positions: [hypothesis.inserted],
      constrained: isIncomplete(hypothesis.layout),
    })),
  );
  const requests = beam.flatMap((each, at) =>
    endOrContinueForm(each).map((hypothesis) => outdated(hypothesis, children[at]!.inserted)),
  );
  return requests.every(({ hypothesis }) => hypothesis.layout.form) ? beam : yield* read(requests);
}

const normalised = ({ score, length }: Hypothesis): number => score / length;

export function* freeOrder(asked: SearchOptions): Search<Hypothesis[]> {
  const constraints = asked.constraints.map((each) => withOneTrie(each, asked.strict));
  const options = { ...asked, constraints };
  const hypothesis = { layout: emptyLayout(constraints), states: [], predictors: [], score: 0 };
  let beam = yield* read([{ hypothesis, positions: [0], constrained: constraints.length > 0 }]);
  const finished: Hypothesis[] = [];
  for (;;) {
    const { children, ended } = select(
      options,
      beam.flatMap((parent) => expand(options, parent)),
    );
    finished.push(...ended);
    // A hypothesis is dropped if even ending at no cost would not bring it among the results.
    const lastResult = finished.sort((a, b) => normalised(b) - normalised(a))[options.alternatives];
    const threshold = lastResult ? normalised(lastResult) : -Infinity;
    const viable = children.filter(({ score, layout }) => score / layout.tokens.length > threshold);
    if (viable.length === 0) return finished.map((each) => stopAtMaxWords(options, each));
    beam = yield* advance(viable);
  }
}

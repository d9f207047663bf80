/** How likely a change is to be grammatical and to lose no word, from what is known of how it was made. */
import type { ScoredText } from '../../decoding/translator.ts';
import { changesBetween } from './edits.ts';
import { logPOf, type Verdict } from './judge.ts';

/** Each is 0 for a change that gives no cause for doubt. */
export interface Doubts {
  /** How badly the replaced words are aligned with the term, up to 1. */
  readonly misfit: number;
  /** The words of the source that lost their translation. */
  readonly lost: number;
  /** How unlikely the model finds the new words. */
  readonly surprise: number;
  /** How much less likely it finds the words that stayed. */
  readonly disturbance: number;
  /** How likely it finds the next best candidate, beside this one, up to 1. */
  readonly rivalry: number;
  /** 1 if a noun replaced another kind of word, or the reverse. */
  readonly classChange: number;
  /** 1 if the decoder wrote it. */
  readonly refill: number;
}

/**
 * A logistic regression, fitted on 662 model-labelled changes to English–German tuning drafts with the
 * Fast model. `npm run bench:repair -- DATA --parts confidence` fits it.
 */
const BIAS = 5.34;
const WEIGHTS: Doubts = {
  misfit: 3.3,
  lost: 2.27,
  surprise: 0.95,
  disturbance: 1.29,
  rivalry: 1.11,
  classChange: 1.77,
  refill: 3.59,
};

/** What is assumed where no model has read the change: a little worse than is usual. */
const UNREAD = { surprise: 1.5, disturbance: 0.5 };

/** A repair with this confidence or more is ticked. */
export const LEAST_TICKED = 0.88;

/** The doubts that the model's readings of the draft and of the ranked candidates give. */
export function doubtsOf(
  before: ScoredText | undefined,
  [{ scored: after, lost, total }, rival]: readonly [Verdict, ...Verdict[]],
): Pick<Doubts, 'lost' | 'surprise' | 'disturbance' | 'rivalry'> {
  const rivalry = rival ? Math.exp(rival.total - total) : 0;
  if (!before || !after) return { lost, rivalry, ...UNREAD };
  const removed = logPOf(before, changesBetween(before.text, after.text));
  const added = logPOf(after, changesBetween(after.text, before.text));
  const fall = before.logP - removed - (after.logP - added);
  return {
    lost,
    rivalry,
    surprise: Math.log1p(Math.max(0, -added)),
    disturbance: Math.log1p(Math.max(0, fall)),
  };
}

export function confidenceOf(doubts: Doubts): number {
  const names = Object.keys(WEIGHTS) as (keyof Doubts)[];
  return 1 / (1 + Math.exp(names.reduce((sum, name) => sum + WEIGHTS[name] * doubts[name], -BIAS)));
}

/** Searches until a sentence's final text holds its constraints. This is the guarantee's check. */
import { locateTerms } from '../terms/locate.ts';
import type { Constraint } from './constraints/constraint.ts';
import { type DecodingOptions, usesCanvas } from './options.ts';
import type { SentenceTranslation } from './output/aligned-text.ts';
import { hasAppendedTerm, hasDoubledWord, hasUntranslatedRun } from './output/warnings.ts';
import { searchPass } from './search-pass.ts';
import type { Sentence } from './splitting.ts';

/** Each kind of fault outweighs all the lesser ones together. */
const FAULT = { none: 0, poorQuality: 1, omittedWord: 2, forbiddenTerm: 1e4, unmetConstraint: 1e5 };

function weighFaults(
  options: DecodingOptions,
  sentence: Sentence,
  translation: SentenceTranslation,
): number {
  const { method, pair, prefix, maxWords } = options;
  const terms = method.enforces && !maxWords ? sentence.terms : [];
  const { found, forbidden } = locateTerms(terms, translation.text, pair);
  const isUnmet =
    terms.some(({ role }, at) => role === 'enforced' && !found[at]) ||
    !translation.text.startsWith(prefix);
  const flaws = [hasAppendedTerm, hasUntranslatedRun, hasDoubledWord];
  const isPoor =
    usesCanvas(method) &&
    (translation.disagrees ||
      translation.hasForcedTerm ||
      flaws.some((has) => has(sentence.text, translation)));
  return (
    (isUnmet ? FAULT.unmetConstraint : 0) +
    (forbidden.length > 0 ? FAULT.forbiddenTerm : 0) +
    (usesCanvas(method) ? FAULT.omittedWord * (translation.omitted?.length ?? 0) : 0) +
    (isPoor ? FAULT.poorQuality : 0)
  );
}

/**
 * Below this log probability a term counts as forced on the model. After one such translation the
 * bar rises, since another can always give the term a slightly better place by dropping half the
 * sentence.
 */
const MIN_TERM_LOG_P = { first: -9, later: -5 };

/**
 * Searches as usual, then with a wide beam and a penalty on the words left out, then strictly, until the faults are tolerable. Returns
 * the translations with the least.
 */
export async function searchWithRetries(
  options: DecodingOptions,
  sentence: Sentence,
  constraints: readonly Constraint[],
): Promise<SentenceTranslation[]> {
  const { beam, margin, maxWords, alternatives } = options;
  const wide = {
    ...options,
    beam: Math.max(8, beam, 2 * alternatives),
    margin: Math.max(12, margin),
    prunes: options.prunes && alternatives === 0 && !maxWords,
    isRetry: true,
  };
  // In a completion, one hypothesis follows a likely piece into an unlikely word, and over two gain nothing.
  const usual = maxWords ? { ...options, beam: Math.min(2, beam), prunes: false } : options;
  const passes = [
    ...(alternatives > 0 ? [] : [{ options: usual, tolerated: FAULT.none }]),
    { options: wide, tolerated: FAULT.forbiddenTerm - 1 },
    { options: { ...wide, strict: true, prunes: false }, tolerated: Infinity },
  ];
  let best: SentenceTranslation[] = [];
  let leastFaults = Infinity;
  // The model obeys any term without a doubt, even a noun in the place of a verb.
  const hasMisfit = sentence.terms.some(({ overruled }) => overruled === 'verb');
  let minTermLogP = MIN_TERM_LOG_P.first;
  for (const pass of passes) {
    const omittedBefore = best[0]?.omitted;
    for (const each of await searchPass(
      { ...pass.options, omittedBefore },
      sentence,
      constraints,
    )) {
      const translation = { ...each, hasForcedTerm: (each.termLogP ?? 0) < minTermLogP };
      if (translation.hasForcedTerm) minTermLogP = MIN_TERM_LOG_P.later;
      const faults = weighFaults(options, sentence, translation);
      if (faults < leastFaults) [best, leastFaults] = [[], faults];
      if (faults === leastFaults) best.push(translation);
      if (leastFaults === FAULT.none && alternatives === 0) break;
    }
    if (leastFaults <= pass.tolerated) break;
  }
  return hasMisfit ? best.map((each) => ({ ...each, hasForcedTerm: true })) : best;
}

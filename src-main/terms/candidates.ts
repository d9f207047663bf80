import { baseLanguage } from '../text/language.ts';
import { dictionaryForm, phrasesOf } from './extraction/phrases.ts';
import { termhood } from './extraction/termhood.ts';
import { readWords, type Word } from './extraction/words.ts';

/** A phrase that a terminologist may want as a term. */
interface TermCandidate {
  /** In its dictionary form, for English and German; otherwise in its commonest form. */
  readonly text: string;
  /** Its occurrences, in all forms. */
  readonly frequency: number;
  /** Only for ranking. */
  readonly score: number;
  /** The first segment that has it. */
  readonly example: string;
}

interface Tally {
  readonly uses: (readonly Word[])[];
  readonly example: string;
  frequency: number;
  /** The occurrences that are not a piece of a longer run of nouns. */
  whole: number;
}

/** Enough to see how a phrase is usually written. */
const MOST_USES = 30;

/**
 * The noun phrases that recur in the segments of a document, the most term-like first. Repeated
 * segments count once.
 */
export function extractCandidates(
  texts: Iterable<string>,
  language: string,
  { limit = 200 } = {},
): TermCandidate[] {
  const base = baseLanguage(language);
  const tallies = new Map<string, Tally>();
  for (const text of new Set(texts)) {
    for (const { key, words, whole } of phrasesOf(readWords(text, base), base)) {
      if (!tallies.has(key)) tallies.set(key, { uses: [], example: text, frequency: 0, whole: 0 });
      const tally = tallies.get(key)!;
      tally.frequency++;
      if (whole) tally.whole++;
      if (tally.uses.length < MOST_USES) tally.uses.push(words);
    }
  }
  // Where a longer phrase accounts for nearly all occurrences, it is the term: "personal data", not "data".
  const covered = new Set<string>();
  for (const [key, { frequency }] of tallies) {
    const shorter = key.slice(key.indexOf(' ') + 1);
    if (shorter !== key && frequency >= 0.9 * (tallies.get(shorter)?.frequency ?? 0))
      covered.add(shorter);
  }
  return [...tallies]
    .filter(([key, { frequency, whole }]) => frequency > 1 && whole > 0 && !covered.has(key))
    .map(([, tally]) => ({
      tally,
      score: Math.log2(1 + tally.whole) * termhood(tally.uses[0]!, base),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ tally: { uses, frequency, example }, score }) => ({
      text: dictionaryForm(uses, base),
      frequency,
      score,
      example,
    }));
}

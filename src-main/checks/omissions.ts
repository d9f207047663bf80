/** Finds a dropped clause without a model, from lengths and counts (after Gale and Church 1993). */
import { readFacts } from '../facts/read.ts';
import { clausesOf } from '../languages/clauses.ts';
import { languageOf } from '../languages/registry.ts';
import { sentenceSplitter } from '../languages/sentences.ts';
import { baseLanguage } from '../text/language.ts';
import { maskPlaceholders } from '../text/placeholders.ts';
import type { Span } from '../text/segment.ts';
import { textAt } from '../text/splice.ts';
import { countWords } from '../text/words.ts';
import type { UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput } from './finding.ts';
import { weightedLength } from './whole.ts';

/** How long a text is in each language, if it is 1 in English. The second row is estimated. */
// prettier-ignore
const LENGTHS: Readonly<Record<string, number>> = {
  en: 1, de: 1.18, fr: 1.2, es: 1.14, it: 1.17, pt: 1.12, ru: 1.08, cs: 0.92,
  nl: 1.1, pl: 1.03, ro: 1.1, sv: 0.98,
};

/** What is assumed of any other language errs towards silence. */
const UNKNOWN_LENGTH = { source: 1.2, unspacedSource: 0.95, target: 0.8 };

/** What a lost clause and a lost sentence add to the shortfall, and the sum that is reported. */
const SCORE = { clause: 0.25, sentence: 1.5, least: 2.6 };

const LEAST_WORDS = 6;

/** Among more parts than this, no one is named. */
const MOST_PARTS = 40;

const lengthOf = (text: string): number =>
  weightedLength(maskPlaceholders(text).replace(/\ufffc+|\s+/g, ' '));

/** How much longer a text is for the numbers that it spells out, which a translation may give in digits. */
const spelledLength = (text: string, language: string): number =>
  readFacts(text, language).reduce((sum, fact) => {
    if (fact.kind !== 'quantity' || !fact.inWords || fact.number.value <= 2) return sum;
    return sum + Math.max(0, fact.number.end - fact.number.start - 4);
  }, 0);

/** Numbers, and the beginnings of longer words, which names and cognates share across languages. */
const cuesOf = (text: string): string[] =>
  text.toLowerCase().match(/\d+|(?<!\p{L})\p{L}{4}/gu) ?? [];

/**
 * The part whose loss explains the target best: it is as long as the shortfall, the target has none
 * of its cues, and the other parts end where the target's do.
 */
function likeliestLoss(
  source: string,
  parts: readonly Span[],
  target: string,
  targetParts: readonly Span[],
  lostShare: number,
): Span | undefined {
  const known = new Set(cuesOf(target));
  const cost = (lost: Span): number => {
    const size = lost.end - lost.start;
    const ends = parts.map(
      ({ end }) => (end < lost.end ? end : end - size) / (source.length - size),
    );
    const misfits = targetParts.map(({ end }) =>
      Math.min(...ends.map((each) => Math.abs(each - end / target.length))),
    );
    const cues = cuesOf(textAt(source, lost));
    const found = cues.filter((cue) => known.has(cue)).length;
    const lostNumbers = cues.filter((cue) => /\d/.test(cue) && !known.has(cue)).length;
    const misfit = misfits.reduce((sum, each) => sum + each, 0) / Math.max(1, misfits.length);
    return Math.abs(size / source.length - lostShare) + misfit + 0.15 * (found - lostNumbers);
  };
  if (parts.length < 2 || Math.max(parts.length, targetParts.length) > MOST_PARTS) return undefined;
  const costs = parts.map(cost);
  return parts[costs.indexOf(Math.min(...costs))];
}

/** Reports a target that is too short for its source, and guesses which clause it lacks. */
export function checkOmissions({ source, target, pair }: CheckInput): UnkeyedFinding[] {
  const [from, to] = [baseLanguage(pair.from), baseLanguage(pair.to)];
  const { spacesWords } = languageOf(from);
  const due =
    (lengthOf(source.text) - (/\d/.test(target.text) ? spelledLength(source.text, pair.from) : 0)) /
    (LENGTHS[from] ?? UNKNOWN_LENGTH[spacesWords ? 'source' : 'unspacedSource']);
  const lack = due - lengthOf(target.text) / (LENGTHS[to] ?? UNKNOWN_LENGTH.target);
  // Lengths vary with the root of the length, and more so between characters and an alphabet.
  const shortfall = lack / Math.sqrt(due) / (spacesWords === languageOf(to).spacesWords ? 1 : 1.25);
  const isInReach = shortfall + 2 * SCORE.clause + SCORE.sentence > SCORE.least;
  if (!isInReach || source.text === target.text || countWords(source.text) < LEAST_WORDS) return [];

  const clauses = [clausesOf(source.text, from), clausesOf(target.text, to)] as const;
  const sentences = [
    sentenceSplitter(from)(source.text),
    sentenceSplitter(to)(target.text),
  ] as const;
  const lostClauses = Math.max(-2, Math.min(2, clauses[0].length - clauses[1].length));
  const losesSentence = sentences[0].length > sentences[1].length;
  const score = shortfall + SCORE.clause * lostClauses + (losesSentence ? SCORE.sentence : 0);
  if (score <= SCORE.least) return [];

  const [parts, targetParts] = losesSentence ? sentences : clauses;
  const span = likeliestLoss(source.text, parts, target.text, targetParts, lack / due);
  const words = span && textAt(source.text, span).replace(/[.。]$/, '');
  const guess = words ? `Perhaps left out: "${words}".` : 'Part of the source may be missing.';
  const message = `The translation is short. ${guess}`;
  // The guess may change with each keystroke, so it is no part of the key.
  return [
    { kind: 'omission', severity: 'warning', subject: '', message, ...(span && { source: span }) },
  ];
}

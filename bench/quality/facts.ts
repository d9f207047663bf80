/**
 * 500 model-written and model-labelled sentences that bear facts. A label is a list of patterns that
 * a right German translation matches, or after a `!` does not match. It owes nothing to the
 * product's reader of facts.
 */
import { join } from 'node:path';
import { share } from '../figures.ts';
import { linesOf, sampleOf, type TestRow } from '../test-sets.ts';

export interface FactRow extends Pick<TestRow, 'src' | 'terms'> {
  readonly patterns: readonly string[];
}

/** A hash divides the first 400 into halves. Tune nothing on `facts-unseen`, the other 100. */
export const FACT_SETS = ['facts-tuning', 'facts', 'facts-unseen'];

export function readFactRows(set: string): FactRow[] {
  const isUnseen = set === 'facts-unseen';
  const rows = linesOf(join(import.meta.dirname, isUnseen ? 'facts-unseen.tsv' : 'facts.tsv'))
    .slice(1)
    .map((line) => {
      const [, src = '', patterns = '', entry] = line.split('\t');
      const [term = '', tgt] = entry?.split('=') ?? [];
      return { src, terms: tgt ? [{ src: term, tgt }] : [], patterns: patterns.split(' & ') };
    });
  if (isUnseen) return rows;
  const tuning = sampleOf(rows, rows.length / 2);
  return set === 'facts' ? rows.filter((row) => !tuning.includes(row)) : tuning;
}

/**
 * A pattern is a regular expression that ignores case. `NOT` is any negation and `@18:30` a time of
 * day. A space may be missing or a hyphen, and a number may not be part of a longer one.
 */
function expressionOf(pattern: string): RegExp {
  const expanded = pattern
    .replace(/(?<![\d\\]|\\\.|\])\d+(?:[.,:]\d+)*(?![\d\\[])/g, (number, at: number) => {
      const digits = number.replaceAll('.', '[. ]?').replace(':', '[:.]');
      const time = number.includes(':') ? `0?${digits}` : `0?${digits}(?:[:.]00)?(?= Uhr)`;
      return `(?<!\\d[.,]?)${pattern[at - 1] === '@' ? time : digits}(?![.,]?\\d)`;
    })
    .replaceAll('@', '')
    .replaceAll('NOT', '\\b(?:nicht|kein|nie|weder)')
    .replace(/ \??(?!\])/g, '[ -]?');
  return new RegExp(expanded, 'iu');
}

/** The patterns of a row that its translation breaks. */
function brokenPatterns(text: string, { patterns }: Pick<FactRow, 'patterns'>): string[] {
  const plain = text
    .replace(/<\/?[bi]>/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[–−]/g, '-')
    .replace(/° (?=[CF])/g, '°');
  return patterns.filter(
    (pattern) => expressionOf(pattern.replace(/^!/, '')).test(plain) === pattern.startsWith('!'),
  );
}

export function describeFacts(
  outputs: readonly { text: string; findings: readonly { kind: string }[] }[],
  rows: readonly FactRow[],
): string {
  const wrong = outputs.filter(({ text }, at) => brokenPatterns(text, rows[at]!).length > 0);
  const flagged = (some: typeof outputs): number =>
    some.filter(({ findings }) =>
      findings.some(({ kind }) => /^(?:fact|number|omission)$/.test(kind)),
    ).length;
  return [
    `label broken ${share(wrong.length, rows.length)}`,
    `with no finding ${wrong.length - flagged(wrong)}`,
    `findings on the others ${flagged(outputs) - flagged(wrong)}`,
  ].join('; ');
}

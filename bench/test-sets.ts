import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface TestRow {
  readonly src: string;
  readonly ref: string;
  readonly terms: readonly { src: string; tgt: string }[];
  readonly random_terms?: TestRow['terms'];
  /** Spans of the reference that the translation must keep. */
  readonly keep?: readonly string[];
  readonly in_wmt25?: boolean;
}

const hasTerms = ({ terms }: TestRow): boolean => terms.length > 0;

/** Only those named so may be used for tuning. The others are for reporting. */
const SETS: Record<string, [file: string, keep: (row: TestRow, at: number) => boolean]> = {
  'sap-tuning': ['sap-term-ende/test.ende.jsonl', (row) => !row.in_wmt25 && hasTerms(row)],
  'xml-tuning': ['salesforce-xml/dev.ende.jsonl', ({ src }, at) => at < 1000 && src.includes('<')],
  'iate.581': ['dinu2019-ende/iate.581.jsonl', hasTerms],
  'iate.414': ['dinu2019-ende/iate.414.jsonl', hasTerms],
  ats: ['ats-ende/test.ende.jsonl', () => true],
  wmt25: ['wmt25-term-ende/test.ende.jsonl', hasTerms],
  news: ['newstest2017-ende/newstest2017.en', (_, at) => at % 6 === 0],
  'all-news': ['newstest2017-ende/newstest2017.en', () => true],
  'sap-tuning-en-fr': ['drafts/sap-tune-enfr.jsonl', () => true],
  'sap-en-fr': ['drafts/sap-test-enfr.jsonl', () => true],
  'wmt23-tuning-de-en': ['wmt23-term/dev.deen.jsonl', (_, at) => at % 5 === 0],
  'wmt23-de-en': ['wmt23-term/test.deen.jsonl', (_, at) => at % 20 === 0],
};

/** Those that are scored unless others are named. */
export const SET_NAMES = Object.keys(SETS).filter((name) => !/-\w\w-\w\w$|^all-/.test(name));

export const linesOf = (path: string): string[] => readFileSync(path, 'utf8').trim().split('\n');

/** `data` is the folder that holds eval/. */
export function readTestSet(data: string, name: string): TestRow[] {
  const set = SETS[name];
  if (!set) throw new Error(`There is no set ${name}. There are ${Object.keys(SETS).join(', ')}.`);
  const [file, keep] = set;
  const path = join(data, 'eval', file);
  if (path.endsWith('.jsonl'))
    return linesOf(path)
      .map((line) => JSON.parse(line) as TestRow)
      .filter(keep);
  const references = linesOf(path.replace(/en$/, 'de'));
  return linesOf(path)
    .map((src, at) => ({ src, ref: references[at]!, terms: [] }))
    .filter(keep);
}

/** A seeded sample, in the rows' order. A larger sample holds every smaller one. */
export function sampleOf<Row extends { src: string }>(
  rows: readonly Row[],
  size = Infinity,
): Row[] {
  const lots = rows.map((row) => ({ row, lot: hash('sha1', row.src) }));
  const drawn = new Set(lots.toSorted((a, b) => a.lot.localeCompare(b.lot, 'en')).slice(0, size));
  return lots.filter((each) => drawn.has(each)).map(({ row }) => row);
}

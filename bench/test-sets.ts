import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface TestRow {
  readonly src: string;
  readonly ref: string;
  readonly terms: readonly { src: string; tgt: string }[];
  readonly in_wmt25?: boolean;
}

const hasTerms = ({ terms }: TestRow): boolean => terms.length > 0;

/** Only the first two may be used for tuning. The others are for reporting. */
const SETS: Record<string, [file: string, keep: (row: TestRow, at: number) => boolean]> = {
  'sap-tuning': ['sap-term-ende/test.ende.jsonl', (row) => !row.in_wmt25 && hasTerms(row)],
  'xml-tuning': ['salesforce-xml/dev.ende.jsonl', ({ src }, at) => at < 1000 && src.includes('<')],
  'iate.581': ['dinu2019-ende/iate.581.jsonl', hasTerms],
  'iate.414': ['dinu2019-ende/iate.414.jsonl', hasTerms],
  ats: ['ats-ende/test.ende.jsonl', hasTerms],
  wmt25: ['wmt25-term-ende/test.ende.jsonl', hasTerms],
};

export const SET_NAMES = Object.keys(SETS);

/** `data` is the folder that holds eval/. */
export function readTestSet(data: string, name: string): TestRow[] {
  const set = SETS[name];
  if (!set) throw new Error(`There is no set ${name}. There are ${SET_NAMES.join(', ')}.`);
  const lines = readFileSync(join(data, 'eval', set[0]), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line) as TestRow).filter(set[1]);
}

/** Divides parallel text at random into sentences to translate and a memory that holds none of them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openDatabase } from '../../src-main/store/database.ts';
import { addUnits } from '../../src-main/store/memory/units.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import type { Memory } from '../../src-main/workbench/memories/matches.ts';
import { linesOf, sampleOf, type TestRow } from '../test-sets.ts';

export const PAIR = { from: 'en', to: 'de' };

const EVALUATION: Record<string, string> = {
  sap: 'sap-term-ende/test.ende.jsonl',
  automotive: 'ats-ende/test.ende.jsonl',
  salesforce: 'salesforce-xml/dev.ende.jsonl',
};

const withoutTags = (text: string): string => text.replace(/<[^<>]+>/g, '');

/** A set of `EVALUATION` without its tags, or a corpus of train/en-de. Of SAP's, only the tuning rows. */
export function readRows(data: string, name: string): TestRow[] {
  const file = EVALUATION[name];
  if (file) {
    return linesOf(join(data, 'eval', file))
      .map((line) => JSON.parse(line) as TestRow)
      .filter((row) => !row.in_wmt25)
      .map((row) => ({ ...row, src: withoutTags(row.src), ref: withoutTags(row.ref) }));
  }
  const text = gunzipSync(readFileSync(join(data, 'train', 'en-de', `${name}.tsv.gz`))).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => line.split('\t') as [string, string])
    .map(([src, ref]) => ({ src, ref, terms: [] }));
}

export function memoryOf(rows: readonly Pick<TestRow, 'src' | 'ref'>[], path = ''): Memory {
  const db = openDatabase(path);
  const texts = ({ src, ref }: Pick<TestRow, 'src' | 'ref'>) => [
    { language: PAIR.from, segment: plainSegment(src) },
    { language: PAIR.to, segment: plainSegment(ref) },
  ];
  addUnits(
    db,
    rows.map((row) => ({ texts: texts(row) })),
  );
  return { name: 'Memory', db };
}

/** `size` rows of 4 to 30 words to translate, and all those with another source. */
export function split(
  rows: readonly TestRow[],
  size: number,
): { test: TestRow[]; rest: TestRow[] } {
  const fits = ({ src }: TestRow): boolean => /^(?:\S+\s+){3,29}\S+$/.test(src.trim());
  const distinct = new Map(rows.filter(fits).map((row) => [row.src, row]));
  const test = sampleOf([...distinct.values()], size);
  const sources = new Set(test.map(({ src }) => src));
  return { test, rest: rows.filter(({ src }) => !sources.has(src)) };
}

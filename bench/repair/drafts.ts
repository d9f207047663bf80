import { join } from 'node:path';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { locateTerms } from '../../src-main/terms/locate.ts';
import { wordDifference } from '../../src-main/text/difference.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { repairAll } from '../../src-main/workbench/assist/batch.ts';
import type { Assistant, Bitext } from '../../src-main/workbench/assist/bitext.ts';
import type { Repair } from '../../src-main/workbench/assist/repair.ts';
import { linesOf, sampleOf } from '../test-sets.ts';

export interface Setup {
  /** The folder that holds eval/. */
  readonly data: string;
  readonly rows: number;
  readonly assistant: Assistant;
  readonly shows: boolean;
}

export interface Row {
  readonly id: number;
  readonly src: string;
  readonly ref: string;
  readonly terms: readonly { src: string; tgt: string; rejected?: string }[];
}

export interface Result {
  readonly row: Row;
  readonly bitext: Bitext;
  readonly repair: Repair;
}

export function readRows<R extends Row>({ data, rows, assistant }: Setup, set: string): R[] {
  const path = join(data, 'eval', 'drafts', `${set}-en${assistant.pair.to}.jsonl`);
  return sampleOf(
    linesOf(path).map((line) => JSON.parse(line) as R),
    rows,
  );
}

export async function repairRows<R extends Row>(
  { assistant }: Setup,
  rows: readonly R[],
  draftOf: (row: R) => string,
): Promise<Result[]> {
  const jobs = rows.map((row) => ({
    row,
    bitext: {
      source: plainSegment(row.src),
      target: plainSegment(draftOf(row)),
      terms: explicitTerms(row.src, row.terms, assistant.pair),
    },
  }));
  const repairs = await repairAll(assistant, jobs);
  return jobs.map((job, at) => ({ ...job, repair: repairs[at]! }));
}

export const isChanged = ({ bitext, repair }: Result): boolean =>
  repair.target.text !== bitext.target.text;

/** For each enforced term of the results, whether this text of its result has it. */
export const presence = (
  { assistant }: Setup,
  results: readonly Result[],
  textOf: (result: Result) => string,
): boolean[] =>
  results.flatMap((result) => {
    const { terms } = result.bitext;
    const { found } = locateTerms(terms, textOf(result), assistant.pair);
    return terms.flatMap(({ role }, at) => (role === 'enforced' ? [found[at] !== null] : []));
  });

const MARKS = { same: ['', ''], removed: ['[-', '-]'], added: ['{+', '+}'] };

export const marked = ({ bitext, repair }: Result): string =>
  wordDifference(bitext.target.text, repair.target.text)
    .map(({ kind, text }) => MARKS[kind].join(text))
    .join('');

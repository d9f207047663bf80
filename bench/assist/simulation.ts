import { diffArrays } from 'diff';
import type { Translator } from '../../src-main/decoding/translator.ts';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { tokenise } from '../../src-main/text/words.ts';
import type { Assistant, Original } from '../../src-main/workbench/assist/bitext.ts';
import type { EngineName } from '../../src-main/workbench/translators.ts';
import { readTestSet, type TestRow } from '../test-sets.ts';

export const PAIR = { from: 'en', to: 'de' };

export interface Simulation {
  readonly data: string;
  readonly isTuning: boolean;
  readonly assistant: Assistant & { readonly translate: Translator['translate'] };
  open(engine: EngineName): Promise<Translator>;
  /** Prints a case, if cases were asked for. */
  show(...lines: string[]): void;
}

const spread = <T>(items: readonly T[], count: number): T[] =>
  items.filter((_, at) => at % Math.max(1, Math.floor(items.length / count)) === 0).slice(0, count);

/** Rows spread evenly over software, car repair and news text, or over the tuning rows. */
export function sample(
  { data, isTuning }: Simulation,
  count: number,
  keep: (row: TestRow) => boolean = () => true,
): TestRow[] {
  const sets = isTuning ? ['sap-tuning'] : ['wmt25', 'ats', 'iate.581'];
  const rows = sets.flatMap((set) =>
    spread(readTestSet(data, set).filter(keep), Math.ceil(count / sets.length)),
  );
  return rows.slice(0, count);
}

export const originalOf = ({ src, terms }: Omit<TestRow, 'ref'>): Original => ({
  source: plainSegment(src),
  terms: explicitTerms(src, terms, PAIR),
});

/** Words and marks inserted, deleted or replaced. */
export function wordEdits(text: string, reference: string): number {
  const [a, b] = [text, reference].map((each) => tokenise(each).map((token) => token.text));
  let [edits, removed] = [0, 0];
  for (const part of diffArrays(a!, b!)) {
    if (part.removed) edits += part.count;
    if (part.added) edits += Math.max(0, part.count - removed);
    removed = part.removed ? part.count : 0;
  }
  return edits;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export function seeded(): (least: number, most: number) => number {
  let state = 1;
  return (least, most) => least + ((state = (state * 48271) % 2147483647) % (most - least + 1));
}

import { hash } from 'node:crypto';
import { join } from 'node:path';
import { printHead, printRow, share } from '../figures.ts';
import { linesOf } from '../test-sets.ts';
import {
  isChanged,
  marked,
  readRows,
  repairRows,
  type Result,
  type Row,
  type Setup,
} from './drafts.ts';

type DraftRow = Row & {
  readonly draft?: string;
  readonly drafts?: Readonly<Record<string, string>>;
};

const SAMPLE = 50;

const lotOf = (text: string): string => hash('sha1', text).slice(0, 8);

/** Names a repair, so that a label is never taken for another result's. */
const keyOf = ({ bitext, repair }: Result): string =>
  lotOf(`${bitext.target.text}\n${repair.target.text}`);

/** A seeded sample of repairs in a language other than German, with their labels. The systems take turns. */
export async function agreement(setup: Setup): Promise<void> {
  const set = setup.assistant.pair.to === 'fr' ? 'sap-test' : 'wmt25';
  const rows = readRows<DraftRow>(setup, set).sort((a, b) =>
    lotOf(b.src).localeCompare(lotOf(a.src), 'en'),
  );
  const sample: Result[] = [];
  for (const [at, row] of rows.entries()) {
    const drafts = row.drafts ? Object.values(row.drafts) : [row.draft!];
    const results = await repairRows(setup, [row], () => drafts[at % drafts.length]!);
    if (sample.push(...results.filter(isChanged)) === SAMPLE) break;
  }
  const lines = linesOf(join(import.meta.dirname, 'agreement.tsv')).slice(1);
  const labels = new Map(lines.map((line) => line.split('\t') as [string, string]));
  const labelled = (label?: string): Result[] =>
    sample.filter((each) => labels.get(keyOf(each)) === label);
  for (const each of setup.shows ? labelled() : [])
    console.log(
      `${keyOf(each)}\t${each.row.terms.map(({ src, tgt }) => `${src} = ${tgt}`).join(', ')}\n\t${marked(each)}`,
    );
  printHead(
    'Grammatical, no word lost',
    'Ungrammatical',
    'Wrong place',
    'No label (--show lists them)',
  );
  printRow(
    share(labelled('good').length, sample.length),
    ...['bad', 'misplaced', undefined].map((label) => `${labelled(label).length}`),
  );
}

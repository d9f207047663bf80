import { hash } from 'node:crypto';
import { join } from 'node:path';
import { checkSegment } from '../../src-main/checks/check.ts';
import { faultyTerms } from '../../src-main/workbench/assist/term-repair.ts';
import { percent, printHead, printRow, share } from '../figures.ts';
import { sacreBleu } from '../peers/python.ts';
import { linesOf } from '../test-sets.ts';
import {
  isChanged,
  marked,
  presence,
  readRows,
  repairRows,
  type Result,
  type Row,
  type Setup,
} from './drafts.ts';

type Systems = Readonly<Record<string, string>>;
type WmtRow = Row & { readonly drafts: Systems; readonly with_terms: Systems };

const SAMPLE = { verbs: 50, others: 100 };

/** Names a repair, so that a label is never taken for another result's. */
const keyOf = ({ bitext, repair }: Result): string =>
  hash('sha1', `${bitext.target.text}\n${repair.target.text}`).slice(0, 8);

/** A seeded sample of the repairs, a third of them of a verb term. No source is in it twice. */
function sampleOf({ assistant }: Setup, results: readonly Result[]): Result[] {
  const lot = ({ bitext }: Result): string => hash('sha1', bitext.target.text);
  const drawn = results.filter(isChanged).sort((a, b) => lot(a).localeCompare(lot(b), 'en'));
  const hasVerb = ({ bitext }: Result): boolean =>
    faultyTerms(bitext, assistant.pair).some(
      (at) => bitext.terms[at]!.targets[0]!.partOfSpeech === 'verb',
    );
  // Each source comes once before any comes twice.
  const take = (some: readonly Result[], size: number): Result[] =>
    [
      ...Map.groupBy(
        [...new Map(some.map((each) => [keyOf(each), each])).values()],
        ({ row }) => row.id,
      ).values(),
    ]
      .flatMap((own) => own.map((result, round) => ({ result, round })))
      .sort((a, b) => a.round - b.round)
      .slice(0, size)
      .map(({ result }) => result);
  return [
    ...take(drawn.filter(hasVerb), SAMPLE.verbs),
    ...take(
      drawn.filter((each) => !hasVerb(each)),
      SAMPLE.others,
    ),
  ];
}

function printLabelled(setup: Setup, results: readonly Result[]): void {
  const lines = linesOf(join(import.meta.dirname, 'labels.tsv')).slice(1);
  const labels = new Map(lines.map((line) => line.split('\t') as [string, string]));
  const sample = sampleOf(setup, results);
  const unlabelled = sample.filter((each) => !labels.has(keyOf(each)));
  for (const each of setup.shows ? unlabelled : [])
    console.log(`${keyOf(each)}\t${each.row.src}\n\t${marked(each)}`);
  const labelled = (label: string, some = sample): Result[] =>
    some.filter((each) => labels.get(keyOf(each)) === label);
  const [good, misplaced] = [labelled('good'), labelled('misplaced')];
  const bad = [...labelled('bad'), ...misplaced];
  const count = good.length + bad.length;
  const unticked = (some: readonly Result[]): string =>
    share(some.filter(({ repair }) => !repair.ticked).length, some.length);
  console.log(
    `\nOf ${sample.length} sampled repairs, ${unlabelled.length} have no label (--show lists them).\n`,
  );
  printHead(
    'Grammatical, no word lost',
    'Verbs among them',
    'Right place',
    'Bad, not ticked',
    'Good, not ticked',
    'Mean confidence',
  );
  printRow(
    share(good.length, count),
    `${labelled('good', sample.slice(0, SAMPLE.verbs)).length} of ${SAMPLE.verbs}`,
    share(count - misplaced.length, count),
    unticked(bad),
    unticked(good),
    percent(
      sample.reduce((sum, { repair }) => sum + repair.confidence, 0),
      sample.length,
    ),
  );
}

/** Each system's drafts without terms, repaired, against what it wrote when it was given the terms. */
export async function wmt25(setup: Setup): Promise<void> {
  const { pair } = setup.assistant;
  const rows = readRows<WmtRow>(setup, 'wmt25');
  const chrf = (texts: readonly string[]): string =>
    sacreBleu(
      texts,
      rows.map(({ ref }) => ref),
    ).chrfPlus.toFixed(1);
  const all: Result[] = [];
  printHead(
    'System',
    'Terms before',
    'Terms after',
    'Left alone',
    'chrF++ before',
    'After',
    'Its own, given the terms',
    'Right drafts unchanged',
  );
  for (const system of Object.keys(rows[0]!.drafts)) {
    const results = await repairRows(setup, rows, ({ drafts }) => drafts[system]!);
    all.push(...results);
    const [before, after] = [
      ({ bitext }: Result) => bitext.target.text,
      ({ repair }: Result) => repair.target.text,
    ];
    const present = (textOf: typeof before): string => {
      const flags = presence(setup, results, textOf);
      return `${flags.filter(Boolean).length} of ${flags.length}`;
    };
    const right = results.filter(({ bitext }) =>
      checkSegment({ ...bitext, pair }).every(
        ({ kind }) => !/-term$|^(fact|number|placeholder)$/.test(kind),
      ),
    );
    for (const each of setup.shows ? results.filter(isChanged) : [])
      if (each.repair.mends.some(({ term }) => !term))
        console.error(`${each.row.src}\n\t${marked(each)}`);
    printRow(
      system,
      present(before),
      present(after),
      `${results.flatMap(({ bitext }) => bitext.terms.filter(({ leftAlone }) => leftAlone)).length}`,
      chrf(results.map(before)),
      chrf(results.map(after)),
      chrf(rows.map((row) => row.with_terms[system]!)),
      `${right.filter((each) => !isChanged(each)).length} of ${right.length}`,
    );
  }
  if (pair.to === 'de') printLabelled(setup, all);
}

/** Scores the shipped decoder, through its command line, with sacreBLEU. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { modelNamed } from '../src-main/engine/files/catalogue.ts';
import { resourcePath } from '../src-main/platform/paths.ts';
import { sacreBleu, scoreCells } from './peers/python.ts';
import { describeFacts, FACT_SETS, readFactRows } from './quality/facts.ts';
import { describeForms, readFormRows } from './quality/forms.ts';
import { spansOf } from './assist/kept.ts';
import { seeded } from './assist/simulation.ts';
import { KEEPING_OPTIONS, keptOutputs } from './quality/kept.ts';
import { describeManuals, readManualRows } from './quality/manuals.ts';
import { linesOf, readTestSet, sampleOf, SET_NAMES, type TestRow } from './test-sets.ts';
import { percent, printHead, printRow } from './figures.ts';

type Question = Pick<TestRow, 'src' | 'terms' | 'keep'>;

interface Output {
  readonly text: string;
  readonly terms: readonly { tgt: string; status: string }[];
  readonly findings: readonly { kind: string }[];
  readonly doubts?: readonly string[];
  readonly error?: string;
}

const USAGE = `npm run bench:quality -- DATA [--sets A,B] [--engines A,B] [--rows N]
    [--keep FOLDER [--reuse]] [--refill] [--model NAME] [--beam N] [--threads N]`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sets: { type: 'string', default: [...SET_NAMES, 'manuals', 'forms', 'facts'].join() },
    engines: { type: 'string', default: 'plain,left-to-right,soft,intrus' },
    model: { type: 'string', default: 'en-de-fast' },
    beam: { type: 'string' },
    threads: { type: 'string' },
    rows: { type: 'string', default: 'Infinity' },
    refill: { type: 'boolean' },
    ...KEEPING_OPTIONS,
  },
});
const { sets, engines, rows: size, keep, reuse, refill, ...flags } = values;
const [data] = positionals;
if (!data || !(Number(size) >= 1) || (reuse && !keep)) {
  console.error(USAGE);
  process.exit(2);
}

function askCommandLine(rows: readonly Question[], engine: string): Output[] {
  const { from, to } = modelNamed(flags.model);
  const options = Object.entries({ from, to, engine, ...flags });
  const args = ['translate', '--jsonl', ...options.map(([name, value]) => `--${name}=${value}`)];
  const lines = execFileSync(
    process.execPath,
    [resourcePath('src-main', 'cli', 'main.ts'), ...args],
    {
      input: rows
        .map(({ src, terms, keep }) => `${JSON.stringify({ src, terms, keep })}\n`)
        .join(''),
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  const outputs = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Output);
  const failed = outputs.find(({ error }) => error);
  if (failed) throw new Error(failed.error);
  return outputs;
}

function translate(set: string, rows: readonly Question[], engine: string): Promise<Output[]> {
  const requests = rows.map(({ src, terms, keep }) => ({
    src,
    terms,
    keep,
    ...flags,
    threads: undefined,
  }));
  return keptOutputs({ keep, reuse }, `${set}.${engine}`, requests, (open) =>
    askCommandLine(open, engine),
  );
}

/** The terms of a row that stand in its output more often than asked for, and than in the reference. */
function surplus({ text, terms }: Output, { ref }: TestRow): number {
  const times = (within: string, term: string): number =>
    within.toLowerCase().split(term.toLowerCase()).length - 1;
  return [...Map.groupBy(terms, ({ tgt }) => tgt)].filter(
    ([term, asked]) => times(text, term) > Math.max(asked.length, times(ref, term)),
  ).length;
}

function termCells(outputs: readonly Output[], rows: readonly TestRow[]): string[] {
  const statuses = outputs.flatMap(({ terms }) => terms.map(({ status }) => status));
  const count = (status: string): number => statuses.filter((other) => other === status).length;
  const extra = outputs.reduce((sum, output, at) => sum + surplus(output, rows[at]!), 0);
  return [
    percent(count('placed'), count('placed') + count('missing')),
    percent(count('nested'), statuses.length),
    percent(extra, statuses.length),
    percent(outputs.filter(({ doubts }) => doubts).length, rows.length),
  ];
}

function describeTags(texts: readonly string[], rows: readonly TestRow[]): string {
  const tagsOf = (text: string): string => (text.match(/<[^<>]+>/g) ?? []).sort().join();
  const isNested = (text: string): boolean => {
    const fewer = text.replace(/<(\w+)>[^<]*<\/\1>/g, '');
    return fewer === text ? !text.includes('<') : isNested(fewer);
  };
  const tagged = (text: string): string =>
    [...text.matchAll(/<(\w+)>([^<]*)<\/\1>/g)].map((pair) => pair[2]).join(' ');
  const whole = texts.filter(
    (text, at) => isNested(text) && tagsOf(text) === tagsOf(rows[at]!.src),
  );
  const { chrf } = sacreBleu(
    texts.map(tagged),
    rows.map(({ ref }) => tagged(ref)),
  );
  return `tags whole and nested ${percent(whole.length, rows.length)}, tagged spans ${chrf.toFixed(1)} chrF`;
}

printHead(...'Set,Engine,BLEU,chrF,chrF++,Terms present,Nested,Surplus,Flagged'.split(','));
const notes: string[] = [];
for (const set of sets.split(',').filter((name) => !['forms', ...FACT_SETS].includes(name))) {
  const all = set === 'manuals' ? readManualRows() : readTestSet(data, set);
  const random = seeded();
  const rows = sampleOf(all, Number(size)).map((row) =>
    refill ? { ...row, terms: [], keep: spansOf(row.ref, random) } : row,
  );
  const title = `${set} (${rows.length})`;
  for (const engine of engines.split(',')) {
    const outputs = await translate(set, rows, engine);
    const texts = outputs.map(({ text }) => text);
    printRow(title, engine, ...scoreCells(texts, rows), ...termCells(outputs, rows));
    if (set === 'manuals') notes.push(`${set}, ${engine}: ${describeManuals(texts, rows)}`);
    if (set.startsWith('xml')) notes.push(`${set}, ${engine}: ${describeTags(texts, rows)}`);
  }
  if (set === 'ats') {
    const published = linesOf(join(data, 'eval', 'ats-ende', 'published.tla.de'));
    const texts = rows.map((row) => published[all.indexOf(row)]!);
    printRow(title, 'published tla', ...scoreCells(texts, rows));
  }
}
for (const engine of sets.split(',').includes('forms') ? engines.split(',') : []) {
  const rows = sampleOf(readFormRows(), Number(size));
  const texts = (await translate('forms', rows, engine)).map(({ text }) => text);
  notes.push(`forms (${rows.length}), ${engine}: ${describeForms(texts, rows)}`);
}
for (const set of FACT_SETS.filter((name) => sets.split(',').includes(name))) {
  const rows = sampleOf(readFactRows(set), Number(size));
  for (const engine of engines.split(',')) {
    const outputs = await translate(set, rows, engine);
    notes.push(`${set} (${rows.length}), ${engine}: ${describeFacts(outputs, rows)}`);
  }
}
console.log(`\n${notes.join('\n')}`);

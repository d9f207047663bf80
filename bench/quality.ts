/** Scores the shipped decoder, through its command line, with sacreBLEU. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { modelNamed } from '../src-main/engine/files/catalogue.ts';
import { resourcePath } from '../src-main/platform/paths.ts';
import { sacreBleu } from './peers/python.ts';
import { linesOf, readTestSet, SET_NAMES, type TestRow } from './test-sets.ts';
import { percent } from './figures.ts';

interface Output {
  readonly text: string;
  readonly terms: readonly { tgt: string; status: string }[];
  readonly doubts?: readonly string[];
  readonly error?: string;
}

const USAGE = `npm run bench:quality -- DATA [--sets A,B] [--engines A,B] [--keep FOLDER]
    [--model NAME] [--beam N] [--threads N]`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sets: { type: 'string', default: SET_NAMES.join() },
    engines: { type: 'string', default: 'plain,left-to-right,soft,intrus' },
    model: { type: 'string', default: 'en-de-fast' },
    beam: { type: 'string' },
    threads: { type: 'string' },
    keep: { type: 'string' },
  },
});
const { sets, engines, keep, ...flags } = values;
const [data] = positionals;
if (!data) {
  console.error(USAGE);
  process.exit(2);
}

function translate(set: string, rows: readonly TestRow[], engine: string): Output[] {
  const { from, to } = modelNamed(flags.model);
  const options = Object.entries({ from, to, engine, ...flags });
  const args = ['translate', '--jsonl', ...options.map(([name, value]) => `--${name}=${value}`)];
  const lines = execFileSync(
    process.execPath,
    [resourcePath('src-main', 'cli', 'main.ts'), ...args],
    {
      input: rows.map(({ src, terms }) => `${JSON.stringify({ src, terms })}\n`).join(''),
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  if (keep) {
    mkdirSync(keep, { recursive: true });
    writeFileSync(join(keep, `${set}.${engine}.jsonl`), lines);
  }
  const outputs = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Output);
  const failed = outputs.find(({ error }) => error);
  if (failed) throw new Error(`${set}, ${failed.error}`);
  return outputs;
}

function scoreCells(texts: readonly string[], rows: readonly TestRow[]): string[] {
  const scores = sacreBleu(
    texts,
    rows.map(({ ref }) => ref),
  );
  return [
    `${scores.bleu.toFixed(1)} ± ${scores.bleuError.toFixed(1)}`,
    `${scores.chrf.toFixed(1)} ± ${scores.chrfError.toFixed(1)}`,
    scores.chrfPlus.toFixed(1),
  ];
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

const print = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

const COLUMNS = 'Set,Engine,BLEU,chrF,chrF++,Terms present,Nested,Surplus,Flagged'.split(',');
print(...COLUMNS);
print(...COLUMNS.map(() => '---'));
const notes: string[] = [];
for (const set of sets.split(',')) {
  const rows = readTestSet(data, set);
  const title = `${set} (${rows.length})`;
  for (const engine of engines.split(',')) {
    const outputs = translate(set, rows, engine);
    const texts = outputs.map(({ text }) => text);
    print(title, engine, ...scoreCells(texts, rows), ...termCells(outputs, rows));
    if (set.startsWith('xml')) notes.push(`${set}, ${engine}: ${describeTags(texts, rows)}`);
  }
  if (set === 'ats') {
    const published = linesOf(join(data, 'eval', 'ats-ende', 'published.tla.de'));
    print(title, 'published tla', ...scoreCells(published, rows));
  }
}
console.log(`\n${notes.join('\n')}`);

/** Scores the shipped decoder, through its command line, with sacreBLEU. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { resourcePath } from '../src-main/platform/paths.ts';
import { sacreBleu } from './peers/python.ts';
import { readTestSet, SET_NAMES, type TestRow } from './test-sets.ts';

interface Output {
  readonly text?: string;
  readonly terms?: readonly { status: string }[];
  readonly doubts?: readonly string[];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sets: { type: 'string', default: SET_NAMES.join() },
    engines: { type: 'string', default: 'plain,left-to-right,soft,intrus' },
    beam: { type: 'string', default: '4' },
    threads: { type: 'string' },
    keep: { type: 'string' },
  },
});
const [data] = positionals;
if (!data) {
  console.error(
    'npm run bench:quality -- DATA [--sets A,B] [--engines A,B] [--beam N] [--threads N] [--keep FOLDER]',
  );
  process.exit(2);
}

function translate(rows: readonly TestRow[], engine: string): string {
  const command = [
    resourcePath('src-main', 'cli', 'main.ts'),
    'translate',
    '--jsonl',
    '--from',
    'en',
    '--to',
    'de',
  ];
  const flags = [
    '--engine',
    engine,
    '--beam',
    values.beam,
    ...(values.threads ? ['--threads', values.threads] : []),
  ];
  return execFileSync(process.execPath, [...command, ...flags], {
    input: rows.map(({ src, terms }) => `${JSON.stringify({ src, terms })}\n`).join(''),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}

const percent = (part: number, whole: number): string =>
  whole ? `${((100 * part) / whole).toFixed(1)}%` : '';
const tagsOf = (text: string): string => (text.match(/<[^<>]+>/g) ?? []).sort().join();
const taggedText = (text: string): string =>
  [...text.matchAll(/<(\w+)>([^<]*)<\/\1>/g)].map((pair) => pair[2]).join(' ');

console.log(
  '| Set | Engine | BLEU | chrF | Terms present | Nested | Doubted | Tags whole | Tagged chrF |',
);
console.log(`|${' --- |'.repeat(9)}`);
for (const set of values.sets.split(',')) {
  const rows = readTestSet(data, set);
  const references = rows.map(({ ref }) => ref);
  for (const engine of values.engines.split(',')) {
    const lines = translate(rows, engine);
    if (values.keep) {
      mkdirSync(values.keep, { recursive: true });
      writeFileSync(join(values.keep, `${set}.${engine}.jsonl`), lines);
    }
    const outputs = lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line) as Output);
    const texts = outputs.map(({ text }, at) => text ?? assertTranslated(set, at, outputs[at]));
    const statuses = outputs.flatMap(({ terms = [] }) => terms.map(({ status }) => status));
    const count = (status: string): number => statuses.filter((other) => other === status).length;
    const { bleu, bleuError, chrf, chrfError } = sacreBleu(texts, references);
    const hasTags = statuses.length === 0;
    const cells = [
      `${set} (${rows.length})`,
      engine,
      `${bleu.toFixed(1)} ± ${bleuError.toFixed(1)}`,
      `${chrf.toFixed(1)} ± ${chrfError.toFixed(1)}`,
      percent(count('placed'), count('placed') + count('missing')),
      percent(count('nested'), statuses.length),
      percent(outputs.filter(({ doubts }) => doubts).length, rows.length),
      hasTags
        ? percent(
            rows.filter(({ src }, at) => tagsOf(src) === tagsOf(texts[at]!)).length,
            rows.length,
          )
        : '',
      hasTags ? sacreBleu(texts.map(taggedText), references.map(taggedText)).chrf.toFixed(1) : '',
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

function assertTranslated(set: string, at: number, output: unknown): never {
  throw new Error(`${set}, row ${at + 1}: ${JSON.stringify(output)}`);
}

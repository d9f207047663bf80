/** Our decoder with terms enforced, beside CTranslate2 int8 without terms: same base, beam and cores. */
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_BEAM, openEngine } from '../src-main/engine/engine.ts';
import { chooseModel } from '../src-main/engine/files/catalogue.ts';
import { folderOf } from '../src-main/engine/files/installation.ts';
import { resourcePath } from '../src-main/platform/paths.ts';
import { explicitTerms } from '../src-main/terms/explicit.ts';
import { plainSegment } from '../src-main/text/segment.ts';
import { askPython, CACHE, sacreBleu } from './peers/python.ts';
import { readTestSet, type TestRow } from './test-sets.ts';

interface Run {
  readonly seconds: number;
  readonly outputs: readonly string[];
}

interface Settings {
  readonly workers: number;
  readonly threads: number;
  readonly batch: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    set: { type: 'string', default: 'sap-tuning' },
    rounds: { type: 'string', default: '2' },
  },
});
const [data] = positionals;
if (!data) {
  console.error('npm run bench:speed -- DATA [--set NAME] [--rounds N]');
  process.exit(2);
}

const pair = { from: 'en', to: 'de' };
const cores = availableParallelism();
const model = chooseModel(pair);
// In a process of its own, so that compiling the model does not count as our memory.
execFileSync(
  process.execPath,
  [resourcePath('src-main', 'cli', 'main.ts'), 'models', 'install', model.name],
  { stdio: 'pipe' },
);
const engine = await openEngine(model, { device: 'cpu', threads: cores });

async function ours(rows: readonly TestRow[], atOnce: number): Promise<Run> {
  const began = performance.now();
  const outputs: string[] = [];
  const queue = rows.entries();
  async function work(): Promise<void> {
    for (const [at, { src, terms }] of queue) {
      const request = { source: plainSegment(src), terms: explicitTerms(src, terms, pair) };
      outputs[at] = (await engine.translate(request)).target.text;
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  return { seconds: (performance.now() - began) / 1000, outputs };
}

function theirs(rows: readonly TestRow[], settings: readonly Settings[]): Run[] {
  return askPython('ctranslate.py', {
    base: folderOf(model),
    converted: join(CACHE, `ctranslate2-${model.name}`),
    shape: model.base.shape,
    prompt: model.prompt,
    beam: DEFAULT_BEAM,
    sentences: rows.map(({ src }) => src),
    settings,
  });
}

const fastest = (runs: readonly Run[]): Run =>
  runs.reduce((a, b) => (b.seconds < a.seconds ? b : a));

/** The best of some rounds for each side, taken in turns. */
async function compare(
  title: string,
  rows: readonly TestRow[],
  atOnce: number,
  settings: Settings,
): Promise<void> {
  const runs = { Intarsia: [] as Run[], CTranslate2: [] as Run[] };
  for (let round = 0; round < Number(values.rounds); round++) {
    runs.Intarsia.push(await ours(rows, atOnce));
    runs.CTranslate2.push(...theirs(rows, [settings]));
  }
  console.log(`\n${title}, ${rows.length} segments. CTranslate2: ${JSON.stringify(settings)}`);
  for (const [name, own] of Object.entries(runs)) {
    const { seconds, outputs } = fastest(own);
    const { bleu } = sacreBleu(
      outputs,
      rows.map(({ ref }) => ref),
    );
    console.log(
      `  ${name.padEnd(12)} ${(rows.length / seconds).toFixed(1)} a second, BLEU ${bleu.toFixed(1)}`,
    );
  }
  console.log(
    `  ratio        ${(fastest(runs.CTranslate2).seconds / fastest(runs.Intarsia).seconds).toFixed(2)}`,
  );
}

const rows = readTestSet(data, values.set);
console.log(
  `${model.base.repository}, beam ${DEFAULT_BEAM}, ${cores} cores of ${cpus()[0]?.model}`,
);
const candidates = [
  ...[8, 16, 32, 64].map((batch) => ({ workers: cores, threads: 1, batch })),
  { workers: 1, threads: cores, batch: 32 },
];
const trials = theirs(rows.slice(0, 256), candidates);
await ours(rows.slice(0, 16), 16);
await compare('A document', rows, 384, candidates[trials.indexOf(fastest(trials))]!);
await compare('One at a time', rows.slice(0, 40), 1, { workers: 1, threads: cores, batch: 1 });
console.log(`\nOur peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
await engine.close();

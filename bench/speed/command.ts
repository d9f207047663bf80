/** The built command line as a whole process: its start, its memory, and a long document. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import { buildApp, SMALL_HEAP_FLAGS } from '../../scripts/setup/runtime.js';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { printRow, quantile } from '../figures.ts';
import { sampleOf } from '../test-sets.ts';
import { PAIR, type Trial } from './trial.ts';

interface Usage {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Resident memory, on Linux. The weights count once, though each thread maps them. */
function residentMegabytes(pid: number): number {
  let [others, path] = [0, ''];
  const weights = new Map<string, number>();
  for (const line of readFileSync(`/proc/${pid}/smaps`, 'utf8').split('\n')) {
    const [first = '', second, offset] = line.split(/ +/, 3);
    if (!first.endsWith(':')) path = line.endsWith('.weights') ? `${line.slice(-20)}${offset}` : '';
    else if (first !== 'Rss:') continue;
    else if (path) weights.set(path, Math.max(weights.get(path) ?? 0, Number(second)));
    else others += Number(second);
  }
  return weights.values().reduce((sum, size) => sum + size, others) / 1024;
}

const SAMPLE_MS = 250;

async function translate({ model }: Trial, args: readonly string[], input = ''): Promise<Usage> {
  const common = ['translate', '--from', PAIR.from, '--to', PAIR.to, '--model', model.name];
  const began = performance.now();
  const program = [...SMALL_HEAP_FLAGS, resourcePath('out/main/cli.js')];
  const child = spawn(process.execPath, [...program, ...common, ...args], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.stdin.end(input);
  let megabytes = 0;
  const watch = setInterval(() => {
    if (!existsSync(`/proc/${child.pid}/smaps`)) return;
    megabytes = Math.max(megabytes, residentMegabytes(child.pid!));
  }, SAMPLE_MS);
  const [status] = await once(child, 'exit');
  clearInterval(watch);
  if (status !== 0) throw new Error(`intarsia translate ended with status ${status}`);
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

export async function launch(trial: Trial): Promise<void> {
  buildApp(process.execPath);
  const row = { src: 'Close both valves.', terms: [{ src: 'valve', tgt: 'Armatur' }] };
  const times: number[] = [];
  while (times.length < 5) {
    times.push((await translate(trial, ['--jsonl'], JSON.stringify(row))).seconds);
  }
  printRow('From launch to a first translation', `${quantile(times, 0.5).toFixed(2)} s`, '', '');
}

export async function memory(trial: Trial): Promise<void> {
  buildApp(process.execPath);
  const input = trial.rows.map(({ src, terms }) => `${JSON.stringify({ src, terms })}\n`).join('');
  const { megabytes } = await translate(trial, ['--jsonl'], input);
  printRow('Peak memory', `${megabytes.toFixed(0)} MB`, '', '');
}

/** Different sentences of software manuals, until there are this many words. */
function manual(data: string, words: number): string {
  const lines = ['python-docs', 'django-docs'].flatMap((name) =>
    gunzipSync(readFileSync(join(data, 'train/en', `${name}.txt.gz`)))
      .toString()
      .split('\n'),
  );
  const sentences = [...new Set(lines)].map((src) => ({ src, words: src.split(' ').length }));
  const mean = sentences.reduce((sum, each) => sum + each.words, 0) / sentences.length;
  return sampleOf(sentences, words / mean)
    .map(({ src }) => src)
    .join('\n\n');
}

export async function scale(trial: Trial): Promise<void> {
  buildApp(process.execPath);
  const folder = mkdtempSync(join(tmpdir(), 'intarsia-'));
  const [glossary, path] = [join(folder, 'terms.csv'), join(folder, 'manual.txt')];
  const terms = new Map(trial.rows.flatMap((row) => row.terms.map(({ src, tgt }) => [src, tgt])));
  writeFileSync(glossary, stringify([[PAIR.from, PAIR.to], ...terms]));
  const usages: Usage[] = [];
  for (const words of [100_000, 10_000]) {
    writeFileSync(path, manual(trial.data, words));
    usages.push(await translate(trial, [path, '--termbase', glossary, '-o', `${path}.de.txt`]));
  }
  rmSync(folder, { recursive: true });
  const [long, short] = usages as [Usage, Usage];
  for (const unit of ['seconds', 'megabytes'] as const) {
    const figures = [long[unit].toFixed(0), short[unit].toFixed(0)];
    const ratio = (long[unit] / short[unit]).toFixed(2);
    printRow(`100,000 words against 10,000, in ${unit}`, ...figures, ratio);
  }
}

/** The built command line as a whole process: its start, its memory, and a long document. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import { buildApp } from '../../scripts/setup/runtime.js';
import { printRow, quantile } from '../figures.ts';
import { sampleOf } from '../test-sets.ts';
import { PAIR, type Trial } from './trial.ts';
import { translate, type Usage } from './usage.ts';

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

// The precision and recall of aligning documents, whether unrelated ones are refused, and what it costs.
// npm run bench:document-alignment -- DATA [--sets news-de,sap-de] [--cost 5000] [--without-aligner]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { InputError } from '../src-main/platform/errors.ts';
import type { LanguagePair } from '../src-main/text/language.ts';
import { alignDocuments } from '../src-main/workbench/alignment/align.ts';
import { unitsOf } from '../src-main/workbench/alignment/units.ts';
import { installedAligner } from '../src-main/workbench/translators.ts';
import {
  asDocument,
  disturb,
  SETS,
  singleSentences,
  training,
  type Texts,
} from './alignment/documents.ts';
import { percent, printHead, printRow } from './figures.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sets: { type: 'string', default: 'news-de,sap-de,flores-de,news-cs,news-zh' },
    cost: { type: 'string' },
    'without-aligner': { type: 'boolean' },
  },
});
const [data = ''] = positionals;
if (!data) throw new Error('Give the data folder.');
const aligner = values['without-aligner'] ? undefined : installedAligner();
if (!aligner && !values['without-aligner']) throw new Error('Run: intarsia models install aligner');
const folder = mkdtempSync(join(tmpdir(), 'intarsia-bench-'));

/** The pairs that `align` writes by default. There are none if it refuses the documents. */
async function align(
  sides: readonly (readonly string[])[],
  pair: LanguagePair,
): Promise<string[][]> {
  const paths = [join(folder, 'source.txt'), join(folder, 'target.txt')] as const;
  paths.forEach((path, side) => writeFileSync(path, asDocument(sides[side]!)));
  try {
    const units = unitsOf(await alignDocuments(paths, pair, { aligner }), false);
    return units.map(({ texts }) => texts.map(({ segment }) => segment.text));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** A pair is right only if both of its texts are whole, and have nothing more. */
async function score(
  documents: readonly (readonly Texts[])[],
  pair: LanguagePair,
): Promise<string[]> {
  const keyOf = (texts: readonly string[]): string =>
    texts.map((text) => text.replace(/\s/g, '')).join('\t');
  let [right, found, wanted] = [0, 0, 0];
  for (const [seed, rows] of documents.entries()) {
    const { sides, pairs } = disturb(rows, seed + 1);
    const known = Map.groupBy(pairs, keyOf);
    const written = await align(sides, pair);
    right += written.filter((texts) => known.get(keyOf(texts))?.pop()).length;
    found += written.length;
    wanted += pairs.length;
  }
  return [percent(right, found), percent(right, wanted)];
}

const inParts = (rows: readonly Texts[], size: number): Texts[][] =>
  Array.from({ length: Math.floor(rows.length / size) }, (_, at) =>
    rows.slice(at * size, (at + 1) * size),
  );

async function quality(name: string): Promise<void> {
  const set = SETS[name]!;
  const pair = { from: set.from, to: set.to };
  const rows = await singleSentences(set.read(data), pair);
  let refused = 0;
  for (const size of [10, 40, 120, 400]) {
    const sides = [
      rows.slice(0, size).map(([source]) => source),
      rows.slice(-size).map(([, target]) => target),
    ];
    refused += Number((await align(sides, pair)).length === 0);
  }
  const short = inParts(rows, 60).slice(0, 8);
  printRow(
    name,
    `${rows.length}`,
    ...(await score([rows], pair)),
    ...(await score(short, pair)),
    `${refused} of 4`,
  );
}

/** Takes runs of sentences evenly from several corpora, so that every size has the same mixture. */
async function cost(size: number): Promise<void> {
  const pair = { from: 'en', to: 'de' };
  const files = ['ntrex', 'libreoffice-help', 'opus-law', 'opus-medical', 'wikipedia-geneval'];
  const parts = inParts(
    files.flatMap((file) => training(data, `en-de/${file}`)),
    100,
  );
  const rows = Array.from(
    { length: size / 100 },
    (_, at) => parts[Math.floor((at * parts.length * 100) / size)]!,
  ).flat();
  const { sides } = disturb(rows, 1);
  const start = process.cpuUsage();
  const { length } = await align(sides, pair);
  const { user, system } = process.cpuUsage(start);
  printHead('Lines', 'Pairs', 'CPU seconds', 'Peak MB');
  printRow(
    `${size}`,
    `${length}`,
    ((user + system) / 1e6).toFixed(1),
    (process.resourceUsage().maxRSS / 1000).toFixed(0),
  );
}

try {
  if (values.cost) await cost(Number(values.cost));
  else {
    printHead(
      'Set',
      'Sentences',
      'Precision',
      'Recall',
      'Short: precision',
      'Short: recall',
      'Unrelated refused',
    );
    for (const name of values.sets.split(',')) await quality(name);
  }
} finally {
  await aligner?.close();
  rmSync(folder, { recursive: true });
}

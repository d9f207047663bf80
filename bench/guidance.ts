/** Measures what a memory does for the drafts, and the forms of address. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildApp } from '../scripts/setup/runtime.js';
import { openEngine } from '../src-main/engine/engine.ts';
import { modelNamed } from '../src-main/engine/files/catalogue.ts';
import { type Address, ADDRESSES } from '../src-main/languages/address.ts';
import { languageOf } from '../src-main/languages/registry.ts';
import { explicitTerms } from '../src-main/terms/explicit.ts';
import { plainSegment } from '../src-main/text/segment.ts';
import type { Memory } from '../src-main/workbench/memories/matches.ts';
import { translateOne } from '../src-main/workbench/translation.ts';
import { printHead, printRow, quantile, share } from './figures.ts';
import { memoryOf, PAIR, readRows, split } from './guidance/splits.ts';
import { sacreBleu } from './peers/python.ts';
import { translate as runCommand } from './speed/usage.ts';
import { linesOf, sampleOf, type TestRow } from './test-sets.ts';

const USAGE = `npm run bench:guidance -- DATA [--parts quality,corrections,address,speed] [--tuning]
    [--rows N] [--terms] [--model NAME] [--show]`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    parts: { type: 'string', default: 'quality,corrections,address,speed' },
    tuning: { type: 'boolean', default: false },
    rows: { type: 'string', default: '200' },
    terms: { type: 'boolean', default: false },
    model: { type: 'string', default: 'en-de-fast' },
    show: { type: 'boolean', default: false },
  },
});
const [data = ''] = positionals;
if (!data) {
  console.error(USAGE);
  process.exit(2);
}

const size = Number(values.rows);
const translator = await openEngine(modelNamed(values.model), { device: 'cpu', threads: 1 });

type Question = Pick<TestRow, 'src'> & Partial<TestRow>;

/** The texts, and the CPU seconds that they took. No match is used, however good. */
async function translate(
  rows: readonly Question[],
  memoriesFor: (at: number) => Memory[],
  address?: Address,
): Promise<{ texts: string[]; seconds: number }> {
  const before = process.cpuUsage();
  const outcomes = await Promise.all(
    rows.map(({ src, terms = [] }, at) =>
      translateOne(
        { pair: PAIR, translator, termbases: [], memories: memoriesFor(at), address },
        { source: plainSegment(src), terms: explicitTerms(src, values.terms ? terms : [], PAIR) },
      ),
    ),
  );
  const { user, system } = process.cpuUsage(before);
  const texts = outcomes.map(({ target }) => target.text);
  if (values.show) rows.forEach(({ src }, at) => console.error(`${src}\t${texts[at]}`));
  return { texts, seconds: (user + system) / 1e6 };
}

async function quality(): Promise<void> {
  printHead('Text', 'Memory', 'Units', 'BLEU', 'chrF', 'CPU seconds');
  const sets = values.tuning ? ['sap', 'libreoffice-help'] : ['automotive', 'salesforce'];
  for (const name of sets) {
    const { test, rest } = split(readRows(data, name), size);
    const memories = {
      none: [],
      'its own': sampleOf(rest, 3000),
      unrelated: readRows(data, values.tuning ? 'wikipedia-geneval' : 'opus-law'),
    };
    for (const [title, units] of Object.entries(memories)) {
      const memory = memoryOf(units);
      const { texts, seconds } = await translate(test, () => [memory]);
      const { bleu, chrf } = sacreBleu(
        texts,
        test.map(({ ref }) => ref),
      );
      const figures = [bleu, chrf, seconds].map((figure) => figure.toFixed(1));
      printRow(`${name} (${test.length})`, title, String(units.length), ...figures);
    }
  }
}

/** Each memory holds one corrected sentence, alone or before a large memory of other text. */
async function corrections(): Promise<void> {
  const cases = linesOf(join(import.meta.dirname, 'guidance', 'corrections.tsv'))
    .map((line) => line.split('\t') as [string, string, string, string, string])
    .filter(([half]) => half === (values.tuning ? 'tuning' : 'test'))
    .map(([, src, ref, next, wording]) => ({
      own: { ...memoryOf([{ src, ref }]), isOwn: true },
      src: next,
      wording,
    }));
  const other = memoryOf(readRows(data, 'opus-it'));
  const memories: Record<string, (at: number) => Memory[]> = {
    'no memory': () => [],
    'the corrected sentence': (at) => [cases[at]!.own],
    'that and an attached memory': (at) => [cases[at]!.own, other],
  };
  for (const [title, memoriesFor] of Object.entries(memories)) {
    const { texts } = await translate(cases, memoriesFor);
    const used = cases.filter(({ wording }, at) => texts[at]!.includes(wording));
    console.log(`The wording is used, with ${title}: ${share(used.length, cases.length)}`);
  }
}

/** The forms are told by the product's own rules, so read the output of --show as well. */
async function address(): Promise<void> {
  const rows = linesOf(join(import.meta.dirname, 'guidance', 'instructions.txt'))
    .filter((_, at) => at % 2 === Number(!values.tuning))
    .map((src) => ({ src }));
  const source = { isInstruction: true, namesReader: true, opensWithOthers: false };
  for (const wanted of ADDRESSES) {
    const { texts } = await translate(rows, () => [], wanted);
    const right = texts.filter((text) => languageOf('de').address!.formOf(text, source) === wanted);
    console.log(`Instructions that are ${wanted}: ${share(right.length, rows.length)}`);
  }
}

const ROUNDS = 5;

/**
 * The memory has real units, and as many more made of two real ones each. Each round has sentences of
 * its own, since the units that were read for one are remembered.
 */
async function speed(): Promise<void> {
  const corpora = ['libreoffice-ui', 'firefox-ui', 'opus-it', 'tatoeba', 'opus-medical'];
  const { test, rest } = split(readRows(data, 'libreoffice-help'), ROUNDS * size + 20);
  const real = [...rest, ...corpora.flatMap((name) => readRows(data, name))];
  const joined = real.slice(0, 100_000 - real.length).map(({ src, ref }, at) => {
    const other = real.at(-1 - at)!;
    return { src: `${src} ${other.src}`, ref: `${ref} ${other.ref}` };
  });
  const folder = mkdtempSync(join(tmpdir(), 'intarsia-'));
  const path = join(folder, 'memory.db');
  const memory = memoryOf([...joined, ...real], path);
  await translate(test.splice(0, 20), () => [memory]);
  const ratios: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const rows = test.filter((_, at) => at % ROUNDS === round);
    const plain = await translate(rows, () => []);
    ratios.push(plain.seconds / (await translate(rows, () => [memory])).seconds);
  }
  console.log(
    `With 100,000 units: ${quantile(ratios, 0.5).toFixed(2)} of the speed, in CPU seconds ` +
      `(${ratios.map((ratio) => ratio.toFixed(2)).join(', ')})`,
  );
  memory.db.close();
  buildApp(process.execPath);
  const input = test.map(({ src }) => `${JSON.stringify({ src })}\n`).join('');
  const peakWith = async (...args: string[]): Promise<string> => {
    const { megabytes } = await runCommand(
      { model: modelNamed(values.model) },
      ['--jsonl', ...args],
      input,
    );
    return `${megabytes.toFixed(0)} MB`;
  };
  console.log(
    `The command line's peak memory: ${await peakWith('--memory', path)} against ${await peakWith()}`,
  );
  rmSync(folder, { recursive: true });
}

const PARTS = { quality, corrections, address, speed };
for (const part of values.parts.split(',')) await PARTS[part as keyof typeof PARTS]();
await translator.close();

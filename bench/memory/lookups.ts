// Import, lookup time and recall on a large memory, beside an exhaustive search.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { writeTmx } from '../../src-main/formats/memories/tmx-writer.ts';
import type { Unit } from '../../src-main/formats/memories/unit.ts';
import { writeAtomically } from '../../src-main/platform/files.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { percentOf, similarity, wordingOf } from '../../src-main/text/similarity.ts';
import { importMemory } from '../../src-main/workbench/memories/files.ts';
import { MemoryLibrary } from '../../src-main/workbench/memories/library.ts';
import { quantile, timeEach } from '../figures.ts';

interface Options {
  readonly data?: string | undefined;
  readonly units: string;
  readonly queries: string;
  readonly compared: string;
  readonly keep?: string | undefined;
}

const pair = { from: 'en', to: 'de' };

function column(data: string, folder: string, index: number): string[] {
  const path = join(data, 'train', folder);
  return readdirSync(path)
    .filter((name) => name.endsWith('.gz'))
    .flatMap((name) =>
      gunzipSync(readFileSync(join(path, name)))
        .toString()
        .split('\n'),
    )
    .map((line) => line.split('\t')[index]?.trim() ?? '')
    .filter(Boolean);
}

let state = 1;
const random = (below: number): number => (state = (state * 48271) % 2147483647) % below;
const pick = <T>(items: readonly T[]): T => items[random(items.length)]!;

async function timed(label: string, jobs: readonly (() => Promise<unknown>)[]): Promise<number> {
  const times = await timeEach(jobs);
  const at = (share: number): string => quantile(times, share).toFixed(1);
  console.log(
    `${label}: median ${at(0.5)} ms, 95% ${at(0.95)} ms, 99% ${at(0.99)} ms, slowest ${at(1)} ms`,
  );
  return times.reduce((a, b) => a + b) / times.length;
}

export async function lookups({ data, ...values }: Options): Promise<void> {
  if (!data) throw new Error('Give the data folder.');
  const [UNITS, QUERIES, COMPARED] = [+values.units, +values.queries, +values.compared];
  const everything = [
    ...new Set([
      ...column(data, 'en', 0),
      ...column(data, 'en-de', 0),
      ...column(data, 'en-cs', 0),
    ]),
  ];
  const unseen = everything.filter((_, index) => index % 50 === 0);
  const real = everything.filter((_, index) => index % 50 !== 0);
  const german = column(data, 'en-de', 1);

  /** Words are drawn from running text, so they keep their frequencies. */
  function edited(sentence: string): string {
    const words = sentence.split(' ');
    for (let edits = 1 + random(Math.ceil(words.length / 5)); edits > 0; edits--) {
      const kind = random(3);
      const fresh = kind === 0 && words.length > 1 ? [] : [pick(pick(real).split(' '))];
      words.splice(random(words.length), kind === 1 ? 0 : 1, ...fresh);
    }
    return words.join(' ');
  }

  function crossed(): string {
    const [a, b] = [pick(real).split(' '), pick(real).split(' ')];
    return [...a.slice(0, Math.ceil(a.length / 2)), ...b.slice(b.length >> 1)].join(' ');
  }

  /** The real sentences, then edited copies and halves of two, as revisions of documents bring them. */
  const distinct = new Set(real.slice(0, UNITS / 4));
  const seeds = [...distinct];
  while (distinct.size < UNITS) distinct.add(random(2) ? edited(pick(seeds)) : crossed());
  const sources = [...distinct];
  const queries = Array.from({ length: QUERIES }, (_, index) =>
    index % 4 === 0 ? pick(unseen) : index % 4 === 1 ? pick(sources) : edited(pick(sources)),
  );

  function* units(): Generator<Unit> {
    for (const [index, source] of sources.entries()) {
      const texts = [source, german[index % german.length]!].map(plainSegment);
      yield {
        texts: [pair.from, pair.to].map((language, side) => ({ language, segment: texts[side]! })),
      };
    }
  }

  const folder = values.keep ?? mkdtempSync(join(tmpdir(), 'intarsia-bench-'));
  mkdirSync(folder, { recursive: true });
  const library = new MemoryLibrary(folder);
  const id = `units-${UNITS}`;
  try {
    if (!existsSync(library.pathOf(id))) {
      const path = join(folder, 'memory.tmx');
      writeAtomically(path, writeTmx(units()));
      const start = performance.now();
      await importMemory({ path, database: library.pathOf(id), name: id });
      const megabytes = (file: string): string => `${Math.round(statSync(file).size / 1e6)} MB`;
      const seconds = ((performance.now() - start) / 1000).toFixed(1);
      console.log(
        `Import: ${seconds} s for ${megabytes(path)}; the database has ${megabytes(library.pathOf(id))}`,
      );
      rmSync(path);
    }

    const lookUp = async (text: string, more = {}) =>
      (await library.matches([id], [{ source: plainSegment(text), pair, ...more }]))[0]!;
    const everyMatch = { least: 75, limit: Infinity };
    await lookUp('The first lookup starts the thread.');
    await timed(
      'The editor’s lookup (best 5 from 65%)',
      queries.map((text) => () => lookUp(text)),
    );
    const mean = await timed(
      'Every match from 75%',
      queries.map((text) => () => lookUp(text, everyMatch)),
    );
    const phrases = queries.slice(0, 50).map((text) =>
      text
        .split(' ')
        .slice(1, 2 + random(3))
        .join(' '),
    );
    await timed(
      'Concordance',
      phrases.map((text) => () => library.concordance([id], { text, pair, side: 'both' })),
    );

    // Lengths that are too far apart cannot match. Every other unit is compared word by word.
    const compared = queries
      .slice(0, COMPARED)
      .map((text) => ({ text, wording: wordingOf(text), due: [] as string[] }));
    let comparing = 0;
    for (const source of sources) {
      const wording = wordingOf(source);
      const start = performance.now();
      for (const query of compared) {
        const ratio = wording.weight / query.wording.weight;
        if (ratio < 0.74 || ratio > 1 / 0.74) continue;
        if (percentOf(similarity(query.wording, wording)) >= 75) query.due.push(source);
      }
      comparing += performance.now() - start;
    }
    let [due, found] = [0, 0];
    for (const query of compared) {
      const offered = new Set(
        (await lookUp(query.text, everyMatch)).map(({ source }) => source.text),
      );
      due += query.due.length;
      found += query.due.filter((source) => offered.has(source)).length;
    }
    if (COMPARED > 0) {
      console.log(
        `Recall: ${found} of ${due} matches for ${COMPARED} queries (${((100 * found) / due).toFixed(2)}%)`,
      );
      console.log(
        `The exhaustive search takes ${Math.round(comparing / COMPARED / mean)} times as long`,
      );
    }
  } finally {
    await library.close();
    if (!values.keep) rmSync(folder, { recursive: true });
  }
}

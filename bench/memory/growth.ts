// The CPU time for a catalogue and its memory, and for both ten times as large.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeTmx } from '../../src-main/formats/memories/tmx-writer.ts';
import { writeAtomically } from '../../src-main/platform/files.ts';
import { sum } from '../../src-main/platform/numbers.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { findMatches } from '../../src-main/workbench/memories/matches.ts';
import { findNeighbours } from '../../src-main/workbench/memories/neighbours.ts';
import { openMemory } from '../../src-main/workbench/memories/open.ts';
import { readSegments } from '../../src-main/workbench/reports/bilingual.ts';
import { analyse } from '../../src-main/workbench/reports/counts.ts';
import { printHead, printRow } from '../figures.ts';
import { CATALOGUES, catalogueOf, type Line } from './catalogues.ts';

const pair = { from: 'en', to: 'de' };

/** Pre-translation's lookups are made for some runs of lines. Those after the first stand for the rest. */
const RUNS = { count: 10, lines: 50 };

async function cpuSeconds(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** Analyses a catalogue, with the reading of both files, and leaves its memory open for lookups. */
async function analysed(line: Line, size: number, folder: string) {
  const { lines, units } = catalogueOf(line, size);
  const [name, path] = [join(folder, `${size}.txt`), join(folder, `${size}.tmx`)];
  writeAtomically(name, [lines.join('\n\n')]);
  writeAtomically(path, writeTmx(units));
  const memories: ReturnType<typeof openMemory>[] = [];
  const seconds = await cpuSeconds(async () => {
    memories.push(openMemory(path));
    analyse([{ name, ...(await readSegments(name, pair, pair.from)) }], memories, pair);
  });
  function lookUp(run: number): void {
    for (let at = run * RUNS.lines; at < (run + 1) * RUNS.lines; at++) {
      const source = plainSegment(lines[at % size]!);
      const context = { before: lines[at - 1] ?? '', after: lines[at + 1] ?? '' };
      findMatches(memories, { source, pair, context, least: 100 });
      findNeighbours(memories, source, pair);
    }
  }
  return { size, seconds, lookUp, runs: [] as number[], close: () => memories[0]!.db.close() };
}

/** For each size, the seconds of the analysis and of the lookups. These take turns, so that other load falls on all alike. */
async function measure(line: Line, sizes: readonly number[], folder: string): Promise<number[][]> {
  const catalogues = [];
  for (const size of sizes) catalogues.push(await analysed(line, size, folder));
  for (let run = 0; run < RUNS.count; run++)
    for (const { runs, lookUp } of catalogues) runs.push(await cpuSeconds(() => lookUp(run)));
  for (const { close } of catalogues) close();
  return catalogues.map(({ size, seconds, runs: [first, ...later] }) => [
    seconds,
    first! + (sum(later) / later.length) * (size / RUNS.lines - 1),
  ]);
}

export async function growth(size: number): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'intarsia-bench-'));
  try {
    // Otherwise the first small catalogue would pay for compiling the code.
    await measure(CATALOGUES['Codes of mixed letters and digits'], [1000], folder);
    printHead('Catalogue', 'Analysis', 'Times', 'Pre-translation’s lookups', 'Times');
    for (const [name, line] of Object.entries(CATALOGUES)) {
      const [small, large] = (await measure(line, [size, 10 * size], folder)) as [
        number[],
        number[],
      ];
      const cells = small.flatMap((seconds, at) => [
        `${seconds.toFixed(1)} → ${large[at]!.toFixed(1)} s`,
        (large[at]! / seconds).toFixed(1),
      ]);
      printRow(name, ...cells);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

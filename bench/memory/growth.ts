// The CPU time for a catalogue and its memory, and for both ten times as large.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeTmx } from '../../src-main/formats/memories/tmx-writer.ts';
import { writeAtomically } from '../../src-main/platform/files.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { findMatches } from '../../src-main/workbench/memories/matches.ts';
import { findNeighbours } from '../../src-main/workbench/memories/neighbours.ts';
import { openMemory } from '../../src-main/workbench/memories/open.ts';
import { analyse } from '../../src-main/workbench/reports/counts.ts';
import { printHead, printRow } from '../figures.ts';
import { CATALOGUES, catalogueOf, type Line } from './catalogues.ts';

const pair = { from: 'en', to: 'de' };

/** Pre-translation's lookups are made for so many lines, and scaled up to all. */
const SAMPLE = 300;

function cpuSeconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** The seconds for the analysis, with the reading of the TMX file, and for pre-translation's lookups. */
function measure(line: Line, size: number, path: string): number[] {
  const { lines, units } = catalogueOf(line, size);
  const segments = lines.map((text) => ({ source: plainSegment(text), locked: false }));
  writeAtomically(path, writeTmx(units));
  const memories: ReturnType<typeof openMemory>[] = [];
  const analysing = cpuSeconds(() => {
    memories.push(openMemory(path));
    analyse([{ name: '', segments }], memories, pair);
  });
  const sample = segments.slice(0, SAMPLE);
  const drafting = cpuSeconds(() => {
    for (const [at, { source }] of sample.entries()) {
      const context = { before: lines[at - 1] ?? '', after: lines[at + 1] ?? '' };
      findMatches(memories, { source, pair, context, least: 100 });
      findNeighbours(memories, source, pair);
    }
  });
  memories[0]!.db.close();
  return [analysing, (drafting * size) / sample.length];
}

export function growth(size: number): void {
  const folder = mkdtempSync(join(tmpdir(), 'intarsia-bench-'));
  const path = join(folder, 'memory.tmx');
  try {
    // Otherwise the first small catalogue would pay for compiling the code.
    measure(CATALOGUES['Codes of mixed letters and digits'], 1000, path);
    printHead('Catalogue', 'Analysis', 'Times', 'Pre-translation’s lookups', 'Times');
    for (const [name, line] of Object.entries(CATALOGUES)) {
      const [small, large] = [measure(line, size, path), measure(line, 10 * size, path)];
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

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
import { readSegments } from '../../src-main/workbench/reports/bilingual.ts';
import { analyse } from '../../src-main/workbench/reports/counts.ts';
import { printHead, printRow } from '../figures.ts';
import { CATALOGUES, catalogueOf, type Line } from './catalogues.ts';

const pair = { from: 'en', to: 'de' };

/** Pre-translation's lookups are made for the first lines, and then for a sample that stands for the rest. */
const [FIRST, SAMPLE] = [50, 200];

async function cpuSeconds(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** The seconds for the analysis, with the reading of both files, and for pre-translation's lookups. */
async function measure(line: Line, size: number, folder: string): Promise<number[]> {
  const { lines, units } = catalogueOf(line, size);
  const [name, path] = [join(folder, 'catalogue.txt'), join(folder, 'memory.tmx')];
  writeAtomically(name, [lines.join('\n\n')]);
  writeAtomically(path, writeTmx(units));
  const memories: ReturnType<typeof openMemory>[] = [];
  const analysing = await cpuSeconds(async () => {
    memories.push(openMemory(path));
    analyse([{ name, ...(await readSegments(name, pair, pair.from)) }], memories, pair);
  });
  const lookUp = (start: number, count: number) => (): void => {
    for (let at = start; at < start + count; at++) {
      const source = plainSegment(lines[at]!);
      const context = { before: lines[at - 1] ?? '', after: lines[at + 1] ?? '' };
      findMatches(memories, { source, pair, context, least: 100 });
      findNeighbours(memories, source, pair);
    }
  };
  const [first, sample] = [
    await cpuSeconds(lookUp(0, FIRST)),
    await cpuSeconds(lookUp(FIRST, SAMPLE)),
  ];
  memories[0]!.db.close();
  return [analysing, first + (sample * (size - FIRST)) / SAMPLE];
}

export async function growth(size: number): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'intarsia-bench-'));
  try {
    // Otherwise the first small catalogue would pay for compiling the code.
    await measure(CATALOGUES['Codes of mixed letters and digits'], 1000, folder);
    printHead('Catalogue', 'Analysis', 'Times', 'Pre-translation’s lookups', 'Times');
    for (const [name, line] of Object.entries(CATALOGUES)) {
      const [small, large] = [
        await measure(line, size, folder),
        await measure(line, 10 * size, folder),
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

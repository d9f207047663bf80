import type { Translator } from '../../src-main/decoding/translator.ts';
import { type EngineOptions, openEngine } from '../../src-main/engine/engine.ts';
import type { Manifest } from '../../src-main/engine/files/catalogue.ts';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import type { TestRow } from '../test-sets.ts';

/** What a part of the benchmark is given. */
export interface Trial {
  readonly data: string;
  readonly model: Manifest;
  readonly rows: readonly TestRow[];
  readonly rounds: number;
  /** The folder of another commit, with its packages installed, to be compared with this one. */
  readonly against?: string | undefined;
}

export interface Run {
  readonly seconds: number;
  readonly outputs: readonly string[];
}

export const PAIR = { from: 'en', to: 'de' };

/** As many as a document has in work. */
const AT_ONCE = 384;

export async function timed(work: () => Promise<string[]>): Promise<Run> {
  const began = performance.now();
  const outputs = await work();
  return { seconds: (performance.now() - began) / 1000, outputs };
}

export function runRows(
  engine: Translator,
  rows: readonly TestRow[],
  atOnce = AT_ONCE,
): Promise<Run> {
  const outputs: string[] = [];
  const queue = rows.entries();
  async function work(): Promise<void> {
    for (const [at, { src, terms }] of queue) {
      const request = { source: plainSegment(src), terms: explicitTerms(src, terms, PAIR) };
      outputs[at] = (await engine.translate(request)).target.text;
    }
  }
  return timed(async () => {
    await Promise.all(Array.from({ length: atOnce }, work));
    return outputs;
  });
}

/** Enough to start the worker threads, so that loading is not timed. */
const WARM_UP = { rows: 64, words: 3 };

/** Runs `use` on an engine that has been loaded and has translated a few words. */
export async function withEngine<Result>(
  { model, rows }: Trial,
  options: EngineOptions,
  use: (engine: Translator) => Promise<Result>,
): Promise<Result> {
  const engine = await openEngine(model, { device: 'cpu', ...options });
  try {
    const begun = rows.slice(0, WARM_UP.rows).map(({ src }) => src.split(' ', WARM_UP.words));
    await runRows(
      engine,
      begun.map((words) => ({ src: words.join(' '), ref: '', terms: [] })),
    );
    return await use(engine);
  } finally {
    await engine.close();
  }
}

export const fastest = (runs: readonly Run[]): Run =>
  runs.reduce((a, b) => (b.seconds < a.seconds ? b : a));

const median = (runs: readonly Run[]): Run =>
  runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1]!;

/** The median of some rounds for each side, taken in turns. */
export async function inTurns(
  rounds: number,
  sides: readonly (() => Promise<Run>)[],
): Promise<Run[]> {
  const runs = sides.map((): Run[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, side] of sides.entries()) runs[at]!.push(await side());
  }
  return runs.map(median);
}

export const rateOf = ({ outputs, seconds }: Run): string =>
  `${(outputs.length / seconds).toFixed(1)} a second`;

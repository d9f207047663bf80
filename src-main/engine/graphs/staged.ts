import type { Shape } from '../files/manifest.ts';
import type { Stack } from './transformer.ts';

/**
 * A graph that runs one stage, chosen by its input `stage`. The caller attends between two runs
 * (../cache/host.ts). The stages are branches of one graph so that they share a session, with its
 * threads and its memory.
 */
export function stagedGraph({ graph, embedded, stages }: Stack, { width }: Shape): Uint8Array {
  const context = graph.input('context', 'float32', ['rows', width]);
  const stage = graph.input('stage', 'int32', [1]);
  function among(from: number, to: number): string[] {
    if (to - from === 1) return stages[from]!(embedded, context);
    const middle = Math.floor((from + to) / 2);
    return graph.choose(
      graph.op('Less', [stage, graph.constant(Int32Array.of(middle))]),
      () => among(from, middle),
      () => among(middle, to),
    );
  }
  const [hidden, projected] = among(0, stages.length);
  graph.output('hidden', hidden!);
  graph.output('projected', projected!);
  return graph.finish();
}

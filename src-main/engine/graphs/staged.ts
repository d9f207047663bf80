import type { Shape } from '../files/manifest.ts';
import type { Stack } from './transformer.ts';

/**
 * A graph that runs one stage, chosen by its input `stage`, and gives its two results flattened, one
 * after the other. The caller attends between two runs (../cache/host.ts). The stages are branches of one graph so that they share a session, with its
 * threads and its memory.
 */
export function stagedGraph({ graph, embedded, stages }: Stack, { width }: Shape): Uint8Array {
  const context = graph.input('context', 'float32', ['rows', width]);
  const stage = graph.input('stage', 'int32', [1]);
  const count = stages.length;
  const isChosen = graph.op('Equal', [stage, graph.constant(Int32Array.from(stages.keys()))]);
  const conditions = graph.ops(count, 'Split', [isChosen], { num_outputs: count });
  // ONNX Runtime packs no weights for a branch within a branch, so they stand side by side.
  const results = stages.map((run, at) =>
    graph.choose(
      conditions[at]!,
      () => [
        graph.op(
          'Concat',
          run(embedded, context).map((x) => graph.reshape(x, -1)),
          { axis: 0 },
        ),
      ],
      () => [graph.constant(new Float32Array(0))],
    ),
  );
  graph.output('both', graph.op('Concat', results.flat(), { axis: 0 }));
  return graph.finish();
}

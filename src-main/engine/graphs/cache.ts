/** The decoder graph's side of the two key-value caches in ../cache. A `cell` in a name is a cache slot. */
import type { Graph } from './onnx.ts';

/** The part of the decoder's `Stack` that a cache uses. */
interface Operations {
  readonly graph: Graph;
  readonly headWidth: number;
  pad(rows: string): string;
  transposed(x: string): string;
  softmax(scores: string, bias: string): string;
}

type Size = string | number;

interface CacheAccess {
  /** Declares an input that the encoder has computed, [sentence, head, …sizes]. */
  source(name: string, ...sizes: Size[]): string;
  /** Attends to the cache and to the step's own rows. The query and the result are padded. */
  attend(layer: number, query: string, keys: string, values: string): string;
}

/** A cache in main memory. The graph only reads it, and outputs the new keys and values to be stored. */
export function hostCache(operations: Operations, heads: number, bias: string): CacheAccess {
  const { graph, headWidth, pad, transposed, softmax } = operations;
  const source = (name: string, ...sizes: Size[]): string =>
    graph.input(name, 'float32', ['lanes', heads, ...sizes]);
  const places = graph.op('Shape', ['toLanes'], { start: 2 });
  const cells = graph.op('Sub', [graph.op('Shape', [bias], { start: 3 }), places]);
  const split = graph.op('Concat', [cells, places], { axis: 0 });
  return {
    source,
    attend(layer, query, keys, values) {
      const [allKeys, allValues] = Object.entries({ Keys: keys, Values: values }).map(
        ([name, added]) => {
          graph.output(`new${name}${layer}`, added);
          return [source(`held${name}${layer}`, 'cells', headWidth), pad(added)];
        },
      );
      const scores = allKeys!.map((part) => graph.op('MatMul', [query, transposed(part)]));
      const probabilities = softmax(graph.op('Concat', scores, { axis: 3 }), bias);
      const contexts = graph
        .ops(2, 'Split', [probabilities, split], { axis: 3 })
        .map((part, at) => graph.op('MatMul', [part, allValues![at]!]));
      return graph.op('Add', contexts);
    },
  };
}

/** A cache on the GPU. Each step gathers its slots from the last step's output, and appends the new ones. */
export function residentCache(operations: Operations, heads: number, bias: string): CacheAccess {
  const { graph, headWidth, pad, transposed, softmax } = operations;
  const toCells = graph.input('toCells', 'int32', ['lanes', heads, 'cells']);
  const toSources = graph.input('toSources', 'int32', ['lanes']);
  const extended = (name: string, added: string): string => {
    const last = graph.input(`held${name}`, 'float32', ['lastLanes', heads, 'lastSeen', headWidth]);
    const held = graph.op('Gather', [graph.reshape(last, -1, headWidth), toCells]);
    const all = graph.op('Concat', [held, pad(added)], { axis: 2 });
    graph.output(`new${name}`, all);
    return all;
  };
  return {
    source: (name, ...sizes) =>
      graph.op('Gather', [graph.input(name, 'float32', ['sources', heads, ...sizes]), toSources]),
    attend(layer, query, keys, values) {
      const scores = graph.op('MatMul', [query, transposed(extended(`Keys${layer}`, keys))]);
      return graph.op('MatMul', [softmax(scores, bias), extended(`Values${layer}`, values)]);
    },
  };
}

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { writeAtomically } from '../../platform/files.ts';
import { verifiedFolder } from '../files/integrity.ts';
import type { Manifest, Shape } from '../files/manifest.ts';
import { TensorFile, type Tensors } from '../files/safetensors.ts';
import { compileOnce } from '../graphs/compile.ts';
import { linear } from '../graphs/linear.ts';
import { Graph } from '../graphs/onnx.ts';
import { rowOf } from '../graphs/weights.ts';
import { prepack } from '../runtime.ts';

export const GRAPH_FILE = 'encoder.onnx';
export const EMBEDDING_FILE = 'embedding.float16';

/** The layer whose states align words best. The last one was trained to describe the sentence. */
const WORD_LAYER = 6;

/** BERT (Devlin et al. 2019) in int8, for one text. It takes the pieces' embeddings, [piece, width]. */
function bertGraph(tensors: Tensors, { width, heads, layers }: Shape): Uint8Array {
  const graph = new Graph();
  const vector = (name: string): string => graph.constant(tensors.read(name).data);
  const dense = (x: string, name: string): string =>
    graph.op('Add', [
      linear(graph, 'int8', x, tensors.read(`${name}.weight`)),
      vector(`${name}.bias`),
    ]);
  const addAndNorm = (x: string, change: string, name: string): string =>
    graph.op(
      'LayerNormalization',
      [
        graph.op('Add', [x, change]),
        vector(`${name}.LayerNorm.weight`),
        vector(`${name}.LayerNorm.bias`),
      ],
      { axis: -1, epsilon: { float: 1e-12 } },
    );

  const embedded = graph.input('embedded', 'float32', ['piece', width]);
  const table = tensors.read('embeddings.position_embeddings.weight');
  const positions = graph.op('Slice', [
    graph.constant(table.data, table.shape),
    graph.integers(0, 0),
    graph.op('Shape', [embedded]),
  ]);
  const type = graph.constant(
    rowOf(tensors.read('embeddings.token_type_embeddings.weight'), 0).data,
  );
  let x = addAndNorm(graph.op('Add', [embedded, type]), positions, 'embeddings');
  for (let at = 0; at < layers; at++) {
    const layer = `encoder.layer.${at}`;
    const projections = ['query', 'key', 'value'].map((name) =>
      graph.reshape(dense(x, `${layer}.attention.self.${name}`), 1, -1, width),
    );
    const context = graph.op('com.microsoft.MultiHeadAttention', projections, { num_heads: heads });
    const attended = dense(graph.reshape(context, -1, width), `${layer}.attention.output.dense`);
    x = addAndNorm(x, attended, `${layer}.attention.output`);
    const inner = graph.op('com.microsoft.Gelu', [dense(x, `${layer}.intermediate.dense`)]);
    x = addAndNorm(x, dense(inner, `${layer}.output.dense`), `${layer}.output`);
    if (at + 1 === WORD_LAYER) graph.output('middle', x);
  }
  graph.output('last', x);
  return graph.finish();
}

/** Writes the encoder's graph and embedding table, unless that has been done, and gives their folder. */
export function compileEncoder(model: Manifest): Promise<string> {
  const sources = createHash('sha256').update(JSON.stringify([model.base.files, WORD_LAYER]));
  return compileOnce(model, 'base-packed-', sources, async (folder) => {
    const tensors = new TensorFile(join(await verifiedFolder(model), 'model.safetensors'));
    try {
      const table = new Float16Array(tensors.read('embeddings.word_embeddings.weight').data);
      writeAtomically(join(folder, EMBEDDING_FILE), [new Uint8Array(table.buffer)]);
      writeAtomically(join(folder, GRAPH_FILE), [bertGraph(tensors, model.base.shape)]);
    } finally {
      tensors.close();
    }
    await prepack(join(folder, GRAPH_FILE));
  });
}

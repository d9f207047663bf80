/** A Marian model's folder, as Python's transformers saves it and as OPUS-MT is published. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../platform/errors.ts';
import { openCheckpoint } from '../../files/checkpoint.ts';
import { readModelFile, readModelJson, unreadable } from '../../files/description.ts';
import { sizeOf } from '../../files/integrity.ts';
import { elementsIn, TensorFile, type Tensors } from '../../files/safetensors.ts';
import { readSegmenter, type Segmenter } from '../../tokeniser.ts';

export const WEIGHT_FILES = ['model.safetensors', 'pytorch_model.bin'];
export const REQUIRED_FILES = ['config.json', 'vocab.json', 'source.spm', 'target.spm'];
/** The last two only give the model's languages and licence. */
export const OPTIONAL_FILES = ['target_vocab.json', 'tokenizer_config.json', 'README.md'];

const count = z.int().positive();
const id = z.int().nonnegative();

const CONFIG = z
  .object({
    model_type: z.literal('marian', 'only Marian (OPUS-MT) models can be added'),
    d_model: count.multipleOf(4),
    encoder_layers: count.max(100),
    decoder_layers: count,
    encoder_attention_heads: count,
    decoder_attention_heads: count,
    encoder_ffn_dim: count,
    decoder_ffn_dim: count,
    activation_function: z
      .enum(['relu', 'gelu', 'swish', 'silu'])
      .transform((name) => (name === 'silu' ? 'swish' : name)),
    scale_embedding: z.boolean().default(false),
    share_encoder_decoder_embeddings: z.boolean().default(true),
    tie_word_embeddings: z.boolean().default(true),
    decoder_start_token_id: id,
    eos_token_id: id.default(0),
  })
  .refine(
    (config) =>
      config.encoder_layers === config.decoder_layers &&
      config.encoder_attention_heads === config.decoder_attention_heads &&
      config.d_model % config.decoder_attention_heads === 0,
    'the encoder and the decoder must have the same numbers of layers and of heads',
  );

export type MarianConfig = z.infer<typeof CONFIG>;

/**
 * A vocabulary in our order: the start, the end, the unknown piece, then all others. An adapter
 * names pieces by this order, which the trainer's pieces.py has too.
 */
export interface Pieces {
  /** A leading space marks the start of a word. */
  readonly texts: readonly string[];
  /** Each piece's row in the model's tensors. */
  readonly rows: readonly number[];
}

/** A model without its weights. `source` is the same object as `target` if they share an embedding. */
export interface MarianText {
  readonly config: MarianConfig;
  readonly source: Pieces;
  readonly target: Pieces;
  readonly segmenters: { readonly source: Segmenter; readonly target: Segmenter };
}

export interface Marian extends MarianText {
  readonly tensors: Tensors;
}

const VOCABULARY = z.record(z.string(), id).and(z.object({ '</s>': id, '<unk>': id }));

function readPieces(
  folder: string,
  name: string,
  { start, end }: { start?: number; end?: number },
): Pieces {
  const ids = readModelJson(folder, name, VOCABULARY);
  const special = [start ?? ids['</s>'], end ?? ids['</s>'], ids['<unk>']];
  const others = Object.entries(ids).filter(
    ([text, row]) => !special.includes(row) && text !== '<pad>',
  );
  return {
    texts: ['', '', '', ...others.map(([text]) => text.replaceAll('▁', ' '))],
    rows: [...special, ...others.map(([, row]) => row)],
  };
}

/** Reads all but the weights. Throws an InputError that names the file at fault. */
export function readMarianText(folder: string): MarianText {
  const config = readModelJson(folder, 'config.json', CONFIG);
  const isShared = config.share_encoder_decoder_embeddings;
  const hasOwn = !isShared && existsSync(join(folder, 'target_vocab.json'));
  const ends = { start: config.decoder_start_token_id, end: config.eos_token_id };
  const target = readPieces(folder, hasOwn ? 'target_vocab.json' : 'vocab.json', ends);
  return {
    config,
    source: isShared ? target : readPieces(folder, 'vocab.json', {}),
    target,
    segmenters: {
      source: readModelFile(folder, 'source.spm', readSegmenter),
      target: readModelFile(folder, 'target.spm', readSegmenter),
    },
  };
}

/**
 * Tied tensors are saved under any one of their names. A stored `lm_head` counts only if the
 * configuration unties it: some published files hold a wrong one.
 */
export function embeddingNames(
  config: MarianConfig,
  tensors: Tensors,
): Record<'encoder' | 'decoder' | 'head', string> {
  const [encoder, decoder] = [
    'model.encoder.embed_tokens.weight',
    'model.decoder.embed_tokens.weight',
  ];
  const shared = ['model.shared.weight', encoder, decoder].find((name) => tensors.shapeOf(name));
  const inputs = config.share_encoder_decoder_embeddings
    ? { encoder: shared ?? encoder, decoder: shared ?? decoder }
    : { encoder, decoder };
  return { ...inputs, head: config.tie_word_embeddings ? inputs.decoder : 'lm_head.weight' };
}

/** Each layer's modules, with the shapes of their weights. */
function* modulesOf(config: MarianConfig): Generator<[string, number[]]> {
  const width = config.d_model;
  for (const stack of ['encoder', 'decoder'] as const) {
    const inner = config[`${stack}_ffn_dim`];
    for (let at = 0; at < config.decoder_layers; at++) {
      const layer = `model.${stack}.layers.${at}`;
      for (const attention of ['self_attn', ...(stack === 'decoder' ? ['encoder_attn'] : [])]) {
        for (const part of ['q', 'k', 'v', 'out'])
          yield [`${layer}.${attention}.${part}_proj`, [width, width]];
        yield [`${layer}.${attention}_layer_norm`, [width]];
      }
      yield [`${layer}.fc1`, [inner, width]];
      yield [`${layer}.fc2`, [width, inner]];
      yield [`${layer}.final_layer_norm`, [width]];
    }
  }
}

function requireTensors({ config, source, target, tensors }: Marian): void {
  const expect = (name: string, fits: (shape: readonly number[]) => boolean): void => {
    const shape = tensors.shapeOf(name);
    if (!shape) throw new Error(`it has no tensor ${name}`);
    if (!fits(shape)) throw new Error(`${name} does not fit config.json and vocab.json`);
  };
  for (const [name, wanted] of modulesOf(config)) {
    expect(`${name}.weight`, (shape) => shape.join() === wanted.join());
    expect(`${name}.bias`, (shape) => shape.join() === `${wanted[0]}`);
  }
  if (tensors.shapeOf('final_logits_bias')) {
    expect('final_logits_bias', (shape) => target.rows.every((row) => row < elementsIn(shape)));
  }
  for (const [role, name] of Object.entries(embeddingNames(config, tensors))) {
    const { rows } = role === 'encoder' ? source : target;
    expect(
      name,
      ([size = 0, ...rest]) =>
        rest.join() === `${config.d_model}` && rows.every((row) => row < size),
    );
  }
}

/** Opens and checks a whole model. The caller closes `tensors`. An unsound file gives an InputError. */
export async function openMarian(folder: string): Promise<Marian> {
  const text = readMarianText(folder);
  const path = WEIGHT_FILES.map((name) => join(folder, name)).find(existsSync);
  if (!path) throw new InputError(folder, `it has neither ${WEIGHT_FILES.join(' nor ')}`);
  if (sizeOf(path) < 200) {
    throw new InputError(path, 'it holds no weights. If the folder is a clone, run: git lfs pull');
  }
  let tensors: Tensors | undefined;
  try {
    tensors = path.endsWith('.bin') ? await openCheckpoint(path) : new TensorFile(path);
    requireTensors({ ...text, tensors });
    return { ...text, tensors };
  } catch (error) {
    tensors?.close();
    throw unreadable(path, error);
  }
}

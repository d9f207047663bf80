// Downloads SmolLM2-135M-Instruct, and writes it as a GGUF file for llama.cpp: test-model.ts OUT
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { download, withLock } from '../src-main/engine/files/download.ts';
import { hubUrl } from '../src-main/engine/files/hub.ts';
import { elementsIn, TensorFile } from '../src-main/engine/files/safetensors.ts';
import { replaceAtomically } from '../src-main/platform/temporary-files.ts';

const MODEL = {
  repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
  revision: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
};
const FILES = [
  ['config.json', 861, '36293b6099200eb8aeb55ae2c01bca2ba46d80d0'],
  ['tokenizer.json', 2104556, 'f922b1797f0c88e71addc8393787831f2477a4bd'],
  ['tokenizer_config.json', 3764, '8c7b22013909450429303ed10be4398bd63f5457'],
  [
    'model.safetensors',
    269060552,
    '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c',
  ],
] as const;

/** A layer's tensors, by their names in GGUF and on the hub. */
const LAYER = {
  attn_norm: 'input_layernorm',
  attn_q: 'self_attn.q_proj',
  attn_k: 'self_attn.k_proj',
  attn_v: 'self_attn.v_proj',
  attn_output: 'self_attn.o_proj',
  ffn_norm: 'post_attention_layernorm',
  ffn_gate: 'mlp.gate_proj',
  ffn_up: 'mlp.up_proj',
  ffn_down: 'mlp.down_proj',
};
const ALIGNMENT = 32;

const bytesOf = ({ buffer }: ArrayBufferView): Buffer => Buffer.from(buffer);
const u32 = (value: number): Buffer => bytesOf(Uint32Array.of(value));
const u64 = (value: number): Buffer => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value: string): Buffer =>
  Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);

// A value of the metadata begins with the number of its type.
const integer = (value: number): Buffer[] => [u32(4), u32(value)];
const float = (value: number): Buffer[] => [u32(6), bytesOf(Float32Array.of(value))];
const string = (value: string): Buffer[] => [u32(8), text(value)];
const array = (type: number, all: Buffer[]): Buffer[] => [
  u32(9),
  u32(type),
  u64(all.length),
  ...all,
];

/** llama.cpp rotates neighbouring rows of a head, where the hub's code pairs its two halves. */
function interleaved(data: Float32Array, width: number, head: number): Float32Array {
  const out = new Float32Array(data.length);
  for (let row = 0; row < data.length / width; row++) {
    const within = row % head;
    const from = row - within + (within >> 1) + ((within % 2) * head) / 2;
    out.set(data.subarray(from * width, (from + 1) * width), row * width);
  }
  return out;
}

function convert(folder: string, out: string): void {
  const json = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const [config, tokeniser] = [json('config.json'), json('tokenizer.json')];
  const tokens: string[] = [];
  for (const [token, id] of Object.entries<number>(tokeniser.model.vocab)) tokens[id] = token;
  const control = new Set(tokeniser.added_tokens.map(({ id }: { id: number }) => id));
  const metadata = Object.entries({
    'general.architecture': string('llama'),
    'llama.context_length': integer(config.max_position_embeddings),
    'llama.embedding_length': integer(config.hidden_size),
    'llama.feed_forward_length': integer(config.intermediate_size),
    'llama.block_count': integer(config.num_hidden_layers),
    'llama.attention.head_count': integer(config.num_attention_heads),
    'llama.attention.head_count_kv': integer(config.num_key_value_heads),
    'llama.attention.layer_norm_rms_epsilon': float(config.rms_norm_eps),
    'llama.rope.freq_base': float(config.rope_theta),
    'tokenizer.ggml.model': string('gpt2'),
    'tokenizer.ggml.pre': string('smollm'),
    'tokenizer.ggml.tokens': array(8, tokens.map(text)),
    'tokenizer.ggml.token_type': array(
      5,
      tokens.map((_, id) => u32(control.has(id) ? 3 : 1)),
    ),
    'tokenizer.ggml.merges': array(8, tokeniser.model.merges.map(text)),
    'tokenizer.ggml.bos_token_id': integer(config.bos_token_id),
    'tokenizer.ggml.eos_token_id': integer(config.eos_token_id),
    'tokenizer.chat_template': string(json('tokenizer_config.json').chat_template),
  });
  const names = [
    ['token_embd', 'embed_tokens'],
    ['output_norm', 'norm'],
  ];
  for (let layer = 0; layer < config.num_hidden_layers; layer++)
    for (const [name, from] of Object.entries(LAYER))
      names.push([`blk.${layer}.${name}`, `layers.${layer}.${from}`]);

  // All is float32, since conda-forge's build is slow on float16. No size needs padding.
  const weights = new TensorFile(join(folder, 'model.safetensors'));
  let offset = 0;
  const header = Buffer.concat([
    ...[Buffer.from('GGUF'), u32(3), u64(names.length), u64(metadata.length)],
    ...metadata.flatMap(([key, value]) => [text(key), ...value]),
    ...names.flatMap(([name, from]) => {
      const shape = weights.shapeOf(`model.${from}.weight`)!;
      const start = offset;
      offset += elementsIn(shape) * 4;
      const axes = shape.toReversed().map(u64);
      return [text(`${name}.weight`), u32(shape.length), ...axes, u32(0), u64(start)];
    }),
  ]);
  appendFileSync(out, Buffer.concat([header], Math.ceil(header.length / ALIGNMENT) * ALIGNMENT));
  const head = config.hidden_size / config.num_attention_heads;
  for (const [name, from] of names) {
    const { shape, data } = weights.read(`model.${from}.weight`);
    const rows = /attn_[qk]$/.test(name!) ? interleaved(data, shape[1]!, head) : data;
    appendFileSync(out, bytesOf(rows));
  }
  weights.close();
}

const path = process.argv[2]!;
const folder = `${path}.files`;
mkdirSync(folder, { recursive: true });
await withLock(path, async () => {
  if (existsSync(path)) return;
  console.error(`Downloading ${MODEL.repository} for the tests. This happens once.`);
  for (const [name, bytes, hash] of FILES)
    await download(hubUrl(MODEL, name), join(folder, name), { name, bytes, hash });
  replaceAtomically(path, (temporary) => convert(folder, temporary));
});
rmSync(folder, { recursive: true, force: true });

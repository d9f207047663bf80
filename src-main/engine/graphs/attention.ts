/**
 * Attention for one query, in WebAssembly. It reads just the keys that the query sees, wherever they
 * lie. ONNX Runtime's operators would need every sentence of a batch padded to the same numbers of
 * queries and keys, and the cache moved whenever those change.
 *
 * Fetching the cache takes longer than computing with it, so vectors are rounded to 16-bit integers.
 * A rounded vector holds the integers of each head, and then each head's scale.
 */
import type { Shape } from '../files/manifest.ts';
import { add, addIntegers, advance, all, divide, each, exponential, get } from './simd.ts';
import { larger, load, multiply, nearest, pick, set, store, subtract } from './simd.ts';

/** The module's functions. Their arguments are addresses in bytes, but for `count`. */
export interface Kernel {
  /** Rounds a query or a key, given as floats of the model's width. */
  roundKey(from: number, to: number): void;
  roundValue(from: number, to: number): void;
  /**
   * `query` is rounded. `keys` lists `count` pairs of addresses: the first, plus `offset`, holds a
   * rounded key and then its value; the second, each head's bias. `context` gets the result, as
   * floats. `weights` gets a record for each key, which starts with each head's attention weight.
   */
  attend(
    query: number,
    keys: number,
    count: number,
    offset: number,
    weights: number,
    context: number,
  ): void;
}

/** The sizes of the kernel's data, in bytes. */
export interface Sizes {
  /** A head's integers, which come in eights. */
  readonly head: number;
  /** A float for each head. Those come in fours. */
  readonly bias: number;
  /** A rounded vector, and its part before the scales. */
  readonly vector: number;
  readonly scales: number;
  /** A key's record in `weights`. */
  readonly record: number;
}

export function sizesOf({ width, heads }: Shape): Sizes {
  const head = 16 * Math.ceil(width / heads / 8);
  const bias = 16 * Math.ceil(heads / 4);
  return { head, bias, scales: heads * head, vector: heads * head + bias, record: 2 * bias };
}

const MAX_INTEGER = 2 ** 15 - 1;

/** A function that scales each head's largest value to `range`, and rounds. */
function rounding(name: string, shape: Shape, range: number): string {
  const { head, scales } = sizesOf(shape);
  const parts = shape.width / shape.heads / 4;
  const largest = Array.from({ length: parts }, (_, at) => `(f32x4.abs ${load('from', 16 * at)})`);
  const integers = (at: number): string =>
    at < parts ? nearest(multiply(load('from', 16 * at), get('a'))) : all(0);
  const narrowed = (at: number): string =>
    store('to', 16 * at, `(i16x8.narrow_i32x4_s ${integers(2 * at)} ${integers(2 * at + 1)})`);
  return `(func (export "${name}") (param $from i32) (param $to i32)
    (local $scale i32) (local $end i32) (local $a v128)
    ${set('end', get('to'))} ${advance('end', scales)} ${set('scale', get('end'))}
    (loop $next
      ${set('a', largest.reduce(larger, all(1e-15)))}
      ${set('a', larger(get('a'), pick('a', 'a', 2, 3, 0, 1)))}
      ${set('a', larger(get('a'), pick('a', 'a', 1, 0, 3, 2)))}
      (f32.store ${get('scale')} (f32x4.extract_lane 0 ${multiply(get('a'), all(1 / range))}))
      ${set('a', divide(all(range), get('a')))}
      ${each(head / 16, narrowed)}
      ${advance('from', 16 * parts)} ${advance('to', head)} ${advance('scale', 4)}
      (br_if $next (i32.lt_u ${get('to')} ${get('end')}))))`;
}

/** Sets the variable a to (a₀ + a₁, a₂ + a₃, b₀ + b₁, b₂ + b₃). */
const addPairs = (a: string, b: string): string =>
  set(a, add(pick(a, b, 0, 2, 4, 6), pick(a, b, 1, 3, 5, 7)));

function attending(shape: Shape): string {
  const { width, heads } = shape;
  const sizes = sizesOf(shape);
  const [groups, eights] = [sizes.bias / 16, sizes.head / 16];
  const forEachKey = (body: string): string => `
    ${set('key', get('keys'))} ${set('record', get('weights'))}
    (loop $next
      ${set('vector', `(i32.add (i32.load ${get('key')}) ${get('offset')})`)}
      ${body}
      ${advance('record', sizes.record)} ${advance('key', 8)}
      (br_if $next (i32.lt_u ${get('key')} ${get('end')})))`;
  const accumulate = (name: string, value: string): string => set(name, add(get(name), value));
  const valueScales = (group: number): string =>
    load('vector', sizes.vector + sizes.scales + 16 * group);

  // WebAssembly has no prefetch. Reading a byte of each cache line first has them all fetched at once.
  const prefetch = each(
    Math.ceil(sizes.vector / 32),
    (line) => `(drop (i32.load8_u offset=${64 * line} ${get('vector')}))`,
  );

  /** The four partial sums of a head's dot product. */
  function dot(head: number): string {
    if (head >= heads) return all(0);
    const products = Array.from({ length: eights }, (_, at) => head * sizes.head + 16 * at).map(
      (at) => `(i32x4.dot_i16x8_s ${load('query', at)} ${load('vector', at)})`,
    );
    return `(f32x4.convert_i32x4_s ${products.reduce(addIntegers)})`;
  }

  function score(group: number): string {
    const scales = ['query', 'vector'].map((name) => load(name, sizes.scales + 16 * group));
    return `
      ${each(4, (at) => set('abcd'[at]!, dot(4 * group + at)))}
      ${addPairs('a', 'b')} ${addPairs('c', 'd')} ${addPairs('a', 'c')}
      ${set('a', add(scales.reduce(multiply, get('a')), load('bias', 16 * group)))}
      ${store('record', 16 * group, get('a'))}
      ${set(`most${group}`, larger(get(`most${group}`), get('a')))}`;
  }

  const raise = (group: number): string => `
    ${exponential(subtract(load('record', 16 * group), get(`most${group}`)))}
    ${store('record', 16 * group, get('a'))}
    ${accumulate(`total${group}`, get('a'))}
    ${accumulate(`scaled${group}`, multiply(get('a'), valueScales(group)))}`;

  /** A record's second half gets the value's share of the sum, in fixed point, so that the sum cannot overflow. */
  function normalise(group: number): string {
    const share = divide(multiply(get('a'), valueScales(group)), get(`scaled${group}`));
    return `
      ${set('a', load('record', 16 * group))}
      ${store('record', 16 * group, divide(get('a'), get(`total${group}`)))}
      ${store('record', sizes.bias + 16 * group, nearest(multiply(share, all(MAX_INTEGER))))}`;
  }

  function mix(head: number): string {
    const [group, lane] = [head >> 2, head & 3];
    const addValue = (at: number): string => {
      const value = load('vector', sizes.vector + head * sizes.head + 16 * at);
      const part = `(i16x8.relaxed_q15mulr_s ${value} ${get('a')})`;
      return set(`sum${at}`, `(i16x8.add_sat_s ${get(`sum${at}`)} ${part})`);
    };
    const result = (at: number): string => {
      const integers = `(i32x4.extend_${at % 2 ? 'high' : 'low'}_i16x8_s ${get(`sum${at >> 1}`)})`;
      const floats = multiply(`(f32x4.convert_i32x4_s ${integers})`, get('a'));
      return store('context', (4 * head * width) / heads + 16 * at, floats);
    };
    const share = `(v128.load16_splat offset=${sizes.bias + 4 * head} ${get('record')})`;
    return `
      ${each(eights, (at) => set(`sum${at}`, all(0)))}
      ${forEachKey(set('a', share) + each(eights, addValue))}
      ${set('a', divide(get(`scaled${group}`), get(`total${group}`)))}
      ${set('a', multiply(pick('a', 'a', lane, lane, lane, lane), all(2 ** 15 / MAX_INTEGER)))}
      ${each(width / heads / 4, result)}`;
  }

  return `(func (export "attend") (param $query i32) (param $keys i32) (param $count i32)
    (param $offset i32) (param $weights i32) (param $context i32)
    (local $key i32) (local $end i32) (local $vector i32) (local $bias i32) (local $record i32)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    ${each(groups, (at) => `(local $most${at} v128) (local $total${at} v128) (local $scaled${at} v128)`)}
    ${each(eights, (at) => `(local $sum${at} v128)`)}
    ${set('end', `(i32.add ${get('keys')} (i32.shl ${get('count')} (i32.const 3)))`)}
    ${each(groups, (group) => set(`most${group}`, all(-1e30)))}
    ${forEachKey(prefetch)}
    ${forEachKey(set('bias', `(i32.load offset=4 ${get('key')})`) + each(groups, score))}
    ${forEachKey(each(groups, raise))}
    ${forEachKey(each(groups, normalise))}
    ${each(heads, mix)})`;
}

/** The bytes of a module that imports `env.memory` and exports a `Kernel`. A head's width is a multiple of 4. */
export async function attentionKernel(shape: Shape): Promise<Uint8Array> {
  // A model that is compiled already needs no assembler.
  const { default: assemble } = await import('watr/compile');
  // Each 32-bit lane of a dot product sums a quarter of a head's products.
  const keyRange = Math.floor(Math.sqrt((2 ** 31 - 1) / (sizesOf(shape).head / 8))) - 1;
  return assemble(`(module
    (import "env" "memory" (memory 1))
    ${rounding('roundKey', shape, keyRange)}
    ${rounding('roundValue', shape, MAX_INTEGER)}
    ${attending(shape)})`);
}

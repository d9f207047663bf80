// Sets of units and numbers about units, laid out so that one operation works on a block of 32 ids.

/** A set of units, as pairs: the number of a block, and a mask of its ids that are in the set. */
export type Bitmap = readonly number[] | Int32Array;

export const blockOf = (id: number): number => id >>> 5;
export const bitOf = (id: number): number => 1 << (id & 31);

/** Adds a unit. The bitmap stays short if the ids come in order, rising or falling. */
export function include(bitmap: number[], id: number): void {
  if (bitmap.at(-2) === blockOf(id)) bitmap[bitmap.length - 1]! |= bitOf(id);
  else bitmap.push(blockOf(id), bitOf(id));
}

/** A mask for every block, of the units that are in any of the bitmaps. */
export function unionOf(bitmaps: readonly Bitmap[], blocks: number): Int32Array {
  const masks = new Int32Array(blocks);
  for (const bitmap of bitmaps) {
    for (let at = 0; at < bitmap.length; at += 2) masks[bitmap[at]!]! |= bitmap[at + 1]!;
  }
  return masks;
}

/** Clears a bitmap's units from the masks of all blocks, except those that are spared. */
export function exclude(masks: Int32Array, bitmap: Bitmap, spared?: Int32Array): void {
  for (let at = 0; at < bitmap.length; at += 2) {
    const block = bitmap[at]!;
    masks[block]! &= ~bitmap[at + 1]! | (spared?.[block] ?? 0);
  }
}

/** A whole number for each unit, as a bit-sliced index (O'Neil and Quass 1997). */
export interface Slices {
  readonly bits: number;
  /** For each block, a mask for each bit of its numbers, the lowest bit first. */
  readonly masks: Int32Array;
}

/** Zeros, with room for numbers up to `most`. */
export function slicesFor(blocks: number, most: number): Slices {
  const bits = 32 - Math.clz32(most);
  return { bits, masks: new Int32Array(blocks * bits) };
}

export function assign({ bits, masks }: Slices, id: number, value: number): void {
  for (let at = blockOf(id) * bits; value > 0; at++, value >>= 1) {
    masks[at]! |= (value & 1) << (id & 31);
  }
}

/** Adds an amount to the number of each unit in a bitmap. The sums must fit. */
export function add({ bits, masks }: Slices, bitmap: Int32Array, amount: number): void {
  for (let bit = 0; bit < bits; bit++) {
    if (((amount >> bit) & 1) === 0) continue;
    for (let pair = 0; pair < bitmap.length; pair += 2) {
      for (let at = bitmap[pair]! * bits + bit, carry = bitmap[pair + 1]!; carry !== 0; at++) {
        const old = masks[at]!;
        masks[at] = old ^ carry;
        carry &= old;
      }
    }
  }
}

/** The mask of a block's units whose number is at least this. */
export function atLeast({ bits, masks }: Slices, block: number, value: number): number {
  if (value <= 0) return -1;
  if (value >> bits > 0) return 0;
  let mask = -1;
  for (let bit = 0, at = block * bits; bit < bits; bit++, at++) {
    mask = (value >> bit) & 1 ? mask & masks[at]! : mask | masks[at]!;
  }
  return mask;
}

/** Pieces of WebAssembly's text format, for 128-bit vectors. A name is that of a local variable. */

export const each = (count: number, code: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => code(at)).join('\n');

export const get = (name: string): string => `(local.get $${name})`;
export const set = (name: string, value: string): string => `(local.set $${name} ${value})`;
export const advance = (name: string, bytes: number): string =>
  set(name, `(i32.add ${get(name)} (i32.const ${bytes}))`);

/** The vector that lies this many bytes after the address in a variable. */
export const load = (name: string, bytes: number): string =>
  `(v128.load offset=${bytes} ${get(name)})`;
export const store = (name: string, bytes: number, value: string): string =>
  `(v128.store offset=${bytes} ${get(name)} ${value})`;

/** Four floats of one value. */
export const all = (value: number): string => `(v128.const f32x4 ${`${value} `.repeat(4)})`;

const binary =
  (instruction: string) =>
  (a: string, b: string): string =>
    `(${instruction} ${a} ${b})`;

export const add = binary('f32x4.add');
export const subtract = binary('f32x4.sub');
export const multiply = binary('f32x4.mul');
export const divide = binary('f32x4.div');
export const larger = binary('f32x4.pmax');
export const addIntegers = binary('i32x4.add');

/** Picks four of the eight 32-bit lanes of two variables. */
export function pick(a: string, b: string, ...lanes: number[]): string {
  const bytes = each(16, (at) => `${4 * lanes[at >> 2]! + (at & 3)}`);
  return `(i8x16.shuffle ${bytes} ${get(a)} ${get(b)})`;
}

/** Adding this to a float rounds it, and leaves the whole number in the lowest bits. */
const ROUNDER = all(1.5 * 2 ** 23);

/** The nearest integers, for floats below 2²². */
export const nearest = (x: string): string => `(i32x4.sub ${add(x, ROUNDER)} ${ROUNDER})`;

/**
 * Sets the variable a to eˣ, for x ≤ 0, and uses b: a power of two, times Taylor's series for the
 * remainder. The result is at least e⁻³⁰, so that no product with it is a slow, denormal number.
 */
export function exponential(x: string): string {
  const series = [6, 5, 4, 3, 2, 1].reduce(
    (inner, power) => add(all(1), multiply(multiply(get('a'), all(Math.LN2 / power)), inner)),
    all(1),
  );
  return `
    ${set('a', multiply(larger(x, all(-30)), all(Math.LOG2E)))}
    ${set('b', add(get('a'), ROUNDER))}
    ${set('a', subtract(get('a'), subtract(get('b'), ROUNDER)))}
    ${set('a', addIntegers(series, `(i32x4.shl ${get('b')} (i32.const 23))`))}`;
}

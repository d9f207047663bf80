/**
 * Python's pickle, as far as torch.save uses it (protocol 2). A pickle is a program that may call
 * any function. Here it is only read as data: it can call only what its `Resolver` gives it.
 */

export const NOT_TENSORS = 'it is not a PyTorch file of plain tensors';

export interface Resolver {
  /** The value of `module.name`. Throws for one that is not known. */
  global(name: string): unknown;
  /** The value of a persistent id, which refers to something outside the pickle. */
  persistent(id: unknown): unknown;
}

/** The value of the pickle that starts at `start`, and where it ends. Lists and tuples are arrays. */
export function unpickle(bytes: Buffer, start: number, resolver: Resolver): [unknown, number] {
  const stack: unknown[] = [];
  const marks: number[] = [];
  const memo = new Map<number, unknown>();
  let at = start;

  const take = (length: number): Buffer => {
    if (at + length > bytes.length) throw new Error('the file is cut short');
    return bytes.subarray(at, (at += length));
  };
  const unsigned = (length: number): number => take(length).readUIntLE(0, length);
  const line = (): string =>
    take(Math.max(0, bytes.indexOf('\n', at) - at) + 1)
      .toString()
      .trim();
  const long = (digits: Buffer): number =>
    digits.reduceRight((value, digit) => value * 256 + digit, 0);
  const sinceMark = (): unknown[] => stack.splice(marks.pop() ?? 0);
  const tuple = (length: number): unknown => stack.push(stack.splice(-length));
  const append = (items: unknown[]): void =>
    items.forEach((item) => (stack.at(-1) as unknown[]).push(item));
  const setItems = (items: unknown[]): void => {
    const dictionary = stack.at(-1) as Map<unknown, unknown>;
    for (let item = 0; item < items.length; item += 2) dictionary.set(items[item], items[item + 1]);
  };
  const call = (): void => {
    const [callee, args] = stack.splice(-2) as [(...args: unknown[]) => unknown, unknown[]];
    stack.push(callee(...args));
  };

  const opcodes: Record<string, (() => unknown) | undefined> = {
    '\x80': () => take(1),
    '(': () => marks.push(stack.length),
    N: () => stack.push(null),
    '\x88': () => stack.push(true),
    '\x89': () => stack.push(false),
    K: () => stack.push(unsigned(1)),
    M: () => stack.push(unsigned(2)),
    J: () => stack.push(take(4).readInt32LE()),
    '\x8a': () => stack.push(long(take(unsigned(1)))),
    X: () => stack.push(take(unsigned(4)).toString()),
    U: () => stack.push(take(unsigned(1)).toString()),
    ')': () => stack.push([]),
    ']': () => stack.push([]),
    '}': () => stack.push(new Map()),
    t: () => stack.push(sinceMark()),
    '\x85': () => tuple(1),
    '\x86': () => tuple(2),
    '\x87': () => tuple(3),
    a: () => append(stack.splice(-1)),
    e: () => append(sinceMark()),
    s: () => setItems(stack.splice(-2)),
    u: () => setItems(sinceMark()),
    q: () => memo.set(unsigned(1), stack.at(-1)),
    r: () => memo.set(unsigned(4), stack.at(-1)),
    h: () => stack.push(memo.get(unsigned(1))),
    j: () => stack.push(memo.get(unsigned(4))),
    c: () => stack.push(resolver.global(`${line()}.${line()}`)),
    Q: () => stack.push(resolver.persistent(stack.pop())),
    R: call,
    // An object's attributes, such as the `_metadata` of a state dict, are of no use to us.
    b: () => stack.pop(),
  };
  for (let code; (code = take(1).toString('latin1')) !== '.';) {
    const step = opcodes[code];
    if (!step) throw new Error(NOT_TENSORS);
    step();
  }
  return [stack.pop(), at];
}

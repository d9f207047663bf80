import protobuf from 'protobufjs/minimal.js';

type Writer = protobuf.Writer;
type Values = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;

/** ONNX's element types. */
const TYPES = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, Int32Array: 6, BigInt64Array: 7 };
const INPUT_TYPES = {
  float32: TYPES.Float32Array,
  int32: TYPES.Int32Array,
  int64: TYPES.BigInt64Array,
};

const IR_VERSION = 9;
const OPSETS = { '': 18, 'com.microsoft': 1 };

/** A whole number, a list of them, or a float. */
type Attribute = number | readonly number[] | { readonly float: number };

// Protocol Buffers, by the field numbers of onnx.proto.
const integer = (w: Writer, field: number, value: number): Writer =>
  w.uint32(field << 3).int64(value);
const text = (w: Writer, field: number, value: string): Writer =>
  w.uint32((field << 3) | 2).string(value);
function message(w: Writer, field: number, write: () => unknown): void {
  w.uint32((field << 3) | 2).fork();
  write();
  w.ldelim();
}

/** Writes an ONNX graph, node by node. Values are known by their names. */
export class Graph {
  readonly #model = protobuf.Writer.create();
  #count = 0;

  constructor() {
    const w = this.#model;
    integer(w, 1, IR_VERSION);
    for (const [domain, version] of Object.entries(OPSETS)) {
      message(w, 8, () => integer(text(w, 1, domain), 2, version));
    }
    text(w.uint32((7 << 3) | 2).fork(), 2, 'intarsia');
  }

  #declare(field: number, name: string, type: number, shape?: readonly (number | string)[]): void {
    const w = this.#model;
    const dimension = (size: number | string): void =>
      message(w, 1, () => (typeof size === 'number' ? integer(w, 1, size) : text(w, 2, size)));
    const tensorType = (): void => {
      integer(w, 1, type);
      if (shape) message(w, 2, () => shape.forEach(dimension));
    };
    message(w, field, () => message(text(w, 1, name), 2, () => message(w, 1, tensorType)));
  }

  #node(
    operator: string,
    inputs: readonly string[],
    outputs: readonly string[],
    attributes: Record<string, Attribute>,
  ): void {
    const w = this.#model;
    const [, domain = '', name = ''] = /^(?:(.*)\.)?(\w+)$/.exec(operator)!;
    message(w, 1, () => {
      inputs.forEach((input) => text(w, 1, input));
      outputs.forEach((output) => text(w, 2, output));
      text(text(w, 4, name), 7, domain);
      for (const [key, value] of Object.entries(attributes)) {
        message(w, 5, () => {
          text(w, 1, key);
          if (typeof value === 'number') return integer(integer(w, 3, value), 20, 2);
          if ('float' in value) return integer(w.uint32((2 << 3) | 5).float(value.float), 20, 1);
          value.forEach((item) => integer(w, 8, item));
          return integer(w, 20, 7);
        });
      }
    });
  }

  input(name: string, type: keyof typeof INPUT_TYPES, shape: readonly (number | string)[]): string {
    this.#declare(11, name, INPUT_TYPES[type], shape);
    return name;
  }

  output(name: string, value: string, type: keyof typeof INPUT_TYPES = 'float32'): void {
    this.#node('Identity', [value], [name], {});
    this.#declare(12, name, INPUT_TYPES[type]);
  }

  constant(values: Values, shape: readonly number[] = [values.length]): string {
    const [w, name] = [this.#model, `constant${this.#count++}`];
    message(w, 5, () => {
      shape.forEach((size) => integer(w, 1, size));
      text(integer(w, 2, TYPES[values[Symbol.toStringTag]]), 8, name);
      w.uint32((9 << 3) | 2).bytes(
        Buffer.from(values.buffer, values.byteOffset, values.byteLength),
      );
    });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  scalar(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  /** An operator with several results. */
  ops(
    count: number,
    operator: string,
    inputs: readonly string[],
    attributes: Record<string, Attribute> = {},
  ): string[] {
    const outputs = Array.from({ length: count }, () => `value${this.#count++}`);
    this.#node(operator, inputs, outputs, attributes);
    return outputs;
  }

  op(
    operator: string,
    inputs: readonly string[],
    attributes: Record<string, Attribute> = {},
  ): string {
    return this.ops(1, operator, inputs, attributes)[0]!;
  }

  reshape(value: string, ...shape: number[]): string {
    return this.op('Reshape', [value, this.integers(...shape)]);
  }

  finish(): Uint8Array {
    return this.#model.ldelim().finish();
  }
}

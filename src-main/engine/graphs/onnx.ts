import { createRequire } from 'node:module';
import type { onnx } from 'onnx-proto';

type Values = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;

/** A whole number, a list of them, or a float. */
type Attribute = number | readonly number[] | { readonly float: number };
type Attributes = Record<string, Attribute>;

const ELEMENT_TYPES = {
  Float32Array: 'FLOAT',
  Uint8Array: 'UINT8',
  Int8Array: 'INT8',
  Int32Array: 'INT32',
  BigInt64Array: 'INT64',
} as const;
const VALUE_TYPES = { float32: 'FLOAT', int32: 'INT32', int64: 'INT64' } as const;
type ValueType = keyof typeof VALUE_TYPES;

/** From this size on, a constant of a compiled graph lies in a file beside it. */
export const EXTERNAL_BYTES = 65_536;

const IR_VERSION = 9;
const OPSETS = [
  { domain: '', version: 18 },
  { domain: 'com.microsoft', version: 1 },
];

const load = createRequire(import.meta.url);

/** The ONNX schema is loaded on first use, because a model that is compiled already needs none. */
const schema = (): typeof onnx => load('onnx-proto').onnx;

function toAttribute([name, value]: [string, Attribute]): onnx.IAttributeProto {
  const { INT, INTS, FLOAT } = schema().AttributeProto.AttributeType;
  if (typeof value === 'number') return { name, type: INT, i: value };
  return 'float' in value
    ? { name, type: FLOAT, f: value.float }
    : { name, type: INTS, ints: [...value] };
}

/** Builds an ONNX graph node by node. Methods take and return the names of values. */
export class Graph {
  readonly #types = schema().TensorProto.DataType;
  readonly #main = schema().GraphProto.create({ name: 'intarsia' });
  /** The graph that is being built, which is a branch for as long as `choose` runs. */
  #graph = this.#main;
  #count = 0;

  /** Declares an input. A size that is a string varies from run to run. */
  input(name: string, type: ValueType, shape: readonly (number | string)[]): string {
    const dim = shape.map((size) =>
      typeof size === 'number' ? { dimValue: size } : { dimParam: size },
    );
    const tensorType = { elemType: this.#types[VALUE_TYPES[type]], shape: { dim } };
    this.#graph.input.push({ name, type: { tensorType } });
    return name;
  }

  output(name: string, value: string, type: ValueType = 'float32'): void {
    const tensorType = { elemType: this.#types[VALUE_TYPES[type]] };
    this.#graph.node.push({ opType: 'Identity', domain: '', input: [value], output: [name] });
    this.#graph.output.push({ name, type: { tensorType } });
  }

  /** The values are not copied, so they must not change before `finish`. */
  constant(values: Values, shape: readonly number[] = [values.length]): string {
    const name = `constant${this.#count++}`;
    // ONNX Runtime would keep a branch's own weights in memory beside their packed form.
    const owner = values.byteLength >= EXTERNAL_BYTES ? this.#main : this.#graph;
    owner.initializer.push({
      name,
      dims: [...shape],
      dataType: this.#types[ELEMENT_TYPES[values[Symbol.toStringTag]]],
      rawData: Buffer.from(values.buffer, values.byteOffset, values.byteLength),
    });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  scalar(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  /** Adds an operator with `count` results. Its name may start with a domain: com.microsoft.Gelu. */
  ops(count: number, operator: string, input: string[], attributes: Attributes = {}): string[] {
    const [, domain = '', opType] = /^(?:(.*)\.)?(\w+)$/.exec(operator)!;
    const output = Array.from({ length: count }, () => `value${this.#count++}`);
    const attribute = Object.entries(attributes).map(toAttribute);
    this.#graph.node.push({ opType, domain, input, output, attribute });
    return output;
  }

  op(operator: string, input: string[], attributes: Attributes = {}): string {
    return this.ops(1, operator, input, attributes)[0]!;
  }

  /** Adds an `If`. Each callback adds the operators of a branch, and gives as many float results. */
  choose(condition: string, ifTrue: () => string[], ifFalse: () => string[]): string[] {
    const outer = this.#graph;
    const attribute = Object.entries({ then_branch: ifTrue, else_branch: ifFalse }).map(
      ([name, build]) => {
        this.#graph = schema().GraphProto.create({ name: `branch${this.#count++}` });
        for (const value of build()) this.output(`value${this.#count++}`, value);
        return { name, type: schema().AttributeProto.AttributeType.GRAPH, g: this.#graph };
      },
    );
    const output = this.#graph.output.map(() => `value${this.#count++}`);
    this.#graph = outer;
    outer.node.push({ opType: 'If', domain: '', input: [condition], output, attribute });
    return output;
  }

  reshape(value: string, ...shape: number[]): string {
    return this.op('Reshape', [value, this.integers(...shape)]);
  }

  /** Gives the bytes of an .onnx file. */
  finish(): Uint8Array {
    const model = { irVersion: IR_VERSION, opsetImport: OPSETS, graph: this.#graph };
    return schema().ModelProto.encode(model).finish();
  }
}

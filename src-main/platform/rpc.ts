// Calls between threads and between processes, on birpc.
import { type BirpcReturn, createBirpc } from 'birpc';
import { InputError, messageOf } from './errors.ts';

/** One end of a channel that copies messages by structured clone. */
export interface Port {
  postMessage(message: unknown, transfer?: readonly ArrayBuffer[]): void;
  on(event: 'message', listener: (message: unknown) => void): unknown;
}

/** The other end's functions, each of which now returns a promise. */
export type Remote<Functions extends object> = BirpcReturn<Functions, object>;

/** A function's result, with the buffers in it that are moved instead of copied. */
export class Transfer<Result> {
  readonly result: Result;
  readonly buffers: readonly ArrayBuffer[];

  constructor(result: Result, buffers: readonly ArrayBuffer[]) {
    this.result = result;
    this.buffers = buffers;
  }
}

/** The fields of birpc's reply that hold the result and the error. */
interface Reply {
  readonly r?: unknown;
  readonly e?: unknown;
}

const ERROR_CLASSES = [InputError, RangeError, TypeError];

/** A structured clone of an error would lose its class and its `code`. */
function serialiseError(error: unknown): object {
  const { name = 'Error', stack, code } = error as Partial<NodeJS.ErrnoException>;
  return { name, message: messageOf(error), stack, code };
}

function deserialiseError(fields: Error): Error {
  const { prototype } = ERROR_CLASSES.find(({ name }) => name === fields.name) ?? Error;
  return Object.setPrototypeOf(Object.assign(new Error(), fields), prototype) as Error;
}

/**
 * Offers `functions` to the other end of a port, and returns that end's functions. A call has no
 * time limit, so whoever owns the port calls `$close` when the other end dies.
 */
export function connect<Functions extends object>(
  port: Port,
  functions: object,
): Remote<Functions> {
  return createBirpc<Functions, object>(functions, {
    timeout: -1,
    on: (listener) => void port.on('message', listener),
    post(message: Reply) {
      const { r, e } = message;
      if (r instanceof Transfer) port.postMessage({ ...message, r: r.result }, r.buffers);
      else port.postMessage(e ? { ...message, e: serialiseError(e) } : message);
    },
    deserialize: (message: Reply) =>
      message.e ? { ...message, e: deserialiseError(message.e as Error) } : message,
    // A result that cannot be cloned fails its call, and not the thread.
    onGeneralError: (_, name) => name !== undefined,
  });
}

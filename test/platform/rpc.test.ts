import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MessageChannel } from 'node:worker_threads';
import { InputError } from '../../src-main/platform/errors.ts';
import { connect, Transfer } from '../../src-main/platform/rpc.ts';

function serve(t, functions) {
  const { port1, port2 } = new MessageChannel();
  t.after(() => port1.close());
  connect(port2, functions);
  return connect(port1, {});
}

test('an error keeps its class, its message and its code', async (t) => {
  const errors = [
    new InputError('a.csv', 'it is empty', 'line 1'),
    new RangeError('too many rows'),
    Object.assign(new Error('busy'), { code: 'SQLITE_BUSY' }),
  ];
  const remote = serve(t, { fail: (index) => Promise.reject(errors[index]) });
  for (const [index, { constructor, message, code }] of errors.entries()) {
    const error = await remote.fail(index).catch((thrown) => thrown);
    assert.deepEqual([error.constructor, error.message, error.code], [constructor, message, code]);
  }
});

test('the buffers of a Transfer are moved', async (t) => {
  const numbers = Float32Array.of(1, 2);
  const remote = serve(t, { take: () => new Transfer({ numbers }, [numbers.buffer]) });
  assert.deepEqual(await remote.take(), { numbers: Float32Array.of(1, 2) });
  assert.equal(numbers.length, 0);
});

test('a value that cannot be cloned fails only its own call', async (t) => {
  const remote = serve(t, { closure: () => () => 1, echo: (value) => value });
  await assert.rejects(remote.closure(), /cloned/);
  await assert.rejects(remote.echo(Symbol()), /cloned/);
  assert.equal(await remote.echo(2), 2);
});

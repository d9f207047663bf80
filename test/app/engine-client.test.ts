import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { test } from 'node:test';
import { EngineClient } from '../../src-main/app/engine-client.ts';
import { connect } from '../../src-main/platform/rpc.ts';

const MINUTE = 60_000;

/** Lets the messages and promises that are under way arrive. */
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A client whose processes do only what the test tells them to. */
function start(t) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const [children, heard] = [[], []];
  function spawn() {
    const [inbox, calls] = [new EventEmitter(), new Map()];
    const child = Object.assign(new EventEmitter(), {
      killed: false,
      postMessage: (message) => inbox.emit('message', message),
      kill: () => (child.killed = true),
      /** What it has been asked: its device, then each text. */
      asked: () => [...calls.keys()],
      async answer(text, failure) {
        await settle();
        if (failure) calls.get(text).reject(new Error(failure));
        else calls.get(text).resolve(text.toUpperCase());
        await settle();
      },
      async crash() {
        child.emit('exit');
        await settle();
      },
    });
    const record = (key) => new Promise((resolve, reject) => calls.set(key, { resolve, reject }));
    connect(
      { on: inbox.on.bind(inbox), postMessage: (message) => child.emit('message', message) },
      {
        open: (_, safeMode) => record(safeMode ? 'cpu' : 'auto'),
        translate: ({ source }) => record(source.text),
      },
    );
    children.push(child);
    return child;
  }
  const client = new EngineClient('a-model', spawn, {
    onReady: (device) => heard.push(device),
    onFailed: (message) => heard.push(message),
  });
  const translate = (text) => {
    const result = client.translate({ source: { text, tags: [] }, terms: [] });
    result.catch(() => {});
    return result;
  };
  return { client, children, heard, translate, wait: (ms) => t.mock.timers.tick(ms) };
}

test('after a crash, a new engine on the CPU is asked for the pending requests', async (t) => {
  const { children, translate } = start(t);
  const results = Promise.all(['one', 'two'].map(translate));
  await children[0].answer('one');
  await children[0].crash();
  assert.deepEqual(
    children.map((child) => child.asked()),
    [
      ['auto', 'one', 'two'],
      ['cpu', 'two'],
    ],
  );
  await children[1].answer('two');
  assert.deepEqual(await results, ['ONE', 'TWO']);
});

test('an engine that hangs is killed and replaced, and its late replies are ignored', async (t) => {
  const { children, translate, wait } = start(t);
  const results = [translate('one')];
  wait(2 * MINUTE);
  results.push(translate('two'));
  wait(MINUTE);
  assert.deepEqual(
    children.map(({ killed }) => killed),
    [true, false],
  );
  await children[0].answer('one', 'too late');
  await children[0].crash();
  for (const text of ['one', 'two']) await children[1].answer(text);
  assert.deepEqual(await Promise.all(results), ['ONE', 'TWO']);
  assert.equal(children.length, 2);
});

test('an engine that is slow, or has nothing to do, is left alone', async (t) => {
  const { children, translate, wait } = start(t);
  const results = ['one', 'two', 'three'].map(translate);
  for (const text of ['one', 'two', 'three']) {
    wait(2 * MINUTE);
    await children[0].answer(text);
  }
  await Promise.all(results);
  wait(60 * MINUTE);
  assert.equal(children.length, 1);
});

test('three crashes in a row end the restarts, and a translation resets the count', async (t) => {
  const { children, heard, translate } = start(t);
  const crash = async (times) => {
    while (times-- > 0) await children.at(-1).crash();
  };
  const [first, second] = ['one', 'two'].map(translate);
  await crash(2);
  await children.at(-1).answer('one');
  await crash(2);
  assert.deepEqual([await first, heard], ['ONE', []]);
  await crash(1);
  await assert.rejects(second, /keeps stopping/);
  await assert.rejects(translate('three'), /keeps stopping/);
  assert.deepEqual([children.length, heard.length], [5, 1]);
});

test('a refused request fails alone', async (t) => {
  const { children, translate } = start(t);
  const [first, second] = ['one', 'two'].map(translate);
  await children[0].answer('one', 'too long');
  await children[0].answer('two');
  await assert.rejects(first, /too long/);
  assert.equal(await second, 'TWO');
});

test('a model that cannot be loaded is reported, and not tried again', async (t) => {
  const { children, heard, translate } = start(t);
  const result = translate('one');
  await children[0].answer('auto', 'the file is damaged');
  await children[0].crash();
  await assert.rejects(result, /damaged/);
  assert.deepEqual([children.length, heard], [1, ['the file is damaged']]);
});

test('an exit that was asked for is no crash', async (t) => {
  const { client, children, heard, translate, wait } = start(t);
  const result = translate('one');
  client.close();
  await children[0].crash();
  wait(10 * MINUTE);
  await assert.rejects(result, /was stopped/);
  assert.deepEqual([children.length, children[0].killed, heard], [1, true, []]);
});

test('an engine that is closed before it has spawned is killed once it has', (t) => {
  const { client, children } = start(t);
  client.close();
  children[0].killed = false;
  children[0].emit('spawn');
  assert.ok(children[0].killed);
});

test('an engine that runs out of memory is replaced like any other', async (t) => {
  const { children } = start(t);
  children[0].emit('error', 'FatalError');
  await children[0].crash();
  assert.equal(children.length, 2);
});

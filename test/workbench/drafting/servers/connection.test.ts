import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, test } from 'node:test';
import { inspect } from 'node:util';
import { findLocalServers } from '../../../../src-main/workbench/drafting/servers/index.ts';
import {
  hostForConsent,
  isThisComputer,
} from '../../../../src-main/workbench/drafting/servers/server.ts';
import {
  ask,
  chatWith,
  completion,
  deeplWith,
  engineFor,
  failure,
  serve,
  setEnvironment,
} from '../../../support/servers.ts';

const REQUEST = ask('Close the valve.');
const GOOD = 'Schließen Sie das Ventil.';
const KEY = 'sk-very-secret';

for (const [name, start, good] of [
  ['an OpenAI-compatible server', chatWith, completion(GOOD)],
  ['DeepL', deeplWith, { translations: [{ text: GOOD, detected_source_language: 'EN' }] }],
])
  describe(name, () => {
    test('each status has its fault and its number of attempts, and no error holds the key', async (t) => {
      for (const [status, body, fault, stopsRun, attempts] of [
        [401, `Incorrect key ${KEY}`, 'key', true, 1],
        [400, 'API key not valid', 'key', true, 1],
        [403, '', 'key', true, 1],
        [404, 'model "x" not found', 'model', true, 1],
        [404, 'Not Found', 'address', true, 1],
        [456, '', 'quota', true, 1],
        [429, '{"code":"insufficient_quota"}', 'quota', true, 1],
        [400, "Value for 'target_lang' not supported.", 'language', true, 1],
        [429, '', 'busy', true, 5],
        [529, '', 'busy', true, 5],
        [500, `Crash with ${KEY}`, 'failed', false, 5],
        [400, 'exceeds the available context size', 'too-long', false, 1],
        [400, `Bad ${KEY}`, 'rejected', false, 1],
        [200, `<html>${KEY}`, 'unreadable', false, 1],
      ]) {
        const { engine, seen, port } = await start(t, failure(status, body), { key: KEY });
        const error = await engine.translate(REQUEST).catch((error) => error);
        assert.deepEqual([error.fault, error.stopsRun, seen.length], [fault, stopsRun, attempts]);
        assert.ok(error.message.startsWith(`127.0.0.1:${port}: `));
        assert.doesNotMatch(inspect(error, { depth: 9 }), /secret/);
        assert.ok(seen[0].headers.authorization.endsWith(` ${KEY}`));
      }
    });

    test('a throttled or broken request is repeated', async (t) => {
      const steps = [failure(429), ({ response }) => void response.destroy(), () => good];
      const { engine } = await start(t, (call, n) => steps[n - 1](call));
      assert.equal((await engine.translate(REQUEST)).target.text, GOOD);
    });

    test('Retry-After is waited for, unless it is over a minute', async (t) => {
      for (const after of ['3600', new Date(Date.now() + 3.6e6).toUTCString()]) {
        const { engine, seen } = await start(t, failure(429, '', { 'retry-after': after }));
        await assert.rejects(engine.translate(REQUEST), { fault: 'busy' });
        assert.equal(seen.length, 1);
      }
      const { engine, seen } = await start(t, failure(429, '', { 'retry-after': '50' }));
      const signal = AbortSignal.timeout(300);
      await assert.rejects(engine.translate({ ...REQUEST, signal }), { name: 'TimeoutError' });
      assert.ok(seen.length <= 1);
    });

    test('an absent server stops the run', async (t) => {
      const { engine, stop } = await start(t, () => good);
      stop();
      await assert.rejects(engine.translate(REQUEST), { fault: 'absent', stopsRun: true });
    });

    test('a reply that stalls fails its segment, and three in a row stop the run', async (t) => {
      const { engine } = await start(t, ({ response }) => void response.write('{'), {
        timeoutMs: 50,
      });
      for (const fault of ['slow', 'slow', 'failing'])
        await assert.rejects(engine.translate(REQUEST), { fault, stopsRun: fault === 'failing' });
    });

    test('a reply without end is dropped', async (t) => {
      const { engine } = await start(t, ({ response }) => {
        const more = () => response.write(' '.repeat(2 ** 17));
        response.on('drain', more);
        more();
      });
      await assert.rejects(engine.translate(REQUEST), { fault: 'endless' });
    });

    test('cancelling hangs up, and the engine goes on', async (t) => {
      const [run, hungUp] = [new AbortController(), Promise.withResolvers()];
      const { engine } = await start(t, ({ response }, n) => {
        if (n > 1) return good;
        response.on('close', hungUp.resolve);
        run.abort();
      });
      const { signal } = run;
      await assert.rejects(engine.translate({ ...REQUEST, signal }), { name: 'AbortError' });
      await hungUp.promise;
      assert.equal((await engine.translate(REQUEST)).target.text, GOOD);
      const pending = assert.rejects(engine.translate(REQUEST), { name: 'AbortError' });
      await Promise.all([engine.close(), pending]);
    });

    test('a redirect is not followed', async (t) => {
      const other = await serve(t, () => good);
      const { engine } = await start(t, failure(307, '', { location: other.url }));
      await assert.rejects(engine.translate(REQUEST), { fault: 'redirect', stopsRun: true });
      assert.equal(other.seen.length, 0);
    });

    test('the environment adds no header, address, log or proxy for this computer', async (t) => {
      const other = await serve(t, () => good);
      setEnvironment(t, {
        OPENAI_BASE_URL: other.url,
        OPENAI_API_KEY: KEY,
        OPENAI_ORG_ID: KEY,
        OPENAI_PROJECT_ID: KEY,
        OPENAI_CUSTOM_HEADERS: `X-Other: ${KEY}`,
        OPENAI_LOG: 'debug',
        http_proxy: other.url,
        no_proxy: '',
      });
      const logs = ['debug', 'info', 'warn'].map((level) => t.mock.method(console, level).mock);
      const { engine, seen } = await start(t, () => good);
      await engine.translate(REQUEST);
      const { authorization = '', host, connection, ...headers } = seen[0].headers;
      assert.deepEqual(Object.keys(headers).sort(), [
        'content-length',
        'content-type',
        'user-agent',
      ]);
      assert.equal(headers['user-agent'], 'Intarsia');
      assert.doesNotMatch(authorization + host + connection, /secret/);
      assert.equal(other.seen.length + logs.flatMap(({ calls }) => calls).length, 0);
    });
  });

test('two requests are sent at a time, and none after an error that stops the run', async (t) => {
  const held = [];
  const { engine, seen } = await chatWith(t, (call, n) => {
    if (n > 2) return completion(GOOD);
    if (held.push(call) === 2) failure(401)(held[0]);
  });
  const all = Array.from({ length: 40 }, () => engine.translate(REQUEST).catch((x) => x.fault));
  assert.deepEqual(new Set(await Promise.all(all.slice(2))), new Set(['key']));
  assert.equal(seen.length, 2);
  held[1].response.end(JSON.stringify(completion(GOOD)));
  assert.equal((await Promise.all(all)).filter(({ target }) => target?.text === GOOD).length, 1);
  assert.equal((await engine.translate(REQUEST)).target.text, GOOD);
});

test('a model that refuses a temperature is asked without one', async (t) => {
  const refuse = failure(400, '{"error":{"code":"unsupported_parameter"}}');
  const { engine, seen } = await chatWith(t, (call) =>
    /"temperature"|"max_tokens"/.test(call.body) ? refuse(call) : completion(GOOD),
  );
  assert.equal((await engine.translate(REQUEST)).target.text, GOOD);
  assert.deepEqual(
    seen.map(({ path }) => path),
    Array(2).fill('/v1/chat/completions'),
  );
});

test('a host that needs consent is reached through the user’s proxy', async (t) => {
  const [server, proxy] = [await serve(t, () => completion(GOOD)), await serve(t, failure(502))];
  const tunnels = [];
  proxy.server.on('connect', async ({ url }, socket) => {
    tunnels.push(url);
    const onward = connect(server.port, '127.0.0.1');
    await once(onward, 'connect');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    for (const end of [socket, onward]) end.on('error', () => {});
    socket.pipe(onward).pipe(socket);
  });
  setEnvironment(t, { http_proxy: proxy.url, no_proxy: '' });
  // This is the test's own server, under a name that does not count as this computer.
  const host = `[::ffff:7f00:1]:${server.port}`;
  const engine = await engineFor(t, { kind: 'openai', url: `http://${host}/v1`, model: 'any' });
  assert.equal((await engine.translate(REQUEST)).target.text, GOOD);
  assert.deepEqual(tunnels, [host]);
});

test('a malformed address or key is refused without being quoted', async (t) => {
  const { url, port } = await serve(t, failure(500));
  for (const [server, fault] of [
    [{ url: `localhost:${port}/secret` }, 'address'],
    [{ url: `http://me:secret@127.0.0.1:${port}/v1` }, 'address'],
    [{ url: `${url}/v1?key=secret` }, 'address'],
    [{ url, key: 'very\nsecret' }, 'key'],
    [{ url, kind: 'deepl', key: ' ' }, 'key'],
  ]) {
    const error = await engineFor(t, { kind: 'openai', model: 'any', ...server }).catch((x) => x);
    assert.equal(error.fault, fault);
    assert.doesNotMatch(error.message, /secret/);
  }
});

test('only a loopback address is this computer, and any other host is named', () => {
  for (const host of ['localhost:1234', 'LOCALHOST', '127.0.0.1', '127.1', '[::1]:80', '0.0.0.0'])
    assert.ok(isThisComputer(`http://${host}/v1`), host);
  for (const host of [
    'localhost.example',
    '127.0.0.1.example',
    'localhost@a.example',
    '192.0.2.1',
    '',
  ])
    assert.ok(!isThisComputer(`http://${host}`), host);
  const chat = (url, model = 'any') => hostForConsent({ kind: 'openai', url, model });
  assert.equal(chat('http://localhost:11434/v1'), undefined);
  assert.equal(chat('http://localhost:11434/v1', 'gpt-oss:120b-cloud'), 'ollama.com');
  assert.equal(chat('https://MT.example:8443/v1'), 'mt.example:8443');
  assert.equal(hostForConsent({ kind: 'deepl', key: 'a:fx' }), 'api-free.deepl.com');
  assert.equal(hostForConsent({ kind: 'deepl', key: 'a' }), 'api.deepl.com');
});

test('local servers are found with their models, and other programs are passed over', async (t) => {
  const list =
    (...ids) =>
    () => ({ data: ids.length > 0 ? ids.map((id) => ({ id })) : null });
  const answers = [
    list('qwen3', 'nomic-embed-text', 'glm:cloud'),
    list(),
    failure(401),
    failure(200, '<html>'),
    failure(404),
    list('gone'),
  ];
  const mocks = await Promise.all(answers.map((answer) => serve(t, answer)));
  mocks.at(-1).stop();
  const [ollama, ...others] = mocks.map(({ port }) => port);
  assert.deepEqual(await findLocalServers({ Ollama: [ollama], 'llama.cpp': others }, 60_000), [
    { name: 'Ollama', url: `${mocks[0].url}/v1`, models: ['qwen3'], needsKey: false },
    { name: 'llama.cpp', url: `${mocks[1].url}/v1`, models: [], needsKey: false },
    { name: 'llama.cpp', url: `${mocks[2].url}/v1`, models: [], needsKey: true },
  ]);
  assert.deepEqual(
    mocks[0].seen.map(({ path, body }) => path + body),
    ['/v1/models'],
  );
});

test('the network’s libraries are not loaded until a server is used', () => {
  const index = import.meta.resolve('../../../../src-main/workbench/drafting/servers/index.ts');
  const program = `
    require('node:module').registerHooks({ resolve: (name, context, next) => (console.log(name), next(name, context)) });
    import(${JSON.stringify(index)});`;
  const loaded = execFileSync(process.execPath, ['-e', program], { encoding: 'utf8' });
  assert.match(loaded, /guards\.ts/);
  assert.doesNotMatch(loaded, /^(?:openai|deepl-node|undici)$/m);
});

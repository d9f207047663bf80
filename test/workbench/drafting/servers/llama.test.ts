// The model is too small to translate. It shows the protocol, and babbles as only a model can.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { llamaServer, testModelPath } from '../../../../scripts/setup/llama.js';
import { explicitTerms } from '../../../../src-main/terms/explicit.ts';
import { draftSegment } from '../../../../src-main/workbench/drafting/draft.ts';
import {
  findLocalServers,
  listModels,
} from '../../../../src-main/workbench/drafting/servers/index.ts';
import { repairedDrafts } from '../../../../src-main/workbench/drafting/servers/repaired.ts';
import { ask, EN_DE, engineFor, serve } from '../../../support/servers.ts';

const skip = process.platform !== 'linux' && !llamaServer();

test('a real llama.cpp server', { skip }, async (t) => {
  const { port, stop } = await serve(t, () => {});
  stop();
  const [url, key] = [`http://127.0.0.1:${port}/v1`, 'the-key'];
  const args = `--host 127.0.0.1 --port ${port} --api-key ${key} -c 256 -np 1 -t 1`.split(' ');
  const llama = spawn(llamaServer(), ['-m', testModelPath(), ...args], { stdio: 'ignore' });
  t.after(() => llama.kill('SIGKILL'));
  let models;
  while (!(models = await listModels({ url, key }).catch(() => undefined))) {
    assert.equal(llama.exitCode ?? llama.signalCode, null, 'llama-server has ended');
    await sleep(200);
  }
  const server = { kind: 'openai', url, model: models[0], key };
  const engine = await engineFor(t, server);

  await t.test('is found, with its model', async () => {
    assert.match(models[0], /SmolLM2/);
    const [found] = await findLocalServers({ 'llama.cpp': [port] }, 60_000);
    assert.deepEqual([found.url, found.needsKey ? models : found.models], [url, models]);
  });

  await t.test('answers in words, so the conversion is right', async () => {
    const reply = await fetch(`${url}/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}` },
      body: JSON.stringify({ prompt: 'The capital of France is', max_tokens: 3, temperature: 0 }),
    });
    assert.match((await reply.json()).choices[0].text, /Paris/);
  });

  await t.test('gives no reply that passes for a Russian translation', async () => {
    const russian = await engineFor(t, server, { pair: { from: 'en', to: 'ru' } });
    const request = ask('Close the <1>red</1> valve.');
    const { fault, warnings, target } = await russian.translate(request).catch((error) => error);
    if (fault) assert.match(fault, /^(?:script|endless|cut-off|refusal|empty)$/);
    else assert.ok(warnings.length > 0 && target.tags.length === 2, target.text);
  });

  await t.test('gives drafts that hold their term and tags once they are repaired', async () => {
    const drafts = repairedDrafts(server, engine, () => ({ pair: EN_DE }));
    let drafted = 0;
    for (const text of ['Close the <1>valve</1>.', 'The valve is new.', 'Buy a valve today.']) {
      const { source } = ask(text);
      const terms = explicitTerms(source.text, [{ src: 'valve', tgt: 'Armatur' }], EN_DE);
      const request = { source, terms, pair: EN_DE, notation: 'target', engine: drafts };
      const { target, fault } = await draftSegment(request).catch((error) => error);
      if (fault) continue;
      assert.match(target.text, /Armatur/);
      assert.equal(target.tags.length, source.tags.length);
      drafted++;
    }
    assert.ok(drafted > 0);
  });

  await t.test('names a wrong key, a segment beyond its context, and its own end', async () => {
    const stranger = await engineFor(t, { ...server, key: 'another' });
    await assert.rejects(stranger.translate(ask('Stop.')), { fault: 'key' });
    await assert.rejects(engine.translate(ask('Stop it. '.repeat(600))), { fault: 'too-long' });
    llama.kill('SIGKILL');
    await assert.rejects(engine.translate(ask('Stop.')), { fault: 'absent' });
  });
});

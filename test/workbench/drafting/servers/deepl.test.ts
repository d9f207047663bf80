import assert from 'node:assert/strict';
import { test } from 'node:test';
import { show } from '../../../support/notation.ts';
import { ask, deeplWith, failure } from '../../../support/servers.ts';

const formOf = ({ body }) => new URLSearchParams(body);
const translate = (call) => ({
  translations: formOf(call)
    .getAll('text')
    .map((text) => ({ text: text.replace('Valve', 'Ventil'), detected_source_language: 'EN' })),
});

test('DeepL gets XML with its context, and neither terms nor matches', async (t) => {
  const { engine, seen } = await deeplWith(t, translate);
  const { source } = ask('Secret');
  const { target, warnings } = await engine.translate(
    ask('<1>Valve</1> A & <B><2/> &amp;', {
      neighbours: { before: 'Stop.', after: 'Wait.' },
      matches: [{ source, target: source }],
    }),
  );
  assert.deepEqual([show(target), warnings], ['<1>Ventil</1> A & <B><2/> &amp;', []]);
  assert.equal(seen[0].path, '/v2/translate');
  assert.equal(seen[0].headers.authorization, 'DeepL-Auth-Key key:fx');
  assert.deepEqual(Object.fromEntries(formOf(seen[0])), {
    source_lang: 'en',
    target_lang: 'de',
    text: '<g1>Valve</g1> A &amp; &lt;B&gt;<x2/> &amp;amp;',
    tag_handling: 'xml',
    tag_handling_version: 'v2',
    outline_detection: '0',
    context: 'Stop.\nValve A & <B>  &amp;\nWait.',
    show_billed_characters: '1',
  });
});

test('a batch has at most 50 texts and 128 KiB, and each gets its own reply', async (t) => {
  const { engine, seen } = await deeplWith(t, translate, { concurrency: 1 });
  const all = async (length, rest, more) => {
    const texts = Array.from({ length }, (_, n) => `Valve ${n}${rest}`);
    const drafts = await Promise.all(texts.map((text) => engine.translate(ask(text, more))));
    drafts.forEach(({ target }, n) => assert.equal(target.text, `Ventil ${n}${rest}`));
  };
  await all(120, '');
  assert.deepEqual(
    seen.map((call) => formOf(call).getAll('text').length),
    [50, 50, 20],
  );
  await all(20, ' ü'.repeat(1500), { neighbours: { before: 'ä'.repeat(900) } });
  await all(1, ' ü'.repeat(9900), { neighbours: { before: 'Stop.' } });
  assert.ok(seen.every(({ body }) => body.length <= 128 * 1024));
  await assert.rejects(engine.translate(ask('阀'.repeat(15_000))), { fault: 'too-long' });
});

test('a text that is refused or cancelled does not cost its batch', async (t) => {
  const one = new AbortController();
  const { engine } = await deeplWith(t, (call) => {
    one.abort();
    return call.body.includes('bad') ? failure(400)(call) : translate(call);
  });
  const requests = [
    ask('Valve 1', { signal: one.signal }),
    ...['Valve 2', 'bad', 'Valve 4'].map((x) => ask(x)),
  ];
  const outcomes = await Promise.allSettled(requests.map((request) => engine.translate(request)));
  assert.deepEqual(
    outcomes.map(({ value, reason }) => value?.target.text ?? reason.fault ?? reason.name),
    ['AbortError', 'Ventil 2', 'rejected', 'Ventil 4'],
  );
});

test('too few translations are given to nobody', async (t) => {
  const { engine } = await deeplWith(t, (call) => ({
    translations: translate(call).translations.slice(1),
  }));
  const both = ['Valve 1', 'Valve 2'].map((text) => engine.translate(ask(text)));
  await Promise.all(both.map((draft) => assert.rejects(draft, { fault: 'unreadable' })));
});

test('languages have DeepL’s codes', async (t) => {
  for (const [code, source, target] of [
    ['en', 'en', 'en-US'],
    ['en-AU', 'en', 'en-GB'],
    ['pt', 'pt', 'pt-BR'],
    ['pt-AO', 'pt', 'pt-PT'],
    ['zh-TW', 'zh', 'zh-HANT'],
    ['zh', 'zh', 'zh-HANS'],
    ['es-MX', 'es', 'es-419'],
    ['es', 'es', 'es'],
    ['de-AT', 'de', 'de'],
    ['de-CH', 'de', 'de-CH'],
    ['no', 'nb', 'nb'],
  ]) {
    const { engine, seen } = await deeplWith(t, translate, { pair: { from: code, to: code } });
    await engine.translate(ask('SAP'));
    const form = formOf(seen[0]);
    assert.deepEqual([form.get('source_lang'), form.get('target_lang')], [source, target]);
  }
});

test('a batch has one form of address', async (t) => {
  const { engine, seen } = await deeplWith(t, () => ({
    translations: [{ text: 'Warten.', detected_source_language: 'EN' }],
  }));
  const addresses = ['informal', 'impersonal', undefined];
  await Promise.all(
    addresses.map((address) => engine.translate(ask('Wait.', { guidance: { address } }))),
  );
  assert.deepEqual(
    new Set(seen.map(({ body }) => new URLSearchParams(body).get('formality'))),
    new Set(['prefer_less', 'prefer_more', null]),
  );
});

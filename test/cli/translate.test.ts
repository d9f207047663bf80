import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { intarsia, jsonl } from '../support/cli.ts';
import { docx, paragraphsOf } from '../support/docx.ts';
import { ensureModel } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';

await ensureModel();
const EN_DE = ['--from', 'en', '--to', 'de'];
const VALVE = [{ src: 'valve', tgt: 'Armatur' }];

function translateRows(input, ...flags) {
  const result = intarsia(['translate', '--jsonl', ...EN_DE, ...flags], { input });
  assert.equal(result.status, 0, result.stderr);
  return result.rows();
}

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test('each engine does with a term what it is for', () => {
  const input = jsonl([{ src: 'Close <b>both</b> valves.', terms: VALVE }]);
  const expected = {
    intrus: [/<b>beide<\/b> Armaturen/, 'placed'],
    'free-order': [/<b>beide<\/b> Armatur/, 'placed'],
    'left-to-right': [/Armatur/, 'placed'],
    soft: [/Armatur/, 'placed'],
    plain: [/Ventile/, 'missing'],
    copy: [/^Close <b>both<\/b> valves\.$/, 'missing'],
    pseudo: [/^CLOSE <b>BOTH<\/b> VALVES\.$/, 'missing'],
  };
  for (const [engine, [pattern, status]] of Object.entries(expected)) {
    const [{ text, terms }] = translateRows(input, '--engine', engine);
    assert.match(text, pattern, engine);
    assert.equal(terms[0].status, status, engine);
    if (status === 'placed') assert.equal(text.slice(terms[0].start, terms[0].end), terms[0].form);
  }
});

test('free order is refused for a model without its adapter, before any download', () => {
  const flags = ['--from', 'en', '--to', 'fr', '--engine', 'free-order', '--offline'];
  const { status, stderr } = intarsia(['translate', '--jsonl', ...flags], { input: '' });
  assert.equal(status, 1);
  assert.match(
    stderr,
    /en-fr-fast: this model has no adapter for the engine free-order.*en-de-fast/,
  );
});

test('rows come back in order, with kept text, and a bad one stops no other', () => {
  const src = 'Replace the faulty valve before you start the pump.';
  const [kept, broken, wrong, nested] = translateRows(
    jsonl([{ src, terms: VALVE, prefix: 'Tauschen Sie', keep: ['defekte', 'einschalten'] }]) +
      '{"src": \n{"src": 5}\n' +
      jsonl([
        {
          src: 'Open the safety valve.',
          terms: [...VALVE, { src: 'safety valve', tgt: ['Schutzventil'] }],
        },
      ]),
  );
  assert.match(kept.text, /^Tauschen Sie die defekte Armatur.*einschalten/);
  assert.match(broken.error, /^line 2: /);
  assert.match(wrong.error, /^line 3: src: /);
  assert.deepEqual(nested.terms.map(({ src, status }) => [src, status]).sort(), [
    ['safety valve', 'placed'],
    ['valve', 'nested'],
  ]);
});

test('a document comes out with its formatting and the terms of a glossary', () => {
  const cwd = folderWith({
    'in.docx': docx(['Close <b>both</b> valves.', 'Close <b>both</b> valves.']),
    'terms.csv': 'English;German\nvalve;Armatur\n',
  });
  const { status, stderr } = intarsia(
    ['translate', 'in.docx', ...EN_DE, '--termbase', 'terms.csv', '-o', 'out.docx'],
    { cwd },
  );
  assert.equal(status, 0, stderr);
  const [first, second] = paragraphsOf(readFileSync(join(cwd, 'out.docx')));
  assert.match(first, /<b>beide<\/b> Armaturen/);
  assert.equal(second, first);
});

test('bad input is named with its cause, and nothing is written', () => {
  const cwd = folderWith({
    'in.txt': 'Close the valve.',
    'broken.docx': docx(['Close the valve.']).subarray(0, 300),
    'cut.tbx':
      '<martif type="TBX"><text><body><termEntry id="1"><langSet xml:lang="en"><tig><term>valve',
    'french.xlf':
      '<xliff version="1.2"><file original="a" source-language="en" target-language="fr" datatype="plaintext">' +
      '<body><trans-unit id="1"><source>Open.</source></trans-unit></body></file></xliff>',
  });
  const cases = [
    [['broken.docx'], 1, /broken\.docx: .*(zip|damaged)/],
    [['in.txt', '--termbase', 'cut.tbx'], 1, /cut\.tbx.*(ends|cut|truncated|unclosed)/i],
    [['french.xlf'], 1, /french\.xlf: .* into fr, but --to is de/],
    [['in.txt', '--beam', '0'], 2, /--beam/],
  ];
  for (const [args, code, message] of cases) {
    const { status, stderr } = intarsia(['translate', ...args, ...EN_DE, '-o', 'out'], { cwd });
    assert.match(stderr, message);
    assert.equal(status, code);
    assert.equal(existsSync(join(cwd, 'out')), false);
  }
});

test('without a display, npm start translates the example in the terminal', () => {
  const env = { DISPLAY: '', WAYLAND_DISPLAY: '', TMPDIR: scratchFolder() };
  const options = { encoding: 'utf8', env: { ...process.env, ...env } };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resourcePath('scripts', 'example.ts')],
    options,
  );
  assert.equal(status, 0, stderr);
  assert.match(stdout, /valve → Armaturen/);
  assert.ok(existsSync(/The translated document is (.*)/.exec(stdout)[1]));
});

test('numbers take the notation of the target, in rows and documents, unless told otherwise', () => {
  const src = 'The tank holds 1,500 kg.';
  const input = jsonl([{ src, terms: [{ src: 'tank', tgt: 'Behälter' }] }]);
  assert.match(translateRows(input)[0].text, /Behälter .*1\.500 kg/);
  assert.match(translateRows(input, '--notation', 'source')[0].text, /1,500 kg/);
  const cwd = folderWith({ 'in.txt': src });
  intarsia(['translate', 'in.txt', ...EN_DE, '-o', 'out.txt'], { cwd });
  assert.match(readFileSync(join(cwd, 'out.txt'), 'utf8'), /1\.500 kg/);
});

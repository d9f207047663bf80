import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { intarsia } from '../support/cli.ts';
import { fileWith, tmx, tu } from '../support/memory.ts';
import { scratchFolder } from '../support/scratch.ts';

const GLOSSARY = fileWith('English,German\nvalve,Armatur\n', 'terms.csv');

const xliff = (units, to = 'de') =>
  fileWith(
    `<xliff version="1.2"><file original="a" datatype="plaintext" source-language="en" target-language="${to}"><body>${units}</body></file></xliff>`,
    'job.xlf',
  );

const BROKEN = xliff(`
  <trans-unit id="a"><source>The valve</source><target>Das Ventil</target></trans-unit>
  <trans-unit id="b" translate="no"><source>A valve.</source><target>Ein  Ventil</target></trans-unit>
  <trans-unit id="c"><source>Two valves</source><target>Zwei Armaturen</target></trans-unit>`);

function translate(path, ...flags) {
  const out = join(scratchFolder(), 'out');
  const languages = ['--from', 'en', '--to', 'de'];
  const result = intarsia([
    'translate',
    path,
    ...languages,
    '--engine=pseudo',
    ...flags,
    '-o',
    out,
  ]);
  assert.equal(result.status, 0, result.stderr);
  return { ...result, text: readFileSync(out, 'utf8') };
}

test('translate names and counts the existing targets that break a term', () => {
  const { stderr, text } = translate(BROKEN, '--termbase', GLOSSARY);
  assert.deepEqual(stderr.trim().split('\n'), [
    'job.xlf, segment a: “Armatur” is missing for “valve”',
    'job.xlf, segment b (locked): “Armatur” is missing for “valve”',
    'job.xlf: 2 existing targets break a term (1 locked)',
  ]);
  assert.match(text, /Das Ventil/);
});

test('check gives the term faults of a locked segment, and no other', () => {
  const [{ errors, findings }] = intarsia([
    'check',
    BROKEN,
    '--termbase',
    GLOSSARY,
    '--json',
  ]).rows();
  assert.equal(errors, 2);
  assert.deepEqual(
    findings.map(({ id, kind, locked }) => [id, kind, locked]),
    [
      ['a', 'missing-term', undefined],
      ['b', 'missing-term', true],
    ],
  );
});

const po = (entries) =>
  fileWith(
    `msgid ""\nmsgstr "Language: de\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n${entries}`,
    'app.po',
  );

test('PO entries with another context or plural slot are not inconsistent', () => {
  const path = po(
    'msgctxt "verb"\nmsgid "Open"\nmsgstr "Öffnen"\n\nmsgctxt "state"\nmsgid "Open"\nmsgstr "Offen"\n\n' +
      'msgid "%d sheep"\nmsgid_plural "%d sheep"\nmsgstr[0] "%d Schaf"\nmsgstr[1] "%d Schafe"\n',
  );
  const [{ segments, findings }] = intarsia(['check', path, '--json']).rows();
  assert.deepEqual([segments, findings], [4, []]);
});

const withProperties = (unit, properties) =>
  unit.replace(
    '<tu>',
    `<tu>${Object.entries(properties)
      .map(([type, value]) => `<prop type="${type}">${value}</prop>`)
      .join('')}`,
  );

test('a match serves only the PO context that it was made for', () => {
  const memory = fileWith(tmx(withProperties(tu('Open', 'Offen'), { 'x-context-id': 'state' })));
  const path = po(
    'msgctxt "verb"\nmsgid "Open"\nmsgstr ""\n\nmsgctxt "state"\nmsgid "Open"\nmsgstr ""\n',
  );
  const { text } = translate(path, '--memory', memory);
  assert.deepEqual(text.match(/msgstr "O.*/g), ['msgstr "OPEN"', 'msgstr "Offen"']);
});

test('each repetition takes the match between its own neighbours, from any memory', () => {
  const between = (before, after, target) =>
    fileWith(tmx(withProperties(tu('Open.', target), { prev: before, next: after })));
  const memories = [between('', 'Wait.', 'Öffnen.'), between('Wait.', '', 'Offen.')];
  const path = fileWith('Open. Wait. Open.', 'a.txt');
  const { text } = translate(path, ...memories.map((memory) => `--memory=${memory}`));
  assert.equal(text, 'Öffnen. WAIT. Offen.');
});

test('a fuzzy match is used only on request, and is then named', () => {
  const memory = fileWith(tmx(tu('Store at 8 °C.', 'Bei 8 °C lagern.')));
  const path = fileWith('Store at -8 °C.', 'a.txt');
  assert.equal(translate(path, '--memory', memory).text, 'STORE AT -8 °C.');
  const { text, stderr } = translate(path, '--memory', memory, '--min-match', '85');
  assert.equal(text, 'Bei -8 °C lagern.');
  assert.match(stderr, /99% match, made for "Store at 8 °C\."/);
});

test('the region that a file names decides the notation', () => {
  const path = xliff('<trans-unit id="a"><source>1,500.5 kg</source></trans-unit>', 'de-CH');
  assert.match(translate(path, '--notation', 'target').text, /1(’|'|&apos;)500\.5 KG/);
  assert.match(translate(path).text, /1,500\.5 KG/);
});

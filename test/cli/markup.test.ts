// Strings with markup, from the file through the real model and the memory to the export.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from '@formatjs/icu-messageformat-parser';
import { decodeXML, escapeUTF8 } from 'entities';
import { intarsia } from '../support/cli.ts';
import { fileWith, tmx, tu } from '../support/memory.ts';
import { scratchFolder } from '../support/scratch.ts';

const LANGUAGES = ['--from', 'en', '--to', 'de'];

/** A template: its target language is its source's. */
const xliff = (...texts) =>
  fileWith(
    '<xliff version="1.2"><file original="a" source-language="en" target-language="en"><body>' +
      texts
        .map(
          (text, id) => `<trans-unit id="${id}"><source>${escapeUTF8(text)}</source></trans-unit>`,
        )
        .join('') +
      '</body></file></xliff>',
    'job.xlf',
  );

function translate(path, ...flags) {
  const out = join(scratchFolder(), 'out');
  const { status, stderr } = intarsia(['translate', path, ...LANGUAGES, ...flags, '-o', out]);
  assert.equal(status, 0, stderr);
  const text = readFileSync(out, 'utf8');
  return {
    text,
    targets: Array.from(text.matchAll(/<target[^>]*>(.*?)<\/target>/g), ([, x]) => decodeXML(x)),
  };
}

test('the model translates the words, and the markup stays', () => {
  const strings = xliff(
    'Your order is <strong>ready</strong>.<br>Collect it&nbsp;today.',
    '{count, plural, one {# file was deleted} other {# files were deleted}}',
    'Close the val&ve',
    'The door is locked.\\nFind the key.',
    'Page %d of %d',
    'Page {0} of {1}',
  );
  const { text, targets } = translate(
    strings,
    '--termbase',
    fileWith('English,German\nvalve,Armatur\n', 'terms.csv'),
  );
  const [html, icu, label, escape, ...pages] = targets;
  assert.match(html, /^Ihre? \w+ ist <strong>\p{L}+<\/strong>\.<br>\p{L}[\p{L} ]+&nbsp;\p{L}/u);
  assert.deepEqual(Object.keys(parse(icu)[0].options), ['one', 'other']);
  assert.match(icu, /one \{# Datei wurde gelöscht\} other \{# Dateien wurden gelöscht\}/);
  assert.match(label.replace('&', ''), /^[^&]*Armatur[^&]*$/);
  assert.ok(label.includes('&'));
  assert.match(escape, /^Die Tür ist [^\\]+\.\\n\p{L}[^\\]+ Schlüssel\.$/u);
  assert.deepEqual(pages, ['Seite %d von %d', 'Seite {0} von {1}']);
  assert.match(text, /target-language="de".*state-qualifier="mt-suggestion"/);
});

test('markup is not counted, and a user’s pattern is not either', () => {
  const path = xliff('It is <strong class="a b">ready</strong>.<br>Take&nbsp;%1$s part X-1');
  const sources = (...flags) =>
    intarsia(['segments', path, ...LANGUAGES, ...flags])
      .rows()
      .map(({ source }) => source);
  assert.deepEqual(sources('--pattern', 'X-\\d'), ['It is ready.\nTake  part ']);
  assert.match(sources('--no-markup')[0], /^It is <strong/);
  const { stdout } = intarsia(['analyse', path, ...LANGUAGES, '--pattern', 'X-\\d', '--json']);
  assert.equal(JSON.parse(stdout).words, 5);
});

test('a memory that holds markup as text gives exact matches', () => {
  const units = [
    ['Press the <b0>green</b0> button.', 'Drücken Sie die <b0>grüne</b0> Taste.'],
    ['<i>Copy</i> {0} to {1}', 'Nach {1} {0} <i>kopieren</i>'],
  ];
  const memory = fileWith(
    tmx(units.map((texts) => tu(...texts.map(escapeUTF8))).join('')),
    'omegat.tmx',
  );
  const path = xliff('Press the <b>green</b> button.', '<i>Copy</i> {0} to {1}');
  const { text, targets } = translate(path, '--memory', memory, '--engine=copy');
  assert.deepEqual(targets, [
    'Drücken Sie die <b>grüne</b> Taste.',
    'Nach {1} {0} <i>kopieren</i>',
  ]);
  assert.match(text, /state-qualifier="exact-match"/);
  const { stdout } = intarsia(['analyse', path, ...LANGUAGES, '--memory', memory, '--json']);
  assert.equal(JSON.parse(stdout).bands.exact.segments, 2);
});

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sdlppx, xliff } from '../formats/documents/samples.ts';
import { intarsia } from '../support/cli.ts';
import { docx } from '../support/docx.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';

function segments(name, bytes, ...flags) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), bytes);
  return intarsia(['segments', name, '--from', 'en', ...flags], { cwd });
}

test('prints a row for each segment, without tags', () => {
  const { rows } = segments(
    'a.docx',
    docx(['Fit <b>Mod. Seven</b> now. Wait.']),
    '--abbreviation',
    'Mod.',
  );
  assert.deepEqual(
    rows().map(({ source, target, locked }) => [source, target, locked]),
    [
      ['Fit Mod. Seven now.', null, false],
      ['Wait.', null, false],
    ],
  );
});

test('prints the targets and locks of a bilingual file', () => {
  const { rows } = segments(
    'a.xlf',
    xliff('<trans-unit id="k" translate="no"><source>Oil</source><target>Öl</target></trans-unit>'),
  );
  assert.deepEqual(rows(), [
    { id: 'k', source: 'Oil', target: 'Öl', locked: true, state: 'draft' },
  ]);
});

test('a broken zip is named, with exit code 1', () => {
  const { status, stdout, stderr } = segments('a.docx', docx(['Text']).subarray(0, 500));
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /a\.docx: its zip archive is damaged or cut short/);
});

test('the keys of a JSON file can be seen and changed, in each command that reads one', () => {
  const cwd = scratchFolder();
  const json = { type: 'button', label: 'Save the file', note: 'Not for users' };
  writeFileSync(join(cwd, 'a.json'), JSON.stringify(json));
  const run = (command) => intarsia([...command.split(' '), 'a.json', '--from', 'en'], { cwd });
  const { rows, stderr } = run('segments --list-keys --key lable');
  assert.deepEqual(
    rows().map(({ key, translated }) => `${key} ${translated}`),
    ['type false', 'label true', 'note true'],
  );
  assert.match(stderr, /no string has the key "lable"\n.*unless named with --key: "type"\n/);
  assert.equal(run('analyse --json --key type --skip-key note').rows()[0].words, 4);
  run('translate --to de --engine pseudo --key type --skip-key note -o b.json');
  const written = JSON.parse(readFileSync(join(cwd, 'b.json'), 'utf8'));
  assert.deepEqual(written, { ...json, type: 'BUTTON', label: 'SAVE THE FILE' });
});

test('a package is read in the language that is asked for, and in no other in its place', () => {
  const bytes = sdlppx(['fr-FR', 'pl-PL']);
  assert.match(segments('a.sdlppx', bytes, '--to', 'pl').rows()[0].id, /^pl-PL/);
  assert.match(segments('a.sdlppx', bytes).stderr, /holds fr-FR, pl-PL\. The first is read/);
  const { status, stderr } = intarsia(['check', fileOf('a.sdlppx', bytes), '--to', 'de']);
  assert.equal(status, 1);
  assert.match(stderr, /into fr-FR, pl-PL, but --to is de/);
});

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { xliff } from '../formats/documents/samples.ts';
import { intarsia } from '../support/cli.ts';
import { docx } from '../support/docx.ts';
import { scratchFolder } from '../support/scratch.ts';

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

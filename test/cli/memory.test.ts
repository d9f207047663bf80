import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { intarsia } from '../support/cli.ts';
import { fileWith, tmx, tu } from '../support/memory.ts';
import { scratchFolder } from '../support/scratch.ts';

const MEMORY = tmx(
  tu('Close the valve slowly.', 'Die Armatur langsam schließen.') +
    tu('Wait 5 minutes.', '5 Minuten warten.') +
    tu('Lonely', ''),
);

test('a memory is imported, counted against and exported', () => {
  const [db, out] = ['pumps.db', 'out.tmx'].map((name) => join(scratchFolder(), name));
  const imported = intarsia(['memory', 'import', fileWith(MEMORY), '--db', db, '--json']);
  assert.deepEqual(imported.rows(), [{ units: 2, duplicates: 0, skipped: 1 }]);
  assert.match(imported.stderr, /pumps\.tmx, line 5: it has text in fewer than two languages/);

  const text = fileWith('Close the valve slowly. Wait 9 minutes. Start it. Start it.\n', 'job.txt');
  const [counts] = intarsia([
    'analyse',
    text,
    '--memory',
    db,
    '--rate',
    '0,10',
    '--weight',
    'exact=50',
    '--json',
  ]).rows();
  const words = Object.entries(counts.bands).filter(([, band]) => band.words > 0);
  assert.deepEqual(
    words.map(([name, band]) => [name, band.words]),
    [
      ['exact', 4],
      ['repetition', 2],
      ['95-99', 3],
      ['new', 2],
    ],
  );
  assert.deepEqual(
    [counts.words, counts.repetitions.words, counts.weightedWords, counts.amount],
    [11, 2, 6, 0.6],
  );

  assert.deepEqual(intarsia(['memory', 'export', '--db', db, '-o', out, '--json']).rows(), [
    { units: 2 },
  ]);
  assert.match(readFileSync(out, 'utf8'), /<seg>5 Minuten warten\.<\/seg>/);
});

test('a broken TMX leaves no database behind', () => {
  const db = join(scratchFolder(), 'pumps.db');
  const { status, stderr } = intarsia([
    'memory',
    'import',
    fileWith(MEMORY.slice(0, -20)),
    '--db',
    db,
  ]);
  assert.deepEqual([status, existsSync(db)], [1, false]);
  assert.match(stderr, /pumps\.tmx, line 5: the file is cut off/);
});

test('check gives the findings on a bilingual file', () => {
  const job = fileWith(
    tmx(
      tu('Close 2 valves.', '3 Ventile schließen.') +
        tu('Stop.', 'Halt.') +
        tu('Stop.', 'Anhaltn.'),
    ),
  );
  const glossary = fileWith('English,German\nvalve,Armatur\n', 'terms.csv');
  const { status, rows } = intarsia(['check', job, '--termbase', glossary, '--spelling', '--json']);
  const [{ findings, ...counts }] = rows();
  assert.deepEqual([status, counts], [0, { segments: 3, errors: 1, warnings: 4 }]);
  assert.deepEqual(
    findings.map(({ id, kind }) => `${id} ${kind}`),
    ['1 missing-term', '1 number', '2 inconsistent', '3 inconsistent', '3 spelling'],
  );
  assert.equal(findings[1].fix, '2 Ventile schließen.');
});

test('check refuses a file without translations', () => {
  const { status, stderr } = intarsia(['check', fileWith('Stop.', 'job.txt')]);
  assert.equal(status, 1);
  assert.match(stderr, /job\.txt: it holds no translations/);
});

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { resourcePath } from '../../../src-main/platform/paths.ts';
import { openDatabase } from '../../../src-main/store/database.ts';
import { facetCounts, findConcept, totals } from '../../../src-main/store/termbase/concepts.ts';
import { deleteConcepts, saveConcept } from '../../../src-main/workbench/termbases/edits.ts';
import { importInto, importTermbase } from '../../../src-main/workbench/termbases/import.ts';
import { fileOf, scratchFolder } from '../../support/scratch.ts';
import { conceptsIn, outline, tbxOf, termbaseOf, termsOf } from '../../support/termbases.ts';

const outlines = (db) => conceptsIn(db).map(outline);
const field = (type, value) => `<descrip type="${type}">${value}</descrip>`;
const FIRST = { 1: 'en:valve, de:Ventil', 2: 'en:pump, de:Pumpe' };
const MANY = tbxOf(Object.fromEntries(Array.from({ length: 3000 }, (_, i) => [i, `fr:mot ${i}`])));

async function storedTermbase() {
  const path = join(scratchFolder(), 'terms.db');
  await importTermbase(fileOf('a.tbx', tbxOf(FIRST)), path);
  return path;
}

function dump(path) {
  const db = openDatabase(path);
  const schema = db.prepare('SELECT name FROM sqlite_schema ORDER BY name').pluck().all();
  const content = { concepts: conceptsIn(db), totals: totals(db), schema };
  db.close();
  return content;
}

test('languages, domains and least reliability choose what is imported', async () => {
  const csv = `E_ID|E_DOMAINS|L_CODE|T_TERM|T_RELIABILITY
1|1211|en-GB|law|Reliable\n1|1211|de|Recht|Reliable\n1|1211|de|Jus|Minimum reliability\n1|1211|fr|droit|Reliable
2|2411|en|euro|Very reliable`;
  for (const domain of ['law', '12', 'Law (1211)']) {
    const db = openDatabase(':memory:');
    const options = { languages: ['en', 'de'], domains: [domain], minReliability: 3 };
    const report = await importInto(db, fileOf('iate.csv', csv), options);
    assert.deepEqual(outlines(db), ['en-GB:law, de:Recht']);
    assert.deepEqual([report.concepts, report.terms, report.filtered], [1, 2, 3]);
  }
});

test('rows of one concept are joined, however far apart', async () => {
  const db = await termbaseOf('a.csv', 'ID,Language,Term\n1,en,valve\n2,en,pump\n1,de,Ventil');
  assert.deepEqual(outlines(db), ['en:valve, de:Ventil', 'en:pump']);
  assert.deepEqual(totals(db), { concepts: 2, terms: 3 });
});

test('importing again updates by id and keeps what was edited or deleted here', async () => {
  const db = await termbaseOf(
    'a.tbx',
    tbxOf({ ...FIRST, 3: 'en:oil, de:Öl', 4: 'en:tank, de:Tank' }),
  );
  saveConcept(db, { id: '1', terms: termsOf('en:valve, de:!Ventil, de:Armatur'), note: 'Mine' });
  deleteConcepts(db, ['3']);
  const next = tbxOf(
    {
      1: 'en:+valve, de:+Ventil, de:Hahn',
      2: 'en:pump, de:Förderpumpe',
      3: 'en:oil, de:Öl',
      4: 'en:tank, de:Tank',
      5: 'en:pipe',
    },
    { 1: field('definition', 'Theirs') },
  );
  const report = await importInto(db, fileOf('later.tbx', next));
  const expected = [
    'en:+valve, de:!Ventil, de:Armatur, de:Hahn',
    'en:pump, de:Förderpumpe',
    'en:tank, de:Tank',
    'en:pipe',
  ];
  assert.deepEqual(outlines(db), expected);
  const { note, definition } = findConcept(db, '1').concept;
  assert.deepEqual([note, definition], ['Mine', 'Theirs']);
  assert.deepEqual([report.added, report.updated, report.unchanged], [1, 2, 2]);
  assert.deepEqual(
    report.notices.map(({ kind, count }) => [kind, count]),
    [['kept-edit', 2]],
  );

  assert.equal((await importInto(db, fileOf('later.tbx', next))).unchanged, 5);
  assert.deepEqual(outlines(db), expected);
});

test('another language of the same concepts is added to them', async () => {
  const db = await termbaseOf('en-de.tbx', tbxOf(FIRST));
  await importInto(db, fileOf('fr.tbx', tbxOf({ 1: 'fr:vanne' })));
  assert.equal(outlines(db)[0], 'en:valve, de:Ventil, fr:vanne');
  assert.deepEqual(facetCounts(db, 'language').at(-1), { value: 'fr', count: 1 });
});

test('an unrelated file with the same ids overwrites nothing, however often it comes', async () => {
  const db = await termbaseOf('a.tbx', tbxOf(FIRST));
  const other = fileOf('b.tbx', tbxOf({ 1: 'en:cat, de:Katze' }));
  await importInto(db, other);
  await importInto(db, other);
  assert.deepEqual(outlines(db), [...Object.values(FIRST), 'en:cat, de:Katze']);
});

test('a glossary without ids is updated by its own later version, and by no other file', async () => {
  const db = await termbaseOf('a.csv', 'en,de\nvalve,Ventil\nbank,Bank\nbank,Ufer');
  await importInto(db, fileOf('a.csv', 'en,de\nbank,Bank\nbank,Ufer\nvalve,Armatur'));
  await importInto(db, fileOf('b.csv', 'en,de\nvalve,Röhre\nbank,Bank'));
  assert.deepEqual(outlines(db), [
    'en:valve, de:Armatur',
    'en:bank, de:Bank',
    'en:bank, de:Ufer',
    'en:valve, de:Röhre',
  ]);
});

test('a failed or cancelled import changes nothing and leaves nothing', async () => {
  const path = await storedTermbase();
  const before = dump(path);
  for (const target of [path, join(dirname(path), 'new.db')]) {
    await assert.rejects(
      importTermbase(fileOf('cut.tbx', MANY.slice(0, -100)), target),
      /cut\.tbx, line 3002: the file is cut off/,
    );
    const stop = new AbortController();
    const watch = { signal: stop.signal, onProgress: (done) => done === 1 && stop.abort() };
    await assert.rejects(importTermbase(fileOf('b.tbx', MANY), target, {}, watch), {
      name: 'AbortError',
    });
  }
  assert.deepEqual(dump(path), before);
  assert.deepEqual(readdirSync(dirname(path)), ['terms.db']);
});

test('a killed import changes nothing, and the next one clears up after it', async () => {
  const path = await storedTermbase();
  const before = dump(path);
  const [file, fresh] = [fileOf('b.tbx', MANY), join(dirname(path), 'new.db')];
  const module = pathToFileURL(resourcePath('src-main/workbench/termbases/import.ts'));
  const script = fileOf(
    'die.mjs',
    `import { importTermbase } from '${module}';
     const onProgress = (done) => done === 1 && process.kill(process.pid, 'SIGKILL');
     await importTermbase(process.argv[2], process.argv[3], {}, { onProgress });`,
  );
  for (const target of [path, fresh]) {
    const [, signal] = await once(spawn(process.execPath, [script, file, target]), 'exit');
    // Windows has no signals, and tells a parent only of its own kill.
    assert.equal(signal, process.platform === 'win32' ? null : 'SIGKILL');
  }
  assert.deepEqual(dump(path), before);
  assert.ok(!readdirSync(dirname(path)).includes('new.db'));
  await importTermbase(file, fresh);
  assert.deepEqual(readdirSync(dirname(path)), ['new.db', 'terms.db']);
});

test('a large file, which a second thread reads, gives the same results and faults', async () => {
  const padded = `${MANY}<!--${' '.repeat(4e6)}-->`;
  const db = openDatabase(':memory:');
  const cut = { name: 'InputError', message: /big\.tbx, line 3003: the file is cut off/ };
  await assert.rejects(
    importInto(db, fileOf('big.tbx', padded.replace('</body></text></tbx>\n', ''))),
    cut,
  );
  const report = await importInto(db, fileOf('big.tbx', padded.replace('mot 7<', '<')));
  assert.deepEqual([report.concepts, report.skipped, report.format], [2999, 1, 'TBX v3']);
  assert.equal(outlines(db).at(-1), 'fr:mot 2999');
});

test('a file without usable terms is refused with the reason', async () => {
  await assert.rejects(termbaseOf('a.csv', 'en,de\n'), /a\.csv: it holds no terms/);
  await assert.rejects(
    termbaseOf('a.tbx', tbxOf({ 1: 'qq:x' })),
    /no known language \(line 3: x\)/,
  );
  await assert.rejects(
    termbaseOf('a.tbx', tbxOf(FIRST), { languages: ['fr'] }),
    /no term has the chosen/,
  );
});

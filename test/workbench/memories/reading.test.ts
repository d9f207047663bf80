import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import Sqlite from 'better-sqlite3';
import { writeZip } from '../../../src-main/formats/zip-file.ts';
import { withDatabase } from '../../../src-main/store/files.ts';
import { importMemory } from '../../../src-main/workbench/memories/files.ts';
import { storedUnits } from '../../../src-main/workbench/memories/reading.ts';
import { EN_DE, tmx, tu } from '../../support/memory.ts';
import { seg } from '../../support/notation.ts';
import { fileOf, scratchFolder } from '../../support/scratch.ts';

async function imported(path, options = {}) {
  const database = join(scratchFolder(), 'memory.db');
  try {
    const { report } = await importMemory({ path, database, name: 'Pumps', ...options });
    const units = withDatabase(database, (db) => [...storedUnits(db)]);
    const texts = units.map((unit) =>
      unit.texts.map(({ language, segment }) => `${language}:${segment.text}`).join(' '),
    );
    return { ...report, units, texts };
  } catch (error) {
    assert.equal(error.name, 'InputError', error.stack);
    assert.ok(!existsSync(database));
    throw error;
  }
}

const xliff = (...units) =>
  `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file original="a" datatype="plaintext" source-language="en" target-language="de"><body>${units
    .map(
      ([source, target, state], id) =>
        `<trans-unit id="${id}"><source>${source}</source><target${state ? ` state="${state}"` : ''}>${target}</target></trans-unit>`,
    )
    .join('')}</body></file></xliff>`;

test('a bilingual file gives its confirmed translations, and its drafts on request', async () => {
  const path = fileOf(
    'job.xlf',
    xliff(
      ['Stop.', 'Halt.', 'translated'],
      ['Go.', 'Geh.', 'needs-review-translation'],
      ['Wait.', ''],
    ),
  );
  const { texts, notices, units } = await imported(path);
  assert.deepEqual(
    [texts, notices],
    [['en:Stop. de:Halt.'], ['segment 2: the translation is not confirmed']],
  );
  assert.deepEqual([units[0].context, units[0].origin], [{ before: '', after: 'Go.' }, 'job.xlf']);
  assert.equal((await imported(path, { drafts: true })).texts.length, 2);
});

test('XLIFF without states gives every target that is not a copy', async () => {
  assert.deepEqual(
    (await imported(fileOf('job.xlf', xliff(['Stop.', 'Halt.'], ['Go.', 'Go.'])))).texts,
    ['en:Stop. de:Halt.'],
  );
});

test('a PO file needs its language once', async () => {
  const path = fileOf('app.po', 'msgid "Stop"\nmsgstr "Halt"\n');
  await assert.rejects(imported(path), /app\.po: it does not name its target language/);
  assert.deepEqual((await imported(path, { to: 'de' })).texts, ['en:Stop de:Halt']);
});

test('a file without units says why', async () => {
  for (const [name, content, cause] of [
    ['a.xlf', xliff(['Stop.', '']), /nothing in it is translated/],
    [
      'a.xlf',
      xliff(['Stop.', 'Halt.', 'needs-review-translation']),
      /none of its translations is confirmed/,
    ],
    ['a.md', 'Stop.', /one language only; align it/],
    ['a.txt', 'Stop.\nGo.\n', /one column/],
    ['a.csv', 'Stop.;Halt.\n', /does not name two languages/],
    ['a.csv', 'en;de\n', /nothing in it is translated/],
    ['a.zip', await writeZip({ 'a.png': 'x' }), /no memory and no bilingual file/],
    ['a.sdlppx', 'Not a zip', /damaged/],
    ['a.sdltm', 'Not a database'.repeat(99), /a\.sdltm: it is damaged, or not a database/],
  ]) {
    await assert.rejects(imported(fileOf(name, content)), cause);
  }
});

test('a table is read as people save it', async () => {
  const expected = ['en:Stop, then go. de:Anhalten, dann öffnen.', 'en:Wait. de:Warten.'];
  for (const [name, content, options] of [
    ['a.csv', 'English,German\n"Stop, then go.","Anhalten, dann öffnen."\nWait.,Warten.\n'],
    [
      'a.csv',
      Buffer.from(
        'Texts of 2024;;\r\n\r\nNo.;EN;DE\r\n1;Stop, then go.;Anhalten, dann öffnen.\r\n2;Wait.;Warten.',
        'latin1',
      ),
    ],
    [
      'a.txt',
      Buffer.from('\ufeffStop, then go.\tAnhalten, dann öffnen.\n\nWait.\tWarten.\n', 'utf16le'),
      EN_DE,
    ],
    ['a.tsv', 'Source\tTarget\nStop, then go.\tAnhalten, dann öffnen.\nWait.\tWarten.\n', EN_DE],
  ]) {
    assert.deepEqual((await imported(fileOf(name, content), options)).texts, expected);
  }
});

test('cells whose language is uncertain are never paired', async () => {
  const { texts, notices } = await imported(
    fileOf('a.csv', 'en,de\nStop, then go.,Halt.\nWait.,Warten.\n'),
  );
  assert.deepEqual(
    [texts, notices],
    [['en:Wait. de:Warten.'], ['line 2: it has more cells than the table has columns']],
  );
  await assert.rejects(
    imported(fileOf('a.csv', 'k.stop;Stop.;Halt.\nk.go;Go.;Geh.\n'), EN_DE),
    /more than two columns/,
  );
});

const text = (value) => `<Text><Value>${value}</Value></Text>`;
const tag = (type, anchor, alignment = 0) =>
  `<Tag><Type>${type}</Type><Anchor>${anchor}</Anchor><AlignmentAnchor>${alignment}</AlignmentAnchor><TagID>7</TagID></Tag>`;
const segment = (elements) => `<Segment><Elements>${elements}</Elements></Segment>`;

function sdltm(rows, then = '') {
  const path = join(scratchFolder(), 'client.sdltm');
  const db = new Sqlite(path);
  db.exec(`CREATE TABLE translation_memories (id INTEGER PRIMARY KEY, source_language, target_language);
    INSERT INTO translation_memories VALUES (1, 'en-US', 'de-DE');
    CREATE TABLE translation_units (id INTEGER PRIMARY KEY, translation_memory_id, source_segment, target_segment, change_date, change_user)`);
  const insert = db.prepare(
    "INSERT INTO translation_units VALUES (NULL, 1, ?, ?, '2024-03-02 11:30:00', 'Jana')",
  );
  for (const row of rows) insert.run(row.map(segment));
  db.exec(then).close();
  return path;
}

test('a Trados memory gives its tags, author and date, and is left as it was', async () => {
  const path = sdltm(
    [
      [
        tag('Standalone', 1, 1) +
          text('Close the ') +
          tag('Start', 2, 2) +
          text('A&amp;B') +
          tag('End', 2),
        tag('Start', 1, 2) +
          text('A&amp;B') +
          tag('End', 1) +
          text(' schließen') +
          tag('Standalone', 2, 1),
      ],
      [text('Stop'), '<Text>'],
      [text('Go'), ''],
    ],
    'PRAGMA journal_mode = WAL',
  );
  const before = readFileSync(path);
  const { units, notices } = await imported(path);
  assert.partialDeepStrictEqual(units, [
    {
      texts: [
        { language: 'en-US', segment: seg('<1/>Close the <2>A&B</2>') },
        { language: 'de-DE', segment: seg('<2>A&B</2> schließen<1/>') },
      ],
      author: 'Jana',
      changedAt: Date.UTC(2024, 2, 2, 11, 30),
    },
  ]);
  assert.deepEqual(notices, [
    'unit 2: its text is damaged',
    'unit 3: it has text in fewer than two languages',
  ]);
  assert.deepEqual([readFileSync(path), readdirSync(dirname(path))], [before, ['client.sdltm']]);
});

test('no SQL in a Trados memory is run, and a cut one is refused', async () => {
  for (const sql of [
    `DROP TABLE translation_units; CREATE VIEW translation_units AS WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n)
       SELECT id, 1 AS translation_memory_id, '' AS source_segment, '' AS target_segment FROM n`,
    `ALTER TABLE translation_units DROP target_segment; ALTER TABLE translation_units ADD target_segment AS (upper(source_segment))`,
  ]) {
    await assert.rejects(
      imported(sdltm([], sql)),
      /client\.sdltm: this is not a translation memory of Trados/,
    );
  }
  const whole = readFileSync(sdltm(Array(500).fill([text('Stop'), text('Halt')])));
  await assert.rejects(
    imported(fileOf('cut.sdltm', whole.subarray(0, 20_000))),
    /cut\.sdltm: it is damaged/,
  );
});

test('a package gives its memories and its confirmed translations, all or none', async () => {
  const parts = {
    'Tm/de-DE/client.sdltm': readFileSync(sdltm([[text('Stop.'), text('Halt.')]])),
    'Tm/old.tmx': tmx(tu('Go.', 'Geh.')),
    'de-DE/job.xlf': xliff(['Wait.', 'Warten.', 'final']),
  };
  const { texts } = await imported(fileOf('job.sdlppx', await writeZip(parts)));
  assert.deepEqual(texts, ['en-US:Stop. de-DE:Halt.', 'en:Go. de:Geh.', 'en:Wait. de:Warten.']);
  const broken = await writeZip({ ...parts, 'Tm/old.tmx': '<tmx><body>' });
  await assert.rejects(
    imported(fileOf('job.sdlppx', broken)),
    /job\.sdlppx, Tm\/old\.tmx, line 1: the file is cut off/,
  );
});

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { resourcePath } from '../../../src-main/platform/paths.ts';
import { openDatabase } from '../../../src-main/store/database.ts';
import { totals } from '../../../src-main/store/termbase/concepts.ts';
import { findConcepts, historyOf } from '../../../src-main/workbench/termbases/browse.ts';
import { setUndone } from '../../../src-main/workbench/termbases/edits.ts';
import { importInto, importTermbase } from '../../../src-main/workbench/termbases/import.ts';
import { TermbaseLibrary } from '../../../src-main/workbench/termbases/library.ts';
import { withTermbase } from '../../../src-main/workbench/termbases/open.ts';
import { AS_USER, run, UNIX, UNPRIVILEGED, withFileLimit } from '../../support/hardship.ts';
import { fileOf, scratchFolder } from '../../support/scratch.ts';
import { conceptsIn, outline, tbxOf, termsOf } from '../../support/termbases.ts';

const KILLS = Number(process.env.INTARSIA_KILLS ?? 200) / 40;
const SMALL = tbxOf({ 1: 'en:valve, de:Armatur' });
const MANY = tbxOf(
  Object.fromEntries(Array.from({ length: 3000 }, (_, i) => [`m${i}`, `fr:mot ${i}`])),
);
const COMMAND = [process.execPath, resourcePath('src-main', 'cli', 'main.ts'), 'termbase'];

const outlinesAt = (path) => withTermbase(path, 'read', (db) => conceptsIn(db).map(outline));

async function storedTermbase(content = SMALL) {
  const path = join(scratchFolder(), 'terms.db');
  await importTermbase(fileOf('a.tbx', content), path);
  return path;
}

function libraryAround(t, path) {
  const library = new TermbaseLibrary(dirname(path));
  t.after(() => library.close());
  return library;
}

/** Round after round: imports 300 concepts, adds one, exports, and says what it has finished. */
const moduleUrl = (name) => pathToFileURL(resourcePath(`src-main/workbench/termbases/${name}.ts`));
const WORKER = `
  import { writeFileSync, writeSync } from 'node:fs';
  import { addConcept } from '${moduleUrl('edits')}';
  import { exportTermbase } from '${moduleUrl('export')}';
  import { importTermbase } from '${moduleUrl('import')}';
  import { withTermbase } from '${moduleUrl('open')}';
  const [path, life] = process.argv.slice(2);
  for (let round = 0; ; round++) {
    const rows = Array.from({ length: 300 }, (_, i) => [life, round, i].join('-') + ',fr,mot' + i);
    writeFileSync(path + '.csv', ['id,language,term', ...rows].join('\\n'));
    await importTermbase(path + '.csv', path);
    writeSync(1, 'I');
    const terms = [{ language: 'it', text: 'voce', status: 'admitted' }];
    withTermbase(path, 'write', (db) => {
      addConcept(db, { terms });
      writeSync(1, 'A');
    });
    await exportTermbase(path, path + '.tbx');
  }`;

test('a kill at any moment loses no finished work, and leaves none half done', async () => {
  const script = fileOf('work.mjs', WORKER);
  let path = '';
  let [imports, additions] = [0, 0];
  for (const [life, delay] of fc.sample(fc.nat(150), { seed: 1, numRuns: KILLS }).entries()) {
    if (life % 10 === 0) [path, imports, additions] = [await storedTermbase(), 0, 0];
    const child = spawn(process.execPath, [script, path, `${life}`]);
    let said = '';
    child.stdout.on('data', (text) => (said += text));
    child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), delay));
    assert.equal((await once(child, 'close'))[1], 'SIGKILL');

    const db = openDatabase(path);
    const concepts = conceptsIn(db);
    const count = (language) => concepts.filter((x) => x.terms[0].language === language).length;
    const [imported, added] = [count('fr') / 300, count('it')];
    // One step may have been committed and not yet announced.
    assert.ok([0, 1].includes(imported - imports - said.replaceAll('A', '').length));
    assert.ok([0, 1].includes(added - additions - said.replaceAll('I', '').length));
    [imports, additions] = [imported, added];
    assert.equal(totals(db).concepts, concepts.length);
    assert.equal(db.pragma('integrity_check', { simple: true }), 'ok');
    db.close();
    if (existsSync(`${path}.tbx`)) assert.match(readFileSync(`${path}.tbx`, 'utf8'), /<\/tbx>\n$/);
  }
});

test('a full disk fails an import or an edit, and changes nothing', async (t) => {
  const path = await storedTermbase();
  const library = libraryAround(t, path);
  const db = library.database('terms');
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
  const full = /terms\.db: the disk is full; nothing was changed/;
  await assert.rejects(importInto(db, fileOf('b.tbx', MANY)), full);
  const draft = { terms: termsOf('en:pump'), note: 'long '.repeat(10_000) };
  assert.throws(() => library.addConcept('terms', draft), full);
  assert.deepEqual(outlinesAt(path), ['en:valve, de:Armatur']);
});

test('a new termbase or an export that does not fit leaves no file', UNIX, async () => {
  const path = await storedTermbase(MANY);
  const cwd = dirname(path);
  for (const [args, message] of [
    [['import', fileOf('b.tbx', MANY), '--db', 'new.db'], /new\.db: the disk is full/],
    [['export', '--db', path, '-o', 'out.tbx'], /out\.tbx: /],
  ]) {
    const { status, stderr } = run([...withFileLimit(300), ...COMMAND, ...args], { cwd });
    assert.match(stderr, message);
    assert.deepEqual([status, readdirSync(cwd)], [1, ['terms.db']]);
  }
});

test('a termbase in a read-only folder is read, and not imported into', UNPRIVILEGED, async (t) => {
  const path = await storedTermbase();
  const out = join(scratchFolder(), 'out.csv');
  const termbase = (...args) => run([...AS_USER, ...COMMAND, ...args]);
  chmodSync(dirname(path), 0o555);
  t.after(() => chmodSync(dirname(path), 0o755));
  assert.equal(termbase('export', '--db', path, '-o', out).status, 0);
  assert.match(readFileSync(out, 'utf8'), /Armatur/);
  const { status, stderr } = termbase('import', out, '--db', path);
  assert.match(stderr, /permission was denied/);
  assert.deepEqual([status, readdirSync(dirname(path))], [1, ['terms.db']]);
});

test('while another program writes, the window reads on, is refused an edit, and then follows', async (t) => {
  const path = await storedTermbase();
  const library = libraryAround(t, path);
  const pump = { terms: termsOf('en:pump') };
  assert.equal(library.summary('terms').concepts, 1);
  library.checkForOutsideChanges();
  const changed = [];
  library.onChange((id) => changed.push(id));

  function onProgress(done) {
    if (done < 1) return;
    assert.equal(library.summary('terms').concepts, 1);
    assert.throws(() => library.addConcept('terms', pump), /another program is writing to it/);
    library.checkForOutsideChanges();
    assert.deepEqual(changed, []);
  }
  await importTermbase(fileOf('b.tbx', MANY), path, {}, { onProgress });
  library.checkForOutsideChanges();
  assert.deepEqual(changed, ['terms']);
  library.addConcept('terms', pump);
  assert.equal(library.summary('terms').concepts, 3002);
});

for (const [part, start] of Object.entries({ header: 0, terms: 200_000 })) {
  test(`damage to the ${part} of a termbase is mended from its backup`, async (t) => {
    const path = await storedTermbase(MANY);
    const before = new TermbaseLibrary(dirname(path));
    before.rename('terms', 'Mine');
    await before.backUp();
    await before.close();
    writeFileSync(path, readFileSync(path).fill(7, start, start + 150_000));

    const library = libraryAround(t, path);
    await library.backUp();
    const { name, fault, backupAt } = library.summary('terms');
    assert.deepEqual([name, typeof fault, typeof backupAt], ['Mine', 'string', 'number']);
    library.restoreBackup('terms');
    assert.equal(outlinesAt(path).length, 3000);
    assert.equal(library.summary('terms').fault, undefined);
    assert.ok(existsSync(`${path}.damaged`));
  });
}

test('a termbase of release 0.1 opens, with its corrections and its history', () => {
  const fixture = readFileSync(resourcePath('test', 'fixtures', 'termbase-0.1.db.gz'));
  withTermbase(fileOf('old.db', gunzipSync(fixture)), 'write', (db) => {
    const found = (text) => findConcepts(db, { text }, 5).concepts.map(outline);
    assert.deepEqual(found('Armaturen'), ['en:valve, de:+Armatur, de:!Ventil']);
    assert.deepEqual(found('Flänsche'), ['en:flange, de:Flansch']);
    const [deletion] = historyOf(db);
    setUndone(db, deletion.id, true);
    assert.deepEqual(found('tanks'), ['en:tank, de:Behälter']);
  });
});

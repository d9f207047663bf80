import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { openDatabase } from '../../../src-main/store/database.ts';
import { setSetting } from '../../../src-main/store/termbase/concepts.ts';
import { indexLanguage, unindexedLanguages } from '../../../src-main/store/termbase/indexing.ts';
import { storedSource } from '../../../src-main/store/termbase/source.ts';
import { recogniseTerms } from '../../../src-main/terms/recognise.ts';
import { findTermbases, requireTermbases } from '../../../src-main/workbench/projects/termbases.ts';
import { findConcepts } from '../../../src-main/workbench/termbases/browse.ts';
import { addConcept } from '../../../src-main/workbench/termbases/edits.ts';
import { exportTermbase } from '../../../src-main/workbench/termbases/export.ts';
import { importInto, importTermbase } from '../../../src-main/workbench/termbases/import.ts';
import { TermbaseLibrary } from '../../../src-main/workbench/termbases/library.ts';
import { openTermbaseFile } from '../../../src-main/workbench/termbases/open.ts';
import { fileOf, scratchFolder } from '../../support/scratch.ts';
import { termbaseOf, termsOf } from '../../support/termbases.ts';

const rows = Array.from({ length: 2100 }, (_, n) => `part ${n},Teil ${n},pièce ${n},`);
const CSV = ['en,de,fr,es', 'manual work,Handarbeit,travail manuel,lápiz', ...rows].join('\n');
const pair = { from: 'fr', to: 'de' };
const found = (source, text = 'Les travaux manuels.') =>
  recogniseTerms(text, [source], pair).map(({ term }) => term);
const sourceOf = (db) => storedSource(db, { name: '', enforced: true });

async function largeTermbase(path = join(scratchFolder(), 'large.db')) {
  await importTermbase(fileOf('a.csv', CSV), path);
  return path;
}

test('an import indexes the chosen and the two commonest languages, and recognition any other', async () => {
  const db = await termbaseOf('a.csv', CSV);
  assert.deepEqual(unindexedLanguages(db), ['fr', 'es']);
  assert.deepEqual(found(sourceOf(db)), ['travail manuel']);
  assert.deepEqual(unindexedLanguages(db), ['es']);

  await importInto(db, fileOf('b.csv', 'fr,es\ncheval blanc,luz'));
  addConcept(db, { terms: termsOf('fr-CA:bocal vide, es:vez') });
  assert.deepEqual(unindexedLanguages(db), ['es']);
  assert.deepEqual(found(sourceOf(db), 'chevaux blancs, bocaux vides'), [
    'cheval blanc',
    'bocal vide',
  ]);

  const chosen = await termbaseOf('a.csv', CSV, { languages: ['en', 'de', 'fr'] });
  assert.deepEqual(unindexedLanguages(chosen), []);
});

test('a search names the languages that it could not cover, and finds a phrase by any stem', async () => {
  const db = await termbaseOf('a.csv', CSV);
  const search = (more) => findConcepts(db, { text: 'travaux manuels', ...more }, 5);
  assert.deepEqual(search({ language: 'fr' }).unindexed, ['fr']);
  indexLanguage(db, 'fr-FR');
  assert.deepEqual([search().concepts.length, search().unindexed], [1, ['es']]);
  assert.deepEqual(search({ text: 'travaux' }).concepts, []);

  const options = { scope: { text: 'lápices' }, indexesAll: true };
  const out = join(scratchFolder(), 'out.csv');
  assert.equal((await exportTermbase(db, out, 'csv', undefined, options)).concepts, 1);
});

test('a term that is added while its language is being indexed is found', async () => {
  const path = await largeTermbase();
  const [db, other] = [openDatabase(path), openDatabase(path)];
  let added;
  indexLanguage(db, 'fr', (fraction) => {
    if (fraction > 0.9)
      added ??= addConcept(other, { terms: termsOf('fr:cheval blanc, de:Schimmel') });
  });
  assert.deepEqual(found(sourceOf(db), 'deux chevaux blancs'), ['cheval blanc']);
  for (const each of [db, other]) each.close();
});

test('the command line finds every term of a read-only termbase', async (t) => {
  const path = await largeTermbase();
  chmodSync(path, 0o444);
  chmodSync(dirname(path), 0o555);
  t.after(() => chmodSync(dirname(path), 0o755));
  const source = await openTermbaseFile(path, { enforced: true, pair });
  assert.deepEqual(found(source), ['travail manuel']);
  source.close();
});

test('a project waits while an older termbase is indexed in another thread, and can edit it', async (t) => {
  const library = new TermbaseLibrary(scratchFolder());
  t.after(() => library.close());
  const old = openDatabase(await largeTermbase(library.pathOf('old')));
  old.exec("DELETE FROM termbase_settings WHERE name = 'unindexed'");
  setSetting(old, 'keyVersion', 5);
  old.close();
  const settings = { termbases: [{ id: 'old', enforced: true }], termbaseNames: {}, pair };
  const { sources, missing } = findTermbases(library, settings);
  assert.throws(() => requireTermbases({ missingTermbases: missing }), /“old” is being indexed/);
  library.addConcept('old', { terms: termsOf('fr:cheval blanc, de:Schimmel') });

  await new Promise((resolve) => library.onChange(resolve));
  assert.deepEqual(findTermbases(library, settings).missing, []);
  assert.deepEqual(found(sources[0], 'travaux manuels, chevaux blancs'), [
    'travail manuel',
    'cheval blanc',
  ]);
  assert.equal(library.index('old', 'es'), undefined);
});

test('a failure to index is told, and tried again when the user comes back', async (t) => {
  const library = new TermbaseLibrary(scratchFolder());
  t.after(() => library.close());
  await largeTermbase(library.pathOf('a'));
  const change = () => new Promise((resolve) => library.onChange(resolve));
  const db = library.database('a');
  db.exec(
    "CREATE TRIGGER full BEFORE INSERT ON term_variants BEGIN SELECT raise(ABORT, 'no room'); END",
  );
  assert.deepEqual(library.index('a', 'fr'), {});
  await change();
  assert.match(library.index('a', 'fr').fault, /no room/);
  db.exec('DROP TRIGGER full');
  library.checkForOutsideChanges();
  assert.deepEqual(library.index('a', 'fr'), {});
  await change();
  assert.equal(library.index('a', 'fr'), undefined);
});

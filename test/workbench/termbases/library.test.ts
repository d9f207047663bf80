import assert from 'node:assert/strict';
import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { recogniseTerms } from '../../../src-main/terms/recognise.ts';
import { TermbaseLibrary } from '../../../src-main/workbench/termbases/library.ts';
import { openTermbaseFile } from '../../../src-main/workbench/termbases/open.ts';
import { fileOf, scratchFolder } from '../../support/scratch.ts';
import { tbxOf, termsOf } from '../../support/termbases.ts';

const pair = { from: 'en', to: 'de' };
const found = (text, source) =>
  recogniseTerms(text, [source], pair).map((x) => `${x.term}=${x.targets.map(({ text }) => text)}`);

function newLibrary(t) {
  const library = new TermbaseLibrary(scratchFolder());
  t.after(() => library.close());
  return library;
}

test('an imported file becomes a termbase whose terms are found inflected', async (t) => {
  const library = newLibrary(t);
  const changed = [];
  library.onChange((id) => changed.push(id));
  const { termbase } = await library.importFile(fileOf('Pumps.csv', 'valve;Armatur'), { pair });
  const { id } = termbase;
  const languages = ['de', 'en'];
  assert.deepEqual(library.list(), [
    { id, name: 'Pumps', concepts: 1, terms: 2, languages, enforcedByDefault: true },
  ]);

  const source = library.termSource(id, true);
  library.addConcept(id, { terms: termsOf('en-GB:tyre, de-DE:Reifen') });
  assert.deepEqual(found('Close the valves of both tyres.', source), [
    'valve=Armatur',
    'tyre=Reifen',
  ]);
  assert.deepEqual(changed, [id, id]);

  library.remove(id);
  assert.deepEqual([library.list(), found('valve', source)], [[], []]);
  library.restore(id);
  assert.deepEqual(found('valve', source), ['valve=Armatur']);
});

test('IATE is for reference by default', async (t) => {
  const file = fileOf('export.tbx', tbxOf({ 'IATE-1': 'en:state, de:Staat' }));
  assert.equal((await newLibrary(t).importFile(file)).termbase.enforcedByDefault, false);
});

test('during an import, edits are refused and a cancel leaves the termbase as it was', async (t) => {
  const library = newLibrary(t);
  const { id } = library.create('Mine');
  const stop = new AbortController();
  const file = fileOf('a.tbx', tbxOf({ 1: 'en:valve' }));
  const importing = library.importFile(file, { into: id }, { signal: stop.signal });
  stop.abort();
  assert.throws(() => library.addConcept(id, { terms: termsOf('en:pump') }), /being updated/);
  await assert.rejects(importing, { name: 'AbortError' });
  library.addConcept(id, { terms: termsOf('en:pump') });
  assert.equal(library.summary(id).concepts, 1);
});

test('a bad file makes no termbase, and a damaged termbase hides no other', async (t) => {
  const library = newLibrary(t);
  await assert.rejects(
    library.importFile(fileOf('cut.tbx', '<tbx><text>')),
    /cut\.tbx, line 1: the file is cut off/,
  );
  library.create('Mine');
  library.create('Mine');
  writeFileSync(library.pathOf('broken'), 'not a database at all');
  assert.deepEqual(
    library.list().map(({ name }) => name),
    ['Damaged termbase', 'Mine', 'Mine 2'],
  );
  assert.deepEqual(found('valve', library.termSource('broken', true)), []);
});

test('a TBX file, a glossary and a database all serve as a source of terms', async (t) => {
  const library = newLibrary(t);
  const tbx = fileOf('a.tbx', tbxOf({ 1: 'en:valve, de:-Ventil, de:Armatur' }));
  const database = library.pathOf((await library.importFile(tbx)).termbase.id);
  for (const path of [tbx, fileOf('a.tsv', 'valve\tArmatur'), database]) {
    const source = await openTermbaseFile(path, { enforced: true, pair });
    assert.deepEqual(found('Close both valves.', source), ['valve=Armatur']);
    source.close();
  }
  const french = { enforced: true, pair: { from: 'fr', to: 'de' } };
  await assert.rejects(openTermbaseFile(tbx, french), /a\.tbx: it holds no French terms/);
  await assert.rejects(
    openTermbaseFile('missing.db', french),
    /missing\.db: there is no such file/,
  );
});

test('after 30 days nothing is left of a removed termbase', async () => {
  const folder = scratchFolder();
  for (const end of ['removed', 'backup', 'before-version-4']) {
    writeFileSync(join(folder, `old.db.${end}`), '');
  }
  utimesSync(join(folder, 'old.db.removed'), 0, 0);
  await new TermbaseLibrary(folder).close();
  assert.deepEqual(readdirSync(folder), []);
});

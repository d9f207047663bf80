import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { openDatabase, readMigrations } from '../../../src-main/store/database.ts';
import { withProcessStatus } from '../../../src-main/terms/process-status.ts';
import { findConcepts } from '../../../src-main/workbench/termbases/browse.ts';
import { saveConcept } from '../../../src-main/workbench/termbases/edits.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { conceptsIn, termbaseOf } from '../../support/termbases.ts';

const db = await termbaseOf(
  'a.csv',
  `en,de,Definition,Context,Note
valve,Absperrventil,Stops a flow,,
tank,Behälter,,Fill it slowly,Für Kühlwasser
gasket,,,,`,
);
const found = (search) =>
  findConcepts(db, { prefer: ['en', 'de'], ...search }, 10)
    .concepts.map(({ terms }) => terms[0].text)
    .sort();

test('definitions, contexts and notes are searched, with wildcards', () => {
  const inProse = (text) => found({ text, inProse: true });
  assert.deepEqual(inProse('FLOW stops'), ['valve']);
  assert.deepEqual(inProse('slow*'), ['tank']);
  assert.deepEqual(inProse('*ühlwass?r'), ['tank']);
  assert.deepEqual(inProse('*low*'), ['tank', 'valve']);
  for (const text of ['valve', 'flow slowly', '"OR', '*', 'x*y'])
    assert.deepEqual(inProse(text), []);
});

test('a wildcard finds every concept, however many words it stands for', async () => {
  const rows = Array.from(
    { length: 1200 },
    (_, n) => `t${n},b${n},pre${n}x ${n % 2 ? `w${n}ung` : 'even'}`,
  );
  const large = await termbaseOf('a.csv', ['en,de,Definition', ...rows].join('\n'));
  const count = (text) => findConcepts(large, { text, inProse: true }, 2000).concepts.length;
  const texts = [
    'p*',
    '*x',
    '*ung',
    'even *x',
    'pre* *x',
    '*x *1ung',
    'pre7x *e*x',
    'pre7x *x?',
    'pre?x',
  ];
  assert.deepEqual(texts.map(count), [1200, 1200, 600, 600, 1200, 120, 1, 0, 10]);
});

test('definitions are searched in every script', async () => {
  const texts = [
    'Όρος της ΟΔΟΥ',
    'पानी का वाल्व',
    '用于控制流体的装置',
    'Größe für Ölfilter',
    'Новый край',
  ];
  const rows = texts.map((text, n) => `t${n},b${n},${text}`);
  const scripts = await termbaseOf('a.csv', ['en,de,Definition', ...rows].join('\n'));
  const first = (text) => findConcepts(scripts, { text, inProse: true }, 9).concepts[0]?.definition;
  assert.deepEqual(['*ρος', 'वाल्व', '流体', 'grö* ÖL*', '*ый'].map(first), texts);
});

test('a termbase from before the index of definitions gets one when it is opened', () => {
  const [path, migrations] = [join(scratchFolder(), 'old.db'), readMigrations()];
  const old = openDatabase(path, migrations.slice(0, 3));
  old.exec(`INSERT INTO concepts VALUES (1, 'c', 'a.csv', '{"definition":"Stops a flow"}');
    INSERT INTO terms VALUES (1, 0, 'en', 'valve', 'valve', NULL, NULL, NULL, '{"note":"Brass"}')`);
  old.close();
  const opened = openDatabase(path);
  assert.equal(findConcepts(opened, { text: 'brass *low', inProse: true }, 1).concepts[0].id, 'c');
  opened.close();
});

test('terms are searched with wildcards', () => {
  assert.deepEqual(found({ text: '*ventil' }), ['valve']);
  assert.deepEqual(found({ text: '?a?k*' }), ['gasket', 'tank']);
});

test('concepts are found by a missing field, a process status and the day of a change', () => {
  assert.deepEqual(found({ missing: 'definition' }), ['gasket', 'tank']);
  assert.deepEqual(found({ missing: 'translation' }), ['gasket']);
  const [valve] = conceptsIn(db);
  const terms = valve.terms.map((term) => withProcessStatus(term, 'proposed'));
  saveConcept(db, { ...valve, terms, definition: 'Shuts a pipe' });
  assert.deepEqual(found({ process: 'proposed' }), ['valve']);
  assert.deepEqual(found({ process: 'approved', text: 'a' }), ['gasket', 'tank']);
  assert.deepEqual(found({ changedSince: 1 }), ['valve']);
  assert.deepEqual(found({ changedSince: Date.now() + 1e6 }), []);
  assert.deepEqual(found({ text: 'flow', inProse: true }), []);
  assert.deepEqual(found({ text: 'pipe', inProse: true }), ['valve']);
});

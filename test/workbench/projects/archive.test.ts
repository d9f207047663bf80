import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openDatabase } from '../../../src-main/store/database.ts';
import { withDatabase } from '../../../src-main/store/files.ts';
import { removeUnit } from '../../../src-main/store/memory/units.ts';
import { eachSegment, NO_WORK, writeWork } from '../../../src-main/store/projects/segments.ts';
import { DEFAULT_SETTINGS } from '../../../src-main/store/projects/settings.ts';
import { MemoryLibrary } from '../../../src-main/workbench/memories/library.ts';
import { packProject, unpackProject } from '../../../src-main/workbench/projects/archive.ts';
import { fillProject } from '../../../src-main/workbench/projects/importing.ts';
import { addProject, withProject } from '../../../src-main/workbench/projects/library.ts';
import { TermbaseLibrary } from '../../../src-main/workbench/termbases/library.ts';
import { importedFiles, unzipped, zipOf } from '../../support/blocking.ts';
import { EN_DE, fileWith, tmx, tu } from '../../support/memory.ts';
import { seg } from '../../support/notation.ts';
import { scratchFolder } from '../../support/scratch.ts';

const quiet = () => {};
const newComputer = () => (process.env.INTARSIA_HOME = scratchFolder());
const settingsOf = (id) => withProject(id, (_, { settings }) => settings);

async function packed() {
  newComputer();
  const termbases = new TermbaseLibrary();
  const termbase = termbases.create('Pumps');
  const { memory } = await new MemoryLibrary().importFile(fileWith(tmx(tu('Stop.', 'Halt.'))));
  const settings = {
    ...DEFAULT_SETTINGS,
    ...{ name: 'Manual', pair: EN_DE, memories: [memory.id] },
    termbases: [{ id: termbase.id, enforced: true }],
  };
  const id = addProject((path) => {
    const db = openDatabase(path);
    const files = importedFiles([fileWith('Close the valve.', 'manual.txt')], settings);
    fillProject(db, settings, files, quiet);
    writeWork(db, 1, { ...NO_WORK, state: 'draft', target: seg('Armatur zu.') });
    db.close();
  });
  const path = join(scratchFolder(), 'Manual.intarsia');
  await packProject({ id, path, wholeMemories: true }, quiet);
  termbases.close();
  return path;
}
const archive = await packed();

test('a project arrives on another computer with its drafts, termbase and memory', async () => {
  newComputer();
  const id = await unpackProject(archive, quiet);
  const targets = withProject(id, (db) => Array.from(eachSegment(db), ({ target }) => target.text));
  const { name, termbases, memories } = settingsOf(id);
  const library = new TermbaseLibrary();
  assert.deepEqual([name, targets], ['Manual', ['Armatur zu.']]);
  assert.equal(library.summary(termbases[0].id).name, 'Pumps');
  assert.deepEqual(
    memories.map((each) => new MemoryLibrary().summary(each).units),
    [1],
  );
  library.close();
});

test('what is there already is used if it is the same, and never overwritten', async () => {
  newComputer();
  const first = settingsOf(await unpackProject(archive, quiet));
  const memories = new MemoryLibrary();
  memories.change(first.memories[0], (db) => removeUnit(db, 1));
  const second = settingsOf(await unpackProject(archive, quiet));
  assert.deepEqual([second.name, second.termbases], ['Manual (copy)', first.termbases]);
  assert.deepEqual(settingsOf(await unpackProject(archive, quiet)).memories, second.memories);
  assert.deepEqual(
    memories.list().map(({ name }) => name),
    ['pumps', 'pumps (from Manual)'],
  );
});

const flipped = Buffer.from(readFileSync(archive));
flipped[2000] ^= 0xff;

function altered(sql) {
  const path = fileWith(unzipped(readFileSync(archive))['project.db'], 'project.db');
  withDatabase(path, (db) => db.exec(sql));
  return zipOf({ 'project.db': readFileSync(path) });
}

for (const [what, bytes, message] of [
  ['cut short', readFileSync(archive).subarray(0, 3000), /it is damaged/],
  ['with a wrong byte', flipped, /it is damaged/],
  ['of a later release', altered('PRAGMA user_version = 999'), /project\.db: a newer Intarsia/],
  ['with odd settings', altered(`UPDATE project SET settings = '{"name": 5}'`), /it is damaged/],
  [
    'with a path for a language',
    altered(`UPDATE project SET settings = json_set(settings, '$.pair.to', '../x')`),
    /it is damaged/,
  ],
  [
    'with a trigger of its own',
    altered('CREATE TRIGGER t AFTER UPDATE ON project BEGIN DELETE FROM segments; END'),
    /its tables are not those of Intarsia/,
  ],
  ['of other files', zipOf({ 'a.txt': 'x' }), /it holds no project/],
  ['without a database', zipOf({ 'project.db': 'x' }), /, project\.db: it is damaged/],
]) {
  test(`an archive ${what} is refused, and changes nothing`, async () => {
    const home = newComputer();
    const path = join(scratchFolder(), 'bad.intarsia');
    writeFileSync(path, bytes);
    await assert.rejects(unpackProject(path, quiet), message);
    assert.deepEqual(readdirSync(home), []);
  });
}

import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { MemoryLibrary } from '../../../src-main/workbench/memories/library.ts';
import { findMatches } from '../../../src-main/workbench/memories/matches.ts';
import { openMemory, requirePair } from '../../../src-main/workbench/memories/open.ts';
import { EN_DE, fileWith, tmx, tu } from '../../support/memory.ts';
import { seg } from '../../support/notation.ts';
import { scratchFolder } from '../../support/scratch.ts';

const VALVE = tmx(tu('Close the valve.', 'Ventil schließen.'));
const MANY = tmx(Array.from({ length: 8000 }, (_, n) => tu(`Line ${n}`, `Zeile ${n}`)).join(''));

function libraryFor(t) {
  const folder = scratchFolder();
  const library = new MemoryLibrary(folder);
  t.after(() => library.close());
  return { library, folder };
}

test('an imported memory answers, exports, and comes back after removal', async (t) => {
  const { library, folder } = libraryFor(t);
  const { memory } = await library.importFile(fileWith(VALVE));
  assert.deepEqual([memory.name, memory.units, memory.languages], ['pumps', 1, ['en', 'de']]);
  const ask = async () =>
    (await library.matches([memory.id], [{ source: seg('Close the valve.'), pair: EN_DE }]))[0];
  assert.equal((await ask())[0].memory, 'pumps');

  const path = join(scratchFolder(), 'out.tmx');
  assert.equal(await library.exportFile(memory.id, path), 1);
  const { report } = await library.importFile(path, { into: memory.id });
  assert.deepEqual([report.units, report.duplicates], [1, 1]);

  await library.remove(memory.id);
  assert.deepEqual([library.list(), await ask()], [[], []]);
  library.restore(memory.id);
  assert.equal((await ask()).length, 1);
  await library.remove(memory.id);
  new MemoryLibrary(folder);
  assert.deepEqual(readdirSync(folder), []);
});

test('an import that fails or is cancelled changes nothing', async (t) => {
  const { library, folder } = libraryFor(t);
  const { id } = (await library.importFile(fileWith(VALVE))).memory;
  await assert.rejects(library.importFile(fileWith(MANY.slice(0, -40)), { into: id }), /cut off/);
  const stop = new AbortController();
  const cancelled = library.importFile(fileWith(MANY), {}, { signal: stop.signal });
  stop.abort();
  await assert.rejects(cancelled, { name: 'AbortError' });
  assert.equal(library.summary(id).units, 1);
  assert.deepEqual(readdirSync(folder), [`${id}.db`]);
});

test('a damaged memory is listed with its fault, beside the others', async (t) => {
  const { library, folder } = libraryFor(t);
  await library.importFile(fileWith(VALVE));
  writeFileSync(join(folder, 'broken.db'), 'not a database');
  assert.deepEqual(
    library.list().map(({ fault }) => Boolean(fault)),
    [false, true],
  );
});

test('a TMX file is looked up as it is, and refused if it lacks a language', (t) => {
  const memory = openMemory(fileWith(VALVE));
  t.after(() => memory.db.close());
  const [match] = findMatches([memory], { source: seg('Close the valve.'), pair: EN_DE });
  assert.equal(match.target.text, 'Ventil schließen.');
  assert.throws(
    () => requirePair(memory, { from: 'en', to: 'cs' }),
    /pumps\.tmx: it has no Czech, only English, German/,
  );
});

test('nothing of a removed memory outlasts the next start', async () => {
  const folder = scratchFolder();
  for (const name of ['a.db.apart', 'a.db.before-version-5']) writeFileSync(join(folder, name), '');
  await new MemoryLibrary(folder).close();
  assert.deepEqual(
    readdirSync(folder).filter((name) => name.startsWith('a.db')),
    [],
  );
});

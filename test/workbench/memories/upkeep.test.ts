import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { withDatabase } from '../../../src-main/store/files.ts';
import { memoryInfo } from '../../../src-main/store/memory/info.ts';
import { MemoryLibrary } from '../../../src-main/workbench/memories/library.ts';
import { storedUnits } from '../../../src-main/workbench/memories/reading.ts';
import { TermbaseLibrary } from '../../../src-main/workbench/termbases/library.ts';
import { EN_DE as pair, fileWith, tmx, tu, unit } from '../../support/memory.ts';
import { seg } from '../../support/notation.ts';
import { scratchFolder } from '../../support/scratch.ts';

const library = new MemoryLibrary(scratchFolder());
after(() => library.close());

const inYear = (year, origin = 'old.tmx') => ({
  changedAt: Date.UTC(year, 5),
  origin,
  context: { before: `${year}`, after: '' },
});
const withId = (value) => ({ extra: { fields: [{ type: 'x-context-id', value }] } });
const UNITS = [
  unit('Close the valve.', 'Ventil schließen.', inYear(2022)),
  unit('Close the valve.', 'Ventil schließen.', inYear(2020)),
  unit('Close the valve.', 'Armatur schließen.', inYear(2024, 'new.xlf')),
  unit('Clean the <1>valve</1>.', 'Ven<1>til</1> reinigen.', inYear(2021)),
  unit('Open', 'Öffnen', withId('verb')),
  unit('Open', 'Offen', withId('state')),
];
const newMemory = async () => (await library.add({ units: UNITS }, { name: 'Pumps' })).memory.id;
const stateOf = (id) =>
  withDatabase(library.pathOf(id), (db) => ({
    all: [...storedUnits(db)],
    ...memoryInfo(db),
    changedAt: 0,
  }));
const idsIn = ({ problems }) => problems.map(({ units }) => units.map(({ unitId }) => unitId));
const found = async (id, text, filter) =>
  (await library.concordance([id], { text, pair, side: 'both', filter })).map(
    ({ unitId }) => unitId,
  );

test('units are filtered by origin and date, with and without a search', async () => {
  const id = await newMemory();
  assert.deepEqual(await library.origins(id), [
    { origin: 'Pumps', units: 2 },
    { origin: 'new.xlf', units: 1 },
    { origin: 'old.tmx', units: 3 },
  ]);
  assert.deepEqual(await found(id, '', { origin: 'old.tmx', since: Date.UTC(2021, 0) }), [4, 1]);
  assert.deepEqual(await found(id, 'close', { before: Date.UTC(2023, 0) }), [2, 1]);
});

test('duplicates and contradictions are found, but not where a context ID tells sources apart', async () => {
  const id = await newMemory();
  const duplicates = await library.findProblems(id, { kind: 'duplicates', pair, filter: {} });
  assert.deepEqual([idsIn(duplicates), duplicates.surplus], [[[1, 2]], [2]]);
  assert.deepEqual(
    idsIn(await library.findProblems(id, { kind: 'contradictions', pair, filter: {} })),
    [[3, 1, 2]],
  );
});

test('units that break a termbase are found, with the cause', async (t) => {
  const termbases = new TermbaseLibrary(scratchFolder());
  t.after(() => termbases.close());
  const imported = await termbases.importFile(fileWith('en,de\nvalve,Armatur\n', 'terms.csv'), {
    pair,
  });
  const termbase = termbases.pathOf(imported.termbase.id);
  const result = await library.findProblems(await newMemory(), {
    kind: 'terms',
    termbase,
    pair,
    filter: {},
  });
  assert.deepEqual(idsIn(result), [[4], [2], [1]]);
  assert.match(result.problems[0].messages[0], /Armatur/);
});

test('a replacement spares tags, and is refused once a unit of its preview has changed', async () => {
  const id = await newMemory();
  const search = { text: 'Ventil( \\pL+)', regex: true, matchCase: true, wholeWords: false };
  const { rows, spared } = await library.previewReplace(id, {
    pair,
    filter: {},
    search,
    replacement: 'Hahn$1',
  });
  assert.deepEqual(
    [rows.map(({ target }) => target.text), spared],
    [['Hahn schließen.', 'Hahn schließen.'], 1],
  );
  await library.changeUnits(id, { pair, units: [{ unitId: 1, target: seg('Zumachen.') }] });
  const before = stateOf(id);
  await assert.rejects(library.changeUnits(id, { pair, units: rows }), /changed meanwhile/);
  assert.deepEqual(stateOf(id), before);
});

test('every change is undone in turn, and the units can be found again', async () => {
  const id = await newMemory();
  const states = [];
  for (const change of [
    () => library.changeUnits(id, { pair, units: [{ unitId: 1, target: seg('Zumachen.') }] }),
    () =>
      library.changeUnits(id, {
        pair,
        units: [{ unitId: 7, target: seg('Zudrehen.') }, { unitId: 6 }],
      }),
    () => library.importFile(fileWith(tmx(tu('Stop.', 'Halt.'))), { into: id }),
    () => library.changeUnits(id, { filter: { origin: 'old.tmx' } }),
    () => library.changeUnits(id, { filter: {} }),
  ]) {
    states.push(stateOf(id));
    await change();
    assert.notDeepEqual(stateOf(id), states.at(-1));
  }
  while (states.length > 0) {
    await library.undo(id);
    assert.deepEqual(stateOf(id), states.pop());
  }
  assert.equal(library.summary(id).canUndo, false);
  assert.deepEqual(
    [await found(id, 'Ventil schließen'), await found(id, 'Zumachen')],
    [[2, 1], []],
  );
});

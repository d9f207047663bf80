import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { CATALOGUES, catalogueOf } from '../../../bench/memory/catalogues.ts';
import { fuzzyIndex } from '../../../src-main/store/memory/fuzzy-index.ts';
import { searchFuzzily } from '../../../src-main/store/memory/fuzzy-search.ts';
import {
  addUnits,
  readUnit,
  removeUnit,
  restoreUnit,
} from '../../../src-main/store/memory/units.ts';
import { plainSegment } from '../../../src-main/text/segment.ts';
import { percentOf, similarity, wordingOf } from '../../../src-main/text/similarity.ts';
import { bestPercent, findMatches } from '../../../src-main/workbench/memories/matches.ts';
import { findNeighbours } from '../../../src-main/workbench/memories/neighbours.ts';
import { EN_DE, memoryOf, unit } from '../../support/memory.ts';

const lookUp = (memory, text, more = {}) =>
  findMatches([memory], { source: plainSegment(text), pair: EN_DE, ...more });
const best = (...args) => lookUp(...args)[0]?.percent;

/** An empty memory that counts the rows that its statements give. */
function countingMemory() {
  const memory = { ...memoryOf([]), rows: 0 };
  memory.db = new Proxy(memory.db, {
    get: (db, name) =>
      name !== 'prepare'
        ? (db[name]?.bind?.(db) ?? db[name])
        : (sql) => {
            const statement = db.prepare(sql);
            const { get, all, iterate } = statement;
            const counted = (row) => (memory.rows++, row);
            statement.get = (...args) => counted(get.apply(statement, args));
            statement.all = (...args) => all.apply(statement, args).map(counted);
            statement.iterate = (...args) =>
              Iterator.from(iterate.apply(statement, args)).map(counted);
            return statement;
          },
  });
  return memory;
}

const SAMPLE = 40;

/** The rows read and the units compared for a sample of lines, in a memory that was searched before. */
function workFor(line, size) {
  const { lines, units } = catalogueOf(line, size);
  const memory = countingMemory();
  addUnits(memory.db, units);
  const work = { rows: 0, compared: 0 };
  for (const isCounted of [false, true]) {
    memory.rows = 0;
    for (const [at, text] of lines.slice(0, SAMPLE).entries()) {
      const context = { before: lines[at - 1] ?? '', after: lines[at + 1] };
      lookUp(memory, text, { context, least: 75, limit: 1 });
      lookUp(memory, text, { context, least: 100 });
      if (at % 8 === 1) findNeighbours([memory], plainSegment(text), EN_DE);
      if (!isCounted) continue;
      let threshold = 75;
      // Each comparison asks the sentence for its weight.
      const { weight, ...wording } = wordingOf(text);
      Object.defineProperty(wording, 'weight', { get: () => ((work.compared += 0.5), weight) });
      searchFuzzily(memory.db, fuzzyIndex(memory.db, 'en', ['de']), {
        wording,
        threshold: () => threshold,
        offer: (_, alike) => ((threshold = percentOf(alike) + 1), 'kept'),
      });
    }
    work.rows = memory.rows;
  }
  return work;
}

for (const [name, line] of Object.entries(CATALOGUES)) {
  test(`a line's work stays small in a memory ten times as large: ${name}`, () => {
    const [small, large] = [workFor(line, 400), workFor(line, 4000)];
    assert.ok(small.rows > 0 && large.rows <= 1.5 * small.rows, `${small.rows}, ${large.rows}`);
    assert.ok(large.compared <= 20 * SAMPLE, `${large.compared}`);
  });

  test(`the best matches are those that comparing every unit finds: ${name}`, () => {
    const { lines, units } = catalogueOf(line, 600);
    const memory = memoryOf([]);
    addUnits(memory.db, units);
    const sources = [...new Set(units.map(({ texts }) => texts[0].segment.text))].map(wordingOf);
    const edit = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom('', 'of', 'seals', 'pump', '7'));
    const agrees = (text, edits, least, limit) => {
      const words = text.split(' ');
      for (const [at, gone, word] of edits) words.splice(at % words.length, gone, word);
      const wording = wordingOf(words.join(' '));
      // Above 94 the words are the same, and the percentage tells of other things.
      const due = sources
        .map((source) => Math.min(94, percentOf(similarity(wording, source))))
        .filter((percent) => percent >= least)
        .sort((a, b) => b - a);
      const found = lookUp(memory, words.join(' '), { least, limit });
      assert.deepEqual(
        found.map(({ percent }) => Math.min(94, percent)),
        due.slice(0, limit),
      );
      const asked = { source: plainSegment(words.join(' ')), pair: EN_DE };
      assert.equal(Math.min(94, bestPercent([memory], asked, least)), due[0] ?? 0);
    };
    const query = [fc.constantFrom(...lines), fc.array(edit, { maxLength: 3 })];
    const wish = [fc.constantFrom(50, 65, 75), fc.constantFrom(1, 5)];
    fc.assert(fc.property(...query, ...wish, agrees), { seed: 1, numRuns: 40 });
  });
}

test('the best percentage is that of the best unit on its own, whatever the signs and numbers', () => {
  const number = fc.constantFrom('5', '8', '12', '$5', '€8', '-5');
  const source = fc
    .tuple(fc.constantFrom('Ring', 'ring', 'Rings'), number, fc.constantFrom('/', ', '), number)
    .map(([word, a, sign, b]) => `${word} size ${a}${sign}${b}`);
  const rows = fc
    .sample(fc.tuple(source, fc.boolean()), { numRuns: 80, seed: 1 })
    .map(([text, hasNumbers]) => [text, hasNumbers ? `Artikel ${text}` : 'Ring']);
  const [memory, alone] = [memoryOf(rows), memoryOf([])];
  const queries = fc.sample(source, { numRuns: 12, seed: 2 });
  const each = rows.map((row, at) => {
    removeUnit(alone.db, at);
    addUnits(alone.db, [unit(...row)]);
    return queries.map((text) => best(alone, text) ?? 0);
  });
  for (const [at, text] of queries.entries()) {
    const most = Math.max(...each.map((percents) => percents[at]));
    assert.equal(best(memory, text, { least: most, limit: 1 }), most, text);
    assert.equal(Math.min(best(memory, text, { limit: 1 }), 95), Math.min(most, 95), text);
  }
});

test('a unit with the source’s own numbers is found behind many with others', () => {
  const others = Array.from({ length: 99 }, (_, n) => [`Ring ${n + 100}.`, 'Ring']);
  const memory = memoryOf([['Ring 7.', 'Ring 7.'], ...others]);
  for (const state of ['unread', 'read'])
    assert.equal(best(memory, 'ring 7', { least: 99 }), 99, state);
});

test('a search follows what is added to a memory, removed and put back', () => {
  const memory = memoryOf([['Close the red valve slowly.', 'Zu.']]);
  const now = () => best(memory, 'Close the big valve slowly.');
  assert.equal(now(), 87);
  addUnits(memory.db, [unit('Close the big valves slowly.', 'Alle zu.')]);
  assert.equal(now(), 93);
  const added = readUnit(memory.db, 2);
  removeUnit(memory.db, 2);
  assert.equal(now(), 87);
  restoreUnit(memory.db, added);
  assert.equal(now(), 93);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compareFacts } from '../../src-main/facts/compare.ts';
import { spellNumber } from '../../src-main/facts/number-words.ts';
import { findNumerals, isQuantity } from '../../src-main/facts/numerals.ts';
import { readFacts } from '../../src-main/facts/read.ts';
import { waysToWrite } from '../../src-main/facts/write.ts';

const WAYS = [
  ['7 p.m.', 'de', '19 Uhr', '19:00 Uhr'],
  ['12 a.m.', 'de', '0 Uhr'],
  ['6:30 a.m.', 'cs', '6:30'],
  ['twenty-six', 'de', '26', 'sechsundzwanzig'],
  ['twenty-six months', 'de', '26 Monate'],
  ['6 feet', 'de', '6 Fuß'],
  ['6 feet', 'cs', '6 stop'],
  ['6 feet', 'it', '6 piedi'],
  ['3 billion', 'de', '3 Milliarden', '3 Mrd.'],
  ['$2.5bn', 'de', '2,5 Milliarden $'],
  ['40 dollars', 'de', '40 Dollar'],
  ['≤ -8.5 °C', 'de', '≤ -8,5 °C'],
  ['1,500 kg', 'de', '1.500 kg'],
  ['9 square feet', 'de', '9 Quadratfuß'],
  ['4%', 'de', '4 %'],
  ['October 3, 2026', 'de', '3. Oktober 2026', '03.10.2026'],
  ['XK-4400-BL', 'de', 'XK-4400-BL'],
];
for (const [source, to, ...best] of WAYS) {
  test(`"${source}" is written "${best[0]}" in ${to}, and every way is read as the same fact`, () => {
    const pair = { from: 'en', to };
    const [fact, ...others] = readFacts(source, 'en');
    assert.deepEqual([fact.text, others], [source, []]);
    const ways = waysToWrite(fact, pair);
    assert.deepEqual(ways.slice(0, best.length), best);
    for (const way of ways)
      assert.deepEqual(compareFacts(source, way, pair, { converts: false }), [], way);
  });
}

for (const language of ['en', 'de', 'cs']) {
  test(`each number below 100 is read back from its words in ${language}`, () => {
    for (let value = 0; value < 100; value++) {
      assert.deepEqual(
        readFacts(spellNumber(value, language), language).map(({ values }) => values),
        [[value]],
      );
    }
  });
}

test('a number that is joined to a word is a quantity, and one in a name is not', () => {
  const counts = (text) => isQuantity(text, findNumerals(text, 'en')[0]);
  assert.deepEqual(
    ['It has 27.5-inch wheels.', 'It needs an Android 2.5-based phone.'].map(counts),
    [true, false],
  );
});

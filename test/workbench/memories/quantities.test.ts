import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { findMatches } from '../../../src-main/workbench/memories/matches.ts';
import { EN_DE, memoryOf } from '../../support/memory.ts';
import { seg, show } from '../../support/notation.ts';

const english = (quantity) => `Keep the value at ${quantity} during storage.`;
const german = (quantity) => `Den Wert bei ${quantity} halten.`;

function matchFor(old, translated, now) {
  const memory = memoryOf([[english(old), german(translated)]]);
  const [match] = findMatches([memory], { source: seg(english(now)), pair: EN_DE });
  memory.db.close();
  return match;
}

test('a match takes its signs, currencies and units from the new source', () => {
  for (const [old, translated, now, expected, percent = 99] of [
    ['8 °C', '8 °C', '-8 °C', '-8 °C'],
    ['-8 °C', '−8 °C', '8 °C', '8 °C'],
    ['–8 °C', '-8 °C', '+2.5 °C', '+2,5 °C'],
    ['-8 °C', '–8 °C', '−9 °C', '–9 °C'],
    ['<1>8 °C</1>', '<1>8 °C</1>', '<1>-8 °C</1>', '<1>-8 °C</1>'],
    ['$40', '40 $', '€40', '40 €'],
    ['$40', '40 $', '-€1,045', '-1.045 €'],
    ['$40', '$40', '$-40', '-$40'],
    ['$40', '$40', 'CHF 40', 'CHF 40', 91],
    ['5 mg', '5 mg', '5 g', '5 g', 91],
    ['5 mW', '5 mW', '5 MW', '5 MW'],
    ['5 m²', '5 m²', '5 m³', '5 m³'],
    ['5 km/h', '5 km/h', '6 m/s', '6 m/s', 84],
    ['8 °C', '8 °C', '8 °F', '8 °F', 91],
    ['≤ 5 bar', '≤ 5 bar', '≥ 5 bar', '≥ 5 bar'],
    ['<5 bar', '< 5 bar', '>6 bar', '> 6 bar'],
    ['5 bar', '5 bar', '< -6 bar', '< -6 bar'],
    ['± 5%', '± 5 %', '5%', '5 %'],
    ['5%', '5 %', '±5‰', '±5 ‰'],
    ['5%', '5 %', '5', '5'],
    ['5', '5', '6%', '6%'],
    ['5-8 °C', '5–8 °C', '6-9 °C', '6–9 °C'],
    ['5%-8%', '5 % bis 8 %', '6%-9%', '6 % bis 9 %'],
    ['5–8 °C', '5 bis 8 °C', '-5–8 °C', '-5 bis 8 °C'],
    ['-8 to 8 °C', '-8 bis 8 °C', '-9 to 7 °C', '-9 bis 7 °C'],
  ]) {
    const match = matchFor(old, translated, now);
    assert.deepEqual(
      [show(match.target), match.percent, match.adapted, match.hasAllQuantities],
      [german(expected), percent, ['numbers'], true],
      `${old} → ${now}`,
    );
  }
});

test('what cannot be carried over with certainty scores like another word', () => {
  for (const [old, translated, now] of [
    ['-8 °C', 'minus 8 °C', '8 °C'],
    ['minus 8 °C', 'minus 8 °C', '-8 °C'],
    ['8 °C', 'acht Grad', '-8 °C'],
    ['$40', '40 Dollar', '€40'],
    ['$5–$8', '5–8 $', '€5–€8'],
    ['5 mg', '5 Milligramm', '5 g'],
    ['5 percent', '5 Prozent', '5‰'],
    ['≤ 5 bar', 'höchstens 5 bar', '≥ 5 bar'],
    ['-9 to 8 °C', '-9–8 °C', '-9 to -8 °C'],
    ['5-8', '5-8', '5/8'],
    ['8 °C', '8 °C', '- 8 °C'],
    ['½ bar', '½ bar', '¼ bar'],
    ['a < b', 'a < b', 'a > b'],
    ['the $ rate', 'dem $-Kurs', 'the € rate'],
  ]) {
    const { target, percent, hasAllQuantities } = matchFor(old, translated, now);
    assert.deepEqual(
      [target.text, percent < 95, hasAllQuantities],
      [german(translated), true, false],
      `${old} → ${now}`,
    );
  }
});

test('a translation that copies one quantity is made to copy any other', () => {
  const quantity = fc
    .tuple(
      fc.constantFrom('', '≤ ', '> '),
      fc.constantFrom('', '-', '+', '±'),
      fc.constantFrom('', '$', '€'),
      fc.nat(120),
      fc.constantFrom('', ' %', ' mg', ' °C'),
    )
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(quantity, quantity, (old, now) => {
      assert.equal(matchFor(old, old, now).target.text, german(now));
    }),
    { seed: 14, numRuns: 150 },
  );
});

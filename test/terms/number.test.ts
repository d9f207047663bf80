import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { targetInNumber } from '../../src-main/terms/number.ts';

test('a translation is put in the plural only where the source is surely one', () => {
  for (const [from, to, src, tgt, text, expected] of [
    ['de', 'en', 'Armatur', 'valve', 'beide Armaturen', 'valves'],
    ['de', 'en', 'Armatur', 'fitting', 'beide Armaturen', 'fittings'],
    ['de', 'en', 'Vertrag', 'contract', 'des Vertrages', 'contract'],
    ['de', 'en', 'Kunde', 'customer', 'dem Kunden', 'customer'],
    ['de', 'en', 'Angabe', 'information', 'die Angaben', 'information'],
    ['de', 'en', 'Kosten', 'cost', 'die Kosten', 'cost'],
    ['en', 'cs', 'safety valve', 'pojistný ventil', 'SAFETY VALVES', 'pojistné ventily'],
    ['en', 'fi', 'valve', 'venttiili', 'two valves', 'venttiili'],
  ]) {
    const [occurrence] = explicitTerms(text, [{ src, tgt }], { from, to });
    assert.equal(targetInNumber(text, occurrence, { from, to }), expected);
  }
});

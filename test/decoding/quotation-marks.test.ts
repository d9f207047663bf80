import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unifyQuotationMarks } from '../../src-main/decoding/output/quotation-marks.ts';

function unified(source, text, { to = 'de', anchors = [], ...others } = {}) {
  const options = { pair: { from: 'en', to }, prefix: '', keep: [], suffix: '', ...others };
  return unifyQuotationMarks(options, source, { text, links: [], anchors }).text;
}

test('quotation marks are straight where the source has straight ones, and else the language’s own', () => {
  const mixed = 'Wählen Sie „Ja" oder ("Nein“).';
  assert.equal(unified('Choose "Yes" or ("No").', mixed), 'Wählen Sie "Ja" oder ("Nein").');
  for (const source of ['Choose “Yes” or (“No”).', 'Choose Yes or (No).']) {
    assert.equal(unified(source, mixed), 'Wählen Sie „Ja“ oder („Nein“).');
    assert.equal(unified(source, mixed, { to: 'de-CH' }), 'Wählen Sie «Ja» oder («Nein»).');
  }
  assert.equal(unified('We were lucky.”', 'Wir hatten Glück."'), 'Wir hatten Glück.“');
  assert.equal(unified('Say "yes".', '说“是”。', { to: 'zh' }), '说“是”。');
});

test('a mark for inches stays, and says nothing about the others', () => {
  assert.equal(
    unified('Use the 3/4" pipe for Stage 2.', 'Nehmen Sie das 3/4" Rohr für "Stufe 2".'),
    'Nehmen Sie das 3/4" Rohr für „Stufe 2“.',
  );
});

test('the translator’s marks and a memory’s go before the source’s, and fixed text keeps its own', () => {
  const [source, prefix] = ['Choose "Yes".', 'Wählen Sie „'];
  assert.equal(unified(source, 'Wählen Sie „Ja".', { prefix }), 'Wählen Sie „Ja“.');
  const readings = [{ neighbour: { target: 'Wählen Sie „Nein“.' } }];
  assert.equal(unified(source, 'Wählen Sie "Ja".', { readings }), 'Wählen Sie „Ja“.');
  const anchors = [{ source: null, target: { start: 5, end: 12 } }];
  assert.equal(unified('Call “it”.', 'Rufe f("ab") "es".', { anchors }), 'Rufe f("ab") „es“.');
});

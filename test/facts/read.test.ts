import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { compareFacts } from '../../src-main/facts/compare.ts';
import { findOpposites } from '../../src-main/facts/opposites.ts';
import { readFacts } from '../../src-main/facts/read.ts';
import { waysToWrite } from '../../src-main/facts/write.ts';
import { languageOf } from '../../src-main/languages/registry.ts';
import { textAt } from '../../src-main/text/splice.ts';

const EN_DE = { from: 'en', to: 'de' };

test('each fact spans all that belongs to it', () => {
  const text = 'Send XK-40 by 7 p.m. on 3 May 2026 for at least $2.5 million, at 5 to 8 °C.';
  assert.deepEqual(
    readFacts(text, 'en').map((fact) => `${fact.kind} ${fact.text}`),
    [
      'code XK-40',
      'time 7 p.m.',
      'date 3 May 2026',
      'quantity at least $2.5 million',
      'quantity 5',
      'quantity 8 °C',
    ],
  );
});

test('a German unit may end the number, and is no beginning of another word', () => {
  const unitsIn = (text) => readFacts(text, 'de').map(({ unit }) => unit?.value);
  assert.deepEqual(unitsIn('dreitägiges Wochenende, zweiwöchige Tagung'), ['day', 'week']);
  assert.deepEqual(unitsIn('zwei Wochenenden, 3 Tagungen, in 4 Tagen'), [
    undefined,
    undefined,
    'day',
  ]);
  assert.deepEqual(compareFacts('a three-day weekend', 'ein dreitägiges Wochenende', EN_DE), []);
  assert.equal(
    compareFacts('a three-day course', 'ein dreiwöchiger Kurs', EN_DE)[0].aspect,
    'unit',
  );
});

test('on any text, facts are in order, can be written, and differ only within bounds', () => {
  const words = `1|2.5|1,500|1.2.3|07:30|-|–|≤|$|€| | | |to|one|half|a|million|zwei|und|zwanzig|Uhr|p.m.|May|3.|km|feet|per|not|open|M8|½|万|İ|𝒳|(|{x}`;
  const text = fc
    .array(fc.constantFrom(...words.split('|')), { maxLength: 12 })
    .map((all) => all.join(''));
  const language = fc.constantFrom('en', 'de', 'cs', 'zh', 'fi');
  const holds = (source, target, from, to) => {
    let end = 0;
    for (const fact of readFacts(source, from)) {
      assert.ok(end <= fact.start && fact.start < fact.end && fact.end <= source.length);
      assert.ok(
        waysToWrite(fact, { from, to }).every((way) => way !== '' && !/NaN|undefined/.test(way)),
      );
      end = fact.end;
    }
    for (const each of compareFacts(source, target, { from, to })) {
      assert.ok(
        (each.source?.end ?? 0) <= source.length && (each.target?.end ?? 0) <= target.length,
      );
    }
  };
  fc.assert(fc.property(text, text, language, language, holds), { seed: 3, numRuns: 600 });
});

test('a table of figures is compared by its digits', () => {
  const row = (last) => `${'7:30 open, not 5 kg; '.repeat(2000)}${last}`;
  assert.deepEqual(
    compareFacts(row(8), row(9), EN_DE).map(({ aspect }) => aspect),
    ['number', 'number'],
  );
});

test('an opposite has the right words and the wrong ones, found in any form', () => {
  const [off] = findOpposites('Switch the pump off.', EN_DE);
  assert.deepEqual([off.right[0], off.wrong[0]], ['ausschalten', 'einschalten']);
  const target = 'Schalten Sie sie ein, wenn sie ausgeschaltet ist.';
  const found = (spans) => spans.map((span) => textAt(target, span));
  assert.deepEqual(
    [found(off.findWrong(target)), found(off.findRight(target))],
    [['Schalten'], ['ausgeschaltet']],
  );
  assert.deepEqual(
    findOpposites('It rose and fell.', EN_DE).map(({ wrong }) => wrong),
    [[], []],
  );
});

for (const language of ['de', 'cs', 'zh']) {
  test(`the opposites of ${language} have the names of the English ones, of which there are over 100`, () => {
    const english = Object.keys(languageOf('en').facts.opposites);
    assert.ok(english.length > 100);
    for (const [name, pair] of Object.entries(languageOf(language).facts.opposites)) {
      assert.ok(english.includes(name) && pair.split(' / ').length === 2, name);
    }
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { wordDifference } from '../../src-main/text/difference.ts';
import { splice } from '../../src-main/text/splice.ts';
import { countCharacters, countWords, spacedText } from '../../src-main/text/words.ts';
import { seg, show } from '../support/notation.ts';

for (const [text, words] of [
  ['Close both valves.', 3],
  ["Don't e-mail 1,250.50 km/h", 5],
  ['open/close – or not—never', 5],
  ['See https://example.org/a/b', 2],
  ['* * *', 0],
  ['关闭两个 USB 阀门。', 5],
  ['กรุณาปิดฝาก่อนเปิดเครื่อง', 6],
  ['バルブを閉じる', 3],
]) {
  test(`"${text}" has ${words} words`, () => assert.equal(countWords(text), words));
}

test('a line break divides words, and formatting does not', () => {
  assert.equal(countWords(spacedText(seg('one<1/>two <2>th</2>ree'))), 3);
  assert.equal(countCharacters('a 𝒳 c'), 3);
});

test('neighbouring changes are shown as one', () => {
  assert.deepEqual(wordDifference('Close the red valve.', 'Close both blue valve.'), [
    { kind: 'same', text: 'Close ' },
    { kind: 'removed', text: 'the red' },
    { kind: 'added', text: 'both blue' },
    { kind: 'same', text: ' valve.' },
  ]);
});

test('a difference spells both texts', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '.', '阀', '𝒳') });
  const spells = (a, b) => {
    const without = (kind) => wordDifference(a, b).filter((change) => change.kind !== kind);
    assert.equal(
      without('added').reduce((all, { text }) => all + text, ''),
      a,
    );
    assert.equal(
      without('removed').reduce((all, { text }) => all + text, ''),
      b,
    );
  };
  fc.assert(fc.property(text, text, spells), { seed: 1 });
});

test('splicing keeps each tag on its side', () => {
  const spliced = splice(seg('a <1>bb</1> c<2/>c d'), [
    { start: 5, end: 7, text: 'Y' },
    { start: 2, end: 4, text: 'XXX' },
  ]);
  assert.equal(show(spliced), 'a <1>XXX</1> Y<2/> d');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { typographyOf } from '../../src-main/languages/typography.ts';
import { fromInlines, plainSegment } from '../../src-main/text/segment.ts';
import { withNextCase } from '../../src-renderer/editor/letter-case.ts';
import { withTypography } from '../../src-renderer/editor/quotation-marks.ts';

function typed(code, keys, source = '') {
  const row = { source: plainSegment(source), tagLabels: {} };
  let text = '';
  for (const key of keys) {
    const span = { start: text.length, end: text.length + 1 };
    ({ text } = withTypography(plainSegment(text + key), span, typographyOf(code), row));
  }
  return text;
}

for (const [code, keys, expected, source] of [
  [
    'de',
    `Er sagt: "So 'geht's' nicht." ("Modell 5")`,
    'Er sagt: „So ‚geht’s‘ nicht.“ („Modell 5“)',
  ],
  ['de', `"das 5" Rohr"`, '„das 5" Rohr“', 'the "5" pipe"'],
  ['de', `3/4" und 6' 2" "neu"`, `3/4" und 6' 2" „neu“`],
  ['de-CH', `"Ja" zu 1'000`, `«Ja» zu 1'000`],
  ['en-GB', `"'Tom's'" and the boys' toys`, '“‘Tom’s’” and the boys’ toys'],
  ['fr', `l'"eau" et " air "`, 'l’«\u00a0eau\u00a0» et «\u00a0air\u00a0»'],
  ['nl', `'s avonds 'auto'`, '’s avonds ‘auto’'],
  ['sv', '"Ja" och "nej"', '”Ja” och ”nej”'],
  ['uk', `"м'яч"`, '«м’яч»'],
  ['ja', '次に"開始"を押す', '次に「開始」を押す'],
  ['de', 'Mit `echo "a"` und f("b c") "so"', 'Mit `echo "a"` und f("b c") „so“'],
  ['de', `<a href="x" id='y'> a="b" "{name}"`, `<a href="x" id='y'> a="b" „{name}“`],
]) {
  test(`${code}: ${keys}`, () => assert.equal(typed(code, keys, source), expected));
}

test('marks stay straight between the tags of code, and in Hebrew', () => {
  const target = fromInlines([{ kind: 'open', id: 1 }, 'say "', { kind: 'close', id: 1 }]);
  const within = (label) =>
    withTypography(target, { start: 4, end: 5 }, typographyOf('de'), {
      source: target,
      tagLabels: { 1: label },
    }).text;
  assert.deepEqual(['<code>', 'bold'].map(within), ['say "', 'say „']);
  assert.equal(typographyOf('he'), null);
});

test('the case goes round without loss, and spares placeholders', () => {
  let segment = plainSegment('große {name} tür');
  const next = () => (segment = withNextCase(segment, { start: 0, end: 16 }, 'de')).text;
  assert.deepEqual(
    [next(), next(), next()],
    ['Große {name} Tür', 'GROẞE {name} TÜR', 'große {name} tür'],
  );
  assert.equal(withNextCase(plainSegment('bu iş'), { start: 4, end: 4 }, 'tr').text, 'bu İş');
});

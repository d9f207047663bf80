import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { checkSegment } from '../../src-main/checks/check.ts';
import { inflect } from '../../src-main/languages/inflect.ts';
import { sentenceSplitter } from '../../src-main/languages/sentences.ts';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { languageName } from '../../src-main/text/language.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { supportOf } from '../../src-main/workbench/language-support.ts';
import { paradigmOf, withForm } from '../../src-main/workbench/termbases/corrections.ts';

test('the manual’s table says what each language offers, IATE’s 24 among them', () => {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const manual = readFileSync(resourcePath('docs', 'languages.md'), 'utf8').split('\n## ')[0];
  const rows = manual
    .match(/^\|.*/gm)
    .slice(2, -1)
    .map((row) =>
      row
        .split('|')
        .slice(1)
        .map((cell) => cell.trim()),
    );
  const TERMS = { inflected: 'In all their forms', 'by stem': 'By stem', 'as stored': 'As stored' };
  const listed = rows.flatMap(([names, ...cells]) =>
    names.split(', ').map((name) => {
      const { terms, repairsAgree, readsFactWords } = supportOf(
        codes.find(
          (code) => languageName(code) === name && Intl.getCanonicalLocales(code)[0] === code,
        ),
      );
      const expected = [
        TERMS[terms],
        repairsAgree ? 'Agrees' : 'Warns',
        readsFactWords ? 'All' : 'Digits',
      ];
      assert.deepEqual(cells.slice(0, 3), expected, name);
      return name;
    }),
  );
  for (const code of 'bg cs da de el en es et fi fr ga hr hu it lt lv mt nl pl pt ro sk sl sv'.split(
    ' ',
  ))
    assert.ok(listed.includes(languageName(code)), code);
});

test('a region has what its language has', () => {
  for (const code of ['pt-BR', 'fr-CA', 'nl-BE', 'sv-FI', 'ar-EG', 'zh-Hant-TW', 'sr-Latn-RS'])
    assert.deepEqual(supportOf(code), supportOf(code.slice(0, 2)), code);
});

test('a stored form is added to the table, and takes no other form away', () => {
  const term = { language: 'de', text: 'Motor', status: 'preferred' };
  const stored = withForm(withForm(term, 'Motorn'), 'Motörs');
  const { table } = paradigmOf(stored);
  assert.deepEqual(table.rows.slice(0, -1), paradigmOf(term).table.rows);
  assert.deepEqual(table.rows.at(-1).cells[0], ['Motorn', 'Motörs']);
  const { recognised } = inflect(stored.text, 'de', stored);
  for (const form of inflect('Motor', 'de').recognised) assert.ok(recognised.includes(form), form);
});

const SOURCES = [
  'Wait twenty-six minutes.',
  'Do not open the cover.',
  'Open the cover.',
  'The tank holds 5 mg.',
  'It closes at 7 p.m.',
];

/** For each source, a right translation and one with a changed fact. */
const TRANSLATIONS = {
  nl: [
    'Wacht zesentwintig minuten.|Wacht twintig minuten.',
    'Open het deksel niet.|Open het deksel.',
    'Open het deksel.|Sluit het deksel.',
    'De tank bevat 5 mg.|De tank bevat 5 gram.',
    'Het sluit om 19.00 uur.|Het sluit om 7.00 uur.',
  ],
  pl: [
    'Odczekaj dwadzieścia sześć minut.|Odczekaj dwadzieścia minut.',
    'Nie otwieraj pokrywy.|Otwórz pokrywę.',
    'Otwórz pokrywę.|Zamknij pokrywę.',
    'Zbiornik mieści 5 mg.|Zbiornik mieści 5 gramów.',
    'Zamknięcie o 19:00.|Zamknięcie o 7:00.',
  ],
  ru: [
    'Подождите двадцать шесть минут.|Подождите двадцать минут.',
    'Не открывайте крышку.|Откройте крышку.',
    'Откройте крышку.|Закройте крышку.',
    'Бак вмещает 5 мг.|Бак вмещает 5 кг.',
    'Закрывается в 19:00.|Закрывается в 7:00.',
  ],
  sv: [
    'Vänta tjugosex minuter.|Vänta tjugo minuter.',
    'Öppna inte locket.|Öppna locket.',
    'Öppna locket.|Stäng locket.',
    'Tanken rymmer 5 mg.|Tanken rymmer 5 gram.',
    'Det stänger kl. 19.00.|Det stänger kl. 7.00.',
  ],
};

for (const [to, rows] of Object.entries(TRANSLATIONS)) {
  test(`${to}: a changed number word, negation, direction, unit or time is found`, () => {
    for (const [index, row] of rows.entries()) {
      const hasFinding = (text) =>
        checkSegment({
          source: plainSegment(SOURCES[index]),
          target: plainSegment(text),
          terms: [],
          pair: { from: 'en', to },
        }).some(({ kind }) => kind === 'fact' || kind === 'number');
      assert.deepEqual(row.split('|').map(hasFinding), [false, true], row);
    }
  });
}

for (const [language, ...sentences] of [
  ['nl', 'Zie bijv. fig. 5.', 'De klep is dicht.'],
  ['pl', 'Zob. rys. 5, np. „Zawór”.', 'Potem go zamknij.'],
  ['ru', 'См. рис. 5, т. е. «клапан».', 'Он стоит 5 руб.', 'Затем закройте его.'],
  ['sv', 'Se t.ex. fig. 5.', 'Den är varm.'],
  ['ar', 'هل أغلقت الصمام؟', 'إنه ساخن.'],
  ['hi', 'वाल्व बंद करें।', 'यह गर्म है।'],
]) {
  test(`${language}: sentences end at their marks, and not after abbreviations`, () => {
    const text = sentences.join(' ');
    assert.deepEqual(
      sentenceSplitter(language)(text).map(({ start, end }) => text.slice(start, end)),
      sentences,
    );
  });
}

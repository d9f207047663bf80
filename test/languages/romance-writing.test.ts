// Facts and sentences in the Romance languages.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { checkSegment } from '../../src-main/checks/check.ts';
import { findNumberWords, spellNumber } from '../../src-main/facts/number-words.ts';
import { sentenceSplitter } from '../../src-main/languages/sentences.ts';
import { plainSegment } from '../../src-main/text/segment.ts';

const findings = (source, target, from, to) =>
  checkSegment({
    source: plainSegment(source),
    target: plainSegment(target),
    terms: [],
    pair: { from, to },
  }).map(({ message }) => message);

const ORDER = 'Do not open the valve before 7:30 p.m. on 3 March 2024.';
const WAIT = 'Wait at least twenty-five minutes, then add 1,500.5 kilograms.';

/** For each of the two sentences: its translation, then changes that each make it wrong. */
const TRANSLATIONS = {
  fr: [
    [
      "N'ouvrez pas la vanne avant 19 h 30 le 3 mars 2024.",
      "N'ouvrez pas>Ouvrez",
      'ouvrez>fermez',
      'avant>après',
      '19 h>9 h',
      'mars>mai',
    ],
    [
      'Attendez au moins vingt-cinq minutes, puis ajoutez 1 500,5 kilogrammes.',
      'moins>plus',
      'cinq>six',
      'minutes>secondes',
      'kilogrammes>grammes',
    ],
  ],
  es: [
    [
      'No abra la válvula antes de las 19:30 del 3 de marzo de 2024.',
      'No abra>Abra',
      'abra>cierre',
      'antes>después',
      '19:>9:',
      'marzo>mayo',
    ],
    [
      'Espere al menos veinticinco minutos y luego añada 1500,5 kilogramos.',
      'al menos>como máximo',
      'cinco>siete',
      'minutos>segundos',
      'kilogramos>gramos',
    ],
  ],
  it: [
    [
      'Non aprire la valvola prima delle 19:30 del 3 marzo 2024.',
      'Non aprire>Aprire',
      'aprire>chiudere',
      'prima delle>dopo le',
      '19:>9:',
      'marzo>maggio',
    ],
    [
      'Attendere almeno venticinque minuti, quindi aggiungere 1.500,5 chilogrammi.',
      'almeno>al massimo',
      'cinque>sette',
      'minuti>secondi',
      'chilogrammi>grammi',
    ],
  ],
  'pt-BR': [
    [
      'Não abra a válvula antes das 19h30 de 3 de março de 2024.',
      'Não abra>Abra',
      'abra>feche',
      'antes>depois',
      '19h>9h',
      'março>maio',
    ],
    [
      'Aguarde pelo menos vinte e cinco minutos e adicione 1.500,5 quilogramas.',
      'pelo menos>no máximo',
      'cinco>sete',
      'minutos>segundos',
      'quilogramas>gramas',
    ],
  ],
  ro: [
    [
      'Nu deschideți supapa înainte de ora 19:30 pe 3 martie 2024.',
      'Nu deschideți>Deschideți',
      'deschideți>închideți',
      'înainte de>după',
      '19:>9:',
      'martie>mai',
    ],
    [
      'Așteptați cel puțin douăzeci și cinci de minute, apoi adăugați 1.500,5 kilograme.',
      'puțin>mult',
      'cinci>opt',
      'minute>secunde',
      'kilograme>grame',
    ],
  ],
};

/** Each is one sentence. */
const SENTENCES = {
  fr: ['M. Dupont a dit : « Fermez la vanne ! »', 'Voir fig. 3, p. 12.', 'Elle est chaude.'],
  es: ['El Sr. García vive en la avda. Colón, núm. 5.', '¿Está caliente?', '«Sí», dijo.'],
  it: ['Il dott. Rossi cita la fig. 2 e l’art. 5.', '«È calda?»', 'Sì.'],
  'pt-BR': ['A Dra. Silva cita a pág. 4 do cap. 2.', '“Está quente?”', 'Sim.'],
  ro: ['Dl. Popescu citează art. 5 alin. 2.', '„Este fierbinte?”', 'Da.'],
};

for (const [code, translations] of Object.entries(TRANSLATIONS)) {
  describe(code, () => {
    test('a right translation has no finding, and each changed fact has one, in both directions', () => {
      for (const [english, [right, ...changes]] of [ORDER, WAIT].map((each, at) => [
        each,
        translations[at],
      ])) {
        assert.deepEqual(
          [findings(english, right, 'en', code), findings(right, english, code, 'en')],
          [[], []],
        );
        for (const wrong of changes.map((change) => right.replace(...change.split('>')))) {
          assert.notDeepEqual(findings(english, wrong, 'en', code), [], wrong);
          assert.notDeepEqual(findings(wrong, english, code, 'en'), [], wrong);
        }
      }
    });

    test('every number below 100 is read as it is written', () => {
      for (let value = 0; value < 100; value++) {
        const word = spellNumber(value, code);
        assert.deepEqual(
          findNumberWords(word, code).map((each) => each.value),
          [value],
          word,
        );
      }
    });

    test('abbreviations and quotation marks keep a sentence whole', () => {
      const text = SENTENCES[code].join(' ');
      assert.deepEqual(
        sentenceSplitter(code)(text).map(({ start, end }) => text.slice(start, end)),
        SENTENCES[code],
      );
    });
  });
}

test('a region has its own notation', () => {
  const source = 'It weighs 2.5 kg.';
  assert.deepEqual(findings(source, 'Pesa 2.5 kg.', 'en', 'es-MX'), []);
  assert.equal(findings(source, 'Pesa 2.5 kg.', 'en', 'es-ES').length, 1);
  assert.deepEqual(findings(source, 'Il pèse 2,5 kg.', 'en', 'fr-CA'), []);
  assert.deepEqual(
    findings('It costs 3 billion euros.', 'Custa 3 bilhões de euros.', 'en', 'pt-BR'),
    [],
  );
  assert.deepEqual(
    findings('It costs 3 billion euros.', 'Custa 3 mil milhões de euros.', 'en', 'pt-PT'),
    [],
  );
});

test('a quotation is offered the marks of its language and region', () => {
  const fixes = (source, target, to) =>
    checkSegment({
      source: plainSegment(source),
      target: plainSegment(target),
      terms: [],
      pair: { from: 'en', to },
    }).map(({ fix }) => fix.text);
  assert.deepEqual(fixes('Press “Stop”.', 'Appuyez sur “Arrêt”.', 'fr-CA'), [
    'Appuyez sur «\u00a0Arrêt\u00a0».',
  ]);
  assert.deepEqual(fixes('Press “Stop”.', 'Pressione "Parar".', 'pt-BR'), ['Pressione “Parar”.']);
  assert.deepEqual(fixes('Press “Stop”.', 'Prima "Parar".', 'pt-PT'), ['Prima «Parar».']);
  assert.deepEqual(fixes('Press “Stop”.', 'Apăsați “Oprire”.', 'ro'), ['Apăsați „Oprire”.']);
  assert.deepEqual(fixes('Say “press ‘Stop’”.', 'Dites « appuyez sur “Arrêt” ».', 'fr'), []);
  assert.deepEqual(fixes('Press "Stop".', 'Appuyez sur "Arrêt".', 'fr'), []);
  assert.deepEqual(
    [spellNumber(16, 'pt-BR'), spellNumber(16, 'pt-PT')],
    ['dezesseis', 'dezasseis'],
  );
});

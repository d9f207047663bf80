import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkSegment } from '../../src-main/checks/check.ts';
import { languageOf } from '../../src-main/languages/registry.ts';
import { inflectTerm } from '../../src-main/terms/matching.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { splice } from '../../src-main/text/splice.ts';
import { concept, located, recognised, termbase } from './glossary.ts';

const into = (to) => ({ from: 'en', to });
const found = (language, term, text) => located('valve', text, [`valve=${term}`], into(language));
const inSource = (language, term, text) =>
  recognised(text, [`${term}=valve`], { from: language, to: 'en' });

for (const [language, term, text] of [
  ['fr', 'robinet', 'Fermez les robinets.'],
  ['fr-CA', "vanne d'arrêt", 'Fermez les vannes d’arrêt.'],
  ['es', 'válvula', 'Cierre las válvulas.'],
  ['es-MX', 'válvula de cierre', 'Cierre las válvulas de cierre.'],
  ['it', 'valvola', 'Chiudere le valvole.'],
  ['it', 'rubinetto', 'Chiudere i rubinetti.'],
  ['pt-BR', 'válvula', 'Feche as válvulas.'],
  ['pl', 'zawór', 'Zamknij zawory.'],
  ['pl', 'zawór kulowy', 'Nie otwieraj zaworu kulowego.'],
  ['nl', 'klep', 'Sluit de kleppen.'],
  ['nl-BE', 'afsluiter', 'Sluit de afsluiters.'],
  ['fi', 'venttiili', 'Sulje venttiilit.'],
  ['fi', 'hana', 'Älä koske hanoihin.'],
  ['fi-FI', 'pallomainen venttiili', 'Älä avaa pallomaista venttiiliä.'],
]) {
  test(`${language}: “${text}” has “${term}”, and may be confirmed`, () => {
    const pair = into(language);
    const source = plainSegment('Close the valves.');
    const terms = recogniseTerms(source.text, [termbase([`valve=${term}`], { pair })], pair);
    const errorsOf = (target) =>
      checkSegment({ source, target: plainSegment(target), terms, pair })
        .filter(({ severity }) => severity === 'error')
        .map(({ kind }) => kind);
    assert.deepEqual(errorsOf(text), []);
    assert.deepEqual(errorsOf('Xyz abc.'), ['missing-term']);
  });
}

/** A term, its forms, and other words that look like it. */
const WORDS = {
  ar: [
    ['صمام', 'الصمام بالصمام وللصمامات صمامين صِمَام', 'تصميم حمام'],
    ['المضخة', 'مضخة والمضخات مضختها', 'ضخم'],
  ],
  bg: [['клапан', 'клапанът клапана клапаните', 'клапа клавиш']],
  ca: [['vàlvula', 'vàlvules', 'valor']],
  da: [
    ['ventil', 'ventilen ventiler ventilernes', 'ventilation vente'],
    ['kabel', 'kablet kabler', 'kabine'],
  ],
  el: [
    ['βαλβίδα', 'βαλβίδας βαλβίδων ΒΑΛΒΙΔΕΣ', 'βάλτος'],
    ['σύστημα', 'συστήματος συστημάτων', 'σύσταση'],
  ],
  et: [['klapp', 'klapi klappe klapid klapiga', 'klaas']],
  fa: [['دریچه', 'دریچه‌ها', 'دریا']],
  fi: [
    ['kauppa', 'kaupan kaupassa kauppoja kaupoissa', 'kaupunki kauppias'],
    ['suodatin', 'suodattimen suodatinta suodattimia', 'suodatus'],
    ['laite', 'laitteen laitetta laitteisiin', 'laitos laita'],
  ],
  ga: [['comhla', 'chomhla gcomhla comhlaí', 'comhlacht']],
  he: [
    ['שסתום', 'השסתום ובשסתום לשסתומים מהשסתום', 'סתום'],
    ['משאבה', 'המשאבות משאבת שבמשאבה', 'משאב'],
  ],
  hi: [['मशीन', 'मशीनों मशीनें', 'मशाल']],
  hr: [['poklopac', 'poklopca poklopcem poklopcima', 'poklon']],
  hu: [
    ['szelep', 'szelepet szelepek szeleppel szelepeinek', 'szelet'],
    ['szivattyú', 'szivattyút szivattyúkban', 'szivacs'],
  ],
  id: [['katup', 'katupnya', 'kata']],
  is: [['loki', 'lokann lokanum lokar', 'loft']],
  kk: [['клапан', 'клапаны', 'класс']],
  lt: [['vožtuvas', 'vožtuvo vožtuvą vožtuvuose vožtuvams', 'vonia']],
  lv: [['sūknis', 'sūkņa sūknim sūkņiem', 'sūklis']],
  mt: [['pompa', 'pompi', 'pont']],
  nb: [['pumpe', 'pumpen pumpa pumpene', 'puma']],
  sk: [['výrobok', 'výrobku výrobkov výrobkami', 'výroba']],
  sl: [['črpalka', 'črpalke črpalko črpalkami črpalk', 'črpanje']],
  sq: [['valvul', 'valvula valvulat valvulave', 'valë']],
  sr: [['вентил', 'вентила вентилом', 'вентилатор']],
  tr: [['kapak', 'kapağı kapakları kapağından', 'kapı kapalı']],
  uk: [['отвір', 'отвору отворами отворів', 'отвод']],
};

for (const [language, rows] of Object.entries(WORDS)) {
  test(`${language}: a term is found by its stem on both sides, and other words are not`, () => {
    for (const [term, forms, others] of rows) {
      for (const form of forms.split(' ')) {
        assert.ok(found(language, term, `1 ${form}.`)[0], form);
        assert.equal(inSource(language, term, `1 ${form}.`).length, 1, form);
      }
      for (const other of others.split(' ')) {
        assert.deepEqual(found(language, term, other), [null], other);
        assert.deepEqual(inSource(language, term, other), [], other);
      }
    }
  });
}

test('each word of a term may have its own ending or prefix', () => {
  for (const [language, term, text, words] of [
    ['fi', 'Euroopan unionin yhteinen kanta', 'Euroopan unionin yhteisessä kannassa'],
    ['ar', 'صمام أمان', 'أغلق وصمام الأمان', 'صمام الأمان'],
    ['he', 'שסתום בטיחות', 'סגור את ושסתומי הבטיחות', 'שסתומי הבטיחות'],
    ['ko', '안전 밸브', '안전 밸브를 닫으십시오.', '안전 밸브'],
  ]) {
    assert.deepEqual(found(language, term, text), [words ?? text]);
    assert.deepEqual(inSource(language, term, text), [words ?? text]);
  }
  assert.deepEqual(found('fi', 'yhteinen kanta', 'yhteisessä, kannassa'), [null]);
});

test('a compound may hold a term in a translation, but neither asks for one nor is forbidden', () => {
  assert.deepEqual(found('fi', 'venttiili', 'Sulje varoventtiilit.'), ['venttiilit']);
  assert.deepEqual(found('da', 'ventil', 'Åbn ventilhuset.'), [null]);
  assert.deepEqual(inSource('fi', 'venttiili', 'Avaa venttiilikotelo.'), []);
  assert.deepEqual(found('fi', 'hana|!venttiili', 'Hana ja varoventtiili.'), ['Hana']);
});

test('a forbidden term is found by its stem, and is never taken for a form of the allowed one', () => {
  assert.deepEqual(found('fi', 'hana|!venttiili', 'Sulje venttiilit.'), [null, '!venttiilit']);
  assert.deepEqual(found('da', 'filter|!filtre', 'Skift filtre.'), [null, '!filtre']);
  assert.deepEqual(found('da', 'filter|!filtre', 'Skift filter.'), ['filter']);
});

test('a name keeps its capitals before an ending, and stored forms have stems too', () => {
  assert.deepEqual(found('fi', 'Nokia/name', 'Se on Nokian.'), ['Nokian']);
  assert.deepEqual(found('fi', 'Nokia/name', 'Se on nokian.'), [null]);
  const { terms } = concept('book=كتاب', into('ar'));
  const entry = { id: '1', terms: [terms[0], { ...terms[1], forms: ['كتب'] }] };
  assert.deepEqual(located('book', 'بالكتب', [entry], into('ar')), ['كتب']);
  assert.deepEqual(recognised('بالكتب', [entry], { from: 'ar', to: 'en' }), ['كتب']);
});

test('a Korean term is found before its particles, which follow a new term', () => {
  for (const text of ['밸브를 닫으십시오', '밸브가', '밸브에서는', '밸브들을', '밸브입니다']) {
    assert.deepEqual(found('ko', '밸브', text), ['밸브'], text);
    assert.deepEqual(inSource('ko', '밸브', text), ['밸브'], text);
  }
  assert.deepEqual(found('ko', 'API', 'API를 호출합니다'), ['API']);
  assert.deepEqual(inSource('ko', '문', '문을 여십시오'), ['문']);
  assert.deepEqual(found('ko', '문', '문제가 있습니다'), [null]);

  const replaced = (text, word) => {
    const term = inflectTerm({ language: 'ko', text: word });
    const [edit] = languageOf('ko').substitute({ text, place: { start: 0, end: 2 }, term });
    return splice(plainSegment(text), edit).text;
  };
  assert.equal(replaced('밸브를 닫다', '배관'), '배관을 닫다');
  assert.equal(replaced('배관이 있다', '펌프'), '펌프가 있다');
  assert.equal(replaced('배관으로', '케이블'), '케이블로');
});

test('in a script without spaces, a piece of another word is not the term', () => {
  assert.deepEqual(found('zh', '水', '提高水平。'), [null]);
  assert.deepEqual(found('zh-TW', '閥門', '請關閉閥門。'), ['閥門']);
  assert.deepEqual(found('ja', 'ポート', 'サポートに連絡してください。'), [null]);
  assert.deepEqual(found('ja', 'ポート', 'ポートを開きます。'), ['ポート']);
  assert.deepEqual(found('th', 'ฝา', 'กรุณาปิดฝาก่อนเปิดเครื่อง'), ['ฝา']);
  assert.deepEqual(inSource('th', 'ตา', 'ดูตาราง'), ['?ตา']);
});

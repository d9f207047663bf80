import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { sentenceSplitter } from '../../src-main/languages/sentences.ts';

const split = (text, language, abbreviations) =>
  sentenceSplitter(language, abbreviations)(text).map(({ start, end }) => text.slice(start, end));

/** A bar marks the end of a sentence. */
const CASES = {
  en: [
    'Stop the pump.| Wait 5 minutes; then open valve 7.| Done?| Yes!',
    'Ask Dr. Lee, e.g. On Monday, about Fig. 3 and No. 12.',
    'It weighs approx. 3 kg.| Wait 5 min.| Pressure rises.',
    'Close valve A.| Water drains.| J. R. Smith agrees.',
    'Pumps, valves, etc.| They are made in the U.S.| The U.S. Army buys them.',
    'The answer is no.| Pumps need oil.',
    'She said "Stop."| He asked "Why?" and left.',
    'Use a seal (see p. 4. It is red) here.| (That is all.)| Go.',
    '1. Open the lid| 2. Fill the tank',
    '3.2. Scope',
    'See example.org.| iPhones work too.[3]| Others do not.',
    'Name|\tSize|\nPump|\npipe',
    'This line of the manual is long and so it was\nwrapped here.|\nNext',
  ],
  de: [
    'Am 3. Oktober gilt z. B. Art. 5 Abs. 2.',
    'Öffnen Sie Ventil 7.| Warten Sie ca. 5 Min.| Die Pumpe läuft.',
    'Der 2. Gang klemmt seit dem 1. 4. 2020.| Prof. Dr. Weber weiß es.',
    'Das ist eine neue Art.| Pumpen, Rohre usw.| Prüfen Sie alles.',
    'Er rief: „Halt!“| Dann kam u. a. Frau Klein.',
  ],
  cs: [
    'Dne 3. října přijel Ing. Novák, tj. Petr.| Platí čl. 5 odst. 2 zákona č. 89/2012 Sb.| To je vše.',
    'Firma Alfa s. r. o. dodá např. Ventily.| Cena je 5 tis. Kč.| Děkujeme.',
    'Karel IV. založil most.| Stojí dodnes.',
  ],
  fr: [
    'M. Dupont lit l’art. 5, p. ex. Lundi.| Est-ce vrai ?| Oui !',
    'Il dit : « Fermez la vanne. »| Elle répond « Pourquoi ? » et part.',
    'Pompes, vannes, etc.| Le reste suit.|\u00a0« Bien. »',
  ],
  zh: [
    '关闭阀门。|等待3.5分钟！|好吗？|好。',
    '他说：“停下。等一等。”|我们读了《为什么？》这本书。',
    '“快走！”他喊道。|大家都走了。',
  ],
};

for (const [language, cases] of Object.entries(CASES)) {
  for (const marked of cases) {
    test(`${language}: ${JSON.stringify(marked)}`, () => {
      assert.deepEqual(
        split(marked.replaceAll('|', ''), language),
        marked.split('|').map((part) => part.trim()),
      );
    });
  }
}

test("no sentence ends at one of the user's abbreviations", () => {
  const text = 'Siehe Zeichn. Nord und Techn. Anl. West. Danke.';
  assert.equal(split(text, 'de-CH').length, 4);
  assert.deepEqual(split(text, 'de-CH', ['zeichn', 'Techn. Anl.']), [text.slice(0, -7), 'Danke.']);
});

test('the sentences hold all of the text but the space between them', () => {
  const token = fc.constantFrom(...' \n\t.!?…"»()。”1a', 'Word', 'z. B.', '2.', '😀');
  fc.assert(
    fc.property(
      fc.array(token, { maxLength: 40 }),
      fc.constantFrom(...Object.keys(CASES)),
      (tokens, language) => {
        const sentences = split(tokens.join(''), language);
        assert.equal(sentences.join('').replace(/\s/g, ''), tokens.join('').replace(/\s/g, ''));
        assert.ok(sentences.every((sentence) => sentence !== '' && sentence === sentence.trim()));
      },
    ),
    { seed: 5, numRuns: 500 },
  );
});

// What every language in the registry, each of its regions, and the default must do.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { checkSegment } from '../../src-main/checks/check.ts';
import { entriesOf } from '../../src-main/facts/phrases.ts';
import { readingOf } from '../../src-main/facts/read.ts';
import { tableForms } from '../../src-main/languages/paradigm.ts';
import { languageOf, LANGUAGES } from '../../src-main/languages/registry.ts';
import { sentenceSplitter } from '../../src-main/languages/sentences.ts';
import { placedWords } from '../../src-main/terms/extraction/words.ts';
import { inflectTerm } from '../../src-main/terms/matching.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { conceptSource } from '../../src-main/terms/source.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { splice } from '../../src-main/text/splice.ts';

const UNLISTED = ['ar', 'el', 'fi', 'he', 'hu'];

/** Two nouns, and two sentences of which the first holds the first noun. */
const SAMPLES = {
  ar: ['صمام', 'مضخة', 'أغلق الصمام الآن.', 'إنه ساخن.'],
  cs: ['ventil', 'armatura', 'Zavřete ventil hned.', 'Je horký.'],
  de: ['Ventil', 'Armatur', 'Schließen Sie das Ventil sofort.', 'Es ist heiß.'],
  el: ['βαλβίδα', 'αντλία', 'Κλείστε τη βαλβίδα τώρα.', 'Είναι ζεστή.'],
  en: ['valve', 'outlet', 'Close the valve now.', 'It is hot.'],
  es: ['válvula', 'bomba', 'Cierre la válvula ahora.', 'Está caliente.'],
  fi: ['venttiili', 'pumppu', 'Sulje venttiili heti.', 'Se on kuuma.'],
  fr: ['vanne', 'pompe', 'Fermez la vanne maintenant.', 'Elle est chaude.'],
  he: ['שסתום', 'משאבה', 'סגור את השסתום עכשיו.', 'הוא חם.'],
  hu: ['szelep', 'szivattyú', 'Zárja el a szelepet most.', 'Nagyon forró.'],
  it: ['valvola', 'pompa', 'Chiudere la valvola subito.', 'È calda.'],
  ja: ['装置', '配管', '装置を止めてください。', '熱いです。'],
  ko: ['밸브', '펌프', '밸브 잠금을 확인하십시오.', '뜨겁습니다.'],
  nl: ['klep', 'ventiel', 'Sluit de klep nu.', 'Hij is heet.'],
  pl: ['zawór', 'pompa', 'Zamknij zawór teraz.', 'Jest gorący.'],
  pt: ['válvula', 'bomba', 'Feche a válvula agora.', 'Está quente.'],
  ro: ['robinet', 'supapă', 'Închideți un robinet acum.', 'Este fierbinte.'],
  ru: ['клапан', 'задвижка', 'Закройте клапан сейчас.', 'Он горячий.'],
  sk: ['ventil', 'kohút', 'Zatvorte ventil hneď.', 'Je horúci.'],
  sv: ['ventil', 'lock', 'Stäng en ventil nu.', 'Den är varm.'],
  th: ['วาล์ว', 'ปั๊ม', 'ปิดวาล์วทันที\t', 'มันร้อน'],
  zh: ['阀门', '水泵', '请关闭阀门。', '它很热。'],
};

const CODES = [...LANGUAGES].flatMap(([code, { regions = {} }]) => [
  code,
  ...Object.keys(regions).map((region) => `${code}-${region}`),
]);

const holds = (arbitrary, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns: 60 });

for (const code of [...CODES, ...UNLISTED]) {
  describe(code, () => {
    const language = languageOf(code);
    const [noun, other, first, second] = SAMPLES[code.split('-')[0]];
    const piece = fc.oneof(
      fc.constantFrom(noun, other, ...first.split(' '), ...second.split(' '), ',', '(', '3.'),
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }),
    );
    const anyText = fc.array(piece, { minLength: 1, maxLength: 8 }).map((all) => all.join(' '));
    const term = (text) => inflectTerm({ text, language: code, partOfSpeech: 'noun' });

    test('any text has itself as its first form, and every form is recognised', () => {
      holds(anyText, (text) => {
        const { forms, recognised, split } = language.inflect(text);
        assert.equal(forms[0], language.readCitation(text).text);
        assert.deepEqual(recognised.slice(0, forms.length), forms);
        assert.ok(split.every((form) => recognised.includes(form)));
      });
    });

    test('it inflects exactly if it has a stemmer, and the user’s forms replace its own', () => {
      const { origin, forms, table } = language.inflect(noun, { partOfSpeech: 'noun' });
      assert.equal(origin !== 'stored', language.stemmer !== undefined);
      assert.equal(forms.length > 1, language.stemmer !== undefined);
      assert.ok(tableForms(table).includes(noun));
      assert.deepEqual(language.inflect(noun, { forms: ['xyz'] }).forms, [noun, 'xyz']);
    });

    test('a termbase finds a term in a sentence, and in each of its forms', () => {
      const terms = [
        { language: code, text: noun, status: 'preferred', partOfSpeech: 'noun' },
        { language: 'eo', text: 'valvo', status: 'preferred' },
      ];
      const termbase = conceptSource('', [{ id: '1', terms }], true);
      for (const text of [first, ...term(noun).forms]) {
        const found = recogniseTerms(text, [termbase], { from: code, to: 'eo' });
        assert.deepEqual(
          found.map(({ role }) => role),
          ['enforced'],
          text,
        );
      }
    });

    test('a term can replace a word, whatever stands before it', () => {
      holds(fc.oneof(fc.constant(''), anyText), (lead) => {
        const text = `${lead} ${first}`;
        const start = text.lastIndexOf(noun);
        const place = { start, end: start + noun.length };
        const edits = language.substitute({ text, place, term: term(other), former: term(noun) });
        assert.ok(edits.length > 0);
        for (const edit of edits) {
          const written = splice(plainSegment(text), edit)
            .text.slice(Math.max(0, start - 8))
            .toLowerCase();
          assert.ok(
            term(other).forms.some((form) => written.includes(form.toLowerCase())),
            written,
          );
        }
      });
    });

    test('sentences are split, and no text is lost', () => {
      const split = (text) =>
        sentenceSplitter(code)(text).map(({ start, end }) => text.slice(start, end));
      assert.deepEqual(split(`${first} ${second}`), [first.trim(), second]);
      holds(anyText, (text) => split(text).join('').replace(/\s/g, '') === text.replace(/\s/g, ''));
    });

    test('analysed words lie in the text, in order', () => {
      assert.ok(placedWords(first, code).some(({ kind }) => kind === 'noun'));
      holds(anyText, (text) =>
        placedWords(text, code).every(
          (word, at, all) =>
            text.slice(word.start, word.end) === word.text && word.start >= (all[at - 1]?.end ?? 0),
        ),
      );
    });

    test('its own sentence passes the checks as a translation', () => {
      const [source, target] = ['Fermu la valvon tuj.', first.trim()].map(plainSegment);
      assert.deepEqual(
        checkSegment({ source, target, terms: [], pair: { from: 'eo', to: code } }),
        [],
      );
    });

    test('its number words are read', () => {
      assert.ok(readingOf('XII', code).mentions().has(12));
      for (const [value, word] of entriesOf(language.facts.cardinals)) {
        const { facts, mentions } = readingOf(word, code);
        const values = [...facts.flatMap((fact) => fact.values), ...mentions()];
        assert.ok(values.includes(Number(value)), word);
      }
    });
  });
}

test('a region changes only what it defines', () => {
  assert.deepEqual(languageOf('de-AT'), languageOf('de'));
  assert.equal(languageOf('de-CH').inRegionalSpelling('Maß'), 'Mass');
  assert.equal(languageOf('de-CH').agreement, languageOf('de').agreement);
});

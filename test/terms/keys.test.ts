import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { inflect } from '../../src-main/languages/inflect.ts';
import { foldTerm, foldText } from '../../src-main/terms/folding.ts';
import { textKeys } from '../../src-main/terms/keys.ts';
import { indexKeys, searchKeys } from '../../src-main/terms/source.ts';

const TERMS = {
  en: 'valve,policy,analysis,child,fireman,index,bill of lading,write,rebuild,stop,embed,panic,agree,tie,switch off,take up,API,fast,good,shelf,sales person,quiz',
  de: 'Haus,Museum,Öl,Ei,Saal,Kaufmann,Index,Prinzip,Lehrerin,Ergebnis,Thema,Beauftragter,öffentlicher Auftrag,Antrag auf Erteilung,abgeben,in Kraft treten,dunkel,hoch,quirxig,erstellt',
  cs: 'matka,ruka,střecha,výrobek,doplněk,počet,dům,pes,hra,člověk,smlouva,schéma,kritérium,český občan,členský stát,Ohmův zákon,instalovat,psát,dobrý',
};

test('every form of a term is found under one of its keys', () => {
  for (const [language, terms] of Object.entries(TERMS)) {
    for (const text of terms.split(',')) {
      const keys = indexKeys({ language, text, status: 'admitted' });
      const lost = inflect(text, language).recognised.filter(
        (form) => !keys.includes(searchKeys(form, language)[0]),
      );
      assert.deepEqual(lost, [], text);
    }
  }
});

test('a regular term has one key, which tells it from others that begin alike', () => {
  const keys = ['European Union', 'European Parliament', 'European'].map((text) =>
    indexKeys({ language: 'en-GB', text, status: 'admitted' }),
  );
  assert.deepEqual(
    keys.map((own) => own.length),
    [1, 1, 1],
  );
  assert.equal(new Set(keys.flat()).size, 3);
});

test('a term and a text fold alike', () => {
  const letter = fc.integer({ min: 32, max: 0x45f }).map((code) => String.fromCodePoint(code));
  fc.assert(
    fc.property(fc.string({ unit: letter, maxLength: 4 }), (text) => {
      assert.equal(foldTerm(text), foldText(text).folded.trim());
    }),
    { seed: 3, numRuns: 5000 },
  );
});

for (const [language, term, written] of [
  ['fr', 'travail manuel', 'Les travaux manuels durent.'],
  ['pl', 'dzień roboczy', 'Po trzech dniach roboczych.'],
  ['ru', 'рабочий день', 'После рабочего дня.'],
]) {
  test(`${language}: a text asks for the key of a noun phrase whose stem it changes`, () => {
    const asked = textKeys(foldText(written), language);
    assert.ok(indexKeys({ text: term, language }).some((key) => asked.includes(key)));
  });
}

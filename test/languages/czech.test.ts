import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflect } from '../../src-main/languages/inflect.ts';
import { hasForms, offers } from './forms.ts';

test('nouns of each pattern', () => {
  hasForms('cs', 'matka: matky, matce, matku, matko, matkou, matek, matkám, matkách, matkami');
  hasForms('cs', 'řízení: řízením, řízeních, řízeními');
  offers('cs', 'ventil: ventilu, ventilem, ventily, ventilů, ventilech');
  offers('cs', 'výrobek: výrobku, výrobcích, !výrobeku');
  offers('cs', 'doplněk: doplňku');
  offers('cs', 'stroj: stroje, stroji, strojích');
  offers('cs', 'uživatel: uživatele, uživateli, uživatelé');
  offers('cs', 'společnost: společnosti, společností, společnostmi');
  offers('cs', 'směrnice: směrnici, směrnic, směrnicemi');
  offers('cs', 'daň: daně, dani, daněmi');
  offers('cs', 'čerpadlo: čerpadla, čerpadel, čerpadlech');
  offers('cs', 'kritérium: kritéria, kritérií');
  offers('cs', 'mechanismus: mechanismu, mechanismy');
  offers('cs', 'schéma: schématu, schémata');
  offers('cs', 'Praha: Praze, Prahou');
});

test('irregular nouns', () => {
  offers('cs', 'člověk: člověka, lidé, lidmi');
  offers('cs', 'rok: roce, roky, let');
  offers('cs', 'dům: domu, domě');
  offers('cs', 'smlouva: smlouvě, smluv');
  offers('cs', 'zvíře: zvířete, zvířata');
});

test('where the ending allows a person or a thing, both are offered and doubted', () => {
  offers('cs', 'operátor: operátoru, operátora, operátoři');
  assert.equal(inflect('operátor', 'cs').origin, 'analogy');
});

test('adjectives agree, before or after the noun', () => {
  offers('cs', 'český: česká, českého, čeští');
  offers('cs', 'členský stát: členského státu, členských státech, !členského státech');
  offers('cs', 'právnická osoba: právnickou osobou, právnických osob');
  offers('cs', 'zdravotní pojištění: zdravotního pojištění');
  offers('cs', 'kyselina sírová: kyselinou sírovou');
  offers('cs', 'osobní údaje: osobních údajích');
  offers('cs', 'Ohmův zákon: Ohmova zákona');
  offers('cs', 'daň z příjmů: daně z příjmů');
  assert.ok(inflect('hlavní operátor', 'cs').forms.length <= 14);
});

test('verbs', () => {
  offers('cs', 'instalovat: instaluje, instalují, instalovala, instalujte, instalován');
  offers('cs', 'uložit: uloží, uložte, uložen');
  offers('cs', 'stisknout: stiskne, stiskl, stiskněte');
  offers('cs', 'napsat: napíše, napište');
  offers('cs', 'formát: formátu');
});

test('plurals that look like singulars, loans, and passives', () => {
  offers('cs', 'osobní údaje: osobních údajů, osobními údaji, !osobních údají');
  offers('cs', 'lidská práva: lidských práv, lidskými právy, !lidskou právou');
  offers('cs', 'software: softwaru');
  offers('cs', 'korpus: korpusu, !korpu');
  offers('cs', 'motor spalovací: motoru spalovacího, !motorovi spalovacímu');
  offers('cs', 'nastavit: nastaven, !nastavěn');
  offers('cs', 'změnit: změněn');
});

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

test('of a person and a thing, the likelier is offered and both are recognised', () => {
  for (const notation of [
    'kulový kohout: kulové kohouty, kulového kohoutu, ?kuloví kohouti, ?kulového kohouta',
    'členský stát: členské státy, členského státu, ?členští státi, ?členskému státovi',
    'tlakový zásobník: tlakové zásobníky, ?tlakoví zásobníci',
    'odborný pracovník: odborní pracovníci, odborného pracovníka',
    'hlavní operátor: hlavní operátoři, hlavního operátora',
    'optický snímač: optické snímače, ?optičtí snímači',
    'zkušený řidič: zkušení řidiči, zkušeného řidiče',
    'ukazatel: ukazatele, ?ukazatelé',
    'katalog: katalogy, ?katalogové',
    'patent: patentu, ?patenti',
    'síran: sírany, ?sírané',
    'úhel: úhlu, ?úhlovi',
  ])
    offers('cs', notation);
  assert.equal(inflect('zásobník', 'cs').origin, 'analogy');
  assert.equal(inflect('pracovník', 'cs').origin, 'rule');
  assert.ok(!inflect('sad', 'cs').recognised.includes('sada'));
});

test('rare endings are recognised, but not offered', () => {
  offers('cs', 'hráč: hráči, ?hráčové');
  offers('cs', 'šroub: šroubu, ?šroubě');
  offers('cs', 'hrad: hradu, hradě');
  offers('cs', 'specialista: specialisté, ?specialisti');
  offers('cs', 'banka: bank, !banek');
});

test('a noun in the plural has one gender, and a stated one wins', () => {
  offers('cs', 'obchodní podmínky: obchodních podmínek, ?obchodních podmínků');
  offers('cs', 'náklady: nákladů, ?nákladám');
  offers('cs', 'rolety: roletám, !roletům', { gender: 'feminine' });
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

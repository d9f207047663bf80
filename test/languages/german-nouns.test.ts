import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflect } from '../../src-main/languages/german/inflect.ts';
import { inflectTerm } from '../../src-main/terms/matching.ts';

/** A noun, a form that is written, and any that is not. */
const NOUNS = `Etikett Etiketten Etikette; Warnetikett Warnetiketten Warnetikette; Fragebogen Fragebögen;
  Umbau Umbauten Umbaue; Faltenbalg Faltenbälge Faltenbälger; Bremskraft Bremskräfte; Rückforderung Rückforderungen;
  Arbeitsbereich Arbeitsbereichs; Erfolgskonto Erfolgskonten Erfolgskonti; Umbuchungskonto Umbuchungskonten Umbuchungskonti;
  Barzahlungsskonto Barzahlungsskonti; Ölstand Ölstände`;

test('a noun is written in the forms that are in use, whatever the dictionaries list first', () => {
  for (const entry of NOUNS.split(/;\s+/)) {
    const [text, usual, unusual] = entry.split(' ');
    const { forms } = inflectTerm({ text, language: 'de' });
    assert.ok(forms.includes(usual) && !forms.includes(unusual), forms.join());
  }
});

test('an unlisted noun has the gender of its true head or suffix', () => {
  const genders = {
    masculine: 'Sauerstoffkonzentrator Vorfuß Gegendruck Rückstelltaster',
    feminine: 'Doppelbefundung Antriebsachse Mitträgerschaft',
    neuter: 'Loslager Garagenrolltor Freikontingent Hauptschütz',
  };
  for (const [gender, nouns] of Object.entries(genders))
    for (const noun of nouns.split(' ')) assert.equal(inflect(noun, {}).gender, gender, noun);
});

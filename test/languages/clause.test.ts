import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finiteForm, separateVerb } from '../../src-main/languages/german/agreement/clause.ts';
import { inflect } from '../../src-main/languages/inflect.ts';

/** `before[form=verb]after` */
function read(notation) {
  const [, before, form, verb, after] = /^(.*)\[(.*?)(?:=(.*))?\](.*)$/.exec(notation);
  const span = { start: before.length, end: before.length + form.length };
  return { text: before + form + after, span, verb: verb ?? form.toLowerCase() };
}

function separated(notation) {
  const { text, span, verb } = read(notation);
  const parts = separateVerb(text, span, inflect(verb, 'de').split);
  if (!parts) return null;
  const between = text.slice(span.end, parts.at);
  return `${text.slice(0, span.start)}${parts.verb}${between} ${parts.particle}${text.slice(parts.at)}`;
}

const PARTED = {
  '[Anlegen] Sie ein Konto.': 'Legen Sie ein Konto an.',
  '[Auswählen] Sie Rot, Grün oder ein Muster': 'Wählen Sie Rot, Grün oder ein Muster aus',
  '[Auswählen] Sie die Datei, die fehlt.': 'Wählen Sie die Datei aus, die fehlt.',
  '[Auswählen] Sie eine Datei, z. B. ein Bild.': 'Wählen Sie eine Datei aus, z. B. ein Bild.',
  '[Eingeben] Sie 2.5 und drücken Sie OK.': 'Geben Sie 2.5 ein und drücken Sie OK.',
  'Warten Sie ([abschalten] Sie ihn) hier.': 'Warten Sie (schalten Sie ihn ab) hier.',
  'Es [anzeigt=anzeigen] nur Folgendes: A': 'Es zeigt nur Folgendes an: A',
  'Die Kunden [auswählen] eine Farbe.': 'Die Kunden wählen eine Farbe aus.',
  'Es [in Kraft tritt=in Kraft treten] morgen.': 'Es tritt morgen in Kraft.',
};

for (const [notation, expected] of Object.entries(PARTED)) {
  test(`a separable verb is separated: ${expected}`, () =>
    assert.equal(separated(notation), expected));
}

test('a verb that ends its clause, a noun and a participle stay whole', () => {
  const whole = [
    'Sie können ein Konto [anlegen].',
    '[Anlegen] eines Kontos',
    'Wenn es eine Warnung [anzeigt=anzeigen], warten Sie.',
    'Die Liste, die es [anzeigt=anzeigen] nach dem Start',
    'Die [vorbereitete=vorbereiten] Datei fehlt.',
    '[Vorbereitet=vorbereiten] von uns',
    '[Erstellen] Sie ein Konto.',
  ];
  assert.deepEqual(whole.filter(separated), []);
});

test('an infinitive is conjugated only where its clause has no other verb', () => {
  const finite = (notation) => finiteForm(read(notation).text, read(notation).span);
  assert.equal(finite('Wenn der Kunde sie [einschalten], läuft sie.'), 'einschaltet');
  assert.equal(finite('Wenn Sie sie [einschalten], läuft sie.'), null);
  assert.equal(finite('Wenn der Kunde sie [einschalten] will.'), null);
  assert.equal(finite('Pumpe [einschalten]'), null);
});

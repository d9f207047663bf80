import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { locateTerms } from '../../src-main/terms/locate.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { EN_DE, located, termbase } from './glossary.ts';

function formIn(target, tgt) {
  return locateTerms(explicitTerms('x', [{ src: 'x', tgt }], EN_DE), target, EN_DE).found[0]?.form;
}

function table(rows) {
  for (const [term, target, form] of rows)
    assert.equal(formIn(target, term), form, `${term} in ${target}`);
}

test('a form is present as whole words', () => {
  table([
    ['Armatur', 'Beide Armaturen schließen.', 'Armaturen'],
    ['Maßnahme', 'MASSNAHMEN', 'MASSNAHMEN'],
    ['erstellen', 'Erstellen Sie eine Datei.', 'Erstellen'],
    ['erstellen', 'ein erstellter Bericht', 'erstellter'],
    ['schnell', 'die schnellste Pumpe', 'schnellste'],
    ['Haus', 'im Hause', 'Hause'],
    ['elektrische Pumpe', 'Elektrischen Pumpen fehlt Öl.', 'Elektrischen Pumpen'],
    ['Machine Learning', 'die Machine-Learning-Bibliotheken', 'Machine-Learning'],
    ['Leben', 'Wir leben.', undefined],
    ['starten', 'nach dem Start', undefined],
    ['NATO', 'die Nato', 'Nato'],
    ['IT', 'DAS IST DIE IT', 'IT'],
    ['-', 'A - B', '-'],
    ['Armatur', 'Armaturs', undefined],
  ]);
});

test('a form is present as a true part of a compound', () => {
  table([
    ['Armatur', 'das Armaturengehäuse', 'Armaturen'],
    ['Armatur', 'die Absperrarmatur', 'armatur'],
    ['Armatur', 'das Absperrarmaturengehäuse', 'armaturen'],
    ['Armatur', 'die Bypassarmatur', 'armatur'],
    ['Armatur', 'die DN50-Armatur', 'Armatur'],
    ['Armatur', 'Armaturen- und Pumpenbau', 'Armaturen'],
    ['Sicherheit', 'das Sicherheitsventil', 'Sicherheit'],
    ['Sicherheit', 'Sicherheits- und Regelventile', 'Sicherheit'],
    ['Sicherheit', 'ein sicherheitsrelevantes Teil', 'sicherheit'],
    ['Benutzerkonto', 'des Benutzerkontonamens', 'Benutzerkonto'],
    ['Schule', 'das Schulbuch', 'Schul'],
    ['Bank', 'das Bankkonto', 'Bank'],
    ['Öl', 'der Ölfilter', 'Öl'],
    ['Öl', 'das Motoröl', 'öl'],
    ['Datei', 'die Protokolldateien', 'dateien'],
  ]);
});

test('a word that merely contains the letters does not hold the term', () => {
  const pairs =
    'Bank Bankett,Bank Bankrott,Bank Bankier,Ventil Ventilator,Ventil Ventilation,Land Landschaft,Ion Station,Lage Anlage,Satz Umsatz,Tor Motor,Rat Apparat,Art Start,Art Artikel,Ende Legende,Kunde Sekunde,Kunde Urkunde,Text Kontext,Form Information,Stelle herstellen,stellen erstellen,gültig ungültig,Teil Vorteil,Wert Schwert,Last Plastik,Eis Preis,Druck Drucker,Plan Planet,Port Portal,Kontakt kontaktieren,Konto Kontor,Rolle Kontrolle,Ring gering,Person Personal';
  table(pairs.split(',').map((pair) => pair.split(' ')));
});

test('a separable verb is present in two parts', () => {
  table([
    ['einführen', 'Die Firma führt das Verfahren 2025 ein.', 'führt'],
    ['einführen', 'Sie führt ein Verfahren durch.', undefined],
    ['auswählen', 'Wählen Sie den Einsatz aus, den Sie löschen.', 'Wählen'],
    ['auswählen', 'Wählen Sie die Datei, die Sie brauchen, aus.', 'Wählen'],
    ['auswählen', 'Wählen Sie eine Datei aus der Liste.', undefined],
    ['auswählen', 'Wählen Sie die Datei. Schalten Sie es aus.', undefined],
    ['auswählen', 'um sie auszuwählen', 'auszuwählen'],
    ['sich anmelden', 'Melden Sie sich an und warten Sie.', 'Melden'],
    ['in Kraft treten', 'Sie tritt am 3. Mai in Kraft.', 'tritt'],
  ]);
});

test('one place never serves two enforced terms', () => {
  const entries = ['valve=Ventil', 'safety valve=Sicherheitsventil', 'pump=Pumpe'];
  const source = 'a valve and a safety valve';
  assert.deepEqual(located(source, 'ein Sicherheitsventil', entries), [
    null,
    'Sicherheitsventil',
    'ventil',
  ]);
  assert.deepEqual(located(source, 'Sicherheitsventil, Ventil', entries).slice(0, 2), [
    'Ventil',
    'Sicherheitsventil',
  ]);
  assert.deepEqual(located('pump valve', 'Pumpenventil', entries), ['Pumpen', 'ventil']);
  assert.deepEqual(located('tap, valve', 'Ventil, Hahn', ['tap=Ventil|Hahn', 'valve=Ventil']), [
    'Hahn',
    'Ventil',
  ]);
});

test('a forbidden term is found in any form', () => {
  const entries = ['valve=Armatur|!Ventil'];
  assert.deepEqual(located('valves', 'den Ventilen', entries), [null, '!Ventilen']);
  assert.deepEqual(located('valve', 'Armatur mit Ventilsitz', entries), ['Armatur', '!Ventil']);
  assert.deepEqual(located('valve', 'Armatur am Ventilator', entries), ['Armatur']);
  assert.deepEqual(located('valve, valve', 'Ventil, Ventil', entries), [
    null,
    null,
    '!Ventil',
    '!Ventil',
  ]);
  assert.deepEqual(located('valve', 'Ventil', ['valve=!Ventil']), [null, '!Ventil']);
});

test('a forbidden term within an allowed one is no finding', () => {
  assert.deepEqual(located('valve', 'Absperrventil', ['valve=Absperrventil|!Ventil']), [
    'Absperrventil',
  ]);
  const entries = ['valve=Armatur|!Ventil', 'safety valve=Sicherheitsventil'];
  assert.deepEqual(located('safety valve', 'Sicherheitsventil', entries), [
    'Sicherheitsventil',
    null,
  ]);
});

test('a reference termbase forbids nothing', () => {
  const sources = [termbase(['valve=Armatur|!Ventil'], { enforced: false })];
  assert.deepEqual(
    locateTerms(recogniseTerms('valve', sources, EN_DE), 'Ventil', EN_DE).forbidden,
    [],
  );
});

test('every form that is offered is found, wherever it stands', () => {
  const terms =
    'Armatur,Öl,Weg,drucken,suchen,auswählen,rot,rote Pumpe,IT,pH,C++,ca.,E-Mail,3D-Drucker,in Kraft treten,ARMATUR,Typ A,§';
  for (const tgt of terms.split(',')) {
    const occurrences = explicitTerms('x', [{ src: 'x', tgt }], EN_DE);
    for (const form of occurrences[0].targets[0].forms) {
      const opening = form[0].toUpperCase() + form.slice(1);
      const texts = [
        `Nun ${form} 5.`,
        `(${form})`,
        `NUN ${form.toUpperCase()}`,
        ...(tgt === 'pH' ? [] : [`${opening} nun`]),
      ];
      for (const text of texts) assert.ok(locateTerms(occurrences, text, EN_DE).found[0], text);
    }
  }
});

// The words around a term that a model wrote, and its own form, in German.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { termConstraint } from '../../src-main/decoding/constraints/constraint.ts';
import { agreement } from '../../src-main/languages/german/agreement/index.ts';
import { agreeWith } from '../../src-main/languages/german/agreement/noun-repair.ts';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { splice } from '../../src-main/text/splice.ts';
import { EN_DE } from '../support/memory.ts';

const edited = (text, edit) => splice(plainSegment(text), edit).text;

/** The term stands in brackets in `marked`. */
function read(source, entry, marked) {
  const [src, tgt] = entry.split('=');
  const [occurrence] = explicitTerms(source, [{ src, tgt: tgt.split('/') }], EN_DE);
  const place = { start: marked.indexOf('['), end: marked.indexOf(']') - 1 };
  const term = termConstraint(occurrence, source, EN_DE);
  return { occurrence, term, place, text: marked.replace(/[[\]]/g, '') };
}

const VERBS = `
To remove the cover, press here. | remove=abnehmen | Zum [abnehmen] der Haube drücken Sie hier. | Zum Abnehmen der Haube drücken Sie hier.
By entering the code you agree. | enter=eingeben | Durch [eingeben] des Codes stimmen Sie zu. | Durch Eingeben des Codes stimmen Sie zu.
You can change that. | change=abändern | Sie können das [abändern]. |
To stop it, press here. | stop=anhalten | Um ihn zu [anhalten], drücken Sie hier. | Um ihn anzuhalten, drücken Sie hier.
The parts to be installed are here. | install=einbauen | Die zu [einbauenden] Teile sind hier. | Die einzubauenden Teile sind hier.
Without entering a code, it fails. | enter=eingeben | Ohne einen Code [eingeben], scheitert es. | Ohne einen Code einzugeben, scheitert es.
Switch on without load. | switch on=einschalten | Ohne Last [einschalten]. |
The saved files are listed. | save=ablegen | Die [ablegen] Dateien werden gelistet. | Die abgelegten Dateien werden gelistet.
A locked door is safe. | lock=abschließen | Eine [abschließende] Tür ist sicher. | Eine abgeschlossene Tür ist sicher.
A rotating shaft is dangerous. | rotate=umlaufen | Eine [umlaufende] Welle ist gefährlich. |
The filter must be replaced. | replace=austauschen | Der Filter muss [austauscht] werden. | Der Filter muss ausgetauscht werden.
The motor has started. | start=anlaufen | Der Motor ist [anlaufen]. | Der Motor ist angelaufen.
Have the filter replaced. | replace=austauschen | Lassen Sie den Filter [austauschen]. |
The driver delivered goods. | deliver=liefern | Der Fahrer [lieferte] Waren. |
File saved | save=ablegen | Datei [ablegen] | Datei abgelegt
The fan stops when it is cold. | stop=anhalten | Der Lüfter [anhält], wenn es kalt ist. | Der Lüfter hält an, wenn es kalt ist.
The pumps start slowly. | start=anlaufen | Die Pumpen [anlaufen] langsam. | Die Pumpen laufen langsam an.
The buyer shall notify us. | notify=benachrichtigen | Der Käufer [benachrichtigen] uns. | Der Käufer benachrichtigt uns.
The customer agrees to it. | agree=zustimmen | Der Kunde [zustimmt] dem zu. | Der Kunde stimmt dem zu.
Deleted photos stay. | delete=löschen | [Gelöschte] Fotos bleiben. |
It is applied. | apply=anwenden | Es wird [angewendet]. |
Bypass the unit. | bypass=umgehen | [Umgehen] Sie das Gerät. |
It was saved. | save=sichern/ablegen | Es wurde [abgelegt]. |
Save it. | save=sichern/ablegen | [Ablegen] Sie es. | Legen Sie es ab.
It was taken. | take=einnehmen | Es wurde [einnehmen]. | Es wurde eingenommen.
Stop the fan. | stop=anhalten | Den Lüfter [anhalten]. |
I agree. | agree=zustimmen | Ich [zustimme]. | Ich stimme zu.
Remove and clean the filter. | remove=ausbauen | [Ausbauen] und reinigen Sie den Filter. | Bauen Sie den Filter aus und reinigen Sie ihn.`;

for (const line of VERBS.trim().split('\n')) {
  const [source, entry, marked, right] = line.split('|').map((cell) => cell.trim());
  test(`${marked} ${right ? `becomes ${right}` : 'stays'}`, () => {
    const { term, place, text } = read(source, entry, marked);
    assert.equal(edited(text, term.repairVerb(text, place, false)[0]), right || text);
  });
}

test('a verb disagrees as a command for a gerund, and as a second verb for a finite one', () => {
  const { term: gerund } = read('Before connecting the cable, wait.', 'connect=anschließen', '');
  assert.equal(gerund.agrees('', 'Anschließen', ' Sie'), false);
  assert.equal(gerund.agrees('Bevor Sie das Kabel ', 'anschließen', ','), true);
  const { term: finite } = read('Then the pump starts.', 'start=anlaufen', '');
  assert.equal(finite.agrees('Dann startet die Pumpe ', 'anlaufen', '.'), false);
  assert.equal(finite.agrees('Dann wird die Pumpe ', 'anlaufen', '.'), true);
});

test('a command is separated even if its verb is no term', () => {
  const separated = (text) => edited(text, agreement.separateCommands(text).flat());
  assert.equal(separated('Achtung: Abdecken Sie es nicht.'), 'Achtung: Decken Sie es nicht ab.');
  for (const text of [
    'Analysieren Sie es.',
    'Antworten Sie uns.',
    'Festlegen Sie es vor.',
    'Umgehen Sie die Stelle.',
  ])
    assert.equal(separated(text), text);
});

test('the words outside a noun’s phrase follow it too', () => {
  for (const [entry, marked, right] of [
    ['bolt=Bolzen', 'Eine der [Bolzen] fehlt.', 'Einer der Bolzen fehlt.'],
    ['bolt=Bolzen', 'Lösen Sie einen der [Bolzen].', 'Lösen Sie einen der Bolzen.'],
    ['bolt=Blatt', 'Von der ersten bis zum letzten [Blatt].', 'Vom ersten bis zum letzten Blatt.'],
    ['bolt=Klappe', 'Das [Klappe]gehäuse fehlt.', 'Das Klappengehäuse fehlt.'],
    ['bolt=Klappe', 'Die [Klappe]nummer fehlt.', 'Die Klappennummer fehlt.'],
    ['bolt=Klappe', 'Das [Klappe]nlager fehlt.', 'Das Klappenlager fehlt.'],
    ['bolt=Ausgabe', 'Das [Ausgabe]fach fehlt.', 'Das Ausgabefach fehlt.'],
    ['bolt=rote Leitung', 'Die USB-[rote Leitung] fehlt.', 'Die rote USB-Leitung fehlt.'],
  ]) {
    const { occurrence, place, text } = read('the bolt', entry, marked);
    assert.equal(edited(text, agreeWith(text, place, occurrence.targets[0])), right);
  }
});

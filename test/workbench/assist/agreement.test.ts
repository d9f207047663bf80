import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { repairTerms } from '../../../src-main/workbench/assist/repair.ts';
import { fixTerm } from '../../../src-main/workbench/assist/term-repair.ts';
import { bitextOf } from '../../support/assist.ts';
import { EN_DE } from '../../support/memory.ts';
import { show } from '../../support/notation.ts';

/** `[old|new]` marks each change. There is no model here, so grammar's first choice must be right. */
function repairs(entry, source, texts, pair = EN_DE) {
  for (const marked of texts) {
    const [before, after] = ['$1', '$2'].map((side) => marked.replace(/\[(.*?)\|(.*?)\]/g, side));
    test(marked, async () => {
      const { target } = await repairTerms({ pair }, bitextOf(source, before, entry, pair));
      assert.equal(show(target), after);
    });
  }
}

repairs('valve=Armatur!Ventil', 'the valve', [
  'Ersetzen Sie [das|die] defekte [Ventil|Armatur].',
  '[Ein neues Ventil|Eine neue Armatur] ist nötig.',
  'Das Gehäuse [des|der] alten [Ventils|Armatur] ist undicht.',
  'Der Druck [im Ventil|in der Armatur] steigt.',
  '[Am Ventil|An der Armatur] tritt Öl aus.',
  'Die Leitung führt [zum Ventil|zur Armatur].',
  'Bei [geöffnetem Ventil|geöffneter Armatur] fließt Öl.',
  'Prüfen Sie [jedes|jede] zuvor ausgebaute, gereinigte [Ventil|Armatur].',
  'Öffnen Sie [Ihr|Ihre] <1>[Ventil|Armatur]</1> langsam.',
  'Schließen Sie [das|die] in der Leitung eingebaute [Ventil|Armatur].',
  '[Ein|Eine] vom Werk [geprüftes Ventil|geprüfte Armatur] hält länger.',
  'Wählen Sie [ein Ventil, das|eine Armatur, die] dicht schließt.',
  'Das ist [das Ventil|die Armatur], mit [dem|der] Sie regeln.',
  '[Ein Ventil, dessen|Eine Armatur, deren] Feder fehlt, ist unsicher.',
  'Bauen Sie [das Ventil|die Armatur] aus und reinigen Sie [es|sie].',
  'Prüfen Sie [das Ventil|die Armatur] und [seine|ihre] Dichtung.',
  'Wenn [das Ventil|die Armatur] klemmt, ist es wichtig, abzuschalten.',
  'Öffnen Sie [das Sicherheitsventil|die Sicherheitsarmatur].',
  'Öffnen Sie [das|die] Druck- und [Saugventil|Saugarmatur].',
  'Reinigen Sie das [Ventilgehäuse|Armaturgehäuse].',
  '[Dasselbe Ventil|Dieselbe Armatur] passt.',
  '[Defektes Ventil|Defekte Armatur]',
  '[DAS VENTIL|DIE ARMATUR] SCHLIESSEN',
  'Schließen Sie [das|die] „[Ventil|Armatur]“ 3.',
]);
repairs('valve=Armatur!Ventil', 'the valves', [
  'Schließen Sie beide [Ventile|Armaturen].',
  'An den neuen [Ventilen|Armaturen] fehlt nichts.',
  '[Eines|Eine] der [Ventile|Armaturen] klemmt.',
]);
repairs('pump=Verdichter!Pumpe', 'the pump', [
  '[Die Pumpe|Der Verdichter] läuft.',
  'Starten Sie [die neue Pumpe|den neuen Verdichter].',
  'Der Motor [der Pumpe|des Verdichters] ist heiß.',
  'Das Öl [in der Pumpe|im Verdichter] ist alt.',
  'Arbeiten Sie nie an [einer|einem] laufenden [Pumpe|Verdichter].',
  'Das gilt für [keine andere Pumpe|keinen anderen Verdichter].',
  'Kaufen Sie [eine Pumpe, die|einen Verdichter, der] leise läuft.',
  '[Die Pumpe|Der Verdichter], [die|den] Sie gekauft haben, ist leise.',
  '[Die Pumpe|Der Verdichter] ist heiß. [Sie|Er] muss abkühlen.',
  'Öffnen Sie das [Pumpengehäuse|Verdichtergehäuse].',
  'Prüfen Sie [die Pumpe|den Verdichter], die Leitung und den Motor.',
]);
repairs('user=Kunde!Benutzer', 'the user', [
  'Fragen Sie den [Benutzer|Kunden].',
  'Der Name des [Benutzers|Kunden] fehlt.',
  'Der [Benutzer|Kunde] zahlt.',
]);
repairs('user=Angestellter!Benutzer', 'a user', [
  'Der [Benutzer|Angestellte] zahlt.',
  'Ein [Benutzer|Angestellter] zahlt.',
]);
repairs('check=jährliche Prüfung!Test', 'the check', [
  'Nach [dem Test|der jährlichen Prüfung] ist Pause.',
  '[Test|Jährliche Prüfung] beenden',
]);
repairs('screen=mobiles Gerät!Anzeige', 'the screen', [
  '[Die Anzeige|Das mobile Gerät] ist aus.',
  '[Eine Anzeige|Ein mobiles Gerät] ist aus.',
]);
repairs('cost=Kosten!Aufwand', 'the cost', [
  '[Der Aufwand ist|Die Kosten sind] hoch.',
  '[Der hohe Aufwand fällt|Die hohen Kosten fallen] auf.',
  'Sie sehen, dass [der Aufwand|die Kosten] gesenkt werden [kann|können].',
]);
repairs('space=Vorrichtung!Space', 'the space', ['Wählen Sie [diesen Space|diese Vorrichtung].']);
repairs('client=technische Einheit!Client', 'clients', [
  'Es wird von neuen [Clients|technischen Einheiten] genutzt.',
]);
repairs('heading=Titel!Überschrift', 'a heading', [
  'Klicken Sie in [eine Überschrift|einen Titel], um die Werte zu ordnen.',
]);
repairs('service=Wartung!Dienst', 'the service', ['Lesen Sie den [Dienstplan|Wartungsplan].']);
repairs('seal=Dichtring!Dichtung', 'the seal', [
  'Ersetzen Sie [die alte Dichtung|den alten Dichtring] durch [eine neue|einen neuen].',
  'Reinigen Sie [die obere|den oberen] und [die untere Dichtung|den unteren Dichtring].',
  'Prüfen Sie alles [von der|vom] ersten bis [zur|zum] letzten [Dichtung|Dichtring].',
  'Wenn [keine Dichtung|kein Dichtring] da ist, wird [eine|einer] bestellt.',
  '[Diese Dichtung|Dieser Dichtring] ist härter als [die|der] im Tank.',
  'Prüfen Sie [die Dichtung|den Dichtring] und die obere und die untere Walze.',
  'Prüfen Sie [die Dichtung|den Dichtring] am besten täglich.',
  'Prüfen Sie [die Dichtung|den Dichtring] in den ersten sechs Wochen.',
  'Nehmen Sie eine Pumpe und ölen Sie [die Dichtung|den Dichtring] der neuen.',
  'Der Sitz der Feder und [Dichtung|des Dichtrings] ist eng.',
  '[Eine solche Dichtung|Ein solcher Dichtring] ist teuer.',
  'Prüfen Sie [die Dichtung|den Dichtring] und [deren|dessen] Sitz.',
  '[Die Dichtung, die|Der Dichtring, der] rot ist und [die|den] Sie sehen, fehlt.',
  'Tauschen Sie [die Dichtung|den Dichtring] und [|die ]Feder.',
  'Tauschen Sie Ihre Feder und [Dichtung|Ihren Dichtring].',
  'Prüfen Sie [die Dichtung(en)|den Dichtring(e)].',
  'Prüfen Sie [die rote|den roten] „Service“-[Dichtung|Dichtring].',
  'Prüfen Sie [die|den] rosa [Dichtung|Dichtring].',
  'Prüfen Sie [die|den] in Abb. 3 [gezeigte Dichtung|gezeigten Dichtring].',
  'Prüfen Sie [die|den] (rot [dargestellte|dargestellten]) [Dichtung|Dichtring].',
]);
repairs('hose=Leitung!Schlauch', 'the hoses', [
  'Legen Sie für jeden Kanal [Schläuche|Leitungen] fest.',
  'Wählen Sie [einen|eine] oder mehrere [Schläuche|Leitungen].',
  '[Jeder|Jede] der [Schläuche|Leitungen] hat [seine|ihre] Schelle.',
]);
repairs('hose=Leitung!Schlauch', 'the hose', [
  'Beide enden [im selben Schlauch|in derselben Leitung].',
]);
repairs('fee=Kosten!Gebühr', 'the fee', [
  'Die [Gebühr ist|Kosten sind] fällig und [wird|werden] nicht erstattet.',
  'Die [Gebühr deckt|Kosten decken] den Versand und [enthält|enthalten] die Steuer.',
  'Die [Gebühr wird|Kosten werden] berechnet und bezahlt.',
]);
repairs('delete=löschen!entfernen', 'Delete it.', [
  'Das System [entfernt|löscht] die Zeile.',
  'Die Zeile wurde [entfernt|gelöscht].',
]);
repairs('translate=übersetzen!übertragen', 'Translate it.', [
  'Klicken Sie, um den Text zu [übertragen|übersetzen].',
]);
repairs('use=verwenden!nutzen', 'It is used.', ['Zuletzt [genutzt|verwendet]']);
repairs('press=einpressen!drücken', 'It is pressed.', ['Sie wird [gedrückt|eingepresst].']);
repairs('reload=neu laden!aktualisieren', 'Reload it.', ['Seite [aktualisieren|neu laden]']);
repairs('weigh=abwiegen!wiegen', 'Weigh it.', ['Wiegen Sie ihn vor und nach dem Laden[| ab].']);
repairs('bleach=ausbleichen!bleichen', 'Do not bleach or dye them.', [
  'Bleichen [oder färben |]Sie die Gurte nicht[| aus und färben Sie sie nicht].',
]);
repairs('deburr=glätten!entgraten', 'Deburr it.', [
  '[Entgraten|Glätten] Sie es und prüfen Sie es.',
]);
repairs('stick=haften!kleben', 'It sticks.', ['Die erste Schicht [klebt|haftet] nicht.']);
repairs('disclose=nennen!offenlegen', 'Disclose it.', ['Wir bitten, es [offenzulegen|zu nennen].']);
repairs('switch=umstellen!ändern', 'Switch it.', ['[Ändern|Stellen] Sie die Einheit[| um].']);
repairs('code=PIN!Code', 'the code', ['Geben Sie [den Code|die PIN] ein.']);
repairs('cable=elektrische Leitung!Kabel', 'the cable', [
  '[Das USB-Kabel|Die elektrische USB-Leitung] fehlt.',
  'Prüfen Sie [das Hauptkabel|die elektrische Hauptleitung].',
  'Prüfen Sie die [Kabellänge|Länge der elektrischen Leitung].',
]);
repairs('stop=anhalten!stoppen', 'It stops.', [
  'Der Motor [stoppt|hält an], wenn die Tür offen ist.',
]);
repairs('enter=eingeben!tippen', 'Enter the name.', [
  '[Tippen|Geben] Sie den Namen[| ein].',
  'Sie müssen den Namen [tippen|eingeben].',
  'Der Name wurde [getippt|eingegeben].',
  'Klicken Sie, um den Namen [zu tippen|einzugeben].',
]);
repairs('select=markieren!auswählen', 'Select the file.', [
  '[Wählen|Markieren] Sie die Datei[ aus|].',
  'Öffnen Sie die [ausgewählte|markierte] Datei.',
]);
repairs('create=anlegen!erstellen', 'Create the plan.', [
  '[Erstellen|Legen] Sie einen Plan[| an], der gilt.',
  '[Erstellen und prüfen Sie den Plan|Legen Sie den Plan an und prüfen Sie ihn].',
  'Das System [erstellt|legt] einen Plan[| an].',
  'Warten Sie, bis das System den Plan [erstellt|anlegt].',
  'Der Plan kann [erstellt|angelegt] und gelöscht werden.',
  'Die [zu erstellenden|anzulegenden] Pläne fehlen.',
  'Wählen Sie Plan [erstellen|anlegen].',
  '[Erstelle|Lege] einen Plan[| an].',
]);
repairs('add=ergänzen!hinzufügen', 'Add a row.', [
  'Sie können eine Zeile [hinzufügen|ergänzen].',
  'Klicken Sie, um eine Zeile [hinzuzufügen|zu ergänzen].',
]);
repairs('change=Änderung!ändern', 'a change of the price', [
  '[Ändern|Führen] Sie [|eine Änderung für ]den neuen Preis[| durch].',
  'Klicken Sie, um [|eine Änderung für ]den Preis [zu ändern|durchzuführen].',
]);
repairs('area=Space!Bereich', 'the area', [
  'Wählen Sie die [Bereichsrollen|Space-Rollen] im [Bereich|Space].',
]);
repairs('type=Belegart!Dokument', 'the types', ['Wählen Sie die [Dokumentarten|Belegarten].']);
repairs('list=Query!Bericht', 'the list', ['Öffnen Sie [den Bericht|die Query].']);
repairs('faulty=fehlerhaft!defekt', 'a faulty part', [
  'Ein [defektes|fehlerhaftes] Teil fehlt.',
  'Das Teil ist [defekt|fehlerhaft].',
]);
repairs('Ventil=outlet!valve', 'ein Ventil', ['Open [a valve|an outlet].'], {
  from: 'de',
  to: 'en',
});
repairs('Ventil=outlet!valve', 'Ventile', ['[Valves|Outlets] leak.'], { from: 'de', to: 'en' });
repairs('valve=Armatur!Ventil; pump=Verdichter!Pumpe', 'the valve of the pump, the valve', [
  '[Das Ventil der Pumpe|Die Armatur des Verdichters] ersetzt [ein|eine] [altes Ventil|alte Armatur].',
]);
repairs('valve=Armatur', 'Close the valve.', ['Schließen Sie [das Valve|die Armatur].']);

test('in a language without rules of agreement, a doubt is raised', async () => {
  const pair = { from: 'en', to: 'fi' };
  const bitext = bitextOf('Close the valve.', 'Sulje venttiili.', 'valve=hana!venttiili', pair);
  const { target, warnings } = await fixTerm({ pair }, bitext, 0);
  assert.equal(target.text, 'Sulje hana.');
  assert.match(warnings[0].message, /words that agree/);
});

test('without a model, an unknown word is replaced only if it is shown', async () => {
  const bitext = bitextOf('Close the valve.', 'Schließen Sie den Hahn.', 'valve=Armatur');
  await assert.rejects(fixTerm({ pair: EN_DE }, bitext, 0), /Select the words/);
  const { target } = await fixTerm({ pair: EN_DE }, bitext, 0, { place: { start: 17, end: 23 } });
  assert.equal(target.text, 'Schließen Sie die Armatur.');
});

test('whatever stands around it, the term gets in and every tag stays', async () => {
  const word = fc.constantFrom(
    ...'das die ein im zum eines der , . ( neue altes und sie es Ventil Ventile Ventilen Ventilkopf Haus ist 3 Druck- <1/> 😀'.split(
      ' ',
    ),
  );
  const tagsOf = ({ tags }) => tags.map(({ kind, id }) => kind + id);
  await fc.assert(
    fc.asyncProperty(
      fc.array(word),
      fc.array(word),
      fc.constantFrom('Armatur', 'Kosten', 'roter Hahn', 'PV'),
      async (before, after, term) => {
        const bitext = bitextOf(
          'the valve',
          [...before, 'Ventil', ...after].join(' '),
          `valve=${term}!Ventil`,
        );
        const { target } = await repairTerms({ pair: EN_DE }, bitext);
        assert.doesNotMatch(target.text, /Ventil|undefined/);
        assert.deepEqual(tagsOf(target), tagsOf(bitext.target));
      },
    ),
    { seed: 8, numRuns: 300 },
  );
});

// A verb's object follows it to another preposition and case.
repairs('access=zugreifen!aufrufen', 'access', [
  '[Rufen|Greifen] Sie [|auf ]die Daten im Archiv [auf|zu].',
  'Verwenden Sie die App, um [|auf ]Ihre Daten [aufzurufen|zuzugreifen].',
  'Sie können [|auf ]Berichte [aufrufen|zugreifen].',
]);
repairs('access=aufrufen!zugreifen', 'access', [
  'Sie können [auf |]die neuen Berichte [zugreifen|aufrufen].',
]);
repairs('attend=teilnehmen!besuchen', 'attend', [
  '[Besuchen|Nehmen] Sie [den|am] nächsten Kurs[| teil].',
  '[Besuchen|Nehmen] Sie [|an ]drei [Kurse|Kursen teil].',
]);
repairs('search=ermitteln!suchen', 'search', [
  '[Suchen|Ermitteln] Sie [nach den|die] alten [Aufträgen|Aufträge].',
  '[Suchen|Ermitteln] Sie den Auftrag.',
]);
repairs('service=warten!pflegen', 'service', ['[Pflegen|Warten] Sie die Pumpe.']);

// A noun replaces an adverb, an attribute, or a verb whose object has no article.
repairs('default=Voreinstellung!standardmäßig', 'default', [
  '[Standardmäßig|Gemäß Voreinstellung] ist die Pumpe aus.',
  'Die Pumpe ist [standardmäßig|gemäß Voreinstellung] aus.',
  'Wählen Sie die [standardmäßige Sprache|Voreinstellungssprache].',
]);
repairs('upload=Upload!hochladen', 'upload', [
  'Sie können [|einen Upload für ]Dateien [hochladen|durchführen].',
]);

// A word that the term holds is not doubled.
repairs(
  "transaction=type d'opération!transaction",
  'transaction type',
  [
    "[Type de transaction|Type d'opération]",
    "Choisissez le [type de transaction|type d'opération].",
  ],
  { from: 'en', to: 'fr' },
);
repairs('document=externer Beleg!Dokument', 'the external document', [
  'Öffnen Sie [das externe Dokument|den externen Beleg].',
]);

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { languageOf } from '../../src-main/languages/registry.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { splice } from '../../src-main/text/splice.ts';

const { addressing } = languageOf('en');
const { formOf, fromFormal } = languageOf('de').address;

/** The source, and its formal, informal and impersonal translations. */
const INSTRUCTIONS = `
Open the lid. | Öffnen Sie den Deckel. | Öffne den Deckel. | Den Deckel öffnen.
Switch it off and unplug it. | Schalten Sie das Gerät aus und ziehen Sie den Stecker. | Schalte das Gerät aus und ziehe den Stecker. | Das Gerät ausschalten und den Stecker ziehen.
Take out the tray. | Nehmen Sie das Fach heraus. | Nimm das Fach heraus. | Das Fach herausnehmen.
Make sure that it is closed. | Stellen Sie sicher, dass es geschlossen ist. | Stelle sicher, dass es geschlossen ist. | Sicherstellen, dass es geschlossen ist.
If it flashes, change the battery. | Wenn es blinkt, wechseln Sie die Batterie. | Wenn es blinkt, wechsle die Batterie. | Wenn es blinkt, die Batterie wechseln.
Press and hold the key. | Drücken und halten Sie die Taste. | Drücke und halte die Taste. | Die Taste drücken und halten.
Let the motor cool. | Lassen Sie den Motor abkühlen. | Lass den Motor abkühlen. | Den Motor abkühlen lassen.
Wait until it stops. | Warten Sie, bis es steht. | Warte, bis es steht. | Warten, bis es steht.
Delete the file. | Löschen Sie die Datei. | Lösche die Datei. | Die Datei löschen.
Switch off the unit that hums. | Schalten Sie das Gerät, das brummt, aus. | Schalte das Gerät, das brummt, aus. | Das Gerät, das brummt, ausschalten.
Do not touch the plate. | Berühren Sie die Platte nicht. | Berühre die Platte nicht. | Die Platte nicht berühren.`;

/** The source, and its formal and informal translations. */
const OTHERS = `
You can sign in with your name. | Sie können sich mit Ihrem Namen anmelden. | Du kannst dich mit deinem Namen anmelden.
When you switch it on, you see a menu. | Wenn Sie es einschalten, sehen Sie ein Menü. | Wenn du es einschaltest, siehst du ein Menü.
Select the file that you want to open. | Wählen Sie die Datei, die Sie öffnen möchten. | Wähle die Datei, die du öffnen möchtest.
The app asks you for a code. | Die App fragt Sie nach einem Code. | Die App fragt dich nach einem Code.
We will send you a link. | Wir senden Ihnen einen Link. | Wir senden dir einen Link.
Do you need help? | Brauchen Sie Hilfe? | Brauchst du Hilfe?
Remember the code. | Merken Sie sich den Code. | Merke dir den Code.
For more, see page 3. | Mehr finden Sie auf Seite 3. | Mehr findest du auf Seite 3.
They are hot. | Sie sind heiß. | Sie sind heiß.
Their lid closes by itself. | Ihr Deckel schließt sich selbst. | Ihr Deckel schließt sich selbst.`;

const rowsOf = (table) =>
  table
    .trim()
    .split('\n')
    .map((line) => line.split(' | '));
const rewritten = (source, text, form) =>
  splice(plainSegment(text), fromFormal(text, addressing(source), form)).text;

test('a formal instruction is put into the other forms, and each form is told', () => {
  const forms = ['formal', 'informal', 'impersonal'];
  for (const [source, ...texts] of rowsOf(INSTRUCTIONS)) {
    assert.deepEqual(
      forms.map((form) => rewritten(source, texts[0], form)),
      texts,
    );
    assert.deepEqual(
      texts.map((text) => formOf(text, addressing(source))),
      forms,
      source,
    );
  }
});

test('pronouns and their verbs become informal, but not a "Sie" that means "they"', () => {
  for (const [source, formal, informal] of rowsOf(OTHERS))
    assert.equal(rewritten(source, formal, 'informal'), informal);
});

test('an imperative that the model left whole is separated', () => {
  const text = 'Einfügen Sie die Karte, bis sie klickt, und neustarten Sie das Gerät.';
  assert.deepEqual(
    ['formal', 'informal'].map((form) => rewritten('Insert the card.', text, form)),
    [
      'Fügen Sie die Karte ein, bis sie klickt, und starten Sie das Gerät neu.',
      'Füge die Karte ein, bis sie klickt, und starte das Gerät neu.',
    ],
  );
  const whole = 'Wiederholen Sie den Test und überprüfen Sie ihn.';
  assert.equal(rewritten('Repeat the test.', whole, 'formal'), whole);
});

test('labels, statements and questions are no instructions', () => {
  const others = [
    'Open file',
    'Pump pressure is too low.',
    'Test failed.',
    'Water flows back into the tank.',
    'Use of this product requires a licence.',
    'Open the lid?',
    'If it flashes, the battery is empty.',
    'List of all users.',
  ];
  assert.deepEqual(
    others.filter((text) => addressing(text).isInstruction),
    [],
  );
});

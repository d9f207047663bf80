/** Segments that are no plain sentences, with the real model. */
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { openEngine } from '../../src-main/engine/engine.ts';
import { enforceTerms } from '../../src-main/terms/enforce.ts';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { locateTerms } from '../../src-main/terms/locate.ts';
import { PAIR } from '../decoding/fake-model.ts';
import { ensureModel } from '../support/model.ts';
import { seg } from '../support/notation.ts';

const engine = await openEngine(await ensureModel(), { device: 'cpu' });
after(() => engine.close());

/** `terms` are `valve=Armatur,seal=Dichtring`. Whatever else comes out, every enforced term must. */
async function translate(text, terms = '', given = {}) {
  const rows = [...terms.matchAll(/(\w[^=]*)=([^,]+)/g)].map(([, src, tgt]) => ({ src, tgt }));
  const request = { source: seg(text), terms: explicitTerms(text, rows, PAIR), ...given };
  const { target, warnings } = await engine.translate(request);
  const binding = request.terms.filter(({ leftAlone }) => !leftAlone);
  assert.ok(locateTerms(binding, target.text, PAIR).found.every(Boolean), target.text);
  return { text: target.text, doubts: warnings.map(({ message }) => message) };
}

/** Each case is a source, its terms, and a translation that raises no doubt. */
function sound(title, cases) {
  test(title, () =>
    Promise.all(
      cases.map(async ([source, terms, expected]) => {
        const { text, doubts } = await translate(source, terms);
        (typeof expected === 'string' ? assert.equal : assert.match)(text, expected);
        assert.deepEqual(doubts, [], text);
      }),
    ),
  );
}

/** Each case is a source, its terms, a translation that is right, and the doubt owed to any other. */
function rightOrFlagged(title, cases) {
  test(title, () =>
    Promise.all(
      cases.map(async ([source, terms, right, doubt]) => {
        const { text, doubts } = await translate(source, terms);
        if (!right?.test(text)) assert.match(doubts.join(), doubt, text);
      }),
    ),
  );
}

const VALVE = 'valve=Armatur';

describe('robustness', { concurrency: true }, () => {
  sound('headings', [
    ['Create New Objects', 'create=anlegen', /^(Neue Objekte anlegen|Anlegen neuer Objekte)$/],
    ['Replace the Motor', 'replace=tauschen', /^(Tauschen Sie den Motor|(Den )?Motor tauschen)$/],
    [
      '3.2 Removing the Housing',
      'remove=ausbauen,housing=Gehäuse',
      /^3\.2 (Ausbauen des Gehäuses|Gehäuse ausbauen)$/,
    ],
    ['Safety Instructions for Valves', VALVE, /^Sicherheits\p{L}+ für Armaturen$/u],
  ]);

  sound('capitals', [
    ['SWITCH OFF THE PUMP.', 'switch off=abschalten', 'SCHALTEN SIE DIE PUMPE AB.'],
    ['WARNING: DO NOT OPEN THE VALVE', VALVE, /^WARNUNG: (?=.*NICHT)\P{Ll}*ARMATUR\P{Ll}*$/u],
    ['Click Release.', 'release=freigeben', 'Klicken Sie auf Freigeben.'],
  ]);

  sound('list items', [
    ['• Close the valve', VALVE, /^• (Schließen Sie die Armatur|Armatur schließen)$/],
    ['a) faulty valves', VALVE, /^a\) \p{Ll}+e Armaturen$/u],
    [
      '(iv) the rights of the customer;',
      'customer=Auftraggeber',
      '(iv) die Rechte des Auftraggebers;',
    ],
  ]);

  sound('table cells', [
    ['Yes', '', 'Ja'],
    ['n/a', '', 'n/a'],
    ['Valves', VALVE, 'Armaturen'],
    ['Max. pressure (bar)', 'pressure=Druck', 'Max. Druck (bar)'],
  ]);

  sound(
    'bare numbers',
    ['42', '1,250.00', '10–15 %', '€ 99', '3.5 kg', '5 x 20 mm'].map((cell) => [cell, '', cell]),
  );

  sound('interface strings with placeholders', [
    ['{count} files deleted', 'file=Datei', '{count} Dateien gelöscht'],
    ['Select {0}.', 'select=auswählen', 'Wählen Sie {0} aus.'],
    ['%1$d of %2$d valves are open', VALVE, /^%1\$d (von|der) %2\$d Armaturen sind \p{Ll}+$/u],
    ['Hello, {{name}}!', '', 'Hallo, {{name}}!'],
  ]);

  sound('several sentences', [
    [
      'Close the valve. Wait five minutes. Open the valve again! Is the valve open?',
      VALVE,
      /^[^.]+ Armatur\. [^.]+ Minuten\. [^.]+ Armatur \p{L}+! Ist die Armatur \p{L}+\?$/u,
    ],
  ]);

  test('twenty terms stand in order, each once and with its article', async () => {
    const parts =
      `pump=die Förderpumpe,valve=die Armatur,seal=den Dichtring,hose=die Schlauchleitung,
      filter=das Sieb,motor=den Antrieb,shaft=die Achse,bearing=das Wälzlager,housing=das Gehäuse,
      cover=die Haube,screw=den Zapfen,nut=die Mutter,washer=die Scheibe,spring=die Feder,
      lever=den Griff,switch=den Taster,cable=die Leitung,plug=den Stecker,sensor=den Fühler,
      display=die Anzeige`.split(/,\s*/);
    const [english, german] = [0, 1].map((side) => parts.map((part) => part.split('=')[side]));
    const terms = parts.join().replace(/=\w+ /g, '=');
    const { text } = await translate(`Check the ${english.join(', the ')}.`, terms);
    assert.deepEqual(text.replace(/^\S+ Sie |\.$/g, '').split(/, | und /), german);
  });

  sound('a term does not grow into another word, and is not written twice', [
    ['The banquet was held at the bank.', 'bank=Bank', /^Das Bankett \p{Ll}+ \p{Ll}+ der Bank\b/u],
    [
      'Select the Space you want to work in.',
      'space=Space',
      /^Wählen Sie \p{Ll}+ Space, [^S]*Sie [^S]*$/u,
    ],
  ]);

  sound('a noun that is both numbers gets the number of the source', [
    ['Replace the gearbox.', 'gearbox=Getriebe', /Sie das Getriebe\b/],
    ['The case is made of aluminium.', 'case=Gehäuse', /^Das Gehäuse /],
    ['Replace the sensors.', 'sensor=Fühler', /Sie die Fühler\b/],
  ]);

  sound('a separable verb is parted in a main clause only', [
    ['Create a new object.', 'create=anlegen', 'Legen Sie ein neues Objekt an.'],
    ['The app displays a warning.', 'display=anzeigen', /^Die \S+ zeigt eine Warnung an\.$/],
    ['When the user starts the pump, wait.', 'start=einschalten', /die Pumpe einschaltet, /],
  ]);

  test('a typed verb needs only its particle', async () => {
    const { text } = await translate('Create a new object.', 'create=anlegen', {
      prefix: 'Legen Sie ',
    });
    assert.equal(text, 'Legen Sie ein neues Objekt an.');
  });

  rightOrFlagged('a dropped word is named', [
    ['Define the schedule period.', 'schedule=Terminplan', /Terminplan[\p{L}-]{4}/u, /"period"/],
    ['You can view operation details such as:', 'operation=Operation', /sehen|zeigen/, /"view"/],
    ['Strainer clogged', 'strainer=Schmutzfänger', /\S \S/, /"clogged"/i],
    ['Seal leaking', 'seal=Gleitringdichtung', /\S \S/, /"leaking"/i],
    ['The sun is shining today.', VALVE, /Sonne/, /"sun"/],
  ]);

  rightOrFlagged('English that is left is named', [
    ['Create a space.', 'space=Space', /Erstell|anleg/i, /untranslated: "Create"/],
    ['Loading…', '', /lad/i, /untranslated: "Loading"/],
    ['NOTE: The valve is HOT.', VALVE, /HEISS|heiß/, /untranslated: "HOT"/],
  ]);

  sound('a noun entry does not bind a verb', [
    ['We can close the deal.', 'can=Dose', /^Wir können(?!.*Dose)/],
    [
      'She will book a room.',
      'book=Buch',
      /^Sie (wird (ein Zimmer|einen Raum) buchen|(bucht|reserviert) (ein Zimmer|einen Raum))\.$/,
    ],
  ]);

  test('a term that is enforced where it does not fit is flagged', async () => {
    for (const [text, src, tgt] of [
      ['We can close the deal.', 'can', 'Dose'],
      ['She will book a room.', 'book', 'Buch'],
    ]) {
      const terms = enforceTerms(explicitTerms(text, [{ src, tgt }], PAIR), () => true);
      const { doubts } = await translate(text, '', { terms });
      assert.match(doubts.join(), /fits badly|found no place|left out/, text);
    }
  });
});

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { checkSegment } from '../../../src-main/checks/check.ts';
import { openAligner } from '../../../src-main/engine/aligner/aligner.ts';
import { openEngine } from '../../../src-main/engine/engine.ts';
import { repairDraft } from '../../../src-main/workbench/assist/repair.ts';
import { bitextOf } from '../../support/assist.ts';
import { EN_DE } from '../../support/memory.ts';
import { ensureAligner, ensureModel } from '../../support/model.ts';
import { show } from '../../support/notation.ts';

const engine = await openEngine(await ensureModel(), { device: 'cpu', threads: 1 });
await ensureAligner();
const aligner = openAligner();
after(() => Promise.all([engine.close(), aligner.close()]));

const withModel = { pair: EN_DE, translate: engine.translate };
const withAligner = { pair: EN_DE, aligner };
const withNothing = { pair: EN_DE };

/** `[old|new]` marks each change. */
const sidesOf = (marked) => ['$1', '$2'].map((side) => marked.replace(/\[(.*?)\|(.*?)\]/g, side));

function repairs(assistant, cases) {
  for (const [source, entries, marked] of cases) {
    test(marked, async () => {
      const [draft, expected] = sidesOf(marked);
      const repair = await repairDraft(assistant, bitextOf(source, draft, entries, assistant.pair));
      assert.equal(show(repair.target), expected);
      assert.ok(repair.reasons.length > 0);
    });
  }
}

const errorsIn = (bitext, { target }, pair = EN_DE) =>
  checkSegment({ ...bitext, target, pair }).filter(({ kind }) => /^tag$|-term$/.test(kind));

// prettier-ignore
const TERMS = [
  ['Remove dust from the filter.', 'remove=entnehmen', '[Entfernen|Entnehmen] Sie Staub aus dem Filter.'],
  ['Charge the battery when it is empty.', 'charge=aufladen', 'Laden Sie den Akku[| auf], wenn er leer ist.'],
  ['The saw blade must be replaced.', 'replace=austauschen', 'Das Sägeblatt muss [ersetzt|ausgetauscht] werden.'],
  ['Press the key to start the motor.', 'start=anlassen', 'Drücken Sie die Taste, um den Motor [zu starten|anzulassen].'],
  ['Switch off the pump and wait.', 'switch off=deaktivieren', '[Schalten|Deaktivieren] Sie die Pumpe[ aus|] und warten Sie.'],
  ['The valve was checked yesterday.', 'check=kontrollieren', 'Das Ventil wurde gestern [überprüft|kontrolliert].'],
  ['Open the cover of the pump.', 'cover=Haube; pump=Verdichter', 'Öffnen Sie [den Deckel der Pumpe|die Haube des Verdichters].'],
];

describe('with the model', { concurrency: true }, () => {
  // prettier-ignore
  repairs(withModel, [
    ...TERMS,
    ['Do not tighten the screw too much.', 'tighten=festziehen', 'Ziehen Sie die Schraube nicht zu [fest an|stark fest].'],
    ['Clean the pump housing.', 'pump=Verdichter', 'Reinigen Sie das [Pumpengehäuse|Verdichtergehäuse].'],
    ['Choose your data provider profile.', 'provider=Lieferant', 'Wählen Sie Ihr [Datenanbieterprofil|Datenlieferantenprofil] aus.'],
    ['Save before assigning the roles.', 'assign=zuweisen', 'Speichern Sie vor [der Zuordnung|dem Zuweisen] der Rollen.'],
    ['Open the door.', '', '[Schließen|Öffnen] Sie die Tür.'],
    ['Close the <1>red valve</1> now.', 'valve=Armatur', 'Schließen Sie jetzt [das rote Ventil|die <1>rote Armatur</1>].'],
  ]);

  for (const [source, entries, draft, kept] of [
    [
      'Clean the filter and the valve.',
      'valve=Armatur',
      'Reinigen Sie den Filter.',
      /^Reinigen Sie (den Filter und die|Filter und) Armatur/,
    ],
    [
      'Wait 30 minutes before you open the lid.',
      '',
      'Warten Sie, ehe Sie den Deckel öffnen.',
      /30 Minuten, ehe Sie den Deckel öffnen/,
    ],
    [
      'Do not open the lid.',
      '',
      'Öffnen Sie den Deckel.',
      /^Öffnen Sie (den Deckel nicht|nicht den Deckel)/,
    ],
  ]) {
    test(`what the draft left out is put in: ${source}`, async () => {
      const { target, ticked } = await repairDraft(withModel, bitextOf(source, draft, entries));
      assert.match(target.text, kept);
      assert.equal(ticked, false);
    });
  }

  for (const [source, draft] of [
    ['The data is outdated.', 'Die Daten sind nicht mehr aktuell.'],
    ['The data is not up to date.', 'Die Daten sind veraltet.'],
    ['The pump is not running.', 'Die Pumpe steht still.'],
    ['Do not forget to save.', 'Denken Sie an das Sichern.'],
  ]) {
    test(`a free translation is not reworded: ${draft}`, async () => {
      const { target, reasons } = await repairDraft(withModel, bitextOf(source, draft, ''));
      assert.deepEqual([target.text, reasons], [draft, []]);
    });
  }

  test('a right draft comes back as it is, and is ticked', async () => {
    const bitext = bitextOf(
      'Close <1>both valves</1> at 12.5 bar.',
      'Bei 12,5 bar sind <1>beide Armaturen</1> zu schließen.',
      'valve=Armatur',
    );
    const { target, reasons, confidence, ticked } = await repairDraft(withModel, bitext);
    assert.deepEqual([target, reasons, confidence, ticked], [bitext.target, [], 1, true]);
  });

  test('a plain repair is ticked, and says what it replaced', async () => {
    const bitext = bitextOf('Close the valve.', 'Schließen Sie das Ventil.', 'valve=Armatur');
    const { reasons, ticked, warnings } = await repairDraft(withModel, bitext);
    assert.deepEqual(
      [reasons, ticked, warnings],
      [['“Armatur” replaces “Ventil” for “valve”.'], true, []],
    );
  });

  for (const [entries, scope, readings] of [
    ['valve=Armatur; pump=Maschine', {}, 1],
    ['valve=Armatur!Ventil; pump=Maschine!Pumpe', { only: () => true }, 0],
  ]) {
    test(`where the rules leave no choice, the model reads ${readings} times: ${entries}`, async () => {
      const requests = [];
      const translate = (request) => (requests.push(request), withModel.translate(request));
      const bitext = bitextOf(
        'Close the valve and check the pump.',
        'Schließen Sie das Ventil und prüfen Sie die Pumpe.',
        entries,
      );
      const { target } = await repairDraft({ pair: EN_DE, translate }, bitext, scope);
      assert.equal(target.text, 'Schließen Sie die Armatur und prüfen Sie die Maschine.');
      assert.equal(requests.length, readings);
    });
  }

  test('in a segment too long for the model, the right sentence is repaired', async () => {
    const [source, draft] = ['The motor is running now. ', 'Der Motor läuft jetzt. '].map((each) =>
      each.repeat(70),
    );
    const bitext = bitextOf(
      `${source}Close the valve.`,
      `${draft}Schließen Sie den Hahn.`,
      'valve=Armatur',
    );
    assert.equal(
      (await repairDraft(withModel, bitext)).target.text,
      `${draft}Schließen Sie die Armatur.`,
    );
  });
});

describe('with the word aligner alone', () => {
  repairs(withAligner, TERMS);
  // prettier-ignore
  repairs({ pair: { from: 'en', to: 'tr' }, aligner }, [
    ['The new computer is very fast.', 'computer=terminal', 'Yeni [bilgisayar|terminal] çok hızlı.'],
  ]);
  // prettier-ignore
  repairs({ pair: { from: 'en', to: 'ru' }, aligner }, [
    ['Unavailable Team Member', 'team member=участник группы', 'Недоступный [член|участник] группы'],
    ['Choose the result type.', 'result type=тип результата', 'Выберите [вид|тип] результата.'],
  ]);
});

describe('with no model of any kind', () => {
  // prettier-ignore
  repairs(withNothing, [
    ['Set it to 12.5 bar.', '', 'Stellen Sie [13,5|12,5] bar ein.'],
    ['Take 5 mg and 7 ml.', '', 'Nehmen Sie [6|5] mg und [8|7] ml.'],
    ['Store it at -18 °C.', '', 'Bei [18|-18] °C lagern.'],
    ['Use at most 6 bar.', '', 'Verwenden Sie [mindestens|höchstens] 6 bar.'],
    ['Use at least 5 mg.', '', 'Verwenden Sie mindestens 5 [g|mg].'],
    ['The cable is 6 feet long.', '', 'Das Kabel ist 6 [Meter|Fuß] lang.'],
    ['Order XK-4400-BL.', '', 'Bestellen Sie XK-4400-[BR|BL].'],
    ['Hello {name}, welcome.', '', 'Hallo {[Name|name]}, willkommen.'],
    ['Press <1>Start</1> or <2>Stop</2>.', '', 'Drücken Sie [Start|<1>Start</1>] oder <2>Anhalten</2>.'],
  ]);

  test('a term with no known place is added in brackets, and no word is lost', async () => {
    const bitext = bitextOf('Close the valve.', 'Schließen Sie den Hahn.', 'valve=Armatur');
    const { target, ticked, warnings } = await repairDraft(withNothing, bitext);
    assert.deepEqual([target.text, ticked], ['Schließen Sie den Hahn [Armatur].', false]);
    assert.match(warnings[0].message, /found no place/);
  });

  test('the rules go on if the model fails', async () => {
    const translate = () => Promise.reject(new Error('out of memory'));
    const bitext = bitextOf(
      'Close the valve.',
      'Schließen Sie das Ventil.',
      'valve=Armatur!Ventil',
    );
    const { target, warnings } = await repairDraft({ pair: EN_DE, translate }, bitext);
    assert.equal(target.text, 'Schließen Sie die Armatur.');
    assert.match(warnings.at(-1).message, /out of memory/);
  });
});

for (const [name, assistant] of Object.entries({ withModel, withAligner })) {
  test(`${name}: a draft that is no translation is flagged, and still gets its terms and tags`, async () => {
    for (const draft of [
      'Es tut mir leid, aber dabei kann ich Ihnen nicht helfen.',
      'Close the red valve.',
      '',
      '???',
    ]) {
      const bitext = bitextOf('Close the <1>red</1> valve.', draft, 'valve=Armatur');
      const repair = await repairDraft(assistant, bitext);
      assert.deepEqual(errorsIn(bitext, repair), [], draft);
      assert.ok(!repair.ticked && repair.warnings.length > 0, draft);
    }
  });
}

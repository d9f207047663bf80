import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { openEngine } from '../../../src-main/engine/engine.ts';
import {
  releaseTerm,
  segmentAlternatives,
} from '../../../src-main/workbench/assist/alternatives.ts';
import { wordAlternatives } from '../../../src-main/workbench/assist/alternatives.ts';
import { createCompleter } from '../../../src-main/workbench/assist/completion.ts';
import { termOfferAfter } from '../../../src-main/workbench/assist/term-suggestions.ts';
import { repairMatch } from '../../../src-main/workbench/assist/match-repair.ts';
import { refill, typedSpans } from '../../../src-main/workbench/assist/refill.ts';
import { fixTerm } from '../../../src-main/workbench/assist/term-repair.ts';
import { bitextOf, corrected } from '../../support/assist.ts';
import { EN_DE } from '../../support/memory.ts';
import { ensureModel } from '../../support/model.ts';
import { seg, show } from '../../support/notation.ts';
import { jobOf } from '../../support/projects.ts';

const engine = await openEngine(await ensureModel(), {
  method: 'intrus',
  device: 'cpu',
  threads: 1,
});
after(() => engine.close());
const assistant = { pair: EN_DE, translate: (request) => engine.translate(request) };

describe('with the real model', { concurrency: true }, () => {
  test('a refill keeps typed words in order, with the terms and the tags', async () => {
    const typed = 'Schließen Sie <1>unbedingt</1> die Ventile, ehe Sie die Pumpe starten.';
    const bitext = bitextOf(
      '<1>Always</1> close the valves before you start the pump.',
      typed,
      'valve=Armatur!Ventil',
    );
    const spans = typedSpans(
      'Schließen Sie immer die Ventile, bevor Sie die Pumpe starten.',
      bitext.target.text,
    );
    const { target, kept } = await refill(assistant, bitext, spans);
    assert.deepEqual(
      kept.map(({ start, end }) => target.text.slice(start, end)),
      ['unbedingt', 'ehe'],
    );
    assert.match(show(target), /<1>unbedingt<\/1>.*, ehe Sie/);
    assert.match(target.text, /Armaturen/);
  });

  for (const [source, entry, before, expected] of [
    // Only the source tells subject from object.
    [
      'The technician has checked the pump.',
      'pump=Motor!Pumpe',
      'Der Techniker hat die Pumpe geprüft.',
      'Der Techniker hat den Motor geprüft.',
    ],
    [
      'The pump is too loud.',
      'pump=Motor!Pumpe',
      'Die Pumpe ist zu laut.',
      'Der Motor ist zu laut.',
    ],
    // The termbase does not know the old word.
    [
      'Replace the defective <1>valve</1> of the pump.',
      'valve=Armatur',
      'Ersetzen Sie das defekte <1>Ventil</1> der Pumpe.',
      'Ersetzen Sie die defekte <1>Armatur</1> der Pumpe.',
    ],
    [
      'The water in the container is cold.',
      'container=Wanne',
      'Das Wasser im Behälter ist kalt.',
      'Das Wasser in der Wanne ist kalt.',
    ],
  ]) {
    test(`a term is fixed: ${expected}`, async () => {
      assert.equal(
        show((await fixTerm(assistant, bitextOf(source, before, entry), 0)).target),
        expected,
      );
    });
  }

  test('a match keeps its own wording where the source did not change', async () => {
    const match = {
      source: seg('Always open the door before you begin the work.'),
      target: seg('Öffnen Sie stets die Tür, ehe Sie ans Werk gehen.'),
    };
    const original = bitextOf('Always open the window before you begin the work.', '', '');
    const { target } = await repairMatch(assistant, original, match);
    assert.equal(target.text, 'Öffnen Sie stets das Fenster, ehe Sie ans Werk gehen.');
  });

  test('a name that a match repeats is changed in each place', async () => {
    const english = (name) => `Open the ${name} app, and set the logo of ${name}.`;
    const german = (name) => `Öffnen Sie die ${name}-App, und legen Sie das Logo von ${name} fest.`;
    const match = { source: seg(english('Nordika')), target: seg(german('Nordika')) };
    const { target } = await repairMatch(assistant, bitextOf(english('Veltra'), '', ''), match);
    assert.equal(target.text, german('Veltra'));
  });

  for (const row of [
    'The contract ends on 5 March 2020.|Der Vertrag endet am 5. März 2020.|The contract ends on 7 April 2021.|Der Vertrag endet am 7. April 2021.',
    'The office opens at 4:30 PM.|Das Büro öffnet um 16:30 Uhr.|The office opens at 9 AM.|Das Büro öffnet um 9 Uhr.',
    'Replace the filter every 6 months.|Wechseln Sie den Filter alle 6 Monate.|Replace the filter every 2 years.|Wechseln Sie den Filter alle 2 Jahre.',
    'The cable is 3 m long.|Das Kabel ist 3 m lang.|The cable is 150 cm long.|Das Kabel ist 150 cm lang.',
    'Payment is due within 30 days.|Die Zahlung ist binnen 30 Tagen fällig.|Payment is due within two weeks.|Die Zahlung ist binnen zwei Wochen fällig.',
    'The order was shipped on 3 May.|Ihre Bestellung hat am 3. Mai unser Haus verlassen.|The order was shipped on 14 June.|Ihre Bestellung hat am 14. Juni unser Haus verlassen.',
    'Connect the cable to the device.|Schließen Sie die Leitung an das Gerät an.|Do not connect the cable to the device.|Schließen Sie die Leitung nicht an das Gerät an.',
    'Loosen the 4 bolts of the bracket.|Die 4 Schrauben des Halters lösen.|Tighten the 2 bolts of the bracket.|Die 2 Schrauben des Halters anziehen.',
    'The warranty does not cover damage caused by misuse.|Von der Gewährleistung ausgenommen sind Schäden durch Fehlgebrauch.|The warranty does not cover damage caused by frost.|Von der Gewährleistung ausgenommen sind Schäden durch Frost.',
    'The system logs off the user.|Das System meldet den Anwender ab.|The system warns the user.|Das System warnt den Anwender.',
  ]) {
    const [old, translation, source, expected] = row.split('|');
    test(`a match is repaired for: ${source}`, async () => {
      const match = { source: seg(old), target: seg(translation) };
      const repaired = await repairMatch(assistant, bitextOf(source, '', ''), match);
      assert.deepEqual([repaired.target.text, repaired.warnings], [expected, []]);
    });
  }

  test('a repaired match closes the bracket that it opens', async () => {
    const lead = 'The data can only be accessed by users with special';
    const { target } = await repairMatch(
      assistant,
      bitextOf(`${lead} authorizations (for example, tax auditors).`, '', ''),
      {
        source: seg(`${lead} authorization, for example, tax auditors.`),
        target: seg(
          'Die Daten können nur von Benutzern mit spezieller Berechtigung, z. B. Steuerprüfern, abgerufen werden.',
        ),
      },
    );
    assert.match(target.text, /\(.*\)/);
  });

  test('a repaired match keeps its tags, and one that stays as it was has a warning', async () => {
    const repair = (source) =>
      repairMatch(assistant, bitextOf(source, '', ''), {
        source: seg('Open the <1>valve</1> slowly.'),
        target: seg('Öffnen Sie die <1>Armatur</1> langsam.'),
      });
    const closing = await repair('Close the <1>valve</1> slowly.');
    assert.deepEqual(closing.target, seg('Schließen Sie die <1>Armatur</1> langsam.'));
    const same = await repair('Open up the <1>valve</1> slowly.');
    assert.match(same.warnings[0].message, /changed nothing/);
  });

  test('completion goes on inside a word, towards a term', async () => {
    const text = await createCompleter(assistant)(
      bitextOf('Close both valves.', '', 'valve=Armatur'),
      'Schließen Sie beide Arm',
    );
    assert.match(text, /^aturen/);
  });

  test('completion after a space begins a new word', async () => {
    const original = bitextOf('Close the valves.', '', '');
    const text = await createCompleter(assistant)(original, 'Schließen Sie die Ventil ');
    assert.doesNotMatch(text, /^e\b/);
  });

  test('a term offers its synonyms with their articles, and a word the model’s other words', async () => {
    const bitext = bitextOf(
      'Please close the valve now.',
      'Bitte schließen Sie jetzt die Armatur.',
      'valve=Armatur,Schieber',
    );
    const onTerm = await wordAlternatives(assistant, bitext, bitext.target.text.indexOf('matur'));
    assert.equal(onTerm.choices[0].target.text, 'Bitte schließen Sie jetzt den Schieber.');
    assert.ok(onTerm.choices.some(({ text }) => text === 'Armaturen'));

    const onWord = await wordAlternatives(assistant, bitext, bitext.target.text.indexOf('jetzt'));
    assert.ok(onWord.choices.length >= 2);
    for (const { text, target } of onWord.choices) {
      assert.ok(target.text.startsWith(`Bitte schließen Sie ${text}`), target.text);
      assert.match(target.text, /Armatur|Schieber/i);
    }
    const others = await segmentAlternatives(assistant, bitext);
    assert.ok(others.length >= 2 && others.every(({ text }) => text !== bitext.target.text));
  });

  test('a released term gives way to the model’s word, and the rest stays', async () => {
    const bitext = bitextOf(
      'He opened the window of the house.',
      'Er öffnete flugs die Maske des Hauses.',
      'window=Maske',
    );
    const { target } = await releaseTerm(assistant, bitext, 0);
    assert.equal(target.text, 'Er öffnete flugs das Fenster des Hauses.');
  });

  test('of the words that two corrected sources share, the model finds the one that was meant', async () => {
    const job = jobOf(['Clean the container of the machine.', 'The machine has two containers.']);
    corrected(
      job,
      1,
      'Reinigen Sie den Behälter der Maschine.',
      'Reinigen Sie die Wanne der Maschine.',
    );
    corrected(job, 2, 'Die Maschine hat zwei Behälter.', 'Die Maschine hat zwei Wannen.');
    const { source, target } = await termOfferAfter(job.project, assistant.translate, job.idOf(2));
    assert.deepEqual([source, target], ['container', 'Wanne']);
  });
});

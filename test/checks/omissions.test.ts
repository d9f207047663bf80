import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkOmissions } from '../../src-main/checks/omissions.ts';
import { plainSegment } from '../../src-main/text/segment.ts';

/** The source words of each finding. */
function lost(source, target, to = 'de') {
  const input = { source: plainSegment(source), target: plainSegment(target), terms: [] };
  return checkOmissions({ ...input, pair: { from: 'en', to } }).map((finding) =>
    source.slice(finding.source?.start, finding.source?.end),
  );
}

const STEP =
  'Before you open the housing, switch off the pump and wait until the motor has cooled.';

test('a whole translation has no finding, however long its language is', () => {
  const whole = {
    de: 'Bevor Sie das Gehäuse öffnen, schalten Sie die Pumpe aus und lassen Sie den Motor abkühlen.',
    cs: 'Před otevřením krytu vypněte čerpadlo a počkejte, až motor vychladne.',
    zh: '打开外壳之前，请关闭水泵并等待电机冷却。',
    he: 'לפני פתיחת המארז, כבה את המשאבה והמתן עד שהמנוע יתקרר.',
  };
  for (const [to, target] of Object.entries(whole))
    assert.deepEqual(lost(STEP, target, to), [], to);
});

test('a dropped clause is named from the text alone', () => {
  const source =
    'Tighten the 4 screws of the cover, and then fill the tank with 20 litres of clean oil.';
  assert.deepEqual(lost(source, 'Ziehen Sie die 4 Schrauben des Deckels fest.'), [
    'and then fill the tank with 20 litres of clean oil',
  ]);
  assert.deepEqual(
    lost(source, 'Remplissez ensuite le réservoir de 20 litres d’huile propre.', 'fr'),
    ['Tighten the 4 screws of the cover'],
  );
});

test('a dropped sentence is named', () => {
  const source = 'Stop the pump. Never touch the hot surfaces of the housing. Call the service.';
  assert.deepEqual(lost(source, 'Stoppen Sie die Pumpe. Rufen Sie den Service an.'), [
    'Never touch the hot surfaces of the housing.',
  ]);
});

test('short labels, addresses and copies of the source have no finding', () => {
  assert.deepEqual(lost('Please sign in again', 'Anmelden'), []);
  const address = `https://example.com/${'long/'.repeat(60)}`;
  assert.deepEqual(
    lost(`You will find it all at ${address}`, `Sie finden alles unter ${address}`),
    [],
  );
  assert.deepEqual(lost(STEP.repeat(9), STEP.repeat(9)), []);
});

test('a number in words that is given in digits does not make a translation short', () => {
  const [source, target] = [
    'The licence ends on the thirty-first of December.',
    'Die Lizenz endet am 31. Dezember.',
  ].map(plainSegment);
  assert.deepEqual(
    checkOmissions({ source, target, terms: [], pair: { from: 'en', to: 'de' } }),
    [],
  );
});

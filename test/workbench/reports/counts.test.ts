import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BANDS, DEFAULT_RATES, priceOf } from '../../../src-main/text/bands.ts';
import { analyse, countSheets } from '../../../src-main/workbench/reports/counts.ts';
import { readRates, writeRates } from '../../../src-main/workbench/reports/rates.ts';
import { EN_DE, memoryOf } from '../../support/memory.ts';
import { seg } from '../../support/notation.ts';
import { scratchFolder } from '../../support/scratch.ts';

const file = (name, ...segments) => ({
  name,
  segments: segments
    .map((each) => [each].flat())
    .map(([text, more]) => ({ source: seg(text), locked: false, ...more })),
});
const segmentsIn = ({ bands }) =>
  Object.fromEntries(BANDS.map((band) => [band, bands[band].segments]).filter(([, n]) => n > 0));

test('each segment is in the first band that fits', () => {
  const memory = memoryOf([
    ['Open the cover.', 'Deckel auf.', { context: { before: '', after: 'Wait 7 minutes.' } }],
    ['Wait 5 minutes.', '5 Minuten warten.'],
    ['Close the valve.', 'Ventil zu.'],
  ]);
  const job = file(
    'a.txt',
    ...['Open the cover.', 'Wait 7 minutes.', 'Open the cover.', 'Wait 7 minutes.'],
    ...['Close the valves.', 'Close the red valve.', 'Something else.'],
    ['Not mine.', { locked: true }],
    ['From the agency.', { match: 100 }],
  );
  assert.deepEqual(segmentsIn(analyse([job], [memory], EN_DE)), {
    ...{ locked: 1, context: 1, exact: 2, repetition: 1 },
    ...{ '95-99': 1, '85-94': 1, '75-84': 1, new: 1 },
  });
});

test('a sentence repeats across files whatever its tags are called, but not after a locked one', () => {
  const { files, words } = analyse(
    [
      file('a', 'Press <3>OK</3>.', ['Stop.', { locked: true }]),
      file('b', 'Press <48>OK</48>.', 'Press OK.', 'Stop.'),
    ],
    [],
    EN_DE,
  );
  assert.deepEqual([words, segmentsIn(files[1])], [8, { repetition: 1, new: 2 }]);
});

test('the lines of an invoice add up to its total', () => {
  const analysis = analyse([file('a', 'One two three.', 'One two three.')], [], EN_DE);
  const rates = { ...DEFAULT_RATES, perWord: 0.335 };
  assert.deepEqual(priceOf(analysis, rates, ['new']), { weightedWords: 3, amount: 1.01 });
  assert.deepEqual(countSheets(analysis, rates)[0].total, ['Total', 2, 6, 24, null, 3.75, 1.26]);
});

test('rates are kept for each client, and a new client begins with the last', () => {
  process.env.INTARSIA_HOME = scratchFolder();
  assert.deepEqual(readRates('ACME'), DEFAULT_RATES);
  writeRates('ACME', { ...DEFAULT_RATES, perWord: 0.1 });
  writeRates('__proto__', { ...DEFAULT_RATES, perWord: 0.2 });
  assert.deepEqual(
    [' acme', 'Other'].map((client) => readRates(client).perWord),
    [0.1, 0.2],
  );
});

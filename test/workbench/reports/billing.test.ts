import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listCounts } from '../../../src-main/store/projects/counts.ts';
import { NO_WORK, writeWork } from '../../../src-main/store/projects/segments.ts';
import { DEFAULT_SETTINGS } from '../../../src-main/store/projects/settings.ts';
import { DEFAULT_RATES } from '../../../src-main/text/bands.ts';
import { billOf } from '../../../src-main/text/billing.ts';
import { runProjectJob } from '../../../src-main/workbench/projects/jobs.ts';
import { withProject } from '../../../src-main/workbench/projects/library.ts';
import { readRates, writeRates } from '../../../src-main/workbench/reports/rates.ts';
import { projectVolumes } from '../../../src-main/workbench/reports/volumes.ts';
import { EN_DE } from '../../support/memory.ts';
import { seg } from '../../support/notation.ts';
import { documentOf } from '../../support/projects.ts';

/** The sources have 4, 3 and 4 words of 20, 15 and 20 characters; the targets 5, 2 and 5 of 31, 16 and 31. */
const WORK = [
  ['Close the red valve.', 'Schließen Sie das rote Ventil!!', 'machine'],
  ['Drain the tank.', 'Behälter leeren.', 'human'],
  ['Close the red valve.', 'Schließen Sie das rote Ventil!!', 'repetition'],
];

async function finishedJob() {
  const settings = { ...DEFAULT_SETTINGS, name: 'Job', pair: EN_DE };
  const paths = [documentOf(WORK.map(([source]) => source))];
  const id = await runProjectJob('create', { settings, paths });
  withProject(id, (db) => {
    for (const [index, [, target, origin]] of WORK.entries()) {
      const work = { target: seg(target), origin, state: 'confirmed', editMs: 600_000 };
      writeWork(db, index + 1, { ...NO_WORK, ...work });
    }
  });
  return id;
}

const totals = (id, rates) =>
  ['quote', 'statement'].map(
    (kind) =>
      billOf(projectVolumes({ id, countId: 1 }), { ...DEFAULT_RATES, ...rates }, kind).total,
  );

const job = await finishedJob();
for (const [title, rates, expected] of [
  ['source words', { perWord: 1 }, [8, 8]],
  ['target words', { perWord: 1, side: 'target' }, [8, 8.25]],
  ['lines of 55 characters with spaces', { unit: 'line', perLine: 100 }, [64 + 9, 64 + 9]],
  ['target pages', { unit: 'page', side: 'target', perPage: 4, pageLength: 10 }, [16, 21.9]],
  ['measured hours', { unit: 'hour', perHour: 60, wordsPerHour: 4 }, [120, 30]],
  ['hours typed in', { unit: 'hour', perHour: 60, wordsPerHour: 4, hours: 1.5 }, [120, 90]],
  ['machine drafts at their own weight', { perWord: 1, machineWeight: 50 }, [4.5, 6]],
  ['a minimum fee', { perWord: 1, side: 'target', minimum: 8.1 }, [8.1, 8.25]],
]) {
  test(`a quote and a statement by ${title}`, () => assert.deepEqual(totals(job, rates), expected));
}

test('a segment whose source has changed since the count keeps its band and its target', async () => {
  const id = await finishedJob();
  withProject(id, (db) => db.exec(`UPDATE segments SET source_text = 'Drain it.' WHERE id = 2`));
  assert.deepEqual(totals(id, { perWord: 1 }), [8, 8]);
  assert.deepEqual(totals(id, { perWord: 1, side: 'target' }), [8, 8.25]);
});

test('a count that was stored with only a rate per word keeps its amount', async () => {
  const id = await finishedJob();
  const rates = withProject(id, (db) => {
    const old = { currency: '€', perWord: 0.335, weights: DEFAULT_RATES.weights };
    db.prepare('UPDATE counts SET rates = ?').run(JSON.stringify(old));
    db.exec(
      `UPDATE counted_files SET segments = json_remove(segments, '$[0][4]', '$[1][4]', '$[2][4]')`,
    );
    return listCounts(db)[0].rates;
  });
  assert.deepEqual(totals(id, rates), [2.69, 2.69]);
  assert.deepEqual(totals(id, { unit: 'line', perLine: 100 }), [73, 73]);
});

test('the hours of one job are not the next one’s', () => {
  writeRates('ACME', { ...DEFAULT_RATES, unit: 'hour', perHour: 60, hours: 3 });
  assert.deepEqual(readRates('acme'), { ...DEFAULT_RATES, unit: 'hour', perHour: 60 });
});

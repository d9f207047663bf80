import assert from 'node:assert/strict';
import { test } from 'node:test';
import { correctionsIn } from '../../../src-main/workbench/assist/corrections.ts';
import { termOfferAfter } from '../../../src-main/workbench/assist/term-suggestions.ts';
import {
  applyTermChanges,
  findTermChanges,
} from '../../../src-main/workbench/assist/term-changes.ts';
import { setLocked, waiveFindings } from '../../../src-main/workbench/projects/editing.ts';
import { matchesFor } from '../../../src-main/workbench/projects/memory.ts';
import { corrected } from '../../support/assist.ts';
import { changeValveTerm, jobOf, withValveTerm } from '../../support/projects.ts';

/** Confirmed with "Ventil", which the client has since forbidden. */
function jobBeforeChange() {
  const rows = [
    ['Close the valve.', 'Schließen Sie das Ventil.'],
    ['Oil is in the valve.', 'Öl ist im Ventil.'],
    ['Open the valve.', 'Öffnen Sie das Ventil.'],
    ['Buy a valve.', 'Kaufen Sie ein Ventil.'],
    ['Start the pump.', 'Starten Sie die Pumpe.'],
  ];
  const job = jobOf(rows.map(([source]) => source));
  rows.forEach(([, target], index) => job.translate(index + 1, target));
  job.project.changeSettings(withValveTerm());
  return job;
}

test('a changed term is repaired in confirmed segments, as one undo step, and the memory follows', async () => {
  const job = jobBeforeChange();
  setLocked(job.project, job.idOf(3), true);
  waiveFindings(job.project, job.idOf(4), ['forbidden-term:valve:ventil'], 'A quotation');
  const before = job.targets();
  const changes = await findTermChanges(job.project, undefined);
  assert.deepEqual(job.targets(), before);

  assert.equal(applyTermChanges(job.project, changes).changed, 2);
  assert.deepEqual(job.targets(), [
    'Schließen Sie die Armatur.',
    'Öl ist in der Armatur.',
    ...before.slice(2),
  ]);
  assert.equal(job.segment(1).state, 'confirmed');
  const [match] = await matchesFor(job.project, job.segment(1));
  assert.equal(match.target.text, 'Schließen Sie die Armatur.');
  job.project.undo();
  assert.deepEqual(job.targets(), before);
});

test('a repair never overwrites what was typed after it was found', async () => {
  const job = jobBeforeChange();
  const changes = await findTermChanges(job.project, undefined);
  job.type(1, 'Armatur schließen.');
  assert.equal(applyTermChanges(job.project, changes).changed, 3);
  assert.equal(job.targets()[0], 'Armatur schließen.');
});

test('the search keeps to one concept, outlives a failing model, and can be cancelled', async () => {
  const { project } = jobBeforeChange();
  assert.deepEqual(
    await findTermChanges(project, undefined, { termbase: 'Valves', conceptId: 'other' }),
    [],
  );
  const failing = () => Promise.reject(new Error('The engine has stopped.'));
  assert.equal((await findTermChanges(project, { translate: failing })).length, 4);
  await assert.rejects(
    findTermChanges(project, undefined, undefined, { signal: AbortSignal.abort() }),
  );
});

for (const [draft, final, expected] of [
  ['Öffnen Sie die Ventile.', 'Öffnen Sie die Armaturen.', ['Ventil → Armatur']],
  ['Öl ist im Tank.', 'Öl ist in der großen Wanne.', ['Tank → große Wanne']],
  ['Er tippt den Namen.', 'Er schreibt den Namen.', ['tippen → schreiben']],
  ['Öffnen Sie der Ventile.', 'Öffnen Sie das Ventil.', []],
  ['Pumpe und Motor prüfen.', 'Motor und Pumpe prüfen.', []],
]) {
  test(`"${draft}" corrected to "${final}" teaches ${expected[0] ?? 'nothing'}`, () => {
    assert.deepEqual(
      correctionsIn(draft, final, 'de').map(({ replaced, target }) => `${replaced} → ${target}`),
      expected,
    );
  });
}

test('a correction is offered as a term the second time, in dictionary forms', async () => {
  const job = jobOf(['Drain the tank.', 'Tanks are heavy.']);
  const offer = (number) => termOfferAfter(job.project, undefined, job.idOf(number));
  corrected(job, 1, 'Leeren Sie den Tank.', 'Leeren Sie die Wanne.');
  assert.equal(await offer(1), null);
  corrected(job, 2, 'Tanks sind schwer.', 'Wannen sind schwer.');
  const { source, target, replaced, segments } = await offer(2);
  assert.deepEqual([source, target, replaced, segments.length], ['tank', 'Wanne', 'Tank', 2]);

  job.translate(1, 'Leeren Sie den Tank.');
  assert.equal(await offer(2), null);
});

test('a correction towards a term that the termbase has is not offered', async () => {
  const job = jobOf(['Close the valve.', 'Buy valves.'], withValveTerm());
  corrected(job, 1, 'Schließen Sie das Ventil.', 'Schließen Sie die Armatur.');
  corrected(job, 2, 'Kaufen Sie Ventile.', 'Kaufen Sie Armaturen.');
  assert.equal(await termOfferAfter(job.project, undefined, job.idOf(2)), null);
});

test('a repair is not written once the termbase asks for something else', async () => {
  const job = jobBeforeChange();
  const before = job.targets();
  const changes = await findTermChanges(job.project, undefined);
  changeValveTerm(job, 'Schieber');
  assert.deepEqual(applyTermChanges(job.project, changes), {
    changed: 0,
    outdated: 4,
    step: undefined,
  });
  assert.deepEqual(job.targets(), before);
});

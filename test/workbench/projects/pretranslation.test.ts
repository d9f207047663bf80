import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mapText, plainSegment } from '../../../src-main/text/segment.ts';
import { waiveFindings } from '../../../src-main/workbench/projects/editing.ts';
import { translateAfresh } from '../../../src-main/workbench/projects/rewriting.ts';
import { startPretranslation } from '../../../src-main/workbench/projects/pretranslation.ts';
import { toRow } from '../../../src-main/workbench/projects/rows.ts';
import { changeValveTerm, jobOf, libraries, withValveTerm } from '../../support/projects.ts';

const shout = ({ source }) => ({ target: mapText(source, (x) => x.toUpperCase()), warnings: [] });

/** Pre-translates with a scripted machine. `ended` resolves when nothing is left to do. */
function pretranslate(job, translate) {
  const asked = [];
  let onIdle;
  const machine = async (request) => (asked.push(request), translate(request));
  const run = startPretranslation(
    job.project,
    () => translate && machine,
    () => queueMicrotask(() => run.progress().left === 0 && onIdle?.()),
  );
  return { run, asked, ended: () => new Promise((resolve) => (onIdle = resolve)) };
}

test('the segments on screen go first, then those below, then the rest', async () => {
  const job = jobOf(Array.from({ length: 100 }, (_, n) => `Step ${n + 1}`));
  const { run, asked, ended } = pretranslate(job, shout);
  run.prefer([70, 90].map(job.idOf));
  await ended();
  const order = asked.map(({ source }) => Number(source.text.slice(5)));
  assert.deepEqual(order.slice(0, 4), [70, 90, 71, 72]);
  assert.deepEqual([order.length, order[31], order.at(-1)], [100, 1, 69]);
  assert.ok(job.all().every(({ state, origin }) => state === 'draft' && origin === 'machine'));
});

test('during typing only the segments on screen are taken up, and the rest at the next pause', async (t) => {
  const job = jobOf(['One.', 'Two.', 'Three.']);
  const timers = [];
  const { run, asked, ended } = pretranslate(job, shout);
  t.mock.method(globalThis, 'setTimeout', (resume) => timers.push(resume), { times: 1 });
  run.giveWay();
  run.prefer([job.idOf(2)]);
  await new Promise((resolve) => job.project.onChange(resolve));
  assert.equal(asked.length, 1);
  timers[0]();
  await ended();
  assert.deepEqual(job.targets(), ['ONE.', 'TWO.', 'THREE.']);
});

test('what is typed while the machine works is never overwritten, even if deleted again', async () => {
  const job = jobOf(['One.', 'Two.', 'Three.']);
  await pretranslate(job, (request) => {
    if (request.source.text === 'One.') job.type(1, 'Ei');
    if (request.source.text === 'Two.') ['Z', ''].forEach((text) => job.type(2, text));
    return shout(request);
  }).ended();
  assert.deepEqual(job.targets(), ['Ei', '', 'THREE.']);
});

test('a good match outranks the machine, unless it breaks the termbase', async () => {
  const job = jobOf(['Close valve 1.', 'Close valve 2.', 'Start pump 1.', 'Start pump 2.']);
  job.translate(1, 'Schließen Sie Ventil 1.');
  job.translate(3, 'Starten Sie Pumpe 1.');
  job.project.changeSettings(withValveTerm());
  await pretranslate(job, shout).ended();
  assert.deepEqual(
    [job.targets()[1], job.targets()[3]],
    ['CLOSE VALVE 2.', 'Starten Sie Pumpe 2.'],
  );
});

for (const [source, difference] of [
  ['Clean the red cover before you start the pump.', '“Open” is now “Clean”'],
  ['Open the red cover before you slowly start the pump.', '“slowly” is new'],
  ['Open the cover before you start the pump.', '“red” is gone'],
]) {
  test(`a fuzzy match warns that ${difference}, until it is edited or dismissed`, async () => {
    const job = jobOf(['Open the red cover before you start the pump.', source], { goodMatch: 75 });
    job.translate(1, 'Öffnen Sie die rote Abdeckung, bevor Sie die Pumpe starten.');
    await pretranslate(job, shout).ended();
    const findings = () => toRow(job.project, job.segment(2)).findings;
    const [{ message, key }] = findings();
    assert.equal(message, `Translated for another source: ${difference}`);
    assert.equal((await job.changeAll({ action: 'confirm' })).changed, 0);
    job.confirm(2);
    assert.equal(findings().length, 1);
    waiveFindings(job.project, job.idOf(2), [key], '');
    assert.deepEqual(findings(), []);
    job.project.undo();
    job.type(2, 'Öffnen Sie nun die rote Abdeckung, bevor Sie die Pumpe starten.');
    assert.deepEqual(findings(), []);
  });
}

test('a draft that was begun before a term changed is made again with the new term', async () => {
  const job = jobOf(['Close the valve.', 'Open the valve.'], withValveTerm());
  const { asked, ended } = pretranslate(job, ({ terms }) => {
    if (asked.length === 1) changeValveTerm(job, 'Schieber');
    return { target: plainSegment(terms[0].targets[0].text), warnings: [] };
  });
  await ended();
  assert.deepEqual(job.targets(), ['Schieber', 'Schieber']);
});

test('nothing is drafted or confirmed while an enforced termbase is missing', async () => {
  const settings = withValveTerm();
  const { id } = settings.termbases[0];
  const job = jobOf(['Close the valve.', 'Stop.'], settings);
  job.type(2, 'Halt.');
  libraries.termbases.remove(id);
  const { run, asked, ended } = pretranslate(job, shout);
  await ended();
  assert.deepEqual(asked, []);
  assert.throws(() => job.confirm(2), /termbase cannot be read/);
  await assert.rejects(job.changeAll({ action: 'confirm' }), /termbase cannot be read/);
  await assert.rejects(
    translateAfresh({ project: job.project, translate: shout }, job.idOf(1)),
    /termbase/,
  );

  libraries.termbases.restore(id);
  run.restart();
  await ended();
  assert.deepEqual([asked.length, job.confirm(2).outcome], [1, 'confirmed']);
});

test('a segment that fails says why, and the others go on', async () => {
  const job = jobOf(['Bad.', 'Good.']);
  await pretranslate(job, (request) => {
    if (request.source.text === 'Bad.') throw new Error('it is too long');
    return {
      ...shout(request),
      warnings: [{ kind: 'omission', message: 'A word may be missing.' }],
    };
  }).ended();
  assert.deepEqual(job.targets(), [null, 'GOOD.']);
  const findings = job.all().flatMap((segment) => toRow(job.project, segment).findings);
  assert.deepEqual(
    findings.map(({ message }) => message),
    ['The machine could not translate this: it is too long', 'A word may be missing.'],
  );
});

test('translating again replaces only the drafts that nobody touched', async () => {
  const job = jobOf(['One.', 'Two.', 'Three.']);
  let answer = shout;
  const { ended } = pretranslate(job, (request) => answer(request));
  await ended();
  job.type(1, 'Eins.');
  job.confirm(2);
  answer = ({ source }) => ({ target: source, warnings: [] });
  assert.equal((await job.changeAll({ action: 'retranslate' })).changed, 1);
  await ended();
  assert.deepEqual(job.targets(), ['Eins.', 'TWO.', 'Three.']);
  assert.equal(job.segment(1).suggestion.text, 'ONE.');
  job.project.undo();
  assert.deepEqual(job.targets(), ['Eins.', 'TWO.', 'THREE.']);
});

test('without a machine, or while paused, the segments stay empty', async () => {
  const job = jobOf(['One.']);
  await pretranslate(job, undefined).ended();
  job.project.changeSettings({ pretranslate: false });
  await pretranslate(job, shout).ended();
  assert.deepEqual(job.targets(), [null]);
});

test('a draft has its quantities in the target’s notation, and its labels as they were', async () => {
  const source = 'Fill in 1,250.5 l at 2.5 bar, as in section 4.2.';
  for (const [settings, expected] of [
    [{}, 'FILL IN 1.250,5 L AT 2,5 BAR, AS IN SECTION 4.2.'],
    [{ skippedChecks: ['number'] }, source.toUpperCase()],
  ]) {
    const job = jobOf([source], settings);
    await pretranslate(job, shout).ended();
    assert.deepEqual(job.targets(), [expected]);
  }
});

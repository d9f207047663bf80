import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyChange, previewChange } from '../../../src-main/workbench/projects/bulk-changes.ts';
import { setLocked } from '../../../src-main/workbench/projects/editing.ts';
import { readiness } from '../../../src-main/workbench/projects/findings.ts';
import { matchesFor } from '../../../src-main/workbench/projects/memory.ts';
import { previewReplace, replaceAll } from '../../../src-main/workbench/projects/replacing.ts';
import { joinWithNext, splitAt } from '../../../src-main/workbench/projects/resegmenting.ts';
import { acceptReview } from '../../../src-main/workbench/projects/reviewing.ts';
import { toRow } from '../../../src-main/workbench/projects/rows.ts';
import { segmentVersion } from '../../../src-main/workbench/projects/versions.ts';
import { seg } from '../../support/notation.ts';
import { changeValveTerm, createProject, documentOf, jobOf } from '../../support/projects.ts';
import { openJob, withValveTerm } from '../../support/projects.ts';

const kindsIn = (job, number) =>
  toRow(job.project, job.segment(number)).findings.map(({ kind }) => kind);
const replacing = (text, replacement) => ({ fileId: null, search: { text }, replacement });
const xliff = (...units) =>
  documentOf(
    `<xliff version="1.2"><file original="a" datatype="plaintext" source-language="en" target-language="de"><body>${units
      .map((unit, id) => `<trans-unit id="${id}" xml:space="preserve"${unit}</trans-unit>`)
      .join('')}</body></file></xliff>`,
    'a.xlf',
  );

test('correcting a repetition changes the confirmed others only when that is accepted', async () => {
  const job = jobOf(['Open.', 'Open.', 'Open.']);
  job.translate(1, 'Offen.');
  assert.equal(job.translate(2, 'Öffnen.').differing, 2);
  assert.deepEqual(job.targets(), ['Offen.', 'Öffnen.', 'Offen.']);
  assert.deepEqual(job.memory(), ['Open. = Offen.', 'Open. = Öffnen.']);
  await job.changeAll({ action: 'propagate', from: job.idOf(2) });
  assert.deepEqual([job.targets(), job.memory()], [Array(3).fill('Öffnen.'), ['Open. = Öffnen.']]);
});

test('a translation stays in the memory for as long as one of its repetitions has it', () => {
  const job = jobOf(['Open.', 'Open.']);
  job.translate(1, 'Offen.');
  job.type(1, 'Auf');
  assert.deepEqual(job.memory(), ['Open. = Offen.']);
  job.type(2, 'Auf');
  assert.deepEqual(job.memory(), []);
});

test('a split, a join and a replacement take the old translation out of the memory', async () => {
  const job = jobOf(['Go on; then rest.', 'Stop. Wait.', 'Call.']);
  ['Weiter; dann ruhen.', 'Halt.', 'Warten.', 'Rufen.'].forEach((text, n) =>
    job.translate(n + 1, text),
  );
  joinWithNext(job.project, job.idOf(2));
  splitAt(job.project, job.idOf(1), 6);
  assert.deepEqual(job.memory(), ['Call. = Rufen.']);
  const request = replacing('Rufen', 'Anrufen');
  replaceAll(job.project, request, (await previewReplace(job.project, request)).segments);
  assert.deepEqual(job.memory(), []);
});

test('a unit’s context follows when its neighbour is split', async () => {
  const job = jobOf(['Stop.', 'Go on; then rest.']);
  job.translate(1, 'Halt.');
  splitAt(job.project, job.idOf(2), 6);
  assert.equal((await matchesFor(job.project, job.segment(1)))[0].percent, 101);
});

test('PO entries with another context or plural slot are different segments', async () => {
  const po = [
    'msgctxt "verb"\nmsgid "Open"\nmsgstr ""',
    'msgctxt "state"\nmsgid "Open"\nmsgstr ""',
    'msgid "Open"\nmsgstr ""',
    'msgid "file"\nmsgid_plural "files"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""',
  ].join('\n\n');
  const job = openJob(createProject([documentOf(po, 'a.po')], { pair: { from: 'en', to: 'cs' } }));
  job.translate(3, 'Otevřít');
  job.translate(2, 'Otevřeno');
  job.translate(5, 'soubory');
  assert.deepEqual(job.targets(), [null, 'Otevřeno', 'Otevřít', null, 'soubory', null]);
  assert.deepEqual([kindsIn(job, 2), kindsIn(job, 3)], [[], []]);
  const percents = async (n) =>
    (await matchesFor(job.project, job.segment(n))).map((m) => m.percent);
  assert.deepEqual([await percents(1), await percents(6)], [[99, 99], [99]]);
});

test('a source with other spaces at its ends is a repetition, and keeps them', () => {
  const job = openJob(
    createProject([xliff('><source>Stop.</source>', '><source> Stop. </source>')]),
  );
  assert.equal(job.translate(1, 'Halt.').repetitions, 1);
  assert.deepEqual([job.targets(), kindsIn(job, 2)], [['Halt.', ' Halt. '], []]);
});

test('confirming an unchanged, reviewed segment leaves it reviewed', () => {
  const job = jobOf(['Stop.']);
  job.translate(1, 'Halt.', { state: 'reviewed' });
  job.confirm(1);
  assert.deepEqual(job.states(), ['reviewed']);
});

test('a step is undone by its number only while it is the latest', () => {
  const job = jobOf(['Stop.', 'Go.']);
  const { step } = job.translate(1, 'Halt.');
  job.type(2, 'Los.');
  assert.throws(() => job.project.undo(step), /Other changes have been made since/);
  assert.deepEqual(job.targets(), ['Halt.', 'Los.']);
});

test('a previewed change leaves out what has changed since', async () => {
  const job = jobOf(['Close the valve.', 'Stop.', 'Wait.'], withValveTerm());
  ['Die Armatur schließen.', 'Halt.', 'Warten.'].forEach((text, n) => job.type(n + 1, text));
  const change = { action: 'confirm' };
  const { changes } = await previewChange(job.project, change, job.project.outline.ids);
  const request = replacing('Halt', 'Stopp');
  const { segments } = await previewReplace(job.project, request);
  const reviewed = {
    id: job.idOf(2),
    version: segmentVersion(job.segment(2)),
    target: seg('Stopp.'),
  };
  changeValveTerm(job, 'Schieber');
  job.type(2, 'Halt an.');

  assert.equal((await applyChange(job.project, change, changes)).outdated, 2);
  assert.equal(replaceAll(job.project, request, segments).outdated, 1);
  assert.equal(acceptReview(job.project, [reviewed], []).outdated, 1);
  assert.deepEqual([job.targets()[1], job.states()], ['Halt an.', ['draft', 'draft', 'confirmed']]);
});

test('wrong terms in a file’s own and in locked targets are counted before the export', async () => {
  const unit = '><source>Close the valve.</source><target state="translated">Ventil zu.</target>';
  const job = openJob(createProject([xliff(unit, unit)], withValveTerm()));
  setLocked(job.project, job.idOf(2), true);
  const { errors, lockedErrors } = await readiness(job.project, null);
  assert.deepEqual([errors, lockedErrors], [2, 1]);
});

for (const [source, at, target, halves] of [
  [
    'Go on; then have a rest.',
    6,
    'Machen Sie weiter; dann ruhen.',
    ['Machen Sie weiter;', 'dann ruhen.'],
  ],
  [
    'Stop the <b>pump</b> and lock the <b>door</b>',
    13,
    'Die <1>Pumpe</1> stoppen und die <2>Tür</2> sperren',
    ['Die <1>Pumpe</1> stoppen', 'und die <1>Tür</1> sperren'],
  ],
  ['Stop, then wait.', 5, '先停止，然后等待。', ['先停止，', '然后等待。']],
  ['Oil pump', 3, 'Ölpumpe', ['Ölpumpe', '']],
]) {
  test(`splitting “${source}” leaves each word of its translation there once`, () => {
    const job = jobOf([source]);
    job.type(1, target);
    splitAt(job.project, job.idOf(1), at);
    assert.deepEqual(job.targets(), halves);
  });
}

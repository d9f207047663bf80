import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyTermChanges } from '../../../src-main/workbench/assist/term-changes.ts';
import { findTermChanges } from '../../../src-main/workbench/assist/term-changes.ts';
import { mark, sdlxliff } from '../../formats/documents/samples.ts';
import { seg } from '../../support/notation.ts';
import { createProject, documentOf, openJob, withValveTerm } from '../../support/projects.ts';

/** A job from an SDLXLIFF with these rows of source, target and state. */
function jobFrom(rows) {
  const unit = ([source, target, state], at) =>
    `<trans-unit id="u${at}"><source>${source}</source><seg-source>${mark(at + 1, source)}</seg-source>` +
    `<target>${mark(at + 1, target)}</target>` +
    `<sdl:seg-defs><sdl:seg id="${at + 1}" conf="${state}"/></sdl:seg-defs></trans-unit>`;
  const file = documentOf(sdlxliff(rows.map(unit).join('')), 'job.sdlxliff');
  return openJob(createProject([file], withValveTerm()));
}

test('an edited repair counts as typed, and an error in it ends the confirmation', async () => {
  const job = jobFrom([
    ['Close the valve.', 'Schließen Sie das Ventil.', 'Translated'],
    ['Open the valve.', 'Öffnen Sie das Ventil.', 'Translated'],
    ['Buy a valve.', 'Kaufen Sie ein Ventil.', 'Translated'],
  ]);
  const [first, second, third] = await findTermChanges(job.project, undefined);
  applyTermChanges(job.project, [
    { ...first, edited: seg('Armatur schließen.') },
    { ...second, edited: seg('Hahn öffnen.') },
    third,
  ]);
  assert.deepEqual(job.targets(), [
    'Armatur schließen.',
    'Hahn öffnen.',
    'Kaufen Sie eine Armatur.',
  ]);
  assert.deepEqual(job.states(), ['confirmed', 'draft', 'confirmed']);
  assert.deepEqual(
    job.all().map(({ edited }) => edited),
    [true, true, false],
  );
});

test('the file’s untouched drafts get their tags and numbers mended, and no other target does', async () => {
  const tagless = ['Press <g id="b">Start</g> now.', 'Drücken Sie jetzt Start.'];
  const job = jobFrom([
    [...tagless, 'Draft'],
    ['Wait 15 minutes.', 'Warten Sie 51 Minuten.', 'Draft'],
    [...tagless, 'Translated'],
    ['Wait 20 minutes.', 'Warten Sie.', 'Draft'],
  ]);
  job.type(4, 'Warten Sie 25 Minuten.');
  applyTermChanges(job.project, await findTermChanges(job.project, undefined));
  assert.deepEqual(job.targets(), [
    'Drücken Sie jetzt <1>Start</1>.',
    'Warten Sie 15 Minuten.',
    'Drücken Sie jetzt Start.',
    'Warten Sie 25 Minuten.',
  ]);
});

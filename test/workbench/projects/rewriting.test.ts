import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainSegment } from '../../../src-main/text/segment.ts';
import { tokenise } from '../../../src-main/text/words.ts';
import { changeTerm } from '../../../src-main/workbench/projects/changing-terms.ts';
import { waiveFindings } from '../../../src-main/workbench/projects/editing.ts';
import * as rewriting from '../../../src-main/workbench/projects/rewriting.ts';
import { toRow } from '../../../src-main/workbench/projects/rows.ts';
import { jobOf, withValveTerm } from '../../support/projects.ts';

const NOTHING = { start: 0, end: 0 };

/** A job of one segment, and a machine that gives the next of the texts and doubts "sofort". */
async function workspaceOf(...texts) {
  const job = jobOf(['Close the valve at once.'], withValveTerm());
  const asked = [];
  async function translate(request) {
    asked.push(request);
    const text = texts.shift();
    const insertions = tokenise(text).map(({ start, end, text: word }) => ({
      start,
      end,
      kind: 'free',
      confidence: word === 'sofort' ? 0.05 : 0.9,
    }));
    return { target: plainSegment(text), warnings: [], insertions };
  }
  const workspace = { project: job.project, translate };
  const row = () => toRow(job.project, job.segment(1));
  const words = (name) => row()[name].map(({ start, end }) => row().target.text.slice(start, end));
  await rewriting.translateAfresh(workspace, job.idOf(1));
  return { job, workspace, asked, row, words, id: job.idOf(1) };
}

test('a doubted word stays marked while others are edited, until it is kept or changed', async () => {
  const { job, words, id } = await workspaceOf('Schließe die Armatur sofort.');
  job.type(1, 'Schließen Sie die Armatur sofort.');
  assert.deepEqual([words('unsure'), words('kept')], [['sofort'], ['Schließen Sie']]);
  rewriting.toggleKept(job.project, id, { start: 26, end: 32 });
  assert.deepEqual([words('unsure'), words('kept')], [[], ['Schließen Sie', 'sofort']]);
  rewriting.toggleKept(job.project, id, { start: 10, end: 13 });
  assert.deepEqual(words('kept'), ['Schließen', 'sofort']);
});

test('what a refill wrote is not taken for typing by the next one', async () => {
  const again = 'Schließen Sie die Armatur umgehend.';
  const { job, workspace, asked, id, row } = await workspaceOf(
    'Mach die Armatur sofort zu.',
    again,
    again,
  );
  job.type(1, 'Mach die Armatur umgehend zu.');
  await rewriting.refillSegment(workspace, id, NOTHING);
  await rewriting.refillSegment(workspace, id, NOTHING);
  assert.deepEqual([asked[1].keep, asked[2].keep], [['umgehend'], ['umgehend']]);
  assert.equal(row().edited, true);
  job.project.undo();
  assert.equal(row().target.text, 'Mach die Armatur umgehend zu.');
});

test('a result is dropped if the segment was typed in or confirmed meanwhile', async () => {
  const { job, workspace, id } = await workspaceOf(
    'Armatur zu.',
    'Armatur schließen.',
    'Armatur absperren.',
  );
  for (const act of [() => job.type(1, 'Die Armatur zu.'), () => job.confirm(1)]) {
    const refill = rewriting.refillSegment(workspace, id, NOTHING);
    act();
    assert.equal(await refill, null);
    assert.deepEqual(job.targets(), ['Die Armatur zu.']);
  }
  assert.deepEqual(job.states(), ['confirmed']);
});

test('a term that was waived is not asked of the machine again', async () => {
  const { job, workspace, asked, id, row } = await workspaceOf(
    'Den Hahn zu.',
    'Den Hahn schließen.',
  );
  waiveFindings(job.project, id, [row().findings[0].key], 'It is a tap.');
  await rewriting.refillSegment(workspace, id, NOTHING);
  assert.deepEqual(
    asked.map(({ terms }) => terms[0].role),
    ['enforced', 'reference'],
  );
});

test('changing a term prefers the new one and forbids the old, also on the way back', async () => {
  const { job, row } = await workspaceOf('Armatur zu.');
  const texts = (name) => row().terms[0][name].map(({ text }) => text);
  changeTerm(job.project, row().terms[0], 'Armatur', 'Schieber');
  assert.deepEqual([texts('targets'), texts('forbidden')], [['Schieber'], ['Armatur', 'Ventil']]);
  changeTerm(job.project, row().terms[0], 'Schieber', 'Armatur');
  assert.deepEqual([texts('targets'), texts('forbidden')], [['Armatur'], ['Ventil', 'Schieber']]);
});

// Random sequences of every change to a job, against a model of what each may do.
// INTARSIA_SEQUENCES asks for more of them.
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { removeDatabase } from '../../../src-main/store/files.ts';
import { memoryInfo } from '../../../src-main/store/memory/info.ts';
import { listFiles } from '../../../src-main/store/projects/files.ts';
import { isConfirmed } from '../../../src-main/store/projects/segments.ts';
import {
  applyTermChanges,
  findTermChanges,
} from '../../../src-main/workbench/assist/term-changes.ts';
import * as editing from '../../../src-main/workbench/projects/editing.ts';
import { projectPath } from '../../../src-main/workbench/projects/folders.ts';
import { readFiles } from '../../../src-main/workbench/projects/importing.ts';
import { previewReplace, replaceAll } from '../../../src-main/workbench/projects/replacing.ts';
import { joinWithNext, splitAt } from '../../../src-main/workbench/projects/resegmenting.ts';
import { acceptReview } from '../../../src-main/workbench/projects/reviewing.ts';
import { applyRevision, prepareRevision } from '../../../src-main/workbench/projects/revision.ts';
import { segmentVersion } from '../../../src-main/workbench/projects/versions.ts';
import { seg, show } from '../../support/notation.ts';
import { createProject, documentOf, noProgress, openJob } from '../../support/projects.ts';
import { withValveTerm } from '../../support/projects.ts';

const SEQUENCES = Number(process.env.INTARSIA_SEQUENCES ?? 300);

const VERSIONS = [
  [
    'Stop the pump now. Wait here.',
    'Wait here.',
    'Close the valve. Wait here.',
    'Go <b>on</b> again.',
  ],
  ['Wait here.', 'Stop the big pump now. Wait here.', 'Close the valve. Wait there.'],
  [
    'Hello.',
    'Stop the pump now. Wait here.',
    'Go <b>on</b> again.',
    'Close the valve.',
    'Wait here.',
  ],
];
const TARGETS = [
  'Hier warten.',
  'Dort warten.',
  'Das Ventil schließen.',
  'Die Armatur schließen.',
  '',
];

const wordsOf = (texts) =>
  texts
    .join(' ')
    .replace(/<[^>]*>/g, '')
    .split(/\s+/)
    .filter(Boolean);
const template = openJob(createProject([documentOf(VERSIONS[0])], withValveTerm())).project;
const revised = await readFiles(
  VERSIONS.map((text) => documentOf(text)),
  template.settings,
  noProgress,
);
template.close();

/** Each move gives the ids of the confirmed segments whose text the user has said may change. */
const MOVES = {
  type(job, n, pick) {
    job.type(n, TARGETS[pick % TARGETS.length]);
    return [job.idOf(n)];
  },
  confirm: (job, n, pick) => void job.confirm(n, { state: pick % 4 ? 'confirmed' : 'reviewed' }),
  except: (job, n) => void job.confirm(n, { alone: true }),
  confirmAll: async (job) => void (await job.changeAll({ action: 'confirm' })),
  async propagate(job, n) {
    const { id, source } = job.segment(n);
    await job.changeAll({ action: 'propagate', from: id });
    return job.all().flatMap((other) => (show(other.source) === show(source) ? other.id : []));
  },
  copy(job, n) {
    editing.copySource(job.project, job.idOf(n));
    return [job.idOf(n)];
  },
  lock: (job, n) => editing.setLocked(job.project, job.idOf(n), !job.segment(n).locked),
  comment: (job, n) => editing.addComment(job.project, job.idOf(n), 'Why?'),
  split(job, n) {
    const { id, source, target } = job.segment(n);
    splitAt(job.project, id, source.text.indexOf(' '));
    const halves = [n, n + 1].map((half) => job.segment(half).target?.text ?? '');
    assert.deepEqual(wordsOf(halves), wordsOf([target?.text ?? '']));
    return [id];
  },
  join(job, n) {
    const ids = [job.idOf(n), job.idOf(n + 1)];
    joinWithNext(job.project, ids[0]);
    return ids;
  },
  async replace(job, _, pick) {
    const request = { fileId: null, search: { text: 'warten' }, replacement: 'ruhen' };
    const accepted = (await previewReplace(job.project, request)).segments.slice(pick % 2);
    replaceAll(job.project, request, accepted);
    return accepted.map(({ id }) => id);
  },
  async repair(job) {
    const accepted = await findTermChanges(job.project, undefined);
    applyTermChanges(job.project, accepted);
    return accepted.map(({ id }) => id);
  },
  review(job, n, pick) {
    const segment = job.segment(n);
    const change = {
      id: segment.id,
      version: segmentVersion(segment),
      target: seg(TARGETS[pick % 4]),
    };
    acceptReview(job.project, segment.locked ? [] : [change], [{ id: segment.id, text: 'Seen.' }]);
    return [segment.id];
  },
  revise(job, _, pick, model) {
    const before = job.all();
    model.version = pick % VERSIONS.length;
    applyRevision(job.project, prepareRevision(job.project.db, 1, revised[model.version]));
    // Only a sentence that the new file has less often may lose its confirmed translation.
    const times = (all, { source }) =>
      all.filter((each) => show(each.source) === show(source)).length;
    return before.filter((old) => times(job.all(), old) < times(before, old)).map(({ id }) => id);
  },
};

function assertConsistent(job, model) {
  const all = job.all();
  const confirmed = all.filter((segment) => isConfirmed(segment) && segment.target.text.trim());
  const expected = confirmed.map(({ source, target }) => `${show(source)} = ${show(target)}`);
  assert.deepEqual(new Set(job.memory()), new Set(expected));
  assert.equal(memoryInfo(job.project.db).units, job.memory().length);
  assert.deepEqual(wordsOf(all.map(({ source }) => source.text)), wordsOf(VERSIONS[model.version]));
  assert.deepEqual(
    job.project.outline.ids,
    all.map(({ id }) => id),
  );
  const done = all.filter((segment) => segment.locked || isConfirmed(segment));
  const [{ segments, doneWords }] = listFiles(job.project.db);
  assert.deepEqual([segments, doneWords], [all.length, done.reduce((sum, s) => sum + s.words, 0)]);
}

async function play(steps) {
  const id = crypto.randomUUID();
  copyFileSync(projectPath(template.id), projectPath(id));
  let job = openJob(id);
  const model = { version: 0, undo: [], redo: [] };
  const state = () => ({ version: model.version, segments: job.all() });
  for (const [name, place, pick] of steps) {
    const before = state();
    if (name === 'restart') {
      job.project.close();
      job = openJob(id);
      Object.assign(model, { undo: [], redo: [] });
      assert.deepEqual(state(), before);
    } else if (name === 'undo' || name === 'redo') {
      const expected = model[name].pop();
      assert.equal(job.project[name]() !== undefined, expected !== undefined);
      if (expected) model[name === 'undo' ? 'redo' : 'undo'].push(before);
      model.version = (expected ?? before).version;
      assert.deepEqual(state(), expected ?? before);
    } else {
      const latest = job.project.latestStep;
      const number = 1 + (place % before.segments.length);
      let allowed = [];
      try {
        allowed = (await MOVES[name](job, number, pick, model)) ?? [];
      } catch (error) {
        if (
          !/^(This segment is locked|The segment cannot be split|Only neighbours)/.test(
            error.message,
          )
        )
          throw error;
      }
      if (job.project.latestStep === latest) assert.deepEqual(state(), before);
      else Object.assign(model, { undo: [...model.undo, before], redo: [] });
      const after = new Map(job.all().map((segment) => [segment.id, segment]));
      for (const old of before.segments.filter((s) => isConfirmed(s) && !allowed.includes(s.id))) {
        assert.deepEqual(after.get(old.id)?.target, old.target);
        assert.ok(isConfirmed(after.get(old.id)));
      }
    }
    assertConsistent(job, model);
  }
  job.project.close();
  removeDatabase(projectPath(id));
}

test(`${SEQUENCES} sequences of changes, undos, redos and restarts keep a job consistent`, async () => {
  const often = [
    'type',
    'type',
    'type',
    'confirm',
    'confirm',
    'confirmAll',
    'undo',
    'undo',
    'undo',
    'redo',
    'redo',
  ];
  const names = fc.constantFrom(...Object.keys(MOVES), ...often, 'restart');
  const steps = fc.array(fc.tuple(names, fc.nat(30), fc.nat(30)), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  });
  await fc.assert(fc.asyncProperty(steps, play), { seed: 14, numRuns: SEQUENCES, unbiased: true });
});

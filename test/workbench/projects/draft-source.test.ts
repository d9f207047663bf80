import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { packProject, unpackProject } from '../../../src-main/workbench/projects/archive.ts';
import { agreeTo, serverOf } from '../../../src-main/workbench/projects/draft-source.ts';
import { startProjectDrafts } from '../../../src-main/workbench/projects/draft-source.ts';
import { startPretranslation } from '../../../src-main/workbench/projects/pretranslation.ts';
import { jobOf, noProgress, openJob, withValveTerm } from '../../support/projects.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { completion, failure, serve, sourceIn } from '../../support/servers.ts';

const DRAFTS = { 'The valve is new.': 'Das Ventil ist neu.', 'Wait a moment.': 'Warten Sie kurz.' };
const translating = (call) => completion(DRAFTS[sourceIn(call)]);
const sourceAt = ({ url }, model = 'small') => ({ kind: 'openai', url: `${url}/v1`, model });
const until = async (condition) => {
  while (!condition()) await sleep(10);
};

/** Pre-translates a job from its source of drafts, as the window does. */
function run(t, { project }) {
  const drafts = startProjectDrafts(project, {
    keyFor: () => undefined,
    assistant: () => ({ pair: project.settings.pair }),
    onStatus() {},
  });
  const pretranslation = startPretranslation(project, drafts.server, noProgress);
  t.after(() => [pretranslation.stop(), drafts.close()]);
  return {
    drafts,
    settled: () => until(() => pretranslation.progress().left === 0),
    change(settings) {
      project.changeSettings(settings);
      pretranslation.restart();
      drafts.follow();
    },
    retry: () => [drafts.restart(), pretranslation.restart()],
  };
}

function agreedJob(mock, paragraphs = Object.keys(DRAFTS)) {
  const job = jobOf(paragraphs, { ...withValveTerm(), drafts: sourceAt(mock) });
  agreeTo(job.project.id, serverOf(sourceAt(mock)));
  return job;
}

test('a server’s drafts are repaired, and each segment records the server', async (t) => {
  const job = agreedJob(await serve(t, translating), [...Object.keys(DRAFTS), 'Wait a moment.']);
  await run(t, job).settled();
  assert.deepEqual(job.targets(), ['Die Armatur ist neu.', 'Warten Sie kurz.', 'Warten Sie kurz.']);
  assert.deepEqual(
    job.all().map(({ origin, engine }) => `${origin} ${engine}`),
    Array(3).fill('machine small'),
  );
});

test('consent holds for one project and the host that was shown', async (t) => {
  const [mock, other] = [await serve(t, translating), await serve(t, translating)];
  const cloud = sourceAt(mock, 'large:cloud');
  const job = jobOf(['Wait a moment.'], { drafts: cloud });
  const { drafts, change, retry, settled } = run(t, job);
  const stateAfter = async (action) => (action(), retry(), await settled(), drafts.status().state);
  const { id } = job.project;

  assert.equal(await stateAfter(() => agreeTo(id, serverOf(cloud))), 'unagreed');
  assert.equal(await stateAfter(() => agreeTo(id, serverOf(cloud), 'elsewhere')), 'unagreed');
  assert.equal(await stateAfter(() => agreeTo(id, serverOf(sourceAt(mock)))), 'unagreed');
  assert.equal(await stateAfter(() => change({ drafts: sourceAt(other) })), 'unagreed');
  change({ drafts: cloud });
  assert.deepEqual([mock.seen, other.seen, job.targets()], [[], [], [null]]);
  assert.equal(await stateAfter(() => agreeTo(id, serverOf(cloud), 'ollama.com')), 'ready');
  assert.deepEqual(job.targets(), ['Warten Sie kurz.']);
  assert.equal(await stateAfter(() => agreeTo(id, undefined)), 'unagreed');
});

test('a project from a file calls no server, not even one on this computer', async (t) => {
  const mock = await serve(t, translating);
  const path = join(scratchFolder(), 'job.intarsia');
  await packProject({ id: agreedJob(mock).project.id, path }, noProgress);
  const { drafts, settled } = run(t, openJob(await unpackProject(path, noProgress)));
  await settled();
  assert.equal(drafts.status().state, 'unagreed');
  assert.deepEqual(mock.seen, []);
});

test('pausing hangs up, and resuming asks only for the rest', async (t) => {
  let isSlow = true;
  const mock = await serve(t, (call) =>
    isSlow && sourceIn(call) === 'Wait a moment.' ? undefined : translating(call),
  );
  const job = agreedJob(mock);
  const { change, settled } = run(t, job);
  await until(() => job.targets()[0] && mock.seen.length === 2);
  const { response } = mock.seen.find((call) => sourceIn(call) === 'Wait a moment.');
  const hungUp = once(response, 'close');
  isSlow = false;
  change({ pretranslate: false });
  change({ pretranslate: true });
  await Promise.all([hungUp, settled()]);
  assert.deepEqual(job.targets(), ['Die Armatur ist neu.', 'Warten Sie kurz.']);
  assert.equal(mock.seen.length, 3);
});

test('a fault of the server stops the run, and a babbled reply fails only its segment', async (t) => {
  let answer = failure(401);
  const mock = await serve(t, (call) => answer(call));
  const job = agreedJob(mock);
  const { drafts, retry, settled } = run(t, job);
  await settled();
  assert.match(drafts.status().message, /the key is missing/);
  assert.ok(job.all().every(({ target, warnings }) => !target && warnings.length === 0));

  answer = (call) =>
    sourceIn(call) === 'Wait a moment.' ? completion('ja nein '.repeat(99)) : translating(call);
  retry();
  await settled();
  assert.equal(drafts.status().state, 'ready');
  assert.deepEqual(job.targets(), ['Die Armatur ist neu.', null]);
  assert.match(job.segment(2).warnings[0].message, /goes on far beyond the segment/);
});

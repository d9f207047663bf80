import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NO_WORK, writeWork } from '../../src-main/store/projects/segments.ts';
import { DEFAULT_SETTINGS } from '../../src-main/store/projects/settings.ts';
import { findClient } from '../../src-main/workbench/clients/clients.ts';
import { gatherJobs, keepSetup } from '../../src-main/workbench/clients/jobs.ts';
import { agreedHost, setAgreedHost } from '../../src-main/workbench/projects/consents.ts';
import { runProjectJob } from '../../src-main/workbench/projects/jobs.ts';
import { OpenProject } from '../../src-main/workbench/projects/project.ts';
import { EN_DE } from '../support/memory.ts';
import { seg } from '../support/notation.ts';
import { documentOf, libraries } from '../support/projects.ts';

const { memories } = libraries;

async function startJob(t, client, more = {}) {
  const settings = { ...DEFAULT_SETTINGS, name: 'Job', client, pair: EN_DE, ...more };
  const paths = [documentOf(['Drain the tank.', 'Wait here.'])];
  const project = new OpenProject(await runProjectJob('create', { settings, paths }), libraries);
  t.after(() => project.close());
  return project;
}

const confirm = (project, id, text) =>
  project.write(() =>
    writeWork(project.db, id, { ...NO_WORK, state: 'confirmed', target: seg(text) }),
  );

async function offered(client) {
  await gatherJobs(client, memories);
  const query = { source: seg('Drain the tank.'), pair: EN_DE };
  const [matches] = await memories.matches(findClient(client).setup.memories, [query]);
  return matches.map(({ target }) => target.text);
}

test('a client’s memory has the translations of its own jobs alone, a correction first', async (t) => {
  const [ours, theirs] = [await startJob(t, 'North  Star'), await startJob(t, 'South')];
  confirm(ours, 1, 'Tank leeren.');
  confirm(theirs, 1, 'Geheim.');
  assert.deepEqual(await offered(' north star'), ['Tank leeren.']);
  confirm(ours, 1, 'Behälter leeren.');
  assert.equal((await offered('North Star'))[0], 'Behälter leeren.');
  assert.deepEqual(await offered('South'), ['Geheim.']);
});

test('a unit that was deleted from the memory does not come back', async (t) => {
  const job = await startJob(t, 'East');
  confirm(job, 1, 'Falsch.');
  const id = await gatherJobs('East', memories);
  assert.equal(await memories.changeUnits(id, { filter: { origin: 'Job' } }), 1);
  confirm(job, 2, 'Hier warten.');
  assert.deepEqual(await offered('East'), []);
  assert.equal(memories.summary(id).units, 1);
});

test('another client’s memory that one job used is not passed on to the next', async (t) => {
  keepSetup(await startJob(t, 'Lender'));
  keepSetup(await startJob(t, 'Borrower', { memories: [findClient('Lender').memory] }));
  const { memory, setup } = findClient('Borrower');
  assert.deepEqual(setup.memories, [memory]);
});

test('a client keeps each pair with its form of address', async (t) => {
  keepSetup(await startJob(t, 'West', { address: 'informal' }));
  keepSetup(await startJob(t, 'West', { pair: { from: 'en', to: 'fr' } }));
  assert.deepEqual(findClient('West').pairs, [
    { from: 'en', to: 'fr', address: null },
    { ...EN_DE, address: 'informal' },
  ]);
});

test('the source of drafts passes to a client only if the user chose it, and consent never', async (t) => {
  const job = await startJob(t, 'Agency', { drafts: { kind: 'deepl' } });
  assert.deepEqual(findClient('Agency').setup.drafts, { kind: 'own' });
  setAgreedHost(job.id, 'api.deepl.com');
  const { setup } = findClient('Agency');
  assert.deepEqual(setup.drafts, { kind: 'deepl' });
  assert.equal(agreedHost((await startJob(t, 'Agency', setup)).id), undefined);
});

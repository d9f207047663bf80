import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NO_WORK, writeWork } from '../../src-main/store/projects/segments.ts';
import { DEFAULT_SETTINGS } from '../../src-main/store/projects/settings.ts';
import { findClient } from '../../src-main/workbench/clients/clients.ts';
import { gatherJobs, keepSetup } from '../../src-main/workbench/clients/jobs.ts';
import { deleteClient, renameClient } from '../../src-main/workbench/clients/upkeep.ts';
import { agreedHost, setAgreedHost } from '../../src-main/workbench/projects/consents.ts';
import { runProjectJob } from '../../src-main/workbench/projects/jobs.ts';
import { withProject } from '../../src-main/workbench/projects/library.ts';
import { OpenProject } from '../../src-main/workbench/projects/project.ts';
import { readRates, writeRates } from '../../src-main/workbench/reports/rates.ts';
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

const clientOf = ({ id }) => withProject(id, (_, { settings }) => settings.client);

test('a renamed client keeps its projects, setup, rates and memory, and gathers nothing twice', async (t) => {
  const [open, closed] = [await startJob(t, 'Old', { goodMatch: 90 }), await startJob(t, 'OLD')];
  keepSetup(open);
  writeRates('Old', { ...readRates('Old'), perWord: 0.21 });
  writeRates('Someone', { ...readRates('Old'), perWord: 0.05 });
  confirm(closed, 1, 'Tank leeren.');
  await gatherJobs('Old', memories);
  const before = findClient('Old');
  renameClient({ name: 'old', to: 'New "Co"' }, memories, open);
  assert.equal(findClient('Old'), undefined);
  assert.deepEqual(findClient('New "Co"'), { ...before, name: 'New "Co"' });
  const names = [open.settings.client, clientOf(closed), memories.summary(before.memory).name];
  assert.deepEqual(names, Array(3).fill('New "Co"'));
  assert.equal(readRates('New "Co"').perWord, 0.21);
  renameClient({ name: 'New "Co"', to: 'NEW "CO"' }, memories, open);
  assert.equal(findClient('new "co"').name, 'NEW "CO"');
});

test('a renaming that is refused or fails changes nothing', async (t) => {
  const [first, second] = [await startJob(t, 'Left'), await startJob(t, 'Left')];
  await startJob(t, 'Right');
  keepSetup(second);
  writeRates('Left', { ...readRates('Left'), perWord: 0.3 });
  writeRates('Right', { ...readRates('Left'), perWord: 0.1 });
  const before = findClient('Left');
  const rename = (to) => () => renameClient({ name: 'Left', to }, memories, first);
  assert.throws(rename(' right'), /a client “Right” already/);
  assert.throws(rename(' '), /needs a name/);
  first.db.pragma('query_only = ON');
  assert.throws(rename('Middle'));
  first.db.pragma('query_only = OFF');
  assert.deepEqual([findClient('Left'), findClient('Middle')], [before, undefined]);
  const names = [clientOf(first), clientOf(second), memories.summary(before.memory).name];
  assert.deepEqual([...names, readRates('Left').perWord], ['Left', 'Left', 'Left', 0.3]);
});

test('a deleted client leaves its projects and its memory, which no other client inherits', async (t) => {
  const job = await startJob(t, 'Gone');
  keepSetup(job);
  confirm(job, 1, 'Geheim.');
  await gatherJobs('Gone', memories);
  const { memory } = findClient('Gone');
  keepSetup(await startJob(t, 'Heir', { memories: [memory] }));
  writeRates('Gone', { ...readRates('Gone'), perWord: 9 });
  deleteClient('Gone', undefined);
  assert.deepEqual([findClient('Gone'), clientOf(job)], [undefined, '']);
  assert.notEqual(readRates('Gone').perWord, 9);
  assert.equal(memories.summary(memory).units, 1);
  assert.deepEqual(await offered('Heir'), []);
});

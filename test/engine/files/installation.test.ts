import assert from 'node:assert/strict';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, test } from 'node:test';
import { chooseModel, listModels } from '../../../src-main/engine/files/catalogue.ts';
import {
  installModel,
  modelToInstall,
  removeModel,
} from '../../../src-main/engine/files/installation.ts';
import { folderOf, isInstalled, toManifest } from '../../../src-main/engine/files/manifest.ts';
import { COMMIT, emptyModelsFolder, marianFolder, sha256, startHub } from '../../support/models.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { fault, hold, intercept } from '../../support/windows.ts';

const WEIGHTS = Buffer.from(Array.from({ length: 300_000 }, (_, at) => (at * at) % 251));
const published = scratchFolder();
writeFileSync(join(published, 'model.safetensors'), WEIGHTS);

const opus = marianFolder({ weights: 'legacy.bin' });
writeFileSync(join(opus, 'README.md'), '---\nlicense: cc-by-4.0\n---\n');
const hub = await startHub({
  'acme/base': published,
  'Helsinki-NLP/opus-mt-en-cs': opus,
  'Helsinki-NLP/opus-mt-en-sk': opus,
  'Helsinki-NLP/opus-mt-tc-big-en-pt': opus,
  'Helsinki-NLP/opus-mt-en-zlw': marianFolder({ model: 'separate' }),
});

const files = [{ name: 'model.safetensors', bytes: WEIGHTS.length, sha256: sha256(WEIGHTS) }];
const base = { repository: 'acme/base', revision: 'main', licence: 'MIT', files };
const model = toManifest({ name: 'acme', title: 'Acme', from: 'en', to: 'de', base });
const path = () => join(folderOf(model), 'model.safetensors');
const starts = () => hub.downloads.map(({ start }) => start);
const sendWhole = hub.send;

beforeEach(() => {
  emptyModelsFolder();
  Object.assign(hub, {
    downloads: [],
    knowsRanges: true,
    redirectsByPath: true,
    refusals: [],
    send: sendWhole,
  });
});

/** The server falls silent after 100,000 bytes, and the user gives up. */
async function cancelPartWay() {
  hub.send = (response, bytes) => response.write(bytes.subarray(0, 100_000));
  const stop = new AbortController();
  const onProgress = (fraction) => fraction >= 1 / 3 && setTimeout(() => stop.abort(), 50);
  await assert.rejects(installModel(model, { signal: stop.signal, onProgress }), {
    name: 'AbortError',
  });
  assert.equal(isInstalled(model), false);
  hub.send = sendWhole;
  return readFileSync(`${path()}.part`).length;
}

test('a download shows its progress, and is not made twice', async () => {
  const seen = [];
  await installModel(model, { onProgress: (fraction) => seen.push(fraction) });
  assert.deepEqual(readFileSync(path()), WEIGHTS);
  assert.ok(seen.length > 1 && seen.every((fraction, at) => fraction > (seen[at - 1] ?? 0)));
  assert.equal(seen.at(-1), 1);
  await installModel(model);
  assert.deepEqual(starts(), [0]);
  assert.deepEqual(readdirSync(folderOf(model)), ['model.safetensors']);
});

test('a cancelled download goes on where it stopped', async () => {
  const kept = await cancelPartWay();
  await installModel(model);
  assert.ok(kept > 0);
  assert.deepEqual(starts(), [0, kept]);
  assert.deepEqual(readFileSync(path()), WEIGHTS);
});

test('a server that cannot resume sends the file afresh', async () => {
  await cancelPartWay();
  hub.knowsRanges = false;
  await installModel(model);
  assert.deepEqual(readFileSync(path()), WEIGHTS);
});

test('a connection that keeps breaking is taken up again for as long as it brings something', async () => {
  hub.send = (response, bytes) =>
    response.write(bytes.subarray(0, 70_000), () => response.socket.end());
  await installModel(model);
  assert.ok(starts().length >= 5 && starts().at(-1) > 0);
  assert.deepEqual(readFileSync(path()), WEIGHTS);
});

test('a connection that brings nothing is given up, with the cause', async () => {
  hub.send = (response) => response.destroy();
  await assert.rejects(
    installModel(model),
    /model\.safetensors: the download failed \(.+\)\. Try again/,
  );
});

test('a download with the wrong hash is discarded', async () => {
  hub.send = (response, bytes) => response.end(bytes.with(1000, 255));
  await assert.rejects(installModel(model), /model\.safetensors: .*expected hash/);
  assert.deepEqual(readdirSync(folderOf(model)), []);
});

test('installing again repairs a damaged file', async () => {
  await installModel(model);
  writeFileSync(path(), WEIGHTS.with(5, 255));
  await installModel(model);
  assert.deepEqual(readFileSync(path()), WEIGHTS);
});

test('two installations at once make one download', async () => {
  await Promise.all([installModel(model), installModel(model)]);
  assert.deepEqual(starts(), [0]);
});

test('the lock of a process that was killed does not hold up the next', async () => {
  await cancelPartWay();
  const [lock, aMinuteAgo] = [
    join(folderOf(model), 'download.lock'),
    new Date(Date.now() - 60_000),
  ];
  mkdirSync(lock);
  utimesSync(lock, aMinuteAgo, aMinuteAgo);
  await installModel(model);
  assert.deepEqual(readFileSync(path()), WEIGHTS);
});

test('waiting for the lock of another installation can be cancelled', async () => {
  mkdirSync(join(folderOf(model), 'download.lock'), { recursive: true });
  const stop = new AbortController();
  setTimeout(() => stop.abort(), 100);
  await assert.rejects(installModel(model, { signal: stop.signal }), { name: 'AbortError' });
  assert.deepEqual(starts(), []);
});

test('a shipped OPUS-MT model is pinned to the files that it was installed with', async () => {
  const pair = { from: 'en', to: 'cs' };
  await installModel(chooseModel(pair));
  const installed = chooseModel(pair);
  assert.ok(isInstalled(installed));
  assert.deepEqual([installed.base.revision, installed.base.shape.width], [COMMIT, 32]);

  hub.downloads = [];
  writeFileSync(join(folderOf(installed), 'vocab.json'), '{}');
  await installModel(installed);
  assert.deepEqual(hub.downloads, [{ name: 'vocab.json', start: 0 }]);
});

test('any other OPUS-MT model is installed by its name', async () => {
  const { name, from, to, base } = await installModel(modelToInstall('opus-mt-en-sk'));
  assert.deepEqual([name, from, to, base.licence], ['opus-mt-en-sk', 'en', 'sk', 'CC-BY-4.0']);
  assert.equal(chooseModel({ from: 'en-GB', to: 'sk' }).name, name);
});

test('a model for a group of languages needs its pair stated, and is downloaded once', async () => {
  assert.throws(() => modelToInstall('opus-mt-en-zlw'), /State the pair/);
  const czech = await installModel(modelToInstall('opus-mt-en-zlw', { to: 'cs' }));
  hub.downloads = [];
  const slovak = await installModel(modelToInstall('opus-mt-en-zlw', { to: 'sk' }));
  assert.deepEqual([czech.prompt, slovak.prompt, hub.downloads], ['>>ces<<', '>>slk<<', []]);
  await assert.rejects(
    installModel(modelToInstall('opus-mt-en-zlw', { to: 'pl' })),
    /not translate into Polish/,
  );
});

test('a model that the hub lacks is refused, and leaves nothing', async () => {
  const before = listModels();
  const missing = modelToInstall('opus-mt-en-ja');
  await assert.rejects(installModel(missing), /opus-mt-en-ja: the hub has no public model/);
  assert.deepEqual(listModels(), before);
  assert.equal(existsSync(folderOf(missing)), false);
});

test('a busy hub is asked again, while looking up and while downloading', async () => {
  hub.refusals = [[503], [408], [429, { 'retry-after': '1' }]];
  await installModel(model);
  assert.deepEqual(readFileSync(path()), WEIGHTS);
  hub.refusals = [[429, { ratelimit: '"resolvers";r=0;t=1' }]];
  assert.ok(isInstalled(await installModel(modelToInstall('opus-mt-en-sk'))));
});

test('a hub that asks for an hour’s pause is not asked again', async () => {
  for (const told of [{ 'retry-after': '3600' }, { ratelimit: '"resolvers";r=0;t=3600' }]) {
    hub.refusals = [[429, told]];
    await assert.rejects(installModel(model), /answered 429\)\. Try again/);
  }
});

test('the hub may redirect to itself by a whole address', async () => {
  hub.redirectsByPath = false;
  assert.ok(isInstalled(await installModel(modelToInstall('opus-mt-en-sk'))));
});

test('a pair with regions installs the model of its languages', async () => {
  const wanted = modelToInstall('opus-mt-tc-big-en-pt', { from: 'en-US', to: 'pt-BR' });
  const { name, from, to } = await installModel(wanted);
  assert.deepEqual([from, to, chooseModel({ from: 'en', to: 'pt-BR' }).name], ['en', 'pt', name]);
});

test('a model that an engine has mapped is not half removed, and the message says what to close', async (t) => {
  await installModel(model);
  t.mock.method(Atomics, 'wait', () => {});
  const restore = intercept(t, ['renameSync'], () => assert.fail(fault('EBUSY')));
  assert.throws(() => removeModel(model), /acme: it is in use\. Close/);
  assert.ok(isInstalled(model));
  restore();
  removeModel(model);
  assert.deepEqual(readdirSync(dirname(folderOf(model))), []);
});

test('a repair that cannot replace a file says so, and keeps the download', async (t) => {
  await installModel(model);
  writeFileSync(path(), 'damaged');
  const release = hold(t, path());
  await assert.rejects(installModel(model), /model\.safetensors: another program is using it/);
  release();
  await installModel(model);
  assert.deepEqual([readFileSync(path()), starts()], [WEIGHTS, [0, 0]]);
});

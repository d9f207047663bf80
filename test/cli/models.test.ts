import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, test } from 'node:test';
import { folderOf } from '../../src-main/engine/files/manifest.ts';
import { modelsFolder, resourcePath } from '../../src-main/platform/paths.ts';
import { intarsia, jsonl } from '../support/cli.ts';
import { ensureModel } from '../support/model.ts';
import { emptyModelsFolder, marianFolder, startHub } from '../support/models.ts';
import { scratchFolder } from '../support/scratch.ts';

const t5Folder = folderOf(await ensureModel());
const hub = await startHub({ 'Helsinki-NLP/opus-mt-en-cs': marianFolder() });
beforeEach(() => void emptyModelsFolder());

/** ONNX Runtime says this as it loads under Wine, which has no graphics without a display. */
const NO_DXGI = 'Failed to create DXGI factory.\n';

const input = jsonl([{ src: 'Check the tap.' }]);
const TRANSLATE = ['translate', '--jsonl', '--from', 'en', '--to', 'cs'];
const translate = () => intarsia([...TRANSLATE, '--offline'], { input });
const models = (...args) => intarsia(['models', ...args]);

/** Leaves this process free to play the hub. */
function intarsiaOnline(args) {
  return new Promise((resolve) => {
    const command = [resourcePath('src-main', 'cli', 'main.ts'), ...args];
    const done = (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr });
    execFile(process.execPath, command, done).stdin.end(input);
  });
}

function flipByte(path) {
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.with(-9, bytes.at(-9) ^ 0xff));
}

test('translate fetches a missing model and says so, but not with --offline', async () => {
  const refused = await intarsiaOnline([...TRANSLATE, '--offline']);
  assert.deepEqual([refused.status, refused.stdout, hub.asked], [1, '', 0]);
  assert.match(refused.stderr, /not installed, and --offline.*models install opus-mt-en-cs/);

  const { status, stdout, stderr } = await intarsiaOnline(TRANSLATE);
  assert.deepEqual([status, JSON.parse(stdout).text], [0, 'Zkontrolujte kohout.']);
  assert.match(stderr, /Fetching the model opus-mt-en-cs[^]*Downloading 100%/);

  const asked = hub.asked;
  const again = await intarsiaOnline(TRANSLATE);
  assert.deepEqual(
    [again.status, again.stdout, again.stderr.replace(NO_DXGI, '')],
    [0, stdout, ''],
  );
  assert.equal(hub.asked, asked);
});

test('an unknown language, pair or model is named, and nothing is written', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'a.txt'), 'Check the tap.');
  for (const [flags, message] of [
    [['--to', 'xx'], /--to.*xx|xx.*--to/],
    [['--to', 'ja'], /no model translates English to Japanese.*models install opus-mt-en-ja/],
    [['--to', 'de', '--model', 'huge'], /huge: no such model\. There is en-de-fast/],
  ]) {
    const args = ['translate', 'a.txt', '-o', 'b.txt', '--offline', '--from', 'en', ...flags];
    const { status, stderr } = intarsia(args, { cwd: folder });
    assert.notEqual(status, 0);
    assert.match(stderr, message);
  }
  assert.deepEqual([readdirSync(folder), readdirSync(modelsFolder())], [['a.txt'], []]);
});

test('models are added from folders, chosen and removed', () => {
  const czech = () =>
    models('list', '--json')
      .rows()
      .filter(({ to, installed }) => to === 'cs' && installed)
      .map((model) => `${model.name}${model.default ? ' in use' : ''}`);
  const [added] = models('add', marianFolder(), '--json').rows();
  assert.deepEqual([added.base, added.quality, added.adapted], [null, null, false]);
  assert.equal(models('add', marianFolder({ name: 'v2' }), '--from', 'en', '--to', 'cs').status, 0);
  assert.equal(models('use', 'v2-en-cs').status, 0);
  assert.deepEqual(czech(), ['toy-en-cs', 'v2-en-cs in use']);
  assert.equal(models('remove', 'v2-en-cs').status, 0);
  assert.equal(existsSync(join(modelsFolder(), 'v2-en-cs')), false);
  assert.match(models('list').stdout, /toy-en-cs +en → cs +from a folder .* in use +unmeasured/);
});

test('damaged graphs are made again; a damaged base is named, with the cure', () => {
  models('add', marianFolder());
  const folder = join(modelsFolder(), 'toy-en-cs');
  const graph = join(
    folder,
    readdirSync(folder).find((name) => name.includes('packed')),
    'decoder.onnx',
  );
  flipByte(graph);
  assert.equal(translate().rows()[0].text, 'Zkontrolujte kohout.');

  [graph, join(folder, 'model.safetensors')].forEach(flipByte);
  const { status, stdout, stderr } = translate();
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /model\.safetensors: this model file is damaged.*models add FOLDER/);
});

test('T5 from a folder translates into French, with its terms', () => {
  assert.match(models('add', t5Folder, '--to', 'fr').stderr, /en-fr-fast is ready/);
  const { rows } = intarsia(['translate', '--jsonl', '--offline', '--from', 'en', '--to', 'fr'], {
    input: jsonl([
      { src: 'The pump is in the house.', terms: [{ src: 'house', tgt: 'villa' }] },
      { src: 'Remove the nut.', terms: [{ src: 'nut', tgt: 'écrou' }] },
      { src: 'Clean the seals.', terms: [{ src: 'seal', tgt: 'garniture mécanique' }] },
      { src: 'Note: is the door closed at 10:30?' },
    ]),
  });
  const [house, nut, seals, note] = rows().map(({ text }) => text);
  assert.match(house, /pompe .*dans la villa\.$/);
  assert.match(nut, / l['’]écrou\.$/);
  assert.match(seals, / les garnitures mécaniques\.$/);
  assert.match(note, /^\p{L}+\u00a0: .*\S\u00a0\?$/u);
});

test('Best is offered after Fast, which stays the default', () => {
  const german = models('list', '--json')
    .rows()
    .filter(({ to }) => to === 'de');
  assert.deepEqual(
    german.map(({ title, adapted, default: isDefault }) => [title, adapted, isDefault]),
    [
      ['Fast', true, true],
      ['Best', true, false],
    ],
  );
});

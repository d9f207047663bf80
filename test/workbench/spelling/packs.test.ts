import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { packFor } from '../../../src-main/languages/packs.ts';
import {
  addPackFile,
  installPack,
  removePack,
  summarisePacks,
} from '../../../src-main/workbench/spelling/packs.ts';
import { Speller } from '../../../src-main/workbench/spelling/speller.ts';
import { intarsia } from '../../support/cli.ts';
import { seg } from '../../support/notation.ts';
import { scratchFolder } from '../../support/scratch.ts';

const folder = scratchFolder();
const speller = new Speller(folder);
after(() => speller.close());

const wrong = async (text, language, known = []) =>
  (await speller.misspelt(seg(text), language, known)).map((word) => word.text);
const french = join(folder, packFor('fr').file);

test('a downloaded pack checks spelling in every region of its language', async () => {
  assert.deepEqual(await wrong('vanme', 'fr-CA'), []);
  assert.equal((await installPack('fr-CA', {}, folder)).installed, true);
  assert.deepEqual(
    await wrong("L’écrou de l'API qu'il a serré, l'onboarding, la vanme", 'fr-CA', ['onboarding']),
    ['vanme'],
  );
});

test('pronouns may be written on to a verb, and articles on to a name', async () => {
  for (const language of ['es', 'it', 'pt-PT']) await installPack(language, {}, folder);
  assert.deepEqual(await wrong('Guárdelo para configurarlos en la válbula', 'es'), ['válbula']);
  assert.deepEqual(await wrong("Salvarlo dall'Oracle nell'utennte", 'it'), ["nell'utennte"]);
  assert.deepEqual(await wrong('Fechá-lo no ecrã da válbula', 'pt-PT'), ['válbula']);
});

test('Portuguese has the dictionary of Brazil or that of Portugal', () => {
  assert.deepEqual(
    ['pt', 'pt-BR', 'pt-PT', 'pt-AO'].map((code) => packFor(code).language),
    ['pt-BR', 'pt-BR', 'pt-PT', 'pt-PT'],
  );
  assert.equal(speller.supports('pt-BR'), false);
});

test('a file is installed only if its hash is that of a pack, whatever its name', async () => {
  const [copy, other] = [join(scratchFolder(), 'download (1).tgz'), scratchFolder()];
  writeFileSync(copy, readFileSync(french).fill(0, 500, 501));
  await assert.rejects(addPackFile(copy, other), /not a language pack, or it is damaged/);
  assert.deepEqual(readdirSync(other), []);
  copyFileSync(french, copy);
  assert.equal((await addPackFile(copy, other)).name, 'French');
  removePack('fr', other);
  assert.ok(summarisePacks(other).every(({ installed }) => !installed));
});

test('a download with other bytes is discarded', async (t) => {
  const mirror = createServer((_, response) => response.end(Buffer.alloc(packFor('ro').bytes)));
  await new Promise((resolve) => mirror.listen(0, '127.0.0.1', resolve));
  const { env } = process;
  process.env = { ...env, NPM_CONFIG_REGISTRY: `http://127.0.0.1:${mirror.address().port}/` };
  t.after(() => ((process.env = env), mirror.close()));
  await assert.rejects(installPack('ro', {}, folder), /does not have the expected hash/);
  assert.equal(speller.supports('ro'), false);
});

test('the command adds a pack, names a damaged one, and removes it', () => {
  const home = scratchFolder();
  const run = (...args) => intarsia(args, { env: { INTARSIA_HOME: home } });
  const job = join(home, 'job.po');
  writeFileSync(job, 'msgid "The valve"\nmsgstr "La vanme"\n');
  const check = () => run('check', job, '--from', 'en', '--to', 'fr', '--spelling');
  assert.match(check().stderr, /intarsia packs install fr/);
  assert.equal(run('packs', 'add', french, '--json').rows()[0].installed, true);
  assert.match(check().stdout, /vanme/);
  writeFileSync(join(home, 'dictionaries', packFor('fr').file), 'cut');
  assert.match(check().stderr, /this language pack is damaged/);
  assert.match(run('packs', 'remove', 'fr').stderr, /Removed the pack for French/);
  assert.match(run('packs', 'install', 'fi').stderr, /there is no pack for this language/);
});

// Runs Intarsia under Wine, on the Windows binaries of Node, ONNX Runtime and SQLite:
//   npm run check:windows [-- TEST…]
// Without arguments it runs the example job, the installer's file types, and every test that needs
// no window. Given tests or patterns, it runs only those.
import { constants, copyFileSync, existsSync, globSync, mkdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { alignerModel, modelNamed } from '../src-main/engine/files/catalogue.ts';
import { installModel, isInstalled } from '../src-main/engine/files/installation.ts';
import { folderOf, type Manifest } from '../src-main/engine/files/manifest.ts';
import { readDocument } from '../src-main/formats/documents/index.ts';
import { readUserFile } from '../src-main/platform/files.ts';
import { fail, ROOT } from './setup/commands.js';
import { buildApp } from './setup/runtime.js';
import { bundleVisualCpp, VISUAL_CPP_FILES } from './setup/visual-cpp.js';
import { DATA_FOLDER, ensureWine, inDebian, onDrive, windowsNode } from './windows/wine.js';

const ENVIRONMENT = {
  INTARSIA_MODEL: 'en-de-fast',
  // Wine has a Visual C++ runtime of its own. Like a fresh Windows, it is to have only ours.
  WINEDLLOVERRIDES: `${VISUAL_CPP_FILES.map((name) => name.replace('.dll', '')).join()}=native`,
  NODE_COMPILE_CACHE: 'C:\\compile-cache',
};

/** Saves a download. Wine compiles the graphs itself. */
async function shareBase(model: Manifest): Promise<void> {
  if (!isInstalled(model)) await installModel(model);
  const folder = join(DATA_FOLDER, 'models', model.name);
  mkdirSync(folder, { recursive: true });
  for (const { name } of model.base.files.filter(({ name }) => !existsSync(join(folder, name)))) {
    copyFileSync(join(folderOf(model), name), join(folder, name), constants.COPYFILE_FICLONE);
  }
}

/** With the built command line, as the installer has it. */
async function translatesExample(): Promise<boolean> {
  buildApp(process.execPath);
  const name = 'example.docx';
  rmSync(onDrive(name), { force: true });
  const job = 'translate examples/pump-manual.docx --termbase examples/pump-glossary.csv';
  const args = `out/main/cli.js ${job} --from en --to de -o C:\\${name}`.split(' ');
  if (!windowsNode(args, ENVIRONMENT)) return false;
  const file = { name, bytes: readUserFile(onDrive(name), Infinity) };
  const { segments } = await readDocument(file, { from: 'de' });
  return segments.some(({ source }) => source.text.includes('Rückschlagklappe'));
}

const registersFileTypes = (): boolean =>
  inDebian(['makensis', '-WX', '-V2', 'scripts/windows/file-types.nsi']) &&
  inDebian(['wine', '/file-types.exe']);

function passes(tests: readonly string[]): boolean {
  const concurrency = `--test-concurrency=${Math.min(4, availableParallelism())}`;
  return windowsNode(['--test', '--test-reporter=spec', concurrency, ...tests], ENVIRONMENT);
}

const given = process.argv.slice(2);
const windowless = globSync('test/**/*.test.ts', { cwd: ROOT, exclude: ['test/e2e/**'] });
const checks = {
  ...(given.length === 0 && {
    'the example job': translatesExample,
    'the file types': registersFileTypes,
  }),
  'the tests': () => passes(given.length > 0 ? given : windowless),
};

ensureWine();
bundleVisualCpp();
for (const model of [modelNamed('en-de-fast'), alignerModel()]) await shareBase(model);
for (const [name, check] of Object.entries(checks)) {
  if (!(await check())) fail(`Under Wine, ${name} failed.`);
  console.log(`Under Wine, ${name} passed.`);
}

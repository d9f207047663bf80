// Runs Intarsia under Wine, on the Windows binaries of Node, ONNX Runtime and SQLite:
//   npm run check:windows [-- [--resume] TEST…]
// Without arguments it runs the example job, the installer's file types, and every test that needs
// no window. Given tests or patterns, it runs only those. With --resume it leaves out what has
// passed since the last run without it.
import { appendFileSync, constants, copyFileSync, existsSync, globSync } from 'node:fs';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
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
  NODE_OPTIONS: '--preserve-symlinks --import=file:///C:/intarsia/scripts/windows/quick-imports.js',
  // A process is slow to start there, and random inputs find the same faults on every system.
  INTARSIA_KILLS: '40',
  INTARSIA_SEQUENCES: '20',
  INTARSIA_FUZZ_RUNS: '10',
};

/** Each run lists here what has passed, a line for each check or test file. */
const RECORDS = 'passed';
const RECORD = `${Date.now()}.txt`;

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

const CHECKS: Record<string, () => boolean | Promise<boolean>> = {
  'the example job': translatesExample,
  'the file types': registersFileTypes,
};

function passes(tests: readonly string[]): boolean {
  const reporters = [
    ['spec', 'stdout'],
    ['./scripts/windows/passed-files.js', `C:\\${RECORDS}\\tests-${RECORD}`],
  ].flatMap(([name, to]) => [`--test-reporter=${name}`, `--test-reporter-destination=${to}`]);
  const concurrency = `--test-concurrency=${Math.min(4, availableParallelism())}`;
  const options = ['--test', '--test-timeout=600000', concurrency, ...reporters];
  return windowsNode([...options, ...tests], ENVIRONMENT);
}

function notPassed(names: readonly string[]): string[] {
  const lines = (name: string) => readFileSync(onDrive(RECORDS, name), 'utf8').split('\n');
  const passed = new Set(readdirSync(onDrive(RECORDS)).flatMap(lines));
  return names.filter((name) => !passed.has(name));
}

const { values, positionals: given } = parseArgs({
  options: { resume: { type: 'boolean' } },
  allowPositionals: true,
});
const patterns = given.length > 0 ? given : ['test/**/*.test.ts'];
const tests = globSync(patterns, { cwd: ROOT, exclude: ['test/e2e/**'] });
if (tests.length === 0) fail(`No test without a window matches ${patterns.join(' ')}.`);

ensureWine();
bundleVisualCpp();
buildApp(process.execPath);
for (const model of [modelNamed('en-de-fast'), alignerModel()]) await shareBase(model);
if (!values.resume) rmSync(onDrive(RECORDS), { recursive: true, force: true });
mkdirSync(onDrive(RECORDS), { recursive: true });

for (const name of given.length > 0 ? [] : notPassed(Object.keys(CHECKS))) {
  if (!(await CHECKS[name]!())) fail(`Under Wine, ${name} failed.`);
  appendFileSync(onDrive(RECORDS, RECORD), `${name}\n`);
  console.log(`Under Wine, ${name} passed.`);
}
const left = notPassed(tests);
if (left.length > 0 && !passes(left)) {
  fail(`Under Wine, these have not passed:\n${notPassed(tests).sort().join('\n')}`);
}
console.log(
  `Under Wine, ${left.length} test files passed, and ${tests.length - left.length} had before.`,
);

// ONNX Runtime needs Microsoft's Visual C++ runtime, which a fresh Windows lacks.
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, cacheFolder, fail, ROOT } from './commands.js';

/** No older than the compiler that built ONNX Runtime. */
const VERSION = '14.51';

export const VISUAL_CPP_FILES = [
  'msvcp140.dll',
  'msvcp140_1.dll',
  'msvcp140_atomic_wait.dll',
  'vcruntime140.dll',
  'vcruntime140_1.dll',
];

/** Windows looks for an addon's libraries in the addon's folder, and not in the program's. */
export const ONNX_RUNTIME = join(ROOT, 'node_modules/onnxruntime-node/bin/napi-v6/win32/x64');

/** @param {string} folder */
const isIn = (folder) => VISUAL_CPP_FILES.every((name) => existsSync(join(folder, name)));

/** Puts the runtime beside ONNX Runtime, from where the installer takes both. */
export function bundleVisualCpp() {
  const prefix = join(cacheFolder(), `visual-cpp-${VERSION}`);
  const create = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge'];
  const wanted = ['--platform', 'win-64', '--no-deps', `vc14_runtime=${VERSION}`];
  if (!isIn(prefix) && !attempt('micromamba', [...create, ...wanted])) {
    fail('The Visual C++ runtime could not be fetched. That needs micromamba.');
  }
  for (const name of VISUAL_CPP_FILES) copyFileSync(join(prefix, name), join(ONNX_RUNTIME, name));
}

/** Has Windows install the runtime, for a checkout. */
export function ensureVisualCpp() {
  if (process.platform !== 'win32') return;
  const system = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32');
  if (isIn(system) || isIn(ONNX_RUNTIME)) return;
  const install = ['install', '--exact', '--id', `Microsoft.VCRedist.2015+.${process.arch}`];
  if (attempt('winget', install, { stdio: ['inherit', 2, 2] })) return;
  fail(`The Visual C++ runtime is missing. Install it with: winget ${install.join(' ')}`);
}

// A real llama.cpp server and a small model, for the tests of drafts from servers.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, cacheFolder, fail, isInstalled, ROOT } from './commands.js';
import { runAsNode } from './runtime.js';

const prefix = () => join(cacheFolder(), 'llama.cpp');

export const testModelPath = () => join(cacheFolder(), 'SmolLM2-135M-Instruct.gguf');

/** @returns {string | undefined} the command that starts the server, if there is one */
export function llamaServer() {
  const own = process.platform === 'win32' ? 'Library/bin/llama-server.exe' : 'bin/llama-server';
  if (existsSync(join(prefix(), own))) return join(prefix(), own);
  return isInstalled('llama-server') ? 'llama-server' : undefined;
}

/** @param {string} electron */
export function ensureLlama(electron) {
  // The other builds bring gigabytes of GPU libraries.
  const build = process.platform === 'darwin' ? 'llama.cpp' : 'llama.cpp=*=cpu*';
  const create = ['create', '-y', '-q', '-p', prefix(), '--override-channels', '-c', 'conda-forge'];
  if (!llamaServer() && !attempt('micromamba', [...create, build])) {
    const remedy =
      'One test needs llama.cpp. Put its llama-server on the PATH, or install micromamba, which then fetches it from conda-forge.';
    return process.platform === 'linux' ? fail(remedy) : console.error(`${remedy} It is skipped.`);
  }
  const args = [join(ROOT, 'scripts', 'test-model.ts'), testModelPath()];
  if (!existsSync(testModelPath()) && runAsNode(electron, args, ROOT) !== 0) {
    fail('The model for the tests of llama.cpp could not be made.');
  }
}

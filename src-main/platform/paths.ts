import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { moveFolder } from './folder-move.ts';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'db', 'migrations'))) return folder;
  if (dirname(folder) === folder) throw new Error('The installation of Intarsia is incomplete.');
  return findRoot(dirname(folder));
}

const ROOT = findRoot(import.meta.dirname);

/** Whether this is an installer's app, whose files are in one archive. */
export const IS_PACKAGED = extname(ROOT) === '.asar';

/** A file that ships with the product, such as `resourcePath('db', 'migrations')`. */
export function resourcePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/**
 * The script of a worker or process, given its path in src-main. In a build it is the bundle of
 * the same base name, so every `*-worker.ts` and `*-process.ts` is an entry of the build.
 */
export function entryPath(source: `${string}-${'worker' | 'process'}.ts`): string {
  if (extname(import.meta.filename) === '.ts') return join(ROOT, 'src-main', source);
  return join(ROOT, 'out', 'main', source.replace(/^.*\//, '').replace(/\.ts$/, '.js'));
}

/** The local folder, since the roaming one may be on a network. Release 0.1 used that. */
function windowsDataFolder(): string {
  const { APPDATA, LOCALAPPDATA } = process.env;
  const folder = join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Intarsia');
  moveFolder(join(APPDATA ?? homedir(), 'Intarsia'), folder);
  return folder;
}

function platformDataFolder(): string {
  const { XDG_DATA_HOME } = process.env;
  if (process.platform === 'win32') return windowsDataFolder();
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Intarsia');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'intarsia');
}

/** Where the user's projects, termbases and memories are kept. */
export function dataFolder(): string {
  return process.env.INTARSIA_HOME || platformDataFolder();
}

/** Where installed models are kept. */
export function modelsFolder(): string {
  return process.env.INTARSIA_MODELS || join(dataFolder(), 'models');
}

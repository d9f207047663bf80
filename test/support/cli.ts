import { spawnSync } from 'node:child_process';
import { modelsFolder, resourcePath } from '../../src-main/platform/paths.ts';
import { scratchFolder } from './scratch.ts';

/** Runs the command line with a data folder of its own and the machine's installed models. */
export function intarsia(args, { input = '', cwd = undefined, env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resourcePath('src-main', 'cli', 'main.ts'), ...args],
    {
      input,
      cwd,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      env: {
        ...process.env,
        INTARSIA_HOME: scratchFolder(),
        INTARSIA_MODELS: modelsFolder(),
        ...env,
      },
    },
  );
  const rows = () =>
    stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, rows };
}

export const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

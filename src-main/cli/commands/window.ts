import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { IS_PACKAGED, resourcePath } from '../../platform/paths.ts';
import { parse, UsageError } from '../arguments.ts';
import { say } from '../output.ts';
import { canSandbox } from '../sandbox.ts';

export const usage = `intarsia [FILE]
intarsia --example

Opens the window: with a document to start a project from, or with the example job.`;

export function run(args: string[]): void {
  const { values, positionals } = parse(args, { example: { type: 'boolean' } });
  if (positionals.length > 1) throw new UsageError('only one FILE can be given');
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    throw new Error(
      'there is no display to open the window on. For the commands, see: intarsia --help',
    );
  }
  const sandboxed = canSandbox();
  if (!sandboxed) say('This system does not let this user have a sandbox, so the window has none.');
  const flags = [
    ...(IS_PACKAGED ? [] : [resourcePath()]),
    ...(sandboxed ? [] : ['--no-sandbox']),
    ...(values.example ? ['--example'] : []),
  ];
  const files = positionals.map((path) => resolve(path));
  const { status } = spawnSync(process.execPath, [...flags, ...files], {
    env,
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('the window did not close normally');
}

import { resolve } from 'node:path';

/** What a command line asks the window to open. */
export interface Opening {
  readonly example: boolean;
  readonly path: string | undefined;
}

/** `isFromSource`: Electron was started with the app's folder as its first argument. */
export function parseOpening(argv: readonly string[], cwd: string, isFromSource: boolean): Opening {
  const file = argv.filter((argument) => !argument.startsWith('-'))[isFromSource ? 2 : 1];
  return { example: argv.includes('--example'), path: file && resolve(cwd, file) };
}

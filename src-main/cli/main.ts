import { existsSync, readFileSync } from 'node:fs';
import { messageOf } from '../platform/errors.ts';
import { resourcePath } from '../platform/paths.ts';
import { UsageError } from './arguments.ts';
import { say } from './output.ts';

interface Command {
  /** One line for each way to call it, then any notes. */
  readonly usage: string;
  run(args: string[]): void | Promise<void>;
}

/** Loaded on demand, so that a command pays only for what it uses. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  translate: () => import('./commands/translate.ts'),
  segments: () => import('./commands/segments.ts'),
  inflect: () => import('./commands/inflect.ts'),
  termbase: () => import('./commands/termbase.ts'),
  memory: () => import('./commands/memory.ts'),
  align: () => import('./commands/align.ts'),
  check: () => import('./commands/check.ts'),
  repair: () => import('./commands/repair.ts'),
  analyse: () => import('./commands/analyse.ts'),
  models: () => import('./commands/models.ts'),
  packs: () => import('./commands/packs.ts'),
};

const openWindow = (): Promise<Command> => import('./commands/window.ts');

const HELP = `intarsia [FILE]       opens the window
intarsia translate    translates a document, or rows of JSON
intarsia segments     lists a document's segments
intarsia inflect      gives the forms of terms
intarsia termbase     imports, exports and extracts terms
intarsia memory       imports and exports translation memories
intarsia align        makes a memory of documents and their translations
intarsia check        checks a bilingual file
intarsia repair       makes a bilingual file or a TMX follow a termbase
intarsia analyse      counts words, repetitions and matches
intarsia models       lists, installs and removes models
intarsia packs        lists, installs and removes spelling dictionaries

For more on one of them: intarsia COMMAND --help`;

const wantsHelp = (args: string[]): boolean => args.includes('--help') || args.includes('-h');

async function main(all: string[]): Promise<number> {
  const [name = '', ...rest] = all;
  const isCommand = Object.hasOwn(COMMANDS, name);
  const command = await (isCommand ? COMMANDS[name]! : openWindow)();
  const usage = isCommand ? command.usage : HELP;
  try {
    if (name === '--version')
      console.log(JSON.parse(readFileSync(resourcePath('package.json'), 'utf8')).version);
    else if (wantsHelp(all) || name === 'help') console.log(usage);
    else if (isCommand) await command.run(rest);
    else if (/^\w+$/.test(name) && !existsSync(name))
      throw new UsageError(`unknown command "${name}"`);
    else await command.run(all);
    return 0;
  } catch (error) {
    say(`intarsia: ${messageOf(error)}`);
    if (!(error instanceof UsageError)) return 1;
    say(`\n${usage}`);
    return 2;
  }
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 1),
);
process.exitCode = await main(process.argv.slice(2));

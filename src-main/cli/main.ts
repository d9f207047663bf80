import { messageOf } from '../platform/errors.ts';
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
  check: () => import('./commands/check.ts'),
  analyse: () => import('./commands/analyse.ts'),
  models: () => import('./commands/models.ts'),
};

const wantsHelp = (args: string[]): boolean => args.includes('--help') || args.includes('-h');

async function main([name = '', ...args]: string[]): Promise<number> {
  const command = Object.hasOwn(COMMANDS, name) ? await COMMANDS[name]!() : undefined;
  if (!command) return 2;
  if (wantsHelp(args)) {
    console.log(command.usage);
    return 0;
  }
  try {
    await command.run(args);
    return 0;
  } catch (error) {
    say(`intarsia: ${messageOf(error)}`);
    if (!(error instanceof UsageError)) return 1;
    say(`\n${command.usage}`);
    return 2;
  }
}

process.exitCode = await main(process.argv.slice(2));

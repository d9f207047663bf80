import { resolve } from 'node:path';
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { InputError, messageOf } from '../platform/errors.ts';
import { isSameFile } from '../platform/files.ts';
import { canonicalLanguage, type LanguagePair } from '../text/language.ts';

/** The command was typed wrongly: exit code 2. */
export class UsageError extends Error {}

type Parsed<T extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: T; allowPositionals: true }>
>;

/** The flags whose values are files that a command reads. Any positional argument may be one too. */
const INPUT_FLAGS = ['termbase', 'reference', 'memory', 'db'];

/** A command writes to `-o` or, if it has none, to `--db`. Neither may be a file that it reads. */
function refuseOverwritingInput(values: Record<string, unknown>, positionals: string[]): void {
  const flag = values.output === undefined ? 'db' : 'output';
  const output = values[flag];
  if (typeof output !== 'string') return;
  const named = INPUT_FLAGS.filter((each) => each !== flag).flatMap((each) => values[each] ?? []);
  // `resolve` drops `..` before links are followed and the file system after, so both are tried.
  const input = [...positionals, ...(named as string[])].find(
    (path) => isSameFile(path, output) || isSameFile(resolve(path), resolve(output)),
  );
  if (input === undefined) return;
  throw new InputError(output, `this would overwrite the input ${input}; choose another name`);
}

/** Reads a command's arguments. For every command, it refuses an output that is also an input. */
export function parse<const T extends ParseArgsOptionsConfig>(
  args: string[],
  options: T,
): Parsed<T> {
  let parsed: Parsed<T>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(messageOf(error).split('. ', 1)[0]);
  }
  refuseOverwritingInput(parsed.values, parsed.positionals);
  return parsed;
}

export function required<T>(value: T | undefined, name: string): T {
  if (value === undefined) throw new UsageError(`${name} is required`);
  return value;
}

/** The one positional argument that the command takes. */
export function single(positionals: string[], name: string): string {
  if (positionals.length > 1) throw new UsageError(`only one ${name} can be given`);
  return required(positionals[0], name);
}

export function language(value: string | undefined, flag: string): string {
  const code = canonicalLanguage(required(value, flag));
  if (!code)
    throw new InputError(flag, `"${value}" is not a known language code, such as en or de`);
  return code;
}

/** The languages of `--from` and `--to`, for a command that can do without either. */
export function givenLanguages({ from, to }: Partial<LanguagePair>): Partial<LanguagePair> {
  return {
    from: from === undefined ? undefined : language(from, '--from'),
    to: to === undefined ? undefined : language(to, '--to'),
  };
}

export function oneOf<T extends string>(value: string, choices: readonly T[], flag: string): T {
  if (choices.includes(value as T)) return value as T;
  throw new UsageError(`${flag} must be one of ${choices.join(', ')}`);
}

export function wholeNumber(value: string, min: number, max: number, flag: string): number {
  if (/^\d+$/.test(value) && +value >= min && +value <= max) return +value;
  throw new UsageError(`${flag} must be a whole number from ${min} to ${max}`);
}

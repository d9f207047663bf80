import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { InputError, messageOf } from '../platform/errors.ts';
import { canonicalLanguage } from '../text/language.ts';

/** The command was typed wrongly: exit code 2. */
export class UsageError extends Error {}

type Parsed<T extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: T; allowPositionals: true }>
>;

export function parse<const T extends ParseArgsOptionsConfig>(
  args: string[],
  options: T,
): Parsed<T> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(messageOf(error).split('. ', 1)[0]);
  }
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

export function oneOf<T extends string>(value: string, choices: readonly T[], flag: string): T {
  if (choices.includes(value as T)) return value as T;
  throw new UsageError(`${flag} must be one of ${choices.join(', ')}`);
}

export function wholeNumber(value: string, min: number, max: number, flag: string): number {
  if (/^\d+$/.test(value) && +value >= min && +value <= max) return +value;
  throw new UsageError(`${flag} must be a whole number from ${min} to ${max}`);
}

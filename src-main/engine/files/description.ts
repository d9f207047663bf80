/** Finding out what a model is, from its name and its small files. */
import { join } from 'node:path';
import { z } from 'zod';
import { InputError, messageOf } from '../../platform/errors.ts';
import { readUserFile } from '../../platform/files.ts';
import { baseLanguage, canonicalLanguage, type LanguagePair } from '../../text/language.ts';

/** The pair that the user states, for a model whose files name none or that serves several. */
export type Stated = Partial<LanguagePair>;

/** Where a model came from. */
export interface Origin extends Stated {
  /** The repository or the folder, as people call the model: "opus-mt-en-cs". */
  readonly label: string;
  readonly repository?: string;
  readonly revision?: string;
  readonly licence?: string;
}

/** Gives a language's two-letter code, or undefined for a group of languages such as gmw or ROMANCE. */
export function singleLanguage(code: unknown): string | undefined {
  const language = typeof code === 'string' ? canonicalLanguage(code) : undefined;
  return language && baseLanguage(language).length === 2 ? baseLanguage(language) : undefined;
}

/** The languages that end a name such as opus-mt-tc-big-en-pt. */
export function pairInName(label: string): Stated {
  const [, from, to] = /(?:^|[-_])([a-z]+)-([a-z]+)$/i.exec(label) ?? [];
  return { from: singleLanguage(from), to: singleLanguage(to) };
}

/** Makes a model's name, which ends in its pair: "Pump manuals" becomes "pump-manuals-en-cs". */
export function nameFor(label: string, { from, to }: LanguagePair): string {
  const slug = label
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 80)
    .replace(/^-|-$/g, '');
  const pair = `${baseLanguage(from)}-${baseLanguage(to)}`;
  return slug.endsWith(`-${pair}`) ? slug : `${slug || 'marian'}-${pair}`;
}

/** The limit bounds the memory that parsing can take. OPUS-MT's vocabularies have about 2 MB. */
const MAX_SMALL_FILE_BYTES = 2 ** 23;

/** Turns any failure to read a file into an InputError that names it. */
export function unreadable(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const [issue] = error instanceof z.ZodError ? error.issues : [];
  if (issue) return new InputError(path, issue.message, issue.path.join('.'));
  return new InputError(path, `it cannot be read (${messageOf(error)})`);
}

/** Reads and parses a file other than the weights. Whatever is wrong with it becomes an InputError. */
export function readModelFile<T>(folder: string, name: string, parse: (bytes: Buffer) => T): T {
  const path = join(folder, name);
  try {
    return parse(readUserFile(path, MAX_SMALL_FILE_BYTES));
  } catch (error) {
    throw unreadable(path, error);
  }
}

export const readModelJson = <T>(folder: string, name: string, schema: z.ZodType<T>): T =>
  readModelFile(folder, name, (bytes) => schema.parse(JSON.parse(bytes.toString())));

/** Takes each language from the first candidate that has it. Throws an InputError if none has. */
export function requirePair(subject: string, lack: string, ...candidates: Stated[]): LanguagePair {
  const from = candidates.find((each) => each.from)?.from;
  const to = candidates.find((each) => each.to)?.to;
  if (from && to) return { from, to };
  const remedy = 'State the pair (in a command: --from, --to)';
  throw new InputError(subject, `${lack} one pair of languages. ${remedy}`);
}

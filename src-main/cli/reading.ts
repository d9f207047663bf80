import type { Document, ReadOptions } from '../formats/documents/document.ts';
import { InputError } from '../platform/errors.ts';
import { baseLanguage } from '../text/language.ts';
import { UsageError } from './arguments.ts';
import { say } from './output.ts';

/** The flags that decide what a document's segments are. */
export const READING_FLAGS = {
  abbreviation: { type: 'string', multiple: true },
  hidden: { type: 'boolean' },
  pattern: { type: 'string', multiple: true },
  'no-markup': { type: 'boolean' },
  'source-column': { type: 'string' },
  'target-column': { type: 'string' },
  key: { type: 'string', multiple: true },
  'skip-key': { type: 'string', multiple: true },
} as const;

export const READING_USAGE = `  --abbreviation TEXT  an abbreviation of your own, after which no sentence ends; may be repeated
  --hidden             also hidden text, slides, sheets, rows and columns
  --pattern REGEX      text that becomes a tag, and so stays as it is; may be repeated
  --no-markup          leave HTML, placeholders and other markup within the text as text
  --source-column NAME in a bilingual table (CSV, XLSX, DOCX), the letter or heading of the source
  --target-column NAME and of the column that the translation goes into
  --key NAME           translate the strings of this key or XML element; may be repeated
  --skip-key NAME      leave the strings of this key or XML element as they are; may be repeated`;

export function readingOptions(flags: {
  readonly abbreviation?: string[];
  readonly hidden?: boolean;
  readonly pattern?: string[];
  readonly 'no-markup'?: boolean;
  readonly 'source-column'?: string;
  readonly 'target-column'?: string;
  readonly key?: string[];
  readonly 'skip-key'?: string[];
}): Omit<ReadOptions, 'from' | 'to'> {
  const { abbreviation, hidden, key: translated = [], 'skip-key': skipped = [] } = flags;
  const both = translated.find((key) => skipped.includes(key));
  if (both !== undefined) throw new UsageError(`"${both}" is given to both --key and --skip-key`);
  const keys = [...translated, ...skipped].map((key) => [key, translated.includes(key)]);
  const markup = { markup: !flags['no-markup'], patterns: flags.pattern };
  const { 'source-column': source, 'target-column': target } = flags;
  if (!source !== !target) throw new UsageError('--source-column and --target-column go together');
  const columns = source && target ? { source, target } : null;
  return {
    abbreviations: abbreviation,
    hidden,
    columns,
    ...markup,
    keys: Object.fromEntries(keys),
  };
}

/** How many of the keys that are left untranslated a notice names. */
const MAX_NAMED_KEYS = 20;

/**
 * Says on stderr what was left out in reading a document: a package's other languages, or JSON
 * keys. Throws an InputError if a package lacks the language that was asked for.
 */
export function reportReading(
  path: string,
  { targetLanguages = [], keys = [] }: Pick<Document, 'targetLanguages' | 'keys'>,
  { to, keys: chosen = {} }: Partial<ReadOptions>,
): void {
  const languages = targetLanguages.join(', ');
  if (to && languages && !targetLanguages.some((own) => baseLanguage(own) === baseLanguage(to))) {
    throw new InputError(path, `it is to be translated into ${languages}, but --to is ${to}`);
  }
  if (!to && targetLanguages.length > 1) {
    say(`${path}: it holds ${languages}. The first is read; choose another with --to`);
  }
  for (const name of Object.keys(chosen)) {
    if (!keys.some(({ key }) => key === name)) say(`${path}: no string has the key "${name}"`);
  }
  const left = keys.filter(({ key, translated }) => !translated && !Object.hasOwn(chosen, key));
  if (left.length === 0) return;
  const names = left.slice(0, MAX_NAMED_KEYS).map(({ key }) => JSON.stringify(key));
  const more = left.length > names.length ? ` and ${left.length - names.length} more` : '';
  say(`${path}: not translated, unless named with --key: ${names.join(', ')}${more}`);
}

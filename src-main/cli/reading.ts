import type { ReadOptions } from '../formats/documents/document.ts';

/** The flags that decide what a document's segments are. Every command that reads one has them. */
export const READING_FLAGS = {
  abbreviation: { type: 'string', multiple: true },
  hidden: { type: 'boolean' },
} as const;

export const READING_USAGE = `  --abbreviation TEXT  an abbreviation of your own, after which no sentence ends; may be repeated
  --hidden             also hidden text, slides, sheets, rows and columns`;

export function readingOptions(flags: {
  readonly abbreviation?: string[];
  readonly hidden?: boolean;
}): Omit<ReadOptions, 'from' | 'to'> {
  return { abbreviations: flags.abbreviation, hidden: flags.hidden };
}

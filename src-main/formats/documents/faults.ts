import { InputError } from '../../platform/errors.ts';
import type { DocumentFile } from './document.ts';

export function excerpt(text: string, length = 40): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > length ? `${line.slice(0, length - 1).toWellFormed()}…` : line;
}

/** The error for a segment that was not read from this file. */
export function foreignSegment(file: DocumentFile, source: string): InputError {
  const cause = `the segment "${excerpt(source)}" is not at its place in this file`;
  return new InputError(file.name, cause);
}

/** The error for a translation that does not read back from the written file. */
export function unwritable(file: DocumentFile, target: string, place?: string): InputError {
  const cause = `the translation "${excerpt(target)}" cannot be stored in this format as it is`;
  return new InputError(file.name, cause, place);
}

/** The characters that must survive writing: formats differ in their white space. */
export function visibleCharacters(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\u00ad\ufffe\uffff]+/gu, '');
}

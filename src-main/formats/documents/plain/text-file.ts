import { canEncode, decodeText, encodeText } from '../../encoding.ts';
import type { Declaration, Encoding } from '../../encoding.ts';
import type { Format } from '../document.ts';
import { unitFormat } from '../units/unit-format.ts';
import type { ParsedFile, Part } from '../units/unit.ts';

/**
 * Finds the units of a file's text, by the rules of this `READER_VERSION`. It may also say whether the
 * file `holds` prose or software strings, and give the `extraEdits` that an export makes outside its units.
 * `encode` is for a format that has escapes for what an encoding lacks.
 */
type TextParser = (
  text: string,
  name: string,
  encoding: Encoding,
  version: number,
) => Pick<Part, 'units' | 'extraEdits'> & Pick<ParsedFile, 'holds'> & Partial<Pick<Part, 'encode'>>;

/** Text that its encoding cannot hold becomes UTF-8 with a byte order mark, which every editor recognises. */
export const encodeOrUtf8 = (text: string, original: Encoding): Uint8Array =>
  encodeText(
    text,
    canEncode(text, original.encoding) ? original : { encoding: 'utf-8', bom: true },
  );

/** A monolingual format whose files are one text. By default it is written with `encodeOrUtf8`. */
export function textFormat(
  format: string,
  extensions: string[],
  parse: TextParser,
  declarationOf?: (bytes: Uint8Array) => Declaration,
): Format {
  return unitFormat(format, extensions, ({ name, bytes }, { language, codePage, version }) => {
    const declared = codePage ? { encoding: codePage } : declarationOf?.(bytes);
    const { text, ...original } = decodeText(bytes, name, { language, declared });
    const encode = (changed: string): Uint8Array => encodeOrUtf8(changed, original);
    const { holds, ...part } = parse(text, name, original, version);
    return {
      parts: [{ name: '', text, encode, ...part }],
      holds,
      ...(!original.encoding.startsWith('utf') && { codePage: original.encoding }),
      pack: (changes) => changes.get('')!,
    };
  });
}

/** Two carriage returns before a line feed are one line end that was converted twice. */
const LINE_END = /\r{0,2}\n|\r/g;

/** The text with a line feed for each carriage return that ends a line alone, so that all offsets hold. */
export const withoutLoneReturns = (text: string): string => text.replace(/\r(?!\n)/g, '\n');

export const withLineFeeds = (text: string): string => text.replace(LINE_END, '\n');

export interface Line {
  readonly text: string;
  readonly start: number;
  /** Before the line end. */
  readonly end: number;
}

export function linesOf(text: string): Line[] {
  return [...text.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)].map(({ 1: line = '', index }) => ({
    text: line,
    start: index,
    end: index + line.length,
  }));
}

/**
 * New text for a block of lines. It gets no blank line, which would end the block, and each line
 * end is the one that the original has there, since a file may mix them.
 */
export function renderLines(text: string, original: string, usualEnd: string): string {
  const ends = original.match(LINE_END) ?? [];
  const lines = withLineFeeds(text)
    .replaceAll('\0', '')
    .split('\n')
    .filter((line) => line.trim() !== '');
  return lines.map((line, at) => (at === 0 ? '' : (ends[at - 1] ?? usualEnd)) + line).join('');
}

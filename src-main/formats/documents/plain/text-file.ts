import { canEncode, encodeText, type Encoding } from '../../encoding.ts';

/**
 * For a format that has no escapes: the file keeps its encoding if that can hold the translation,
 * and otherwise becomes UTF-8 with a byte order mark, which every editor recognises.
 */
export function encodeOrWiden(text: string, encoding: Encoding): Uint8Array {
  const fits = canEncode(text, encoding.encoding);
  return encodeText(text, fits ? encoding : { encoding: 'utf-8', bom: true });
}

/** Two carriage returns before a line feed are one line end that was converted twice. */
const LINE_END = /\r{0,2}\n|\r/g;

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

// A PDF has only pieces of text at places. Lines and paragraphs are told from their distances.
import { RIGHT_TO_LEFT } from '../office/direction.ts';

/** Text on one baseline. The origin is at the bottom left of the page, and lengths are in points. */
export interface PlacedText {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly size: number;
}

export interface Paragraph {
  readonly text: string;
  readonly size: number;
}

const ITEM = /^(?:[•◦▪■●‣\uf0b7\uf0a7]|[-–*] |\(?(?:\d{1,2}|[a-z])[.)] )/;
const ENDED = /[.!?:。！？]["'”’)]*$/;
const UNSPACED = /[\p{sc=Han}\u3000-\u30ff\uff01-\uff60]$/u;

/** LibreOffice draws the characters that a line's font lacks after the rest. This puts them in their places. */
export function inReadingOrder(page: readonly PlacedText[]): PlacedText[] {
  const rows: PlacedText[][] = [];
  for (const piece of page) {
    const row = rows.at(-1);
    if (row && Math.abs(piece.y - row[0]!.y) < 0.1 * piece.size) row.push(piece);
    else rows.push([piece]);
  }
  return rows.flatMap((row) => {
    const shown = row.filter(({ text }) => text.trim());
    const goesBack = shown.some(({ x, width }, at) => at > 0 && x + width / 2 < shown[at - 1]!.x);
    const isTurned = shown.some(({ text }) => RIGHT_TO_LEFT.test(text));
    return goesBack && !isTurned ? shown.sort((a, b) => a.x - b.x) : row;
  });
}

/** A gap of over three letters' height parts the cells of a table. */
function linesOf(page: readonly PlacedText[]): PlacedText[] {
  const lines: PlacedText[] = [];
  let space = '';
  for (const piece of page) {
    if (!piece.text.trim()) {
      space ||= piece.text && ' ';
      continue;
    }
    const last = lines.at(-1);
    const size = Math.max(piece.size, last?.size ?? 0);
    const x = Math.min(piece.x, last?.x ?? 0);
    const width = Math.max(piece.x + piece.width, last ? last.x + last.width : 0) - x;
    const gap = width - piece.width - (last?.width ?? 0);
    if (last && Math.abs(piece.y - last.y) < 0.6 * size && gap < 3 * size) {
      const text = last.text + (space || (gap > 0.2 * size ? ' ' : '')) + piece.text;
      const main = piece.text.length > last.text.length ? piece : last;
      lines[lines.length - 1] = { ...main, text, x, width };
    } else lines.push(piece);
    space = '';
  }
  return lines.map((line) => ({ ...line, text: line.text.replace(/\s+/g, ' ').trim() }));
}

/** Whether the next line goes on with the paragraph. `right` is where the paragraph's lines reach. */
function continues(last: PlacedText, next: PlacedText, right: number): boolean {
  if (Math.abs(last.size - next.size) > 0.1 * last.size || ITEM.test(next.text)) return false;
  const drop = (last.y - next.y) / last.size;
  const goesOn = !ENDED.test(last.text) && /^\p{Ll}/u.test(next.text);
  if (Math.abs(drop) < 0.5) return false;
  // A sentence may go on in the next column or on the next page.
  if (drop < 0 || drop > 1.7) return goesOn && drop < 2.6 && last.text.length > 25;
  if (next.x > last.x + last.width || next.x + next.width < last.x) return false;
  if (goesOn) return true;
  const firstWord = (next.width * /^\S{0,20}/.exec(next.text)![0].length) / next.text.length;
  const room = Math.max(right, next.x + next.width) - last.x - last.width;
  const isIndented = ENDED.test(last.text) && next.x > last.x + 0.8 * last.size;
  return room < firstWord + 2 * last.size && !isIndented && last.width > 12 * last.size;
}

/** The paragraphs of a document, in the order in which it draws them. */
export function paragraphsOf(pages: readonly (readonly PlacedText[])[]): Paragraph[] {
  const lines = pages.flatMap(linesOf);
  const words = new Set(lines.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}-]+/gu) ?? []));
  /** A hyphen at the end of a line stays if the document has the word with it elsewhere. */
  function ending(line: string, next: string): string {
    const head = /(\p{L}{1,40})[-\u00ad\u2010]$/u.exec(line.slice(-41))?.[1];
    if (!head) return UNSPACED.test(line) ? line : `${line} `;
    const tail = /^\p{Ll}+/u.exec(next)?.[0];
    return !tail || words.has(`${head}-${tail}`.toLowerCase()) ? line : line.slice(0, -1);
  }
  const paragraphs: { lines: PlacedText[]; right: number }[] = [];
  for (const line of lines) {
    const open = paragraphs.at(-1);
    const right = line.x + line.width;
    if (open && continues(open.lines.at(-1)!, line, open.right)) {
      open.right = line.y > open.lines.at(-1)!.y ? right : Math.max(open.right, right);
      open.lines.push(line);
    } else paragraphs.push({ lines: [line], right });
  }
  return paragraphs.map(({ lines: own }) => ({
    text: own
      .map(({ text }, at) => (own[at + 1] ? ending(text, own[at + 1]!.text) : text))
      .join(''),
    size: own[0]!.size,
  }));
}

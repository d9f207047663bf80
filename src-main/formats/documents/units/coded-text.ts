import type { Span } from '../../../text/segment.ts';
import type { Mark } from '../document.ts';
import type { Markup } from '../splice.ts';
import { OBJECT, type MarkedText } from './marks.ts';
import { OUTSIDE, sharedDepth, type PairedCode, type Piece, type StandaloneCode } from './unit.ts';

/** A whole unit as one string, with U+FFFC for each standalone code, and marks over it. */
export interface CodedText extends MarkedText {
  /** What each mark stands for, by its key. */
  readonly codes: readonly (PairedCode | StandaloneCode)[];
  /** How the file writes single characters, by their offset. */
  readonly originals: ReadonlyMap<number, Markup>;
}

/** Objects side by side need only one tag. Placeholders stay apart, since each may move. */
function merged(first: StandaloneCode, second: StandaloneCode): StandaloneCode | undefined {
  if (first.literal !== undefined || second.literal !== undefined) return undefined;
  if (first.actsAs === 'break' || second.actsAs === 'break') return undefined;
  const actsAs = first.actsAs ?? second.actsAs;
  const { label } = first.actsAs || !second.actsAs ? first : second;
  return { label, markup: [...first.markup, ...second.markup], ...(actsAs && { actsAs }) };
}

export function codedTextOf(pieces: readonly Piece[]): CodedText {
  let text = '';
  const marks: (Mark & { end: number })[] = [];
  const codes: (PairedCode | StandaloneCode)[] = [];
  const open: (typeof marks)[number][] = [];
  const originals = new Map<number, Markup>();
  let pairs = OUTSIDE;
  let last: string | StandaloneCode = '';
  for (const { content, within, original } of pieces) {
    if (content === '') continue;
    const depth = sharedDepth(pairs, within);
    const adjacent = depth === pairs.length && depth === within.length;
    const both: StandaloneCode | undefined =
      adjacent && typeof last !== 'string' && typeof content !== 'string'
        ? merged(last, content)
        : undefined;
    last = both ?? content;
    if (both) {
      codes[codes.length - 1] = both;
      marks.push({ ...marks.pop()!, label: both.label });
      continue;
    }
    const add = (code: PairedCode | StandaloneCode): (typeof marks)[number] => {
      const start = text.length;
      const mark = { key: codes.push(code) - 1, start, end: start + 1, label: code.label };
      marks.push('markup' in code ? { ...mark, object: true } : mark);
      return mark;
    };
    open.length = depth;
    open.push(...within.slice(depth).map(add));
    pairs = within;
    if (original) originals.set(text.length, original);
    if (typeof content !== 'string') add(content);
    text += typeof content === 'string' ? content : OBJECT;
    for (const mark of open) mark.end = text.length;
  }
  return { start: 0, text, marks, codes, originals };
}

/** Words, or a number that another language writes differently. */
const TRANSLATABLE = /\p{L}|\d[.,/]\d|\d\s?[%€$£]|[$€£]\s?\d/u;
const ITEM_NUMBER = /^[\d.]+\t/;

/** The sentences of a unit that hold something to translate. `split` is a splitter of plain text. */
export function sentencesOf(unit: CodedText, split: (text: string) => Span[]): Span[] {
  // The splitter does not see codes that are neither word nor break, so those at the edge of a sentence fall outside it.
  let text = '';
  let done = 0;
  const silent: number[] = [];
  for (const { key, start, object } of unit.marks) {
    if (!object) continue;
    const { actsAs } = unit.codes[key] as StandaloneCode;
    text += unit.text.slice(done, start) + (actsAs === 'word' ? OBJECT : actsAs ? '\t' : '');
    if (!actsAs) silent.push(text.length);
    done = start + 1;
  }
  text += unit.text.slice(done);

  let passed = 0;
  const restore = (offset: number): number => {
    while (passed < silent.length && silent[passed]! <= offset) passed++;
    return offset + passed;
  };
  return split(text)
    .filter(({ start, end }) => TRANSLATABLE.test(text.slice(start, end)))
    .filter(({ start, end }) => start > 0 || !ITEM_NUMBER.test(text.slice(0, end + 1)))
    .map(({ start, end }) => ({ start: restore(start), end: restore(end - 1) + 1 }));
}

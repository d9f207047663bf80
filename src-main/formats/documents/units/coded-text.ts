import type { Span } from '../../../text/segment.ts';
import type { Mark } from '../document.ts';
import type { MarkupCode } from '../markup/code.ts';
import { partnersOf } from '../tokens.ts';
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

/** A stretch of a unit that the splitter sees as other text, or not at all. */
interface Stretch extends Span {
  readonly shown: string;
}

const SHOWN = { word: OBJECT, break: '\t', space: '\u00a0', silent: '' };

function stretchesOf(unit: CodedText, codes: readonly MarkupCode[]): Stretch[] {
  const objects = unit.marks
    .filter(({ object }) => object)
    .map(({ key, start, end }) => {
      const { actsAs = 'silent' } = unit.codes[key] as StandaloneCode;
      return { start, end, shown: SHOWN[actsAs] };
    });
  const markup = codes.map(({ start, end, kind, name, actsAs = 'silent' }) => {
    return { start, end, shown: kind === 'character' ? name![0]! : SHOWN[actsAs as 'word'] };
  });
  let done = 0;
  return [...markup, ...objects]
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }) => start >= done && (done = end));
}

/** Widens a sentence by the codes at its edges that are an accelerator, or whose partner is within it. */
function widener(codes: readonly MarkupCode[]): (span: Span) => Span {
  const partners = partnersOf(
    codes.map(({ kind, name = '' }) =>
      kind === 'open' || kind === 'close' ? { kind, name, label: '', markup: '' } : '',
    ),
  );
  const byStart = new Map(codes.map(({ start }, index) => [start, index]));
  const byEnd = new Map(codes.map(({ end }, index) => [end, index]));
  return (span) => {
    const belongs = (index: number): boolean => {
      const { start = -1 } = codes[partners.get(index) ?? -1] ?? {};
      return codes[index]!.kind === 'accelerator' || (span.start <= start && start < span.end);
    };
    let { start, end } = span;
    for (
      let at = byEnd.get(start);
      at !== undefined && codes[at]!.kind !== 'close' && !codes[at]!.actsAs;
      at = byEnd.get(codes[at]!.start)
    )
      if (belongs(at)) start = codes[at]!.start;
    for (
      let at = byStart.get(end);
      at !== undefined && codes[at]!.kind !== 'open' && !codes[at]!.actsAs;
      at = byStart.get(codes[at]!.end)
    )
      if (belongs(at)) end = codes[at]!.end;
    return { start, end };
  };
}

/**
 * The sentences of a unit that hold something to translate. `split` is a splitter of plain text,
 * and `codes` is the markup in the unit's text.
 */
export function sentencesOf(
  unit: CodedText,
  split: (text: string) => Span[],
  codes: readonly MarkupCode[],
): Span[] {
  // The splitter does not see codes that are neither word nor break, so those at the edge of a sentence fall outside it.
  let text = '';
  let done = 0;
  const placed = stretchesOf(unit, codes).map((stretch) => {
    text += unit.text.slice(done, stretch.start) + stretch.shown;
    done = stretch.end;
    return { ...stretch, after: text.length };
  });
  text += unit.text.slice(done);

  let passed = 0;
  /** The span of the unit that the splitter sees as the character at this offset. */
  const restore = (offset: number): Span => {
    while (passed < placed.length && placed[passed]!.after <= offset) passed++;
    const [last, next] = [placed[passed - 1], placed[passed]];
    if (next?.shown && next.after === offset + 1) return next;
    const start = offset + (last ? last.end - last.after : 0);
    return { start, end: start + 1 };
  };
  const sentences = split(text)
    .filter(({ start, end }) => TRANSLATABLE.test(text.slice(start, end)))
    .filter(({ start, end }) => start > 0 || !ITEM_NUMBER.test(text.slice(0, end + 1)))
    .map(({ start, end }) => ({ start: restore(start).start, end: restore(end - 1).end }));
  return codes.length > 0 ? sentences.map(widener(codes)) : sentences;
}

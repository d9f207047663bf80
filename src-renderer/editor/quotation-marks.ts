import type { Typography } from '../../src-main/languages/typography.ts';
import type { Segment, Span } from '../../src-main/text/segment.ts';
import { splice, type Replacement } from '../../src-main/text/splice.ts';
import type { Row } from '../../src-main/workbench/projects/rows.ts';

type Source = Pick<Row, 'source' | 'tagLabels'>;

const APOSTROPHE = '’';
const CODE_LABEL = /^<?(?:code|kbd|samp|tt|var)\b/;
/** The end of a text that is within a tag or braces, or follows `=` or the bracket of a call. */
const IN_CODE = /(?:<[a-z][^<>]*|\{[^{}\s]*|[=\\]|\w[([])$/i;
/** What stands before an opening mark. */
const BEFORE_WORD = /(?:^|[\s([{/–—¿¡])$/;

const countOf = (text: string, mark: string): number => text.split(mark).length - 1;

function isInCode({ text, tags }: Segment, at: number, { tagLabels }: Source): boolean {
  const before = text.slice(0, at);
  const passed = tags.filter(
    (tag) => tag.at <= at && tag.kind !== 'empty' && CODE_LABEL.test(tagLabels[tag.id] ?? ''),
  );
  return passed.at(-1)?.kind === 'open' || countOf(before, '`') % 2 === 1 || IN_CODE.test(before);
}

/** Whether a quotation that was begun with a straight mark is still open. */
function isOpenStraight(before: string, mark: string): boolean {
  let isOpen = false;
  for (const { index } of before.matchAll(new RegExp(mark, 'g')))
    isOpen = !isOpen && !/[\p{L}\d]/u.test(before.charAt(index - 1));
  return isOpen;
}

/** What a straight mark at the end of `before` becomes. Undefined if it stays. */
function curl(
  before: string,
  mark: string,
  { double, single, spacesWords }: Typography,
  source: string,
): Replacement | undefined {
  const [open = '', close = ''] = (mark === '"' ? double : single).split('…');
  const [opening, closing] = [open.trim(), close.trim()];
  const isOpen =
    opening === closing
      ? countOf(before, opening) % 2 === 1
      : before.lastIndexOf(opening) > before.lastIndexOf(closing);
  const as = (text: string, start = before.length) => ({ start, end: before.length + 1, text });
  if (isOpenStraight(before, mark)) return undefined;

  // After a digit the mark is one for inches or feet, unless it ends a quotation.
  const digit = /\d$/.exec(before)?.[0];
  const isMeasure = digit && source.includes(digit + mark) && countOf(source, mark) % 2 === 1;
  if (digit && (!isOpen || isMeasure)) return undefined;
  if (mark === "'" && !isOpen && /\p{sc=Latn}$/u.test(before)) return as(APOSTROPHE);
  // A closing mark that brings its own space takes the place of a typed one.
  if (isOpen && close !== closing) return as(close, before.trimEnd().length);
  if (!spacesWords) return as(isOpen ? close : open);
  const follows = [double.charAt(0), single.charAt(0)].some((other) => before.endsWith(other));
  const isElided = mark === '"' && /\p{L}[’']$/u.test(before);
  if (BEFORE_WORD.test(before) || (!isOpen && (follows || isElided))) return as(open);
  return as(mark === "'" && !isOpen ? APOSTROPHE : close);
}

/** Corrects a mark once the last character of `typed` shows what it is. */
function reconsider(typed: string, { double, single }: Typography): Replacement | undefined {
  const [open = '', close = ''] = single.split('…');
  const at = (back: number, text: string) => {
    const start = typed.length - back;
    return typed[start] === text ? undefined : { start, end: start + 1, text };
  };
  // An apostrophe stands within a word (geht’s), and before a clipped one (’s avonds).
  if (new RegExp(`\\p{sc=Latn}${close}\\p{sc=Latn}$`, 'u').test(typed)) return at(2, APOSTROPHE);
  if (new RegExp(`${open}[nst][ -]$`).test(typed)) return at(3, APOSTROPHE);
  const opening = double.split('…')[0]!;
  return opening.length > 1 && typed.endsWith(`${opening} `) ? at(1, '') : undefined;
}

/**
 * The target with the language's quotation marks and apostrophes for the straight ones that were
 * just typed. Marks for inches and feet, and those in code, stay. Nothing after `typed` changes.
 */
export function withTypography(
  target: Segment,
  typed: Span,
  typography: Typography,
  row: Source,
): Segment {
  let segment = target;
  for (let rest = target.text.length - typed.start; rest > target.text.length - typed.end; rest--) {
    const at = segment.text.length - rest;
    const [before, last] = [segment.text.slice(0, at), segment.text.charAt(at)];
    if (isInCode(segment, at, row)) continue;
    const change = /["']/.test(last)
      ? curl(before, last, typography, row.source.text)
      : reconsider(before + last, typography);
    if (change) segment = splice(segment, [change]);
  }
  return segment;
}

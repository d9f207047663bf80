import { RE2JS } from 're2js';
import { InputError, messageOf } from '../../../platform/errors.ts';
import type { ReadOptions } from '../document.ts';
import { acceleratorFinder } from './accelerators.ts';
import {
  MASK,
  placeholderAt,
  withPlainSpaces,
  type MarkupCode,
  type Recogniser,
  type TextKind,
} from './code.ts';
import { findHtml, findReferences } from './html.ts';
import { findMarkdown, findRestructuredText } from './lightweight.ts';
import { findBracketCodes, findEscapes, findPlaceholders, findTemplates } from './placeholders.ts';

/** The markup in a text, in order. `first` goes before the usual syntaxes. */
export type MarkupFinder = (text: string, first?: Recogniser) => MarkupCode[];

/** A syntax that may hold another comes before it. */
const RECOGNISERS = [
  findTemplates,
  findRestructuredText,
  findHtml,
  findMarkdown,
  findBracketCodes,
  findEscapes,
  findReferences,
  findPlaceholders,
];
const MAY_HAVE_MARKUP = /[<{[%$&\\*_`|~@#']|:[a-z]/;

/** Finds what a regular expression of the user's matches. Throws an InputError if it is not valid. */
export function patternFinder(pattern: string): Recogniser {
  let compiled: RE2JS;
  try {
    compiled = RE2JS.compile(pattern);
  } catch (error) {
    const cause = messageOf(error).replace(/^error parsing regexp: /, '');
    throw new InputError(`The pattern ${pattern}`, `it is not a regular expression (${cause})`);
  }
  return (text) => {
    const codes: MarkupCode[] = [];
    for (const matcher = compiled.matcher(text); matcher.find();) {
      const span = { start: matcher.start(), end: matcher.end() };
      if (span.start < span.end) codes.push(placeholderAt(span, 'Your patterns'));
    }
    return codes;
  };
}

/** Adds codes to those found before. A new code takes in the old ones within it, and crosses none. */
function merged(old: readonly MarkupCode[], added: readonly MarkupCode[]): MarkupCode[] {
  const inner = new Set<number>();
  for (const { start, end } of old) for (let at = start + 1; at < end; at++) inner.add(at);
  const whole = added.filter(({ start, end }) => !inner.has(start) && !inner.has(end));
  let done = 0;
  return [...old, ...whole]
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => start >= done && (done = end));
}

function masked(text: string, codes: readonly MarkupCode[]): string {
  const parts = codes.map(
    ({ start, end }, index) =>
      text.slice(codes[index - 1]?.end ?? 0, start) + MASK.repeat(end - start),
  );
  return parts.join('') + text.slice(codes.at(-1)!.end);
}

/** The finder for a file. `strings` gives all of its texts, which show how it marks accelerators. */
export function markupFinder(
  { markup = true, patterns = [] }: Pick<ReadOptions, 'markup' | 'patterns'>,
  kind: TextKind,
  strings: () => readonly string[],
): MarkupFinder {
  const own = patterns.map(patternFinder);
  const accelerators = markup && kind === 'strings' ? [acceleratorFinder(strings())] : [];
  return (text, first) => {
    const usual = markup && MAY_HAVE_MARKUP.test(text) ? [...RECOGNISERS, ...accelerators] : [];
    let codes: MarkupCode[] = [];
    for (const recognise of [...own, ...(first ? [first] : []), ...usual]) {
      const found = recognise(own.includes(recognise) ? text : withPlainSpaces(text), kind);
      if (found.length === 0) continue;
      codes = merged(codes, found);
      text = masked(text, codes);
    }
    return codes;
  };
}

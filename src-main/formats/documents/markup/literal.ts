// The way back from tags to the markup that they stand for.
import {
  fromInlines,
  sameSegment,
  toInlines,
  type Inline,
  type Segment,
} from '../../../text/segment.ts';
import type { DocumentSegment, StoredMarkup } from '../document.ts';
import { wellNested } from '../units/marks.ts';
import { acceleratorFor } from './accelerators.ts';
import { MASK } from './code.ts';
import { PRINTF } from './placeholders.ts';
import { atomsOf, codedText, isSequential, keyOf, numbered, tagged, type Meaning } from './tags.ts';

/** A UTF-16 unit of a translation, or a tag. */
type Item = string | Meaning;

const isText = (item: Item | undefined): item is string => typeof item === 'string';
const lineEndsIn = (items: readonly Item[]): number => items.filter((item) => item === '\n').length;

/** Puts back a missing link, and a missing half of a pair that runs over several segments. */
function withEssentials(items: readonly Item[], source: readonly Item[]): Item[] {
  const present = new Set(items);
  const missing = source.filter((item): item is Meaning => !isText(item) && !present.has(item));
  const halves = (kind: Meaning['kind']): Meaning[] =>
    missing.filter((item) => item.kind === kind && item.code && item.essential);
  return [...halves('open'), ...items, ...halves('close')];
}

/**
 * Takes out the white space that is shown beside a tag. A break that has strayed from its line end
 * takes the place of the next one, and the code for a space that of the space before it.
 */
function withoutPadding(items: readonly Item[], source: readonly Item[]): Item[] {
  const result = [...items];
  const keepsLines = lineEndsIn(items) === lineEndsIn(source);
  const isEdge = (item: Item | undefined): boolean =>
    typeof item === 'object' && item.code?.actsAs !== 'word';
  for (const tag of items) {
    if (isText(tag) || !tag.padding) continue;
    const index = result.indexOf(tag);
    const beside = [1, -1].map((step) => {
      let at = index + step;
      while (isEdge(result[at])) at += step;
      return at;
    });
    const near = beside.find((at) => result[at] === tag.padding);
    const far =
      tag.padding === ' '
        ? result.lastIndexOf(' ', index)
        : keepsLines
          ? result.indexOf('\n', index)
          : -1;
    if (near !== undefined) result.splice(near, 1);
    else if (far >= 0 && tag.kind === 'empty') {
      result[far] = tag;
      result.splice(index, 1);
    }
  }
  return result;
}

/** A break at an end of the source is at that end of the translation. */
function withOuterBreaks(items: readonly Item[], source: readonly Item[]): Item[] {
  const isBreak = (item: Item | undefined): boolean =>
    typeof item === 'object' && item.kind === 'empty' && item.code?.actsAs === 'break';
  const [first, last] = [source.slice(0, 1), source.slice(1).slice(-1)].map((end) =>
    end.filter(isBreak),
  ) as [Item[], Item[]];
  return [...first, ...items.filter((item) => item !== first[0] && item !== last[0]), ...last];
}

/** Placeholders that take their arguments in turn are numbered if the translation changes the turn. */
function inArgumentOrder(
  items: readonly Item[],
  source: readonly Item[],
  mayNumber: boolean,
): readonly Item[] {
  const sequential = (all: readonly Item[]): Meaning[] =>
    all.filter((item): item is Meaning => !isText(item) && isSequential(item));
  const order = sequential(source);
  if (sequential(items).every((item, index) => item === order[index] || !order.includes(item)))
    return items;
  const next = order.values();
  return items.map((item) => {
    if (isText(item) || !order.includes(item)) return item;
    if (!mayNumber) return next.next().value ?? '';
    return { ...item, markup: [numbered(item.literal!, order.indexOf(item))] };
  });
}

/** Quotes what ICU would not read as text: a lone brace, and an apostrophe that could begin a quotation. */
function quotedForIcu(items: readonly Item[]): Item[] {
  const text = items.map((item) => (isText(item) ? item || ' ' : MASK)).join('');
  const quoted = [...items];
  for (const { 0: found, index } of text.matchAll(/\{\w+\}|['{}]+/g)) {
    if (/\w/.test(found) || (found === "'" && /[\p{L}\s]/u.test(text[index + 1] ?? ''))) continue;
    const doubled = found.replaceAll("'", "''");
    const written = doubled.replace(/[{}].*/, "'$&'");
    quoted.fill('', index, index + found.length)[index] = written;
  }
  return quoted;
}

/** In a format of printf, a per cent sign that is typed must be doubled, unless the source has a single one. */
function quotedForPrintf(items: readonly Item[], source: readonly Item[]): readonly Item[] {
  const isConversion = (item: Item): boolean =>
    !isText(item) &&
    item.code?.syntax === 'Placeholders' &&
    PRINTF.exec(item.literal!)?.[0] === item.literal;
  if (!source.some(isConversion) || source.includes('%')) return items;
  const text = items.map((item) => (isText(item) && item.length === 1 ? item : MASK)).join('');
  const isTyped = (at: number): boolean =>
    text[at - 1] === '%' ||
    (!/\d/.test(text[at - 1] ?? '') && PRINTF.test(text.slice(at, at + 80))) ||
    text[at + 1] === '%';
  return items.map((item, at) => (item === '%' && !isTyped(at) ? '%%' : item));
}

/** Spells characters as the source does, and puts the accelerator back. */
function spelled(items: readonly Item[], markup: StoredMarkup, origin: number): Inline[] {
  const written = codedText(toInlines(markup.source));
  const spellings = new Map(
    markup.codes
      .filter(({ kind, end }) => kind === 'character' && end <= origin + written.length)
      .map(({ name, start, end }) => [name!, written.slice(start - origin, end - origin)]),
  );
  const inlines = items.map((item) => (isText(item) ? [spellings.get(item) || item] : item.markup));
  const name = [...(markup.target?.codes ?? []), ...markup.codes].find(
    ({ kind }) => kind === 'accelerator',
  )?.name;
  const shown = items
    .map((item) => (isText(item) && item.length === 1 && !spellings.has(item) ? item : MASK))
    .join('');
  const accelerator = name && acceleratorFor(shown, name);
  return (accelerator ? inlines.toSpliced(accelerator.at, 0, [accelerator.text]) : inlines).flat();
}

/** The segment as its format writes it. One that has no markup is given back as it is. */
export function literalOf(segment: DocumentSegment): DocumentSegment {
  const { markup, ...place } = segment.place;
  if (!markup) return segment;
  const read = tagged(markup, place.start);
  // The format refuses a source that is not its own.
  if (!sameSegment(read.source, segment.source)) return { ...segment, place };
  const literal = { ...segment, place, source: markup.source, tagLabels: markup.tagLabels };
  const { target } = segment;
  if (!target || (target.text.trim() === '' && target.tags.length === 0)) return literal;
  if (read.target && sameSegment(target, read.target))
    return { ...literal, target: markup.target!.segment };
  if (sameSegment(target, read.source)) return { ...literal, target: markup.source };

  const itemsOf = (of: Segment): Item[] =>
    atomsOf(of).flatMap((x): Item[] =>
      typeof x === 'string'
        ? [x]
        : read.meanings.has(keyOf(x))
          ? [read.meanings.get(keyOf(x))!]
          : [],
    );
  const source = itemsOf(read.source);
  const whole = withEssentials(itemsOf(wellNested(target)), source);
  const laidOut = withOuterBreaks(withoutPadding(whole, source), source);
  const items = inArgumentOrder(laidOut, source, !place.unnumbered);
  // Where the arguments cannot follow their words, the translation needs another look.
  const state = items !== laidOut && place.unnumbered ? 'draft' : segment.state;
  const quoted = place.branch ? quotedForIcu(items) : quotedForPrintf(items, source);
  return { ...literal, state, target: fromInlines(spelled(quoted, markup, place.start)) };
}

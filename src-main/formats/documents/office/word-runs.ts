import { attribute, child, childElements, prefixOf, textOf, type XmlElement } from '../../xml.ts';
import { excerpt } from '../faults.ts';
import { endTag, startTag, whole, type Markup } from '../splice.ts';
import type { StandaloneCode } from '../units/unit.ts';
import type { Item } from './runs.ts';
import type { FormatContext, WordStyles } from './word-styles.ts';

/** A complex field that has begun. It may go on over many paragraphs, as a table of contents does. */
export interface Field {
  instruction: string;
  /** Whether its instruction has ended, so that what follows is its result. */
  separated: boolean;
  /** The list in which it begins, with the indexes of its beginning and of its result. */
  readonly items: Item[];
  readonly start: number;
  result: number;
}

interface RunContext extends FormatContext {
  readonly styles: WordStyles;
  readonly hidden: boolean;
  readonly fields: Field[];
  /** Bookmarks and floating pictures, which move to an edge of the paragraph and so need no tag. */
  readonly loose: { starts: Markup[]; ends: Markup[]; readonly ids: Set<string> };
}

export const TRACKED_INSERTION = 'tracked insertion';

/** Fields whose result is prose. That of any other is computed, and is protected. */
const PROSE_FIELD =
  /^\s*(?:HYPERLINK|TOC|INDEX|TOA|REF|STYLEREF|FORMTEXT|TITLE|SUBJECT|QUOTE|IF|INCLUDETEXT|AUTOTEXT|DOCPROPERTY|COMMENTS)\b/i;
const LOOSE_BOOKMARK = /^(?:_GoBack$|_Hl[kt]|_Toc|OLE_LINK)/;
const SYMBOL_FONT = /^(?:Symbol|Wingdings|Webdings)/;

const CHARACTERS = new Map([
  ['tab', '\t'],
  ['cr', '\n'],
  ['noBreakHyphen', '\u2011'],
  ['softHyphen', ''],
  ['lastRenderedPageBreak', ''],
]);
const WRAPPERS: Readonly<Record<string, string>> = {
  hyperlink: 'link',
  ins: TRACKED_INSERTION,
  moveTo: TRACKED_INSERTION,
  smartTag: 'smart tag',
  customXml: 'custom XML',
  dir: 'text direction',
  bdo: 'text direction',
};
const OBJECTS: Readonly<Record<string, Pick<StandaloneCode, 'label' | 'actsAs'>>> = {
  footnoteReference: { label: 'footnote' },
  endnoteReference: { label: 'endnote' },
  commentRangeStart: { label: 'comment start' },
  commentRangeEnd: { label: 'comment end' },
  commentReference: { label: 'comment' },
  bookmarkStart: { label: 'bookmark start' },
  bookmarkEnd: { label: 'bookmark end' },
  del: { label: 'tracked deletion' },
  moveFrom: { label: 'tracked deletion' },
  drawing: { label: 'picture' },
  pict: { label: 'picture' },
  AlternateContent: { label: 'shape' },
  object: { label: 'object', actsAs: 'word' },
  sym: { label: 'symbol', actsAs: 'word' },
  pgNum: { label: 'page number', actsAs: 'word' },
  oMath: { label: 'equation', actsAs: 'word' },
  oMathPara: { label: 'equation', actsAs: 'break' },
  br: { label: 'page break', actsAs: 'break' },
  ptab: { label: 'tab', actsAs: 'break' },
};

const objectOf = ({ local }: XmlElement, markup: Markup): StandaloneCode => ({
  ...(OBJECTS[local] ?? { label: local }),
  markup,
});
const fieldLabel = (instruction: string): string =>
  /^\s*HYPERLINK/i.test(instruction)
    ? 'link'
    : `field ${excerpt(instruction.replace(/\\.*/s, ''), 30)}`;
const hasWords = (items: readonly Item[]): boolean =>
  items.some((item) =>
    'text' in item ? /\p{L}/u.test(item.text) : 'items' in item && hasWords(item.items),
  );
const hasText = (items: readonly Item[]): boolean => items.some((item) => !('markup' in item));

/** The character that an element of a run stands for, if it is one. */
function charactersOf(element: XmlElement): string | undefined {
  if (element.local === 't') return textOf(element).replace(/[\r\n]/g, ' ');
  if (element.local !== 'br') return CHARACTERS.get(element.local);
  const plain = (attribute(element, 'type') ?? 'textWrapping') === 'textWrapping';
  return plain && (attribute(element, 'clear') ?? 'none') === 'none' ? '\n' : undefined;
}

/** A picture or shape that is placed on the page, wherever in the paragraph its anchor is. */
function isFloating(element: XmlElement): boolean {
  const anchor = child(child(element, 'Choice', 'drawing') ?? element, 'anchor');
  const bases = ['positionH', 'positionV'].map((axis) =>
    attribute(child(anchor, axis), 'relativeFrom'),
  );
  return anchor !== undefined && !bases.includes('character') && !bases.includes('line');
}

/** The original markup of text runs, for a field that turns out to be protected as a whole. */
const originals = new WeakMap<Item, Markup>();
const markupOf = (items: readonly Item[]): Markup =>
  items.flatMap((item) => ('markup' in item ? item.markup : originals.get(item)!));

/** Makes one tag or one pair of a field that begins and ends in the same list. */
function closeField({ instruction, items, start, result, separated }: Field): void {
  const all = items.splice(start);
  const shown = separated ? all.slice(result - start, -1) : [];
  const label = fieldLabel(instruction);
  if (!hasWords(shown)) {
    items.push({ label, markup: markupOf(all), ...(separated && { actsAs: 'word' }) });
    return;
  }
  const [open, close] = [markupOf(all.slice(0, result - start)), markupOf(all.slice(-1))];
  items.push({ pair: { label, open, close, essential: true }, items: shown });
  originals.set(items.at(-1)!, markupOf(all));
}

function readFieldCharacter(element: XmlElement, items: Item[], { fields }: RunContext): void {
  const type = attribute(element, 'fldCharType');
  const field = fields.at(-1);
  if (type === 'begin') {
    fields.push({ instruction: '', separated: false, items, start: items.length - 1, result: 0 });
  } else if (type === 'separate' && field) {
    field.separated = true;
    field.result = items.length;
  } else if (type === 'end' && fields.pop()?.items === items) closeField(field!);
}

function readRun(run: XmlElement, items: Item[], context: RunContext): void {
  const properties = child(run, 'rPr');
  const opening = { start: run.start, end: properties?.end ?? run.contentStart };
  for (const element of childElements(run)) {
    const text = charactersOf(element);
    if (element === properties || text === '') continue;
    const markup = [opening, whole(element), endTag(run)];
    const base = element.local === 'ruby' ? child(element, 'rubyBase') : undefined;
    if (base) {
      const open = [opening, { start: element.start, end: base.contentStart }];
      const close = [{ start: base.contentEnd, end: element.end }, endTag(run)];
      addGroup(items, 'ruby', { open, close, all: markup }, readItems(base, context));
    } else if (
      items.length > 0 &&
      run.parent?.local === 'p' &&
      context.fields.length === 0 &&
      isFloating(element)
    ) {
      context.loose.starts.push(markup);
    } else if (text === undefined) {
      const isField = element.local === 'fldChar' || element.local === 'instrText';
      items.push(isField ? { label: 'field', markup } : objectOf(element, markup));
      const field = context.fields.at(-1);
      if (element.local === 'instrText' && field) field.instruction += textOf(element);
      if (element.local === 'fldChar') readFieldCharacter(element, items, context);
    } else {
      const format = context.styles.runFormatOf(properties, context);
      if (format.traits.has('hidden') && !context.hidden)
        items.push({ label: 'hidden text', markup });
      else if (!context.fields.every((x) => x.separated && PROSE_FIELD.test(x.instruction))) {
        items.push({ label: 'field', markup });
      } else if (
        SYMBOL_FONT.test(format.traits.get('font') ?? '') &&
        text.trim().length < 3 &&
        text.trim()
      ) {
        items.push({ label: 'symbol', markup, actsAs: 'word' });
      } else {
        items.push({ text, format });
        if (context.fields.length > 0) originals.set(items.at(-1)!, markup);
      }
    }
  }
}

/** Adds an element around runs: a pair if it holds text, and else one tag. Two alike are one pair. */
function addGroup(
  items: Item[],
  label: string,
  { open, close, all }: { open: Markup; close: Markup; all: Markup },
  inner: readonly Item[],
): void {
  const [only] = inner;
  if (inner.length === 1 && 'pair' in only! && only.pair.label === label) {
    const both = { open: [...open, ...only.pair.open], close: [...only.pair.close, ...close] };
    items.push({ pair: { ...only.pair, ...both }, items: only.items });
    originals.set(items.at(-1)!, all);
  } else if (hasText(inner)) {
    items.push({ pair: { label, open, close, essential: true }, items: inner });
    originals.set(items.at(-1)!, all);
  } else {
    const isWord = inner.some((item) => 'actsAs' in item && item.actsAs === 'word');
    items.push({ label, markup: all, ...(isWord && { actsAs: 'word' }) });
  }
}

/** A content control whose text Word computes: a date, a tick, a citation. */
export function isComputedControl(control: XmlElement): boolean {
  const properties = child(control, 'sdtPr');
  if (child(properties, 'showingPlcHdr')) return false;
  return ['date', 'checkbox', 'citation', 'equation'].some((kind) => child(properties, kind));
}

function readWrapper(element: XmlElement, label: string, items: Item[], context: RunContext): void {
  const holder = element.local === 'sdt' ? (child(element, 'sdtContent') ?? element) : element;
  const properties = child(holder, `${element.local}Pr`);
  const open = [{ ...startTag(element), end: properties?.end ?? holder.contentStart }];
  const close = [{ start: holder.contentEnd, end: element.end }];
  addGroup(items, label, { open, close, all: [whole(element)] }, readItems(holder, context));
}

/** Whether it is the start or end of a bookmark that is kept out of the text. */
function takeLoose(element: XmlElement, items: readonly Item[], { loose }: RunContext): boolean {
  const id = attribute(element, 'id') ?? '';
  const isStart = element.local === 'bookmarkStart';
  if (isStart && LOOSE_BOOKMARK.test(attribute(element, 'name') ?? '')) loose.ids.add(id);
  if (!loose.ids.has(id) || (isStart && items.length === 0)) return false;
  (isStart ? loose.starts : loose.ends).push([whole(element)]);
  return true;
}

/** The content of a paragraph, or of an element within one. */
export function readItems(parent: XmlElement, context: RunContext): Item[] {
  const items: Item[] = [];
  for (const element of childElements(parent)) {
    const { local } = element;
    if (local === 'pPr' || local === `${parent.local}Pr` || local === 'proofErr') continue;
    if (local.startsWith('bookmark') && takeLoose(element, items, context)) continue;
    const instruction = local === 'fldSimple' ? (attribute(element, 'instr') ?? '') : undefined;
    if (local === 'r' && prefixOf(element) === prefixOf(parent)) readRun(element, items, context);
    else if (Object.hasOwn(WRAPPERS, local)) readWrapper(element, WRAPPERS[local]!, items, context);
    else if (local === 'sdt' && !isComputedControl(element)) {
      readWrapper(element, 'content control', items, context);
    } else if (instruction && PROSE_FIELD.test(instruction) && /\p{L}/u.test(textOf(element))) {
      readWrapper(element, fieldLabel(instruction), items, context);
    } else if (local === 'sdt' || instruction !== undefined) {
      const label = instruction ? fieldLabel(instruction) : 'content control';
      items.push({ label, markup: [whole(element)], actsAs: 'word' });
    } else items.push(objectOf(element, [whole(element)]));
  }
  return items;
}

// Finds the text units of an XML file by its rules.
import type { Span } from '../../../text/segment.ts';
import { childElements, escapeXml, textOf, xmlCharacters, type XmlElement } from '../../xml.ts';
import { excerpt } from '../faults.ts';
import { endTag, startTag, whole, type Markup } from '../splice.ts';
import { piecesOf, tokenise, type Code, type Token } from '../tokens.ts';
import {
  attributeUnits,
  OUTSIDE,
  renderPieces,
  sharedDepth,
  type Piece,
  type TextUnit,
} from '../units/unit.ts';
import { wordSet } from '../word-set.ts';
import { decodeAndroid, encodeAndroid } from './android-text.ts';
import type { Rules } from './rules.ts';

/** A unit with the element that it is in. */
export interface XmlUnit extends TextUnit {
  readonly element: XmlElement;
  readonly attribute?: string;
  /** Whether a rule says that it is translated. Otherwise it is so by default. */
  readonly isRuled: boolean;
}

/** What an element takes from its parent. */
interface Context {
  readonly translate: boolean | undefined;
  readonly preservesSpace: boolean;
  readonly comments: readonly string[];
}

type Inline = Token<Markup> | Piece;

const NOT_TEXT =
  /<!\[CDATA\[([^]*?)\]\]>|<!--[^]*?-->|<\?[^]*?\?>|&([^;]+);|([ \t\r\n]{2,}|[\t\r\n])/g;
const PREDEFINED = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));
const FORMATTING = wordSet('b i u em strong emphasis tt sub sup');
const ROLES = new Map(
  Object.entries({
    title: 'heading',
    li: 'list item',
    entry: 'table cell',
    alt: 'alternative text',
  }),
);

/** What stands between two tags. An entity of a DTD is a placeholder. */
function textInlines(written: string, keepsSpace: boolean): Inline[] {
  const lines = (text: string): string => text.replace(/\r\n?/g, '\n');
  return tokenise(written, NOT_TEXT, ([found, cdata, name, space]): Token<Markup> => {
    const code = { kind: 'empty', name: '', label: excerpt(found), markup: [found] } as const;
    if (cdata !== undefined) return lines(cdata);
    if (space) return keepsSpace ? lines(space) : { ...code, name: ' ' };
    if (!name) return code;
    if (name[0] === '#') return String.fromCodePoint(Number(`0${name.slice(1)}`));
    return PREDEFINED.get(name) ?? { ...code, literal: found, actsAs: 'word' };
  }).map((token) =>
    typeof token !== 'string' && token.name === ' '
      ? { content: ' ', within: OUTSIDE, original: token.markup }
      : token,
  );
}

/** Joins neighbouring texts that lie within the same pairs. */
function joined(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  for (const piece of pieces) {
    const { content, within } = piece;
    const last = result.at(-1);
    const isAlike =
      last?.within.length === within.length && sharedDepth(last.within, within) === within.length;
    if (isAlike && typeof last.content === 'string' && typeof content === 'string')
      result[result.length - 1] = { within, content: last.content + content };
    else result.push(piece);
  }
  return result;
}

const asCdata = (text: string): string =>
  text.trim()
    ? `<![CDATA[${xmlCharacters(text).replaceAll(']]>', ']]]]><![CDATA[>')}]]>`
    : escapeXml(text);

/** `canHold` tells whether the file's encoding has all of a text, since CDATA has no escapes. */
export function xmlUnits(
  xml: string,
  root: XmlElement,
  rules: Rules,
  lineEnd: string,
  canHold: (text: string) => boolean,
): XmlUnit[] {
  const units: XmlUnit[] = [];

  function enter(element: XmlElement, outer: Context): Context {
    const space = element.attributes['xml:space'];
    const context = {
      translate: rules.translate(element) ?? outer.translate,
      preservesSpace: space
        ? space === 'preserve'
        : (rules.preservesSpace?.(element) ?? outer.preservesSpace),
      comments: rules.notes?.(element) ?? outer.comments,
    };
    for (const [attribute, value] of Object.entries(element.attributes)) {
      const isKept = context.translate === false;
      const isRuled = rules.translateAttribute?.(element, attribute, isKept);
      const isOpen =
        rules.isGuess && !isKept && !/^xml|:|^translate$/.test(attribute) && /\p{L}/u.test(value);
      if (!(isRuled ?? isOpen)) continue;
      const [unit] = attributeUnits(xml, element, attribute, `attribute ${attribute}`);
      if (!unit || /&(?!#|(?:amp|lt|gt|quot|apos);)/.test(xml.slice(unit.start, unit.end)))
        continue;
      units.push({ ...unit, element, attribute, isRuled: isRuled ?? false });
    }
    return context;
  }

  function addUnit(element: XmlElement, span: Span, inlines: Inline[], context: Context): void {
    const read = piecesOf(inlines);
    const hasText = ({ content }: Piece) =>
      typeof content === 'string' ? content.trim() : content.literal;
    if (!read.some(hasText)) return;
    const pieces = rules.hasEscapes ? decodeAndroid(joined(read)) : read;
    const isCdata = /^\s*<!\[CDATA\[/.test(xml.slice(span.start, span.end));
    const write = (text: string): string =>
      (isCdata && canHold(text) ? asCdata(text) : escapeXml(text)).replaceAll('\n', lineEnd);
    const { quantity } = element.attributes;
    units.push({
      ...span,
      element,
      pieces,
      isRuled: context.translate === true,
      role:
        ROLES.get(element.local) ??
        (rules.hasEscapes && quantity ? `plural: ${quantity}` : undefined),
      comments: context.comments,
      render: (changed, { expand }) =>
        renderPieces(
          rules.hasEscapes ? encodeAndroid(joined(changed)) : joined(changed),
          expand,
          write,
        ),
    });
  }

  function addText(inlines: Inline[], span: Span, { translate, preservesSpace }: Context): void {
    const written = xml.slice(span.start, span.end);
    if (!written) return;
    if (translate === false)
      inlines.push({
        kind: 'empty',
        name: '',
        label: excerpt(written),
        markup: [span],
        actsAs: 'word',
      });
    else
      for (const inline of textInlines(written, preservesSpace || !!rules.hasEscapes))
        inlines.push(inline);
  }

  const hasIsland = (element: XmlElement): boolean =>
    childElements(element).some((inner) => rules.translate(inner) || hasIsland(inner));

  /** Adds an element that stands within a flow of text. */
  function addInline(inlines: Inline[], element: XmlElement, outer: Context): void {
    const { name, local } = element;
    const object: Code<Markup> = {
      kind: 'empty',
      name,
      label: `<${name}>`,
      markup: [whole(element)],
    };
    if (rules.withinText(element) !== 'yes') {
      addBlock(element, outer);
      inlines.push(object);
      return;
    }
    const context = enter(element, outer);
    if (element.children.length === 0) {
      const isSilent = /^(?:anchor|col?)$/.test(local);
      inlines.push(isSilent ? object : { ...object, actsAs: local === 'br' ? 'break' : 'word' });
    } else if (context.translate === false && !hasIsland(element)) {
      inlines.push({ ...object, label: excerpt(textOf(element)) || object.label, actsAs: 'word' });
    } else {
      const pair = { name, label: object.label, isXmlTag: true, essential: !FORMATTING.has(local) };
      inlines.push({ ...pair, kind: 'open', markup: [startTag(element)] });
      let start = element.contentStart;
      for (const inner of childElements(element)) {
        addText(inlines, { start, end: inner.start }, context);
        addInline(inlines, inner, context);
        start = inner.end;
      }
      addText(inlines, { start, end: element.contentEnd }, context);
      inlines.push({ ...pair, kind: 'close', markup: [endTag(element)] });
    }
  }

  function addBlock(element: XmlElement, outer: Context): void {
    const context = enter(element, outer);
    let inlines: Inline[] = [];
    let [start, done] = [element.contentStart, element.contentStart];
    for (const inner of [...childElements(element), undefined]) {
      const end = inner?.start ?? element.contentEnd;
      addText(inlines, { start: done, end }, context);
      done = inner?.end ?? end;
      if (inner && rules.withinText(inner) !== 'no') addInline(inlines, inner, context);
      else {
        addUnit(element, { start, end }, inlines, context);
        if (inner) addBlock(inner, context);
        [inlines, start] = [[], done];
      }
    }
  }

  addBlock(root, { translate: undefined, preservesSpace: false, comments: [] });
  return units.sort((a, b) => a.start - b.start);
}

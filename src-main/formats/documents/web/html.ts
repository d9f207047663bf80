import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { scriptClassOf } from '../../../languages/scripts.ts';
import type { Span } from '../../../text/segment.ts';
import { headOf, type Declaration } from '../../encoding.ts';
import { declaredXmlEncoding, encodeXml, xmlCharacters } from '../../xml.ts';
import { excerpt } from '../faults.ts';
import { anyOf, TEMPLATE } from '../placeholders.ts';
import { textFormat } from '../plain/text-file.ts';
import { insertion, whole, type Edit, type Markup } from '../splice.ts';
import { piecesOf, tokenise, type Code, type Token } from '../tokens.ts';
import { escaping, OUTSIDE, type Piece, type TextUnit } from '../units/unit.ts';
import { wordSet } from '../word-set.ts';
import { follow, htmlTags, isInline, type HtmlTag, type OpenElement } from './html-tags.ts';

const TEXT_ATTRIBUTES = wordSet('alt title placeholder aria-label aria-description label summary');
const SHOWN_META = /^(?:(?:og:|twitter:)?(?:description|title)|keywords)$/i;
const FORMATTING = wordSet('b strong i em u s strike small big sub sup mark font');
const ROLES: Readonly<Record<string, string>> = {
  title: 'title',
  li: 'list item',
  td: 'table cell',
  th: 'table cell',
  caption: 'caption',
  button: 'button',
};
const REFERENCE = /&(?:[a-zA-Z][a-zA-Z\d]{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});/;
const SPECIAL = anyOf(
  /(?<space>[ \t\r\n\f]{2,}|[\t\r\n\f])/,
  new RegExp(`(?<reference>${REFERENCE.source})`),
  TEMPLATE,
);
const ESCAPES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '\u00a0': '&nbsp;',
  '"': '&quot;',
  "'": '&#39;',
  '{': '&#123;',
};

/** Braces are escaped where they would read as a placeholder. */
function escapeHtml(text: string, quote = ''): string {
  return xmlCharacters(text).replace(/[&<>\u00a0"'{]/g, (found, at: number, all: string) => {
    if (found === '{' ? !all.includes('}', at) : /["']/.test(found) && found !== quote)
      return found;
    return ESCAPES[found]!;
  });
}

function textTokens(written: string, decode: (text: string) => string): (Token<Markup> | Piece)[] {
  const tokens = tokenise(written, SPECIAL, ({ 0: found, groups }): Code<Markup> => {
    const name = groups?.space ? ' ' : groups?.reference ? decode(found) : '';
    return {
      kind: 'empty',
      name,
      label: excerpt(found),
      markup: [found],
      literal: found,
      actsAs: 'word',
    };
  });
  return tokens.map((token) => {
    if (typeof token === 'string') return decode(token);
    if (token.name.length !== 1) return token.name || token;
    return { content: token.name, within: OUTSIDE, original: token.markup };
  });
}

function isShown({ name, attributes }: HtmlTag, attribute: string): boolean {
  const value = (key: string): string => attributes.get(key)?.value ?? '';
  if (attribute === 'value')
    return name === 'input' && /^(?:submit|button|reset)$/i.test(value('type'));
  if (attribute === 'content')
    return name === 'meta' && SHOWN_META.test(value('name') || value('property'));
  return TEXT_ATTRIBUTES.has(attribute) && name !== 'link' && name !== 'style';
}

/** The value of an attribute with its quotation marks, if it has any. */
function valueSpan(html: string, { start, end }: Span): Span {
  return {
    start: start + (/^[^=]*=\s*/.exec(html.slice(start, end))?.[0].length ?? end - start),
    end,
  };
}

/** The units for the attributes of a tag that a reader sees. */
export function attributeUnitsOf(html: string, tag: HtmlTag): TextUnit[] {
  return [...tag.attributes].flatMap(([name, attribute]): TextUnit[] => {
    if (!isShown(tag, name) || /<[?%]/.test(attribute.value)) return [];
    const span = valueSpan(html, attribute);
    const written = html.slice(span.start, span.end);
    const quote = /^["']/.exec(written)?.[0];
    const inner = escaping((text) => escapeHtml(text, quote ?? '"'));
    const pieces = piecesOf(
      textTokens(quote ? written.slice(1, -1) : written, decodeHTMLAttribute),
    );
    const render: TextUnit['render'] = (changed, rendering) =>
      (quote ?? '"') + inner(changed, rendering) + (quote ?? '"');
    return [
      { ...span, pieces, render, role: name === 'alt' ? 'alternative text' : `attribute ${name}` },
    ];
  });
}

/** The code for a tag within a sentence. */
export function codeOfTag(tag: HtmlTag, isProtected: boolean): Code<Markup> {
  const { name } = tag;
  const code = {
    name,
    label: name === '!' ? 'comment' : name === 'a' ? 'link' : `<${name}>`,
    markup: [whole(tag)],
  };
  if (name === 'br') return { ...code, kind: 'empty', actsAs: 'break' };
  if (tag.kind === 'lone' || isProtected) return { ...code, kind: 'empty' };
  return {
    ...code,
    kind: tag.kind === 'start' ? 'open' : 'close',
    essential: !FORMATTING.has(name),
  };
}

export function protectedText(text: string, span: Span): Code<Markup> {
  const label = excerpt(text.slice(span.start, span.end));
  return {
    kind: 'empty',
    name: '',
    label,
    markup: [whole(span)],
    ...(label && { actsAs: 'word' }),
  };
}

function roleOf(open: readonly OpenElement[]): string | undefined {
  const roles = open
    .slice(-4)
    .map(({ name }) =>
      /^h[1-6]$/.test(name) ? 'heading' : Object.hasOwn(ROLES, name) ? ROLES[name] : undefined,
    );
  return roles.findLast(Boolean);
}

/** The units of a span of HTML. `open` holds the elements that are open before it, and after. */
export function htmlUnits(
  html: string,
  span: Span,
  open: OpenElement[] = [],
  tags = htmlTags(html, span),
): TextUnit[] {
  const units: TextUnit[] = [];
  let tokens: (Token<Markup> | Piece)[] = [];
  let start = span.start;
  const flush = (end: number): void => {
    const pieces = piecesOf(tokens);
    const hasText = pieces.some(({ content }) =>
      typeof content !== 'string' ? content.literal : content.trim(),
    );
    if (hasText)
      units.push({ start, end, pieces, role: roleOf(open), render: escaping(escapeHtml) });
    tokens = [];
  };
  const addText = (between: Span, isMenu: boolean): void => {
    const written = html.slice(between.start, between.end);
    const text = protectedText(html, between);
    if (isMenu && /^[\s|·•]*$/.test(written))
      tokens.push({ ...text, label: 'gap', actsAs: 'break' });
    else if (open.at(-1)?.isProtected) tokens.push(...(written ? [text] : []));
    else for (const token of textTokens(written, decodeHTML)) tokens.push(token);
  };

  let previous: HtmlTag | undefined;
  for (const tag of tags) {
    // Links in a row are a menu, not a sentence.
    const isMenu =
      previous?.name === 'a' && previous.kind === 'end' && tag.name === 'a' && tag.kind === 'start';
    addText({ start: previous?.end ?? span.start, end: tag.start }, isMenu);
    const inline =
      isInline(tag) || open.slice(-32).some(({ name }) => name === 'svg' || name === 'math');
    if (!inline) flush(tag.start);
    const isProtected = follow(open, tag);
    if (inline) tokens.push(codeOfTag(tag, isProtected));
    else start = tag.end;
    if (!isProtected) units.push(...attributeUnitsOf(html, tag));
    previous = tag;
  }
  addText({ start: previous?.end ?? span.start, end: span.end }, false);
  flush(span.end);
  return units.sort((a, b) => a.start - b.start);
}

/** Sets the language and the direction wherever the page states its own. Protected text keeps them. */
function languageEdits(html: string, tags: readonly HtmlTag[], to: string): Edit[] {
  const direction = scriptClassOf(to) === 'right to left' ? 'rtl' : 'ltr';
  const own = tags.find(({ attributes }) => attributes.has('lang'))?.attributes.get('lang')?.value;
  const open: OpenElement[] = [];
  return tags.flatMap((tag) => {
    // A fragment has several outermost elements.
    const isOutermost = open.length === 0;
    if (follow(open, tag) || tag.kind !== 'start') return [];
    const isRoot = tag.name === 'html';
    const stated = (name: string): string | undefined => tag.attributes.get(name)?.value;
    const isPages = (name: string): boolean =>
      Boolean(stated(name)) && (isRoot || (!isInline(tag) && stated(name) === own));
    const isForeign = !isPages('lang') && Boolean(stated('lang'));
    const turns =
      stated('dir') === undefined
        ? direction === 'rtl' && isOutermost
        : /^(?:ltr|rtl)$/i.test(stated('dir')!) &&
          !isForeign &&
          (direction === 'ltr' || !isInline(tag));
    const names = [...['lang', 'xml:lang'].filter(isPages), ...(turns ? ['dir'] : [])];
    return names.map((name): Edit => {
      const [attribute, text] = [tag.attributes.get(name), `"${name === 'dir' ? direction : to}"`];
      return attribute
        ? { ...valueSpan(html, attribute), text }
        : insertion(tag.end - 1, ` ${name}=${text}`);
    });
  });
}

function declarationOf(bytes: Uint8Array): Declaration {
  const { encoding, languages } = declaredXmlEncoding(bytes);
  const meta = /<meta[^>]*charset\s*=\s*["']?([\w-]+)/i.exec(headOf(bytes, 4096));
  return { encoding: meta?.[1] ?? encoding, languages };
}

export const HTML = textFormat(
  'HTML',
  ['.html', '.htm', '.xhtml'],
  (text, _name, encoding) => {
    const all = { start: 0, end: text.length };
    const tags = htmlTags(text, all);
    const isXml = /^\s*<\?xml/.test(text) && !text.includes('&nbsp;');
    return {
      units: htmlUnits(text, all, [], tags),
      extraEdits: (to) => languageEdits(text, tags, to),
      encode: (changed) =>
        encodeXml(isXml ? changed.replaceAll('&nbsp;', '&#160;') : changed, encoding),
    };
  },
  declarationOf,
);

// HTML within a string, whether the file escapes it or holds it in CDATA.
import { decodeHTMLStrict } from 'entities/decode';
import { html } from 'parse5';
import { spanOf } from '../../../text/splice.ts';
import { follow, htmlTags, isInline, type HtmlTag, type OpenElement } from '../web/html-tags.ts';
import { placeholderAt, type MarkupCode, type Recogniser } from './code.ts';

const syntax = 'HTML';
const ELEMENTS: ReadonlySet<string> = new Set(Object.values(html.TAG_NAMES));
/** Elements that need no end tag, and whose names nobody puts between angle brackets as words. */
const UNCLOSED = /^(?:br|hr|wbr|p|li|[uo]l|t[dr]|div|span|b|i|u|em|strong)$/;
/** React's translations number their elements, and Unity's give theirs a value. */
const NOT_HTML = /<(\/?)(\d{1,2})(\/?)>|<([a-z-]{1,20})=[^<>\s]{1,100}>/g;
/** A `<` that begins no whole tag would make the tokeniser swallow the text after it. */
const STRAY = /<(?!\/?[A-Za-z][\w:.-]*(?:\s[^<>]{0,2000})?\/?>|!--[^]{0,2000}?-->)/g;

function tagsOf(text: string): HtmlTag[] {
  const others = Array.from(text.matchAll(NOT_HTML), (match): HtmlTag => {
    const [, slash, name = match[4]!, lone] = match;
    const kind = slash ? 'end' : lone ? 'lone' : 'start';
    return { ...spanOf(match), kind, name, attributes: new Map() };
  });
  const tags = htmlTags(text.replace(STRAY, ' '), { start: 0, end: text.length });
  return [...tags, ...others].sort((a, b) => a.start - b.start);
}

/** `<Enter>`, `<none>` and `a <b and c> d` are text: they have no end tag and no attribute's value. */
export const findHtml: Recogniser = (text) => {
  if (!text.includes('<') || !text.includes('>')) return [];
  const all = tagsOf(text);
  const ended = new Set(all.filter(({ kind }) => kind === 'end').map(({ name }) => name));
  const tags = all.filter(({ name, start, end, attributes }) => {
    const isBare = attributes.size === 0 && UNCLOSED.test(name);
    return isBare || ended.has(name) || /=\S|[/-]>$/.test(text.slice(start, end));
  });
  const codes: MarkupCode[] = [];
  const open: OpenElement[] = [];
  for (const tag of tags) {
    const { start, end, name, kind } = tag;
    const continues = open.at(-1)?.isProtected;
    const isProtected = follow(open, tag);
    const breaks = name === 'br' || (ELEMENTS.has(name) && !isInline(tag));
    const actsAs = breaks ? ({ actsAs: 'break' } as const) : undefined;
    // Code, and text that is not to be translated, is one tag with its element.
    if (
      continues &&
      ended.has(open[0]?.name ?? name) &&
      isProtected &&
      codes.at(-1)?.actsAs === 'word'
    )
      codes.push({ ...codes.pop()!, end });
    else if (isProtected || (kind === 'lone' && !breaks && name !== '!'))
      codes.push(placeholderAt(tag, syntax));
    else if (kind === 'lone') codes.push({ start, end, syntax, kind: 'empty', ...actsAs });
    else
      codes.push({ start, end, syntax, kind: kind === 'end' ? 'close' : 'open', name, ...actsAs });
  }
  return codes;
};

const REFERENCE = /&(?:[a-zA-Z][a-zA-Z\d]{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});/g;

/** Character references. One that HTML does not know is an entity of a DTD, such as `&brandName;`. */
export const findReferences: Recogniser = (text) =>
  Array.from(text.matchAll(REFERENCE), (match): MarkupCode[] => {
    const [span, name] = [spanOf(match), decodeHTMLStrict(match[0])];
    if (name === match[0]) return [placeholderAt(span, syntax)];
    if (/[^\P{Cc}\s]/u.test(name)) return [];
    if (name.trim()) return [{ ...span, syntax, kind: 'character', name }];
    return [{ ...span, syntax, kind: 'empty', actsAs: /[\r\n]/.test(name) ? 'break' : 'space' }];
  }).flat();

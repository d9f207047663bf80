import type { Span } from '../../text/segment.ts';
import { child, escapeAttribute, type XmlElement } from '../xml.ts';

/** New markup, and stretches of the original text. */
export type Markup = readonly (string | Span)[];

/** Writes markup out, with the edits that lie within its stretches applied. */
export type Expand = (markup: Markup) => string;

/** Replaces a span. An edit may hold others: they apply wherever it expands their text. */
export interface Edit extends Span {
  readonly text: string | ((expand: Expand) => string);
}

export function splice(original: string, edits: readonly Edit[]): string {
  const width = ({ start, end }: Span): number => end - start || Number.MAX_SAFE_INTEGER;
  const sorted = edits.toSorted((a, b) => a.start - b.start || width(b) - width(a));

  function firstFrom(offset: number, low: number): number {
    for (let high = sorted.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (sorted[middle]!.start < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  function copy({ start, end }: Span, earliest: number): string {
    const parts: string[] = [];
    for (let index = firstFrom(start, earliest); index < sorted.length; index++) {
      const edit = sorted[index]!;
      if (edit.start > end) break;
      if (edit.start < start || edit.end > end) continue;
      const expand: Expand = (markup) =>
        markup.map((part) => (typeof part === 'string' ? part : copy(part, index + 1))).join('');
      parts.push(original.slice(start, edit.start));
      parts.push(typeof edit.text === 'string' ? edit.text : edit.text(expand));
      start = edit.end;
    }
    parts.push(original.slice(start, end));
    return parts.join('');
  }

  return copy({ start: 0, end: original.length }, 0);
}

/** A bare span, which unlike the element does not keep the whole tree in memory. */
export const whole = ({ start, end }: Span): Span => ({ start, end });
export const startTag = (of: XmlElement): Span => ({ start: of.start, end: of.contentStart });
export const content = (of: XmlElement): Span => ({ start: of.contentStart, end: of.contentEnd });
export const endTag = (of: XmlElement): Span => ({ start: of.contentEnd, end: of.end });
export const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

/** The markup of an element with other content, also where the file has `<a/>`. */
export const withContent = (xml: string, element: XmlElement, markup: string): string =>
  `${openingOf(xml, element)}${markup}</${element.name}>`;

/** Adds markup at the end of an element's content. */
export function appending(xml: string, element: XmlElement, markup: string): Edit {
  if (element.contentEnd < element.end) return insertion(element.contentEnd, markup);
  return { ...whole(element), text: withContent(xml, element, markup) };
}

/** Adds markup to the child of this name, which is made at the end of the parent if it is missing. */
export function appendingIn(xml: string, parent: XmlElement, name: string, markup: string): Edit {
  const list = child(parent, name.slice(name.indexOf(':') + 1));
  return appending(xml, list ?? parent, list ? markup : `<${name}>${markup}</${name}>`);
}

const ATTRIBUTE = /\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g;

/** The attribute with the space before it, and its value between the quotes. */
export function findAttribute(tag: string, name: string): (Span & { value: Span }) | undefined {
  for (const { 0: all, 1: found, 2: quoted = '', index } of tag.matchAll(ATTRIBUTE)) {
    const end = index + all.length;
    const value = { start: end - quoted.length + 1, end: end - 1 };
    if (found === name) return { start: index, end, value };
  }
  return undefined;
}

/** A start tag with these attributes set, or removed where the value is null. */
export function withAttributes(tag: string, values: Record<string, string | null>): string {
  for (const [name, value] of Object.entries(values)) {
    const old = findAttribute(tag, name);
    if (value === null) {
      if (old) tag = tag.slice(0, old.start) + tag.slice(old.end);
    } else if (old) {
      tag = tag.slice(0, old.value.start) + escapeAttribute(value) + tag.slice(old.value.end);
    } else {
      tag = tag.replace(/\s*\/?>$/, (end) => ` ${name}="${escapeAttribute(value)}"${end}`);
    }
  }
  return tag;
}

export function attributesEdit(
  xml: string,
  element: XmlElement,
  values: Record<string, string | null>,
): Edit {
  const span = startTag(element);
  return { ...span, text: withAttributes(xml.slice(span.start, span.end), values) };
}

/** The start tag in a form that content can follow, also where the file has `<a/>`. */
export function openingOf(xml: string, element: XmlElement): string {
  return xml.slice(element.start, element.contentStart).replace(/\s*\/>$/, '>');
}

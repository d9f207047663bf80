import { SaxesParser } from 'saxes';
import { InputError } from '../platform/errors.ts';
import type { Span } from '../text/segment.ts';
import { decodeText, encodeText, escapeUnencodable, headOf } from './encoding.ts';
import type { Declaration, DecodedText, Encoding } from './encoding.ts';

export const MAX_XML_DEPTH = 500;
/** The limit for the elements that are in memory at one time. */
const MAX_XML_ELEMENTS = 4_000_000;

/** The span is the whole element in the text that was parsed, so that it can be edited in place. */
export interface XmlElement extends Span {
  /** The name as it is written, with its prefix. */
  readonly name: string;
  readonly local: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly XmlNode[];
  readonly parent: XmlElement | undefined;
  /** The bounds of what lies between the tags. Both equal `end` in an element like `<a/>`. */
  readonly contentStart: number;
  readonly contentEnd: number;
}

/** Character data, with references resolved. */
export type XmlNode = XmlElement | string;

type OpenElement = { -readonly [Key in keyof XmlElement]: XmlElement[Key] } & {
  children: XmlNode[];
};

const NO_ATTRIBUTES: Readonly<Record<string, string>> = Object.freeze(Object.create(null));

/** The encoding that the XML declaration names, and the languages in the attributes that follow. */
export function declaredXmlEncoding(bytes: Uint8Array): Declaration {
  const head = headOf(bytes, 2 ** 14);
  return {
    encoding: /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)/.exec(head)?.[1],
    languages: Array.from(head.matchAll(/lang(?:uage)?=["']([a-z]{2,3})(?![a-z])/gi), (x) => x[1]!),
  };
}

export function decodeXml(bytes: Uint8Array, name: string): DecodedText {
  return decodeText(bytes, name, { declared: declaredXmlEncoding(bytes) });
}

/** What the encoding lacks is written as character references. */
export function encodeXml(text: string, encoding: Encoding): Uint8Array {
  const reference = (character: string): string => `&#${character.codePointAt(0)};`;
  return encodeText(escapeUnencodable(text, encoding.encoding, reference), encoding);
}

/** Word's manual line break, non-breaking hyphen and optional hyphen. */
const WORD_CONTROLS: Readonly<Record<number, string>> = { 11: '\n', 30: '\u2011', 31: '\u00ad' };
const CONTROL_REFERENCE = /<!\[CDATA\[[^]*?(?:\]\]>|$)|&#(x0{0,3}1?[\dA-Fa-f]|[0-3]?\d);/g;

/**
 * Trados and others write control characters as references, which XML forbids. Each becomes an
 * entity with a name of the same length, so that all offsets hold.
 */
function withControlsAsEntities(text: string, entities: Record<string, string>): string {
  return text.replace(CONTROL_REFERENCE, (all, digits?: string) => {
    const code = Number(`0${digits}`);
    if (!(code > 0 && code < 32) || [9, 10, 13].includes(code)) return all;
    entities[`_${digits}`] = WORD_CONTROLS[code] ?? String.fromCharCode(code);
    return `&_${digits};`;
  });
}

/**
 * Gives the root element, or throws an InputError with the line. No DTD is loaded and no entity of
 * one is expanded. `consume` sees each element as it ends, with its ancestors and their earlier
 * children in place; if it returns true the element is left out of the tree, which keeps a large
 * file small in memory.
 */
export function parseXml(
  text: string,
  name: string,
  consume?: (element: XmlElement) => boolean,
): XmlElement {
  const parser = new SaxesParser();
  const blank = /^\s*/.exec(text)![0];
  const refuse = (cause: string): never => {
    throw new InputError(name, cause, `line ${parser.line + blank.split('\n').length - 1}`);
  };
  let root: XmlElement | undefined;
  let current: OpenElement | undefined;
  /** How many elements are in the tree, and how many were when each open one began. */
  let held = 0;
  const heldBefore: number[] = [];
  let ended = false;

  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    if (ended && current) refuse(`the XML is cut short inside <${current.name}>`);
    refuse(`the XML is not well-formed (${cause})`);
  });
  parser.on('opentag', (tag) => {
    if (heldBefore.push(held++) > MAX_XML_DEPTH)
      refuse(`it is nested past the limit of ${MAX_XML_DEPTH} levels`);
    if (held > MAX_XML_ELEMENTS) refuse(`it is over the limit of ${MAX_XML_ELEMENTS} elements`);
    const end = parser.position + blank.length;
    const start = text.lastIndexOf('<', end - 1);
    const element: OpenElement = {
      name: tag.name,
      local: tag.name.slice(tag.name.indexOf(':') + 1),
      attributes: end - start > tag.name.length + 3 ? tag.attributes : NO_ATTRIBUTES,
      children: [],
      parent: current,
      start,
      contentStart: end,
      contentEnd: end,
      end,
    };
    root ??= element;
    current = element;
  });
  parser.on('closetag', (tag) => {
    const element = current!;
    if (!tag.isSelfClosing) {
      element.end = parser.position + blank.length;
      element.contentEnd = text.lastIndexOf('<', element.end - 1);
    }
    const before = heldBefore.pop()!;
    current = element.parent as OpenElement | undefined;
    if (consume?.(element)) held = before;
    else current?.children.push(element);
  });
  const addText = (value: string): void => {
    const children = current?.children;
    if (typeof children?.at(-1) === 'string') children[children.length - 1] += value;
    else children?.push(value);
  };
  parser.on('text', addText);
  parser.on('cdata', addText);

  parser.write(withControlsAsEntities(text.slice(blank.length), parser.ENTITIES));
  ended = true;
  parser.close();
  return root!;
}

/** A parsed XML file, with the way back to bytes for an edited copy of its text. */
export interface XmlFile {
  readonly xml: string;
  readonly root: XmlElement;
  encode(xml: string): Uint8Array;
}

export function openXml(bytes: Uint8Array, name: string): XmlFile {
  const { text: xml, ...encoding } = decodeXml(bytes, name);
  return { xml, root: parseXml(xml, name), encode: (edited) => encodeXml(edited, encoding) };
}

/** The child elements, or those with this local name. */
export function childElements(element: XmlElement | undefined, local?: string): XmlElement[] {
  return (element?.children ?? []).filter(
    (node): node is XmlElement => typeof node !== 'string' && (!local || node.local === local),
  );
}

/** Follows the first child of each local name in turn. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  for (const local of path) {
    element = element?.children.find(
      (node): node is XmlElement => typeof node !== 'string' && node.local === local,
    );
  }
  return element;
}

/** The elements of this local name at any depth, in the order of the file. */
export function descendants(element: XmlElement | undefined, local: string): XmlElement[] {
  const found: XmlElement[] = [];
  const visit = (node: XmlNode): void => {
    if (typeof node === 'string') return;
    if (node.local === local) found.push(node);
    node.children.forEach(visit);
  };
  element?.children.forEach(visit);
  return found;
}

/** The element and all that enclose it, the nearest first. */
export function lineage(element: XmlElement | undefined): XmlElement[] {
  const all: XmlElement[] = [];
  for (; element; element = element.parent) all.push(element);
  return all;
}

/** The nearest enclosing element of this local name. */
export const ancestor = ({ parent }: XmlElement, local: string): XmlElement | undefined =>
  lineage(parent).find((element) => element.local === local);

/** The value of the attribute with this local name, whatever its prefix. */
export function attribute(element: XmlElement | undefined, local: string): string | undefined {
  if (!element) return undefined;
  const { attributes } = element;
  if (local in attributes) return attributes[local];
  for (const name in attributes) {
    if (name.endsWith(local) && name[name.length - local.length - 1] === ':') {
      if (!name.startsWith('xmlns:')) return attributes[name];
    }
  }
  return undefined;
}

export function textOf(node: XmlNode | undefined): string {
  return typeof node === 'string' ? node : (node?.children.map(textOf).join('') ?? '');
}

/** `w:` for `w:p`, and nothing for a name without a prefix. */
export function prefixOf({ name, local }: XmlElement): string {
  return name.slice(0, -local.length);
}

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escapeOne = (found: string): string => ESCAPES[found] ?? `&#${found.charCodeAt(0)};`;
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Drops the control characters and lone surrogates that XML cannot hold. */
export function xmlCharacters(text: string): string {
  return text.replace(NOT_XML, '');
}

/** Text as the content of an element. */
export function escapeXml(text: string): string {
  return xmlCharacters(text).replace(/[&<>\r]/g, escapeOne);
}

/** Text as the value of an attribute, between either kind of quotes. */
export function escapeAttribute(text: string): string {
  return xmlCharacters(text).replace(/[&<>"'\t\n\r]/g, escapeOne);
}

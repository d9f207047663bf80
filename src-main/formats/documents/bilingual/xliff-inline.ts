import { attribute, child, descendants, escapeXml, lineage, prefixOf, textOf } from '../../xml.ts';
import type { XmlElement, XmlNode } from '../../xml.ts';
import { excerpt } from '../faults.ts';
import { insertion, openingOf, whole, withAttributes, type Edit } from '../splice.ts';
import type { Code, Token } from '../tokens.ts';

/** Where a tool's inline content departs from the standard. */
export interface InlineRules {
  /** What identifies the code between source and target, if not its id. */
  nameOf?(element: XmlElement): string | undefined;
  labelOf?(element: XmlElement): string | undefined;
  /** Whether this `mrk` only annotates its content, and needs no tag. */
  isAnnotation?(marker: XmlElement): boolean;
  /** For a tool that writes its tags as text. */
  readText?(text: string): Token[];
  /** Whether a protected `mrk` is opened if it has translatable text within it. */
  readonly hasIslands?: boolean;
}

const KINDS: Readonly<Record<string, Code['kind']>> = {
  bpt: 'open',
  bx: 'open',
  sc: 'open',
  sm: 'open',
  ept: 'close',
  ex: 'close',
  ec: 'close',
  em: 'close',
};

const isDeletion = (marker: XmlElement): boolean =>
  marker.attributes.mtype === 'x-sdl-deleted' || attribute(marker, 'tctype') === 'del';
const isProtected = ({ attributes }: XmlElement): boolean =>
  attributes.mtype === 'protected' || attributes.translate === 'no';
const hasIsland = (marker: XmlElement): boolean =>
  descendants(marker, 'mrk').some(
    (x) => attribute(x, 'translate') === 'yes' || x.attributes.mtype === 'x-its-translate-yes',
  );

function labelOf(element: XmlElement, holdsText: boolean): string {
  const { attributes: given } = element;
  const native = holdsText ? '' : textOf(element).replace(/^\{\}$/, '');
  const kind = given.ctype ?? given.subType ?? given.mtype ?? given.type;
  const shown = given['equiv-text'] ?? given.disp ?? given.dispStart ?? given.equiv;
  return excerpt(shown || native || kind?.replace(/^(?:x-|xlf:)/, '') || `tag ${given.id ?? ''}`);
}

/** memoQ closes codes that begin together in the order in which they began. They make one pair. */
function uncrossed(tokens: Token[]): Token[] {
  const codeAt = (index: number, kind: Code['kind']): Code | undefined => {
    const token = tokens[index];
    return typeof token === 'object' && token.kind === kind && !token.isXmlTag ? token : undefined;
  };
  for (let start = 0; start < tokens.length; start++) {
    const [a, b] = [codeAt(start, 'open'), codeAt(start + 1, 'open')];
    if (!a || !b || a.name === b.name) continue;
    let end = start + 2;
    while (end < tokens.length && codeAt(end, 'close')?.name !== a.name) end++;
    const [c, d] = [codeAt(end, 'close'), codeAt(end + 1, 'close')];
    if (!c || d?.name !== b.name) continue;
    const name = `${a.name} ${b.name}`;
    const joined = (first: Code, second: Code): Code => {
      const count = (first.count ?? 1) + (second.count ?? 1);
      return { ...first, name, count, markup: first.markup + second.markup };
    };
    tokens.splice(end, 2, joined(c, d));
    tokens.splice(start--, 2, joined(a, b));
  }
  return tokens;
}

/** The content of a `source`, a `target` or a segment's `mrk`, in XLIFF 1.2 or 2. */
export function readInline(
  xml: string,
  holder: XmlElement | undefined,
  rules: InlineRules,
): Token[] {
  const tokens: Token[] = [];
  /** An `ept` names its `bpt` by `rid` or by `id`, and an `ec` by `startRef`. */
  const openNames = new Map<string, string>();

  function visit(node: XmlNode): void {
    if (typeof node === 'string') return void tokens.push(...(rules.readText?.(node) ?? [node]));
    const { local, attributes } = node;
    if (local === 'cp' && /^(?:10|0*[\da-f]?)[\da-f]{1,4}$/i.test(attributes.hex ?? '')) {
      return void tokens.push(String.fromCodePoint(parseInt(attributes.hex!, 16)));
    }
    if (local === 'mrk' && isDeletion(node)) return;
    if (local === 'mrk' && (attributes.mtype === 'seg' || rules.isAnnotation?.(node)))
      return node.children.forEach(visit);

    const holdsText =
      local === 'g' ||
      local === 'pc' ||
      (local === 'mrk' && (!isProtected(node) || (rules.hasIslands === true && hasIsland(node))));
    const markup = xml.slice(node.start, node.end);
    const label = rules.labelOf?.(node) ?? labelOf(node, holdsText);
    const id = attributes.id ?? attributes.mid ?? (holdsText ? openingOf(xml, node) : markup);
    const name = rules.nameOf?.(node) ?? `${local === 'mrk' ? 'mrk ' : ''}${id}`;
    if (holdsText && node.children.length > 0) {
      const pair = { name, label, isXmlTag: true };
      tokens.push({ ...pair, kind: 'open', markup: openingOf(xml, node) });
      node.children.forEach(visit);
      return void tokens.push({ ...pair, kind: 'close', markup: `</${node.name}>` });
    }
    const kind = KINDS[local] ?? 'empty';
    const link = attributes.rid ? `rid ${attributes.rid}` : (attributes.startRef ?? id);
    if (kind === 'open') openNames.set(link, name).set(id, name);
    const partner =
      kind === 'close'
        ? (openNames.get(link) ?? openNames.get(id) ?? attributes.startRef)
        : undefined;
    tokens.push({ kind, name: partner ?? name, label, markup, isXmlTag: holdsText });
  }

  holder?.children.forEach(visit);
  return uncrossed(tokens);
}

/** In another encoding a character may need a reference, which CDATA cannot hold. */
const isUnicode = (xml: string): boolean =>
  /^utf/i.test(/^[^>]*encoding\s*=\s*["']([^"']+)/.exec(xml)?.[1] ?? 'utf');

/** The markup of a target. If its source is one CDATA section, so is the target where it can be. */
export function writeInline(
  xml: string,
  source: XmlElement,
  tokens: readonly Token[],
  escape = escapeXml,
): string {
  const text = tokens.every((token) => typeof token === 'string') ? tokens.join('') : '';
  const isSection = /^\s*<!\[CDATA\[[^]*\]\]>\s*$/.test(
    xml.slice(source.contentStart, source.contentEnd),
  );
  if (
    isSection &&
    /^[\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]+$/u.test(text) &&
    isUnicode(xml)
  )
    return `<![CDATA[${text.replaceAll(']]>', ']]]]><![CDATA[>')}]]>`;
  return tokens.map((token) => (typeof token === 'string' ? escape(token) : token.markup)).join('');
}

/** The line break and indent before an element, so that a new one after it lines up. */
export function indentBefore(xml: string, { start }: XmlElement): string {
  return /\r?\n[ \t]*$/.exec(xml.slice(Math.max(0, start - 200), start))?.[0] ?? '';
}

/** Gives a source's target new content and attributes. A missing target is put after the source. */
export function targetEdit(
  xml: string,
  source: XmlElement,
  inner: string,
  attributes: Record<string, string | null> = {},
): Edit {
  const target = child(source.parent, 'target');
  const name = target?.name ?? `${prefixOf(source)}target`;
  const space = source.attributes['xml:space'];
  const opening = target
    ? openingOf(xml, target)
    : `<${name}${space ? ` xml:space="${space}"` : ''}>`;
  const text = `${withAttributes(opening, attributes)}${inner}</${name}>`;
  return target
    ? { ...whole(target), text }
    : insertion(source.end, indentBefore(xml, source) + text);
}

/** Whether the element may be translated: the nearest `translate` attribute decides. */
export function isTranslatable(element: XmlElement | undefined): boolean {
  return lineage(element).find((x) => 'translate' in x.attributes)?.attributes.translate !== 'no';
}

/** The whole part of a number above zero, or undefined for any other value. */
export function positive(value: string | undefined): number | undefined {
  return parseFloat(value ?? '') > 0 ? Math.floor(parseFloat(value!)) : undefined;
}

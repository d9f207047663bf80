import type { Definition, Image, ImageReference, Link, Nodes, PhrasingContent } from 'mdast';
import { lineEndOf } from '../../encoding.ts';
import type { Span } from '../../../text/segment.ts';
import { excerpt } from '../faults.ts';
import { anyOf, stringUnit, TEMPLATE } from '../placeholders.ts';
import { encodeOrUtf8, textFormat, withoutLoneReturns } from '../plain/text-file.ts';
import { insertion, type Markup } from '../splice.ts';
import { piecesOf, type Code, type Token } from '../tokens.ts';
import { escaping, OUTSIDE, type Piece, type TextUnit } from '../units/unit.ts';
import { follow, htmlTags, type OpenElement } from './html-tags.ts';
import { attributeUnitsOf, codeOfTag, htmlUnits, protectedText } from './html.ts';
import { frontMatterUnits } from './front-matter.ts';
import { withAnchorsOf } from './markdown-anchors.ts';
import { blocksOf, spanOfNode as spanOf } from './markdown-tree.ts';
import { requireShallow } from './markdown-limits.ts';
import { escapeMarkdown, renderMarkdown, titleRenderer } from './markdown-writer.ts';

/** Syntax beyond GitHub's that holds no prose: formulas, templates, heading ids, alerts, wiki links. */
const FOREIGN = anyOf(
  /\\[\\$[{]/,
  /\$\$(?:(?!\n\s*\n)[^$`]){1,5000}\$\$|\$(?![\s\d{])[^$`\n]{0,300}[^\s$`\\]\$(?!\d)|\$[a-zA-Z]\$/,
  TEMPLATE,
  /\{[#:.][^{}\n]{1,100}\}|\[![A-Z]+\]|\[\[[^[\]\n]{1,200}\]\]|\[TOC\]|(?<=^|[\r\n])(?::::+|!!! )[\w-]*/,
);
/** The first line of an admonition or a tab of MkDocs, and the fences of one of Docusaurus or Pandoc. */
const ADMONITION = /^([ \t>]*)((?:!!!|\?\?\?\+?) \w{3}.*|===[+!]? ".+|:::.*)/gm;
const ADMONITION_TITLE = /^(?:[!?=][^"]*"(.+)"|:+ ?[\w-]+\[(.+)\].*|:+ ?[\w-]+ +([^\s{].*?))\s*$/d;
/** Foreign syntax is masked before parsing: one character for its start, and filler. */
const [MASK, FILLER] = ['\uf8fe', '\uf8fd'];
const IN_TEXT = /(\uf8fe\uf8fd*|\r\n?|\n)/;
const LABELS: Readonly<Record<string, string>> = {
  emphasis: 'italic',
  strong: 'bold',
  delete: 'strikethrough',
};
const ROLES: Readonly<Record<string, string>> = {
  heading: 'heading',
  tableCell: 'table cell',
  listItem: 'list item',
  footnoteDefinition: 'footnote',
};
const TITLE = /(?<=\s)(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\((?:\\.|[^()\\])*\))(?=\s*\)?$)/;

interface Reading {
  readonly text: string;
  readonly masked: string;
  readonly lineEnd: string;
  readonly units: TextUnit[];
  /** The HTML elements that are open. */
  readonly open: OpenElement[];
}

type Tokens = (Token<Markup> | Piece)[];

/** A soft line break reads as a space. It is found in the source with the indent that follows it. */
function addText(value: string, span: Span, { text, masked }: Reading, tokens: Tokens): void {
  const written = masked.slice(span.start, span.end);
  const breaks = written.matchAll(/(?<![ \t])[ \t]*(?:\r\n?|\n)[ \t>]*/g);
  const masks = written.matchAll(/\uf8fe\uf8fd*/g);
  for (const [index, part] of value.split(IN_TEXT).entries()) {
    const found = index % 2 === 1 ? (part[0] === MASK ? masks : breaks).next().value : undefined;
    const start = span.start + (found?.index ?? 0);
    const literal = text.slice(start, start + (found?.[0].length ?? 0));
    if (!found) tokens.push(part);
    else if (part[0] !== MASK) tokens.push({ content: ' ', within: OUTSIDE, original: [literal] });
    else {
      const standsApart = /^(?:\{[#:.]|\[!|:::|!!!|\$\$)/.test(literal);
      const code = { kind: 'empty', name: '', label: excerpt(literal), markup: [literal] } as const;
      tokens.push(
        standsApart ? { ...code, actsAs: 'break' } : { ...code, actsAs: 'word', literal },
      );
    }
  }
}

function textPieces(value: string, span: Span, reading: Reading): Piece[] {
  const tokens: Tokens = [];
  addText(value, span, reading, tokens);
  return piecesOf(tokens);
}

function addTitle(node: Link | Image | Definition, reading: Reading): void {
  const { text, units } = reading;
  const { start, end } = spanOf(node);
  const found = node.title && TITLE.exec(text.slice(start, end));
  if (!found) return;
  const span = { start: start + found.index + 1, end: start + found.index + found[0].length - 1 };
  units.push({
    ...span,
    pieces: textPieces(node.title!, span, reading),
    role: 'link title',
    render: titleRenderer(found[0].at(-1)!),
  });
}

/** `[name]` and `[name][]` name their target by their text, so a translation must spell it out. */
function referenceEnd(name: string): string {
  return `][${name.replace(/\s*[\r\n][\s>]*/g, ' ')}]`;
}

function addAlternativeText(node: Image | ImageReference, reading: Reading): void {
  const { text, units } = reading;
  const { start, end } = spanOf(node);
  const written = /^!\[((?:\\.|[^[\]\\]|\[[^[\]]*\])*)\]/.exec(text.slice(start, end))?.[1];
  if (!written || !node.alt) return;
  const span = { start: start + 2, end: start + 2 + written.length };
  const isShort = node.type === 'imageReference' && node.referenceType !== 'full';
  const naming = [
    insertion(span.end, referenceEnd(written).slice(0, -1)),
    { start: span.end, end, text: ']' },
  ];
  const pieces = textPieces(node.alt, span, reading);
  units.push({
    ...span,
    pieces,
    role: 'alternative text',
    render: escaping(escapeMarkdown),
    extraEdits: isShort ? naming : [],
  });
}

function addInline(node: PhrasingContent, span: Span, reading: Reading, tokens: Tokens): void {
  const { text, open, units } = reading;
  const object = (label: string, more: Partial<Code<Markup>> = {}): void => {
    tokens.push({ kind: 'empty', name: '', label, markup: [span], ...more });
  };
  const [tag] = node.type === 'html' ? htmlTags(text, span) : [];
  if (tag) {
    const isProtected = follow(open, tag);
    tokens.push({ ...codeOfTag(tag, isProtected), markup: [span] });
    if (!isProtected) units.push(...attributeUnitsOf(text, tag));
    return;
  }
  if (open.at(-1)?.isProtected || node.type === 'inlineCode')
    return void tokens.push(protectedText(text, span));
  if (node.type === 'text') return addText(node.value, span, reading, tokens);
  if (node.type === 'break') return object('line break', { actsAs: 'break' });
  if (node.type === 'link' && text[span.start] !== '[') {
    const literal = text.slice(span.start, span.end);
    return object(excerpt(literal), { actsAs: 'word', literal });
  }
  if (node.type === 'link' || node.type === 'image') addTitle(node, reading);
  if (node.type === 'image' || node.type === 'imageReference') addAlternativeText(node, reading);
  if (!('children' in node) || node.children.length === 0)
    return object(node.type === 'footnoteReference' ? 'footnote' : 'picture');

  const inner = { start: spanOf(node.children[0]!).start, end: spanOf(node.children.at(-1)!).end };
  const isShort = node.type === 'linkReference' && node.referenceType !== 'full';
  const close = isShort
    ? referenceEnd(text.slice(inner.start, inner.end))
    : { start: inner.end, end: span.end };
  const label = LABELS[node.type] ?? 'link';
  const code = { name: node.type, label, isXmlTag: true, essential: label === 'link' };
  tokens.push({ ...code, kind: 'open', markup: [{ start: span.start, end: inner.start }] });
  addInlines(node.children, reading, tokens);
  tokens.push({ ...code, kind: 'close', markup: [close] });
}

function addInlines(nodes: readonly PhrasingContent[], reading: Reading, tokens: Tokens): void {
  for (const [index, node] of nodes.entries()) {
    // The indent after a line break belongs to no node, so it goes with the one before it.
    const next = nodes[index + 1];
    addInline(node, { ...spanOf(node), ...(next && { end: spanOf(next).start }) }, reading, tokens);
  }
}

/** Adds the title of the admonition whose first line was masked as this rule. */
function addAdmonitionTitle({ end }: Span, { text, units }: Reading): void {
  const line = text.slice(text.lastIndexOf('\n', end - 1) + 1, end).replace(/^[ \t>]*/, '');
  const [from, to] = ADMONITION_TITLE.exec(line)?.indices!.slice(1).find(Boolean) ?? [];
  if (from === undefined) return;
  const span = { start: end - line.length + from, end: end - line.length + to! };
  const write = (title: string): string => title.replace(/\s*[\r\n]\s*/g, ' ');
  units.push({ ...stringUnit(span, [line.slice(from, to)], write), role: 'heading' });
}

function addBlock(node: Nodes, role: string | undefined, reading: Reading): void {
  role = ROLES[node.type] ?? role;
  if (node.type === 'definition') addTitle(node, reading);
  else if (node.type === 'thematicBreak') addAdmonitionTitle(spanOf(node), reading);
  else if (/^(?:yaml|toml)$/.test(node.type))
    reading.units.push(...frontMatterUnits(reading.text, spanOf(node), reading.lineEnd));
  else if (node.type === 'html') {
    // In a quotation each line of the HTML has a `>` before it that is not part of the text.
    const span = spanOf(node);
    const isQuoted =
      /[\r\n]\s*>/.test(reading.text.slice(span.start, span.end)) && !/[\r\n]\s*>/.test(node.value);
    if (!isQuoted)
      for (const unit of htmlUnits(reading.text, span, reading.open)) reading.units.push(unit);
  } else if (node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell') {
    const [first, last] = [node.children[0], node.children.at(-1)];
    if (!first || !last) return;
    const tokens: Tokens = [];
    addInlines(node.children, { ...reading, open: reading.open.slice(-1) }, tokens);
    const span = { start: spanOf(first).start, end: spanOf(last).end };
    reading.units.push({ ...span, pieces: piecesOf(tokens), role, render: renderMarkdown });
  } else if ('children' in node) for (const inner of node.children) addBlock(inner, role, reading);
}

/**
 * The text as the parser gets it, with all offsets kept. The first line of an admonition becomes a
 * rule, and that of an indented one also begins a list item, which takes in its body.
 */
function maskedText(text: string, version: number): string {
  const rule = (line: string): string => (line[0] === ':' ? '' : '-   ').padEnd(line.length, '_');
  return (
    version > 1
      ? text.replace(ADMONITION, (_, indent: string, line: string) => indent + rule(line))
      : text
  ).replace(FOREIGN, (found) =>
    found[0] === '\\' || found.includes('`') ? found : MASK.padEnd(found.length, FILLER),
  );
}

export const MARKDOWN = textFormat(
  'Markdown',
  ['.md', '.markdown'],
  (original, name, encoding, version) => {
    // The third reader saw no front matter and no admonition's title between lone carriage returns.
    const lined = version > 3 ? withoutLoneReturns : String;
    const text = lined(original);
    requireShallow(text, name);
    const masked = maskedText(text, version);
    const reading: Reading = { text, masked, lineEnd: lineEndOf(original), units: [], open: [] };
    for (const block of blocksOf(reading.masked)) addBlock(block, undefined, reading);
    // Only the admonitions are masked for the anchors, so that a heading's own anchor is seen.
    const mask = (all: string): string =>
      lined(all).replace(ADMONITION, (line) => maskedText(line, version));
    return {
      units: reading.units.sort((a, b) => a.start - b.start),
      encode: (changed) => encodeOrUtf8(withAnchorsOf(text, changed, mask), encoding),
    };
  },
);

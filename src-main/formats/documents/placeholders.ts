import type { Span } from '../../text/segment.ts';
import { excerpt } from './faults.ts';
import { piecesOf, tokenise, type Code, type Token } from './tokens.ts';
import { renderPieces, type Piece, type TextUnit } from './units/unit.ts';

/** What template engines fill in: `{{name}}`, `{% if %}`, `${name}`, `%{name}`, `{name}`, `{0:N2}`. */
export const TEMPLATE =
  /\{\{\{?[^{}]{0,300}\}?\}\}|\{%[^{}]{0,300}%\}|[$%#]\{[^{}\n]{1,100}\}|\{[\w.$[\]-]{0,60}(?:[:!][^{}\s]{0,30})?\}/;
/** `%s`, `%1$d`, `%(name)s`, `%.2f`, `%@`, `%1`. Not `50% off`, nor the `%2F` of an address. */
const PRINTF =
  /%%|%(?![0-9A-F]{2}(?!\$))(?:\d+\$|\(\w+\))?[-+#0']*(?:\d+|\*)?(?:\.(?:\d+|\*))?(?:hh?|ll?|[zjt])?[diuoxXfeEgGcspqrSmYHMbByAa@]|%L?[1-9n](?![\dA-F])/;
const MESSAGE =
  /\{\s*\w+\s*,\s*(?:number|date|time)\b[^{}]{0,60}\}|\$t\([^()]{1,100}\)|\$[A-Za-z_]\w*\$|\$[A-Z_]{2,}\b|@:[\w.]*\w/;
const ENTITY = /&(?:[a-zA-Z]{2,10}|#\d+|#x[\da-fA-F]+);/;
const HTML_TAG =
  /<(?<slash>\/?)(?<element>[a-zA-Z][\w:-]*|\d+)(?:\s+[\w:-]+\s*=[^<>]{0,500})?\s*(?<lone>\/?)>/;
/** The frame of an ICU plural or choice: its head, the step to its next branch, and its end. */
const ICU_FRAME =
  /(?<frame>\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,\s*(?:offset:\d+\s*)?=?\w+\s*\{|\}\s*=?\w+\s*\{|\}\s*\})|#/;
const HAS_ICU = /\{\s*\w+\s*,\s*(?:plural|select)/;

export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'g');

const IN_STRINGS = anyOf(MESSAGE, TEMPLATE, PRINTF, ENTITY, HTML_TAG);
const IN_ICU = anyOf(ICU_FRAME, /\{\s*\w+\s*\}/, MESSAGE, HTML_TAG);

/** The code for a match. The groups `element`, `slash` and `lone` make it an HTML tag. */
export function placeholder({ 0: literal, groups }: RegExpExecArray): Code {
  const { element, slash, lone, frame } = groups ?? {};
  const code = { markup: literal, literal, label: excerpt(literal) };
  if (frame) return { ...code, kind: 'empty', name: literal, actsAs: 'break' };
  if (!element) return { ...code, kind: 'empty', name: literal, actsAs: 'word' };
  const name = element.toLowerCase();
  if (name === 'br') return { ...code, kind: 'empty', name, actsAs: 'break' };
  return {
    ...code,
    kind: slash ? 'close' : lone ? 'empty' : 'open',
    name,
    actsAs: 'word',
    essential: name === 'a',
  };
}

/** The text of a JSON or PO string. The first readers made codes of its markup, and stored segments have those. */
export function stringTokens(text: string, version: number): Token[] {
  if (version > 1) return text ? [text] : [];
  return tokenise(text, HAS_ICU.test(text) ? IN_ICU : IN_STRINGS, placeholder);
}

const asWritten = (pieces: readonly Piece[]): string =>
  renderPieces(pieces, (markup) => markup.join(''), String);

/** The unit for a string whose codes are part of its text, so that `escape` applies to them too. */
export function stringUnit(
  span: Span,
  tokens: readonly Token[],
  escape: (text: string) => string,
): TextUnit {
  const pieces = piecesOf(
    tokens.map((x) => (typeof x === 'string' ? x : { ...x, markup: [x.markup] })),
  );
  return {
    start: span.start,
    end: span.end,
    pieces,
    reading: asWritten,
    render: (changed) => escape(asWritten(changed)),
  };
}

// Placeholders, bracket codes and backslash escapes. None of them has a grammar beyond a pattern.
import { spanOf } from '../../../text/splice.ts';
import { placeholderAt, type MarkupCode, type Recogniser } from './code.ts';

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'gu');

const TEMPLATES = anyOf(
  /\{\{\{?[^{}]{1,300}\}?\}\}|\{%[^{}]{0,300}%\}|<%[=-]?\s[^<>]{1,200}%>/u,
  /[$%#]\{[^{}\n]{1,100}\}|\$t\([^()]{1,100}\)|\$\([A-Za-z_]\w{0,60}\)/u,
  /<<(?:[\p{L}_][\p{L}\d_.-]{0,60}|\p{Lu}\p{L}{1,20}(?: \p{Lu}\p{L}{1,20}){1,2})>>/u,
  /\[\[[\w.:-]{1,60}\]\]/u,
);

/** What template engines fill in. It may hold other markup, so it is looked for first. */
export const findTemplates: Recogniser = (text) =>
  Array.from(text.matchAll(TEMPLATES), (match) => placeholderAt(spanOf(match), 'Placeholders'));

/** What follows the `%` and the argument's number or name in a conversion of printf. */
export const CONVERSION =
  /[-+#0',]{0,3}(?:\d{1,3}|\*)?(?:\.(?:\d{1,3}|\*))?(?:hh?|ll?|[zjtL]|I64)?[diuoxXfFeEgGcspqrSvb@]/u;
const ARGUMENT = /(?:\d{1,2}\$|\(\w{1,60}\)|<\w{1,60}>|\[\d\])/u;
/** A conversion or a doubled sign, which show that a string goes through printf. */
export const PRINTF = new RegExp(`^%(?:%|${ARGUMENT.source}?${CONVERSION.source})`, 'u');
/** The sign of `50%` is no placeholder, but the second of `%1%2` is. */
const PERCENT = /(?<!(?<![%$])\d)%/u;
const IN_PROSE = [
  /\{(?:[\w.$!@[\]-]{1,60}(?:,-?\d{1,3})?(?:[:!][^{}\s]{0,30})?|:[^{}\s]{1,30})\}/u,
  /\{ ?\w{1,60} ?, ?(?:number|date|time|spellout|ordinal|duration)\b[^{}]{0,60}\}/u,
  /\{ (?:[$-][\w.-]{1,60}|[A-Z]{2,20}\([^{}]{0,100}\)) \}/u,
  /%[A-Za-z_][\w.]{1,60}%(?![a-z])|%[A-Z][A-Z_]{2,60}\d?\b|%#@\w{1,60}@/u,
  /(?<![\p{L}\d])\$(?:[A-Za-z_]\w{1,60}\$|[A-Z]{2,30}_[A-Z_\d]{1,30}\b)/u,
];
const PLACEHOLDERS = {
  prose: anyOf(
    ...IN_PROSE,
    new RegExp(
      `${PERCENT.source}(?:${ARGUMENT.source}${CONVERSION.source}|(?:\\.\\d)?[sdf@](?![\\p{L}\\d]))`,
      'u',
    ),
  ),
  strings: anyOf(
    ...IN_PROSE,
    /%%|%(?:\d\$)?[-+#0']?\d{0,3}<PRI\w{2,12}>|\{\}|\{ ?\w{1,60} ?\}|@:[\w.]{0,60}\w|\b__[A-Za-z]\w{0,60}__\b/u,
    new RegExp(
      `${PERCENT.source}(?:${ARGUMENT.source}?${CONVERSION.source}|[-_]?[aABHIjklmMUwyYzZ](?!\\p{L}))`,
      'u',
    ),
    new RegExp(`${PERCENT.source}L?[1-9n](?![.,]?\\d)`, 'u'),
    /(?<![\p{L}\d])\$[A-Za-z_]\w{1,60}|(?<=^|[\s("“]):[a-z][a-z_]{2,30}\b(?!:)/u,
  ),
};
const ADDRESS = /\b(?:[a-z]{3,8}:\/\/|www\.)\S+/g;
/** `$1` is an amount of money if it goes on as one, or if the string has no `$1` before a `$5`. */
const NUMBERED =
  /(?<![\p{L}\d])\$([1-9])(?![\dkKmM]|[.,]\d|\s?[/–-]|\s(?:[mb]illion|per|a|each|off)\b)/gu;

/** Conversions of printf, and variables in braces or after a sign. */
export const findPlaceholders: Recogniser = (text, kind) => {
  const unencoded = text.replace(ADDRESS, (address) => address.replace(/%[\dA-F]{2}/gi, '___'));
  const numbered = kind === 'strings' ? [...text.matchAll(NUMBERED)] : [];
  const numbers = new Set(numbered.map(([, number]) => Number(number)));
  const isSeries = [...numbers].every((number) => number <= numbers.size);
  return [...unencoded.matchAll(PLACEHOLDERS[kind]), ...(isSeries ? numbered : [])].map((match) =>
    placeholderAt(spanOf(match), 'Placeholders'),
  );
};

const BRACKET =
  /\[(\/?)([A-Za-z][\w-]{0,40}|\*)((?:=|\s+[\w-]+=)[^[\]\n]{0,300})?( ?\/)?\]|\{(\/?)([a-z]{1,20})(=[^{}\s]{1,100})?\}/g;
/** The paired tags of Phrase, as its bilingual Word files have them: `{1>text<1}`. */
const PHRASE = /\{(\w{1,3})>(?=[^]{0,2000}?<\1\})|<(\w{1,3})\}(?<=\{\2>[^]{0,2010})/g;
const VERBATIM = /\[(code|codeblock|img|kbd)(?:[ =][^[\]\n]{0,100})?\][^[]{0,2000}\[\/\1\]/g;

/** BBCode and shortcodes. `[sic]` and `[Note]` have no end and no attribute, and so are text. */
export const findBracketCodes: Recogniser = (text) => {
  const syntax = 'Bracket codes';
  const all = Array.from(text.matchAll(BRACKET), (match) => {
    const [written, slash = match[5], name = match[6]!, value = match[7], lone] = match;
    const hasAttribute = /^\s/.test(value ?? '');
    const isLone =
      written[0] === '[' && (hasAttribute || Boolean(lone) || /^[A-Z]+_[A-Z_\d]+$/.test(name));
    return { span: spanOf(match), name: written[0] + name.toLowerCase(), slash, isLone };
  });
  const closed = new Set(all.filter(({ slash }) => slash).map(({ name }) => name));
  const opened = new Set(all.filter(({ slash }) => !slash).map(({ name }) => name));
  return [
    ...Array.from(text.matchAll(VERBATIM), (match) => placeholderAt(spanOf(match), syntax)),
    ...Array.from(text.matchAll(PHRASE), (match): MarkupCode => {
      const [, opening, name = opening!] = match;
      return { ...spanOf(match), syntax, kind: opening ? 'open' : 'close', name };
    }),
    ...all.flatMap(({ span, name, slash, isLone }): MarkupCode[] => {
      if (closed.has(name) && opened.has(name))
        return [{ ...span, syntax, kind: slash ? 'close' : 'open', name }];
      if (name === '[br' || (name === '[*' && closed.has('[list')))
        return [{ ...span, syntax, kind: 'empty', actsAs: 'break' }];
      return isLone ? [placeholderAt(span, syntax)] : [];
    }),
  ];
};

const ESCAPE =
  /(?<breaks>(?:\\[nrt])+)|\\(?<quoted>["'\\])|\\u(?<hex>[\da-fA-F]{4})|\\[A-Za-z]\[\d{1,4}\]/g;
/** A path of Windows, an account of a domain, or a command of TeX. */
const PATH =
  /^\W*(?:[A-Za-z]:|\\|\.{1,2}|%\w+%)\\|\\(?![nrt]|u[\da-fA-F]{4}|.\[\d)\p{L}|^\W*[A-Z]{3,}\\[a-z]{3}|\\\w+(?:\{\p{L}|\.[a-z]{2,4}\b)/u;

/** `\n` and the like, written with a backslash in the text itself. */
export const findEscapes: Recogniser = (text, kind) => {
  if (!text.includes('\\')) return [];
  const syntax = 'Escapes';
  const outsidePaths = text
    .replace(/\b[A-Z]:\\(?![nrt][A-Z\\])(?:[^\\\n]{1,40}\\)*/g, (path) => '_'.repeat(path.length))
    .replace(/\S+/g, (word) => (PATH.test(word.slice(0, 300)) ? '_'.repeat(word.length) : word));
  return [...outsidePaths.matchAll(ESCAPE)].flatMap((match): MarkupCode[] => {
    const { breaks, quoted, hex } = match.groups!;
    const span = spanOf(match);
    const name = hex ? String.fromCharCode(parseInt(hex, 16)) : quoted;
    if (name) return kind === 'strings' ? [{ ...span, syntax, kind: 'character', name }] : [];
    if (!breaks) return [{ ...span, syntax, kind: 'empty' }];
    const isWord = kind === 'prose' && /\p{Ll}/u.test(text[span.end] ?? '');
    return isWord ? [] : [{ ...span, syntax, kind: 'empty', actsAs: 'break' }];
  });
};

// The syntax is that of `java.util.Properties.load`, and of `java.text.MessageFormat` within a value.
import { InputError } from '../../../platform/errors.ts';
import { encodeText, escapeUnencodable, linePlace } from '../../encoding.ts';
import { stringUnit } from '../placeholders.ts';
import { ADDRESS } from '../plain/json-settings.ts';
import { linesOf, textFormat } from '../plain/text-file.ts';
import { tokenise, type Token } from '../tokens.ts';
import type { TextUnit } from '../units/unit.ts';
import { unescaped, unicodeEscapes, withBackslashes } from './escapes.ts';

interface Property {
  readonly key: string;
  readonly value: string;
  readonly comment: string;
  readonly start: number;
  readonly end: number;
}

const ESCAPE = /\\(?:(?:\r{0,2}\n|\r)[ \t\f]*|(u[\da-fA-F]{4}|[^])|$)/g;
const KEY =
  /^[ \t\f]*((?:[^\\=: \t\f]+|\\[\r\n]+[ \t\f]*|\\[^])*)(?:[ \t\f]|\\[\r\n]+)*[=:]?(?:[ \t\f]|\\[\r\n]+)*/;

function isContinued(line: string): boolean {
  let count = 0;
  while (line[line.length - 1 - count] === '\\') count++;
  return count % 2 === 1;
}

function propertiesOf(text: string, name: string): Property[] {
  const decode = (written: string, start: number): string =>
    written.replace(ESCAPE, (_all, escape: string | undefined, at: number) => {
      if (escape !== 'u') return escape ? unescaped(escape) : '';
      const cause = '\\u is not followed by four hexadecimal digits';
      throw new InputError(name, cause, linePlace(text, start + at));
    });
  const lines = linesOf(text);
  const properties: Property[] = [];
  let comments: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const { text: line, start } = lines[at]!;
    if (/^\s*[#!]/.test(line)) {
      comments.push(line.replace(/^[\s#!]+/, ''));
      continue;
    }
    while (isContinued(lines[at]!.text) && lines[at + 1]) at++;
    const { end } = lines[at]!;
    const [head, key = ''] = KEY.exec(text.slice(start, end))!;
    const span = { start: start + head.length, end };
    const value = decode(text.slice(span.start, end), span.start);
    const comment = comments.join(' ').trim();
    if (value) properties.push({ ...span, key: decode(key, start), value, comment });
    comments = [];
  }
  return properties;
}

const ARGUMENT = /\{\d+(?:\}|\s*,\s*(?:number|date|time|choice)\b)/;
const CHOICE = /\{\d+\s*,\s*choice\s*,[^#<≤{}]{1,20}[#<≤]|\|\s*-?[\d.∞]+\s*[#<≤]|[{}]/g;
const hasLoneApostrophe = (value: string): boolean => value.replaceAll("''", '').includes("'");

/** The syntax of a choice parts its branches, so that each is a segment. */
function choiceTokens(value: string): Token[] {
  const areChoices: boolean[] = [];
  return tokenise(value, CHOICE, ([found]): Token => {
    if (found[0] === '{') areChoices.push(found.length > 1);
    const isSyntax = found === '}' ? areChoices.pop() : areChoices.at(-1);
    const code = { name: '', label: found, markup: found, literal: found };
    return isSyntax ? { ...code, kind: 'empty', actsAs: 'break' } : found;
  });
}

export const PROPERTIES = textFormat('Java properties', ['.properties'], (text, name, encoding) => {
  const properties = propertiesOf(text, name);
  const messages = properties.map(({ value }) => value).filter((value) => ARGUMENT.test(value));
  // Some programs fill in `{0}` without MessageFormat. Their files show it by how they write "can't".
  const doubles =
    messages.some((value) => value.includes("''")) ||
    !messages.some((value) => /\p{L}'\p{L}/u.test(value));
  // A file in ASCII may be loaded as ISO 8859-1 or as UTF-8, and escapes are right in both.
  const isAscii = !encoding.bom && !/[^\0-\x7f]/.test(text);
  const isUnicode = !isAscii && encoding.encoding.startsWith('utf');
  const escape = (value: string): string =>
    escapeUnencodable(
      withBackslashes(value).replace(/^[ =:]/, '\\$&'),
      isUnicode ? encoding.encoding : 'ascii',
      unicodeEscapes,
    );

  const units = properties.map((property): TextUnit => {
    const { key, value, comment } = property;
    const isMessage = doubles && ARGUMENT.test(value) && !hasLoneApostrophe(value);
    const unit = stringUnit(
      property,
      choiceTokens(isMessage ? value.replaceAll("''", "'") : value),
      (target) => escape(isMessage ? target.replaceAll("'", "''") : target),
    );
    return {
      ...unit,
      // A translation without its argument reads back with its apostrophes doubled.
      reading: (pieces) => unit.reading!(pieces).replace(/'+/g, "'"),
      comments: [`Key: ${key}`, ...(comment ? [comment] : [])],
      key,
      isSetting: ADDRESS.test(value) || /^(?:true|false)$/.test(value),
    };
  });
  return { units, holds: 'strings', encode: (changed) => encodeText(changed, encoding) };
});

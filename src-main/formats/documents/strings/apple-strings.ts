// A strings file is the body of a dictionary in the old syntax of property lists.
import { InputError } from '../../../platform/errors.ts';
import { linePlace } from '../../encoding.ts';
import { stringUnit } from '../placeholders.ts';
import { textFormat } from '../plain/text-file.ts';
import type { TextUnit } from '../units/unit.ts';
import { unescaped, unicodeEscapes, withBackslashes } from './escapes.ts';

const SPACE = /\s+|\/\*([^]*?)\*\/|\/\/([^\r\n]*)/y;
const STRING = /"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|(?!\/\*)[\w$/:.-]+/y;

const decode = (written: string): string =>
  (/^["']/.test(written) ? written.slice(1, -1) : written).replace(
    /\\(?:([0-7]{1,3})|([Uu][\da-fA-F]{4}|[^]))/g,
    (_all, octal: string | undefined, escape: string) =>
      octal ? String.fromCharCode(parseInt(octal, 8)) : unescaped(escape),
  );

const control = (found: string): string => unicodeEscapes(found).toUpperCase();
const quoted = (text: string): string =>
  `"${withBackslashes(text, control).replaceAll('"', '\\"')}"`;

export const APPLE_STRINGS = textFormat('Apple strings', ['.strings'], (text, name) => {
  let at = 0;
  let comment = '';
  function take(pattern: RegExp): string | undefined {
    SPACE.lastIndex = at;
    for (let space; (space = SPACE.exec(text)); at = SPACE.lastIndex) {
      const isTrailing = text[at - 1] === ';' || text.startsWith('; ', at - 2);
      if (!isTrailing) comment = (space[1] ?? space[2] ?? comment).trim();
    }
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  }
  function missing(what: string, offset = at): never {
    const cause = `it is not a valid strings file (${what} is expected)`;
    throw new InputError(name, cause, linePlace(text, offset));
  }

  const units: TextUnit[] = [];
  while (take(/$/y) === undefined) {
    const key = take(STRING) ?? missing('a key in quotation marks');
    const afterKey = at;
    // A key without a value stands for itself.
    const isBare = take(/=/y) === undefined;
    const value = isBare ? key : (take(STRING) ?? missing('a value in quotation marks'));
    const span = isBare
      ? { start: afterKey, end: afterKey }
      : { start: at - value.length, end: at };
    const hasComment = comment && !comment.startsWith('No comment provided');
    const comments = [`Key: ${decode(key)}`, ...(hasComment ? [comment] : [])];
    if (!take(/;/y)) missing(isBare ? '"="' : '";"', span.end);
    const escape = (target: string): string => (isBare ? ' = ' : '') + quoted(target);
    units.push({ ...stringUnit(span, [decode(value)], escape), comments });
    comment = '';
  }
  return { units, holds: 'strings' };
});

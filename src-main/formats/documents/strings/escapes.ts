// Backslash escapes, as Java, Android and Apple share them.

const CONTROLS: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', f: '\f' };
const NAMED: Readonly<Record<string, string>> = { '\n': 'n', '\t': 't', '\\': '\\' };

export const unicodeEscapes = (text: string): string =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The character for what follows a backslash: `n`, `u00e9`, or any character as itself. */
export const unescaped = (escape: string): string =>
  escape.length === 5
    ? String.fromCharCode(parseInt(escape.slice(1), 16))
    : (CONTROLS[escape] ?? escape);

/** Escapes backslashes and control characters. */
export const withBackslashes = (text: string, control = unicodeEscapes): string =>
  text.replace(/[\\\p{Cc}]/gu, (found) => (NAMED[found] ? `\\${NAMED[found]}` : control(found)));

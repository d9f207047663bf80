// A keyboard accelerator is a marker before one letter of a label: `&File`, `_Open`, `E~xit`. It gets
// no tag, since it would cut a word in two. It is taken out, and put before a letter of the translation.
import { spanOf } from '../../../text/splice.ts';
import type { MarkupCode, Recogniser } from './code.ts';

const MAX_LABEL = 100;
const AT_WORD_START = /(?<=^|[\s("“\ufffc])([&_~])\p{L}\p{Ll}*(?![\p{L}\d_(=]|[./]\w)/u;
/** Chinese and Japanese labels name the key in brackets. */
const APPENDED = /(?<=[^\0-\x7f]) ?\(([&_~])([A-Z\d])\)/;
const CONJUNCTION =
  /^(?:[\p{Lu}\d]+&[\p{Lu}\d]+s?|.*\p{Ll}&\p{Lu}.*|(?:[Dd]rag|[Pp]lug|[Cc]opy|[Cc]ut|[Ll]ook|[Rr]ock|[Pp]oint|[Bb]lack)&\p{L}{4,})$/u;

/**
 * Finds the accelerators of a file with these strings. `_` and `~` are also parts of names, so they
 * count only where the file's labels use them.
 */
export function acceleratorFinder(strings: readonly string[]): Recogniser {
  const uses = strings.flatMap(
    (text) => (text.length <= MAX_LABEL && AT_WORD_START.exec(text)?.[1]) || [],
  );
  const countOf = (marker: string): number => uses.filter((used) => used === marker).length;
  const counts = new Map(['&', '_', '~'].map((marker) => [marker, countOf(marker)]));

  function isAccelerator(text: string, marker: string, at: number): boolean {
    const before = /\S*$/.exec(text.slice(0, at))![0];
    const after = /^\S*/.exec(text.slice(at + 1))![0];
    const word =
      /^[("“'\ufffc]*((?:\p{L}+[-/'’])*\p{L}*.[\p{L}\d]+)(?:[-/'’]\p{L}+)*(?:\(s\))?[^\p{L}\d(=]*$/u.exec(
        before + marker + after,
      )?.[1];
    if (!word || !/^[\p{L}\d]/u.test(after) || CONJUNCTION.test(word)) return false;
    if (marker === '&') return true;
    const count = counts.get(marker)!;
    if (/^\d|\p{Ll}\p{Lu}/u.test(after) || count < strings.length / 100 - 0.5) return false;
    return word[0] === marker || /^\p{Lu}\p{Ll}*.\p{Ll}+$/u.test(word) || count >= 10;
  }

  return (text) => {
    if (text.length > MAX_LABEL || !/[&_~]/.test(text)) return [];
    const code = { syntax: 'Accelerators', kind: 'accelerator' } as const;
    const appended = APPENDED.exec(text);
    if (appended) return [{ ...code, ...spanOf(appended), name: appended[1]! + appended[2]! }];
    for (const marker of counts.keys()) {
      // A doubled marker is the character itself, and a label has one accelerator.
      const single = text.replaceAll(marker + marker, '  ').replaceAll(` ${marker} `, '   ');
      const start = single.indexOf(marker);
      if (start < 0 || start !== single.lastIndexOf(marker)) continue;
      if (!isAccelerator(text, marker, start)) continue;
      const doubled = Array.from(
        text.matchAll(new RegExp(marker + marker, 'g')),
        (match): MarkupCode => ({ ...code, ...spanOf(match), kind: 'character', name: marker }),
      );
      return [{ ...code, start, end: start + 1, name: text.slice(start, start + 2) }, ...doubled];
    }
    return [];
  };
}

/**
 * Where a translation gets its accelerator, and what is written there: before the same key, best at
 * the start of a word, or else before the first letter. A script without keys names it in brackets.
 * Undefined if the translator has typed one.
 */
export function acceleratorFor(
  text: string,
  name: string,
): { at: number; text: string } | undefined {
  const [marker, key] = [name[0]!, name.slice(1)];
  const typed = [...text.matchAll(new RegExp(`\\p{L}*${marker}[\\p{L}\\d]+`, 'gu'))];
  if (typed.some(([word]) => !CONJUNCTION.test(word))) return undefined;
  const keys = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}]/u;
  if (/[^\P{L}\p{sc=Latin}]/u.test(text) && !keys.test(text.replace(/\p{sc=Latin}/gu, ''))) {
    const at = text.length - /[\s.…:：]{0,5}$/.exec(text)![0].length;
    return { at, text: `(${marker}${key.toUpperCase()})` };
  }
  const places = [
    new RegExp(`(?<!\\p{L})${key}`, 'iu'),
    new RegExp(key, 'iu'),
    /[a-z]/i,
    keys,
    /\d/,
  ];
  const at = places.map((place) => text.search(place)).find((index) => index >= 0);
  return at === undefined ? undefined : { at, text: marker };
}

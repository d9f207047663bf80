import { RE2JS } from 're2js';
import { messageOf } from '../../platform/errors.ts';
import type { Span } from '../../text/segment.ts';
import { spanOf } from '../../text/splice.ts';

export interface Search {
  readonly text: string;
  readonly regex: boolean;
  readonly matchCase: boolean;
  readonly wholeWords: boolean;
}

export interface Hit extends Span {
  /** The whole match, then what each group of a regular expression caught. */
  readonly groups: readonly string[];
}

/** Gives every place in a text that matches, except empty ones. */
export type Finder = (text: string) => Hit[];

function literalFinder({ text, matchCase }: Search): Finder {
  const pattern = new RegExp(RegExp.escape(text), matchCase ? 'gu' : 'giu');
  return (within) =>
    Array.from(within.matchAll(pattern), (match) => ({ ...spanOf(match), groups: [match[0]] }));
}

/** RE2 never backtracks, so no pattern can run away. */
function patternFinder({ text, matchCase }: Search): Finder {
  let pattern: RE2JS;
  try {
    pattern = RE2JS.compile(text, matchCase ? 0 : RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    const cause = /\(\?<?[=!]|\\[1-9]/.test(text)
      ? 'look-around and back-references are not supported'
      : messageOf(error).replace(/^error parsing regexp: /, '');
    throw new Error(`The pattern is not valid: ${cause}.`, { cause: error });
  }
  return (within) => {
    const hits: Hit[] = [];
    for (const matcher = pattern.matcher(within); matcher.find();) {
      const length = matcher.groupCount() + 1;
      const groups = Array.from({ length }, (_, index) => matcher.group(index) ?? '');
      hits.push({ start: matcher.start(), end: matcher.end(), groups });
    }
    return hits;
  };
}

const isLetter = (character = ''): boolean => /[\p{L}\p{M}\p{N}]/u.test(character);

/** Throws, in the user's words, if the regular expression is not valid. */
export function compileSearch(search: Search): Finder {
  const find = search.regex ? patternFinder(search) : literalFinder(search);
  return (text) =>
    find(text).filter(
      ({ start, end }) =>
        end > start && !(search.wholeWords && (isLetter(text[start - 1]) || isLetter(text[end]))),
    );
}

/** With a regular expression, `$1` to `$9` stand for its groups, `$&` for all, `$$` for `$`. */
export function expandReplacement(
  { search, replacement }: { search: Search; replacement: string },
  { groups }: Hit,
): string {
  if (!search.regex) return replacement;
  return replacement.replace(/\$([$&\d])/g, (written, name: string) =>
    name === '$' ? '$' : (groups[name === '&' ? 0 : +name] ?? written),
  );
}

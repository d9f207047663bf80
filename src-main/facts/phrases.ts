/* Finds the phrases of a language's `FactWords` in a text. Every text here is as `folded` gives it. */
import { languageOf } from '../languages/registry.ts';
import type { Span } from '../text/segment.ts';

/** A phrase in a text, with the key of each list that has it. A separated verb spans its first word. */
export interface Phrase extends Span {
  readonly keys: readonly string[];
  /** Where the last word of a separated phrase ends. */
  readonly lastEnd: number;
}

export interface Phrases {
  readonly isEmpty: boolean;
  /** The longest phrase that begins at this offset. */
  readonly at: (text: string, start: number) => Phrase | undefined;
  /** Every phrase that begins a word, in order. They never overlap. */
  readonly all: (text: string) => Phrase[];
}

export type Entry = readonly [key: string, phrase: string];

/** The text in lower case, with plain spaces, hyphens and apostrophes. Offsets still hold. */
export const folded = (text: string): string =>
  text
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replace(/\s/g, ' ')
    .replaceAll('’', "'")
    .replace(/[‐‑]/g, '-');

export const listOf = (list: string): string[] =>
  list
    .split(',')
    .map((phrase) => phrase.trim())
    .filter(Boolean);

export const entriesOf = (table: string): Entry[] =>
  table.split(';').flatMap((row) => {
    const [, key = '', list = ''] = /(\S+) (.*)/s.exec(row) ?? [];
    return listOf(list).map((phrase): Entry => [key, phrase]);
  });

/** A phrase as it is written in a dictionary. One with a wildcard has no such form. */
export const dictionaryForm = (phrase: string): string[] =>
  /[*…]/.test(phrase) ? [] : [phrase.replaceAll('~', '')];

/** Makes a thing once for each language. */
export function perLanguage<T>(make: (language: string) => T): (language: string) => T {
  const made = new Map<string, T>();
  return (language) => made.get(language) ?? made.set(language, make(language)).get(language)!;
}

/** Patterns test no letters by their Unicode class, since that makes each slow to compile. */
const LETTER = '[a-zß-öø-ɏͰ-ӿ]';
/** No part of an identifier, such as `page_not_found`, begins a word. */
const WORD_START = /(?<![\p{L}\p{M}\d]|[\p{L}\d]_)[\p{L}\d]/gu;
const CLAUSE_END = ' ?(?:$|[.,;:!?()–—"”“])';

export const isLetterAt = (text: string, at: number): boolean =>
  /[\p{L}\p{M}]/u.test(text.charAt(at));

export function phrasesOf(
  entries: readonly Entry[],
  language: string,
  ownEndings?: string,
): Phrases {
  const { facts, spacesWords, particles } = languageOf(language);
  const endings = (ownEndings ?? facts.endings).replaceAll('\\p{L}', LETTER);
  const clauseEnd = particles?.clauseEnd.source.replace(/^\^/, '') ?? CLAUSE_END;
  // Neither `lock_file` nor `won't` holds a word.
  const wordEnd = spacesWords ? `(?!_?${LETTER}|'t)` : '';
  const sameClause = facts.nextCommand && `(?!${facts.nextCommand.replaceAll('\\p{L}', LETTER)})`;
  const compile = (phrase: string): RegExp => {
    const source = phrase.replace(/~(\p{L}*)|[^\p{L}\d ]/gu, (sign, completion?: string) => {
      if (completion !== undefined) return `(?:${endings}|${completion})`;
      if (sign === '*') return `${LETTER}{0,40}`;
      if (sign === '…') return `( (?:${sameClause}[^.,;:!?]|[.,]\\d){0,120}?)(?<= )`;
      if (sign === '$') return `(?=${clauseEnd})`;
      return sign === '-' ? '[- ]?' : RegExp.escape(sign);
    });
    return new RegExp(
      source.replace(/(?<!\(|- |<=) (?![?\]])/g, '[ -]') + wordEnd,
      particles ? 'duy' : 'dy',
    );
  };

  // A phrase is filed under its first two letters, and compiled once a text has its plain beginning.
  const index = Map.groupBy(
    Map.groupBy(entries, ([, phrase]) => folded(phrase))
      .entries()
      .map(([phrase, rows]) => ({
        phrase,
        keys: [...new Set(rows.map(([key]) => key))],
        head: /^\*?(.[^~*…$ -]*)/.exec(phrase)![1]!,
        pattern: undefined as RegExp | undefined,
      })),
    ({ phrase, head }) => (phrase[0] === '*' ? '*' : head.slice(0, 2)),
  );
  const innerHeads = (index.get('*') ?? []).map(({ head }) => RegExp.escape(head));
  const innerHead = new RegExp(innerHeads.join('|'));

  function at(text: string, start: number): Phrase | undefined {
    let best: (Phrase & { rank: number }) | undefined;
    const ahead = text.slice(start, start + 40).split(' ', 1)[0]!;
    const beginnings = [text.charAt(start), text.slice(start, start + 2)];
    for (const beginning of innerHead.test(ahead) ? [...beginnings, '*'] : beginnings) {
      for (const row of index.get(beginning) ?? []) {
        const { phrase, head, keys } = row;
        if (!(phrase[0] === '*' ? ahead.includes(head) : text.startsWith(head, start))) continue;
        row.pattern ??= compile(phrase);
        row.pattern.lastIndex = start;
        const match = row.pattern.exec(text);
        if (!match) continue;
        const lastEnd = start + match[0].length;
        const end = match.indices![1]?.[0] ?? lastEnd;
        // Of two that end together, the one with more letters of its own wins over a wildcard. A
        // separated verb wins over its first word alone, and with the nearest of its particles.
        const merit =
          end < lastEnd ? 199 - (lastEnd - end) / 2 : phrase.includes('*') ? phrase.length : 99;
        const rank = end * 100 + merit;
        if (best && rank < best.rank) continue;
        best = {
          start,
          end,
          lastEnd,
          rank,
          keys: rank === best?.rank ? [...new Set([...best.keys, ...keys])] : keys,
        };
      }
    }
    return best;
  }

  function all(text: string): Phrase[] {
    const found: Phrase[] = [];
    if (index.size === 0) return found;
    const particleEnds = new Set<number>();
    for (const { index: start } of text.matchAll(spacesWords ? WORD_START : /(?<!\d)\d|\p{L}/gu)) {
      const phrase = start < (found.at(-1)?.end ?? 0) ? undefined : at(text, start);
      if (!phrase || particleEnds.has(phrase.end)) continue;
      particleEnds.add(phrase.lastEnd);
      found.push(phrase);
    }
    return found;
  }
  return { at, all, isEmpty: index.size === 0 };
}

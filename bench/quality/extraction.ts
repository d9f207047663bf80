/** Graf's way to a test set (2020, section 3.2): a termbase's entries, found in parallel text. */
import type { Concept } from '../../src-main/terms/concept.ts';
import { termsIn } from '../../src-main/terms/entry.ts';
import { foldText } from '../../src-main/terms/folding.ts';
import { findPlaces, inflectTerm } from '../../src-main/terms/matching.ts';
import { overlaps, type Span } from '../../src-main/text/segment.ts';
import { spanOf } from '../../src-main/text/splice.ts';
import type { TestRow } from '../test-sets.ts';

/** For each English term, in lower case, all its German translations. */
export type Entries = ReadonlyMap<string, readonly string[]>;

const LONGEST_TERM = 6;

const wordsOf = (text: string): Span[] => [...text.matchAll(/[\p{L}\p{N}]+/gu)].map(spanOf);

function joinEntries(pairs: readonly (readonly [string, string])[]): Entries {
  const groups = Map.groupBy(pairs, ([english]) => english.toLowerCase());
  return new Map(
    [...groups].map(([key, own]) => [key, [...new Set(own.map(([, german]) => german))]]),
  );
}

/** One to many: concepts that share an English term are one entry. */
export function entriesOf(concepts: readonly Concept[]): Entries {
  return joinEntries(
    concepts.flatMap((concept) =>
      termsIn(concept, 'en').flatMap((english) =>
        termsIn(concept, 'de').map((german) => [english.text, german.text] as const),
      ),
    ),
  );
}

export function commonestWords(texts: readonly string[], count: number): Set<string> {
  const words = texts.flatMap((text) => text.toLowerCase().match(/\p{L}+/gu) ?? []);
  const ranked = [...Map.groupBy(words, (word) => word)].sort((a, b) => b[1].length - a[1].length);
  return new Set(ranked.slice(0, count).map(([word]) => word));
}

/** The form in which a German text has a term as whole words, if it does. */
export function formIn(text: string, term: string): string | undefined {
  const places = findPlaces(foldText(text), inflectTerm({ text: term, language: 'de' }), 'de');
  const place = places.find(({ compound }) => !compound);
  return place && text.slice(place.start, place.end);
}

/**
 * The rows in which an entry's English side stands exactly, and one of its German terms in any
 * form. That term, in its dictionary form, is the constraint. The longest English match wins.
 */
export function extractTestSet(
  rows: readonly Omit<TestRow, 'terms'>[],
  entries: Entries,
  common: ReadonlySet<string>,
): TestRow[] {
  return rows.flatMap(({ src, ref }) => {
    const words = wordsOf(src);
    const spans = words
      .flatMap(({ start }, at) =>
        words.slice(at, at + LONGEST_TERM).map(({ end }) => ({ start, end })),
      )
      .sort((a, b) => b.end - b.start - (a.end - a.start));
    const found: (Span & { tgt: string })[] = [];
    for (const span of spans) {
      const key = src.slice(span.start, span.end).toLowerCase();
      if (common.has(key) || found.some((other) => overlaps(other, span))) continue;
      const tgt = entries.get(key)?.find((term) => formIn(ref, term));
      if (tgt) found.push({ ...span, tgt });
    }
    const terms = found
      .sort((a, b) => a.start - b.start)
      .map(({ start, end, tgt }) => ({ src: src.slice(start, end), tgt }));
    return terms.length > 0 ? [{ src, ref, terms }] : [];
  });
}

/** The entries of a dictionary in Ding's format: `Aussage {f}; Satz {m} | Aussagen :: statement | …` */
export function readDing(text: string): Entries {
  const headwords = (side: string): string[] =>
    side
      .split(' | ')[0]!
      .replace(/\{.*?\}|\[.*?\]|\(.*?\)|<.*?>| \/\S+\//g, '')
      .split(';')
      .map((term) => term.replace(/\b(?:etw|jd[mn]?|s(?:th|b))\.\/?|^ *to /g, '').trim())
      .filter((term) => /^[\p{L} -]+$/u.test(term));
  return joinEntries(
    text.split('\n').flatMap((line) => {
      const [german = '', english] = line.split(' :: ');
      if (!english || line.startsWith('#')) return [];
      const terms = headwords(german);
      return headwords(english).flatMap((key) => terms.map((term) => [key, term] as const));
    }),
  );
}

import { clausesOf } from '../../languages/clauses.ts';
import type { TermPlace } from '../../languages/language.ts';
import type { InflectedTerm } from '../../terms/occurrence.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { spanOf } from '../../text/splice.ts';
import { contentWords } from './content-words.ts';

interface KeyedWord extends Span {
  readonly key: string;
}

/** The content words, and the long ones that follow an elided word, such as that of "d'opération". */
function wordsOf(text: string, language: string): KeyedWord[] {
  const content = contentWords(text, language);
  const elided = Array.from(text.matchAll(/(?<=\p{L}['’])\p{L}{4,}/gu), (match) => ({
    ...spanOf(match),
    key: match[0].toLowerCase(),
  })).filter((word) => !content.some((each) => overlaps(each, word)));
  return [...content, ...elided].sort((a, b) => a.start - b.start);
}

/**
 * The place with those words beside it that the term would double: "Type de transaction", where
 * "type d'opération" is to replace "transaction". It is the place itself if there are none.
 */
export function withDoubled(
  text: string,
  place: TermPlace,
  term: InflectedTerm,
  language: string,
): TermPlace {
  const own = wordsOf(term.text, language).map(({ key }) => key);
  if (own.length < 2) return place;
  const words = wordsOf(text, language);
  const before = words.filter(({ end }) => end <= place.start);
  const after = words.filter(({ start }) => start >= place.end);
  const isRun = (run: readonly KeyedWord[], keys: readonly string[]): boolean =>
    run.length === keys.length && run.every(({ key }, at) => key === keys[at]);
  const isJoined = (start: number, end: number): boolean =>
    /^[\s-]*(\p{L}{1,4}['’\s]+){0,2}$/u.test(text.slice(start, end)) &&
    !clausesOf(text, language).some((clause) => start < clause.start && clause.start <= end);
  let { start, end } = place;
  for (let count = 1; count < own.length; count++) {
    const [lead, tail] = [before.slice(-count), after.slice(0, count)];
    if (isRun(lead, own.slice(0, count)) && isJoined(lead.at(-1)!.end, place.start))
      start = lead[0]!.start;
    if (isRun(tail, own.slice(-count)) && isJoined(place.end, tail[0]!.start))
      end = tail.at(-1)!.end;
  }
  return start < place.start || end > place.end ? { ...place, start, end } : place;
}

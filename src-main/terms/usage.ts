/** Tells where the words of a term stand in a text without being that term. */
import { lacksInfinitive } from '../languages/verb-endings.ts';
import { isCapitalised } from '../languages/letters.ts';
import { languageOf } from '../languages/registry.ts';
import { findPlaceholders } from '../text/placeholders.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { spanOf } from '../text/splice.ts';
import type { Term } from './concept.ts';
import { inflectTerm } from './matching.ts';
import type { OtherUsage } from './occurrence.ts';

type Bare = Omit<Term, 'status'>;

/** The parts of speech that an entry cannot have. */
export type Excluded = readonly Exclude<OtherUsage, 'code'>[];

const EXCLUDED: Readonly<Record<string, Excluded>> = {
  noun: ['verb', 'adjective'],
  verb: ['noun', 'adjective'],
  adjective: ['verb', 'noun'],
};

/** The part of speech that all of a source term's translations have, if they show one. */
export function partOfSpeechShown(source: Bare, targets: readonly Bare[]): Term['partOfSpeech'] {
  const shown = new Set(
    targets.map((target) => {
      const { partOfSpeech, gender } = inflectTerm(target);
      if (partOfSpeech === 'other') return gender && 'noun';
      // Print = Drucken is a label, whose capital makes no noun of an infinitive.
      const word = target.text.toLowerCase();
      const isLabel =
        !target.partOfSpeech &&
        partOfSpeech === 'noun' &&
        isCapitalised(source.text) &&
        languageOf(target.language).infinitiveOf?.(word) === word;
      return isLabel ? undefined : partOfSpeech;
    }),
  );
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** What an entry cannot be, by its stated part of speech, or else by its capitals or its translations. */
export function excludedFor(source: Bare, targets: readonly Bare[]): Excluded {
  const { partOfSpeechAt, mayBe, capitalisesNouns } = languageOf(source.language);
  if (!partOfSpeechAt) return [];
  const { text } = source;
  const stated = source.partOfSpeech === 'other' ? undefined : source.partOfSpeech;
  if (capitalisesNouns)
    return text.includes(' ') ? [] : (EXCLUDED[stated ?? inflectTerm(source).partOfSpeech!] ?? []);

  const shown = stated ?? partOfSpeechShown(source, targets);
  const isNoVerb =
    targets.length > 0 && targets.every((each) => lacksInfinitive(each.text, each.language));

  if (text.includes(' ')) {
    if (shown === 'verb') return mayBe(text.split(' ')[0]!, 'verb') && stated ? ['noun'] : [];
    return shown === 'noun' ? ['verb'] : [];
  }
  const isNoun = stated === 'noun' || mayBe(text, 'noun');
  // The adjective "locked" is that term where it is a participle too.
  if (shown === 'adjective' && !mayBe(text, 'verb')) return stated ? ['noun'] : [];
  if (shown === 'noun' ? isNoun : shown && (stated || mayBe(text, shown)))
    return EXCLUDED[shown!] ?? [];
  // A capital may mark a label, which other languages write as an imperative or a noun.
  return !shown && isNoVerb && !isCapitalised(text) && (isNoun || mayBe(text, 'verb'))
    ? ['verb']
    : [];
}

const CODE = new RegExp(
  [
    // src/package.json, pump_id
    /(?<![\w/\\-])[\w/\\-]{2,200}(?:\.[a-z][a-z\d]{1,4})+\b/,
    /\b[A-Za-z\d]+(?:_[A-Za-z\d]+)+/,
    // /usr/share, ./pump, C:\Pumps
    /(?<![^\s("'“])(?:(?:[~.]{1,2}|\/[\w.-]{1,80})\/|[A-Z]:\\|\\\\)[\w./\\-]{1,200}/,
    // 2004/18/EC, XK-4400-BL
    /(?<![\w/-])(?=[A-Z/-]{0,40}\d)[A-Z\d]{1,20}(?:[/-][A-Z\d]{1,20}){2,9}\b/,
    // `pump start`, start(), --force
    /`[^`\n]{1,200}`|\b\w{1,80}\(\)|(?<!\S)--[a-z][\w-]{0,80}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Gives, for a term's place in this text, what stands there if it is not the term. */
export function usageReader(
  text: string,
  language: string,
): (place: Span, excluded: Excluded) => OtherUsage | undefined {
  const { partOfSpeechAt, isNounPhrase, mayBe } = languageOf(language);
  let codes: Span[] | undefined;
  return (place, excluded) => {
    const { start, end } = place;
    codes ??= [...findPlaceholders(text), ...Array.from(text.matchAll(CODE), spanOf)];
    if (codes.some((code) => overlaps(code, place) && (code.start < start || end < code.end)))
      return 'code';
    if (excluded.length === 0) return undefined;
    // The head of a noun phrase is its last word, and that of a verb phrase its first.
    const words = text.slice(start, end).split(/\s/);
    const head = excluded.includes('verb')
      ? { start: end - words.at(-1)!.length, end }
      : { start, end: start + words[0]!.length };
    const found = partOfSpeechAt?.(text, head);
    if (found === 'verb' && words.length > 1 && isNounPhrase?.(text, place)) return undefined;
    // An article shows only that a noun phrase begins, and an adjective may open that: "a faulty part".
    const next = /^ (\p{L}+)/u.exec(text.slice(end, end + 40))?.[1];
    const mayModify = !excluded.includes('adjective') && mayBe(text.slice(start, end), 'adjective');
    if (found === 'noun' && mayModify && next && mayBe(next, 'noun')) return undefined;
    return excluded.find((partOfSpeech) => partOfSpeech === found);
  };
}

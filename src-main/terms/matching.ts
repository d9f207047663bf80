import { isCompoundPart, isListedNoun } from '../languages/german/compound.ts';
import { isFunctionWord, isListedVerb, isSmallWord } from '../languages/german/vocabulary.ts';
import { inflect } from '../languages/inflect.ts';
import { isCapitalised } from '../languages/letters.ts';
import { memo } from '../languages/memo.ts';
import { unique } from '../languages/paradigm.ts';
import { baseLanguage } from '../text/language.ts';
import type { Span } from '../text/segment.ts';
import type { Term } from './concept.ts';
import { foldTerm, isLetter, originalSpan, type FoldedText } from './folding.ts';
import { caseFits, isAcronym } from './letter-case.ts';
import type { InflectedTerm } from './occurrence.ts';
import { findParticle } from './particles.ts';

/** Where a term stands, in the original text. */
export interface Place extends Span {
  /** Set if it is only a part of this word. */
  readonly compound?: string;
  readonly particle?: Span;
}

function derive(term: Omit<Term, 'status'>): InflectedTerm {
  const { forms, recognised, split, partOfSpeech } = inflect(term.text, term.language, term);
  // English keeps "switches off" in one piece as well.
  const parted = baseLanguage(term.language) === 'en' ? [] : split;
  const rare = recognised.slice(forms.length);
  return {
    text: forms[0]!,
    forms: forms.filter((form, index) => index === 0 || !parted.includes(form)),
    ...(split.length > 0 && { split }),
    ...(rare.length > 0 && { rare }),
    partOfSpeech: partOfSpeech ?? term.partOfSpeech ?? 'other',
    ...(term.gender && { gender: term.gender }),
    ...(term.caseSensitive !== undefined && { caseSensitive: term.caseSensitive }),
  };
}

const remember = memo<InflectedTerm>(20000);

/** A term with its forms. Equal terms mostly give the very same object. */
export function inflectTerm(term: Omit<Term, 'status'>): InflectedTerm {
  const { language, partOfSpeech, gender, caseSensitive, text, forms = [] } = term;
  return remember([language, partOfSpeech, gender, caseSensitive, text, ...forms].join('\0'), () =>
    derive(term),
  );
}

const isDigit = (character = ''): boolean => character >= '0' && character <= '9';

/** Whether signs or digits next to a match make it part of something else: CO2, C++, can't. */
function isCutOff(folded: string, start: number, end: number): boolean {
  const [first, last, before, after] = [
    folded[start],
    folded[end - 1],
    folded[start - 1],
    folded[end],
  ];
  if (isDigit(before) && (isDigit(first) || (isLetter(first) && end - start < 2))) return true;
  if (isDigit(first) && isLetter(before)) return true;
  if (isDigit(after) && (isDigit(last) || (isLetter(last) && end - start < 4))) return true;
  if (isDigit(last) && (isLetter(after) || /^[.,]\d/.test(folded.slice(end, end + 2)))) return true;
  if (end - start === 1 && (before === "'" || after === '+' || after === '#') && isLetter(first))
    return true;
  return last === 'n' && folded.startsWith("'t", end) && !isLetter(folded[end + 2]);
}

function* indexesOf(folded: string, pattern: string): Generator<number> {
  if (pattern === '') return;
  for (let at = folded.indexOf(pattern); at >= 0; at = folded.indexOf(pattern, at + 1)) yield at;
}

/** Enough to see that a run of letters is no word. */
const LONGEST_RUN = 100;

/** The whole words that a match lies in. */
function enclosingWords(folded: string, start: number, end: number): Span {
  let from = start;
  let to = end;
  if (isLetter(folded[start]))
    while (start - from < LONGEST_RUN && isLetter(folded[from - 1])) from--;
  if (isLetter(folded[end - 1])) while (to - end < LONGEST_RUN && isLetter(folded[to])) to++;
  return { start: from, end: to };
}

function isGermanCompound(text: FoldedText, words: Span, span: Span, term: InflectedTerm): boolean {
  const spelt = (start: number, end: number): string =>
    text.original
      .slice(start, end)
      .normalize()
      .replace(/\p{Cf}/gu, '')
      .toLowerCase();
  const [before, part, after] = [
    spelt(words.start, span.start),
    spelt(span.start, span.end),
    spelt(span.end, words.end),
  ];
  if (term.partOfSpeech === 'verb' || (term.caseSensitive ?? isAcronym(term.text))) return false;
  // The rest may follow a hyphen, or be left out: "Sicherheits- und Regelventile".
  if (!before && /^(e?[ns]|er?)$/.test(after) && /[-‐‑]/.test(text.original[words.end] ?? ''))
    return true;
  const parts = part.split(/[ -]/);
  if (before && parts.length > 1 && part.includes(' ')) return false;
  if (
    term.partOfSpeech === 'adjective'
      ? after !== '' && part !== term.text
      : term.partOfSpeech === 'other' && (isFunctionWord(part) || isSmallWord(part))
  )
    return false;
  // A noun is no part of a verb or an adjective that merely ends like it: "herstellen", "Stellen".
  const whole = before + part + after;
  if (
    !isCapitalised(text.original.slice(words.start, words.start + 1)) &&
    term.partOfSpeech !== 'adjective' &&
    (!after || isListedVerb(whole))
  )
    return false;
  return (
    (!before || isCompoundPart(before, parts[0]!, parts.length > 1 ? '' : after)) &&
    (!after || isCompoundPart(parts.length > 1 ? '' : before, parts.at(-1)!, after))
  );
}

interface Pattern {
  readonly form: string;
  readonly folded: string;
  /** It stands only at the front of a compound: "Schul" for "Schule". */
  readonly bound?: boolean;
}

const PATTERNS = new WeakMap<InflectedTerm, Pattern[]>();

function patternsOf(term: InflectedTerm, language: string): Pattern[] {
  const known = PATTERNS.get(term);
  if (known) return known;
  const forms = [...term.forms, ...(term.rare ?? [])];
  const closed = /^\p{L}+-\p{L}+$/u.test(term.text)
    ? forms.map((form) => form.replace('-', ''))
    : [];
  const patterns: Pattern[] = unique([...forms, ...closed]).map((form) => ({
    form,
    folded: foldTerm(form),
  }));
  const clipped = term.text.replace(/e$/, '');
  if (
    language === 'de' &&
    clipped !== term.text &&
    clipped.length > 3 &&
    term.partOfSpeech === 'noun' &&
    !isListedNoun(clipped.toLowerCase())
  ) {
    patterns.push({ form: clipped, folded: foldTerm(clipped), bound: true });
  }
  PATTERNS.set(term, patterns);
  return patterns;
}

function partedPlaces(text: FoldedText, term: InflectedTerm, language: string): Place[] {
  return (term.split ?? []).flatMap((form) => {
    const [verb = '', ...rest] = foldTerm(form).split(' ');
    return [...indexesOf(text.folded, verb)].flatMap((start) => {
      const end = start + verb.length;
      if (isLetter(text.folded[start - 1]) || isLetter(text.folded[end])) return [];
      const particle = findParticle(text.folded, end, rest.join(' '), language);
      if (!particle) return [];
      if (particle.start === end + 1) return originalSpan(text, { start, end: particle.end });
      const span = originalSpan(text, { start, end });
      // Inside a German sentence, a capital marks a noun: "die Wahl", "die Stellen".
      const afterWord = /[\p{L}\p{N},] $/u.test(
        text.original.slice(Math.max(0, span.start - 2), span.start),
      );
      if (
        language === 'de' &&
        afterWord &&
        /^\p{Lu}\p{Ll}/u.test(text.original.slice(span.start, span.end)) &&
        !text.folded.startsWith(' sie', end)
      )
        return [];
      return { ...span, particle: originalSpan(text, particle) };
    });
  });
}

/**
 * Every place where a form of the term stands as whole words or, in German, as a true part of a
 * compound. The places are in order and do not overlap; the longest form wins.
 */
export function findPlaces(text: FoldedText, term: InflectedTerm, fullLanguage: string): Place[] {
  const language = baseLanguage(fullLanguage);
  const { folded, starts } = text;
  const places = partedPlaces(text, term, language);
  for (const pattern of patternsOf(term, language)) {
    // A hyphen by itself folds to nothing.
    for (const start of pattern.folded ? [] : indexesOf(text.original, pattern.form))
      places.push({ start, end: start + pattern.form.length });
    for (const start of indexesOf(folded, pattern.folded)) {
      const end = start + pattern.folded.length;
      const splitsCharacter =
        starts[start - 1] === starts[start] || starts[end] === starts[end - 1];
      if (splitsCharacter || isCutOff(folded, start, end)) continue;
      const span = originalSpan(text, { start, end });
      const words = originalSpan(text, enclosingWords(folded, start, end));
      if (pattern.bound && words.end === span.end) continue;
      if (words.start === span.start && words.end === span.end) {
        if (caseFits(text, span, pattern.form, term, language)) places.push(span);
      } else if (language === 'de' && isGermanCompound(text, words, span, term)) {
        places.push({ ...span, compound: text.original.slice(words.start, words.end) });
      }
    }
  }
  places.sort((a, b) => a.start - b.start || b.end - a.end);
  let done = 0;
  return places.filter(({ start, end }) => start >= done && (done = end));
}

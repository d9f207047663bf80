import type { Language } from '../languages/language.ts';
import { memo } from '../languages/memo.ts';
import { unique } from '../languages/paradigm.ts';
import { languageOf } from '../languages/registry.ts';
import type { Span } from '../text/segment.ts';
import { textAt } from '../text/splice.ts';
import { cutsWord } from '../text/words.ts';
import type { Term } from './concept.ts';
import { foldTerm, isLetter, originalSpan, type FoldedText } from './folding.ts';
import { caseFits, isAcronym } from './letter-case.ts';
import { findLikelyForms } from './likely-forms.ts';
import type { InflectedTerm } from './occurrence.ts';
import { findParticle } from './particles.ts';

/** Where a term stands, in the original text. */
export interface Place extends Span {
  /** Set if it is only a part of this word. */
  readonly compound?: string;
  readonly particle?: Span;
  /** It has the term's stem, but is none of its known forms. */
  readonly isLikely?: boolean;
  /** In a script without spaces, it is a piece of another word: 水 (water) in 水平 (level). */
  readonly cutsWord?: boolean;
}

function derive(term: Omit<Term, 'status'>): InflectedTerm {
  const { inflect, particles } = languageOf(term.language);
  const { forms, recognised, split, partOfSpeech } = inflect(term.text, term);
  const separated = particles?.mayAdjoin ? [] : split;
  const rare = recognised.slice(forms.length);
  return {
    text: forms[0]!,
    forms: forms.filter((form, index) => index === 0 || !separated.includes(form)),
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

interface Pattern {
  readonly form: string;
  readonly folded: string;
  /** It stands only at the front of a compound: "Schul" for "Schule". */
  readonly bound?: boolean;
}

const PATTERNS = new WeakMap<InflectedTerm, Pattern[]>();

function patternsOf(term: InflectedTerm, { compounds }: Language): Pattern[] {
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
  const bound = compounds?.boundForm(term);
  if (bound) patterns.push({ form: bound, folded: foldTerm(bound), bound: true });
  PATTERNS.set(term, patterns);
  return patterns;
}

function separatedPlaces(text: FoldedText, term: InflectedTerm, { particles }: Language): Place[] {
  if (!particles || !term.split) return [];
  return term.split.flatMap((form) => {
    const [verb = '', ...rest] = foldTerm(form).split(' ');
    return [...indexesOf(text.folded, verb)].flatMap((start) => {
      const end = start + verb.length;
      if (isLetter(text.folded[start - 1]) || isLetter(text.folded[end])) return [];
      const particle = findParticle(text.folded, end, rest.join(' '), particles);
      if (!particle) return [];
      if (particle.start === end + 1) return originalSpan(text, { start, end: particle.end });
      const span = originalSpan(text, { start, end });
      if (particles.isNoun?.(text.original, span, text.folded.slice(end, end + 4))) return [];
      return { ...span, particle: originalSpan(text, particle) };
    });
  });
}

/** The nouns of a term with adjectives that have become the end of a compound: "elektrische USB-Leitung". */
function interruptedPlaces(text: FoldedText, term: InflectedTerm, language: Language): Place[] {
  const { compounds, capitalisesNouns } = language;
  if (!compounds || !capitalisesNouns || !/^(\p{Ll}+ )+\p{Lu}\p{Ll}+$/u.test(term.text)) return [];
  return patternsOf(term, language).flatMap(({ folded }) => {
    const adjectives = folded.slice(0, folded.lastIndexOf(' ') + 1);
    const noun = folded.slice(adjectives.length);
    return [...indexesOf(text.folded, adjectives)].flatMap((at) => {
      const from = at + adjectives.length;
      const rest = text.original.slice(text.starts[from] ?? Infinity).slice(0, LONGEST_RUN);
      const compound = /^[\p{Lu}\p{N}][\p{L}\p{M}\p{N}-]*/u.exec(rest)?.[0] ?? '';
      const end = from + foldTerm(compound).length;
      const start = end - noun.length;
      if (isLetter(text.folded[at - 1]) || start <= from || !text.folded.startsWith(noun, start))
        return [];
      const [span, word] = [{ start, end }, enclosingWords(text.folded, start, end)].map((each) =>
        originalSpan(text, each),
      ) as [Span, Span];
      const isPart = word.start === span.start || compounds.isPart(text.original, word, span, term);
      return isPart ? { ...span, compound } : [];
    });
  });
}

function likelyPlaces(text: FoldedText, term: InflectedTerm, language: Language): Place[] {
  const { stems } = language;
  if (!stems) return [];
  const heedsCase = term.caseSensitive ?? (isAcronym(term.text) || term.partOfSpeech === 'name');
  return patternsOf(term, language).flatMap(({ form, folded }) =>
    findLikelyForms(text, folded, stems).flatMap(({ start, end, words }) => {
      if (isCutOff(text.folded, start, end) || (words && heedsCase)) return [];
      // Capitals are compared in the letters that are the same as the term's.
      let same = 0;
      while (start + same < end && text.folded[start + same] === folded[same]) same++;
      const shared = originalSpan(text, { start, end: start + same });
      if (heedsCase && same > 0 && !caseFits(text, shared, form.slice(0, same), term, language))
        return [];
      const compound = words && textAt(text.original, originalSpan(text, words));
      return {
        ...originalSpan(text, { start, end }),
        isLikely: true,
        ...(compound && { compound }),
      };
    }),
  );
}

/**
 * Every place where a form of the term stands as whole words or as a true part of a
 * compound. The places are in order and do not overlap; the longest form wins.
 */
export function findPlaces(text: FoldedText, term: InflectedTerm, code: string): Place[] {
  const language = languageOf(code);
  const { folded, starts } = text;
  const places = separatedPlaces(text, term, language);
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
        if (caseFits(text, span, pattern.form, term, language))
          places.push(cutsWord(text.original, span) ? { ...span, cutsWord: true } : span);
      } else if (
        language.compounds &&
        !(term.caseSensitive ?? isAcronym(term.text)) &&
        language.compounds.isPart(text.original, words, span, term)
      ) {
        places.push({ ...span, compound: text.original.slice(words.start, words.end) });
      }
    }
  }
  places.push(...interruptedPlaces(text, term, language), ...likelyPlaces(text, term, language));
  places.sort((a, b) => a.start - b.start || b.end - a.end);
  let done = 0;
  return places.filter(({ start, end }) => start >= done && (done = end));
}

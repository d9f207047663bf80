import { isAllCapitals } from '../languages/letters.ts';
import { languageOf } from '../languages/registry.ts';
import { baseLanguage, type LanguagePair } from '../text/language.ts';
import { likeForLike } from './abbreviations.ts';
import type { Concept, PartOfSpeech, Term } from './concept.ts';
import { inflectTerm } from './matching.ts';
import type { InflectedTerm } from './occurrence.ts';
import { partOfSpeechShown } from './usage.ts';

/** The terms of a concept that a translation may and may not use. */
export interface Targets {
  readonly targets: readonly InflectedTerm[];
  readonly forbidden: readonly InflectedTerm[];
}

type Bare = Omit<Term, 'status'>;

const isAllowed = ({ status }: Term): boolean => status === 'preferred' || status === 'admitted';

export function termsIn({ terms }: Concept, language: string): Term[] {
  const base = baseLanguage(language);
  return terms.filter((term) => baseLanguage(term.language) === base && term.text.trim() !== '');
}

/** For de-CH, a concept's Swiss terms come before its plain German ones, and those for de-AT last. */
function regionRank({ language }: Term, wanted: string): number {
  return language === wanted ? 0 : language === baseLanguage(wanted) ? 1 : 2;
}

/** A target term, with what its source term tells of it: "book" is a verb if it translates "buchen". */
export function inflectTarget(target: Bare, source: Bare): InflectedTerm {
  const [first = ''] = target.text.split(' ');
  const { mayBe } = languageOf(target.language);
  const isLike = (word: string, partOfSpeech: PartOfSpeech): boolean =>
    !target.partOfSpeech &&
    mayBe(word, partOfSpeech) &&
    inflectTerm(source).partOfSpeech === partOfSpeech;
  const isVerb = isLike(first, 'verb');
  // "fitting" is mostly an adjective, but not where it translates "Armatur".
  const isNoun = isLike(target.text, 'noun');
  // A translator may write NATO as Nato, and a glossary may be all in capitals.
  const capitals = target.caseSensitive === undefined && /^\p{Lu}{2,}$/u.test(target.text);
  return inflectTerm({
    ...target,
    ...(isVerb && { partOfSpeech: 'verb' }),
    ...(isNoun && { partOfSpeech: 'noun' }),
    ...(capitals && { caseSensitive: target.text.length < 4 }),
  });
}

/** `written` is the source term as the text has it, which is what a do-not-translate term must stay. */
export function targetsOf(
  concept: Concept,
  source: Term,
  written: string,
  { from, to }: LanguagePair,
): Targets {
  const terms = termsIn(concept, to);
  const forbidden = terms
    .filter((term) => !isAllowed(term))
    .map((term) => inflectTarget(term, source));
  if (concept.doNotTranslate) {
    const rare = written === source.text ? {} : { rare: [source.text] };
    return {
      targets: [{ text: source.text, forms: [written], ...rare, partOfSpeech: 'name' }],
      forbidden,
    };
  }
  const allowed = likeForLike(
    source,
    written,
    termsIn(concept, from),
    terms.filter(isAllowed),
  ).toSorted(
    (a, b) =>
      regionRank(a, to) - regionRank(b, to) ||
      Number(b.status === 'preferred') - Number(a.status === 'preferred') ||
      (b.reliability ?? 0) - (a.reliability ?? 0),
  );
  return { targets: allowed.map((term) => inflectTarget(term, source)), forbidden };
}

/**
 * The part of speech of a source term. A glossary seldom states it, but its translation often shows
 * it: book = Buch is a noun, and book = buchen a verb.
 */
function partOfSpeechOf(
  term: Term,
  concept: Concept,
  { from, to }: LanguagePair,
): PartOfSpeech | undefined {
  if (term.partOfSpeech && term.partOfSpeech !== 'other') return term.partOfSpeech;
  const { partOfSpeechAt, mayBe } = languageOf(from);
  // Only a tagger has a use for the guess.
  if (!partOfSpeechAt) return undefined;
  const words = term.text.split(' ');
  if (words.length > 1 && !mayBe(words[0]!, 'verb')) return undefined;
  const only = partOfSpeechShown(term, termsIn(concept, to));
  if (only !== 'noun' && only !== 'verb' && only !== 'adjective') return undefined;
  // "Create" = "Erstellen" is a label, not a noun; and "logged in" = "anmelden" is no infinitive.
  return mayBe(words[0]!, only) && (words.length === 1 || only === 'verb') ? only : undefined;
}

function caseSensitivityOf(
  term: Term,
  concept: Concept,
  { to }: LanguagePair,
): boolean | undefined {
  if (term.caseSensitive !== undefined || !/\p{Lu}/u.test(term.text)) return term.caseSensitive;
  if (concept.doNotTranslate) return true;
  // VALVE = ARMATUR is a glossary typed in capitals, and no acronym.
  const isInCapitals = ({ text }: Term): boolean => text.length > 3 && isAllCapitals(text);
  return isInCapitals(term) &&
    termsIn(concept, to).some((other) => isInCapitals(other) && other.text !== term.text)
    ? false
    : undefined;
}

/** A source term, completed by what the rest of its concept shows. */
export function completeTerm(term: Term, concept: Concept, pair: LanguagePair): Term {
  const cited = languageOf(term.language).readCitation(term.text);
  const stated = {
    ...term,
    text: cited.text,
    partOfSpeech: term.partOfSpeech ?? cited.partOfSpeech,
  };
  const partOfSpeech = concept.doNotTranslate
    ? stated.partOfSpeech
    : partOfSpeechOf(stated, concept, pair);
  return { ...term, partOfSpeech, caseSensitive: caseSensitivityOf(term, concept, pair) };
}

/** Joins the groups of concepts that share a source term. What any of them allows is not forbidden. */
export function mergeTargets(groups: readonly Targets[]): Targets {
  const distinct = (terms: readonly InflectedTerm[]): InflectedTerm[] =>
    terms.filter((term, index) => terms.findIndex(({ text }) => text === term.text) === index);
  const targets = distinct(groups.flatMap((group) => group.targets));
  const forbidden = distinct(groups.flatMap((group) => group.forbidden));
  return {
    targets,
    forbidden: forbidden.filter(({ text }) => !targets.some((term) => term.text === text)),
  };
}

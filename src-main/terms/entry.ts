import { partsOfSpeech } from '../morphology/english/word.ts';
import { baseLanguage, type LanguagePair } from '../text/language.ts';
import type { Concept, PartOfSpeech, Term } from './concept.ts';
import { inflectTerm } from './matching.ts';
import type { InflectedTerm } from './occurrence.ts';

/** The terms of a concept that a translation may and may not use. */
export interface Targets {
  readonly targets: readonly InflectedTerm[];
  readonly forbidden: readonly InflectedTerm[];
}

const isAllowed = ({ status }: Term): boolean => status === 'preferred' || status === 'admitted';

export function termsIn({ terms }: Concept, language: string): Term[] {
  const base = baseLanguage(language);
  return terms.filter((term) => baseLanguage(term.language) === base && term.text.trim() !== '');
}

/** For de-CH, a concept's Swiss terms come before its plain German ones, and those for de-AT last. */
function regionRank({ language }: Term, wanted: string): number {
  return language === wanted ? 0 : language === baseLanguage(wanted) ? 1 : 2;
}

/** `written` is the source term as the text has it, which is what a do-not-translate term must stay. */
export function targetsOf(
  concept: Concept,
  source: Term,
  written: string,
  { to }: LanguagePair,
): Targets {
  const terms = termsIn(concept, to);
  const forbidden = terms.filter((term) => !isAllowed(term)).map(inflectTerm);
  if (concept.doNotTranslate) {
    const rare = written === source.text ? {} : { rare: [source.text] };
    return {
      targets: [{ text: source.text, forms: [written], ...rare, partOfSpeech: 'name' }],
      forbidden,
    };
  }
  const allowed = terms
    .filter(isAllowed)
    .sort(
      (a, b) =>
        regionRank(a, to) - regionRank(b, to) ||
        Number(b.status === 'preferred') - Number(a.status === 'preferred') ||
        (b.reliability ?? 0) - (a.reliability ?? 0),
    );
  return { targets: allowed.map(inflectTerm), forbidden };
}

/**
 * The part of speech of a source term. A glossary seldom states it, but its translation often shows
 * it: book = Buch is a noun, and book = buchen a verb.
 */
export function partOfSpeechOf(
  term: Term,
  concept: Concept,
  { from, to }: LanguagePair,
): PartOfSpeech | undefined {
  if (term.partOfSpeech && term.partOfSpeech !== 'other') return term.partOfSpeech;
  if (baseLanguage(from) !== 'en') return undefined;
  const shown = new Set(termsIn(concept, to).map((target) => inflectTerm(target).partOfSpeech));
  const [only] = shown;
  if (shown.size !== 1 || (only !== 'noun' && only !== 'verb' && only !== 'adjective'))
    return undefined;
  // "Create" = "Erstellen" is a label, not a noun; and "logged in" = "anmelden" is no infinitive.
  const words = term.text.split(' ');
  if (words.length > 1)
    return only === 'verb' && partsOfSpeech(words[0]!).includes('v') ? only : undefined;
  return partsOfSpeech(term.text).includes(only[0]!) ? only : undefined;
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

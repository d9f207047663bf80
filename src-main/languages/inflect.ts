import type { Grammar, Paradigm } from './paradigm.ts';
import { languageOf } from './registry.ts';

export type { Grammar, Paradigm, ParadigmOrigin, ParadigmTable } from './paradigm.ts';

export const hasMorphology = (language: string): boolean =>
  languageOf(language).stemmer !== undefined;

/**
 * The forms of a term, which is taken as the dictionary form and never lemmatised. It never fails:
 * what cannot be inflected has the one form. Grammar that is written into the term, as in
 * "Ventil (n)", is applied and left out of the forms.
 */
export const inflect = (term: string, language: string, grammar?: Grammar): Paradigm =>
  languageOf(language).inflect(term, grammar);

import { findConcept } from '../../store/termbase/concepts.ts';
import type { Term } from '../../terms/concept.ts';
import { baseLanguage } from '../../text/language.ts';
import { saveConcept } from '../termbases/edits.ts';
import type { OpenProject } from './project.ts';

/** A concept as a term occurrence names it: by its termbase's name. */
export interface ConceptName {
  readonly termbase: string;
  readonly conceptId: string;
}

/**
 * Makes `text` the concept's preferred term in the target language, and forbids `old`. The change
 * enters the termbase's history, where it can be undone.
 */
export function changeTerm(
  project: OpenProject,
  { termbase, conceptId }: ConceptName,
  old: string,
  text: string,
): void {
  const { termbases } = project.libraries;
  const { pair } = project.settings;
  const id = project.settings.termbases.find(
    ({ id }) =>
      termbases.has(id) &&
      termbases.summary(id).name === termbase &&
      findConcept(termbases.database(id), conceptId),
  )?.id;
  if (!id) throw new Error('That term is no longer in the project’s termbases.');

  termbases.change(id, (db) => {
    const { concept } = findConcept(db, conceptId)!;
    const isTarget = ({ language }: Term): boolean =>
      baseLanguage(language) === baseLanguage(pair.to);
    const terms = concept.terms.map((term): Term => {
      if (!isTarget(term)) return term;
      if (term.text === text) return { ...term, status: 'preferred' };
      if (term.text === old) return { ...term, status: 'forbidden' };
      return term.status === 'preferred' ? { ...term, status: 'admitted' } : term;
    });
    const { language = pair.to, partOfSpeech } = terms.find(isTarget) ?? {};
    if (!terms.some((term) => isTarget(term) && term.text === text)) {
      terms.push({ language, text, status: 'preferred', partOfSpeech });
    }
    saveConcept(db, { ...concept, terms, doNotTranslate: false });
  });
}

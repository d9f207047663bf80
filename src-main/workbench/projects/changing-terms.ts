import { findConcept } from '../../store/termbase/concepts.ts';
import { isCapitalised } from '../../languages/letters.ts';
import { isBanned, type Term } from '../../terms/concept.ts';
import { termsIn } from '../../terms/entry.ts';
import { processStatusOf, withProcessStatus } from '../../terms/process-status.ts';
import { baseLanguage } from '../../text/language.ts';
import { withForm } from '../termbases/corrections.ts';
import { saveConcept } from '../termbases/edits.ts';
import type { OpenProject } from './project.ts';

/** A concept as a term occurrence names it: by its termbase's name. */
export interface ConceptName {
  readonly termbase: string;
  readonly conceptId: string;
}

/** The id of the project's termbase that holds the concept. */
function termbaseOf(project: OpenProject, { termbase, conceptId }: ConceptName): string {
  const { termbases } = project.libraries;
  const id = project.settings.termbases.find(
    ({ id }) =>
      termbases.has(id) &&
      termbases.summary(id).name === termbase &&
      findConcept(termbases.database(id), conceptId),
  )?.id;
  if (!id) throw new Error('That term is no longer in the project’s termbases.');
  return id;
}

/**
 * Makes `text` the concept's preferred term in the target language, and forbids `old`. The change
 * enters the termbase's history, where it can be undone.
 */
export function changeTerm(
  project: OpenProject,
  name: ConceptName,
  old: string,
  text: string,
): void {
  const { termbases } = project.libraries;
  const { pair } = project.settings;

  termbases.change(termbaseOf(project, name), (db) => {
    const { concept } = findConcept(db, name.conceptId)!;
    const isTarget = ({ language }: Term): boolean =>
      baseLanguage(language) === baseLanguage(pair.to);
    const terms = concept.terms.map((term): Term => {
      if (!isTarget(term)) return term;
      if (term.text === text) {
        const isRejected = processStatusOf(term) === 'rejected';
        return {
          ...(isRejected ? withProcessStatus(term, 'proposed') : term),
          status: 'preferred',
        };
      }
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

/** Stores a form of the concept's target term `text`. The change enters the termbase's history. */
export function addTermForm(
  project: OpenProject,
  name: ConceptName,
  text: string,
  written: string,
): void {
  const { to } = project.settings.pair;
  // A capital that the term lacks is only that of a sentence.
  const form = isCapitalised(text)
    ? written
    : written.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLocaleLowerCase(to));
  project.libraries.termbases.change(termbaseOf(project, name), (db) => {
    const { concept } = findConcept(db, name.conceptId)!;
    if (concept.doNotTranslate)
      throw new Error(`“${text}” is not to be translated, so it has no other forms.`);
    const stored = termsIn(concept, to).find((term) => term.text === text && !isBanned(term));
    // A cell such as "Schalter/Taster" holds several terms. The one that gains a form becomes a term of its own.
    const term = withForm(stored ?? { language: to, text, status: 'admitted' }, form);
    const terms = stored
      ? concept.terms.map((each) => (each === stored ? term : each))
      : [...concept.terms, term];
    saveConcept(db, { ...concept, terms });
  });
}

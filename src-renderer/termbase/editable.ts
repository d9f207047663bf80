import type { Concept, Term } from '../../src-main/terms/concept.ts';

type Writable<T> = { -readonly [K in keyof T]: T[K] };

export type EditableTerm = Writable<Term>;

/** A concept while it is edited. Its id is empty until it is first saved. */
export interface EditableConcept extends Writable<Omit<Concept, 'terms'>> {
  terms: EditableTerm[];
}

export const blankTerm = (language: string): EditableTerm => ({
  language,
  text: '',
  status: 'admitted',
});

/** A copy to edit, with an empty term for each of these languages that has none. */
export function editableCopy(
  concept: Concept | undefined,
  languages: readonly string[],
): EditableConcept {
  const form = structuredClone(concept ?? { id: '', terms: [] }) as EditableConcept;
  const base = (language: string): string => language.split('-', 1)[0]!;
  const missing = [...new Set(languages)].filter(
    (language) => !form.terms.some((term) => base(term.language) === base(language)),
  );
  return { ...form, terms: [...form.terms, ...missing.map(blankTerm)] };
}

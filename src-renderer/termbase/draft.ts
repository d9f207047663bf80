import type { Concept, Term } from '../../src-main/terms/concept.ts';

type Writable<T> = { -readonly [K in keyof T]: T[K] };

export type TermDraft = Writable<Term>;

/** A concept while it is edited. Its id is empty until it is first saved. */
export interface Draft extends Writable<Omit<Concept, 'terms'>> {
  terms: TermDraft[];
}

export const blankTerm = (language: string): TermDraft => ({
  language,
  text: '',
  status: 'admitted',
});

/** A copy to edit, with an empty term for each of these languages that has none. */
export function temporaryPath(concept: Concept | undefined, languages: readonly string[]): Draft {
  const draft = structuredClone(concept ?? { id: '', terms: [] }) as Draft;
  const base = (language: string): string => language.split('-', 1)[0]!;
  const missing = [...new Set(languages)].filter(
    (language) => !draft.terms.some((term) => base(term.language) === base(language)),
  );
  return { ...draft, terms: [...draft.terms, ...missing.map(blankTerm)] };
}

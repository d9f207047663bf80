import type { Concept } from '../../terms/concept.ts';
import { storedKeys } from '../../terms/keys.ts';

/** The look-up keys of a concept's terms, such as stems, that differ from the lower-cased terms. */
export type Variants = readonly (readonly [language: string, variant: string])[];

export const fold = (text: string): string => text.toLowerCase();

export function variantsOf(concept: Concept): Variants {
  const variants: [string, string][] = [];
  for (const term of concept.terms) {
    const { language, text } = term;
    const folded = fold(text);
    for (const key of storedKeys(term, concept)) if (key !== folded) variants.push([language, key]);
  }
  return variants;
}

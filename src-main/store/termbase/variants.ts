import type { Concept } from '../../terms/concept.ts';
import { storedKeys } from '../../terms/keys.ts';
import { baseLanguage } from '../../text/language.ts';

/** The look-up keys of a concept's terms, such as stems, that differ from the lower-cased terms. */
export type Variants = readonly (readonly [language: string, variant: string])[];

export const fold = (text: string): string => text.toLowerCase();

/** `isIndexed` is asked with a language that has no region. */
export function variantsOf(concept: Concept, isIndexed: (language: string) => boolean): Variants {
  const variants: [string, string][] = [];
  for (const term of concept.terms) {
    const { language, text } = term;
    if (!isIndexed(baseLanguage(language))) continue;
    const folded = fold(text);
    for (const key of storedKeys(term, concept)) if (key !== folded) variants.push([language, key]);
  }
  return variants;
}

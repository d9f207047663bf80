import type { Concept } from '../../terms/concept.ts';
import { indexKeys } from '../../terms/source.ts';

/** The keys of a concept's terms that differ from their folded texts, each with its language. */
export type Variants = readonly (readonly [language: string, variant: string])[];

export const fold = (text: string): string => text.toLowerCase();

export function variantsOf({ terms }: Concept): Variants {
  const variants: [string, string][] = [];
  for (const term of terms) {
    const folded = fold(term.text);
    for (const key of indexKeys(term)) if (key !== folded) variants.push([term.language, key]);
  }
  return variants;
}

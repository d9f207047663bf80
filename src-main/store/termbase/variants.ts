import { hasMorphology } from '../../languages/inflect.ts';
import { memo } from '../../languages/memo.ts';
import type { Concept } from '../../terms/concept.ts';
import { isPlainText } from '../../terms/interpretation.ts';
import { storedKeys } from '../../terms/keys.ts';

/** The look-up keys of a concept's terms, such as stems, that differ from the lower-cased terms. */
export type Variants = readonly (readonly [language: string, variant: string])[];

export const fold = (text: string): string => text.toLowerCase();

const PLAIN_WORD = '[A-Za-zÀ-ÖØ-Þà-öø-įĴ-ľŁ-ňŊ-žȘ-țΐ-Ρά-ρσ-ώЀ-џ]+';
/** Without morphology, such a term is its own key. That spares most of IATE the work. */
const PLAIN_TERM = new RegExp(`^${PLAIN_WORD}(?: ${PLAIN_WORD}){0,7}$`);
const rememberMorphology = memo<boolean>(1000);

export function variantsOf(concept: Concept): Variants {
  const variants: [string, string][] = [];
  for (const term of concept.terms) {
    const { language, text, forms } = term;
    const inflects = forms ?? rememberMorphology(language, () => hasMorphology(language));
    if (!inflects && PLAIN_TERM.test(text) && isPlainText(term)) continue;
    const folded = fold(text);
    for (const key of storedKeys(term, concept)) if (key !== folded) variants.push([language, key]);
  }
  return variants;
}

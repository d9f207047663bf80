import { memo } from '../languages/memo.ts';
import { baseLanguage, type LanguagePair } from '../text/language.ts';
import type { Concept } from './concept.ts';
import { interpretConcept } from './interpretation.ts';
import { storedKeys } from './keys.ts';
import { termsInForce } from './process-status.ts';

export { indexKeys, KEY_VERSION, searchKeys } from './keys.ts';

/** A termbase, as recognition sees it. */
export interface TermSource {
  readonly name: string;
  /** Otherwise its terms are only shown. */
  readonly enforced: boolean;
  /**
   * Each concept, once, that has a term in the source language filed under one of the keys. Further
   * concepts do no harm, since recognition verifies them all. Their cells have been interpreted.
   */
  candidates(keys: readonly string[], pair: LanguagePair): Concept[];
}

/** A termbase in memory. A language is indexed when it is first asked for. */
export function conceptSource(
  name: string,
  concepts: readonly Concept[],
  enforced: boolean,
): TermSource {
  const indexes = new Map<string, Map<string, number[]>>();
  const remember = memo<Concept>(30_000);

  function indexOf(language: string): Map<string, number[]> {
    let index = indexes.get(language);
    if (index) return index;
    indexes.set(language, (index = new Map<string, number[]>()));
    for (const [number, concept] of concepts.entries()) {
      const own = concept.terms.filter((term) => baseLanguage(term.language) === language);
      for (const key of own.flatMap((term) => storedKeys(term, concept))) {
        if (!index.get(key)?.push(number)) index.set(key, [number]);
      }
    }
    return index;
  }

  return {
    name,
    enforced,
    candidates(keys, pair) {
      const index = indexOf(baseLanguage(pair.from));
      const numbers = new Set(keys.flatMap((key) => index.get(key) ?? []));
      return [...numbers]
        .sort((a, b) => a - b)
        .map((number) =>
          remember(`${pair.from} ${pair.to} ${number}`, () =>
            interpretConcept(termsInForce(concepts[number]!), pair),
          ),
        );
    },
  };
}

import { baseLanguage, type LanguagePair } from '../text/language.ts';
import type { Concept, ExtraField, Term } from './concept.ts';
import { lookupTable, normaliseName } from './data-categories.ts';
import { foldTerm } from './folding.ts';
import type { TermSource } from './source.ts';

/** The part of a termbase that one project uses. */
export interface Restriction {
  /** Where a concept has a preferred translation, its admitted ones do not count. */
  readonly onlyPreferred?: boolean | undefined;
  /** Terms that are marked for other regions or customers only do not count. Unmarked ones do. */
  readonly region?: string | undefined;
  readonly customer?: string | undefined;
  /** Source terms that are general words in this job. */
  readonly leftOut?: readonly string[] | undefined;
}

/** A project may have come in a file from anyone. */
export const isRestriction = ({ region = '', customer = '', leftOut = [] }: Restriction): boolean =>
  Array.isArray(leftOut) && [region, customer, ...leftOut].every((x) => typeof x === 'string');

const subsetOf = lookupTable({
  region: 'geographicalusage region',
  customer: 'customersubset customer client kunde',
});

/** The regions or customers that some fields name. One field may list several. */
const subsetsIn = (fields: readonly ExtraField[] = [], kind: 'region' | 'customer'): string[] =>
  fields
    .filter(({ name }) => subsetOf(name) === kind)
    .flatMap(({ value }) => [value, ...value.split(/[;,|\n]/)])
    .map((value) => value.trim());

function fits(fields: readonly ExtraField[] | undefined, restriction: Restriction): boolean {
  return (['region', 'customer'] as const).every((kind) => {
    const [wanted, named] = [restriction[kind], subsetsIn(fields, kind)];
    return (
      !wanted || named.length === 0 || named.map(normaliseName).includes(normaliseName(wanted))
    );
  });
}

/** A termbase without the terms that a project does not use. */
export function restrictSource(
  source: TermSource,
  restriction: Restriction | undefined,
): TermSource {
  if (!restriction) return source;
  const leftOut = new Set(restriction.leftOut?.map(foldTerm));
  // A source gives the same object for a concept until that changes.
  const known = new WeakMap<Concept, Concept>();

  function restrict(concept: Concept, { from }: LanguagePair): Concept {
    const isSource = ({ language }: Term): boolean => baseLanguage(language) === baseLanguage(from);
    // The text of a job may come from any region.
    const isUsed = (term: Term): boolean =>
      isSource(term)
        ? !leftOut.has(foldTerm(term.text)) && fits(term.extra, { customer: restriction!.customer })
        : fits(term.extra, restriction!);
    const used = fits(concept.extra, restriction!) ? concept.terms.filter(isUsed) : [];
    const isStrict =
      restriction!.onlyPreferred && used.some((x) => !isSource(x) && x.status === 'preferred');
    const terms = used.filter((x) => !isStrict || isSource(x) || x.status !== 'admitted');
    return terms.length === concept.terms.length ? concept : { ...concept, terms };
  }

  return {
    ...source,
    candidates: (keys, pair) =>
      source.candidates(keys, pair).map((concept) => {
        if (!known.has(concept)) known.set(concept, restrict(concept, pair));
        return known.get(concept)!;
      }),
  };
}

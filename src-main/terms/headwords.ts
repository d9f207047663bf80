import type { LanguagePair } from '../text/language.ts';
import { splitAbbreviated } from './abbreviations.ts';
import type { Concept, Term } from './concept.ts';
import { completeTerm, targetsOf, termsIn, type Targets } from './entry.ts';
import { foldTerm } from './folding.ts';
import { variantsOf } from './variants.ts';
import { keysOf } from './keys.ts';
import { inflectTerm } from './matching.ts';
import type { InflectedTerm } from './occurrence.ts';
import { excludedFor, type Excluded } from './usage.ts';

// A large termbase offers the same common concepts for sentence after sentence. All that does not
// depend on the sentence is therefore worked out once, when it is first needed.

/** What recognition needs to know of a source term once its key has been met. */
export interface Description {
  /** The term and its variants. */
  readonly spellings: readonly InflectedTerm[];
  readonly excluded: Excluded;
  readonly folded: string;
  readonly note: string | undefined;
  readonly targets: (written: string) => Targets;
}

/** A source term of a concept. */
export interface Headword {
  readonly term: Term;
  /** Absent for a concept's only term, which must be what made the concept a candidate. */
  readonly keys: readonly string[] | undefined;
  readonly describe: () => Description;
}

function describe(term: Term, concept: Concept, pair: LanguagePair): Description {
  const complete = completeTerm(term, concept, pair);
  const variants = variantsOf(term.text, pair.from).map((text) => ({
    ...complete,
    text,
    forms: undefined,
  }));
  const spellings = [complete, ...variants].map(inflectTerm);
  const dependsOnText = concept.doNotTranslate || splitAbbreviated(term.text);
  let targets: Targets | undefined;
  return {
    spellings,
    excluded: excludedFor(
      { ...complete, text: spellings[0]!.text },
      concept.doNotTranslate ? [] : termsIn(concept, pair.to),
    ),
    folded: foldTerm(term.text),
    note: concept.note ?? term.note ?? termsIn(concept, pair.to).find(({ note }) => note)?.note,
    targets: (written) =>
      dependsOnText
        ? targetsOf(concept, term, written, pair)
        : (targets ??= targetsOf(concept, term, written, pair)),
  };
}

const KNOWN = new WeakMap<Concept, LanguagePair & { readonly headwords: readonly Headword[] }>();

export function headwordsOf(concept: Concept, pair: LanguagePair): readonly Headword[] {
  const known = KNOWN.get(concept);
  if (known?.from === pair.from && known.to === pair.to) return known.headwords;
  const headwords = termsIn(concept, pair.from).map((term, _, all): Headword => {
    let description: Description | undefined;
    return {
      term,
      keys: all.length > 1 ? keysOf(term) : undefined,
      describe: () => (description ??= describe(term, concept, pair)),
    };
  });
  KNOWN.set(concept, { from: pair.from, to: pair.to, headwords });
  return headwords;
}

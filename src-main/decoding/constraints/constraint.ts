import type { Edit, Options } from '../../languages/edits.ts';
import type { Agrees } from '../../languages/language.ts';
import { capitaliseOpening } from '../../languages/letters.ts';
import { languageOf } from '../../languages/registry.ts';
import { placedWords } from '../../terms/extraction/words.ts';
import { locateTerms } from '../../terms/locate.ts';
import { targetInNumber } from '../../terms/number.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import type { LanguagePair } from '../../text/language.ts';
import { isCount } from '../../text/placeholders.ts';
import type { Span } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import { holdsLiteral } from './literals.ts';

/**
 * The user's own target text. Kept spans stay in their order, and no gap lies before a prefix or
 * after a suffix. Every other kind of constraint stands for a span of the source, and may go anywhere.
 */
type UserTextKind = 'prefix' | 'kept' | 'suffix';

/** Something that a translation must hold once, in one of its forms. */
export interface Constraint {
  readonly kind: 'term' | 'fact' | 'literal' | 'placeholder' | UserTextKind;
  /** The form that the model is shown. */
  readonly lemma: string;
  readonly forms: readonly string[];
  /** The span of the source that it translates. It is null for the user's text. */
  readonly source: Span | null;
  /** The exact text that the translation gets in place of the form. */
  readonly verbatim?: string;
  /**
   * Whether these words meet the constraint, when a form has become part of a longer word. Without
   * this test, they do not.
   */
  readonly isMetBy?: (words: string) => boolean;
  /** Set for a count that is a word of its own, so that no hyphen may join it to the next. */
  readonly standsAlone?: boolean;
  /** The target language's test of agreement, for a term. */
  readonly agrees?: Agrees;
  /** The target language's repairs of a noun that fails that test. */
  readonly repairNoun?: (text: string, place: Span) => Options[];
  /** Its repairs of a verb. A text `isUnfinished` if it stops in mid-sentence. */
  readonly repairVerb?: (text: string, place: Span, isUnfinished: boolean) => Edit[];
  /** What must change around a term's place, once the term itself is right. */
  readonly agreeWith?: (text: string, place: Span) => Edit;
  /** The source noun that a term modifies, with which it should form a compound. */
  readonly headNoun?: Span;
  /** Set for a verb term: those of its forms that have a separated particle, such as "legen an". */
  readonly separatedForms?: readonly string[];
  /** A term's lemma in the grammatical number that the source text gives it. */
  readonly lemmaInNumber?: (source: string) => string;
}

export const isUserText = ({ kind }: Pick<Constraint, 'kind'>): boolean =>
  kind === 'prefix' || kind === 'kept' || kind === 'suffix';

/** The indexes of the constraints of each kind in turn. `source` is all but the user's text. */
export function indexesOfKind(
  constraints: readonly Constraint[],
  ...kinds: (UserTextKind | 'source')[]
): number[] {
  return kinds.flatMap((kind) =>
    constraints.flatMap((each, at) =>
      (isUserText(each) ? each.kind : 'source') === kind ? at : [],
    ),
  );
}

/** The constraint for a term that occurs in `text`. Any form of any admitted synonym meets it. */
export function termConstraint(term: TermOccurrence, text: string, pair: LanguagePair): Constraint {
  const { targets } = term;
  const { agreement, agreeWith } = languageOf(pair.to);
  const written = (form: string) => targets.find(({ forms }) => forms.includes(form));
  const constraint: Constraint = {
    kind: 'term',
    lemma: targets[0]!.text,
    forms: [...new Set(targets.flatMap(({ forms }) => forms))],
    source: term,
    isMetBy: (words) => locateTerms([term], words, pair).found[0] !== null,
    lemmaInNumber: (source) => targetInNumber(source, term, pair),
    agreeWith(translation, place) {
      const form = textAt(translation, place);
      const target =
        written(form) ?? written(form.toLowerCase()) ?? written(capitaliseOpening(form));
      return (target && agreeWith?.(translation, place, target)) ?? [];
    },
  };
  if (!agreement) return constraint;
  const phrase =
    languageOf(pair.from).phraseAround?.(text, placedWords(text, pair.from), term) ?? {};
  const verbs = targets.filter(({ partOfSpeech }) => partOfSpeech === 'verb');
  return {
    ...constraint,
    agrees: agreement.checkTerm(term, phrase),
    repairNoun: (written, place) => agreement.repairNoun({ text: written, place, term, phrase }),
    repairVerb: (written, place, isUnfinished) =>
      agreement.repairVerb({ text: written, place, term, phrase, source: text, isUnfinished }),
    headNoun: phrase.head,
    separatedForms: verbs.length > 0 ? verbs.flatMap(({ split = [] }) => split) : undefined,
  };
}

/** The constraint for a number or an identifier: see literals.ts. */
export function literalConstraint(text: string, source: Span): Constraint {
  const lemma = textAt(text, source);
  const isMetBy = (words: string): boolean => holdsLiteral(words, lemma);
  return { kind: 'literal', lemma, forms: [lemma], source, isMetBy };
}

/** The constraint for a span that the model sees only as `name`: see placeholders.ts. */
export function placeholderConstraint(text: string, source: Span, name: string): Constraint {
  return {
    kind: 'placeholder',
    lemma: name,
    forms: [name],
    source,
    verbatim: textAt(text, source),
    standsAlone: isCount(textAt(text, source)) && text[source.end] === ' ',
  };
}

/** The constraint for the user's text. A prefix may stop inside a word, unless it ends in a space. */
export function userTextConstraint(kind: UserTextKind, text: string): Constraint {
  const lemma = text.trim().replace(/\s+/g, ' ');
  const verbatim = { prefix: text.trimEnd(), kept: text.trim(), suffix: text.trimStart() }[kind];
  const isMetBy = kind === 'prefix' && /\S$/.test(text) ? () => true : undefined;
  return { kind, lemma, forms: [lemma], source: null, verbatim, isMetBy };
}

/** The particles that complete a verb term. After the user's "Legen Sie", "an" meets "anlegen". */
export function missingParticles({ separatedForms = [] }: Constraint, userText: string): string[] {
  const words = new Set(userText.toLowerCase().match(/\p{L}+/gu));
  return separatedForms
    .map((form) => form.split(' '))
    .filter(([verb]) => words.has(verb!))
    .map(([, ...particle]) => particle.join(' '));
}

/** Every way to write the forbidden terms of these occurrences, also as the end of a compound. */
export function forbiddenForms(terms: readonly TermOccurrence[]): string[] {
  const forms = terms
    .filter(({ role, binding }) => role === 'enforced' || binding)
    .flatMap(({ forbidden }) => forbidden.flatMap((term) => [...term.forms, ...(term.rare ?? [])]));
  const inCompound = (form: string): string => (form.length >= 5 ? form.toLowerCase() : form);
  return [...new Set(forms.flatMap((form) => [form, capitaliseOpening(form), inCompound(form)]))];
}

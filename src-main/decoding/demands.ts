import { agrees } from '../languages/german/agreement.ts';
import { locateTerms } from '../terms/locate.ts';
import { targetInNumber } from '../terms/number.ts';
import type { TermOccurrence } from '../terms/occurrence.ts';
import { baseLanguage, type LanguagePair } from '../text/language.ts';
import type { Span } from '../text/segment.ts';
import type { Note } from './annotation.ts';
import { capitalised } from './casing.ts';
import type { Demand } from './constraint.ts';
import { holdsLiteral } from './literals.ts';
import { phraseAround, type SourcePhrase } from './source-phrase.ts';

/** A demand on the search, with what it stands for in the source. */
export interface Need extends Pick<Note, 'inPlace'> {
  readonly demand: Demand;
  readonly span: Span | null;
  /** What the translation gets in place of the form, which is only a name for it. */
  readonly own?: string;
  /** The source noun that it modifies, with which it should make one word. */
  readonly head?: Span;
  readonly germanVerb?: { readonly split: readonly string[] };
}

/** `source` is the text that the term stands in. */
export function termNeed(term: TermOccurrence, source: string, pair: LanguagePair): Need {
  const { targets } = term;
  const demand: Demand = {
    kind: 'term',
    lemma: targets[0]!.text,
    forms: [...new Set(targets.flatMap(({ forms }) => forms))],
    sourceAt: term.start,
    capitalises: true,
    metBy: (words) => locateTerms([term], words, pair).found[0] !== null,
  };
  const need = { demand, span: term, inPlace: (text: string) => targetInNumber(text, term, pair) };
  if (baseLanguage(pair.to) !== 'de') return need;

  const { head, standsAlone, ...setting }: SourcePhrase =
    baseLanguage(pair.from) === 'en' ? phraseAround(source, term) : {};
  function fits(before: string, form: string, next = ''): boolean {
    const isForm = (other: string): boolean => other.toLowerCase() === form.toLowerCase();
    const owners = targets.filter(({ forms }) => forms.some(isForm));
    if (owners.length === 0) {
      // "Plane" is an old dative, which the model takes for the plural. Anything else is a compound.
      const isRare = targets.some(({ rare }) => rare?.some(isForm));
      return !(isRare ? setting.isPlural : standsAlone);
    }
    return owners.every(({ text, partOfSpeech, gender }) =>
      agrees(
        before,
        text,
        form,
        { partOfSpeech, gender },
        { ...setting, next: next.trim(), isLoan: text.toLowerCase() === term.term.toLowerCase() },
      ),
    );
  }
  const verbs = targets.filter(({ partOfSpeech }) => partOfSpeech === 'verb');
  return {
    ...need,
    demand: { ...demand, agrees: fits },
    head,
    ...(verbs.length > 0 && { germanVerb: { split: verbs.flatMap(({ split = [] }) => split) } }),
  };
}

/** Once the translator has written "Legen Sie", all that "anlegen" still needs is "an". */
export function owedParticles({ germanVerb }: Need, given: string): string[] {
  const words = new Set(given.toLowerCase().match(/\p{L}+/gu));
  const parts = (germanVerb?.split ?? []).map((form) => form.split(' '));
  return parts.filter(([verb]) => words.has(verb!)).map((each) => each.slice(1).join(' '));
}

export function standInNeed(text: string, span: Span, name: string): Need {
  const demand: Demand = { kind: 'term', lemma: name, forms: [name], sourceAt: span.start };
  return { demand, span, own: text.slice(span.start, span.end) };
}

export function literalNeed(text: string, span: Span): Need {
  const lemma = text.slice(span.start, span.end);
  const metBy = (words: string): boolean => holdsLiteral(words, lemma);
  return { demand: { kind: 'term', lemma, forms: [lemma], sourceAt: span.start, metBy }, span };
}

/** A prefix may stop inside a word, unless it ends in a space. */
export function givenNeed(kind: Exclude<Demand['kind'], 'term'>, text: string): Need {
  const lemma = text.trim().replace(/\s+/g, ' ');
  const mayGoOn = kind === 'prefix' && /\S$/.test(text);
  const demand = {
    kind,
    lemma,
    forms: [lemma],
    sourceAt: null,
    ...(mayGoOn && { metBy: () => true }),
  };
  const own = { prefix: text.trimEnd(), kept: text.trim(), suffix: text.trimStart() }[kind];
  return { demand, span: null, own };
}

/** How the encoder is told of a need. Only an adapted model can read a lemma. */
export function noteOf({ demand, span, own, inPlace }: Need, withLemma: boolean): Note[] {
  if (!span) return [];
  const { start, end } = span;
  const { lemma } = demand;
  if (own === undefined && !withLemma) return [];
  return [
    {
      start,
      end,
      ...(own !== undefined && { shown: lemma }),
      ...(withLemma && { lemma, inPlace }),
    },
  ];
}

/** Every way in which a forbidden term of these occurrences could be written. */
export function forbiddenForms(terms: readonly TermOccurrence[]): string[] {
  const forms = terms
    .filter(({ role, binding }) => role === 'enforced' || binding)
    .flatMap(({ forbidden }) => forbidden.flatMap((term) => [...term.forms, ...(term.rare ?? [])]));
  const asCompoundHead = (form: string): string => (form.length >= 5 ? form.toLowerCase() : form);
  return [...new Set(forms.flatMap((form) => [form, capitalised(form), asCompoundHead(form)]))];
}

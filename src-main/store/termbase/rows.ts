import type { Concept, Term, TermStatus } from '../../terms/concept.ts';

/** The columns of a term. Null is an admitted term, or nothing to say. */
type TermRow = readonly [
  language: string,
  text: string,
  status: TermStatus | null,
  reliability: NonNullable<Term['reliability']> | null,
  type: string | null,
  details: object | null,
];

/** A concept as the tables hold it. As JSON it is also a third of the size of the concept itself. */
export type ConceptRow = readonly [id: string, details: object | null, terms: readonly TermRow[]];

/** The extra field that has a column of its own. */
const TERM_TYPE = 'termType';

function toTermRow(term: Term): TermRow {
  const { language, text, status, reliability = null } = term;
  const { partOfSpeech, gender, caseSensitive, context, note, source, forms } = term;
  const type = term.extra?.[0]?.name === TERM_TYPE ? term.extra[0].value : null;
  const skipped = type === null ? 0 : 1;
  const extra = term.extra?.length === skipped ? undefined : term.extra?.slice(skipped);
  const any =
    partOfSpeech ?? gender ?? caseSensitive ?? context ?? note ?? source ?? forms ?? extra;
  const details =
    any === undefined
      ? null
      : { partOfSpeech, gender, caseSensitive, context, note, source, forms, extra };
  return [language, text, status === 'admitted' ? null : status, reliability, type, details];
}

function fromTermRow([language, text, status, reliability, type, details]: TermRow): Term {
  const term: { -readonly [K in keyof Term]: Term[K] } = {
    language,
    text,
    status: status ?? 'admitted',
  };
  if (reliability) term.reliability = reliability;
  if (details) Object.assign(term, details);
  if (type !== null) {
    const field = { name: TERM_TYPE, value: type };
    term.extra = term.extra ? [field, ...term.extra] : [field];
  }
  return term;
}

export function toRow(concept: Concept): ConceptRow {
  const { id, terms, domains, definition, note, doNotTranslate, extra } = concept;
  const any = domains ?? definition ?? note ?? doNotTranslate ?? extra;
  const details = any === undefined ? null : { domains, definition, note, doNotTranslate, extra };
  return [id, details, terms.map(toTermRow)];
}

/** The reverse of `toRow`, once the row has been through JSON. */
export function fromRow([id, details, terms]: ConceptRow): Concept {
  return { id, terms: terms.map(fromTermRow), ...details };
}

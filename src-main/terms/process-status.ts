import type { Concept, Term } from './concept.ts';

/** Where a term stands in its review. It is apart from the usage status, which says how to use it. */
export type ProcessStatus = 'proposed' | 'in review' | 'approved' | 'rejected';

const STATUSES: readonly string[] = ['proposed', 'in review', 'approved', 'rejected'];

/** The extra field that holds it. TBX's own `processStatus` has other values. */
export const PROCESS_STATUS = 'x-processStatus';

/** A term that never went through a review counts as approved. */
export function processStatusOf({ extra }: Pick<Term, 'extra'>): ProcessStatus {
  const value = extra?.find(({ name }) => name === PROCESS_STATUS)?.value;
  return value && STATUSES.includes(value) ? (value as ProcessStatus) : 'approved';
}

export const isPending = (term: Pick<Term, 'extra'>): boolean =>
  processStatusOf(term) === 'proposed' || processStatusOf(term) === 'in review';

/** The term with this value in an extra field, or without the field if the value is empty. */
export function withField<T extends Pick<Term, 'extra'>>(term: T, name: string, value: string): T {
  const { extra = [], ...rest } = term;
  const at = extra.findIndex((field) => field.name === name);
  const fields = extra.toSpliced(
    at < 0 ? extra.length : at,
    1,
    ...(value ? [{ name, value }] : []),
  );
  return (fields.length > 0 ? { ...rest, extra: fields } : rest) as T;
}

export const withProcessStatus = <T extends Pick<Term, 'extra'>>(term: T, to: ProcessStatus): T =>
  withField(term, PROCESS_STATUS, to === 'approved' ? '' : to);

/** A concept without its rejected terms, and without those that wait unless proposals are enforced. */
export function termsInForce(concept: Concept, enforcesProposed = true): Concept {
  const terms = concept.terms.filter((term) =>
    isPending(term) ? enforcesProposed : processStatusOf(term) === 'approved',
  );
  return terms.length === concept.terms.length ? concept : { ...concept, terms };
}

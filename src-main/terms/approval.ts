import { baseLanguage } from '../text/language.ts';
import { isBanned, type Concept, type ExtraField, type Term } from './concept.ts';
import { doubtIn, splitFieldName, statusIn } from './data-categories.ts';
import { isPending, processStatusOf, withProcessStatus } from './process-status.ts';
import type { ProcessStatus } from './process-status.ts';

const sameLanguage = (a: string, b: string): boolean => baseLanguage(a) === baseLanguage(b);

/** The fields of a concept by which another tool holds back its terms in this language. */
function doubtsOf({ extra = [] }: Concept, language: string): ExtraField[] {
  return extra.filter((field) => {
    const [own] = splitFieldName(field.name);
    return (own === '' || sameLanguage(own, language)) && doubtIn(field);
  });
}

/** The usage status of a term, with what the fields of other tools say. */
export const usageOf = (term: Term): Term['status'] =>
  (isBanned(term) ? undefined : term.extra?.map(statusIn).find(Boolean)) ?? term.status;

/** The process status of a term. One that an imported field holds back, as a draft, is proposed. */
export function approvalStatusOf(term: Term, concept: Concept): ProcessStatus {
  const status = processStatusOf(term);
  if (status !== 'approved' || isBanned({ ...term, status: usageOf(term) })) return status;
  const isHeld = term.extra?.some(doubtIn) || doubtsOf(concept, term.language).length > 0;
  return isHeld ? 'proposed' : status;
}

function withExtra<T extends Pick<Term, 'extra'>>(owner: T, fields: readonly ExtraField[]): T {
  const { extra, ...rest } = owner;
  return (fields.length > 0 ? { ...rest, extra: fields } : rest) as T;
}

/** Moves what holds back a whole concept to its terms, so that one of them can be approved. */
function withDoubtsOnTerms(concept: Concept): Concept {
  if (!concept.extra?.some(doubtIn)) return concept;
  const terms = concept.terms.map((term) => {
    const own = doubtsOf(concept, term.language).map((field) => ({
      name: splitFieldName(field.name)[1],
      // On a term, a word such as "obsolete" would ban it and not only hold it back.
      value: statusIn(field) ? 'not approved' : field.value,
    }));
    return withExtra(term, [...(term.extra ?? []), ...own]);
  });
  return withExtra(
    { ...concept, terms },
    concept.extra.filter((field) => !doubtIn(field)),
  );
}

function approved(term: Term): Term {
  const fields = term.extra?.filter((field) => !doubtIn(field) || statusIn(field)) ?? [];
  return withProcessStatus(withExtra(term, fields), 'approved');
}

/**
 * Decides on the term at index `at`, which may translate the one at `source`. Approval extends to
 * that source term, and a newly approved preferred term takes the place of the old one. A waiting
 * source term is rejected with its last translation.
 */
export function decide(concept: Concept, at: number, to: ProcessStatus, source = at): Concept {
  const subject = concept.terms[at]!;
  if (to !== 'approved') {
    const terms = concept.terms.with(at, withProcessStatus(subject, to));
    const own = terms[source]!;
    const isAlone = terms.every((x) => x === own || processStatusOf(x) === 'rejected');
    const follows = isPending(own) && (to !== 'rejected' || isAlone);
    return { ...concept, terms: follows ? terms.with(source, withProcessStatus(own, to)) : terms };
  }
  const isNew = approvalStatusOf(subject, concept) !== 'approved';
  if (!isNew && approvalStatusOf(concept.terms[source]!, concept) === 'approved') return concept;
  const opened = withDoubtsOnTerms(concept);
  const terms = opened.terms.map((term, index): Term => {
    if (index === at || index === source) return approved(term);
    const isRival = term.language === subject.language && term.status === subject.status;
    const yields = isNew && isRival && term.status === 'preferred' && !isPending(term);
    return yields ? { ...term, status: 'admitted' } : term;
  });
  return { ...opened, terms };
}

import { REVIEW_COMMENT } from '../../formats/termbases/review-sheet.ts';
import type { Concept, Term } from '../../terms/concept.ts';
import { PROCESS_STATUS, processStatusOf, withField } from '../../terms/process-status.ts';

const FIELD_NAMES: Record<string, string> = {
  partOfSpeech: 'part of speech',
  caseSensitive: 'case sensitivity',
  doNotTranslate: 'do not translate',
  extra: 'other fields',
};

/** `valve · Armatur · Ventil` */
export const titleOf = ({ terms }: Concept): string =>
  terms
    .slice(0, 6)
    .map(({ text }) => text)
    .join(' · ');

function changedFields<T extends object>(before: T, after: T): string[] {
  const fields = (Object.keys({ ...before, ...after }) as (keyof T & string)[]).filter(
    (key) => key !== 'terms' && JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  return fields
    .filter((key) => key !== 'extra' || fields.length === 1)
    .map((key) => FIELD_NAMES[key] ?? key);
}

const commentOf = (term?: Term): string | undefined =>
  term?.extra?.find(({ name }) => name === REVIEW_COMMENT)?.value;

const withoutReview = (term: Term): Term =>
  withField(withField(term, PROCESS_STATUS, ''), REVIEW_COMMENT, '');

function describeTerm(old: Term | undefined, term: Term): string[] {
  const [status, comment] = [processStatusOf(term), commentOf(term)];
  const notes = comment && comment !== commentOf(old) ? [`comment “${comment}”`] : [];
  if (!old) {
    if (status !== 'approved') notes.unshift(status);
    return [`Added ${term.text}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`];
  }
  const own = changedFields(withoutReview(old), withoutReview(term)).map((field) =>
    field === 'status' ? `${old.status} → ${term.status}` : `changed ${field}`,
  );
  // A term that is deprecated in review was not approved for use.
  const isDropped = old.status !== term.status && term.status === 'deprecated';
  if (processStatusOf(old) !== status && !isDropped) own.push(status);
  return [...own, ...notes].map((text) => `${term.text}: ${text}`);
}

/** `Added Hahn`, `Ventil: admitted → forbidden`, `Hebel: approved`, `Changed definition` */
export function describeChange(before?: Concept, after?: Concept): string[] {
  if (!before || !after) return [after ? 'Created' : 'Deleted'];
  const twin = (term: Term, { terms }: Concept): Term | undefined =>
    terms.find(({ language, text }) => language === term.language && text === term.text);
  const own = changedFields(before, after);
  return [
    ...before.terms.filter((term) => !twin(term, after)).map(({ text }) => `Removed ${text}`),
    ...after.terms.flatMap((term) => describeTerm(twin(term, before), term)),
    ...(own.length > 0 ? [`Changed ${own.join(', ')}`] : []),
  ];
}

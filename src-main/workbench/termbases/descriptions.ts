import { isDeepStrictEqual } from 'node:util';
import { TABLE_FIELD } from '../../formats/termbases/inflection-table.ts';
import { REVIEW_COMMENT } from '../../formats/termbases/review-sheet.ts';
import type { Concept, ExtraField, Term } from '../../terms/concept.ts';
import { PROCESS_STATUS, processStatusOf, withField } from '../../terms/process-status.ts';
import { fieldTitle } from '../../terms/standard-fields.ts';

const NAMED_FIELDS = 4;
const QUOTED_LENGTH = 200;

const FIELD_NAMES: Record<string, string> = {
  partOfSpeech: 'part of speech',
  caseSensitive: 'case sensitivity',
  doNotTranslate: 'do not translate',
};

/** `valve · Armatur · Ventil` */
export const titleOf = ({ terms }: Concept): string =>
  terms
    .slice(0, 6)
    .map(({ text }) => text)
    .join(' · ');

/** A field that differs, by its title, with its new value. */
type Difference = readonly [title: string, value: unknown];

function changedExtras(
  before: readonly ExtraField[] = [],
  after: readonly ExtraField[] = [],
): Difference[] {
  const [old, now] = [before, after].map((fields) => Map.groupBy(fields, ({ name }) => name));
  return [...new Set([...now!.keys(), ...old!.keys()])]
    .filter((name) => !isDeepStrictEqual(old!.get(name), now!.get(name)) && name !== TABLE_FIELD)
    .map((name) => [fieldTitle(name), now!.get(name)?.map(({ value }) => value)]);
}

function quoted([title, value]: Difference): string {
  if (value === true || value === undefined) return `${title} to ${value ? 'yes' : 'none'}`;
  const text = [value].flat().join(', ');
  return `${title} to “${text.slice(0, QUOTED_LENGTH)}${text.length > QUOTED_LENGTH ? '…' : ''}”`;
}

/** The fields that differ, but for the terms of a concept and the status of a term. */
function changedFields<T extends Concept | Term>(before: T, after: T, quotes: boolean): string[] {
  const own = (Object.keys({ ...before, ...after }) as (keyof T & string)[])
    .filter((key) => !['terms', 'status', 'extra'].includes(key))
    .filter((key) => !isDeepStrictEqual(before[key], after[key]))
    .map((key): Difference => [FIELD_NAMES[key] ?? key, after[key]]);
  const extras = changedExtras(before.extra, after.extra);
  const named = [...own, ...extras.slice(0, NAMED_FIELDS)].map((x) => (quotes ? quoted(x) : x[0]));
  const isUnnamed = named.length === 0 && !isDeepStrictEqual(before.extra ?? [], after.extra ?? []);
  return isUnnamed || extras.length > NAMED_FIELDS ? [...named, 'other fields'] : named;
}

const commentOf = (term?: Term): string | undefined =>
  term?.extra?.find(({ name }) => name === REVIEW_COMMENT)?.value;

const withoutReview = (term: Term): Term =>
  withField(withField(term, PROCESS_STATUS, ''), REVIEW_COMMENT, '');

function describeTerm(old: Term | undefined, term: Term, quotes: boolean): string[] {
  const [status, comment] = [processStatusOf(term), commentOf(term)];
  const notes = comment && comment !== commentOf(old) ? [`comment “${comment}”`] : [];
  if (!old) {
    if (status !== 'approved') notes.unshift(status);
    return [`Added ${term.text}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`];
  }
  const own = changedFields(withoutReview(old), withoutReview(term), quotes).map(
    (field) => `changed ${field}`,
  );
  if (old.status !== term.status) own.unshift(`${old.status} → ${term.status}`);
  // A term that is deprecated in review was not approved for use.
  const isDropped = old.status !== term.status && term.status === 'deprecated';
  if (processStatusOf(old) !== status && !isDropped) own.push(status);
  return [...own, ...notes].map((text) => `${term.text}: ${text}`);
}

/** `Added Hahn`, `Ventil: admitted → forbidden`, `Hebel: approved`, `Changed definition`. With `quotes`, the last says to what. */
export function describeChange(before?: Concept, after?: Concept, quotes = false): string[] {
  if (!before || !after) return [after ? 'Created' : 'Deleted'];
  const twin = (term: Term, { terms }: Concept): Term | undefined =>
    terms.find(({ language, text }) => language === term.language && text === term.text);
  const own = changedFields(before, after, quotes);
  return [
    ...before.terms.filter((term) => !twin(term, after)).map(({ text }) => `Removed ${text}`),
    ...after.terms.flatMap((term) => describeTerm(twin(term, before), term, quotes)),
    ...(own.length > 0 ? [`Changed ${own.join(', ')}`] : []),
  ];
}

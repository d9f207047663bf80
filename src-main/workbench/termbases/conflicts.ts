import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../../store/database.ts';
import { conflictIds, findConflict, setConflict } from '../../store/termbase/conflicts.ts';
import { findBaseline } from '../../store/termbase/history.ts';
import type { Concept, Term } from '../../terms/concept.ts';
import { reviseConcept } from './edits.ts';
import { settlements, threeWayMerge } from './merge.ts';

/** A concept that the user and an imported file changed differently, with what each side says. */
export interface ImportConflict {
  readonly id: string;
  readonly term: string;
  readonly file: string;
  readonly ours: string;
  readonly theirs: string;
}

function versionsOf(db: Database, id: string) {
  const [conflict, baseline] = [findConflict(db, id), findBaseline(db, id)];
  const settled =
    conflict && baseline && settlements(conflict.base, conflict.ours, baseline.concept);
  return settled && { ...conflict, baseline, settled };
}

const FIELDS = ['definition', 'note', 'domains', 'doNotTranslate', 'extra'] as const;
const TERM_FIELDS = [
  'status',
  'partOfSpeech',
  'gender',
  'caseSensitive',
  'reliability',
  'context',
  'note',
  'source',
  'forms',
  'extra',
] as const;

function differences<T>(own: T, other: T, fields: readonly (keyof T & string)[]): string[] {
  return fields
    .filter((field) => !isDeepStrictEqual(own[field], other[field]))
    .map((field) => {
      const name = field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
      if (field === 'extra') return 'other imported fields';
      return field === 'status' ? String(own[field]) : `${name}: ${String(own[field] ?? 'none')}`;
    });
}

/** What one version has that the other has not: `Armatur`, `Ventil (forbidden)`, `note: none`. */
function describe(own: Concept | undefined, other: Concept | undefined): string {
  if (!own) return 'deleted';
  const describeTerm = (term: Term): string[] => {
    const twin = other?.terms.find((x) => x.language === term.language && x.text === term.text);
    const notes = differences(term, twin ?? { ...term, status: 'admitted' }, TERM_FIELDS);
    return notes.length > 0 ? [`${term.text} (${notes.join(', ')})`] : twin ? [] : [term.text];
  };
  const all = [...own.terms.flatMap(describeTerm), ...differences(own, other ?? own, FIELDS)];
  return all.join(', ') || 'removed';
}

export function openConflicts(db: Database): ImportConflict[] {
  return conflictIds(db).flatMap((id) => {
    const versions = versionsOf(db, id);
    if (!versions) return [];
    const { file, base, settled } = versions;
    const [ours, theirs] = [
      describe(settled.ours, settled.theirs),
      describe(settled.theirs, settled.ours),
    ];
    return { id, term: base.terms[0]!.text, file, ours, theirs };
  });
}

/** Settles a conflict as one edit of the history. What was edited since the import stays. */
export function decideConflict(db: Database, id: string, side: 'ours' | 'theirs'): void {
  db.transaction(() => {
    const versions = versionsOf(db, id);
    setConflict(db, id, undefined);
    if (!versions) return;
    const { base, ours, baseline, settled } = versions;
    const imported = threeWayMerge(base, ours, baseline.concept);
    reviseConcept(db, `Settle “${base.terms[0]!.text.slice(0, 60)}”`, {
      id,
      origin: baseline.origin,
      revise: (now) => threeWayMerge(imported, now, settled[side]),
    });
  }).immediate();
}

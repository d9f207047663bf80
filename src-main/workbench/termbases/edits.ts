import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { groupByLanguage, normaliseTerm } from '../../formats/termbases/entry.ts';
import { isInDomain, splitDomains } from '../../formats/termbases/domains.ts';
import type { Progress } from '../../platform/threads.ts';
import type { Database } from '../../store/database.ts';
import { findConcept } from '../../store/termbase/concepts.ts';
import { changesOf, findBaseline, findEdit, markUndone } from '../../store/termbase/history.ts';
import { recordEdit, setBaseline, type Change } from '../../store/termbase/history.ts';
import { prepareImportStates } from '../../store/termbase/import-states.ts';
import { conceptWriter } from '../../store/termbase/writer.ts';
import { isBanned, type Concept, type Term } from '../../terms/concept.ts';
import { threeWayMerge, combineConcepts, withoutBlanks } from './merge.ts';

/** A concept that has no id yet. */
export type NewConcept = Omit<Concept, 'id'>;

export const ADDED_HERE = 'Added here';

export const newConceptId = (): string => `c${randomBytes(5).toString('hex')}`;

const tidyList = (items: readonly string[] = []): string[] => [
  ...new Set(items.map(normaliseTerm).filter(Boolean)),
];

/** Normalises a concept as an import would, so that it comes back equal from an export. */
export function normaliseConcept(concept: Concept): Concept {
  const terms = concept.terms
    .map((term) =>
      withoutBlanks({
        ...term,
        text: normaliseTerm(term.text),
        context: term.context?.trim(),
        note: term.note?.trim(),
        source: term.source?.trim(),
        forms: tidyList(term.forms),
      }),
    )
    .filter(({ text }) => text);
  if (terms.length === 0) throw new Error('A concept needs at least one term.');
  return withoutBlanks({
    ...concept,
    terms: groupByLanguage(terms),
    domains: [...new Set(concept.domains?.flatMap((domain) => splitDomains(domain, false)))],
    definition: concept.definition?.trim(),
    note: concept.note?.trim(),
  });
}

/** A change to one concept. Undefined stands for a concept that does not exist. */
interface Revision {
  readonly id: string;
  readonly origin?: string;
  readonly revise: (now: Concept | undefined) => Concept | undefined;
}

function applyRevisions(
  db: Database,
  revisions: readonly Revision[],
  onProgress?: Progress,
): Change[] {
  const writer = conceptWriter(db);
  const changes = revisions.flatMap(({ id, origin: newOrigin = ADDED_HERE, revise }, index) => {
    onProgress?.(index / revisions.length);
    const stored = findConcept(db, id);
    const after = revise(stored?.concept);
    if (isDeepStrictEqual(after, stored?.concept)) return [];
    const origin = stored?.origin ?? newOrigin;
    if (stored && !findBaseline(db, id)) setBaseline(db, stored);
    if (stored) writer.remove(stored);
    if (after) writer.insert(after, origin, { key: stored?.key });
    return { id, origin, before: stored?.concept, after };
  });
  writer.finish();
  return changes;
}

/** Makes the changes as one step of the history. Returns its id, or null if nothing changed. */
export function edit(
  db: Database,
  label: string,
  revisions: readonly Revision[],
  onProgress?: Progress,
): number | null {
  return db
    .transaction(() => {
      const changes = applyRevisions(db, revisions, onProgress);
      return changes.length > 0 ? recordEdit(db, label, changes) : null;
    })
    .immediate();
}

export const reviseConcept = (db: Database, label: string, revision: Revision): number | null =>
  edit(db, label, [revision]);

const titleOf = ({ terms }: NewConcept): string => `“${terms[0]?.text.slice(0, 60)}”`;

function several(db: Database, ids: readonly string[]): string {
  const only = ids.length === 1 ? findConcept(db, ids[0]!) : undefined;
  return only ? titleOf(only.concept) : `${ids.length} concepts`;
}

export interface Saved {
  readonly id: string;
  readonly edit: number | null;
}

export function addConcept(db: Database, fields: NewConcept, origin = ADDED_HERE): Saved {
  const concept = normaliseConcept({ ...fields, id: newConceptId() });
  const revision = { id: concept.id, origin, revise: () => concept };
  return { id: concept.id, edit: edit(db, `Add ${titleOf(concept)}`, [revision]) };
}

/**
 * Stores an edited concept. `base` is the version that the edit began with: what has changed in
 * the termbase since then, and was not edited, stays.
 */
export function saveConcept(db: Database, edited: Concept, base?: Concept): Saved {
  const concept = normaliseConcept(edited);
  const revise = (now?: Concept): Concept | undefined =>
    base && now && !isDeepStrictEqual(base, now) ? threeWayMerge(base, concept, now) : concept;
  return {
    id: concept.id,
    edit: edit(db, `Edit ${titleOf(concept)}`, [{ id: concept.id, revise }]),
  };
}

export function deleteConcepts(
  db: Database,
  ids: readonly string[],
  onProgress?: Progress,
): number | null {
  const revisions = ids.map((id) => ({ id, revise: () => undefined }));
  return edit(db, `Delete ${several(db, ids)}`, revisions, onProgress);
}

/** Merges concepts into the first, and deletes the others. */
export function mergeConcepts(db: Database, ids: readonly string[]): number | null {
  const concepts = [...new Set(ids)].flatMap((id) => findConcept(db, id)?.concept ?? []);
  if (concepts.length < 2) return null;
  const revisions = concepts.map(({ id }, index) => ({
    id,
    revise: () => (index === 0 ? combineConcepts(concepts) : undefined),
  }));
  return edit(db, `Merge ${concepts.length} concepts into ${titleOf(concepts[0]!)}`, revisions);
}

export interface BulkChange {
  /** The term fields below apply to this language's terms, or else to all. */
  readonly language?: string | undefined;
  readonly status?: Term['status'] | undefined;
  readonly partOfSpeech?: Term['partOfSpeech'];
  readonly reliability?: Term['reliability'];
  readonly caseSensitive?: boolean | undefined;
  readonly doNotTranslate?: boolean | undefined;
  readonly addDomain?: string | undefined;
  readonly removeDomain?: string | undefined;
}

export function changeConcepts(
  db: Database,
  ids: readonly string[],
  { language, doNotTranslate, addDomain = '', removeDomain, ...fields }: BulkChange,
  onProgress?: Progress,
): number | null {
  const given = Object.fromEntries(Object.entries(fields).filter(([, x]) => x !== undefined));
  // A deprecated or forbidden term is allowed again only in the concept's own editor.
  const change = (term: Term): Term =>
    isBanned(term) && !isBanned({ ...term, ...given })
      ? { ...term, ...given, status: term.status }
      : { ...term, ...given };
  const revise = (concept?: Concept): Concept | undefined =>
    concept &&
    normaliseConcept({
      ...concept,
      terms: concept.terms.map((term) =>
        language && term.language !== language ? term : change(term),
      ),
      domains: [
        ...(concept.domains ?? []).filter((x) => !removeDomain || !isInDomain(x, removeDomain)),
        addDomain,
      ],
      doNotTranslate: doNotTranslate ?? concept.doNotTranslate,
    });
  const revisions = [...new Set(ids)].map((id) => ({ id, revise }));
  return edit(db, `Change ${several(db, ids)}`, revisions, onProgress);
}

/** Undoes any one edit, or redoes it. What later edits changed in the same concepts stays. */
export function setUndone(db: Database, id: number, undone: boolean, onProgress?: Progress): void {
  db.transaction(() => {
    if (findEdit(db, id)?.undone !== !undone) return;
    const revisions = changesOf(db, id).map(({ id, origin, before, after }) => {
      const [from, to] = undone ? [after, before] : [before, after];
      return { id, origin, revise: (now?: Concept) => threeWayMerge(from, now, to) };
    });
    const restoreImportStates = prepareImportStates(db, id, undone);
    if (applyRevisions(db, revisions, onProgress).length === 0) {
      throw new Error('A later edit has changed the same thing. Undo that one first.');
    }
    restoreImportStates();
    markUndone(db, id, undone);
  }).immediate();
}

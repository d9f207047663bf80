import { hash } from 'node:crypto';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { groupByLanguage, type ReaderState } from '../../formats/termbases/entry.ts';
import { notice } from '../../formats/termbases/notices.ts';
import type { Database } from '../../store/database.ts';
import { findConcept, lastKey, type StoredConcept } from '../../store/termbase/concepts.ts';
import { findConflict, setConflict } from '../../store/termbase/conflicts.ts';
import { findBaseline, hasBaselines, setBaseline } from '../../store/termbase/history.ts';
import type { Baseline } from '../../store/termbase/history.ts';
import type { Variants } from '../../store/termbase/variants.ts';
import type { ConceptWriter } from '../../store/termbase/writer.ts';
import type { Concept } from '../../terms/concept.ts';
import type { Journal } from './journal.ts';
import { combineConcepts, sameTerm, settlements, threeWayMerge } from './merge.ts';

/** `continued` means that the row added terms to a concept from earlier in the same file. */
type Outcome = 'added' | 'updated' | 'unchanged' | 'continued';

/** A row without an id is known by its first term, so that a later version of it is found. */
function derivedId({ terms: [first] }: Concept): string {
  return `c${hash('sha1', `${first!.language} ${first!.text}`).slice(0, 10)}`;
}

/** Ids such as `c1` recur in unrelated files, so an equal id alone does not make one concept. */
function isSameConcept(known: Baseline, incoming: Concept, origin: string): boolean {
  const isKnown = (term: Concept['terms'][number]): boolean =>
    known.concept.terms.some((other) => sameTerm(term, other));
  if (known.origin === origin) return true;
  if (incoming.id === '')
    return known.concept.terms.every((x) => incoming.terms.some((y) => sameTerm(x, y)));
  const languages = new Set(known.concept.terms.map(({ language }) => language));
  return incoming.terms.some(isKnown) || !incoming.terms.some((x) => languages.has(x.language));
}

/** A file with other languages than the last one adds to a concept, and takes none away. */
function keepOtherLanguages(known: Concept, incoming: Concept): Concept {
  const languages = new Set(incoming.terms.map(({ language }) => language));
  const others = known.terms.filter(({ language }) => !languages.has(language));
  if (others.length === 0) return incoming;
  const order = [...known.terms, ...incoming.terms].map(({ language }) => language);
  const terms = [...others, ...incoming.terms].sort(
    (a, b) => order.indexOf(a.language) - order.indexOf(b.language),
  );
  return { ...incoming, terms: groupByLanguage(terms) };
}

/**
 * Returns the function that stores each concept of one file: as a new one, or as the newer version
 * of the one with its id, in which case what was edited or deleted here stays so.
 */
export function conceptUpserter(
  db: Database,
  writer: ConceptWriter,
  journal: Journal,
  /** Is given the keys of the older concepts that the file has. */
  met: Set<number>,
  { file, repeatsIds, notices }: Pick<ReaderState, 'file' | 'repeatsIds' | 'notices'>,
): (concept: Concept, variants?: Variants) => Outcome {
  const origin = basename(file);
  const lastOldKey = lastKey(db);
  const anyBaselines = hasBaselines(db);
  /** For an id that the file repeats, the last suffix that it was given. */
  const suffixes = new Map<string, number>();
  /** The new id of a concept whose further rows may come later in the file. */
  const renamed = new Map<string, string>();

  function replace(stored: StoredConcept, concept: Concept): void {
    journal.note(concept.id);
    writer.remove(stored);
    writer.insert(concept, stored.origin, { key: stored.key });
  }

  /** Records a clash of the file with local edits. An undecided one is measured against this file. */
  function recordConflict(base: Concept, ours: Concept | undefined, theirs: Concept): void {
    const open = findConflict(db, base.id);
    const versions = settlements(base, ours, theirs) ? { base: open?.base ?? base, ours } : open;
    const clashes = versions && settlements(versions.base, versions.ours, theirs);
    setConflict(db, base.id, clashes && { ...versions, file: origin });
  }

  /** A file under a new name that corrects what the user has corrected is taken for a newer version. */
  function correctsSameTerm(
    known: Baseline,
    stored: StoredConcept | undefined,
    given: Concept,
  ): boolean {
    if (given.id !== '' || !stored || known === stored) return false;
    const incoming = keepOtherLanguages(known.concept, { ...given, id: known.concept.id });
    return settlements(known.concept, stored.concept, incoming) !== undefined;
  }

  function update(known: Baseline, stored: StoredConcept | undefined, given: Concept): Outcome {
    const incoming = keepOtherLanguages(known.concept, given);
    const merged = threeWayMerge(known.concept, stored?.concept, incoming);
    if (stored) met.add(stored.key);
    if (known !== stored) journal.note(given.id);
    if (known !== stored) setBaseline(db, { origin: known.origin, concept: incoming });
    if (known !== stored) recordConflict(known.concept, stored?.concept, incoming);
    if (!isDeepStrictEqual(merged, incoming)) {
      notice(notices, 'kept-edit', given.id, given.terms[0]!.text);
    }
    if (!stored || !merged || isDeepStrictEqual(merged, stored.concept)) return 'unchanged';
    replace(stored, merged);
    return 'updated';
  }

  return (concept, variants) => {
    const wanted = concept.id || derivedId(concept);
    const continues = repeatsIds && concept.id !== '';
    for (let suffix = continues ? 0 : (suffixes.get(wanted) ?? 0); ; suffix++) {
      const id = suffix === 0 ? (renamed.get(wanted) ?? wanted) : `${wanted}.${suffix + 1}`;
      const stored = findConcept(db, id);
      if (stored && (stored.key > lastOldKey || met.has(stored.key))) {
        if (!continues) continue;
        replace(stored, combineConcepts([stored.concept, concept]));
        return 'continued';
      }
      const known = (anyBaselines ? findBaseline(db, id) : undefined) ?? stored;
      if (
        known &&
        !isSameConcept(known, concept, origin) &&
        !correctsSameTerm(known, stored, concept)
      )
        continue;
      if (suffix > 0 || (known && !stored)) suffixes.set(wanted, suffix + 1);
      if (suffix > 0 && continues) renamed.set(wanted, id);
      const named = id === concept.id ? concept : { ...concept, id };
      if (known) return update(known, stored, named);
      if (suffix > 0 && concept.id) notice(notices, 'new-id', concept.id, id);
      journal.note(id);
      writer.insert(named, origin, { variants });
      return 'added';
    }
  };
}

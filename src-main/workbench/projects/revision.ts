// Updating a file from a revised source takes three steps. The file is read and paired with the
// stored segments on another thread, the translator sees a preview, and the work is then carried
// over as it stands at that moment, in one undo step.
import type { Database } from '../../store/database.ts';
import { listFiles, replaceOriginal, writeKeyChoice } from '../../store/projects/files.ts';
import type { KeyChoice, Original } from '../../store/projects/files.ts';
import { targetFor } from '../../store/projects/repetitions.ts';
import { deleteSegment, eachSegment, insertSegment } from '../../store/projects/segments.ts';
import { isConfirmed, isMachineDraft, moveSegment } from '../../store/projects/segments.ts';
import { segmentIds, sourceKeyOf, writeWork } from '../../store/projects/segments.ts';
import type { NewSegment, StoredSegment, Work } from '../../store/projects/segments.ts';
import type { LanguagePair } from '../../text/language.ts';
import { sameSegment, type Segment } from '../../text/segment.ts';
import { percentOf, similarity, wordingOf } from '../../text/similarity.ts';
import { withTags, type Example } from '../memories/adapt.ts';
import { withQuantities } from '../memories/quantities.ts';
import { matched, type UsedMatch } from './editing.ts';
import type { Step } from './history.ts';
import type { ImportedFile } from './importing.ts';
import type { OpenProject } from './project.ts';
import { isUnchanged, pairRevision, type RevisedSegment } from './revision-pairing.ts';

/** A revised source that has been read, and is not in the project yet. */
export interface Revision {
  readonly fileId: number;
  readonly original: Original;
  /** The keys that it was read with. */
  readonly keys: KeyChoice;
  /** The file's segments when it was read. */
  readonly oldIds: readonly number[];
  readonly segments: readonly RevisedSegment[];
}

/** A sentence that a revision changes, adds (it has no `before`) or removes (no `after`). */
export interface SourceChange {
  readonly before: Segment | null;
  readonly after: Segment | null;
  /** The translation and the number of comments that it had. An untouched machine draft is left out. */
  readonly target: Segment | null;
  readonly comments: number;
}

export interface RevisionPreview {
  readonly name: string;
  readonly unchanged: number;
  readonly changes: readonly SourceChange[];
}

export function prepareRevision(
  db: Database,
  fileId: number,
  file: ImportedFile,
  keys: KeyChoice = {},
): Revision {
  const old = db.transaction(() => [...eachSegment(db, fileId)])();
  const segments = pairRevision(old, file.document.segments, fileId);
  return { fileId, original: file.original, keys, oldIds: old.map(({ id }) => id), segments };
}

/** The file's segments by id. Throws if they are no longer those that the revision was paired with. */
function oldSegments(
  { db }: OpenProject,
  { fileId, oldIds }: Revision,
): Map<number, StoredSegment> {
  const isThere = listFiles(db).some(({ id }) => id === fileId);
  if (!isThere || segmentIds(db, fileId).join() !== oldIds.join()) {
    throw new Error('The file has changed in the project meanwhile. Choose its source again.');
  }
  return new Map(Array.from(eachSegment(db, fileId), (segment) => [segment.id, segment]));
}

const translationOf = (work?: Work): Segment | null =>
  work?.target?.text.trim() && !isMachineDraft(work) ? work.target : null;

export function previewRevision(project: OpenProject, revision: Revision): RevisionPreview {
  const old = oldSegments(project, revision);
  const change = (before?: StoredSegment, after?: NewSegment): SourceChange => ({
    before: before?.source ?? null,
    after: after?.source ?? null,
    target: translationOf(before),
    comments: before?.comments.length ?? 0,
  });
  const changed = revision.segments.flatMap(({ segment, was = 0 }) => {
    const before = old.get(was);
    old.delete(was);
    return before && isUnchanged(before, segment) ? [] : [change(before, segment)];
  });
  return {
    name: revision.original.name,
    unchanged: revision.segments.length - changed.length,
    changes: [...changed, ...old.values().map((gone) => change(gone))],
  };
}

/** The translator's comments and those that the revised file brings, each once. */
function commentsOf(old: Work, fresh: Work): Work['comments'] {
  const own = old.comments.filter(({ at }) => at !== null);
  const isNew = (text: string): boolean => own.every((comment) => comment.text !== text);
  return [...fresh.comments.filter(({ text }) => isNew(text)), ...own];
}

/** An old translation with the quantities and tags of the changed source. */
function asFuzzyMatch(old: Example, source: Segment, pair: LanguagePair): UsedMatch {
  const target = withTags(
    { ...old, target: withQuantities(old, source, pair) ?? old.target },
    source,
  );
  const percent = percentOf(similarity(wordingOf(old.source.text), wordingOf(source.text)));
  return { source: old.source, target, percent: Math.min(99, percent) };
}

/** The work on a segment after the revision. */
function carriedOver(old: StoredSegment, fresh: NewSegment, pair: LanguagePair): Work {
  const comments = commentsOf(old, fresh);
  const isRepetition = sourceKeyOf(fresh) === old.sourceKey;
  const target = translationOf(old);
  const isFromFile = old.origin === 'file' && !old.edited;
  const prefersFile =
    fresh.locked ||
    (fresh.target && (!target || isFromFile || (!isRepetition && isConfirmed(fresh))));
  if (prefersFile) {
    // A translation that gives way to the file's own is not lost: it becomes a comment.
    const isLost = target && !isFromFile && !(fresh.target && sameSegment(target, fresh.target));
    const note = isLost ? [{ text: `Before the revision: ${target.text}`, at: Date.now() }] : [];
    const isSame = isRepetition && target && fresh.target && sameSegment(target, fresh.target);
    const work =
      isSame && !isConfirmed(fresh) ? { ...old, locked: old.locked || fresh.locked } : fresh;
    return { ...work, editMs: old.editMs, comments: [...comments, ...note] };
  }
  if (isUnchanged(old, fresh)) return { ...old, comments };
  if (isRepetition) {
    return { ...old, comments, target: old.target && targetFor(fresh, old), trace: null };
  }
  const kept = { ...fresh, comments, editMs: old.editMs };
  if (!target) return kept;
  return matched(kept, asFuzzyMatch({ source: old.source, target }, fresh.source, pair));
}

/**
 * Puts a revised source in the place of a file, as one undo step. An unchanged sentence keeps all
 * its work. A changed one keeps its comments, and has its old translation as a fuzzy match.
 */
export function applyRevision(project: OpenProject, revision: Revision): Step {
  const { db, settings } = project;
  const old = oldSegments(project, revision);
  return project.edit('the revised source', () => {
    replaceOriginal(db, revision.fileId, revision.original);
    writeKeyChoice(db, revision.fileId, revision.keys);
    for (const { segment, was = 0 } of revision.segments) {
      const before = old.get(was);
      const work = before ? carriedOver(before, segment, settings.pair) : segment;
      if (before && isUnchanged(before, segment)) {
        old.delete(was);
        moveSegment(db, was, segment);
        writeWork(db, was, work);
      } else {
        const { fileId, position, source, details } = segment;
        insertSegment(db, { ...work, fileId, position, source, details });
      }
    }
    for (const id of old.keys()) deleteSegment(db, id);
  })!;
}

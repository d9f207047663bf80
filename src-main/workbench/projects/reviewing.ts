import { basename } from 'node:path';
import { MAX_DOCUMENT_BYTES } from '../../formats/documents/index.ts';
import { readReview, writeReview } from '../../formats/documents/review/review.ts';
import type {
  Review,
  ReviewChange,
  ReviewDocument,
} from '../../formats/documents/review/review.ts';
import type { ReviewKind } from '../../formats/documents/review/review.ts';
import { readUserFile } from '../../platform/files.ts';
import type { Database } from '../../store/database.ts';
import { listFiles, sourcePaths } from '../../store/projects/files.ts';
import { eachSegment, readSegment, segmentIds, writeWork } from '../../store/projects/segments.ts';
import type { StoredSegment } from '../../store/projects/segments.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';
import { deliver } from '../documents.ts';
import { toDocument } from './conversion.ts';
import { edited, readUnlocked } from './editing.ts';
import { hasErrors } from './findings.ts';
import { updateMemory } from './memory.ts';
import type { OpenProject } from './project.ts';

/** What a reviewer did, by the project's own segment ids. */
export interface ReturnedReview extends Pick<Review, 'skipped' | 'unchanged'> {
  readonly changes: readonly (Omit<ReviewChange, 'document' | 'id'> & {
    id: number;
    number: number;
  })[];
  readonly comments: readonly { id: number; text: string }[];
}

function documentsOf(db: Database): (ReviewDocument & { stored: StoredSegment[] })[] {
  return listFiles(db).map(({ id, name }) => {
    const stored = [...eachSegment(db, id)];
    return { name, stored, segments: stored.map(toDocument) };
  });
}

export function exportForReview(
  db: Database,
  pair: LanguagePair,
  kind: ReviewKind,
  path: string,
): void {
  const source = sourcePaths(db).find((each) => each === path);
  deliver(writeReview(kind, db.transaction(documentsOf)(db), pair), path, source);
}

/** Reads a file that came back from review. Nothing is changed yet. */
export function readReturnedReview(db: Database, path: string): ReturnedReview {
  const file = { name: basename(path), bytes: readUserFile(path, MAX_DOCUMENT_BYTES) };
  const documents = db.transaction(documentsOf)(db);
  const { changes, comments, ...rest } = readReview(file, documents);
  const ids = documents.map(({ stored }) => new Map(stored.map((s) => [s.details.id, s.id])));
  const numbers = new Map(segmentIds(db).map((id, index) => [id, index + 1]));
  return {
    ...rest,
    changes: changes.map(({ document, id: name, ...change }) => {
      const id = ids[document]!.get(name)!;
      return { ...change, id, number: numbers.get(id) ?? 0 };
    }),
    comments: comments.map(({ document, id, text }) => ({ id: ids[document]!.get(id)!, text })),
  };
}

/**
 * Takes a reviewer's changes and comments as one undo step. A change is stored as reviewed, unless
 * it breaks a term or a tag: then it is a draft. Returns how many did.
 */
export function acceptReview(
  project: OpenProject,
  changes: readonly { id: number; target: Segment }[],
  comments: ReturnedReview['comments'],
): number {
  const { db } = project;
  const ids = [...new Set([...changes, ...comments].map(({ id }) => id))];
  let drafts = 0;
  if (ids.length === 0) return 0;
  project.edit('the review', ids, () => {
    for (const { id, target } of changes) {
      const old = readUnlocked(project, id);
      const segment = { ...old, ...edited(old, target) };
      const isSound = !hasErrors(project, segment);
      drafts += +!isSound;
      writeWork(db, id, isSound ? { ...segment, state: 'reviewed' } : segment);
    }
    for (const { id, text } of comments) {
      const old = readSegment(db, id);
      writeWork(db, id, { ...old, comments: [...old.comments, { text, at: Date.now() }] });
    }
    updateMemory(project, ids);
  });
  return drafts;
}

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
import { eachSegment, findSegment, segmentIds, writeWork } from '../../store/projects/segments.ts';
import type { StoredSegment } from '../../store/projects/segments.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';
import { deliver } from '../documents.ts';
import { toDocument } from './conversion.ts';
import { edited } from './editing.ts';
import { hasErrors } from './findings.ts';
import type { OpenProject } from './project.ts';
import { requireTermbases } from './termbases.ts';
import { segmentVersion, stillCurrent, type Applied, type Versioned } from './versions.ts';

/** What a reviewer did, by the project's own segment ids. */
export interface ReturnedReview extends Pick<Review, 'skipped' | 'unchanged'> {
  readonly changes: readonly (Omit<ReviewChange, 'document' | 'id'> &
    Versioned & { number: number })[];
  readonly comments: readonly { id: number; text: string }[];
}

function documentsOf(db: Database): (ReviewDocument & { stored: StoredSegment[] })[] {
  return listFiles(db).map(({ id, name }) => {
    const stored = [...eachSegment(db, id)];
    return { name, stored, segments: stored.map(toDocument) };
  });
}

export async function exportForReview(
  db: Database,
  pair: LanguagePair,
  kind: ReviewKind,
  path: string,
): Promise<void> {
  const source = sourcePaths(db).find((each) => each === path);
  deliver(await writeReview(kind, db.transaction(documentsOf)(db), pair), path, source);
}

/** Reads a file that came back from review. Nothing is changed yet. */
export async function readReturnedReview(db: Database, path: string): Promise<ReturnedReview> {
  const file = { name: basename(path), bytes: readUserFile(path, MAX_DOCUMENT_BYTES) };
  const documents = db.transaction(documentsOf)(db);
  const { changes, comments, ...rest } = await readReview(file, documents);
  const byName = documents.map(({ stored }) => new Map(stored.map((s) => [s.details.id, s])));
  const numbers = new Map(segmentIds(db).map((id, index) => [id, index + 1]));
  return {
    ...rest,
    changes: changes.map(({ document, id: name, ...change }) => {
      const segment = byName[document]!.get(name)!;
      const { id } = segment;
      return { ...change, id, version: segmentVersion(segment), number: numbers.get(id) ?? 0 };
    }),
    comments: comments.map(({ document, id, text }) => ({
      id: byName[document]!.get(id)!.id,
      text,
    })),
  };
}

/**
 * Takes a reviewer's changes and comments as one undo step. A change is stored as reviewed, unless
 * it breaks a term or a tag. Then it is a draft, and is counted in `withErrors`.
 */
export function acceptReview(
  project: OpenProject,
  changes: readonly (Versioned & { readonly target: Segment })[],
  comments: ReturnedReview['comments'],
): Applied & { readonly withErrors: number } {
  const { db } = project;
  requireTermbases(project);
  const current = stillCurrent(project, changes);
  let withErrors = 0;
  const step = project.edit('the review', () => {
    for (const [old, { target }] of current) {
      const segment = { ...old, ...edited(old, target), matchSource: null };
      const isSound = !hasErrors(project, segment);
      if (!isSound) withErrors++;
      writeWork(db, old.id, isSound ? { ...segment, state: 'reviewed' } : segment);
    }
    for (const { id, text } of comments) {
      const old = findSegment(db, id);
      if (old) writeWork(db, id, { ...old, comments: [...old.comments, { text, at: Date.now() }] });
    }
  });
  const changed = current.length;
  return { changed, outdated: changes.length - changed, withErrors, step: step?.number };
}

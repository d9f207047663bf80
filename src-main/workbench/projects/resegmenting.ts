import type { DocumentSegment } from '../../formats/documents/document.ts';
import { canJoin, canSplit, joinSegments } from '../../formats/documents/resegment.ts';
import { splitSegment } from '../../formats/documents/resegment.ts';
import { deleteSegment, insertSegment } from '../../store/projects/segments.ts';
import { isMachineDraft, neighbour } from '../../store/projects/segments.ts';
import type { NewSegment, StoredSegment } from '../../store/projects/segments.ts';
import { fromDocument, toDocument } from './conversion.ts';
import { readUnlocked } from './editing.ts';
import type { OpenProject } from './project.ts';

/** A piece that keeps the work of `old`, as a draft. */
function successor(piece: DocumentSegment, old: StoredSegment): NewSegment {
  const { details, source, target } = fromDocument(piece, old.fileId, old.position);
  return {
    ...old,
    details,
    source,
    target,
    state: target?.text || target?.tags.length ? 'draft' : 'new',
    origin: target && (old.origin ?? 'human'),
    engine: target && old.engine,
    edited: target !== null,
    suggestion: null,
    trace: null,
    match: null,
    matchSource: target && old.matchSource !== null ? '' : null,
    warnings: [],
  };
}

/** Untouched machine output is dropped, so that the new pieces are pre-translated afresh. */
function worthKeeping(segment: StoredSegment): DocumentSegment {
  return toDocument(isMachineDraft(segment) ? { ...segment, target: null, state: 'new' } : segment);
}

/** Splits the source at an offset. Returns the ids of the two halves. */
export function splitAt(project: OpenProject, id: number, offset: number): number[] {
  const { db } = project;
  const old = readUnlocked(project, id);
  if (!canSplit(toDocument(old), offset)) {
    throw new Error('The segment cannot be split there. An agency’s file keeps its own segments.');
  }
  const [first, second] = splitSegment(worthKeeping(old), offset);
  const room = (neighbour(db, old, 'after')?.position ?? old.position + 1) - old.position;
  const position = old.position + (room * offset) / old.source.text.length;
  const added: number[] = [];
  project.edit('the split', () => {
    deleteSegment(db, id);
    added.push(
      insertSegment(db, successor(first, old)),
      insertSegment(db, { ...successor(second, old), position, comments: [], editMs: 0 }),
    );
  });
  return added;
}

/** Joins a segment with the next. Returns the id of the result. */
export function joinWithNext(project: OpenProject, id: number): number {
  const { db } = project;
  const first = readUnlocked(project, id);
  const next = neighbour(db, first, 'after');
  if (!next || !canJoin(toDocument(first), toDocument(next))) {
    throw new Error(
      'Only neighbours in one paragraph can be joined, and none in an agency’s file.',
    );
  }
  const second = readUnlocked(project, next.id);
  const isAllMachines = [first, second].every((segment) => !worthKeeping(segment).target);
  const piece = isAllMachines ? worthKeeping : toDocument;
  const joined = {
    ...successor(joinSegments(piece(first), piece(second)), first),
    comments: [...first.comments, ...second.comments],
    waivers: [...first.waivers, ...second.waivers],
    editMs: first.editMs + second.editMs,
  };
  let added = 0;
  project.edit('the join', () => {
    deleteSegment(db, id);
    deleteSegment(db, second.id);
    added = insertSegment(db, joined);
  });
  return added;
}

import type { DocumentSegment, Origin } from '../../formats/documents/document.ts';
import { NO_WORK, type NewSegment } from '../../store/projects/segments.ts';

/** A segment of a file, as a project first stores it. */
export function fromDocument(read: DocumentSegment, fileId: number, position: number): NewSegment {
  const { source, target, state, locked, ...details } = read;
  return {
    ...NO_WORK,
    fileId,
    position,
    source,
    target,
    state,
    locked,
    details,
    origin: target ? 'file' : null,
    match: read.match ?? null,
    matchSource: state === 'draft' && (read.match ?? 100) < 100 ? '' : null,
    comments: (read.comments ?? []).map((text) => ({ text, at: null })),
  };
}

/** Where a target is from, while it is as the machine or the memory gave it. */
export function originOf({ origin, edited, match }: NewSegment): Origin | undefined {
  if (edited) return undefined;
  if (origin === 'memory' && match !== null) return { kind: origin, match };
  return origin === 'machine' ? { kind: origin } : undefined;
}

/** A stored segment, as the file's writer takes it. */
export function toDocument(segment: NewSegment): DocumentSegment {
  const { details, source, target, state, locked } = segment;
  const comments = segment.comments.map(({ text }) => text);
  return { ...details, source, target, state, locked, ...(comments.length > 0 && { comments }) };
}

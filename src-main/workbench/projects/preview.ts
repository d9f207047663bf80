import { findSegment } from '../../store/projects/segments.ts';
import type { Segment } from '../../text/segment.ts';
import type { OpenProject } from './project.ts';

export interface Sentence {
  readonly id: number;
  readonly source: Segment;
  readonly target: Segment | null;
  readonly tagLabels: Readonly<Record<number, string>>;
}

export interface Paragraph {
  readonly role: string | undefined;
  readonly sentences: readonly Sentence[];
}

/** Segments on each side: a few pages. */
const REACH = 60;

/** The part of the translated document around a segment. */
export function previewAround(project: OpenProject, id: number): Paragraph[] {
  const { db, outline } = project;
  const index = (outline.numbers.get(id) ?? 1) - 1;
  const fileId = findSegment(db, id)?.fileId;
  const segments = outline.ids
    .slice(Math.max(0, index - REACH), index + REACH)
    .flatMap((near) => findSegment(db, near) ?? [])
    .filter((segment) => segment.fileId === fileId);
  return [...Map.groupBy(segments, ({ details }) => details.place.unit).values()].map((group) => ({
    role: group[0]!.details.role,
    sentences: group.map(({ id, source, target, details: { tagLabels } }) => ({
      id,
      source,
      target,
      tagLabels,
    })),
  }));
}

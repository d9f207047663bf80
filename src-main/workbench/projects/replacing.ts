import { findSegment, findTexts, segmentIds, writeWork } from '../../store/projects/segments.ts';
import type { StoredSegment } from '../../store/projects/segments.ts';
import type { Segment } from '../../text/segment.ts';
import { splice, type Replacement } from '../../text/splice.ts';
import { edited } from './editing.ts';
import type { OpenProject } from './project.ts';
import { compileSearch, expandReplacement, type Finder, type Search } from './search.ts';
import { flatMapInSlices, type Controls } from './slices.ts';
import { applyToCurrent, segmentVersion, type Applied, type Versioned } from './versions.ts';

export interface Replace {
  readonly fileId: number | null;
  readonly search: Search;
  readonly replacement: string;
}

export interface ReplacedRow extends Versioned {
  readonly number: number;
  readonly target: Segment;
  readonly replacements: readonly Replacement[];
}

export interface ReplacePreview {
  /** The first of the segments that would change. */
  readonly rows: readonly ReplacedRow[];
  /** All of them. */
  readonly segments: readonly Versioned[];
  readonly places: number;
  /** Matches that stay: they are in locked segments, or have a tag inside. */
  readonly spared: number;
}

const PREVIEW_ROWS = 100;

function plan(
  { target, locked }: StoredSegment,
  find: Finder,
  request: Replace,
): { replacements: Replacement[]; spared: number } {
  if (!target) return { replacements: [], spared: 0 };
  const hits = find(target.text);
  const free = hits.filter(
    ({ start, end }) => !locked && !target.tags.some(({ at }) => start < at && at < end),
  );
  const replacements = free
    .map((hit) => ({ start: hit.start, end: hit.end, text: expandReplacement(request, hit) }))
    .filter(({ start, end, text }) => text !== target.text.slice(start, end));
  return { replacements, spared: hits.length - free.length };
}

function planAll(
  project: OpenProject,
  request: Replace,
  controls?: Controls,
): Promise<(ReplacedRow & { spared: number })[]> {
  const { db, outline } = project;
  const find = compileSearch(request.search);
  return flatMapInSlices(
    segmentIds(db, request.fileId),
    (id) => {
      if (find(findTexts(db, id)?.target ?? '').length === 0) return [];
      const segment = findSegment(db, id)!;
      const number = outline.numbers.get(id) ?? 0;
      const version = segmentVersion(segment);
      return [{ id, version, number, target: segment.target!, ...plan(segment, find, request) }];
    },
    controls,
  );
}

export async function previewReplace(
  project: OpenProject,
  request: Replace,
  controls?: Controls,
): Promise<ReplacePreview> {
  const planned = await planAll(project, request, controls);
  const rows = planned.filter(({ replacements }) => replacements.length > 0);
  return {
    rows: rows.slice(0, PREVIEW_ROWS),
    segments: rows.map(({ id, version }) => ({ id, version })),
    places: rows.reduce((sum, { replacements }) => sum + replacements.length, 0),
    spared: planned.reduce((sum, { spared }) => sum + spared, 0),
  };
}

/** Replaces in the previewed segments that were accepted, as one undo step. They become drafts. */
export function replaceAll(
  project: OpenProject,
  request: Replace,
  accepted: readonly Versioned[],
): Applied {
  const find = compileSearch(request.search);
  return applyToCurrent(project, 'replacing', accepted, (segment) => {
    const { replacements } = plan(segment, find, request);
    if (replacements.length === 0) return;
    writeWork(project.db, segment.id, edited(segment, splice(segment.target!, replacements)));
  });
}

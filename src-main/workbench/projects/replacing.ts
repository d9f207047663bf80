import { findSegment, findTexts, segmentIds, writeWork } from '../../store/projects/segments.ts';
import type { StoredSegment } from '../../store/projects/segments.ts';
import type { Segment } from '../../text/segment.ts';
import { splice, type Replacement } from '../../text/splice.ts';
import { edited } from './editing.ts';
import type { OpenProject } from './project.ts';
import { compileSearch, type Finder, type Hit, type Search } from './search.ts';
import { flatMapInSlices, type Controls } from './slices.ts';

export interface Replace {
  readonly fileId: number | null;
  readonly search: Search;
  /** With a regular expression, `$1` to `$9` stand for its groups, `$&` for all, `$$` for `$`. */
  readonly replacement: string;
}

export interface ReplacedRow {
  readonly id: number;
  readonly number: number;
  readonly target: Segment;
  readonly replacements: readonly Replacement[];
}

export interface ReplacePreview {
  /** The first of the segments that would change. */
  readonly rows: readonly ReplacedRow[];
  readonly segments: number;
  readonly places: number;
  /** Matches that stay: they are in locked segments, or have a tag inside. */
  readonly spared: number;
}

const PREVIEW_ROWS = 100;

function expand({ search, replacement }: Replace, { groups }: Hit): string {
  if (!search.regex) return replacement;
  return replacement.replace(/\$([$&\d])/g, (written, name: string) =>
    name === '$' ? '$' : (groups[name === '&' ? 0 : +name] ?? written),
  );
}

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
    .map((hit) => ({ start: hit.start, end: hit.end, text: expand(request, hit) }))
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
      return [{ id, number, target: segment.target!, ...plan(segment, find, request) }];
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
    segments: rows.length,
    places: rows.reduce((sum, { replacements }) => sum + replacements.length, 0),
    spared: planned.reduce((sum, { spared }) => sum + spared, 0),
  };
}

/** Replaces in the targets as one undo step, and returns how many changed. They become drafts. */
export async function replaceAll(
  project: OpenProject,
  request: Replace,
  except: readonly number[],
  controls?: Controls,
): Promise<number> {
  const { db } = project;
  const left = new Set(except);
  const rows = (await planAll(project, request, controls)).filter(
    ({ id, target, replacements }) =>
      replacements.length > 0 && !left.has(id) && findTexts(db, id)?.target === target.text,
  );
  if (rows.length === 0) return 0;
  const ids = rows.map(({ id }) => id);
  project.edit('replacing', ids, () => {
    for (const { id, replacements } of rows) {
      const segment = findSegment(db, id)!;
      writeWork(db, id, edited(segment, splice(segment.target!, replacements)));
    }
  });
  return rows.length;
}

import { setImmediate } from 'node:timers/promises';
import { findTexts, idsOfKind, segmentIds } from '../../store/projects/segments.ts';
import type { SegmentKind } from '../../store/projects/segments.ts';
import { findingsIn } from './findings.ts';
import { updateOmissions, type ModelControls } from './omissions.ts';
import type { OpenProject } from './project.ts';
import { compileSearch, type Search } from './search.ts';
import { flatMapInSlices } from './slices.ts';

export interface Filter {
  /** Null for all the files. */
  readonly fileId: number | null;
  readonly kind: SegmentKind | 'findings';
  readonly search: Search;
  readonly side: 'both' | 'source' | 'target';
}

/** Those whose row shows a finding. */
async function withFindings(
  project: OpenProject,
  ids: readonly number[],
  controls?: ModelControls,
): Promise<number[]> {
  await updateOmissions(project, ids, controls);
  const findings = await findingsIn(project, ids, controls);
  return [...new Set(findings.filter((f) => f.kind !== 'unedited').map((f) => f.segmentId))];
}

/** The segments that pass a filter, in reading order. */
export async function filterSegments(
  project: OpenProject,
  { fileId, kind, search, side }: Filter,
  controls?: ModelControls,
): Promise<readonly number[]> {
  const { db } = project;
  let ids =
    fileId === null && kind === 'all'
      ? project.outline.ids
      : segmentIds(db, fileId, kind === 'findings' ? 'all' : kind);
  if (search.text !== '') {
    const find = compileSearch(search);
    const sides = side === 'both' ? (['source', 'target'] as const) : [side];
    const passes = (id: number): boolean => {
      const texts = findTexts(db, id);
      return sides.some((name) => find(texts?.[name] ?? '').length > 0);
    };
    ids = await flatMapInSlices(ids, (id) => (passes(id) ? [id] : []), controls);
  }
  return kind === 'findings' ? withFindings(project, ids, controls) : ids;
}

const STRIDE = 64;

/** The first of the segments that is of a kind. It looks little further than that one. */
export async function firstOfKind(
  project: OpenProject,
  ids: readonly number[],
  kind: Filter['kind'],
  controls?: ModelControls,
): Promise<number | undefined> {
  for (let start = 0; start < ids.length; start += STRIDE) {
    const some = ids.slice(start, start + STRIDE);
    const first =
      kind === 'findings'
        ? (await withFindings(project, some, controls))[0]
        : idsOfKind(project.db, some, kind)[0];
    if (first !== undefined) return first;
    await setImmediate();
    controls?.signal?.throwIfAborted();
  }
  return undefined;
}

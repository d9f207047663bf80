import { followersOf, propagate } from '../../store/projects/repetitions.ts';
import { findSegment, readSegment, writeWork } from '../../store/projects/segments.ts';
import { readUnlocked } from './editing.ts';
import { hasErrors } from './findings.ts';
import { updateMemory } from './memory.ts';
import type { OpenProject } from './project.ts';
import { flatMapInSlices, type Controls } from './slices.ts';

export interface Confirmation {
  readonly id: number;
  readonly state: 'confirmed' | 'reviewed';
  /** Makes the segment an exception, so that its repetitions stay as they are. */
  readonly alone: boolean;
  readonly spentMs: number;
}

export type ConfirmOutcome =
  | { readonly outcome: 'confirmed'; readonly repetitions: number }
  | { readonly outcome: 'empty' | 'errors' };

/**
 * Confirms a segment and its repetitions as one undo step, and writes it to the project's memory.
 * With an error that is neither fixed nor waived, nothing changes.
 */
export function confirmSegment(project: OpenProject, request: Confirmation): ConfirmOutcome {
  const { db } = project;
  const { id, state, alone, spentMs } = request;
  const segment = readUnlocked(project, id);
  if (!segment.target) return { outcome: 'empty' };
  if (hasErrors(project, segment)) return { outcome: 'errors' };

  const isException = segment.isException || alone;
  const followers = isException ? [] : followersOf(db, segment);
  project.edit('confirming', [id, ...followers], () => {
    writeWork(db, id, { ...segment, state, isException, editMs: segment.editMs + spentMs });
    if (followers.length > 0) propagate(db, id, followers);
    updateMemory(project, [id]);
  });
  return { outcome: 'confirmed', repetitions: followers.length };
}

/** Confirms the drafts among the segments as one step, and counts those that errors hold back. */
export async function confirmDrafts(
  project: OpenProject,
  ids: readonly number[],
  controls?: Controls,
): Promise<{ confirmed: number; held: number }> {
  const { db } = project;
  const drafts = await flatMapInSlices(
    ids,
    (id) => {
      const segment = findSegment(db, id);
      if (segment?.state !== 'draft' || segment.locked) return [];
      return [{ id, text: segment.target?.text, isClean: !hasErrors(project, segment) }];
    },
    controls,
  );
  // The translator may have typed on while the checks ran.
  const clean = drafts
    .filter(({ id, text, isClean }) => isClean && findSegment(db, id)?.target?.text === text)
    .map(({ id }) => id);
  if (clean.length > 0) {
    project.edit('confirming', clean, () => {
      for (const id of clean) writeWork(db, id, { ...readSegment(db, id), state: 'confirmed' });
      updateMemory(project, clean);
    });
  }
  return { confirmed: clean.length, held: drafts.length - clean.length };
}

import { differingRepetitionsOf, openRepetitionsOf } from '../../store/projects/repetitions.ts';
import { propagate } from '../../store/projects/repetitions.ts';
import { writeWork } from '../../store/projects/segments.ts';
import { readUnlocked } from './editing.ts';
import { hasErrors } from './findings.ts';
import type { OpenProject } from './project.ts';
import { requireTermbases } from './termbases.ts';

export interface Confirmation {
  readonly id: number;
  readonly state: 'confirmed' | 'reviewed';
  /** Makes the segment an exception, so that its repetitions stay as they are. */
  readonly alone: boolean;
  readonly spentMs: number;
}

export type ConfirmOutcome =
  | {
      readonly outcome: 'confirmed';
      /** How many repetitions were confirmed with it, and how many keep another confirmed translation. */
      readonly repetitions: number;
      readonly differing: number;
      readonly step: number | undefined;
    }
  | { readonly outcome: 'empty' | 'errors' };

/**
 * Confirms a segment and its open repetitions as one undo step. A reviewed segment stays reviewed.
 * With an error that is neither fixed nor waived, nothing changes.
 */
export function confirmSegment(project: OpenProject, request: Confirmation): ConfirmOutcome {
  const { db } = project;
  const { id, alone, spentMs } = request;
  requireTermbases(project);
  const segment = readUnlocked(project, id);
  if (!segment.target) return { outcome: 'empty' };
  if (hasErrors(project, segment)) return { outcome: 'errors' };

  const state = segment.state === 'reviewed' ? 'reviewed' : request.state;
  const isException = segment.isException || alone;
  const open = isException ? [] : openRepetitionsOf(db, segment);
  const differing = isException ? 0 : differingRepetitionsOf(db, segment).length;
  const step = project.edit('confirming', () => {
    writeWork(db, id, { ...segment, state, isException, editMs: segment.editMs + spentMs });
    propagate(db, id, open);
  });
  return { outcome: 'confirmed', repetitions: open.length, differing, step: step?.number };
}

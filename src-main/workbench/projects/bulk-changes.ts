// A change to many segments is previewed first. The translator accepts some of the previewed
// segments, and those that have not changed meanwhile are then changed as one undo step.
import { differingRepetitionsOf, propagate, targetFor } from '../../store/projects/repetitions.ts';
import { findSegment, isConfirmed, isMachineDraft } from '../../store/projects/segments.ts';
import { NO_WORK, readSegment, writeWork } from '../../store/projects/segments.ts';
import type { StoredSegment, Work } from '../../store/projects/segments.ts';
import { EMPTY_SEGMENT, type Segment } from '../../text/segment.ts';
import { hasErrors, openFindings } from './findings.ts';
import type { OpenProject } from './project.ts';
import { flatMapInSlices, type Controls } from './slices.ts';
import { requireTermbases } from './termbases.ts';
import { applyToCurrent, segmentVersion, stillCurrent } from './versions.ts';
import type { Applied, Versioned } from './versions.ts';

export type BulkChange =
  | { readonly action: 'confirm' | 'lock' | 'unlock' | 'retranslate' }
  /** Gives the confirmed repetitions of a segment its translation. */
  | { readonly action: 'propagate'; readonly from: number };

/** A segment that a change would affect. */
export interface PreviewedChange extends Versioned {
  readonly number: number;
  readonly source: Segment;
  readonly before: Segment | null;
  readonly after: Segment;
  /** Why the change to this segment is not accepted unless the translator ticks it. */
  readonly caution?: string | undefined;
}

export interface BulkPreview {
  readonly changes: readonly PreviewedChange[];
  /** How many drafts cannot be confirmed, because of their errors. */
  readonly withErrors: number;
}

/** How one kind of change treats a segment. */
interface Action {
  /** Completes "Undo …". */
  readonly label: string;
  readonly checksTerms?: true;
  affects(segment: StoredSegment): boolean;
  after?(segment: StoredSegment): Segment;
  caution?(segment: StoredSegment): string | undefined;
  version?(segment: StoredSegment): string;
  apply(segment: StoredSegment): void;
}

function actionOf(project: OpenProject, change: BulkChange): Action {
  const { db } = project;
  const setting = (work: Partial<Work>) => (segment: StoredSegment) =>
    writeWork(db, segment.id, { ...segment, ...work });
  switch (change.action) {
    case 'confirm':
      return {
        label: 'confirming',
        checksTerms: true,
        affects: ({ state, locked }) => state === 'draft' && !locked,
        caution: (segment) =>
          openFindings(project, segment).some(({ kind }) => kind === 'fuzzy-match')
            ? 'Unedited fuzzy match'
            : undefined,
        apply: setting({ state: 'confirmed' }),
      };
    case 'lock':
    case 'unlock':
      return {
        label: `${change.action}ing`,
        affects: ({ locked }) => locked === (change.action === 'unlock'),
        // A lock does not depend on the text, which pre-translation may bring during the preview.
        version: () => '',
        apply: setting({ locked: change.action === 'lock' }),
      };
    case 'retranslate': {
      const { isException, editMs, comments, waivers, enforcedTerms, ...emptied } = NO_WORK;
      const affects = (segment: StoredSegment): boolean =>
        isMachineDraft(segment) && !segment.locked;
      // Pre-translation takes up every segment that becomes empty.
      return { label: 'translating again', affects, apply: setting(emptied) };
    }
    case 'propagate': {
      const from = readSegment(db, change.from);
      const isSound = isConfirmed(from) && !hasErrors(project, from);
      const ids = new Set(isSound ? differingRepetitionsOf(db, from) : []);
      return {
        label: 'changing the repetitions',
        checksTerms: true,
        affects: ({ id }) => ids.has(id),
        after: (segment) => targetFor(segment, from),
        caution: ({ state }) => (state === 'reviewed' ? 'Reviewed' : undefined),
        version: (segment) => segmentVersion(segment) + segmentVersion(from),
        apply: ({ id }) => propagate(db, from.id, [id]),
      };
    }
  }
}

/** What a change would do to those of the segments that it affects. Nothing is changed. */
export async function previewChange(
  project: OpenProject,
  change: BulkChange,
  ids: readonly number[],
  controls?: Controls,
): Promise<BulkPreview> {
  const action = actionOf(project, change);
  if (action.checksTerms) requireTermbases(project);
  let withErrors = 0;
  const visit = (id: number): PreviewedChange[] => {
    const segment = findSegment(project.db, id);
    if (!segment || !action.affects(segment)) return [];
    if (change.action === 'confirm' && hasErrors(project, segment)) {
      withErrors++;
      return [];
    }
    const { source, target: before } = segment;
    const after = action.after?.(segment) ?? before ?? EMPTY_SEGMENT;
    const version = (action.version ?? segmentVersion)(segment);
    const number = project.outline.numbers.get(id) ?? 0;
    return [{ id, version, number, source, before, after, caution: action.caution?.(segment) }];
  };
  return { changes: await flatMapInSlices(ids, visit, controls), withErrors };
}

/** Those of the drafts that have no errors under the termbases as they are when this resolves. */
async function withoutErrors(
  project: OpenProject,
  drafts: readonly Versioned[],
  controls?: Controls,
): Promise<Versioned[]> {
  const { termSources } = project;
  const isSound = (draft: Versioned): boolean =>
    stillCurrent(project, [draft]).some(([segment]) => !hasErrors(project, segment));
  const sound = await flatMapInSlices(drafts, (draft) => (isSound(draft) ? [draft] : []), controls);
  return project.termSources === termSources ? sound : withoutErrors(project, drafts, controls);
}

/** Makes a previewed change to the segments that were accepted. */
export async function applyChange(
  project: OpenProject,
  change: BulkChange,
  accepted: readonly Versioned[],
  controls?: Controls,
): Promise<Applied> {
  const sound =
    change.action === 'confirm' ? await withoutErrors(project, accepted, controls) : accepted;
  const action = actionOf(project, change);
  if (action.checksTerms) requireTermbases(project);
  const versionOf = (segment: StoredSegment): string =>
    action.affects(segment) ? (action.version ?? segmentVersion)(segment) : 'unaffected';
  const applied = applyToCurrent(project, action.label, sound, action.apply, versionOf);
  return { ...applied, outdated: accepted.length - applied.changed };
}

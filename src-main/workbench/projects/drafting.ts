import { contextOf } from '../../store/projects/memory.ts';
import { sourceInContext, type StoredSegment } from '../../store/projects/segments.ts';
import type { DraftRequest } from '../drafting/draft.ts';
import { guidanceFor } from './guidance.ts';
import type { OpenProject } from './project.ts';
import { termsIn } from './segment-terms.ts';

/** What a project's settings and termbases ask of any draft of this segment. */
export function draftRequestFor(project: OpenProject, segment: StoredSegment): DraftRequest {
  const { pair, skippedChecks } = project.settings;
  return {
    ...sourceInContext(segment),
    tagLabels: segment.details.tagLabels,
    pair,
    terms: termsIn(project, segment),
    notation: skippedChecks.includes('number') ? 'source' : 'target',
    neighbours: () => contextOf(project.db, segment),
    lookUpGuidance: () => guidanceFor(project, segment.source),
    trace: true,
  };
}

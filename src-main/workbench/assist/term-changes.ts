import { isKeyOfTerm } from '../../checks/terms.ts';
import type { Warning } from '../../decoding/translator.ts';
import { findSegment, segmentIds, writeWork } from '../../store/projects/segments.ts';
import type { StoredSegment } from '../../store/projects/segments.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import { sameSegment, type Segment } from '../../text/segment.ts';
import { edited as editedWork } from '../projects/editing.ts';
import { hasErrors, openFindings } from '../projects/findings.ts';
import type { OpenProject } from '../projects/project.ts';
import { termsIn } from '../projects/segment-terms.ts';
import { flatMapInSlices, type Controls } from '../projects/slices.ts';
import { requireTermbases } from '../projects/termbases.ts';
import { repairedTrace } from '../projects/trace.ts';
import { applyToCurrent, segmentVersion, termsVersion } from '../projects/versions.ts';
import type { Applied, Versioned } from '../projects/versions.ts';
import { repairAll } from './batch.ts';
import type { Assistant } from './bitext.ts';
import type { Repair } from './repair.ts';
import { faultyTerms } from './term-repair.ts';

/** A repair that waits for the translator to accept it. */
export interface TermChange
  extends
    Versioned,
    Pick<StoredSegment, 'source' | 'state'>,
    Pick<Repair, 'reasons' | 'confidence' | 'ticked'> {
  readonly number: number;
  readonly before: Segment;
  readonly after: Segment;
  readonly warnings: readonly Warning[];
  /** The source terms whose translation it changes. */
  readonly terms: readonly string[];
}

const versionOf = (project: OpenProject, segment: StoredSegment): string =>
  segmentVersion(segment) + termsVersion(termsIn(project, segment));

const isWaived = ({ waivers }: StoredSegment, { term }: TermOccurrence): boolean =>
  waivers.some(({ key }) => isKeyOfTerm(key, term));

/** Whether a target is a draft that came with the file, and that nobody has touched. */
const isFileDraft = (segment: StoredSegment): boolean =>
  segment.origin === 'file' &&
  segment.state === 'draft' &&
  !segment.edited &&
  segment.waivers.length === 0;

/** Whether its terms, tags or facts are at fault. */
const isBroken = (project: OpenProject, segment: StoredSegment): boolean =>
  openFindings(project, segment).some(({ kind }) =>
    ['missing-term', 'tag', 'number', 'fact'].includes(kind),
  );

/**
 * The smallest repair for each segment that no longer keeps to the termbases, or to one concept of
 * them. Without a concept, the file's own drafts get their tags and facts mended too, and one that
 * is no translation is listed even if nothing in it changes. Locked segments and waived terms are spared. Nothing is stored.
 */
export async function findTermChanges(
  project: OpenProject,
  models: Omit<Assistant, 'pair'> | undefined,
  concept?: Pick<TermOccurrence, 'termbase' | 'conceptId'>,
  { signal, progress }: Controls = {},
): Promise<TermChange[]> {
  requireTermbases(project);
  const { pair } = project.settings;
  const visit = (id: number) => {
    const segment = findSegment(project.db, id);
    if (!segment?.target?.text.trim() || segment.locked) return [];
    const only = (term: TermOccurrence): boolean =>
      !isWaived(segment, term) &&
      (!concept || (term.termbase === concept.termbase && term.conceptId === concept.conceptId));
    const { source, target, state } = segment;
    const bitext = { source, target, terms: termsIn(project, segment) };
    const isScreened = !concept && isFileDraft(segment);
    const isWhole = isScreened && isBroken(project, segment);
    if (!isScreened && faultyTerms(bitext, pair, only).length === 0) return [];
    const version = versionOf(project, segment);
    return [{ id, version, state, bitext, isScreened, only: isWhole ? undefined : only }];
  };
  const jobs = await flatMapInSlices(segmentIds(project.db), visit, {
    signal,
    progress: (done) => progress?.(done / 4),
  });
  const repairs = await repairAll({ ...models, pair }, jobs, {
    signal,
    progress: (done) => progress?.((1 + 3 * done) / 4),
  });
  return jobs.flatMap(({ id, version, state, bitext: { source, target: before } }, index) => {
    const {
      target: after,
      repaired: terms,
      warnings,
      reasons,
      confidence,
      ticked,
      isSuspect,
    } = repairs[index]!;
    const verdict = { warnings, reasons, confidence, ticked };
    const number = project.outline.numbers.get(id) ?? 0;
    return isSuspect || !sameSegment(before, after)
      ? [{ id, version, number, state, source, before, after, terms, ...verdict }]
      : [];
  });
}

interface AcceptedChange extends Pick<TermChange, 'id' | 'version' | 'after'> {
  /** The translator's own wording, in place of the repair's. */
  readonly edited?: Segment | undefined;
}

/**
 * Stores accepted repairs as one undo step. A segment keeps its state, unless the translator's own
 * wording has an error.
 */
export function applyTermChanges(
  project: OpenProject,
  accepted: readonly AcceptedChange[],
): Applied {
  const repair = (segment: StoredSegment, { after, edited }: AcceptedChange): void => {
    if (!edited && segment.target && sameSegment(segment.target, after)) return;
    // A suggestion that nobody has touched is still one, and counts as no edit of the translator's.
    const suggestion = segment.edited || !segment.suggestion ? segment.suggestion : after;
    const trace = repairedTrace(segment, after.text);
    const repaired = { ...segment, target: after, suggestion, trace };
    const work = { ...repaired, ...(edited && editedWork(repaired, edited)) };
    const state = edited && hasErrors(project, work) ? work.state : segment.state;
    writeWork(project.db, segment.id, { ...work, state });
  };
  return applyToCurrent(project, 'changing a term', accepted, repair, (segment) =>
    versionOf(project, segment),
  );
}

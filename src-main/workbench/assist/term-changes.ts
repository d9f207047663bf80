import { isKeyOfTerm } from '../../checks/terms.ts';
import type { Translator, Warning } from '../../decoding/translator.ts';
import { findSegment, segmentIds, writeWork } from '../../store/projects/segments.ts';
import type { StoredSegment } from '../../store/projects/segments.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import type { Segment } from '../../text/segment.ts';
import type { OpenProject } from '../projects/project.ts';
import { termsIn } from '../projects/segment-terms.ts';
import { flatMapInSlices, type Controls } from '../projects/slices.ts';
import { requireTermbases } from '../projects/termbases.ts';
import { repairedTrace } from '../projects/trace.ts';
import { applyToCurrent, segmentVersion, termsVersion } from '../projects/versions.ts';
import type { Applied, Versioned } from '../projects/versions.ts';
import { repairAll } from './batch.ts';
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

/**
 * The smallest repair for each segment that no longer keeps to the termbases, or to one concept of
 * them. Locked segments and waived terms are spared. Nothing is stored.
 */
export async function findTermChanges(
  project: OpenProject,
  translate: Translator['translate'] | undefined,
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
    if (faultyTerms(bitext, pair, only).length === 0) return [];
    return [{ id, version: versionOf(project, segment), state, bitext, only }];
  };
  const jobs = await flatMapInSlices(segmentIds(project.db), visit, {
    signal,
    progress: (done) => progress?.(done / 4),
  });
  const repairs = await repairAll({ pair, translate }, jobs, {
    signal,
    progress: (done) => progress?.((1 + 3 * done) / 4),
  });
  return jobs.flatMap(({ id, version, state, bitext: { source, target: before } }, index) => {
    const { target: after, repaired: terms, ...verdict } = repairs[index]!;
    const number = project.outline.numbers.get(id) ?? 0;
    return terms.length > 0
      ? [{ id, version, number, state, source, before, after, terms, ...verdict }]
      : [];
  });
}

/** Stores accepted repairs as one undo step. A segment keeps its state. */
export function applyTermChanges(
  project: OpenProject,
  accepted: readonly Pick<TermChange, 'id' | 'version' | 'after'>[],
): Applied {
  const repair = (segment: StoredSegment, { after }: Pick<TermChange, 'after'>): void => {
    // A suggestion that nobody has touched is still one, and counts as no edit of the translator's.
    const suggestion = segment.edited || !segment.suggestion ? segment.suggestion : after;
    const trace = repairedTrace(segment, after.text);
    writeWork(project.db, segment.id, { ...segment, target: after, suggestion, trace });
  };
  return applyToCurrent(project, 'changing a term', accepted, repair, (segment) =>
    versionOf(project, segment),
  );
}

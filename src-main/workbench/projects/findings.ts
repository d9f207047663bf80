import { checkSegment } from '../../checks/check.ts';
import type { Finding } from '../../checks/finding.ts';
import { checkFuzzyMatch } from '../../checks/fuzzy-match.ts';
import { withWarnings } from '../../checks/warnings.ts';
import { otherTranslations } from '../../store/projects/repetitions.ts';
import {
  findSegment,
  isConfirmed,
  isMachineDraft,
  segmentIds,
} from '../../store/projects/segments.ts';
import type { StoredSegment } from '../../store/projects/segments.ts';
import type { OpenProject } from './project.ts';
import { termsIn } from './segment-terms.ts';
import { knownOmissions } from './omissions.ts';
import { flatMapInSlices, type Controls } from './slices.ts';

const isAboutTerm = ({ kind }: Finding): boolean => kind.endsWith('-term');

/**
 * What the checks and the machine say of a segment, waived or not. Confirming ends the machine's
 * warnings about its draft. A locked segment is not the translator's to mend, so only its terms are
 * checked: they are what a delivery guarantees.
 */
export function allFindings(project: OpenProject, segment: StoredSegment): Finding[] {
  const { source, target, isException, matchSource, locked } = segment;
  const { pair, skippedChecks } = project.settings;
  const checked = target
    ? checkSegment({
        source,
        target,
        pair,
        terms: termsIn(project, segment),
        maxLength: segment.details.maxLength,
        cues: segment.details.cues,
        unedited: isMachineDraft(segment),
        otherTargets: isException ? [] : otherTranslations(project.db, segment),
      })
    : [];
  if (locked) return checked.filter(isAboutTerm);
  const findings = withWarnings(checked, segment, {
    draft: isConfirmed(segment) ? [] : segment.warnings,
    omissions: knownOmissions(project, segment),
  }).filter(({ kind }) => !skippedChecks.includes(kind));
  return target && matchSource !== null
    ? [...findings, checkFuzzyMatch(source, matchSource)]
    : findings;
}

/** Dismissing an omission that the model named also dismisses the guess that the text alone gives. */
export const isWaived = ({ waivers }: StoredSegment, finding: Finding): boolean =>
  waivers.some(
    ({ key }) => key === finding.key || (finding.key === 'omission' && key.startsWith('omission:')),
  );

export function openFindings(project: OpenProject, segment: StoredSegment): Finding[] {
  return allFindings(project, segment).filter((finding) => !isWaived(segment, finding));
}

export function hasErrors(project: OpenProject, segment: StoredSegment): boolean {
  return openFindings(project, segment).some(({ severity }) => severity === 'error');
}

export interface PlacedFinding extends Pick<Finding, 'kind' | 'severity' | 'key' | 'message'> {
  readonly segmentId: number;
  readonly number: number;
  readonly canFix: boolean;
  readonly locked: boolean;
}

export function placed(
  project: OpenProject,
  { id: segmentId, locked }: StoredSegment,
  finding: Finding,
): PlacedFinding {
  const { kind, severity, key, message, fix, target } = finding;
  const canFix = !locked && (fix !== undefined || (isAboutTerm(finding) && target !== undefined));
  const number = project.outline.numbers.get(segmentId) ?? 0;
  return { segmentId, number, kind, severity, key, message, canFix, locked };
}

/** The open findings of the given segments, with the omissions that are known by now. */
export function findingsIn(
  project: OpenProject,
  ids: readonly number[],
  controls?: Controls,
): Promise<PlacedFinding[]> {
  const visit = (id: number): PlacedFinding[] => {
    const segment = findSegment(project.db, id);
    if (!segment) return [];
    return openFindings(project, segment).map((finding) => placed(project, segment, finding));
  };
  return flatMapInSlices(ids, visit, controls);
}

/** What is still open before a delivery. */
export interface Readiness {
  readonly missingTermbases: number;
  readonly untranslated: number;
  readonly unconfirmed: number;
  readonly errors: number;
  /** The locked segments that lack a term or have a forbidden one. They are not among `errors`. */
  readonly lockedErrors: number;
  readonly warnings: number;
}

export async function readiness(
  project: OpenProject,
  fileId: number | null,
  controls?: Controls,
): Promise<Readiness> {
  const { db } = project;
  const found = await findingsIn(project, segmentIds(db, fileId), controls);
  // Unedited machine output is counted among the unconfirmed segments.
  const findings = found.filter(({ kind, locked }) => kind !== 'unedited' && !locked);
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const untranslated = segmentIds(db, fileId, 'untranslated').length;
  return {
    missingTermbases: project.missingTermbases.length,
    untranslated,
    unconfirmed: segmentIds(db, fileId, 'unconfirmed').length - untranslated,
    errors,
    lockedErrors: new Set(found.flatMap(({ locked, segmentId }) => (locked ? segmentId : []))).size,
    warnings: findings.length - errors,
  };
}

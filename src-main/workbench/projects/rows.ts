import type { Finding } from '../../checks/finding.ts';
import { countRepetitions } from '../../store/projects/repetitions.ts';
import { findSegment, type StoredSegment, type Work } from '../../store/projects/segments.ts';
import { locateTerms } from '../../terms/locate.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import type { Segment, Span } from '../../text/segment.ts';
import { allFindings, isWaived } from './findings.ts';
import type { OpenProject } from './project.ts';
import { termsIn } from './segment-terms.ts';
import { currentTrace, isAllTyped, unsureWords } from './trace.ts';

/** A segment with all that the editor shows of it. */
export interface Row extends Omit<
  Work,
  'editMs' | 'matchSource' | 'suggestion' | 'trace' | 'warnings' | 'enforcedTerms'
> {
  readonly id: number;
  readonly number: number;
  readonly fileId: number;
  readonly source: Segment;
  readonly tagLabels: Readonly<Record<number, string>>;
  readonly role: string | undefined;
  readonly maxLength: number | undefined;
  /** Equal for repetitions. */
  readonly sourceKey: number;
  readonly repetitions: number;
  readonly terms: readonly TermOccurrence[];
  /** For each of the terms, where the target has it. */
  readonly found: readonly (Span | null)[];
  /** The indexes of the terms with a forbidden synonym in the target, even a waived one. */
  readonly contradicted: readonly number[];
  /** In a draft: the translator's words, which a refill keeps, and those that the model doubted. */
  readonly kept: readonly Span[];
  readonly unsure: readonly Span[];
  /** The open ones. `waivers` holds only those whose finding still stands. */
  readonly findings: readonly Finding[];
}

export function toRow(project: OpenProject, segment: StoredSegment): Row {
  const {
    id,
    source,
    target,
    details,
    editMs,
    matchSource,
    suggestion,
    trace,
    position,
    words,
    warnings,
    enforcedTerms,
    ...work
  } = segment;
  const terms = termsIn(project, segment);
  const traced = segment.state === 'draft' && !isAllTyped(segment) && currentTrace(segment);
  // The row's status already says that it is the machine's.
  const findings = allFindings(project, segment).filter(({ kind }) => kind !== 'unedited');
  const binding = terms.map((term) => ({ ...term, binding: true }));
  const { found, forbidden } = locateTerms(binding, target?.text ?? '', project.settings.pair);
  return {
    ...work,
    id,
    source,
    target,
    terms,
    number: project.outline.numbers.get(id) ?? 0,
    tagLabels: details.tagLabels,
    role: details.role,
    maxLength: details.maxLength,
    repetitions: countRepetitions(project.db, segment),
    found,
    contradicted: forbidden.map(({ occurrence }) => occurrence),
    kept: traced ? traced.kept : [],
    unsure: traced ? unsureWords(traced) : [],
    findings: findings.filter((finding) => !isWaived(segment, finding)),
    waivers: segment.waivers.filter(({ key }) => findings.some((finding) => finding.key === key)),
  };
}

/** Leaves out a segment that no longer exists. */
export function readRows(project: OpenProject, ids: readonly number[]): Row[] {
  return ids.flatMap((id) => {
    const segment = findSegment(project.db, id);
    return segment ? [toRow(project, segment)] : [];
  });
}

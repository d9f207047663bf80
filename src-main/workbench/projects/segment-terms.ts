import type { StoredSegment } from '../../store/projects/segments.ts';
import { enforceTerms } from '../../terms/enforce.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import type { OpenProject } from './project.ts';

type Choices = Pick<StoredSegment, 'enforcedTerms'>;

/** Recognised terms, of which those are enforced that the translator chose in this segment. */
export function withChoices(terms: TermOccurrence[], { enforcedTerms }: Choices): TermOccurrence[] {
  if (enforcedTerms.length === 0) return terms;
  return enforceTerms(terms, ({ term, start }) =>
    enforcedTerms.some((chosen) => chosen.term === term && chosen.start === start),
  );
}

export const termsIn = (
  project: OpenProject,
  segment: Choices & Pick<StoredSegment, 'source'>,
): TermOccurrence[] => withChoices(project.termsOf(segment.source), segment);

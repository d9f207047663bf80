/**
 * The omissions that the model finds in a project's translations. That takes too long for a keystroke, so they
 * are sought when the typing pauses or a report is wanted, and remembered while the project is open.
 */
import type { Omissions } from '../../checks/warnings.ts';
import type { Translator } from '../../decoding/translator.ts';
import { languageOf } from '../../languages/registry.ts';
import { findSegment, type StoredSegment } from '../../store/projects/segments.ts';
import { canRead, readForOmissions } from '../assist/omissions.ts';
import type { OpenProject } from './project.ts';
import { flatMapInSlices, type Controls } from './slices.ts';

export interface ModelControls extends Controls {
  /** Without it, only the text is checked. */
  readonly translate?: Translator['translate'] | undefined;
}

/** Each segment's omissions, with the texts that they were found in. */
const bySegment = new WeakMap<OpenProject, Map<number, { texts: string; omissions: Omissions }>>();

const textsOf = ({ source, target }: StoredSegment): string => `${source.text}\0${target?.text}`;

/** Undefined unless the model has read the segment as it now stands. */
export function knownOmissions(
  project: OpenProject,
  segment: StoredSegment,
): Omissions | undefined {
  const known = bySegment.get(project)?.get(segment.id);
  return known && known.texts === textsOf(segment) ? known.omissions : undefined;
}

/**
 * Reads those of the segments that have changed since they were last read, and answers whether there
 * were any. The machine's own drafts come with their warnings.
 */
export async function updateOmissions(
  project: OpenProject,
  ids: readonly number[],
  { translate, signal, progress }: ModelControls = {},
): Promise<boolean> {
  const { pair, skippedChecks } = project.settings;
  const isWanted = languageOf(pair.from).reportsOmissions && !skippedChecks.includes('omission');
  if (!translate || !isWanted) return false;
  const unread = (id: number): StoredSegment[] => {
    const segment = findSegment(project.db, id);
    const isOwnDraft = segment?.origin === 'machine' && !segment.engine && !segment.edited;
    if (!segment || segment.locked || isOwnDraft) return [];
    return !knownOmissions(project, segment) && canRead(segment) ? [segment] : [];
  };
  const segments = await flatMapInSlices(ids, unread, { signal });
  const known = bySegment.get(project) ?? bySegment.set(project, new Map()).get(project)!;
  const remember = (segment: StoredSegment, omissions: Omissions): unknown =>
    known.set(segment.id, { texts: textsOf(segment), omissions });
  await readForOmissions(translate, segments, remember, { signal, progress });
  return segments.length > 0;
}

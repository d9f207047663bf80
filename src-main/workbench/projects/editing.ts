import { readSegment, writeWork } from '../../store/projects/segments.ts';
import type { Origin, StoredSegment, Work } from '../../store/projects/segments.ts';
import { sameSegment, type Segment } from '../../text/segment.ts';
import type { Draft as MachineDraft } from '../drafting/draft.ts';
import type { Match } from '../memories/matches.ts';
import { allFindings, hasErrors } from './findings.ts';
import { recordOf } from './guidance.ts';
import type { OpenProject } from './project.ts';
import { termsIn } from './segment-terms.ts';

const TYPING = 'typing';
const NO_TRACE = { text: '', kept: [], insertions: [] };

export function readUnlocked(project: OpenProject, id: number): StoredSegment {
  const segment = readSegment(project.db, id);
  if (segment.locked) throw new Error('This segment is locked. Unlock it to change it.');
  return segment;
}

/** The work on a segment after the translator has changed its target. Warnings end with their words. */
export function edited(work: Work, target: Segment): Work {
  const isEmpty = target.text === '' && target.tags.length === 0;
  return {
    ...work,
    target,
    state: isEmpty ? 'new' : 'draft',
    origin: work.origin ?? 'human',
    // Whatever is typed into an emptied target is the translator's, even the machine's old words.
    trace: isEmpty && (work.trace ?? work.suggestion) ? NO_TRACE : work.trace,
    warnings: work.warnings.filter(({ excerpt }) =>
      excerpt === undefined ? target.text === work.target?.text : target.text.includes(excerpt),
    ),
    edited: !work.suggestion || !sameSegment(target, work.suggestion),
  };
}

/** The work on a segment after its target was taken whole from somewhere. */
export function suggested(
  work: Work,
  target: Segment,
  origin: Origin,
  about: Partial<Pick<Work, 'engine' | 'match' | 'matchSource' | 'warnings' | 'trace'>> = {},
): Work {
  const suggestion = origin === 'source' ? null : target;
  const blank = { engine: null, match: null, matchSource: null, warnings: [], trace: null };
  return { ...work, ...blank, ...about, target, state: 'draft', origin, edited: false, suggestion };
}

/** The work on a segment after the machine drafted it. */
export function machineDrafted(work: Work, draft: MachineDraft): Work {
  const { target, warnings, insertions, engine = null, guidance } = draft;
  const trace = {
    text: target.text,
    kept: [],
    insertions,
    guidedBy: guidance && recordOf(guidance),
  };
  return suggested(work, target, 'machine', { engine, warnings, trace });
}

/** A match as far as a segment keeps it. */
export type UsedMatch = Pick<Match, 'source' | 'target' | 'percent'>;

/** The work on a segment after a match was put into it. */
export function matched(work: Work, { source, target, percent }: UsedMatch): Work {
  const matchSource = percent < 100 ? source.text : null;
  return suggested(work, target, 'memory', { match: percent, matchSource });
}

/** Gives one segment new work, as one undo step. */
export function change(project: OpenProject, label: string, id: number, work: Work): void {
  project.edit(label, () => writeWork(project.db, id, work));
}

export interface Draft {
  readonly id: number;
  readonly target: Segment;
  /** The time spent on the segment since the last call. */
  readonly spentMs: number;
  /** Whether this goes on from the last keystroke, and is undone with it. */
  readonly continues: boolean;
  /** Whether the window showed no target when the typing began. */
  readonly wasEmpty: boolean;
}

/** Stores what was typed. When this returns, the text outlives the process. */
export function saveDraft(project: OpenProject, draft: Draft): void {
  const { id, target, spentMs, continues, wasEmpty } = draft;
  const segment = readUnlocked(project, id);
  const typed = { ...edited(segment, target), matchSource: null, editMs: segment.editMs + spentMs };
  // A suggestion can arrive just as the first letter is typed. The typing wins, and counts as typed.
  const work: Work = wasEmpty
    ? { ...suggested(typed, target, 'human'), state: typed.state, edited: true, suggestion: null }
    : typed;
  const latest = project.latestStep;
  project.edit(TYPING, () => writeWork(project.db, id, work), {
    continues: continues && latest?.label === TYPING && latest.ids[0] === id,
  });
}

export function copySource(project: OpenProject, id: number): void {
  const segment = readUnlocked(project, id);
  change(project, 'copying the source', id, suggested(segment, segment.source, 'source'));
}

export function useMatch(project: OpenProject, id: number, match: UsedMatch): void {
  change(project, 'using a match', id, matched(readUnlocked(project, id), match));
}

export function setLocked(project: OpenProject, id: number, locked: boolean): void {
  change(project, locked ? 'locking' : 'unlocking', id, { ...readSegment(project.db, id), locked });
}

export function setException(project: OpenProject, id: number, isException: boolean): void {
  change(project, 'the exception', id, { ...readSegment(project.db, id), isException });
}

/** Enforces a term that recognition left alone. An error that this opens takes the confirmation with it. */
export function enforceTerm(project: OpenProject, id: number, occurrence: number): void {
  const segment = readUnlocked(project, id);
  const chosen = termsIn(project, segment)[occurrence];
  if (!chosen?.leftAlone) throw new Error('That term was not left alone.');
  const { term, start } = chosen;
  const work = { ...segment, enforcedTerms: [...segment.enforcedTerms, { term, start }] };
  const state = segment.state !== 'new' && hasErrors(project, work) ? 'draft' : segment.state;
  change(project, 'enforcing the term', id, { ...work, state });
}

export function addComment(project: OpenProject, id: number, text: string): void {
  const segment = readSegment(project.db, id);
  const comments = [...segment.comments, { text, at: Date.now() }];
  change(project, 'the comment', id, { ...segment, comments });
}

export function removeComment(project: OpenProject, id: number, index: number): void {
  const segment = readSegment(project.db, id);
  const comments = segment.comments.toSpliced(index, 1);
  change(project, 'deleting the comment', id, { ...segment, comments });
}

/** Records that findings may stand. An error needs a reason, which the client's report shows. */
export function waiveFindings(
  project: OpenProject,
  id: number,
  keys: readonly string[],
  reason: string,
): void {
  const segment = readSegment(project.db, id);
  const findings = allFindings(project, segment).filter(({ key }) => keys.includes(key));
  if (reason.trim() === '' && findings.some(({ severity }) => severity === 'error')) {
    throw new Error('A waiver needs a reason.');
  }
  const waivers = [
    ...segment.waivers.filter(({ key }) => !keys.includes(key)),
    ...findings.map(({ key, message }) => ({
      key,
      message,
      reason: reason.trim(),
      at: Date.now(),
    })),
  ];
  change(project, 'the waiver', id, { ...segment, waivers });
}

export function withdrawWaiver(project: OpenProject, id: number, key: string): void {
  const segment = readSegment(project.db, id);
  const waivers = segment.waivers.filter((waiver) => waiver.key !== key);
  // An error that is open again takes the confirmation with it.
  const isError = allFindings(project, segment).some(
    (f) => f.key === key && f.severity === 'error',
  );
  const state = isError && segment.state !== 'new' ? 'draft' : segment.state;
  change(project, 'withdrawing the waiver', id, { ...segment, waivers, state });
}

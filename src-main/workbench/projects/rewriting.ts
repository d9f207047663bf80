import type { Finding } from '../../checks/finding.ts';
import type { Translation, Translator } from '../../decoding/translator.ts';
import { findSegment, writeWork } from '../../store/projects/segments.ts';
import type { StoredSegment, Work } from '../../store/projects/segments.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import { EMPTY_SEGMENT, sameSegment, type Segment, type Span } from '../../text/segment.ts';
import { releaseTerm, segmentAlternatives, wordAlternatives } from '../assist/alternatives.ts';
import type { Assistant, Bitext, Rewrite } from '../assist/bitext.ts';
import { repairMatch } from '../assist/match-repair.ts';
import { refill } from '../assist/refill.ts';
import { fixTerm } from '../assist/term-repair.ts';
import { edited, readUnlocked, suggested } from './editing.ts';
import { allFindings, isWaived } from './findings.ts';
import type { OpenProject } from './project.ts';
import { currentTrace, repairedTrace, tidied, withKeptToggled } from './trace.ts';

// The machine's changes to a segment that the translator is in. Each is one undo step. It answers
// with the target that it replaced, or with null if she changed the segment first: her work stays.

const RELEASED = 'The term does not fit here.';

/** The open project, and its translator unless there is none just now. */
export interface Desk {
  readonly project: OpenProject;
  readonly translate: Translator['translate'] | undefined;
}

const isAbout = ({ kind, source }: Finding, term: TermOccurrence): boolean =>
  kind.endsWith('-term') && source?.start === term.start && source.end === term.end;

/** A term that was waived in this segment is not asked of the machine again. */
export function bitextOf(project: OpenProject, segment: StoredSegment): Bitext {
  const { source, target, waivers } = segment;
  const findings = waivers.length > 0 ? allFindings(project, segment) : [];
  const waived = findings.filter((finding) => isWaived(segment, finding));
  const terms = project
    .termsOf(source)
    .map((term): TermOccurrence =>
      waived.some((finding) => isAbout(finding, term))
        ? { ...term, role: 'reference', binding: false }
        : term,
    );
  return { source, target: target ?? EMPTY_SEGMENT, terms };
}

/** Its requests go ahead of pre-translation. */
export function assistantAt({ project, translate }: Desk, seen?: Translation[]): Assistant {
  const { pair } = project.settings;
  if (!translate) return { pair };
  return {
    pair,
    async translate(request) {
      const trace = seen !== undefined && !request.among;
      const translation = await translate({ ...request, urgent: true, trace });
      seen?.push(translation);
      return translation;
    },
  };
}

/** A result that changes no word leaves the state as it is, and is no undo step. */
const sameWork = (a: Work, b: Work): boolean =>
  a.origin === b.origin && a.waivers.length === b.waivers.length;

/** Only a whole new translation has `kept`. */
type Proposal = Rewrite & { readonly kept?: readonly Span[] };

async function rewrite(
  desk: Desk,
  id: number,
  label: string,
  propose: (assistant: Assistant, bitext: Bitext, segment: StoredSegment) => Promise<Proposal>,
  finish = (segment: StoredSegment, target: Segment): Work => edited(segment, target),
): Promise<Segment | null> {
  const { project } = desk;
  const asked = readUnlocked(project, id);
  const bitext = bitextOf(project, asked);
  const seen: Translation[] = [];
  const { target, doubts, kept } = await propose(assistantAt(desk, seen), bitext, asked);

  const now = project.db.open ? findSegment(project.db, id) : undefined;
  // A draft that pre-translation brought meanwhile is nobody's work.
  const isJustFilled = asked.target === null && now?.state === 'draft' && !now.edited;
  const isSame =
    now?.state === asked.state && sameSegment(now.target ?? EMPTY_SEGMENT, bitext.target);
  if (!now || now.locked || !(isSame || isJustFilled)) return null;
  if (now.target && sameSegment(now.target, target) && sameWork(now, finish(now, target)))
    return bitext.target;

  const { text } = target;
  const insertions = seen.findLast((each) => each.target.text === text)?.insertions ?? [];
  const trace = kept ? { text, kept, insertions } : repairedTrace(asked, text);
  const work = { ...finish(now, target), doubts, trace };
  project.edit(label, [id], () => writeWork(project.db, id, work));
  return bitext.target;
}

export function translateAfresh(desk: Desk, id: number): Promise<Segment | null> {
  return rewrite(
    desk,
    id,
    'machine translation',
    async ({ translate }, { source, terms }) => {
      if (!translate) throw new Error('Machine translation is not ready.');
      return { ...(await translate({ source, terms })), kept: [] };
    },
    (segment, target) => suggested(segment, target, 'machine'),
  );
}

export function toggleKept(project: OpenProject, id: number, span: Span): void {
  const segment = readUnlocked(project, id);
  const trace = withKeptToggled(segment, span);
  project.edit('marking words', [id], () => writeWork(project.db, id, { ...segment, trace }));
}

/** Rewrites all but the words that were typed, marked, or are selected now. */
export function refillSegment(desk: Desk, id: number, selection: Span): Promise<Segment | null> {
  return rewrite(desk, id, 'the refill', (assistant, bitext, segment) => {
    const { kept, text } = currentTrace(segment);
    return refill(assistant, bitext, tidied([...kept, selection], text));
  });
}

/** Mends a finding: a term with what must agree with it, anything else as its check proposes. */
export function fixFinding(
  desk: Desk,
  id: number,
  key: string,
  place?: Span,
): Promise<Segment | null> {
  return rewrite(desk, id, 'the fix', async (assistant, bitext, segment) => {
    const finding = allFindings(desk.project, segment).find((each) => each.key === key);
    const occurrence = bitext.terms.findIndex((term) => finding && isAbout(finding, term));
    if (occurrence >= 0) return fixTerm(assistant, bitext, occurrence, { place });
    return { target: finding?.fix ?? bitext.target, doubts: segment.doubts };
  });
}

export function useRepairedMatch(
  desk: Desk,
  id: number,
  match: { source: Segment; target: Segment; percent: number },
): Promise<Segment | null> {
  return rewrite(
    desk,
    id,
    'the repaired match',
    async (assistant, bitext) => ({ ...(await repairMatch(assistant, bitext, match)), kept: [] }),
    (segment, target) => suggested(segment, target, 'memory', { match: match.percent }),
  );
}

/** Puts the model's own word in place of a term, and records that as a waiver. */
export function release(desk: Desk, id: number, occurrence: number): Promise<Segment | null> {
  const { project } = desk;
  const waiving = (segment: StoredSegment, target: Segment): Work => {
    const work = edited(segment, target);
    const term = project.termsOf(segment.source)[occurrence];
    const waivers = allFindings(project, { ...segment, ...work })
      .filter((finding) => term && isAbout(finding, term) && !isWaived(segment, finding))
      .map(({ key, message }) => ({ key, message, reason: RELEASED, at: Date.now() }));
    return { ...work, waivers: [...work.waivers, ...waivers] };
  };
  const propose = (assistant: Assistant, bitext: Bitext): Promise<Rewrite> =>
    releaseTerm(assistant, bitext, occurrence);
  return rewrite(desk, id, 'releasing the term', propose, waiving);
}

export interface Alternatives {
  /** The target that they are alternatives to, and the part of it that they replace. */
  readonly before: Segment;
  readonly place: Span;
  readonly choices: readonly { readonly text: string; readonly target: Segment }[];
}

/** For the word at an offset of the target, or with null for the whole of it. */
export async function findAlternatives(
  desk: Desk,
  id: number,
  at: number | null,
): Promise<Alternatives> {
  const bitext = bitextOf(desk.project, readUnlocked(desk.project, id));
  const before = bitext.target;
  if (at !== null) return { before, ...(await wordAlternatives(assistantAt(desk), bitext, at)) };
  const targets = await segmentAlternatives(assistantAt(desk), bitext);
  const choices = targets.map((target) => ({ text: target.text, target }));
  return { before, place: { start: 0, end: before.text.length }, choices };
}

/** The words that she chose are hers, so a refill keeps them. */
export function useAlternative(
  project: OpenProject,
  id: number,
  before: Segment,
  target: Segment,
): Segment | null {
  const segment = readUnlocked(project, id);
  if (!sameSegment(segment.target ?? EMPTY_SEGMENT, before)) return null;
  project.edit('the alternative', [id], () => writeWork(project.db, id, edited(segment, target)));
  return before;
}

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
import type { DraftEngine } from '../drafting/engine.ts';
import { type Draft, draftSegment } from '../drafting/draft.ts';
import { inNotation } from '../drafting/notation.ts';
import type { Match } from '../memories/matches.ts';
import { draftRequestFor } from './drafting.ts';
import { change, edited, matched, readUnlocked, suggested, type UsedMatch } from './editing.ts';
import { allFindings, isWaived } from './findings.ts';
import { matchesFor } from './memory.ts';
import { guidanceFor, recordOf } from './guidance.ts';
import type { OpenProject } from './project.ts';
import { termsIn } from './segment-terms.ts';
import { requireTermbases } from './termbases.ts';
import { currentTrace, repairedTrace, tidied, withKeptToggled } from './trace.ts';
import { segmentVersion, termsVersion } from './versions.ts';

// The machine's changes to a segment that the translator is in. Each is one undo step. It answers
// with the target that it replaced, or with null if the translator changed the segment first. If
// the segment's terms change while the machine works, it starts again.

const RELEASED = 'The term does not fit here.';

/** The open project, and its translator unless there is none just now. */
export interface Workspace {
  readonly project: OpenProject;
  readonly translate: Translator['translate'] | undefined;
  readonly aligner?: Assistant['aligner'];
}

const isAbout = ({ kind, source }: Finding, term: TermOccurrence): boolean =>
  kind.endsWith('-term') && source?.start === term.start && source.end === term.end;

/** A term that was waived in this segment is not asked of the machine again. */
export function bitextOf(project: OpenProject, segment: StoredSegment): Bitext {
  const { source, target, waivers } = segment;
  const findings = waivers.length > 0 ? allFindings(project, segment) : [];
  const waived = findings.filter((finding) => isWaived(segment, finding));
  const terms = termsIn(project, segment).map((term): TermOccurrence =>
    waived.some((finding) => isAbout(finding, term))
      ? { ...term, role: 'reference', binding: false }
      : term,
  );
  return { source, target: target ?? EMPTY_SEGMENT, terms };
}

/** Its requests go ahead of pre-translation. */
export function assistantOf(
  { project, translate, aligner }: Workspace,
  seen?: Translation[],
): Assistant {
  const { pair } = project.settings;
  if (!translate) return { pair, aligner };
  return {
    pair,
    aligner,
    async translate(request) {
      const trace = seen !== undefined && !request.candidates && !request.scored;
      const translation = await translate({
        guidance: { to: pair.to },
        ...request,
        urgent: true,
        trace,
      });
      seen?.push(translation);
      return translation;
    },
  };
}

/** The assistant for new text, which follows the memories and the form of address. */
export function guided(project: OpenProject, assistant: Assistant): Assistant {
  const { translate } = assistant;
  if (!translate) return assistant;
  return {
    ...assistant,
    translate: async (request) =>
      translate({ ...request, guidance: await guidanceFor(project, request.source) }),
  };
}

/** A result that changes no word leaves the state as it is, and is no undo step. */
const sameWork = (a: Work, b: Work): boolean =>
  a.origin === b.origin && a.engine === b.engine && a.waivers.length === b.waivers.length;

/** Only a whole new translation has `kept`. */
type Proposal = Rewrite &
  Pick<Draft, 'guidance'> &
  Pick<Translation, 'insertions'> & { readonly kept?: readonly Span[] };

async function rewrite(
  workspace: Workspace,
  id: number,
  label: string,
  propose: (assistant: Assistant, bitext: Bitext, segment: StoredSegment) => Promise<Proposal>,
  finish = (segment: StoredSegment, target: Segment): Work => edited(segment, target),
): Promise<Segment | null> {
  const { project } = workspace;
  requireTermbases(project);
  const asked = readUnlocked(project, id);
  const request = draftRequestFor(project, asked);
  const bitext = bitextOf(project, asked);
  const seen: Translation[] = [];
  const proposal = await propose(assistantOf(workspace, seen), bitext, asked);

  const now = project.db.open ? findSegment(project.db, id) : undefined;
  // A draft that pre-translation brought meanwhile is nobody's work.
  const isJustFilled =
    asked.target === null && now?.state === 'draft' && !now.edited && !now.locked;
  if (!now || !(segmentVersion(now) === segmentVersion(asked) || isJustFilled)) return null;
  if (termsVersion(termsIn(project, now)) !== termsVersion(request.terms)) {
    return rewrite(workspace, id, label, propose, finish);
  }

  const traced = seen.findLast(({ target }) => target.text === proposal.target.text);
  const written = { insertions: traced?.insertions, ...proposal };
  const {
    target,
    warnings,
    kept,
    insertions = [],
  } = proposal.kept ? inNotation(written, { ...request, terms: bitext.terms }) : written;
  const work = finish(now, target);
  const guidedBy = proposal.guidance ? recordOf(proposal.guidance) : now.trace?.guidedBy;
  if (now.target && sameSegment(now.target, target) && sameWork(now, work)) {
    if (proposal.guidance && now.trace)
      project.write(() =>
        writeWork(project.db, id, { ...now, trace: { ...now.trace!, guidedBy } }),
      );
    return bitext.target;
  }
  const { text } = target;
  const trace = kept ? { text, kept, insertions, guidedBy } : repairedTrace(asked, text);
  // A whole new translation is made for this source, whatever match it began from.
  const matchSource = kept ? null : work.matchSource;
  const standing = kept ? warnings : [...work.warnings, ...warnings];
  change(project, label, id, { ...work, matchSource, warnings: standing, trace });
  return bitext.target;
}

/** By the project's `server` if it has one, and else by our own model. */
export function translateAfresh(
  workspace: Workspace,
  id: number,
  server?: DraftEngine['translate'],
): Promise<Segment | null> {
  const { project } = workspace;
  let engine: string | null = null;
  return rewrite(
    workspace,
    id,
    'machine translation',
    async (assistant, { terms }, segment) => {
      const matches = (): Promise<Match[]> => matchesFor(project, segment);
      const translate: DraftEngine['translate'] | undefined = server
        ? (request, surroundings) => server(request, { ...surroundings!, matches })
        : assistant.translate;
      if (!translate) throw new Error('Machine translation is not ready.');
      const request = { ...draftRequestFor(project, segment), terms };
      const draft = await draftSegment({ ...request, engine: { translate } });
      engine = draft.engine ?? null;
      return { ...draft, kept: [] };
    },
    (segment, target) => suggested(segment, target, 'machine', { engine }),
  );
}

export function toggleKept(project: OpenProject, id: number, span: Span): void {
  const segment = readUnlocked(project, id);
  const trace = withKeptToggled(segment, span);
  change(project, 'marking words', id, { ...segment, trace });
}

/** Rewrites all but the words that were typed, marked, or are selected now. */
export function refillSegment(
  workspace: Workspace,
  id: number,
  selection: Span,
): Promise<Segment | null> {
  return rewrite(workspace, id, 'the refill', (assistant, bitext, segment) => {
    const { kept, text } = currentTrace(segment);
    return refill(guided(workspace.project, assistant), bitext, tidied([...kept, selection], text));
  });
}

/** Mends a finding: a term with what must agree with it, anything else as its check proposes. */
export function fixFinding(
  workspace: Workspace,
  id: number,
  key: string,
  place?: Span,
): Promise<Segment | null> {
  return rewrite(workspace, id, 'the fix', async (assistant, bitext, segment) => {
    const finding = allFindings(workspace.project, segment).find((each) => each.key === key);
    const occurrence = bitext.terms.findIndex((term) => finding && isAbout(finding, term));
    if (occurrence >= 0) return fixTerm(assistant, bitext, occurrence, { place });
    return { target: finding?.fix ?? bitext.target, warnings: [] };
  });
}

export function useRepairedMatch(
  workspace: Workspace,
  id: number,
  match: UsedMatch,
): Promise<Segment | null> {
  return rewrite(
    workspace,
    id,
    'the repaired match',
    async (assistant, bitext) => ({ ...(await repairMatch(assistant, bitext, match)), kept: [] }),
    (segment, target) => matched(segment, { ...match, target }),
  );
}

/** Puts the model's own word in place of a term, and records that as a waiver. */
export function release(
  workspace: Workspace,
  id: number,
  occurrence: number,
): Promise<Segment | null> {
  const { project } = workspace;
  const waiving = (segment: StoredSegment, target: Segment): Work => {
    const work = edited(segment, target);
    const term = termsIn(project, segment)[occurrence];
    const waivers = allFindings(project, { ...segment, ...work })
      .filter((finding) => term && isAbout(finding, term) && !isWaived(segment, finding))
      .map(({ key, message }) => ({ key, message, reason: RELEASED, at: Date.now() }));
    return { ...work, waivers: [...work.waivers, ...waivers] };
  };
  const propose = (assistant: Assistant, bitext: Bitext): Promise<Rewrite> =>
    releaseTerm(assistant, bitext, occurrence);
  return rewrite(workspace, id, 'releasing the term', propose, waiving);
}

export interface Alternatives {
  /** The target that they are alternatives to, and the part of it that they replace. */
  readonly before: Segment;
  readonly place: Span;
  readonly choices: readonly { readonly text: string; readonly target: Segment }[];
}

/** For the word at an offset of the target, or with null for the whole of it. */
export async function findAlternatives(
  workspace: Workspace,
  id: number,
  at: number | null,
): Promise<Alternatives> {
  const segment = readUnlocked(workspace.project, id);
  const bitext = bitextOf(workspace.project, segment);
  const before = bitext.target;
  if (at !== null)
    return { before, ...(await wordAlternatives(assistantOf(workspace), bitext, at)) };
  const targets = await segmentAlternatives(
    guided(workspace.project, assistantOf(workspace)),
    bitext,
  );
  const request = draftRequestFor(workspace.project, segment);
  const choices = targets
    .map((target) => inNotation({ target }, request))
    .map(({ target }) => ({ text: target.text, target }));
  return { before, place: { start: 0, end: before.text.length }, choices };
}

/** The chosen words count as typed, so a refill keeps them. */
export function useAlternative(
  project: OpenProject,
  id: number,
  before: Segment,
  target: Segment,
): Segment | null {
  const segment = readUnlocked(project, id);
  if (!sameSegment(segment.target ?? EMPTY_SEGMENT, before)) return null;
  change(project, 'the alternative', id, edited(segment, target));
  return before;
}

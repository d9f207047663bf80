import { checkTerms } from '../../checks/terms.ts';
import type { Insertion, Warning } from '../../decoding/translator.ts';
import type { SourceInContext } from '../../text/repetitions.ts';
import type { Segment, Span } from '../../text/segment.ts';
import type { MemoryGuidance } from '../memories/guidance.ts';
import type { Match } from '../memories/matches.ts';
import { readdressed } from './address.ts';
import type { DraftEngine, EngineDraft, EngineRequest, Surroundings } from './engine.ts';
import { inNotation, type NotationContext } from './notation.ts';
import { translateWithPlaceholders } from './placeholders.ts';

export interface DraftRequest extends SourceInContext, EngineRequest, NotationContext {
  /** Without it, the draft comes from the engine whatever the memories hold. */
  readonly memory?: MemoryLookup | undefined;
  readonly engine?: DraftEngine | undefined;
  /** What the source's tags stand for, by id. */
  readonly tagLabels?: Readonly<Record<number, string>> | undefined;
  readonly neighbours?: Surroundings['neighbours'];
  /** Called only if the engine is asked. */
  readonly lookUpGuidance?: () => Promise<MemoryGuidance>;
}

export interface MemoryLookup {
  /** The lowest match that serves as a draft, in per cent. */
  readonly least: number;
  /** Gives the matches of `least` per cent or more, the best first. */
  matches(query: SourceInContext & { readonly least: number }): Promise<readonly Match[]>;
}

/** A translation that nobody has confirmed yet. */
export interface Draft extends Pick<EngineDraft, 'engine'> {
  /** It holds every tag of the source. */
  readonly target: Segment;
  readonly origin: 'memory' | 'machine';
  /** The match that it is, if it comes from a memory. */
  readonly match?: Match;
  /** Reasons for the translator to look twice. */
  readonly warnings: readonly Warning[];
  /** Empty unless the request asked for a trace and the engine gave one. */
  readonly insertions: readonly Insertion[];
  /** What the engine was asked to follow. */
  readonly guidance?: MemoryGuidance | undefined;
}

/** The lowest match that a server is shown, in per cent. */
const LEAST_SHOWN = 70;

const surroundingsOf = ({ source, contextId, memory, neighbours }: DraftRequest): Surroundings => ({
  neighbours: () => neighbours?.(),
  matches: async () => memory?.matches({ source, contextId, least: LEAST_SHOWN }) ?? [],
});

/** The best match that has the source's tags and quantities, and keeps to the termbases. */
async function usableMatch(request: DraftRequest): Promise<Match | undefined> {
  const { source, contextId, terms, pair, memory, keep, prefix } = request;
  if (!memory || keep?.length || prefix) return undefined;
  const matches = await memory.matches({ source, contextId, least: memory.least });
  return matches.find(
    ({ target, hasAllTags, hasAllQuantities }) =>
      hasAllTags && hasAllQuantities && checkTerms({ source, target, terms, pair }).length === 0,
  );
}

/** Where the text that the request dictated stands in the engine's translation. */
function dictatedSpans({ prefix = '', keep = [] }: EngineRequest, text: string): Span[] {
  let done = 0;
  return [prefix, ...keep].flatMap((dictated) => {
    const start = text.indexOf(dictated.trim(), done);
    if (start < 0) return [];
    done = start + dictated.trim().length;
    return [{ start, end: done }];
  });
}

/**
 * Drafts one segment, for the window and the command line alike: from the best usable match, or
 * else by the engine. Gives undefined if there is neither a usable match nor an engine, and rejects
 * if the lookup or the engine does.
 */
export function draftSegment(request: DraftRequest & { engine: DraftEngine }): Promise<Draft>;
export function draftSegment(request: DraftRequest): Promise<Draft | undefined>;
export async function draftSegment(request: DraftRequest): Promise<Draft | undefined> {
  const match = await usableMatch(request);
  if (match) return { target: match.target, origin: 'memory', match, warnings: [], insertions: [] };
  const { source, terms, keep, prefix, trace, engine } = request;
  if (!engine) return undefined;
  const translate = (asked: EngineRequest): Promise<EngineDraft> =>
    engine.translate(asked, surroundingsOf(request));
  const guidance = await request.lookUpGuidance?.();
  const asked = { source, terms, keep, prefix, trace, ...(guidance && { guidance }) };
  const translation = await (request.tagLabels
    ? translateWithPlaceholders(translate, asked, request.tagLabels, request.contextId)
    : translate(asked));
  const kept = dictatedSpans(request, translation.target.text);
  const {
    target: written,
    warnings,
    insertions = [],
  } = inNotation({ ...translation, kept }, request);
  // Our own model has kept to the form of address already.
  const address = translation.engine && !prefix && !keep?.length && guidance?.address;
  const target = address ? readdressed(written, address, request) : written;
  return { target, origin: 'machine', engine: translation.engine, warnings, insertions, guidance };
}

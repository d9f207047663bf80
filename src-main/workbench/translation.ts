import { checkSegment, type Finding } from '../checks/check.ts';
import { checkFuzzyMatch } from '../checks/fuzzy-match.ts';
import { withWarnings } from '../checks/warnings.ts';
import type { DocumentSegment, Origin } from '../formats/documents/document.ts';
import type { Context } from '../formats/memories/unit.ts';
import type { Address } from '../languages/address.ts';
import { messageOf } from '../platform/errors.ts';
import { locateTerms } from '../terms/locate.ts';
import type { TermOccurrence } from '../terms/occurrence.ts';
import { recogniseTerms } from '../terms/recognise.ts';
import type { TermSource } from '../terms/source.ts';
import type { LanguagePair } from '../text/language.ts';
import { repetitionKey, type SourceInContext } from '../text/repetitions.ts';
import { sameSegment, trimmed, withEdges, type Segment, type Span } from '../text/segment.ts';
import { draftSegment, type Draft } from './drafting/draft.ts';
import type { DraftEngine, EngineRequest } from './drafting/engine.ts';
import type { Notation } from './drafting/notation.ts';
import { withTags } from './memories/adapt.ts';
import { findGuidance } from './memories/guidance.ts';
import { findMatches, type Memory } from './memories/matches.ts';

// Drafting without a project, as the command line does it.

/** What a job is translated with. Termbases and memories are in order of priority. */
export interface Resources {
  readonly pair: LanguagePair;
  readonly translator: DraftEngine;
  readonly termbases: readonly TermSource[];
  readonly memories: readonly Memory[];
  /** The lowest match that serves as a draft, in per cent. The default is 100. */
  readonly leastMatch?: number | undefined;
  /** The default is the target's. */
  readonly notation?: Notation | undefined;
  /** The default follows the memories. */
  readonly address?: Address | undefined;
}

/** What became of one of the source's terms. */
interface TermOutcome {
  readonly term: TermOccurrence;
  readonly status: 'placed' | 'nested' | 'reference' | 'missing';
  /** Where it stands in the target's text. */
  readonly place: Span | null;
}

/** A draft with a report on it. */
export interface Outcome extends Draft {
  readonly terms: readonly TermOutcome[];
  /** What the checks say of it, and its warnings. */
  readonly findings: readonly Finding[];
  /** The messages of its warnings, any forbidden term and any fuzzy match. */
  readonly doubts: readonly string[];
}

interface Query extends SourceInContext, Pick<EngineRequest, 'terms' | 'keep' | 'prefix'> {
  readonly context?: Context;
  /** The source with its markup as text. */
  readonly literal?: Segment | undefined;
  readonly tagLabels?: DocumentSegment['tagLabels'];
}

/** Segments in work at once: enough to fill batches, few enough that memory stays flat. */
const IN_FLIGHT = 384;

function outcomeOf(draft: Draft, { source, terms }: Query, pair: LanguagePair): Outcome {
  const { found, forbidden } = locateTerms(terms, draft.target.text, pair);
  const { target, match, warnings } = draft;
  const checked = checkSegment({ source, target, terms, pair });
  const fuzzy = match && match.percent < 100 ? [checkFuzzyMatch(source, match.source.text)] : [];
  return {
    ...draft,
    findings: [...withWarnings(checked, { source, target }, { draft: warnings }), ...fuzzy],
    doubts: [
      ...new Set(warnings.map(({ message }) => message)),
      ...forbidden.map(({ form }) => `"${form}" is a forbidden term.`),
      ...(match && match.percent < 100
        ? [`This is a ${match.percent}% match, made for "${match.source.text}".`]
        : []),
    ],
    terms: terms.map((term, index) => {
      const place = found[index] ?? null;
      const status = term.role !== 'enforced' ? term.role : place ? 'placed' : 'missing';
      return { term, place, status };
    }),
  };
}

/** Drafts one source, and rejects if it cannot be translated. */
export async function translateOne(
  { pair, translator, memories, leastMatch = 100, notation = 'target', address }: Resources,
  { context, literal, ...query }: Query,
): Promise<Outcome> {
  const draft = await draftSegment({
    ...query,
    pair,
    notation,
    engine: translator,
    neighbours: () => context,
    lookUpGuidance: async () => findGuidance(memories, { source: query.source, pair, address }),
    memory: {
      least: leastMatch,
      matches: async (wanted) => findMatches(memories, { ...wanted, literal, pair, context }),
    },
  });
  return outcomeOf(draft, query, pair);
}

/** Translates the first of some repetitions, and gives the others that text with their own edges. */
function translatingOnce(engine: DraftEngine): DraftEngine {
  // A segment may be asked for twice: with numbers for its placeholders, and without.
  const firsts = new Map<
    string,
    { source: Segment; translation: ReturnType<DraftEngine['translate']> }
  >();
  return {
    async translate(request, surroundings) {
      const { source } = request;
      const key = source.text.match(/\d+/g)?.join() ?? '';
      const first = firsts.get(key) ?? {
        source,
        translation: engine.translate(request, surroundings),
      };
      firsts.set(key, first);
      const translation = await first.translation;
      if (sameSegment(first.source, source)) return translation;
      const example = { source: trimmed(first.source), target: trimmed(translation.target) };
      return { ...translation, target: withEdges(withTags(example, trimmed(source)), source) };
    },
  };
}

/**
 * Gives every unlocked segment without a target a draft. Repetitions go to the engine once, but
 * each is looked up between its own neighbours. A segment that cannot be translated stays as it is,
 * and `onDone` is given the reason in place of an outcome.
 */
export async function translateDocument(
  resources: Resources,
  segments: readonly DocumentSegment[],
  onDone: (segment: DocumentSegment, outcome: Outcome | string, fraction: number) => void,
): Promise<DocumentSegment[]> {
  const { pair, termbases } = resources;
  const open = [...segments.entries()].filter(([, { locked, target }]) => !locked && !target);
  const groups = Map.groupBy(open, ([, segment]) => repetitionKey(segment)).values();
  const textAt = (index: number): string => segments[index]?.source.text ?? '';
  const result = [...segments];
  let done = 0;
  async function work(): Promise<void> {
    for (const repetitions of groups) {
      const shared = { ...resources, translator: translatingOnce(resources.translator) };
      for (const [index, segment] of repetitions) {
        const { source, contextId, tagLabels, place } = segment;
        const literal = place.markup?.source;
        const context = { before: textAt(index - 1), after: textAt(index + 1) };
        const outcome = await Promise.try(() => {
          const terms = recogniseTerms(source.text, termbases, pair);
          return translateOne(shared, { source, literal, tagLabels, contextId, context, terms });
        }).catch(messageOf);
        if (typeof outcome !== 'string') {
          const { target, match } = outcome;
          const origin: Origin = match
            ? { kind: 'memory', match: match.percent }
            : { kind: 'machine' };
          result[index] = { ...segment, target, state: 'draft', origin };
        }
        onDone(segment, outcome, ++done / open.length);
      }
    }
  }
  await Promise.all(Array.from({ length: IN_FLIGHT }, work));
  return result;
}

import type { Translation, Translator } from '../decoding/translator.ts';
import type { DocumentSegment } from '../formats/documents/document.ts';
import { messageOf } from '../platform/errors.ts';
import { locateTerms } from '../terms/locate.ts';
import type { TermOccurrence } from '../terms/occurrence.ts';
import { recogniseTerms } from '../terms/recognise.ts';
import type { TermSource } from '../terms/source.ts';
import type { LanguagePair } from '../text/language.ts';
import type { Segment, Span } from '../text/segment.ts';
import type { MemoryFile } from './memories/open.ts';

/** What a job is translated with. */
export interface Resources {
  readonly pair: LanguagePair;
  readonly translator: Translator;
  /** The best first. */
  readonly termbases: readonly TermSource[];
  readonly memories: readonly MemoryFile[];
}

export type TermStatus = 'placed' | 'nested' | 'reference' | 'missing';

export interface TermOutcome {
  readonly term: TermOccurrence;
  readonly status: TermStatus;
  /** Where it stands in the target's text. */
  readonly place: Span | null;
}

export interface Outcome extends Translation {
  readonly terms: readonly TermOutcome[];
}

/** Segments in work at once: enough to fill batches, few enough that memory stays flat. */
const WINDOW = 384;

function assess(
  translation: Translation,
  terms: readonly TermOccurrence[],
  pair: LanguagePair,
): Outcome {
  const { found, forbidden } = locateTerms(terms, translation.target.text, pair);
  return {
    target: translation.target,
    doubts: [
      ...translation.doubts,
      ...forbidden.map(({ form }) => `"${form}" is a forbidden term.`),
    ],
    terms: terms.map((term, at) => {
      const place = found[at] ?? null;
      return {
        term,
        place,
        status: term.role !== 'enforced' ? term.role : place ? 'placed' : 'missing',
      };
    }),
  };
}

/** An exact match from a memory is used if it obeys the termbases; else the machine translates. */
export async function translateOne(
  { pair, translator, termbases, memories }: Resources,
  source: Segment,
  extra: { terms?: readonly TermOccurrence[]; keep?: readonly string[]; prefix?: string } = {},
): Promise<Outcome> {
  const { terms = recogniseTerms(source.text, termbases, pair), keep, prefix } = extra;
  const remembered = (keep?.length || prefix ? [] : memories)
    .flatMap((memory) => memory.matches(source))
    .filter(({ percent }) => percent >= 100)
    .map(({ target }) => assess({ target, doubts: [] }, terms, pair))
    .find(
      (match) =>
        match.doubts.length === 0 && match.terms.every(({ status }) => status !== 'missing'),
    );
  return (
    remembered ?? assess(await translator.translate({ source, terms, keep, prefix }), terms, pair)
  );
}

/**
 * Gives every unlocked segment without a target a draft. Repetitions are translated once. A segment
 * that cannot be translated stays as it is, and `onDone` is told why in place of an outcome.
 */
export async function translateDocument(
  resources: Resources,
  segments: readonly DocumentSegment[],
  onDone: (segment: DocumentSegment, outcome: Outcome | string, fraction: number) => void,
): Promise<DocumentSegment[]> {
  const open = segments.filter(({ locked, target }) => !locked && target === null);
  const repetitions = Map.groupBy(open, ({ source }) => JSON.stringify(source));
  const groups = repetitions.values();
  const targets = new Map<DocumentSegment, Segment>();
  let done = 0;
  async function work(): Promise<void> {
    for (const group of groups) {
      const outcome = await translateOne(resources, group[0]!.source).catch(messageOf);
      for (const segment of group) {
        if (typeof outcome !== 'string') targets.set(segment, outcome.target);
        onDone(segment, outcome, ++done / open.length);
      }
    }
  }
  await Promise.all(Array.from({ length: WINDOW }, work));
  return segments.map((segment) =>
    targets.has(segment) ? { ...segment, target: targets.get(segment)!, state: 'draft' } : segment,
  );
}

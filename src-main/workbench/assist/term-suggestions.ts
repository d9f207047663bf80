import type { Translator } from '../../decoding/translator.ts';
import { languageOf } from '../../languages/registry.ts';
import { findSegment, segmentIds, type StoredSegment } from '../../store/projects/segments.ts';
import { overlaps } from '../../text/segment.ts';
import type { OpenProject } from '../projects/project.ts';
import { flatMapInSlices } from '../projects/slices.ts';
import { align } from './alignment.ts';
import type { Assistant } from './bitext.ts';
import { contentWords, dictionaryForm, type PlacedWord } from './content-words.ts';
import { correctionsIn, type Correction } from './corrections.ts';

/** A change of wording that the translator has made more than once, as a term. */
export interface TermOffer extends Omit<Correction, 'place'> {
  /** Empty if it is not plain which source word was meant. */
  readonly source: string;
  /** The ids of the segments in which she made it. */
  readonly segments: readonly number[];
}

/** For each correction, the segments that have had it at some time. Filled on first use. */
const indexes = new WeakMap<OpenProject, Promise<Map<string, Set<number>>>>();

function correctionsOf({ settings }: OpenProject, segment?: StoredSegment): Correction[] {
  const isDone = segment?.state === 'confirmed' || segment?.state === 'reviewed';
  if (!isDone || !segment.edited || !segment.suggestion || !segment.target) return [];
  return correctionsIn(segment.suggestion.text, segment.target.text, settings.pair.to);
}

function note(index: Map<string, Set<number>>, key: string, id: number): void {
  index.set(key, (index.get(key) ?? new Set<number>()).add(id));
}

async function buildIndex(project: OpenProject): Promise<Map<string, Set<number>>> {
  const index = new Map<string, Set<number>>();
  const ids = (['confirmed', 'reviewed'] as const).flatMap((kind) =>
    segmentIds(project.db, null, kind),
  );
  await flatMapInSlices(ids, (id) => {
    for (const { key } of correctionsOf(project, findSegment(project.db, id))) note(index, key, id);
    return [];
  });
  return index;
}

/** The runs of words in the first source that each of the others has too. */
function sharedRuns(
  [first = [], ...others]: readonly PlacedWord[][],
  text: string,
): PlacedWord[][] {
  const runs: PlacedWord[][] = [];
  for (const word of first.filter(({ key }) =>
    others.every((words) => words.some((each) => each.key === key)),
  )) {
    const last = runs.at(-1)?.at(-1);
    if (last && /^[ -]?$/.test(text.slice(last.end, word.start))) runs.at(-1)!.push(word);
    else runs.push([word]);
  }
  return runs;
}

/** The source words that all the segments share, and that the suggestion gave the old wording for. */
async function sourceOf(
  assistant: Assistant,
  segments: readonly StoredSegment[],
  { place }: Correction,
): Promise<PlacedWord[] | undefined> {
  const { source, suggestion } = segments[0]!;
  const runs = sharedRuns(
    segments.map((segment) => contentWords(segment.source.text, assistant.pair.from)),
    source.text,
  );
  const shared = runs.flat();
  if (!assistant.translate || shared.length < 2) return runs.length === 1 ? runs[0] : undefined;
  // Each word is asked for alone, since several may have gone into one compound.
  const places = await Promise.all(
    shared.map((word) => align(assistant, source.text, suggestion!.text, [word])),
  );
  const meant = shared.filter((_, at) => overlaps(places[at]![0]!, place));
  return runs
    .map((run) => run.filter((word) => meant.includes(word)))
    .find((run) => run.length > 0);
}

function termOf(words: readonly PlacedWord[], text: string, language: string): string {
  const [first, last] = [words[0]!, words.at(-1)!];
  if (/\p{Lo}/u.test(first.text)) return text.slice(first.start, last.end);
  const term = dictionaryForm(words, language);
  const isCapitalByPlace =
    first.opens && !languageOf(language).capitalisesNouns && !/^.+\p{Lu}/u.test(term);
  return isCapitalByPlace ? term.toLowerCase() : term;
}

/**
 * A term to offer now that this segment is confirmed: a change of wording in it that the translator
 * also made in a segment with another source, and that no termbase of the project has yet.
 */
export async function termOfferAfter(
  project: OpenProject,
  translate: Translator['translate'] | undefined,
  id: number,
): Promise<TermOffer | null> {
  const { pair } = project.settings;
  const segment = findSegment(project.db, id);
  const corrections = correctionsOf(project, segment);
  if (!segment || corrections.length === 0) return null;
  if (!indexes.has(project)) indexes.set(project, buildIndex(project));
  const index = await indexes.get(project)!;
  for (const { key } of corrections) note(index, key, id);

  const known = project
    .termsOf(segment.source)
    .flatMap(({ targets }) => targets.flatMap(({ forms }) => forms));
  for (const correction of corrections.filter(({ target }) => !known.includes(target))) {
    const { key, target, replaced } = correction;
    const others = [...index.get(key)!]
      .flatMap((other) => findSegment(project.db, other) ?? [])
      .filter(
        (other) =>
          other.source.text !== segment.source.text &&
          correctionsOf(project, other).some((each) => each.key === key),
      );
    if (others.length === 0) continue;
    const words = await sourceOf({ pair, translate }, [segment, ...others], correction);
    const source = words ? termOf(words, segment.source.text, pair.from) : '';
    return { key, source, target, replaced, segments: [...others.map((other) => other.id), id] };
  }
  return null;
}

import { pairWithMarkup } from '../../formats/documents/markup/layer.ts';
import { contextIdOf, type Context } from '../../formats/memories/unit.ts';
import type { Database } from '../../store/database.ts';
import { fuzzyIndex } from '../../store/memory/fuzzy-index.ts';
import { searchFuzzily, type Verdict } from '../../store/memory/fuzzy-search.ts';
import { MAX_EQUAL_UNITS, readUnit, unitsWithText } from '../../store/memory/units.ts';
import { wordDifference, type Change } from '../../text/difference.ts';
import type { LanguagePair } from '../../text/language.ts';
import { sameSegment, trimmed, withEdges, type Segment } from '../../text/segment.ts';
import type { SourceInContext } from '../../text/repetitions.ts';
import { findFigures, sameQualifiers, type Figure } from '../../facts/symbols.ts';
import { splice } from '../../text/splice.ts';
import { percentOf, similarity, wordingOf } from '../../text/similarity.ts';
import { spacedText } from '../../text/words.ts';
import { correspondingIds, withTags, type Example } from './adapt.ts';
import { storedPair, textIn } from './languages.ts';
import { sameQuantities, withQuantities } from './quantities.ts';

/** An open memory, and the name that its matches are shown under. */
export interface Memory {
  readonly name: string;
  readonly db: Database;
  /** Whether it holds what the translator has confirmed in this very job. */
  readonly isOwn?: boolean | undefined;
}

export interface MatchQuery extends SourceInContext {
  readonly pair: LanguagePair;
  readonly context?: Context | undefined;
  /** The source with its markup as text, as a memory from another tool may hold it. */
  readonly literal?: Segment | undefined;
  /** The lowest match wanted, in per cent. */
  readonly least?: number | undefined;
  readonly limit?: number | undefined;
}

export interface Match {
  /**
   * 101: the same source between the same neighbours. 100: the same source. 95 to 99: the same
   * words, with other quantities, tags, capitals, punctuation or context ID. Below: other words, or
   * a sign, currency or unit that could not be carried over.
   */
  readonly percent: number;
  /** The source that the memory holds. */
  readonly source: Segment;
  /** Its translation, with the quantities and tags of the source that was looked up. */
  readonly target: Segment;
  /** From the memory's source to the one looked up. */
  readonly difference: readonly Change[];
  /** What was changed in the translation to make it fit. */
  readonly adapted: readonly ('numbers' | 'tags')[];
  /** The target holds every tag of the source. Always so from 100 up. */
  readonly hasAllTags: boolean;
  /** The target has the source's numbers and symbols, and none that only the memory's source has. */
  readonly hasAllQuantities: boolean;
  readonly memory: string;
  readonly author?: string | undefined;
  readonly changedAt?: number | undefined;
}

export const CONTEXT_MATCH = 101;
const BEST_FUZZY = 94;

/** Longer segments, and those with more tags, are matched only exactly. */
const MAX_FUZZY_WORDS = 1000;
const MAX_FUZZY_TAGS = 200;

interface Fit extends Pick<
  Match,
  'percent' | 'target' | 'adapted' | 'hasAllTags' | 'hasAllQuantities'
> {
  /** No example that differs from this one only in its numbers scores more, unless it has the source's. */
  readonly ceiling: number;
}

/** Symbols that carry meaning, and the marks that join numbers, in a text whose quantities are `0`. */
const SYMBOL = /[\p{Sm}\p{Sc}\p{No}%‰°′″]|\p{Pd}(?= ?0)|(?<=0 ?)[/:](?= ?0)/gu;

const withZeros = (segment: Segment, quantities: readonly Figure[]): Segment =>
  splice(
    segment,
    quantities.map(({ start, end }) => ({ start, end, text: '0' })),
  );

const symbolsOf = ({ text }: Segment): string =>
  (text.match(SYMBOL) ?? []).join('').replace(/\p{Pd}/gu, '-');

/** The kinds, ids and places of a segment's tags, as a text to compare. */
const layoutOf = ({ text, tags }: Segment, idOf: (id: number) => number | undefined): string =>
  tags.map(({ kind, id, at }) => [kind, idOf(id), text.slice(0, at).normalize().length]).join();

/** Adapts an example to a source and scores it. `alike` is the similarity of their words. */
function fit(example: Example, source: Segment, pair: LanguagePair, alike: number): Fit {
  const olds = findFigures(example.source.text, pair.from);
  const news = findFigures(source.text, pair.from);
  const isSame = sameQuantities(olds, news);
  const carried = isSame ? example.target : withQuantities(example, source, pair);
  const target = withTags({ ...example, target: carried ?? example.target }, source);
  const hasAllTags = target.tags.length === source.tags.length;

  const zeroed = [withZeros(example.source, olds), withZeros(source, news)] as const;
  const sameSymbols = symbolsOf(zeroed[0]) === symbolsOf(zeroed[1]);
  const onlyDigitsDiffer =
    olds.length === news.length && olds.every((old, index) => sameQualifiers(old, news[index]!));
  // A wrong sign, currency or unit changes the meaning as another word does.
  const changesMeaning = alike < 1 || !sameSymbols || !(carried || onlyDigitsDiffer);

  const [before, after] = isSame ? [example.source, source] : zeroed;
  const ids = correspondingIds(example.source, source);
  const sameTags =
    example.target.tags.length === source.tags.length &&
    layoutOf(before, (id) => ids.get(id)) === layoutOf(after, (id) => id);
  const penalty =
    (isSame ? 0 : carried ? 1 : 3) +
    (sameTags && hasAllTags ? 0 : 1) +
    (before.text.normalize() === after.text.normalize() ? 0 : 1);
  return {
    percent: changesMeaning ? Math.min(percentOf(alike), BEST_FUZZY) : 100 - penalty,
    ceiling: sameSymbols ? 99 : BEST_FUZZY,
    target,
    adapted: [
      ...(!isSame && carried ? (['numbers'] as const) : []),
      ...(sameTags ? [] : (['tags'] as const)),
    ],
    hasAllTags,
    hasAllQuantities: carried !== undefined && sameSymbols,
  };
}

const byRank = (a: Match, b: Match): number => b.percent - a.percent;

/** Keeps the best of the matches that have the same source and offer the same target. False if it adds nothing. */
function addDistinct(matches: Match[], match: Match): boolean {
  const equal = matches.findIndex(
    ({ source, target }) => source.text === match.source.text && sameSegment(target, match.target),
  );
  if (equal >= 0 && match.percent <= matches[equal]!.percent) return false;
  matches[equal < 0 ? matches.length : equal] = match;
  return true;
}

/** `scored` is told the percentage of each match with other words, which is then neither adapted nor listed. */
function matchesIn(
  { name, db }: Memory,
  query: MatchQuery,
  least: number,
  limit: number,
  scored?: (percent: number) => void,
): Match[] {
  const source = trimmed(query.source);
  const wording = wordingOf(spacedText(source));
  const languages = storedPair(db, query.pair);
  const matches: Match[] = [];
  /** The score that a further match needs. Once all are above 94, the search ends. */
  const threshold = (): number => {
    const worst = matches[limit - 1]?.percent;
    return worst === undefined ? least : worst > BEST_FUZZY ? Infinity : Math.max(least, worst + 1);
  };

  /** A memory may hold one translation in many contexts, and it is adapted once. */
  const fits = new Map<string, Fit & Pick<Match, 'source'>>();
  const fitOnce = (stored: Example, alike: number): Fit & Pick<Match, 'source'> => {
    const key = JSON.stringify(stored);
    if (fits.has(key)) return fits.get(key)!;
    const example = query.literal ? pairWithMarkup(stored) : stored;
    if (example.source.text !== stored.source.text)
      alike = similarity(wording, wordingOf(spacedText(example.source)));
    fits.set(key, { ...fit(example, source, query.pair, alike), source: example.source });
    return fits.get(key)!;
  };

  for (const language of languages.to.length > 0 ? languages.from : []) {
    const targets = languages.to.filter((code) => code !== language);
    const consider = (id: number, alike: number): Verdict => {
      const unit = readUnit(db, id);
      const target = unit && textIn(unit, targets);
      if (!target) return 'repeated';
      const stored = { source: trimmed(textIn(unit, [language])!), target: trimmed(target) };
      const { ceiling, ...fitted } = fitOnce(stored, alike);
      // A unit from a file without context IDs may stand for any of them.
      const isOtherEntry = (contextIdOf(unit) ?? query.contextId ?? '') !== (query.contextId ?? '');
      const percent = isOtherEntry ? Math.min(fitted.percent, 99) : fitted.percent;
      const inContext =
        percent === 100 &&
        query.context !== undefined &&
        unit.context?.before === query.context.before &&
        unit.context.after === query.context.after;
      const needed = threshold();
      const isNew =
        percent >= least &&
        addDistinct(matches, {
          ...fitted,
          percent: inContext ? CONTEXT_MATCH : percent,
          target: withEdges(fitted.target, query.source),
          difference: [],
          memory: name,
          author: unit.author,
          changedAt: unit.changedAt,
        });
      matches.sort((a, b) => byRank(a, b) || (b.changedAt ?? 0) - (a.changedAt ?? 0));
      matches.length = Math.min(matches.length, limit);
      if (percent < needed) return ceiling < needed ? 'hopeless' : 'lower';
      return isNew ? 'kept' : 'repeated';
    };

    const texts = [source, ...(query.literal ? [trimmed(query.literal)] : [])];
    const exact = new Set(
      texts.flatMap(({ text }) => [...unitsWithText(db, language, text, query.context)]),
    );
    for (const id of exact) consider(id, 1);
    const isTooLong = wording.keys.length > MAX_FUZZY_WORDS || source.tags.length > MAX_FUZZY_TAGS;
    // Only the same text scores 100, unless the memory holds its markup as text.
    const hasAllExact = !query.literal && exact.size < MAX_EQUAL_UNITS;
    if (isTooLong || threshold() > (hasAllExact ? 99 : 100)) continue;
    searchFuzzily(db, fuzzyIndex(db, language, targets), {
      wording,
      threshold,
      offer(id, alike) {
        if (exact.has(id)) return 'repeated';
        if (!scored || alike === 1 || query.literal) return consider(id, alike);
        const percent = Math.min(percentOf(alike), BEST_FUZZY);
        if (percent < threshold()) return 'hopeless';
        scored(percent);
        least = percent + 1;
        return 'kept';
      },
    });
  }
  return matches;
}

/** The best matches, best first. Among equals, the earlier memory and then the newer unit wins. */
export function findMatches(memories: readonly Memory[], query: MatchQuery): Match[] {
  const { least = 65, limit = 5 } = query;
  const matches: Match[] = [];
  for (const memory of memories) {
    for (const match of matchesIn(memory, query, least, limit)) addDistinct(matches, match);
  }
  return matches
    .sort(byRank)
    .slice(0, limit)
    .map((match) => ({
      ...match,
      difference: wordDifference(match.source.text, query.source.text.trim()),
    }));
}

/** The percentage of the best match, or 0 if none has `least`. It is quicker than `findMatches`. */
export function bestPercent(memories: readonly Memory[], query: MatchQuery, least: number): number {
  let best = 0;
  const scored = (percent: number): void => void (best = Math.max(best, percent));
  for (const memory of memories)
    scored(matchesIn(memory, query, least, 1, scored)[0]?.percent ?? 0);
  return best;
}

import { filteredIds, passes, type UnitFilter } from '../../store/memory/filters.ts';
import { unitsHolding, type WordPart } from '../../store/memory/postings.ts';
import { readUnit } from '../../store/memory/units.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment, Span } from '../../text/segment.ts';
import { ENDING, isNumber, keyOf, wordsOf } from '../../text/similarity.ts';
import { spanOf } from '../../text/splice.ts';
import { storedPair, textIn } from './languages.ts';
import type { Memory } from './matches.ts';

type Side = 'source' | 'target';

export interface ConcordanceQuery {
  /** Words to find in any form, also inside longer words. With none, the newest units are given. */
  readonly text: string;
  readonly pair: LanguagePair;
  readonly side: Side | 'both';
  readonly limit?: number | undefined;
  readonly filter?: UnitFilter | undefined;
}

export interface ConcordanceHit {
  readonly unitId: number;
  readonly source: Segment;
  readonly target: Segment;
  /** Where the words stand. */
  readonly marks: Readonly<Record<Side, readonly Span[]>>;
  /** Whether the words stand together and in the order given. */
  readonly isPhrase: boolean;
  readonly memory: string;
  readonly author?: string | undefined;
  readonly changedAt?: number | undefined;
  readonly origin?: string | undefined;
}

const MAX_WORDS = 30;
/** Units to read on each side before settling for the hits so far. */
const MAX_READS = 5000;

/** How a word is searched for. Short words and numbers must match whole. */
function partOf(word: string): WordPart {
  const whole = isNumber(word) || word.length <= 3;
  return { inside: whole ? word : keyOf(word), ending: word.replace(ENDING, ''), whole };
}

function patternOf({ inside, whole }: WordPart): string {
  const word = RegExp.escape(inside);
  if (isNumber(inside)) return `(?<!\\d)${word}(?!\\d)`;
  if (/\p{Lo}/u.test(inside)) return word;
  return whole ? `(?<!\\p{L})${word}(?!\\p{L})` : `${word}\\p{L}{0,3}(?!\\p{L})|${word}`;
}

/** Gives the marks in a text that holds every part, and undefined for any other. */
function marker(parts: readonly WordPart[]): (text: string) => [Span[], boolean] | undefined {
  const patterns = parts.map((part) => `(?:${patternOf(part)})`);
  const phrase = new RegExp(patterns.join('[^\\p{L}\\d]{0,3}'), 'giu');
  const singles = patterns.map((pattern) => new RegExp(pattern, 'iu'));
  const any = new RegExp(patterns.join('|'), 'giu');
  return (text) => {
    const together = Array.from(text.matchAll(phrase), spanOf);
    if (together.length > 0) return [together, true];
    if (!singles.every((single) => single.test(text))) return undefined;
    return [Array.from(text.matchAll(any), spanOf), false];
  };
}

function hitsIn({ name, db }: Memory, query: ConcordanceQuery, limit: number): ConcordanceHit[] {
  const parts = wordsOf(query.text).slice(0, MAX_WORDS).map(partOf);
  const mark = parts.length > 0 ? marker(parts) : undefined;
  const { from, to } = storedPair(db, query.pair);
  const hits = new Map<number, ConcordanceHit>();
  const isWanted = (side: Side): boolean => query.side === side || query.side === 'both';

  const search = (ids: Iterable<number>): void => {
    let [reads, phrases] = [0, 0];
    for (const unitId of ids) {
      if (query.filter && !passes(db, unitId, query.filter)) continue;
      if (++reads > MAX_READS || phrases >= limit) return;
      const unit = readUnit(db, unitId);
      const [source, target] = unit ? [textIn(unit, from), textIn(unit, to)] : [];
      if (!unit || !source || !target) continue;
      const left = isWanted('source') ? mark?.(source.text) : undefined;
      const right = isWanted('target') ? mark?.(target.text) : undefined;
      if (mark && !left && !right) continue;
      const isPhrase = Boolean(!mark || left?.[1] || right?.[1]);
      const marks = { source: left?.[0] ?? [], target: right?.[0] ?? [] };
      const { author, changedAt, origin } = unit;
      hits.set(unitId, {
        unitId,
        source,
        target,
        marks,
        isPhrase,
        memory: name,
        author,
        changedAt,
        origin,
      });
      if (isPhrase) phrases++;
    }
  };

  if (query.text.trim() === '') search(filteredIds(db, query.filter ?? {}));
  else if (mark) {
    const languages = [...(isWanted('source') ? from : []), ...(isWanted('target') ? to : [])];
    for (const language of languages) search(unitsHolding(db, language, parts));
  }
  return [...hits.values()].sort((a, b) => b.unitId - a.unitId);
}

/** The units that hold the words: those with the very phrase first, and then the newest. */
export function searchConcordance(
  memories: readonly Memory[],
  query: ConcordanceQuery,
): ConcordanceHit[] {
  const { limit = 100 } = query;
  return memories
    .flatMap((memory) => hitsIn(memory, query, limit))
    .sort((a, b) => Number(b.isPhrase) - Number(a.isPhrase))
    .slice(0, limit);
}

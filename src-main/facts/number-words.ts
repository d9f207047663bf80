/* Numbers in words. Each is pieces in a row: `two hundred and six`, `zweihundertsechs`, `šestapadesát`. */
import { languageOf } from '../languages/registry.ts';
import type { Part } from './fact.ts';
import { entriesOf, isLetterAt, perLanguage } from './phrases.ts';

export interface NumberWord extends Part<number> {
  readonly isOrdinal: boolean;
  /** Otherwise it only begins a word, which may be `Zweizimmerwohnung` or `Zweifel`. */
  readonly isWhole: boolean;
}

const grammarOf = perLanguage((language) => {
  const { facts, spacesWords } = languageOf(language);
  const piecesOf = (table: string, isOrdinal: boolean) =>
    entriesOf(table).map(([value, word]) => ({ value: Number(value), word, isOrdinal }));
  const pieces = [...piecesOf(facts.cardinals, false), ...piecesOf(facts.ordinals, true)];
  const ending = (pattern: string) =>
    new RegExp(`(?:${pattern})${spacesWords ? '(?![\\p{L}\\p{M}])' : ''}`, 'uy');
  return {
    pieces,
    byInitial: Map.groupBy(pieces, ({ word }) => word[0]),
    cardinalEnding: ending(facts.cardinalEnding),
    ordinalEnding: ending(facts.ordinalEnding),
    joint: new RegExp(facts.numberJoint, 'uy'),
  };
});

function endOf(pattern: RegExp, text: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** What has been read of a number: the full thousands, the rest, and its last piece. */
interface Sum {
  readonly thousands: number;
  readonly rest: number;
  readonly last?: number;
}

/** Undefined if the piece cannot continue the number, as in `two three`. */
function added({ thousands, rest, last }: Sum, piece: number, joint: string): Sum | undefined {
  const multiplies = joint.length < 2;
  if (piece === 1000 && multiplies && thousands === 0)
    return { thousands: (rest || 1) * 1000, rest: 0, last: piece };
  if (piece === 100 && multiplies && rest < 100)
    return { thousands, rest: (rest || 1) * 100, last: piece };
  const isTens = (value: number): boolean => value >= 20 && value < 100 && value % 10 === 0;
  const fits =
    last === undefined ||
    (piece === 0.5 && joint !== ' ' && last >= 1) ||
    (last >= 100 && piece < last) ||
    ((isTens(last) || (last === 10 && joint === '')) &&
      piece >= 1 &&
      piece < (last >= 60 ? 20 : 10)) ||
    (last >= 1 && last < 10 && isTens(piece) && /^\p{L}*$/u.test(joint));
  return fits ? { thousands, rest: rest + piece, last: piece } : undefined;
}

/** Every number that the text may have from this offset on. */
function readingsAt(text: string, start: number, language: string): NumberWord[] {
  const { byInitial, cardinalEnding, ordinalEnding, joint } = grammarOf(language);
  const readOn = (at: number, before: Sum, joined: string): NumberWord[] =>
    (byInitial.get(text[at]) ?? []).flatMap(({ word, value, isOrdinal }) => {
      const sum =
        at - start < 100 && text.startsWith(word, at) ? added(before, value, joined) : undefined;
      // After a number, `a` and `second` begin something else: `twenty a day`, `a thirty second wait`.
      // But `vingt et un` has the word for one itself.
      const isArticle =
        value === 1 && word.length < 3 && (joined === ' ' || word !== spellNumber(1, language));
      const beginsAnew = at > start && joined.includes(' ') && (isOrdinal || isArticle);
      if (!sum || beginsAnew) return [];
      const stop = at + word.length;
      const end = endOf(isOrdinal ? ordinalEnding : cardinalEnding, text, stop);
      const own = {
        start,
        end: end ?? stop,
        value: sum.thousands + sum.rest,
        isOrdinal,
        isWhole: end !== undefined,
      };
      const next = isOrdinal ? undefined : endOf(joint, text, stop);
      if (next === undefined) return [own];
      const joints = /^\p{L}/u.test(text.slice(stop, next)) ? [next, stop] : [next];
      return [own, ...joints.flatMap((each) => readOn(each, sum, text.slice(stop, each)))];
    });
  return readOn(start, { thousands: 0, rest: 0 }, '');
}

/** The numbers in words of a folded text, each as long as it can be. */
export function findNumberWords(text: string, language: string): NumberWord[] {
  const found: NumberWord[] = [];
  for (const { index } of text.matchAll(
    languageOf(language).spacesWords ? /[\p{L}\p{M}]+/gu : /\p{L}/gu,
  )) {
    if (index < (found.at(-1)?.end ?? 0)) continue;
    const [best] = readingsAt(text, index, language)
      .filter(({ isWhole, start, end }) => isWhole || (end - start > 2 && isLetterAt(text, end)))
      .sort((a, b) => Number(b.isWhole) - Number(a.isWhole) || b.end - a.end);
    if (best) found.push(best);
  }
  return found;
}

/** A whole number below 100 in words, if the language has them. */
export function spellNumber(value: number, language: string): string | undefined {
  const word = (wanted: number): string | undefined =>
    grammarOf(language).pieces.find((piece) => piece.value === wanted && !piece.isOrdinal)?.word;
  if (!Number.isInteger(value) || value > 99) return undefined;
  const [tens, units] = [word(value - (value % 10)), word(value % 10)];
  return word(value) ?? (tens && units && languageOf(language).facts.joinTens?.(tens, units));
}

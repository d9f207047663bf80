/**
 * What the memory's units offer to one sentence: each piece of their targets, with the words of the
 * sentence that it would translate. These are Zhang et al.'s (2018) translation pieces, aligned by
 * the model's own attention.
 */
import { mean } from '../../platform/numbers.ts';
import { placedWords } from '../../terms/extraction/words.ts';
import { locateTerms } from '../../terms/locate.ts';
import type { LanguagePair } from '../../text/language.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { keyOf } from '../../text/similarity.ts';
import { type Token, tokenise } from '../../text/words.ts';
import type { PieceSpans } from '../annotation.ts';
import { END_PIECE, type Model, START_PIECE, UNKNOWN_PIECE } from '../model.ts';
import type { Sentence } from '../splitting.ts';
import type { Neighbour } from '../translator.ts';
import { attentionByToken, type ReadPiece, type Reading, shareOf } from './reading.ts';
import { foreignSpans, separatedVerbs, staleEndings } from './withheld.ts';

/** A token of the sentence that a unit's source has too. */
interface SharedToken {
  /** Its index in the sentence. */
  readonly token: number;
  /**
   * Each from 0 to 1: how far the two sources agree to its left and to its right, whether it is a
   * content word, whether it has the same ending, and whether no earlier unit has it.
   */
  readonly traits: readonly number[];
}

/** The attention that a unit's piece paid to a shared token, as its square root. */
export interface Attended extends SharedToken {
  readonly before: number;
  readonly after: number;
}

/** One piece of a unit's target. */
export interface Entry extends Pick<ReadPiece, 'piece' | 'expected'>, Pick<Reading, 'isAligned'> {
  readonly previous: number;
  /** How often the unit has had these two pieces in a row before. */
  readonly repeats: number;
  readonly attended: readonly Attended[];
  /** The index of its unit. */
  readonly unit: number;
  /** A piece that the hypothesis must have before this one is offered: the first of a particle's verb. */
  readonly needs: number | undefined;
  /** It belongs to the unit's own facts or words, and is never offered. */
  readonly isBarred: boolean;
  /** The gate's inputs that do not depend on the hypothesis. */
  readonly features: readonly number[];
}

export interface Guide {
  /** The units' pieces in their order, one unit after another. */
  readonly entries: readonly Entry[];
  /** For each unit, whether it has each token of the sentence. Marks count as had. */
  readonly units: readonly (readonly boolean[])[];
  readonly byToken: (attention: ArrayLike<number>) => Float32Array;
}

const MIN_ATTENTION = 0.03;
const MAX_CONTEXT = 3;

const keysOf = (tokens: readonly Token[]): string[] =>
  tokens.map(({ text }) => (/^[\p{L}\p{N}]/u.test(text) ? keyOf(text.toLowerCase()) : text));

function contentFlags(text: string, tokens: readonly Span[], language: string): boolean[] {
  const words = placedWords(text, language).filter(({ kind }) => kind !== 'stop');
  return tokens.map((token) => words.some((word) => overlaps(word, token)));
}

/** The spans of the sentence on which a unit has no say: placeholders, and terms that it renders otherwise. */
function reservedSpans(sentence: Sentence, { target }: Neighbour, pair: LanguagePair): Span[] {
  const enforced = sentence.terms.filter(({ role }) => role === 'enforced');
  const { found } = locateTerms(enforced, target, pair);
  return [...sentence.placeholders, ...enforced.filter((_, at) => !found[at])];
}

/** For each token of a unit's source, its places in the sentence. A null key matches nothing. */
function shareTokens(
  own: { tokens: readonly Token[]; keys: readonly (string | null)[]; isContent: boolean[] },
  theirs: readonly Token[],
  taken: ReadonlySet<number>,
): SharedToken[][] {
  const keys = keysOf(theirs);
  return keys.map((key, at) =>
    own.keys.flatMap((other, token) => {
      if (other !== key) return [];
      // Beyond their ends, two sentences are alike.
      const context = (step: number): number => {
        let run = 0;
        while (
          run < MAX_CONTEXT &&
          keys[at + step * (run + 1)] === own.keys[token + step * (run + 1)]
        )
          run++;
        return run / MAX_CONTEXT;
      };
      const isSame = own.tokens[token]!.text.toLowerCase() === theirs[at]!.text.toLowerCase();
      const flags = [own.isContent[token], isSame, !taken.has(token)];
      return { token, traits: [context(-1), context(1), ...flags.map(Number)] };
    }),
  );
}

/** The shared tokens to which a piece attended. A token with several places divides its attention among them. */
function attendedBy({ before, after }: ReadPiece, shared: readonly SharedToken[][]): Attended[] {
  const attended: Attended[] = [];
  shared.forEach((places, at) => {
    if (before[at]! + after[at]! < MIN_ATTENTION) return;
    for (const { token, traits } of places) {
      attended.push({
        token,
        traits,
        before: Math.sqrt(before[at]! / places.length),
        after: Math.sqrt(after[at]! / places.length),
      });
    }
  });
  return attended;
}

export function guideFor(
  { model: { vocabulary }, pair }: { model: Model; pair: LanguagePair },
  sentence: Sentence,
  spans: PieceSpans,
  readings: readonly Reading[],
): Guide {
  const { text } = sentence;
  const tokens = tokenise(text);
  const [allKeys, isContent] = [keysOf(tokens), contentFlags(text, tokens, pair.from)];
  const forms = new Set(tokens.map((token) => token.text.toLowerCase()));
  const taken = new Set<number>();
  const units: boolean[][] = [];
  // How many of the content words, and of the pairs with one, any unit has. That tells an unrelated memory.
  const known = readings.map((reading) => ` ${keysOf(reading.tokens).join(' ')} `).join('');
  const familiarity = [1, 2].map((length) =>
    mean(
      allKeys.flatMap((_, at) =>
        isContent.slice(at, at + length).includes(true)
          ? Number(known.includes(` ${allKeys.slice(at, at + length).join(' ')} `))
          : [],
      ),
    ),
  );

  function entriesOf(reading: Reading, unit: number): Entry[] {
    const { neighbour, pieces, target } = reading;
    const reserved = reservedSpans(sentence, neighbour, pair);
    const keys = allKeys.map((key, at) =>
      reserved.some((span) => overlaps(span, tokens[at]!)) ? null : key,
    );
    const shared = shareTokens({ tokens, keys, isContent }, reading.tokens, taken);
    const covered = new Set(shared.flat().map(({ token }) => token));
    covered.forEach((token) => taken.add(token));
    const isShared = (token: number): boolean => shared[token]!.length > 0;
    const isTheirs = contentFlags(neighbour.source, reading.tokens, pair.from);
    const likeness = [
      ...familiarity,
      Number(reading.isAligned),
      Number(neighbour.trustedAs !== undefined),
      mean(shared.map((places) => Math.min(1, places.length))),
      covered.size / tokens.length,
      mean(shared.map((places) => Math.max(0, ...places.map(({ traits }) => traits[1]!)))),
    ];
    units.push(tokens.map((token, at) => covered.has(at) || !/^[\p{L}\p{N}]/u.test(token.text)));
    const isReinflected = (token: number): boolean =>
      isTheirs[token]! && isShared(token) && !forms.has(reading.tokens[token]!.text.toLowerCase());
    const withheld = [
      ...foreignSpans(text, reading, pair),
      ...staleEndings(reading, isReinflected),
    ];
    const verbs = reading.isAligned ? separatedVerbs(target, pair.to) : [];
    const spellsUnknown = [...neighbour.target].every(
      (letter) => /[\sÄÖ]/.test(letter) || vocabulary.canSpell(letter),
    );
    const shares = pieces.map(({ after }) => shareOf(after, isShared));
    const startsWord = pieces.map(({ start }) => !/[\p{L}-]/u.test(target[start] ?? ''));
    const pairCounts = new Map<number, number>();
    return pieces.map((read, at) => {
      const { piece, expected, before, after } = read;
      const previous = pieces[at - 1]?.piece ?? START_PIECE;
      const repeats = pairCounts.get(previous * vocabulary.size + piece) ?? 0;
      pairCounts.set(previous * vocabulary.size + piece, repeats + 1);
      const wordEnd = startsWord.indexOf(true, at + 1);
      const isForeign =
        withheld.some((span) => overlaps(span, read)) ||
        (reading.isAligned &&
          shareOf(after, (token) => isTheirs[token]! && !isShared(token)) > 0.7);
      const { verb } = verbs.find(({ particle }) => overlaps(particle, read)) ?? {};
      return {
        piece,
        expected,
        unit,
        needs: verb && pieces.findLast((other) => other.start <= verb.start)!.piece,
        previous,
        isAligned: reading.isAligned,
        repeats,
        attended: attendedBy(read, shared),
        isBarred: piece !== END_PIECE && (isForeign || (piece === UNKNOWN_PIECE && !spellsUnknown)),
        features: [
          ...likeness,
          shares[at]!,
          shareOf(before, isShared),
          mean(shares.slice(at, Math.max(at + 1, wordEnd))),
          mean(shares.slice(at + 1, at + 4)),
          Math.log1p(-read.logP) / 2,
          Number(startsWord[at]),
          Number(piece === END_PIECE),
        ],
      };
    });
  }

  return { entries: readings.flatMap(entriesOf), units, byToken: attentionByToken(tokens, spans) };
}

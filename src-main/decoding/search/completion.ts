/** Autocompletion: finishing the word that a prefix has begun, and stopping after `maxWords` words. */
import { END_PIECE, UNKNOWN_PIECE, type Vocabulary } from '../model.ts';
import type { SearchOptions } from '../options.ts';
import { type Hypothesis, isFinished, isInsideForm } from './hypothesis.ts';

/** Splits a prefix into its whole words and a begun word, if the model can spell that word. */
export function splitPartialWord(prefix: string, vocabulary: Vocabulary): [string, string] {
  const [, wholeWords, word] = /^(.*\S |)(\p{L}+)$/su.exec(prefix) ?? [];
  const isSpellable = word !== undefined && [...word].every(vocabulary.canSpell);
  return isSpellable ? [wholeWords!, ` ${word}`] : [prefix, ''];
}

/** The text after the prefix constraint, or null while that is still being written. */
function textAfterPrefix(
  { constraints }: SearchOptions,
  { text, placements }: Hypothesis,
): string | null {
  if (constraints[0]?.kind !== 'prefix') return text;
  return placements[0] ? text.slice(placements[0].end) : null;
}

/** Whether the hypothesis has written the partial word, or still can. After a space, a completion begins a new word. */
export function matchesPartialWord(options: SearchOptions, hypothesis: Hypothesis): boolean {
  const { partialWord, prefix, maxWords } = options;
  if (!partialWord) {
    const beginsWord = maxWords !== undefined && prefix.endsWith(' ');
    return !beginsWord || !/^\S/.test(textAfterPrefix(options, hypothesis) ?? '');
  }
  const written = textAfterPrefix(options, hypothesis);
  if (written === null || written.startsWith(partialWord)) return true;
  return !isFinished(hypothesis) && partialWord.startsWith(written);
}

const indexes = new WeakMap<Vocabulary, Map<string, number[]>>();

/** A piece is filed under so many of its first characters: a space and a letter, or two letters. */
const KEY_LENGTH = 2;

function piecesByBeginning(vocabulary: Vocabulary): Map<string, number[]> {
  if (!indexes.has(vocabulary)) {
    const pieces = Array.from({ length: vocabulary.size }, (_, at) => at).slice(UNKNOWN_PIECE + 1);
    const keyOf = (piece: number): string => vocabulary.textOf(piece).slice(0, KEY_LENGTH);
    indexes.set(vocabulary, Map.groupBy(pieces, keyOf));
  }
  return indexes.get(vocabulary)!;
}

/** Every piece that goes on with the partial word, or null if none of that word is left to write. */
export function partialWordPieces(options: SearchOptions, hypothesis: Hypothesis): number[] | null {
  const { partialWord, model } = options;
  const rest = partialWord && partialWord.slice(textAfterPrefix(options, hypothesis)!.length);
  if (!rest) return null;
  const fits = (text: string): boolean => text.startsWith(rest) || rest.startsWith(text);
  return [...piecesByBeginning(model.vocabulary)]
    .flatMap(([key, pieces]) => (fits(key) ? pieces : []))
    .filter((piece) => fits(model.vocabulary.textOf(piece)));
}

/** Cuts and finishes a hypothesis that has begun one word more than `maxWords`. A term stays whole. */
export function stopAtMaxWords(options: SearchOptions, hypothesis: Hypothesis): Hypothesis {
  const { maxWords, partialWord = '' } = options;
  if (maxWords === undefined || isInsideForm(hypothesis)) return hypothesis;
  const rest = textAfterPrefix(options, hypothesis)?.slice(partialWord.length) ?? '';
  const lastWord = [...rest.matchAll(/\S+(?= )/g)][maxWords - 1];
  if (!lastWord) return hypothesis;
  const cut = hypothesis.text.length - rest.length + lastWord.index + lastWord[0].length;
  const placements = hypothesis.placements.filter(({ start }) => start < cut);
  const text = hypothesis.text.slice(0, Math.max(cut, placements.at(-1)?.end ?? 0));
  return { ...hypothesis, text, placements, piece: END_PIECE };
}

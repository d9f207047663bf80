/** How Dutch and Swedish find the part of a noun phrase that inflects. */
import type { Lexeme } from '../inflection-classes.ts';
import { hasInnerCapital } from '../letters.ts';

/** The index of a phrase's head, which is the last word before any preposition. */
export function headOf(lower: readonly string[], prepositions: ReadonlySet<string>): number {
  const end = lower.findIndex((word, at) => at > 0 && prepositions.has(word));
  return (end < 0 ? lower.length : end) - 1;
}

/** The head of a phrase's tokens, in lower case. */
export function headWord(
  tokens: readonly { readonly lower: string }[],
  prepositions: ReadonlySet<string>,
): string {
  const words = tokens.map(({ lower }) => lower);
  return words[headOf(words, prepositions)]!;
}

/** A word in lower case, divided after its last hyphen. Only the last `part` inflects, and not like a word if it is an abbreviation. */
export function splitAtHyphen(word: string): {
  front: string;
  part: string;
  isAbbreviation: boolean;
} {
  const lower = word.toLowerCase();
  const cut = lower.lastIndexOf('-') + 1;
  const part = lower.slice(cut);
  const isAbbreviation = hasInnerCapital(word.slice(-part.length)) || !/\p{L}{2}$/u.test(part);
  return { front: lower.slice(0, cut), part, isAbbreviation };
}

/** The lexeme with these letters before each of its forms. */
export const withFront = (front: string, lexeme: Lexeme): Lexeme => ({
  ...lexeme,
  cells: Object.fromEntries(
    Object.entries(lexeme.cells).map(([cell, forms]) => [cell, forms!.map((x) => front + x)]),
  ),
});

/** Narrows a guessed place to the one phrase in it that a term can replace. */
import { isCapitalised } from '../../letters.ts';
import { isFunctionWord, nounReadings } from '../vocabulary.ts';
import { isArticle } from './dependents.ts';
import { verbReadings } from './predicates.ts';
import type { RomanceSyntax } from './syntax.ts';
import type { Token } from './tokens.ts';

/** Whether two words are the same, or forms of one. */
export function areAkin({ classes }: RomanceSyntax, one = '', other = ''): boolean {
  const lemmas = (word: string): string[] => [
    word,
    ...classes.analyse(word).map(({ lexeme }) => lexeme.lemma),
  ];
  return one !== '' && lemmas(one).some((lemma) => lemmas(other).includes(lemma));
}

/**
 * The range of the tokens that is to be replaced by a term with the words `own`. A phrase begins at the
 * term's own head, and ends at a conjunction, at an article that no preposition governs, or at a label.
 */
export function narrowed(
  syntax: RomanceSyntax,
  tokens: readonly Token[],
  own: readonly string[],
  isVerb: boolean,
): [start: number, end: number] {
  const opensPhrase = ({ word, text }: Token, at: number): boolean => {
    const previous = tokens[at - 1]?.word;
    if (
      previous === undefined ||
      own.includes(word) ||
      isFunctionWord(syntax, previous) ||
      isArticle(syntax, previous)
    )
      return false;
    const isLabel =
      isCapitalised(text) &&
      verbReadings(syntax, previous).some(({ cell }) => cell.startsWith('imp.')) &&
      nounReadings(syntax, previous).length === 0;
    return (
      isLabel || syntax.conjunctions.has(word) || (isArticle(syntax, word) && !/^d/.test(word))
    );
  };
  const starts = [
    0,
    ...tokens.flatMap((token, at) =>
      opensPhrase(token, at) || (at > 0 && own.length > 1 && areAkin(syntax, token.word, own[0]))
        ? [at]
        : [],
    ),
  ];
  const ranges = starts.map((start, at): [number, number] => [
    start,
    starts[at + 1] ?? tokens.length,
  ]);
  const merit = ([start, end]: [number, number]): number => {
    const words = tokens
      .slice(start, end)
      .map(({ word }) => word)
      .filter((word) => !isFunctionWord(syntax, word));
    const isShared = words.some((word) => own.some((each) => areAkin(syntax, word, each)));
    const fits = isVerb
      ? verbReadings(syntax, words[0]).length > 0
      : words.some((word) => nounReadings(syntax, word).length > 0);
    // A verb that a label follows only tells the reader to choose it.
    return (
      4 * Number(isShared) +
      2 * Number(fits) +
      Number(start > 0 && isCapitalised(tokens[start]!.text))
    );
  };
  return ranges.sort((a, b) => merit(b) - merit(a))[0]!;
}

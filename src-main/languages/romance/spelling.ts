import type { IsKnown } from '../language.ts';
import { isCapitalised } from '../letters.ts';
import { withoutEnclitic } from './agreement/pronouns.ts';
import type { RomanceSyntax } from './agreement/syntax.ts';
import { isFunctionWord } from './vocabulary.ts';

/** Accepts a name or a known word after an elided article, and a verb with a pronoun: "dall'Oracle", "configurarlos", "fechá-". */
export function isWellFormed(syntax: RomanceSyntax, word: string, isKnown: IsKnown): boolean {
  const lower = word.toLowerCase();
  const [, rest] = /'(.+)/.exec(word) ?? [];
  if (rest) return isFunctionWord(syntax, lower) && (isCapitalised(rest) || isKnown(rest));
  return withoutEnclitic(syntax, lower.replace(/-$/, '-lo')) !== undefined;
}

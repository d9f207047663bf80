import { isCapitalised } from '../../languages/letters.ts';
import { languageOf } from '../../languages/registry.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';
import type { Token } from '../../text/words.ts';
import { wordsIn } from './words.ts';

/** The small words of a name such as `Ursula von der Leyen`, with its next capitalised one. */
const PARTICLES = /^(?:(?:van|von|de[lnr]?|della|d[aiu]|dos|l[ae]|bin|[ae]l)[ -])+\p{Lu}\p{L}*/u;

const withoutS = (word: string): string => word.toLowerCase().replace(/'?s$/, '');

/**
 * The names and loanwords that a target may take from its source: words that have a capital on
 * either side. `names` are the source's, and `isName` judges a word of the target.
 */
export function namesIn(
  source: Segment,
  target: Segment,
  pair: LanguagePair,
): { names: string[]; isName(word: Token): boolean } {
  const borrowed = wordsIn(source).map(({ text }) => text);
  const isTransliterated = /\p{Lo}/u.test(source.text) && !languageOf(pair.to).capitalisesNouns;
  return {
    names: borrowed.filter(isCapitalised),
    isName({ text, start }) {
      const [rest] = PARTICLES.exec(target.text.slice(start)) ?? [];
      if (rest) return source.text.includes(rest);
      if (!isCapitalised(text)) return false;
      return (
        (isTransliterated && start > 0) ||
        borrowed.some((word) => withoutS(word) === withoutS(text))
      );
    },
  };
}

/** Cuts a text where a clause may begin, by its marks and conjunctions alone. */
import { baseLanguage } from '../text/language.ts';
import type { Span } from '../text/segment.ts';

/** The conjunctions that need no comma before them. */
const CONJUNCTIONS: Readonly<Record<string, readonly string[]>> = {
  en: 'and or but because before after when while if unless until although that which who where so'.split(
    ' ',
  ),
  de: 'und oder sowie'.split(' '),
  nl: 'en of maar omdat voordat nadat als wanneer terwijl dat die'.split(' '),
  sv: 'och eller men eftersom innan när medan om som'.split(' '),
  fr: 'et ou mais car avant après lorsque quand si que qui'.split(' '),
  es: 'y e o pero porque antes después cuando mientras si que'.split(' '),
  it: 'e ed o ma perché prima dopo quando mentre se che'.split(' '),
  pt: 'e ou mas porque antes depois quando enquanto se que'.split(' '),
  ro: 'și sau dar înainte după când dacă că care'.split(' '),
  cs: 'a nebo i'.split(' '),
  pl: 'i oraz lub albo'.split(' '),
  ru: 'и или'.split(' '),
};

const TOKEN = /[,;:.!?](?=\P{L}?(?:\s|$))|[，；：。！？、()（）\n–—]| - |[\p{L}\p{M}\p{N}]+/gu;

export const isConjunction = (word: string, language: string): boolean =>
  CONJUNCTIONS[baseLanguage(language)]?.includes(word.toLowerCase()) ?? false;

/** The stretches between marks and conjunctions. Each begins and ends with a word, and has its conjunction. */
export function clausesOf(text: string, language: string): Span[] {
  const clauses: { start: number; end: number }[] = [];
  let state: 'closed' | 'begun' | 'open' = 'closed';
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (!/^[\p{L}\p{N}]/u.test(token)) {
      state = 'closed';
      continue;
    }
    const joins = isConjunction(token, language);
    const end = index + token.length;
    if (state === 'closed' || (joins && state === 'open')) clauses.push({ start: index, end });
    else clauses.at(-1)!.end = end;
    state = joins ? 'begun' : 'open';
  }
  return clauses;
}

import { languageOf } from '../languages/registry.ts';
import { splitAbbreviated } from './abbreviations.ts';

/** "European Central Bank (ECB)", "bank (of a river)" */
const GLOSSED = /^(.*\p{L}) \([^()]*\)$/u;

/**
 * Other ways in which a source text may have a term: without its gloss, as its abbreviation, and in
 * another region's spelling. They never count in a translation, which must have the term as the termbase writes it.
 */
export function variantsOf(text: string, language: string): string[] {
  const bare = (text.endsWith(')') && GLOSSED.exec(text)?.[1]) || text;
  const respelt = languageOf(language).otherSpelling?.(bare) ?? bare;
  const short = splitAbbreviated(text)?.[1] ?? bare;
  return [...new Set([bare, respelt, short])].filter((variant) => variant !== text);
}

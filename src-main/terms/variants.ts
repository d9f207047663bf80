import { languageOf } from '../languages/registry.ts';

/** "European Central Bank (ECB)", "bank (of a river)" */
const GLOSSED = /^(.*\p{L}) \([^()]*\)$/u;

/**
 * Other ways in which a source text may have a term: without its gloss, and in another region's
 * spelling. They never count in a translation, which must have the term as the termbase writes it.
 */
export function variantsOf(text: string, language: string): string[] {
  const bare = (text.endsWith(')') && GLOSSED.exec(text)?.[1]) || text;
  const respelt = languageOf(language).otherSpelling?.(bare) ?? bare;
  return (respelt === bare ? [bare] : [bare, respelt]).filter((variant) => variant !== text);
}

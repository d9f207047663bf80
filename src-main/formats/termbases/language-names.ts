import { lookupTable, memoised, normaliseName } from '../../terms/data-categories.ts';
import { canonicalLanguage } from '../../text/language.ts';

/** The languages in which the headings and names of glossaries are expected. */
export const COMMON_LANGUAGES = ['en', 'de', 'fr', 'es', 'cs'];

let languageNames: Map<string, string> | undefined;

/** Every language with a two-letter code, by its own name and its name in a few others. */
function namedLanguages(): Map<string, string> {
  if (languageNames) return languageNames;
  const options = { type: 'language', fallback: 'none' } as const;
  const common = COMMON_LANGUAGES.map((x) => new Intl.DisplayNames([x], options));
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  languageNames = new Map();
  for (const code of letters.flatMap((a) => letters.map((b) => a + b))) {
    if (canonicalLanguage(code) !== code) continue;
    for (const names of [...common, new Intl.DisplayNames([code], options)]) {
      const name = normaliseName(names.of(code) ?? '');
      if (name && !languageNames.has(name)) languageNames.set(name, code);
    }
  }
  return languageNames;
}

const variantOf = lookupTable({
  US: 'us usa unitedstates american',
  GB: 'gb uk unitedkingdom british',
  DE: 'de germany deutschland',
  CH: 'ch switzerland schweiz',
  AT: 'at austria österreich',
  CA: 'ca canada',
  FR: 'fr france',
  ES: 'es spain',
  BR: 'br brazil',
  PT: 'pt portugal',
  Hans: 'simplified prc china',
  Hant: 'traditional taiwan',
});

/** The language that a code or a name stands for: `DE`, `nl-nl`, `Deutsch`, `English (UK)`. */
export const parseLanguage = memoised((typed: string): string | undefined => {
  const word = typed.normalize('NFKC').replace(/[.:*]\s*$/, '');
  if (/^\s*[a-z]{2,3}([-_]([a-z]{2}|han[st]|latn|cyrl|\d{3}))*\s*$/i.test(word)) {
    return canonicalLanguage(word);
  }
  const whole = namedLanguages().get(normaliseName(word));
  if (whole) return whole;
  const [name = '', ...rest] = word.trim().split(/[\s_(,-]+/);
  const [code, variant] = [namedLanguages().get(normaliseName(name)), variantOf(rest.join(''))];
  if (!code || !variant) return undefined;
  return variant === code.toUpperCase() ? code : `${code}-${variant}`;
});

/** As `parseLanguage`, for a place that can only hold a language, so any valid tag will do. */
export const parseLanguageTag = memoised((word) => {
  // IATE files codes and formulas under "multiple languages".
  const special = /^\s*(mul|zxx)\s*$/i.exec(word)?.[1]?.toLowerCase();
  return special ?? canonicalLanguage(word) ?? parseLanguage(word);
});

/** Languages are BCP 47 codes as `canonicalLanguage` gives them. */
export interface LanguagePair {
  readonly from: string;
  readonly to: string;
}

const NAMES = new Intl.DisplayNames(['en'], { type: 'language', fallback: 'none' });

/** `DE` → `de`, `zh_hans` → `zh-Hans`, `ger` → `de`; undefined for what names no language. */
export function canonicalLanguage(code: string): string | undefined {
  try {
    const [canonical] = Intl.getCanonicalLocales(code.trim().replaceAll('_', '-'));
    return canonical && NAMES.of(baseLanguage(canonical)) ? canonical : undefined;
  } catch {
    return undefined;
  }
}

/** `de-CH` → `de` */
export function baseLanguage(code: string): string {
  const hyphen = code.indexOf('-');
  return hyphen < 0 ? code : code.slice(0, hyphen);
}

/** `de` → `German` */
export function languageName(code: string): string {
  const canonical = canonicalLanguage(code);
  return (canonical && NAMES.of(canonical)) ?? code;
}

export type ScriptClass = 'western' | 'east asian' | 'complex' | 'right to left';

/** By their ISO 15924 codes. */
const CLASSES: readonly (readonly [RegExp, ScriptClass])[] = [
  [/Han[ist]|Jpan|Kore/, 'east asian'],
  [/Arab|Hebr|Syrc|Thaa/, 'right to left'],
  [/Beng|Deva|Gujr|Guru|Khmr|Knda|Laoo|Mlym|Mymr|Orya|Sinh|Taml|Telu|Thai|Tibt/, 'complex'],
];
const known = new Map<string, ScriptClass>();

/** The class of a language's usual script. Office suites keep a proofing language for each. */
export function scriptClassOf(language: string): ScriptClass {
  if (!known.has(language)) {
    const { script = '' } = new Intl.Locale(language).maximize();
    known.set(language, CLASSES.find(([scripts]) => scripts.test(script))?.[1] ?? 'western');
  }
  return known.get(language)!;
}

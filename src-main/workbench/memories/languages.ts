import type { Unit } from '../../formats/memories/unit.ts';
import type { Database } from '../../store/database.ts';
import { memoryLanguages } from '../../store/memory/info.ts';
import { baseLanguage, type LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';

/** The codes under which a memory holds each side of a pair, the nearest first. */
export interface StoredPair {
  readonly from: readonly string[];
  readonly to: readonly string[];
}

const scriptOf = (code: string): string | undefined => new Intl.Locale(code).maximize().script;

/** `de-AT` serves for `de` and `de-DE`, but traditional Chinese does not serve for simplified. */
function serving(stored: readonly string[], wanted: string, other: string): string[] {
  return stored
    .filter((code) => code !== other && baseLanguage(code) === baseLanguage(wanted))
    .filter((code) => code === wanted || scriptOf(code) === scriptOf(wanted))
    .sort((a, b) => Number(b === wanted) - Number(a === wanted));
}

export function storedPair(db: Database, { from, to }: LanguagePair): StoredPair {
  const stored = memoryLanguages(db);
  return { from: serving(stored, from, to), to: serving(stored, to, from) };
}

/** The unit's text in the first of these languages that it has. */
export function textIn({ texts }: Unit, languages: readonly string[]): Segment | undefined {
  for (const language of languages) {
    const text = texts.find((each) => each.language === language);
    if (text) return text.segment;
  }
  return undefined;
}

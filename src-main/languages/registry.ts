import { chinese } from './chinese/index.ts';
import { czech } from './czech/index.ts';
import { DEFAULT_LANGUAGE } from './default.ts';
import { dutch } from './dutch/index.ts';
import { english } from './english/index.ts';
import { french } from './french/index.ts';
import { german } from './german/index.ts';
import { italian } from './italian/index.ts';
import { japanese } from './japanese/index.ts';
import { korean } from './korean/index.ts';
import type { Language, LanguageDefinition } from './language.ts';
import { polish } from './polish/index.ts';
import { portuguese } from './portuguese/index.ts';
import { romanian } from './romanian/index.ts';
import { russian } from './russian/index.ts';
import { slovak } from './slovak/index.ts';
import { spanish } from './spanish/index.ts';
import { stemsFor } from './stems/rules.ts';
import { swedish } from './swedish/index.ts';
import { thai } from './thai/index.ts';

export const LANGUAGES: ReadonlyMap<string, LanguageDefinition> = new Map([
  ['cs', czech],
  ['de', german],
  ['en', english],
  ['es', spanish],
  ['fr', french],
  ['it', italian],
  ['ja', japanese],
  ['ko', korean],
  ['nl', dutch],
  ['pl', polish],
  ['pt', portuguese],
  ['ro', romanian],
  ['ru', russian],
  ['sk', slovak],
  ['sv', swedish],
  ['th', thai],
  ['zh', chinese],
]);

const resolved = new Map<string, Language>();

/** The language with this BCP 47 code, in its regional variant. An unlisted one gets the default. */
export function languageOf(code: string): Language {
  let language = resolved.get(code);
  if (!language) {
    const [base = '', ...subtags] = code.split('-');
    const { regions = {}, ...own } = LANGUAGES.get(base) ?? {};
    const region = subtags.find((subtag) => Object.hasOwn(regions, subtag));
    const stems = own.stemmer ? undefined : stemsFor(base);
    language = { ...DEFAULT_LANGUAGE, stems, ...own, ...(region && regions[region]) };
    resolved.set(code, language);
  }
  return language;
}

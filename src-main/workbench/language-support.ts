/** What Intarsia does in a language and in a pair, for the user who is choosing one. */
import { modelsFor } from '../engine/files/catalogue.ts';
import { isInstalled } from '../engine/files/manifest.ts';
import { languageOf } from '../languages/registry.ts';
import { typographyOf, type Typography } from '../languages/typography.ts';
import type { LanguagePair } from '../text/language.ts';

export interface LanguageSupport {
  /** How a term is recognised: in the forms of its paradigm, by its stem, or as it is stored. */
  readonly terms: 'inflected' | 'by stem' | 'as stored';
  /** Whether a repair leaves no word around the term for the translator to change. */
  readonly repairsAgree: boolean;
  /** Whether number words, units in words and negations are checked, besides digits and symbols. */
  readonly readsFactWords: boolean;
}

export function supportOf(code: string): LanguageSupport {
  const { stemmer, stems, repairsAgreement, facts } = languageOf(code);
  return {
    terms: stemmer ? 'inflected' : stems ? 'by stem' : 'as stored',
    repairsAgree: repairsAgreement,
    readsFactWords: facts.negations !== '',
  };
}

export interface PairSupport {
  readonly source: LanguageSupport;
  readonly target: LanguageSupport;
  readonly model: 'installed' | 'download' | 'none';
  readonly typography: Typography | null;
}

export function supportOfPair(pair: LanguagePair): PairSupport {
  const [model] = modelsFor(pair);
  return {
    source: supportOf(pair.from),
    target: supportOf(pair.to),
    model: model ? (isInstalled(model) ? 'installed' : 'download') : 'none',
    typography: typographyOf(pair.to),
  };
}

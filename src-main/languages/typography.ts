import { languageOf } from './registry.ts';

/** What the straight marks of a keyboard stand for in a language. Each pair is written as in `«…»`. */
export interface Typography {
  readonly double: string;
  readonly single: string;
  readonly spacesWords: boolean;
}

/** The double and the single pair. A language's own `quotationMarks` go before the double pair. */
const MARKS = new Map(
  Object.entries({
    '“…” ‘…’': 'af cy en ga hi id ko ms th tr vi zh',
    '„…“ ‚…‘': 'bg cs de et hr is lt sk sl sr',
    '„…” ‚…’': 'hu pl',
    '«…» ‘…’': 'ca el eu gl nb nn no uk',
    '«…» ‹…›': 'de-CH de-LI',
    '”…” ’…’': 'da fi sv',
    '「…」 『…』': 'ja zh-Hant zh-HK zh-TW',
  }).flatMap(([marks, codes]) => codes.split(' ').map((code) => [code, marks.split(' ')] as const)),
);

/** Null for a language whose marks are not known, or that writes straight ones, as Hebrew does. */
export function typographyOf(code: string): Typography | null {
  const { quotationMarks, spacesWords } = languageOf(code);
  const [base = '', subtag] = code.split('-');
  const [listed, single = '‘…’'] = MARKS.get(`${base}-${subtag}`) ?? MARKS.get(base) ?? [];
  const double = quotationMarks?.[0] ?? listed;
  return double ? { double, single, spacesWords } : null;
}

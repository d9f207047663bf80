import { memo } from '../memo.ts';
import { partsOfSpeech } from './word.ts';

/** British and American ends of words, with what may follow them. */
const ENDINGS = [
  ['is', 'iz', 'e|es|ed|er|ers|ing|ation|ations|ational|able'],
  ['lys', 'lyz', 'e|ed|er|ers|ing'],
  ['our', 'or', '|s|ed|ing|al|able|ite|ites|hood'],
  ['tre', 'ter', '|s'],
  ['ence', 'ense', '|s'],
  ['logue', 'log', '|s'],
  ['gramme', 'gram', '|s'],
  ['elling', 'eling', ''],
] as const;

const WORDS =
  'tyre tire|fibre fiber|aluminium aluminum|mould mold|grey gray|sulphur sulfur|calibre caliber|' +
  'manoeuvre maneuver|jewellery jewelry|judgement judgment|ageing aging|fulfilment fulfillment|' +
  'instalment installment|enrolment enrollment|odour odor|anaemia anemia|paediatric pediatric';

const swapping = (british: string, american: string, before: string, after: string) => ({
  pattern: RegExp(`(?<=${before})(?:${british}|${american})(?=(?:${after})\\b)`),
  other: (found: string): string => (found === british ? american : british),
});

const SWAPS = [
  ...ENDINGS.map(([british, american, after]) => swapping(british, american, '[a-z]{2}\\w', after)),
  ...WORDS.split('|').map((pair) => swapping(...(pair.split(' ') as [string, string]), '^', '|s')),
];

/** An import asks this of millions of terms, and few pass. */
const MAY_DIFFER = RegExp(
  `(?:${ENDINGS.map(([british, american, after]) => `(?:${british}|${american})(?:${after})`).join('|')}|` +
    `(?:${WORDS.replaceAll(' ', '|')})s?)\\b`,
  'i',
);

const remember = memo<string>(20_000);

const isListed = (word: string): boolean =>
  partsOfSpeech(word) !== '' || partsOfSpeech(word.replace(/s$/, '')) !== '';

function respell(word: string): string {
  const lower = word.toLowerCase();
  for (const { pattern, other } of SWAPS) {
    const changed = lower.replace(pattern, other);
    // A motor is no "motour". New words in -isation are too many to list.
    if (changed === lower || !(isListed(changed) || /i[sz]ation/.test(changed))) continue;
    return word[0] + changed.slice(1);
  }
  return word;
}

/** A term as it is spelt on the other side of the Atlantic. Mostly that is the term itself. */
export function otherSpelling(term: string): string {
  if (!MAY_DIFFER.test(term)) return term;
  return term.replace(/\b[A-Za-z][a-z]{3,}\b/g, (word) =>
    MAY_DIFFER.test(word) ? remember(word, () => respell(word)) : word,
  );
}

/** Broader than `SWAPS`, since the spelling dictionary vouches for each result. */
const FROM_BRITISH: readonly (readonly [RegExp, string])[] = [
  [/(?<=\p{L}{2})our/u, 'or'],
  [/(?<=\p{L}{3}[iy])s(?=e|ing|ation|able)/u, 'z'],
  [/(?<=[bt])re(?=s?$)/, 'er'],
  [/(?<=[ea])ll(?=ed$|ing$|[eo]rs?$)/, 'l'],
  [/(?<=(?:def|off|lic|pret)en)c(?=e)/, 's'],
  [/[ao]e(?=\p{L})/u, 'e'],
  [/(?<=log)ue(?=s?$)|(?<=program)me(?=s?$)/, ''],
];

export const americanSpellings = (word: string): string[] =>
  FROM_BRITISH.map(([pattern, american]) => word.replace(pattern, american));

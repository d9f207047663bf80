/**
 * The tags of five dictionaries, as the same kinds and cells.
 *
 * - `noun:m`, `noun:f` and `noun:n` have `s` and `p`. Romanian adds `.gen` and then `.def` to them.
 * - `adjective` has `ms`, `fs`, `mp` and `fp`, with the same additions.
 * - `verb` has `inf`, `ger`, its participle in an adjective's cells, and tenses such as `pres.3s`.
 * - `adverb` has `all`.
 */
import type { Cells, Filing, TagMapping } from './inflection-classes.ts';

const ADVERB = [{ kind: 'adverb', cell: 'all' }];

/** A letter that is no gender or number stands for both. */
const gendersOf = (letter = ''): string[] => (/^[mfn]$/.test(letter) ? [letter] : ['m', 'f']);
const numbersOf = (letter = ''): string[] => (/^[sp]$/.test(letter) ? [letter] : ['s', 'p']);

const noun = (gender?: string, number?: string, suffix = ''): Filing[] =>
  gendersOf(gender).flatMap((each) =>
    numbersOf(number).map((cell) => ({ kind: `noun:${each}`, cell: cell + suffix })),
  );

const agreeing = (kind: string, gender?: string, number?: string, suffix = ''): Filing[] =>
  gendersOf(gender).flatMap((each) =>
    numbersOf(number).map((cell) => ({ kind, cell: each + cell + suffix })),
  );

const verb = (cell: string): Filing[] => [{ kind: 'verb', cell }];

const finite = (tense: string | undefined, person = '', number = ''): Filing[] =>
  tense && /^[123][sp]$/.test(person + number) ? verb(`${tense}.${person}${number}`) : [];

/** Reads `tag name, tag name`. */
const namesOf = (text: string): Record<string, string> =>
  Object.fromEntries(text.split(/,\s+/).map((pair) => pair.split(' ') as [string, string]));

/**
 * A feminine noun that is listed under its masculine also gets a lemma of its own. Of a cell's
 * variants the dictionary form comes first, and then the longer, since the shorter are clipped.
 */
function revise(lemma: string, kind: string, cells: Cells): string[] {
  for (const [cell, forms] of cells) {
    // Italian lists "piano" as a plural beside "piani".
    const isRare =
      /^[mf]?p$/.test(cell) && forms.some((form) => form !== lemma && /[ei]$/.test(form));
    const rank = (form: string): number => (form !== lemma ? 0 : isRare ? 1 : -1);
    forms.sort((a, b) => rank(a) - rank(b) || b.length - a.length);
  }
  const singular = kind.startsWith('noun') ? (cells.get('s') ?? []) : [];
  return singular.includes(lemma) ? [lemma] : [lemma, ...singular];
}

const FRENCH_TENSES = namesOf(`ind-pres pres, ind-impa impf, ind-psim past, ind-futu fut,
  con-pres cond, sub-pres subj, sub-impa subjimpf, imp-pres imp`);

function french(tag: string, form: string, lemma: string): Filing[] {
  if (form === 'bels' && lemma === 'beau') return [];
  const [part, ...features] = tag.replace(/^V (etre|avoir) /, 'V ').split(' ');
  const [first, second, third, fourth] = features;
  // A unit is listed with all its multiples: "kilomètre" under "mètre".
  const multiple = form.slice(0, Math.max(0, form.lastIndexOf(lemma)));
  if (part === 'N')
    return noun(first, second).map((each) => ({ ...each, lemma: multiple + lemma }));
  if (part === 'J') return agreeing('adjective', first, second);
  if (part === 'A') return ADVERB;
  // "Fermé-je" and "fermè-je" are listed as presents.
  if (part !== 'V' || (third === '1' && /[éè]$/.test(form))) return [];
  if (first === 'inf' || first === 'ppr') return verb(first === 'inf' ? 'inf' : 'ger');
  if (first === 'ppa') return agreeing('verb', second, third);
  return finite(FRENCH_TENSES[`${first}-${second}`], third, fourth);
}

const EAGLES_TENSES = namesOf(`ip pres, ii impf, is past, if fut, ic cond, im plup, sp subj,
  si subjimpf, sf subjfut, m0 imp, n0 persinf`);

/** The EAGLES tags of Spanish and Portuguese. Forms with a pronoun attached are left to rules. */
function eagles(tag: string): Filing[] {
  if (tag.includes(':')) return [];
  const [part, type, third, fourth, fifth, sixth, seventh] = tag.toLowerCase();
  if (part === 'n') return type === 'c' && !/[ad]$/i.test(tag) ? noun(third, fourth) : [];
  if (part === 'a') return third === '0' ? agreeing('adjective', fourth, fifth) : [];
  if (part === 'r') return ADVERB;
  if (part !== 'v') return [];
  if (third === 'p') return agreeing('verb', seventh, sixth);
  if (third === 'g' || (third === 'n' && fifth === '0')) return verb(third === 'g' ? 'ger' : 'inf');
  // The forms of "vos" are only recognised.
  if (sixth === 'v') return verb('vos');
  return finite(EAGLES_TENSES[`${third}${fourth}`], fifth, sixth);
}

const ITALIAN_TENSES = namesOf(`ind-pres pres, ind-impf impf, ind-past past, ind-fut fut,
  cond-pres cond, sub-pres subj, sub-impf subjimpf, impr-pres imp`);

function italian(tag: string, form: string): Filing[] {
  const [part = '', first, second, third, fourth, pronoun] = tag.split(/[:+]/);
  if (part.startsWith('NOUN')) return noun(part.at(-1)!.toLowerCase(), first);
  if (part === 'ADJ') return first === 'pos' ? agreeing('adjective', second, third) : [];
  if (part === 'ADV') return ADVERB;
  if (!/^(VER|AUX|MOD|ASP|CAU)$/.test(part) || pronoun) return [];
  if (first === 'inf' || first === 'ger') return third || form.endsWith('r') ? [] : verb(first);
  if (first === 'part') return second === 'past' ? agreeing('verb', fourth, third) : [];
  // Poetry drops the last vowel: "chiudon".
  return /[nrm]$/.test(form) ? [] : finite(ITALIAN_TENSES[`${first}-${second}`], third, fourth);
}

const ROMANIAN_TENSES = namesOf('iz pres, ii impf, is past, im plup, cz subj, m0 imp');

function romanian(tag: string): Filing[] {
  const [part, gender, number, person, grammaticalCase, article, type, mood, tense] = tag;
  const suffix = (grammaticalCase === 'g' ? '.gen' : '') + (article === 'a' ? '.def' : '');
  if (part === 'G') return ADVERB;
  if (part === 'V') {
    if (mood === 'f' || mood === 'g') return verb(mood === 'f' ? 'inf' : 'ger');
    if (mood === 'p') return agreeing('verb', gender, number);
    return finite(ROMANIAN_TENSES[`${mood}${tense}`], person, number);
  }
  if (grammaticalCase === 'v') return [];
  if (part === 'A') return agreeing('adjective', gender, number, suffix);
  return part === 'S' && type === 'c' ? noun(gender, number, suffix) : [];
}

/** The dictionary has no genitive without an article. A feminine's is its definite one, less the article. */
function reviseRomanian(lemma: string, kind: string, cells: Cells): string[] {
  const lemmas = revise(lemma, kind, cells);
  const genitive =
    kind === 'noun:f'
      ? (cells.get('p') ?? cells.get('s.gen.def')?.map((form) => form.slice(0, -1)))
      : cells.get('s');
  if (genitive) cells.set('s.gen', genitive);
  // "Căutându" stands only before a pronoun.
  cells.get('ger')?.reverse();
  return lemmas;
}

export const ROMANCE_TAGS: Readonly<Record<string, TagMapping>> = {
  es: { read: eagles, revise },
  fr: { read: french, revise },
  it: { read: italian, revise },
  // The dictionary misspells the plural of "azul" and its like.
  pt: {
    read: (tag, form) =>
      eagles(tag).map((each) => ({ ...each, form: form.replace(/úis$/, 'uis') })),
    revise,
  },
  ro: { read: romanian, revise: reviseRomanian },
};

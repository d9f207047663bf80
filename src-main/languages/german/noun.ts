import { partsOfSpeech } from '../english/word.ts';
import { capitalise, hasInnerCapital, isAllCapitals, isCapitalised } from '../letters.ts';
import { applyEdits, rhymes } from '../lexicon.ts';
import { memo } from '../memo.ts';
import { unique, type Gender, type ParadigmOrigin } from '../paradigm.ts';
import { headsOf, isModifier, type Head } from './compound.ts';
import { isAdjectiveStem, isListedVerb, NOUNS } from './vocabulary.ts';

/** Nominative, genitive, dative and accusative, each with its variants. */
export type Cases = readonly [string[], string[], string[], string[]];

/** One way to decline a noun. A noun with two genders or meanings has several. */
export interface Declension {
  /** Of `m`, `f` and `n`; empty if unknown, or if there is only a plural. */
  readonly genders: string;
  readonly singular?: Cases;
  readonly plural?: Cases;
}

export interface Noun {
  readonly origin: ParadigmOrigin;
  readonly declensions: readonly Declension[];
  /** Set for a noun that declines like an adjective: the word less its ending. */
  readonly adjectivalStem?: string;
}

export const GENDERS: Record<string, Gender> = { m: 'masculine', f: 'feminine', n: 'neuter' };

function pluralCases(plurals: string[]): Cases | undefined {
  if (plurals.length === 0) return undefined;
  const datives = plurals.map((form) =>
    /(e|el|er)$/.test(form) && !/ae$/.test(form) ? `${form}n` : form,
  );
  return [plurals, plurals, datives, plurals];
}

function decline(word: string, reading: string): Declension {
  const [genders = '', ...edits] = reading.split(' ');
  const cell = (index: number): string[] => applyEdits(word, edits[index] || '0');
  const plural = pluralCases(applyEdits(word, edits[3]));
  if (genders === 'p') return { genders: '', plural };
  return { genders, singular: [[word], cell(0), cell(1), cell(2)], plural };
}

/** An abbreviation, a name or a loan: at most an -s is added. */
export function withS(word: string, genders: string, plural: boolean): Noun {
  const s = /[sxzß]$/.test(word) ? [word] : [`${word}s`];
  const genitive = genders === 'f' ? [word] : [word, ...s];
  const singular: Cases = [[word], genitive, [word], [word]];
  const plurals = unique([...s, word]);
  const declension = {
    genders,
    singular,
    plural: plural ? ([plurals, plurals, plurals, plurals] as const) : undefined,
  };
  return { origin: 'rule', declensions: [declension] };
}

function withGender(readings: string[], gender: string): string[] {
  const fitting = readings.filter((reading) => reading.split(' ', 1)[0]!.includes(gender));
  return fitting.length > 0 && gender ? fitting.map((x) => x.replace(/^\w+/, gender)) : readings;
}

function fromHead(word: string, head: Head, gender: string): Noun {
  const origin = head.length === word.length ? 'lexicon' : 'compound';
  if (head.description === 'name') return { ...withS(word, gender, false), origin };
  if (head.form === 'oblique') return { origin: 'invariant', declensions: [] };
  if (head.form === 'plural') return { origin, declensions: [decline(word, 'p    0')] };
  if (head.form === 'adjectival') {
    return { origin, declensions: [], adjectivalStem: word.replace(/e[mnrs]?$/, '') };
  }
  const readings = withGender(head.description.split('|'), gender);
  return { origin, declensions: readings.map((reading) => decline(word, reading)) };
}

/** The share of the rhyming nouns that must decline in a way for it to be offered. */
const LEAST_SHARE = 0.3;

const rememberVote = memo<string[]>(4000);

/** How the listed nouns with this ending mostly decline; nothing if they are too few. */
function vote(ending: string, gender: string): string[] {
  const voters = rhymes(NOUNS(), ending, 60)
    .map((description) => description.split('|', 1)[0]!)
    // A new term is taken to have a plural.
    .filter(
      (reading) => /^[mfn]+ .*\S$/.test(reading) && reading.split(' ', 1)[0]!.includes(gender),
    )
    // An edit that reaches beyond the shared ending belongs to its own word.
    .filter(
      (reading) => !reading.match(/\d+/g)?.some((cut) => Number(cut) > Math.min(ending.length, 2)),
    );
  if (voters.length < 4) return [];
  return [...Map.groupBy(voters, (reading) => reading).values()]
    .sort((a, b) => b.length - a.length)
    .filter((group, rank) => rank === 0 || group.length >= voters.length * LEAST_SHARE)
    .map((group) => group[0]!);
}

function byAnalogy(word: string, gender: string): Noun {
  const lower = word.toLowerCase();
  for (let size = Math.min(lower.length, 6); size >= 0; size--) {
    const ending = lower.slice(lower.length - size);
    const readings = withGender(
      rememberVote(`${gender} ${ending}`, () => vote(ending, gender)),
      gender,
    );
    if (readings.length > 0)
      return { origin: 'analogy', declensions: readings.map((reading) => decline(word, reading)) };
  }
  return withS(word, gender, true);
}

/** A head this long is believed, whatever stands before it. */
const SURE_HEAD = 6;

/** Of an infinitive: "das Schweißen" is no dative of Schweiß, and "Übereinkommen" no plural only. */
function isSingularAfterAll(whole: Head, heads: readonly Head[], gender: string): boolean {
  if (whole.form !== 'lemma') return whole.form === 'oblique' || gender === 'n';
  const isNeuter = ({ form, length, description }: Head): boolean =>
    form === 'lemma' && length >= SURE_HEAD && description.startsWith('n ');
  return whole.description.startsWith('p ') && (gender === 'n' || heads.some(isNeuter));
}

function plainNoun(word: string, gender: string): Noun {
  const lower = word.toLowerCase();
  const heads = headsOf(lower);
  const isInfinitive = lower.endsWith('n') && isListedVerb(lower);
  const whole = heads[0]?.length === lower.length ? heads[0] : undefined;
  if (whole && !(isInfinitive && isSingularAfterAll(whole, heads, gender))) {
    return fromHead(word, whole, gender);
  }
  if (isInfinitive) {
    const plural = whole?.form === 'lemma' ? '0' : '';
    return { origin: 'lexicon', declensions: [decline(word, `n 0s 0 0 ${plural}`)] };
  }
  const stem = word.replace(/e[rs]?$/, '');
  if (
    stem !== word &&
    /(t|nd|en|ig|lich|isch)$/.test(stem) &&
    isAdjectiveStem(stem.toLowerCase())
  ) {
    return { origin: 'rule', declensions: [], adjectivalStem: stem };
  }
  // An Onkologin is no kind of Login.
  if (lower.endsWith('ologin'))
    return { origin: 'rule', declensions: [decline(word, 'f 0 0 0 0nen')] };
  const head =
    heads.find(({ length }) => isModifier(lower.slice(0, -length))) ??
    heads.find(({ length, form }) => length >= SURE_HEAD && form !== 'oblique');
  if (head) return fromHead(word, head, gender);
  const guess = byAnalogy(word, gender);
  const loan = partsOfSpeech(lower).includes('n') ? withS(word, gender, true).declensions : [];
  return { ...guess, declensions: [...guess.declensions, ...loan] };
}

function mapForms(noun: Noun, change: (form: string) => string): Noun {
  const each = (cases?: Cases): Cases | undefined =>
    cases && [
      cases[0].map(change),
      cases[1].map(change),
      cases[2].map(change),
      cases[3].map(change),
    ];
  return {
    origin: noun.origin,
    adjectivalStem: noun.adjectivalStem && change(noun.adjectivalStem),
    declensions: noun.declensions.map(({ genders, singular, plural }) => ({
      genders,
      singular: each(singular),
      plural: each(plural),
    })),
  };
}

/** How one word declines, given its gender (`m`, `f` or `n`) where that is known. */
export function analyseNoun(word: string, gender = ''): Noun {
  // For both sexes: Mitarbeiter/in, Kund:in, MitarbeiterIn.
  if (/\p{Ll}([/*:_]-?in|In)$/u.test(word)) {
    return { origin: 'rule', declensions: [decline(word, 'mf 0 0 0 0nen')] };
  }
  const [, before = '', last = ''] = /^(.*[-‑/])?(.*)$/su.exec(word)!;
  if (!/^\p{L}{2,}$/u.test(last)) return { origin: 'invariant', declensions: [] };
  if (isAllCapitals(last) && last.length > 4) {
    const noun = plainNoun(capitalise(last.toLowerCase()), gender);
    const known = noun.origin !== 'analogy' && !noun.adjectivalStem;
    if (known) return mapForms(noun, (form) => before + form.toUpperCase());
  }
  if (hasInnerCapital(last) || (before && !isCapitalised(last))) return withS(word, gender, true);
  const noun = plainNoun(last, gender);
  if (!before) return noun;
  const origin = noun.origin === 'lexicon' ? 'compound' : noun.origin;
  return { ...mapForms(noun, (form) => before + form), origin };
}

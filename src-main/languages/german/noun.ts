import { partsOfSpeech } from '../english/word.ts';
import { capitalise, hasInnerCapital, isAllCapitals, isCapitalised } from '../letters.ts';
import { applyEdits, listedEndings } from '../lexicon.ts';
import { unique, type Gender, type ParadigmOrigin } from '../paradigm.ts';
import { headsOf, isListedNoun, isModifier, type Head } from './compound.ts';
import { ENDINGS, isAdjectiveStem, isListedVerb } from './vocabulary.ts';

/** Nominative, genitive, dative and accusative, each with its variants. */
export type Cases = readonly [string[], string[], string[], string[]];

/** One way to decline a noun. A noun with two genders or meanings has several. */
export interface Declension {
  /** Of `m`, `f` and `n`; empty if unknown, or if there is only a plural. */
  readonly genders: string;
  readonly singular?: Cases;
  readonly plural?: Cases;
  /** Its forms are recognised, but never written. */
  readonly isRare?: boolean;
}

export interface Noun {
  readonly origin: ParadigmOrigin;
  /** The likeliest first. */
  readonly declensions: readonly Declension[];
  /** Set for a noun that declines like an adjective: the word less its ending. */
  readonly adjectivalStem?: string;
}

export const GENDERS: Record<string, Gender> = { m: 'masculine', f: 'feminine', n: 'neuter' };

/** An acronym has the gender of the noun that it ends in, or that it is felt to be. The commoner comes first. */
const ACRONYM_GENDERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    f: 'PIN TAN IBAN ISBN PLZ ID UUID LED CPU GPU SSD HDD CD DVD SIM SMS USV SPS EDV IT KI VM PSA GmbH AG KG EU DSGVO',
    fm: 'URL URI',
    fn: 'API GUI ECU FAQ',
    m: 'PC LKW PKW BIC TÜV',
    n: 'LAN WLAN VPN GPS ABS CMS SDK BIOS EKG EEG LCD',
    nf: 'PDF UI CT MRT',
  }).flatMap(([genders, acronyms]) => acronyms.split(' ').map((each) => [each, genders] as const)),
);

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
  const s = /[sxzß]$/i.test(word) ? [word] : [`${word}s`];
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

const asRare = (declension: Declension): Declension => ({ ...declension, isRare: true });

/** Declines by those of the readings that have the gender, or else by all. The first is never rare. */
function declineAll(word: string, readings: string[], gender: string, rare: RegExp): Declension[] {
  const fitting = readings.filter(
    (reading) => gender && reading.split(' ', 1)[0]!.includes(gender),
  );
  const used = fitting.length > 0 ? fitting.map((each) => each.replace(/^\w+/, gender)) : readings;
  return used.map((reading, rank) => ({
    ...decline(word, reading),
    isRare: rank > 0 && rare.test(reading),
  }));
}

/** How the nouns with this ending mostly decline. All but the likeliest way are rare. */
function guesses(word: string, gender: string): Declension[] {
  const lower = word.toLowerCase();
  const base = lower.slice(0, -2);
  // Only the name of a person makes one of a woman: Onkologin, but Cystin.
  const isWoman =
    gender === 'f' || /(er|or|ist|[ae]nt|eur|es|log)$/.test(base) || isListedNoun(`${base}e`);
  const readings = listedEndings(ENDINGS(), lower)
    .flatMap(({ description }) => description.split('|'))
    .filter((reading) => isWoman || !reading.endsWith('0nen'));
  const found = declineAll(word, unique(readings), gender, /^/).slice(0, 3);
  return found.length > 0 ? found : [...withS(word, gender, true).declensions];
}

function fromHead(word: string, head: Head, gender: string, isHyphenated = false): Noun {
  const origin = head.length === word.length ? 'lexicon' : 'compound';
  if (head.description === 'name') return { ...withS(word, gender, false), origin };
  if (head.form === 'oblique') return { origin: 'invariant', declensions: [] };
  if (head.form === 'plural') return { origin, declensions: [decline(word, 'p    0')] };
  if (head.form === 'adjectival') {
    return { origin, declensions: [], adjectivalStem: word.replace(/e[mnrs]?$/, '') };
  }
  // After a hyphen, a loan is as likely as the usual sense: HTML-Tags, but M8-Muttern.
  const alone = isHyphenated ? / rare$|(?<!0s) alone$/ : / rare$/;
  const rare = origin === 'lexicon' ? alone : / (rare|alone)$/;
  const declensions = declineAll(word, head.description.split('|'), gender, rare);
  // A short head may be a false one, and a trade may count what the dictionary does not: Stähle.
  const isShort = origin === 'compound' && head.length < 5;
  if (isShort || !declensions.some(({ plural }) => plural))
    declensions.push(asRare(guesses(word, isShort ? gender : declensions[0]!.genders[0]!)[0]!));
  return { origin, declensions };
}

/** English words with these endings decline as German ones do: Resonatoren, Schedulern. */
const NATURALISED = /(ion|[st]or|um|er|ist|id|ur|ie)$/;

/** Nouns that are mostly a linking s before a commoner head: an Antriebsachse is no Sachse. */
const LINK_AND_HEAD = /^s(achse|enge|erbe|konto|tag|tanz|tier)$/;

/** These leave a noun its gender: der Vorfuß, das Loslager. */
const PARTICLE = /^(ab|auf|aus|ein|los|mit|nach|über|vor)$/;

/** A head this long is believed, whatever stands before it. */
const SURE_HEAD = 6;

/** Of an infinitive: "das Schweißen" is no dative of Schweiß, and "Übereinkommen" no plural only. */
function isSingularAfterAll(whole: Head, heads: readonly Head[], gender: string): boolean {
  if (whole.form !== 'lemma') return whole.form === 'oblique' || gender === 'n';
  const isNeuter = ({ form, length, description }: Head): boolean =>
    form === 'lemma' && length >= SURE_HEAD && description.startsWith('n ');
  return whole.description.startsWith('p ') && (gender === 'n' || heads.some(isNeuter));
}

function plainNoun(word: string, gender: string, isHyphenated = false): Noun {
  const lower = word.toLowerCase();
  const heads = headsOf(lower);
  const isInfinitive = lower.endsWith('n') && isListedVerb(lower);
  const whole = heads[0]?.length === lower.length ? heads[0] : undefined;
  if (whole && !(isInfinitive && isSingularAfterAll(whole, heads, gender))) {
    return fromHead(word, whole, gender, isHyphenated);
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
  // This is a suffix, or the shank of a tool.
  if (lower.endsWith('schaft') && heads.length === 0) {
    const readings = ['f 0 0 0 0en', 'm 0s,0es 0 0 3äfte'];
    return { origin: 'rule', declensions: declineAll(word, readings, gender, / rare$/) };
  }
  const isEnglish = partsOfSpeech(lower).includes('n');
  const isSure = ({ length, form }: Head): boolean =>
    form !== 'oblique' &&
    (length >= SURE_HEAD ||
      (form === 'lemma' &&
        ((length > 3 && lower.length - length > 5) || PARTICLE.test(lower.slice(0, -length)))));
  // A Befundung is no Dung, nor a Konzentrator a Tor.
  const endsInSuffix = ({ length }: Head): boolean => length < 5 && /(dung|ator)$/.test(lower);
  const takesLink = ({ length }: Head): boolean =>
    LINK_AND_HEAD.test(lower.slice(-length)) && isModifier(lower.slice(0, 1 - length));
  const likely = heads
    .filter(({ length }) => !isEnglish || length >= SURE_HEAD)
    .filter((each) => !takesLink(each) && !endsInSuffix(each));
  const head =
    likely.find(({ length }) => isModifier(lower.slice(0, -length))) ?? likely.find(isSure);
  if (!head) {
    const loan = withS(word, gender, true).declensions;
    const [guess, ...others] =
      isEnglish && !NATURALISED.test(lower)
        ? [...loan, ...guesses(word, gender)]
        : [...guesses(word, gender), ...loan];
    return { origin: 'analogy', declensions: [guess!, ...others.map(asRare)] };
  }
  const noun = fromHead(word, head, gender);
  const isAction = head.length >= SURE_HEAD && isListedVerb(lower.slice(-head.length));
  if (head.form === 'lemma' || !(isAction || lower.endsWith('lchen'))) return noun;
  // Punktschweißen and Käbelchen only look like forms of Schweiß and Elch.
  const neuter = decline(word, `n 0s 0 0 ${isAction ? '' : '0'}`);
  return head.form === 'oblique' || gender === 'n'
    ? { origin: 'rule', declensions: [neuter] }
    : { ...noun, declensions: [...noun.declensions, asRare(neuter)] };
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
    declensions: noun.declensions.map((declension) => ({
      ...declension,
      singular: each(declension.singular),
      plural: each(declension.plural),
    })),
  };
}

/** How one word declines, given its gender (`m`, `f` or `n`) where that is known. */
export function analyseNoun(word: string, gender = ''): Noun {
  // For both sexes: Mitarbeiter/in, Kund:in, MitarbeiterIn.
  if (/\p{Ll}([/*:_]-?in|In)$/u.test(word)) {
    return { origin: 'rule', declensions: [decline(word, 'mf 0 0 0 0nen')] };
  }
  const [, before = '', last = ''] = /^(.*[-‑/ ])?(.*)$/su.exec(word)!;
  if (!/^\p{L}{2,}$/u.test(last)) return { origin: 'invariant', declensions: [] };
  if (isAllCapitals(last) && last.length > 4) {
    const noun = plainNoun(capitalise(last.toLowerCase()), gender);
    const known = noun.origin !== 'analogy' && !noun.adjectivalStem;
    if (known) return mapForms(noun, (form) => before + form.toUpperCase());
  }
  if (hasInnerCapital(last) || (before && !isCapitalised(last)))
    return withS(word, gender || (ACRONYM_GENDERS.get(last) ?? ''), true);
  const noun = plainNoun(last, gender, before !== '');
  if (!before) return noun;
  const origin = noun.origin === 'lexicon' ? 'compound' : noun.origin;
  return { ...mapForms(noun, (form) => before + form), origin };
}

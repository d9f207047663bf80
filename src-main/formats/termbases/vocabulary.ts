import type { Gender, PartOfSpeech, Term, TermStatus } from '../../terms/concept.ts';
import { canonicalLanguage } from '../../text/language.ts';

/** The data categories (ISO 12620) that Intarsia understands. Any other field is kept as an extra field. */
export type DataCategory =
  | 'status'
  | 'forbidden'
  | 'preferred'
  | 'partOfSpeech'
  | 'gender'
  | 'caseSensitive'
  | 'reliability'
  | 'context'
  | 'note'
  | 'source'
  | 'form'
  | 'domain'
  | 'definition'
  | 'doNotTranslate';

/** A name or value without its letter case, spaces and punctuation. */
export function normaliseName(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Looks a word up among the spellings of each value, which are normalised and space-separated. */
export function lookupTable<T extends string>(
  spellings: Record<T, string>,
): (word: string) => T | undefined {
  const values = new Map<string, T>();
  for (const [value, words] of Object.entries<string>(spellings)) {
    for (const word of words.trim().split(/\s+/)) values.set(word, value as T);
  }
  return memoised((word) => values.get(normaliseName(word)));
}

/** Caches a function's results, since a file repeats a few names millions of times. */
export function memoised<T>(compute: (word: string) => T): (word: string) => T {
  const known = new Map<string, T | null>();
  return (word) => {
    const hit = known.get(word);
    if (hit !== undefined) return (hit ?? undefined) as T;
    const value = compute(word);
    if (known.size < 2000 && word.length < 60) known.set(word, value ?? null);
    return value;
  };
}

export const dataCategoryOf = lookupTable<DataCategory>({
  status: `status administrativestatus normativeauthorization usagestatus termstatus usage
    tevaluation evaluation approved verwendung verwendungsstatus stav statut`,
  forbidden: `forbidden xboolforbidden forbiddenterm forbiddenterms donotuse dontuse avoid banned
    prohibited blacklist nonterm verboten nichtverwenden zakázáno deprecated`,
  preferred: 'preferred bevorzugt',
  partOfSpeech: 'partofspeech pos wordclass grammar wortart slovnídruh',
  gender: 'grammaticalgender gender genus rod',
  caseSensitive: 'casesensitive casesensitivity matchcase',
  reliability: 'reliabilitycode reliability treliability',
  context: 'context example examples kontext beispiel',
  note: `note notes comment comments remark remarks info anmerkung anmerkungen bemerkung
    bemerkungen kommentar hinweis notiz poznámka`,
  source: 'source termsource reference quelle',
  form: 'inflectedform inflectedforms forms',
  domain: `subjectfield subject domain domains edomains field fachgebiet sachgebiet bereich obor`,
  definition: 'definition def description beschreibung definice',
  doNotTranslate: 'donottranslate dnt untranslatable nontranslatable nichtübersetzen',
});

/** Whether a field with this name holds a usage status, such as preferred or forbidden. */
export const isUsageStatusField = (name = ''): boolean =>
  /^(status|forbidden|preferred)$/.test(dataCategoryOf(name) ?? '');

/** `workflow` stands for a process status, such as approved, which says nothing about usage. */
export const statusOf = lookupTable<TermStatus | 'superseded' | 'workflow'>({
  preferred: `preferred preferredterm preferredtermadmnsts standardizedterm recommended
    standardizedtermadmnsts standardized standardised bevorzugt vorzugsbenennung preferovaný`,
  admitted: `admitted admittedterm admittedtermadmnsts allowed accepted permitted synonym
    erlaubt zugelassen zulässig povolený`,
  deprecated: `deprecated deprecatedterm deprecatedtermadmnsts notrecommended obsolete outdated
    veraltet zastaralý`,
  superseded: 'superseded supersededterm supersededtermadmnsts',
  forbidden: `forbidden forbiddenterm prohibited banned blocked blacklisted rejected donotuse
    dontuse avoid notallowed nonterm verboten gesperrt abgelehnt nichtverwenden zakázaný`,
  workflow: `approved notapproved new draft proposed proposedterm proposedtermadmnsts pending
    final finalized confirmed reviewed validated verified unverified active ok freigegeben neu
    legalterm legaltermadmnsts regulatedterm regulatedtermadmnsts yes no true false`,
});

export const partOfSpeechOf = lookupTable<PartOfSpeech>({
  noun: 'noun n nn subst substantiv nomen',
  verb: 'verb v vb',
  adjective: 'adjective adj adjektiv',
  adverb: 'adverb adv',
  name: 'propernoun propername name eigenname',
  other: 'other',
});

export const genderOf = lookupTable<Gender>({
  masculine: 'masculine m masc mask maskulin maskulinum männlich der',
  feminine: 'feminine f fem feminin femininum weiblich die',
  neuter: 'neuter n nt neut neutr neutrum sächlich das',
});

const answerOf = lookupTable({
  yes: 'true yes y x 1 ja j wahr ano oui vrai',
  no: 'false no n 0 nein falsch ne non faux',
});

export function flagOf(value: string): boolean | undefined {
  if (/^[✓✔☑]$/.test(value)) return true;
  if (/^[-–—]$/.test(value)) return false;
  const answer = answerOf(value);
  return answer && answer === 'yes';
}

/** IATE counts 1, 2, 3, 4 in TBX v2 and 1, 6, 9, 10 in v3, and uses words in its CSV. */
const gradeOf = lookupTable({
  1: '0 1 reliabilitynotverified notverified downgradepriortodeletion',
  2: '2 5 6 minimumreliability',
  3: '3 7 8 9 reliable',
  4: '4 10 veryreliable',
});

export function reliabilityOf(value: string): Term['reliability'] {
  const grade = gradeOf(value);
  return grade === undefined ? undefined : (Number(grade) as Term['reliability']);
}

/** The languages in which the headings and names of glossaries are expected. */
export const COMMON_LANGUAGES = ['en', 'de', 'fr', 'es', 'cs'];

let languageNames: Map<string, string> | undefined;

/** Every language with a two-letter code, by its own name and its name in a few others. */
function namedLanguages(): Map<string, string> {
  if (languageNames) return languageNames;
  const options = { type: 'language', fallback: 'none' } as const;
  const common = COMMON_LANGUAGES.map((x) => new Intl.DisplayNames([x], options));
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  languageNames = new Map();
  for (const code of letters.flatMap((a) => letters.map((b) => a + b))) {
    if (canonicalLanguage(code) !== code) continue;
    for (const names of [...common, new Intl.DisplayNames([code], options)]) {
      const name = normaliseName(names.of(code) ?? '');
      if (name && !languageNames.has(name)) languageNames.set(name, code);
    }
  }
  return languageNames;
}

const variantOf = lookupTable({
  US: 'us usa unitedstates american',
  GB: 'gb uk unitedkingdom british',
  DE: 'de germany deutschland',
  CH: 'ch switzerland schweiz',
  AT: 'at austria österreich',
  CA: 'ca canada',
  FR: 'fr france',
  ES: 'es spain',
  BR: 'br brazil',
  PT: 'pt portugal',
  Hans: 'simplified prc china',
  Hant: 'traditional taiwan',
});

/** The language that a code or a name stands for: `DE`, `nl-nl`, `Deutsch`, `English (UK)`. */
export const parseLanguage = memoised((typed: string): string | undefined => {
  const word = typed.normalize('NFKC').replace(/[.:*]\s*$/, '');
  if (/^\s*[a-z]{2,3}([-_]([a-z]{2}|han[st]|latn|cyrl|\d{3}))*\s*$/i.test(word)) {
    return canonicalLanguage(word);
  }
  const whole = namedLanguages().get(normaliseName(word));
  if (whole) return whole;
  const [name = '', ...rest] = word.trim().split(/[\s_(,-]+/);
  const [code, variant] = [namedLanguages().get(normaliseName(name)), variantOf(rest.join(''))];
  if (!code || !variant) return undefined;
  return variant === code.toUpperCase() ? code : `${code}-${variant}`;
});

/** As `parseLanguage`, for a place that can only hold a language, so any valid tag will do. */
export const parseLanguageTag = memoised((word) => {
  // IATE files codes and formulas under "multiple languages".
  const special = /^\s*(mul|zxx)\s*$/i.exec(word)?.[1]?.toLowerCase();
  return special ?? canonicalLanguage(word) ?? parseLanguage(word);
});

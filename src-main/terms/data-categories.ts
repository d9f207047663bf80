import type { ExtraField, Gender, PartOfSpeech, Term, TermStatus } from './concept.ts';
import { PROCESS_STATUS } from './process-status.ts';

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

/** `workflow` and `unapproved` stand for process statuses, which say nothing about usage. */
export const statusOf = lookupTable<TermStatus | 'superseded' | 'workflow' | 'unapproved'>({
  preferred: `preferred preferredterm preferredtermadmnsts standardizedterm recommended
    standardizedtermadmnsts standardized standardised bevorzugt vorzugsbenennung preferovaný`,
  admitted: `admitted admittedterm admittedtermadmnsts allowed accepted permitted synonym
    erlaubt zugelassen zulässig povolený`,
  deprecated: `deprecated deprecatedterm deprecatedtermadmnsts notrecommended obsolete outdated
    veraltet obsolet obsolète obsoleto zastaralý`,
  superseded: 'superseded supersededterm supersededtermadmnsts',
  forbidden: `forbidden forbiddenterm prohibited banned blocked blacklisted rejected donotuse
    dontuse avoid notallowed nonterm verboten gesperrt abgelehnt nichtverwenden zakázaný
    unwort unzulässig nichterlaubt interdit prohibido vietato verboden`,
  unapproved: `notapproved unapproved notyetapproved draft proposed proposedterm proposedtermadmnsts
    proposal suggested candidate pending pendingapproval pendingreview awaitingapproval inreview
    underreview needsreview tobereviewed unconfirmed notconfirmed unverified notvalidated onhold
    inactive archived deleted tbd tbc nichtfreigegeben nichtgenehmigt unbestätigt ungeprüft entwurf
    vorschlag vorgeschlagen inprüfung inarbeit zuprüfen nonapprouvé nonvalidé àvalider brouillon
    noaprobado borrador nonapprovato neschváleno návrh`,
  workflow: `approved new final finalized confirmed reviewed validated verified active ok freigegeben neu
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

const LANGUAGE_PREFIX = /^\[([\w-]+)\] /;

/** `[en] definition` → `['en', 'definition']`; a field of the whole concept has no language. */
export function splitFieldName(name: string): [language: string, name: string] {
  const match = name.startsWith('[') ? LANGUAGE_PREFIX.exec(name) : null;
  return match ? [match[1]!, name.slice(match[0].length)] : ['', name];
}

/** The usage status that a word states, if it states one. */
export function usageStatusOf(word: string): TermStatus | undefined {
  const status = statusOf(word);
  return status === 'superseded'
    ? 'deprecated'
    : status === 'workflow' || status === 'unapproved'
      ? undefined
      : status;
}

export const isUnapproved = (word: string): boolean => statusOf(word) === 'unapproved';

/** The field by which a reader records that a spreadsheet shows a term as withdrawn. */
export const FORMATTING = 'formatting';

/** What a field of any tool is about, by its name: `across_ISO_picklist_Usage`, `x-translatable`. */
const topicOf = memoised((name) => {
  if (name === PROCESS_STATUS) return undefined;
  const words = normaliseName(splitFieldName(name)[1]);
  if (/donottranslat|^x?dnt|(?:no[nt]?|un)translat|nichtübersetz/.test(words))
    return 'untranslated';
  if (
    /^(?:x|xbool|is)?(?:translat(?:e|able|ion(?:needed|note|required))|locali[sz](?:e|able)|übersetz(?:en|bar))$/.test(
      words,
    )
  ) {
    return 'translated';
  }
  if (/approv|freig(?:abe|egeben)|validated/.test(words)) return 'approval';
  if (/^(?:weblate)?flags$|^terminfo$/.test(words)) return 'flags';
  return /status|usage$|verwendung$/.test(words) || dataCategoryOf(words) === 'status'
    ? 'status'
    : undefined;
});

export function flagsDoNotTranslate({ name, value }: ExtraField): boolean {
  const topic = topicOf(name);
  if (topic === 'flags') return /\bread-only\b/.test(value);
  return (
    (topic === 'untranslated' || topic === 'translated') &&
    flagOf(value) === (topic === 'untranslated')
  );
}

/** The status by which a field bans a term. memoQ's flag for that is NonTerm. */
export function statusIn({ name, value }: ExtraField): TermStatus | undefined {
  const topic = topicOf(name);
  if (topic === 'flags') return /\b(?:NonTerm|forbidden)\b/.test(value) ? 'forbidden' : undefined;
  const status = topic === 'status' || topic === 'approval' ? usageStatusOf(value) : undefined;
  return status === 'forbidden' || status === 'deprecated' ? status : undefined;
}

/** Why a field of a term, or of its concept, keeps the term from being enforced. */
export function doubtIn(field: ExtraField): string | undefined {
  const { name, value } = field;
  if (name === FORMATTING) return value;
  const topic = topicOf(name);
  if (topic === 'approval' && flagOf(value) === false) return 'not approved';
  const isDoubted =
    topic === 'approval' || topic === 'status' ? isUnapproved(value) || statusIn(field) : false;
  return isDoubted ? `its status is “${value}”` : undefined;
}

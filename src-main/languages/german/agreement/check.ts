/** Whether the words before a German noun fit it. Where their reading is in doubt, they do. */
import { distance } from 'fastest-levenshtein';
import type { Agrees, SourcePhrase, SourceTerm } from '../../language.ts';
import type { Grammar, InflectedTerm } from '../../paradigm.ts';
import { adjectiveEndings, PARTITIVE, strengthOf } from './attributes.ts';
import {
  hasFullVerb,
  hasSubject,
  listsObjects,
  PLURAL_AUXILIARY,
  SINGULAR_AUXILIARY,
} from './clause.ts';
import { objectCases } from './government.ts';
import { gendersOf, isAdjective } from './words.ts';
import { CONTRACTIONS, determinerOf, isFormOf } from '../determiners.ts';
import {
  DATIVE,
  GENITIVE,
  NOMINATIVE,
  PREPOSITIONS,
  type Reading,
  READINGS,
} from '../determiners.ts';
import { inflect } from '../inflect.ts';
import { analyseNoun } from '../noun.ts';
import { ADJECTIVE_ENDING, isListedVerb } from '../vocabulary.ts';

/** What is known of a phrase besides the words before it. It settles readings that they leave open. */
export interface Setting extends SourcePhrase {
  /** The source has the same word. Usage differs on the gender of such a one: der or das Space. */
  readonly isLoan?: boolean;
  readonly isObject?: boolean;
  /** The word after the phrase in the translation. */
  readonly next?: string;
}

/** These are also conjunctions, or follow their noun, and then govern nothing after them. */
const UNSURE_PREPOSITION =
  /^(bis|während|seit|um|ohne|(an)?statt|gegenüber|entgegen|entsprechend|laut|ab|außer|je|gemäß|entlang)$/;

/** These stand without a noun as often as with one. */
const UNSURE_DETERMINER = /^(sein|ihr|alles?|welche.?|meinen?)$/;

/** An adverb before an attribute, whose "am" holds no article: "die am häufigsten gemeldeten Fälle". */
const SUPERLATIVE = /\bam \p{Ll}+sten (?=\p{Ll}{4,}e[mnrs]? $)/u;

const RELATIVE = /^(der|die|das|dem|den)$/;

const SEVERAL = /^(beide[nr]?|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|zwölf|mehreren?)$/;

/** These stay in the singular after a number: "drei Stück". */
const MEASURE =
  /(stück|paar|blatt|satz|grad|prozent|euro|cent|dollar|pfund|gramm|kilo|zoll|fuß|bar|volt|watt|byte|bit|uhr)$/i;

/** One word for many: its plural, if it has one, means something else. */
export const COLLECTIVE =
  /(schaft|zubehör|gepäck|ware|aufwand|bedarf|besitz|bestand|material|inhalt|geschirr|granulat|muskulatur|schutz|leergut|mobiliar|personal|unkraut)$/i;

const endingOf = (word: string): string => ADJECTIVE_ENDING.exec(word)?.[0] ?? '';

const isAttribute = (word: string): boolean =>
  /^\p{Ll}{4,}$/u.test(word) && !determinerOf(word) && isAdjective({ lower: word, isNoun: false });

/** The cases, numbers and genders in which a term has this form. None if it is no declined noun. */
export function readingsOf(
  term: string,
  form: string,
  grammar: Grammar,
  isLoan = false,
): Reading[] {
  const { table, partOfSpeech } = inflect(term, grammar);
  if (partOfSpeech !== 'noun' || table.columns[0] !== 'Singular') return [];
  const genders = isLoan && !grammar.gender ? 'mfn' : gendersOf({ ...grammar, text: term });
  return READINGS.filter(
    (reading) =>
      genders.includes(reading.gender) &&
      table.rows[reading.case]!.cells[Number(reading.isPlural)]!.some(
        (cell) => cell.toLowerCase() === form.toLowerCase(),
      ),
  );
}

/** Whether this word of a term is an adjective before its noun, even one that the lexicon lacks. */
function isDeclined(term: string, grammar: Grammar, at: number): boolean {
  const spellings = inflect(term, grammar).forms.map((form) => form.split(' ')[at] ?? '');
  return new Set(spellings).size > 1 && spellings.every((word) => /^\p{Ll}.*e[mnrs]?$/u.test(word));
}

const opensGenitive = (word: string): boolean => word.endsWith('es') && !!determinerOf(word);

const hasPlural = (term: string, grammar: Grammar): boolean =>
  inflect(term, grammar).table.rows.some(({ cells }) => cells[1]?.length);

/**
 * "Before connecting the cable" is no command. A finite verb is not tacked on to another, as in "startet die
 * Pumpe anlaufen". "Der Motor tauschen" has an object, and no subject.
 */
function suitsVerb(before: string, term: string, form: string, setting: Setting): boolean {
  const { next = '', verbForm, subject } = setting;
  if (verbForm === 'gerund' && next === 'Sie' && before.trim() === '') return false;
  const isTackedOn = form === `${term}d` || (form === term && hasFullVerb(before));
  if (verbForm === 'third-person' && isTackedOn) return false;
  if (form !== term || subject || /^\p{L}/u.test(next)) return true;
  const [, lead, noun] = /^ ?((?:Der|Ein) (?:\p{Ll}+ )*)(\p{Lu}\p{L}+) $/u.exec(before) ?? [];
  return !noun || agrees(lead!, noun, noun, {}, { isObject: true });
}

/** Whether a phrase that opens its sentence can have this reading. */
function suitsOpening(reading: Reading, { isSubject, isObject, next = '' }: Setting): boolean {
  if (isObject) return reading.case !== NOMINATIVE;
  if (!isSubject) return true;
  const contradicts = reading.isPlural
    ? SINGULAR_AUXILIARY.test(next)
    : PLURAL_AUXILIARY.test(next) || isListedVerb(next);
  return reading.case === NOMINATIVE && !contradicts;
}

/** Whether a phrase that follows these words, with no preposition, can have this reading. */
function suitsRole({ case: index }: Reading, words: readonly string[], setting: Setting): boolean {
  if (setting.isDirectObject) return objectCases(words).includes(index);
  const last = words.at(-1)!;
  if (!setting.isAttribute || !(/^\p{Lu}/u.test(last) || PARTITIVE.test(last)) || last === 'Sie')
    return true;
  // Nothing but its attribute follows the noun that opens a sentence.
  const isFirst = words.slice(0, -1).every((word) => determinerOf(word) ?? isAttribute(word));
  return isFirst ? index === GENITIVE : index !== DATIVE;
}

/** `before` is the text up to the word that holds `form`, one of the forms of `term`. */
export function agrees(
  before: string,
  term: string,
  form: string,
  grammar: Grammar,
  setting: Setting = {},
): boolean {
  if (grammar.partOfSpeech === 'verb') return suitsVerb(before, term, form, setting);
  let readings = readingsOf(term, form, grammar, setting.isLoan);
  if (readings.length === 0) return true;
  // "Gehäuse" is both numbers, and only its article tells which.
  const inNumber = readings.filter(({ isPlural }) => isPlural === setting.isPlural);
  const hasSingular = (): boolean =>
    readingsOf(term, term, grammar).some(({ isPlural }) => !isPlural);
  const needsPlural = (): boolean =>
    !COLLECTIVE.test(term) &&
    (setting.hasArticle || !MEASURE.test(term)) &&
    hasPlural(term, grammar);
  const mustMatch = setting.isPlural ? needsPlural() : setting.isPlural === false && hasSingular();
  if (inNumber.length > 0 || mustMatch) readings = inNumber;
  const recent = before.slice(-120).replace(SUPERLATIVE, '');
  const words = (recent.match(/[\p{L}\p{N}-]+|\S/gu) ?? []).flatMap((word, at, all) => {
    const opensSentence = at === 0 || /[.:!?„"(]/.test(all[at - 1]!);
    const small = opensSentence || /^Ihr(e[mnrs]?)?$/.test(word) ? word.toLowerCase() : word;
    return CONTRACTIONS.get(small)?.split(' ') ?? small;
  });
  const own = form.split(' ');
  const adjectives = own.slice(
    0,
    own.findIndex((word, at) => !isAttribute(word) && !isDeclined(term, grammar, at)),
  );
  if (own.length === 1 && analyseNoun(term).adjectivalStem) adjectives.push(form);
  while (isAttribute(words.at(-1) ?? '')) adjectives.push(words.pop()!);

  const isCounted = SEVERAL.test(words.at(-1) ?? '');
  if (isCounted && MEASURE.test(term)) return true;
  // Only without an article is "beide" one itself.
  if (isCounted && (!determinerOf(words.at(-1)!) || determinerOf(words.at(-2) ?? ''))) words.pop();

  const article = words.at(-1) ?? '';
  const determiner = determinerOf(article);
  if (determiner) words.pop();
  const preposition = PREPOSITIONS.has(words.at(-1) ?? '') ? words.pop()! : '';
  const mayBeRelative = !setting.hasArticle && RELATIVE.test(article) && words.at(-1) === ',';
  const opens = !preposition && words.length === 0;
  const isUnsure =
    UNSURE_DETERMINER.test(article) &&
    !(setting.hasArticle && opens) &&
    !/\p{Ll} Ihr (\p{Ll}+ )*$/u.test(before);
  // A singular that no word accompanies is no genitive: "wenn Fehlerzustandes auftreten".
  const isAlone =
    !(determiner || preposition || adjectives.length > 0) && !words.slice(-4).some(opensGenitive);
  if (isUnsure || mayBeRelative || isAlone)
    readings = readings.filter((reading) => reading.isPlural || reading.case !== GENITIVE);
  if (isUnsure || mayBeRelative) return readings.length > 0;
  if (opens) readings = readings.filter((reading) => suitsOpening(reading, setting));
  else if (!preposition && (determiner || adjectives.length > 0))
    readings = readings.filter((reading) => suitsRole(reading, words, setting));
  if (determiner && (hasSubject(words.join(' ')) || listsObjects(before, setting.next))) {
    readings = readings.filter((reading) => reading.case !== NOMINATIVE);
  }
  // With neither, "prüfen" may be a verb. No verb ends as "neues" and "neuem" do.
  const isSure = (word: string): boolean =>
    Boolean(determiner || preposition) || own.includes(word) || /e[ms]$/.test(word);

  // A lone singular needs no case: "von Kunde zu Kunde".
  const hasCase = determiner || adjectives.length > 0 || readings.every(({ isPlural }) => isPlural);
  // Nor is "zu" one in "eine zu kleine Manschette" or "bis zu zwei Geräte".
  const mayBeAdverb = preposition === 'zu' && !determiner && (adjectives.length > 0 || isCounted);
  if (preposition && hasCase && !mayBeAdverb && !UNSURE_PREPOSITION.test(preposition)) {
    readings = readings.filter((reading) => PREPOSITIONS.get(preposition)!.includes(reading.case));
  }
  return readings.some((reading) => {
    if (determiner && !isFormOf(determiner, article, reading)) return false;
    if (isCounted && !reading.isPlural) return false;
    const both = adjectiveEndings(reading);
    const endings = determiner || opens ? [both[strengthOf({ determiner }, reading)]] : both;
    return adjectives.filter(isSure).every((word) => endings.includes(endingOf(word)));
  });
}

/** The translation of which this word is most likely meant as a form. */
export function ownerOf(targets: readonly InflectedTerm[], written: string): InflectedTerm {
  const apart = ({ forms }: InflectedTerm): number =>
    Math.min(...forms.map((form) => distance(form.toLowerCase(), written.toLowerCase())));
  return targets.toSorted((a, b) => apart(a) - apart(b))[0]!;
}

export function checkTerm({ term, targets }: SourceTerm, phrase: SourcePhrase): Agrees {
  return (before, form, next = '') => {
    const isForm = (other: string): boolean => other.toLowerCase() === form.toLowerCase();
    const owners = targets.filter(({ forms }) => forms.some(isForm));
    if (owners.length === 0) {
      // "Plane" is an old dative, which the model takes for the plural. Anything else is a compound.
      const isRare = targets.some(({ rare }) => rare?.some(isForm));
      return !isRare && !phrase.standsAlone;
    }
    return owners.every(({ text, partOfSpeech, gender }) => {
      const isLoan = text.toLowerCase() === term.toLowerCase();
      const setting = { ...phrase, next: next.trim(), isLoan };
      // "Das Schleifen" is grinding, and no plural of Schleife.
      const mayBeAction = !gender && term.endsWith('ing') && /e[lr]?n$/.test(text);
      return [gender, ...(mayBeAction ? (['neuter'] as const) : [])].some((each) =>
        agrees(before, text, form, { partOfSpeech, gender: each }, setting),
      );
    });
  };
}

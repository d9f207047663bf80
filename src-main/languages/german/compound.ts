import { applyEdits, listedEndings, lookUp } from '../lexicon.ts';
import { memo } from '../memo.ts';
import { unique } from '../paradigm.ts';
import {
  ADJECTIVE_ENDING,
  isAdjectiveStem,
  isFunctionWord,
  isListedVerb,
  isLowerCaseWord,
  NOUNS,
  WORDS,
} from './vocabulary.ts';

// Every function here takes its words in lower case.

/** Longer runs of letters are not words, and are not taken apart. */
const LONGEST_WORD = 80;

/** Suffixes that happen to be spelt like words: a Landschaft is no Schaft, a Station no Ion. */
const SUFFIX =
  /^(schaft|ion|ist|ent|ant|bar|los|haft|tum|eur|ur|er|ei|ie|in|inn|ine|age|ade|ern|nis|ling|lein|chen|ier|ismus|ment|ell|ett|ette|ess|esse|sam|at|it|ol|on|or|al|el|ik|ung|ens|ren|sen|ten|gen|ner|ler|ter|rin|lin|ator|ade|ase|ose|eis|ale|ate|ite)(e|s|n|en|es|em|er|nen)?$/;

const COMBINING_FORM =
  /^(aero|agrar|anti|audio|binnen|bio|cyber|elektro|euro|ferro|geo|giga|hydro|hyper|infra|inter|kilo|makro|mega|meta|mikro|milli|mini|mono|multi|nano|neuro|nicht|öko|poly|pseudo|psycho|rück|semi|sonder|sub|super|tele|thermo|turbo|ultra|vize|zwei|drei|vier|mehr|gesamt|einzel|höchst|mindest|innen|außen|ober|unter|vorder|hinter|neben|erst|zweit|dritt|selbst)$/;

/** These derive a new word, and make no compound: an Anlage is no Lage, nor a Vorteil a Teil. */
const PREFIX =
  /^(ab|an|auf|aus|be|bei|durch|ein|emp|ent|er|fort|ge|her|hin|miss|mit|nach|über|um|un|ver|vor|zer|zu)$/;

/** Nouns with these endings take an -s- before the next part: Wartungs·plan. */
export const TAKES_LINKING_S = /(ung|heit|keit|schaft|ion|tät|ling|tum)$/;

const UMLAUTS: Record<string, string> = { ä: 'a', ö: 'o', ü: 'u' };

/** A noun of the lexicon that a word ends in. */
export interface Head {
  /** How many of the word's letters it takes. */
  readonly length: number;
  /** As the lexicon has it. */
  readonly description: string;
  /** How the word stands to the listed noun. */
  readonly form: 'lemma' | 'plural' | 'oblique' | 'adjectival';
  /** The whole word with this head in its dictionary form. */
  readonly lemma: string;
}

const NOUN_ENDINGS = [
  'n',
  'e',
  'en',
  's',
  'es',
  'er',
  'ern',
  'nen',
  'se',
  'sen',
  'ses',
  'ns',
  'ien',
];

const FORM_ORDER = ['lemma', 'plural', 'adjectival', 'oblique'];

/** The nouns of which this word could be a form. */
function possibleLemmas(word: string): string[] {
  const lemmas = [word];
  for (const ending of NOUN_ENDINGS)
    if (word.endsWith(ending)) lemmas.push(word.slice(0, -ending.length));
  if (/[äöü]/.test(word)) {
    for (const stem of [...lemmas]) {
      const plain = stem.replace(/[äöü](?=u?[^aeiouäöü]*(e[lnr])?$)/, (umlaut) => UMLAUTS[umlaut]!);
      if (plain !== stem) lemmas.push(plain);
    }
  }
  if (word.endsWith('en'))
    for (const ending of ['um', 'us', 'a', 'o']) lemmas.push(word.slice(0, -2) + ending);
  else if (word.endsWith('a')) lemmas.push(`${word.slice(0, -1)}um`);
  else if (/e[mr]$/.test(word)) lemmas.push(word.slice(0, -1));
  return lemmas;
}

function formOf(word: string, lemma: string, description: string): Head['form'] | undefined {
  if (description === 'adjectival') {
    return word.replace(/e[mnrs]$/, 'e') === lemma ? 'adjectival' : undefined;
  }
  if (word === lemma) return 'lemma';
  const readings = description.split('|').map((reading) => reading.split(' '));
  const plurals = readings.flatMap((cells) => applyEdits(lemma, cells[4]));
  if (plurals.includes(word)) return 'plural';
  const singulars = readings.flatMap((cells) => applyEdits(lemma, cells[1]));
  const dative = /e[lr]?n$/.test(word) && plurals.includes(word.slice(0, -1));
  const long =
    word === `${lemma}es` && /[^e].$|ie.$|em$/.test(lemma) && singulars.includes(`${lemma}s`);
  return dative || long || singulars.includes(word) ? 'oblique' : undefined;
}

/** Each listed noun, in any form, that ends the word. The longest and least inflected come first. */
export function headsOf(word: string): Head[] {
  const heads: Head[] = [];
  for (const lemma of possibleLemmas(word)) {
    for (const { size, description } of listedEndings(NOUNS(), lemma)) {
      const start = lemma.length - size;
      if (description === 'name' && start > 0) continue;
      const form = formOf(word.slice(start), lemma.slice(start), description);
      const short = size < 3 && !/(öl|ei)$/.test(lemma);
      if (!form || (start > 0 && (short || SUFFIX.test(word.slice(start))))) continue;
      heads.push({ length: word.length - start, description, form, lemma });
    }
  }
  const rank = (head: Head): number => FORM_ORDER.indexOf(head.form);
  return heads.sort((a, b) => b.length - a.length || rank(a) - rank(b));
}

/** Whether the lexicon has this very word as a form of a noun. */
export function isListedNoun(word: string): boolean {
  return possibleLemmas(word).some((lemma) => {
    const description = lookUp(NOUNS(), lemma);
    return description !== undefined && formOf(word, lemma, description) !== undefined;
  });
}

/** One word as it stands in front of another: Arbeits-, Schul-, Bücher-, Absperr-, Rot-. */
function isFirstPart(part: string): boolean {
  if (part.length < 3) return part === 'öl' || part === 'ei';
  if (/.{4}(ung|heit|keit|tion|tät|schaft)s$/.test(part)) return true;
  const kind = lookUp(WORDS(), part);
  if (COMBINING_FORM.test(part) || (kind && kind !== 'function' && kind !== 'particle'))
    return true;
  if ((SUFFIX.test(part) && part !== 'eis') || PREFIX.test(part)) return false;
  const linked = [...possibleLemmas(part), `${part}e`, part.replace(/s$/, 'e')];
  return (
    linked.some((noun) => noun.length > 2 && lookUp(NOUNS(), noun) !== undefined) ||
    [`${part}en`, `${part}n`].some(isListedVerb)
  );
}

const rememberModifier = memo<boolean>(20000);

/** Whether the letters are one or more words that can begin a compound. */
export function isModifier(letters: string): boolean {
  if (letters.length > LONGEST_WORD) return false;
  return rememberModifier(letters, () => {
    if (isFirstPart(letters)) return true;
    const prefixed = (size: number): boolean =>
      PREFIX.test(letters.slice(0, size)) &&
      letters.length > size + 3 &&
      isModifier(letters.slice(size));
    if ([2, 3, 4, 5].some(prefixed)) return true;
    for (let cut = letters.length - 3; cut >= 3; cut--) {
      if (isFirstPart(letters.slice(cut)) && isModifier(letters.slice(0, cut))) return true;
    }
    return false;
  });
}

/** Whether the letters are one or more words that can end a compound. */
function isTail(letters: string): boolean {
  if (SUFFIX.test(letters) || (letters.length < 4 && isFunctionWord(letters) && letters !== 'weg'))
    return false;
  const fits = ({ length, description }: Head): boolean =>
    description !== 'name' &&
    (length === letters.length
      ? length > 2 || letters === 'öl'
      : isModifier(letters.slice(0, -length)));
  if (headsOf(letters).some(fits)) return true;
  const action = /^(.{4,})ung(en)?$/.exec(letters)?.[1];
  if (action && isListedVerb(`${action}en`)) return true;
  return (
    letters.length > 3 && [letters, letters.replace(ADJECTIVE_ENDING, '')].some(isAdjectiveStem)
  );
}

function gendersOf({ description }: Head): string {
  return description.match(/(?<=^|\|)[mfn]+(?= )/g)?.join('') ?? '';
}

/**
 * Whether the letters of `part` really belong to a longer word that ends here: Drogen·kontrolle has
 * no Rolle. A true compound also has the gender of its head, so die Legende has no Ende.
 */
function endsLongerWord(before: string, part: string): boolean {
  const word = before + part;
  if (
    COMBINING_FORM.test(word) ||
    (!isListedNoun(word) && isLowerCaseWord(word)) ||
    (/end(e|en)$/.test(word) && isLowerCaseWord(word))
  )
    return true;
  const heads = headsOf(word);
  const own = heads
    .filter(({ length }) => length === part.length)
    .map(gendersOf)
    .join('');
  const [longest] = heads;
  if (!longest || longest.length <= part.length) return false;
  const outside = word.slice(0, -longest.length);
  const inside = before.slice(outside.length);
  // Arbeit·s·amt is not Arbeit·samt.
  if (outside && (/^(s|n|r|en|er|es)$/.test(inside) || !isModifier(outside))) return false;
  const its = heads
    .filter(({ length }) => length === longest.length)
    .map(gendersOf)
    .join('');
  const agrees = !own || !its || [...its].some((gender) => own.includes(gender));
  return !agrees || !isModifier(inside);
}

/**
 * Whether `part` is a true part of the word `before + part + after`. The rest must be words too,
 * which parts Absperr·armatur and Armatur·en·gehäuse from Bank·ett and Ventil·ator. An unknown rest
 * passes beside a long part, in a word that the lexicon lacks: Bypass·armatur, Cloud·speicher.
 */
export function isCompoundPart(before: string, part: string, after: string): boolean {
  const word = before + part + after;
  if (word.length > LONGEST_WORD || (part.length < 3 && part !== 'öl')) return false;
  if (before && SUFFIX.test(part)) return false;
  if (before && endsLongerWord(before, part)) return false;
  const novel = part.length >= (before.length > 6 ? 4 : 5) && !isListedNoun(word);
  const opens =
    !before ||
    isModifier(before) ||
    (novel && before.length >= 3 && !PREFIX.test(before) && !isAdjectiveStem(part));
  if (!opens || !after) return opens;
  const tails = unique([
    after,
    after.replace(/^s/, ''),
    after.replace(/^(e?[ns]|er)/, ''),
    after.replace(/^e/, ''),
  ]);
  if (tails.some((tail) => tail.length >= 2 && isTail(tail))) return true;
  return (
    novel &&
    after.length >= 6 &&
    !/^(is)?ier|^(at|it)[aiouä]|^(er)?inn|^isch|^lich|^schaft|^[eo]r(ung|ei)/.test(after)
  );
}

/**
 * The stretches of a word that may be nouns of a compound, at any depth. A quick superset: each
 * lies between two places where a modifier ends or a listed head starts.
 */
export function possibleParts(word: string): string[] {
  if (word.length < 5 || word.length > LONGEST_WORD) return [];
  const starts = [0];
  for (let at = 2; at <= word.length - 2; at++) if (isModifier(word.slice(0, at))) starts.push(at);
  const cuts = unique([
    word.length,
    ...starts,
    ...headsOf(word).map(({ length }) => word.length - length),
  ]);
  return cuts.flatMap((start) =>
    cuts.filter((end) => end > start + 1).map((end) => word.slice(start, end)),
  );
}

/** Whether the rest of a word is a listed noun, or a compound that ends in one. */
export const isNounOrCompound = (rest: string): boolean =>
  isListedNoun(rest) ||
  headsOf(rest).some(({ length }) => length > 3 && isModifier(rest.slice(0, -length)));

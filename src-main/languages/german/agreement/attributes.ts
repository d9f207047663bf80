/*
 * Reads a noun phrase backwards from its noun: adjectives, a determiner, a preposition. No word is
 * unambiguous ("die" has eight readings, and "öffnen" looks like an adjective), but together they
 * leave few: the longest stretch whose words can all agree is taken to be the phrase.
 */
import { AGREEMENT } from '../adjective.ts';
import { ADJECTIVE_ENDING, isListedVerb } from '../vocabulary.ts';
import type { Replacement } from '../../../text/splice.ts';
import { casedLike } from '../../letters.ts';
import { ACCUSATIVE, columnOf, CONTRACTIONS, DATIVE, DEFINITE, GENITIVE } from '../determiners.ts';
import { determinerOf, isFormOf, NOMINATIVE, PREPOSITIONS, READINGS } from '../determiners.ts';
import type { Determiner, Reading } from '../determiners.ts';
import {
  isAdjective,
  isConjunction,
  isMark,
  mayBeAdjective,
  readingsOfNoun,
  type Word,
} from './words.ts';

export interface Phrase {
  readonly adjectives: readonly Word[];
  /** A determiner, or a contraction that holds one. */
  readonly opener?: Word | undefined;
  readonly determiner?: Determiner;
  /** All the words before the phrase. */
  readonly before: readonly Word[];
  /** The likeliest first. */
  readonly readings: readonly Reading[];
}

type Shape = Omit<Phrase, 'readings'>;

/** How far back the determiner of "das in die Leitung eingebaute Ventil" is looked for. */
const LONGEST_ATTRIBUTE = 12;

/** Attributes that take no ending. */
const UNDECLINED = /^\d|^(zwei|drei|vier|rosa|lila|beige|prima|extra)$/;

const CONJUNCTION = /^(,|und|oder|bzw|sowie|aber)$/;

export const isPreposition = (word?: Word): boolean =>
  word !== undefined && (PREPOSITIONS.has(word.lower) || CONTRACTIONS.has(word.lower));

const determinerIn = ({ lower }: Word): Determiner | undefined =>
  CONTRACTIONS.has(lower) ? DEFINITE : determinerOf(lower);

/** An adjective's strong ending, which shows the gender, and its weak one. */
export const adjectiveEndings = (reading: Reading): readonly [string, string] =>
  AGREEMENT[columnOf(reading)]![reading.case]!;

/** Which of the two endings the phrase's adjectives take: 0 for the strong, 1 for the weak. */
export const strengthOf = ({ determiner }: Pick<Shape, 'determiner'>, reading: Reading): 0 | 1 =>
  !determiner || determiner.isBare?.(reading) ? 0 : 1;

const endingOf = (shape: Shape, reading: Reading): string =>
  adjectiveEndings(reading)[strengthOf(shape, reading)];

function fits(shape: Shape, reading: Reading): boolean {
  const { adjectives, opener, determiner } = shape;
  const article = opener && (CONTRACTIONS.get(opener.lower)?.split(' ')[1] ?? opener.lower);
  if (determiner && !isFormOf(determiner, article!, reading)) return false;
  if (opener && CONTRACTIONS.has(opener.lower)) {
    const governed = opener.lower.endsWith('s') ? ACCUSATIVE : DATIVE;
    if (reading.isPlural || reading.case !== governed) return false;
  }
  const ending = endingOf(shape, reading);
  return adjectives.every(({ lower }) => ADJECTIVE_ENDING.exec(lower)?.[0] === ending);
}

/** Determiners that a prepositional phrase or an object parts from their adjective. */
function distantShapes(words: readonly Word[], from: number, adjectives: readonly Word[]): Shape[] {
  const shapes: Shape[] = [];
  for (let at = from; at >= Math.max(0, from - LONGEST_ATTRIBUTE) && !isMark(words[at]!); at--) {
    const determiner = determinerIn(words[at]!);
    const inside = words.slice(at + 1, from + 1);
    const next = inside.findIndex(
      (word) => word.isNoun || isPreposition(word) || determinerIn(word),
    );
    if (!determiner || next < 0 || inside[next]!.isNoun) continue;
    const all = [...inside.slice(0, next).filter(isAdjective), ...adjectives];
    shapes.push({ adjectives: all, opener: words[at]!, determiner, before: words.slice(0, at) });
  }
  return shapes;
}

/** What the phrase may consist of, the longest first. The last is the noun alone. */
function shapesOf(words: readonly Word[]): Shape[] {
  const bare: Shape[] = [{ adjectives: [], before: words }];
  const opened: Shape[] = [];
  let adjectives: Word[] = [];
  let [at, isBracketed] = [words.length - 1, false];
  // The noun may be the end of a name or of a list: "SAP Fiori App", "Druck- und Saugleitung".
  const isElided = (index: number): boolean => words[index]?.text.endsWith('-') ?? false;
  const isName = (word?: Word): boolean => !!word?.isNoun && /^[A-Z]\w*$/.test(word.text);
  while (isElided(at) || (isElided(at - 1) && CONJUNCTION.test(words[at]!.lower))) at--;
  if (/^[A-Z\d]{2,}$/.test(words[at]?.text ?? '') || (isName(words[at]) && isName(words[at - 1]))) {
    while (isName(words[at])) at--;
  }
  for (let skipped = 0; at >= 0 && skipped < 4; at--) {
    const word = words[at]!;
    const determiner = determinerIn(word);
    const isAttribute =
      /^(beide|solche)/.test(word.lower) && at > 0 && determinerIn(words[at - 1]!);
    if (determiner && !isAttribute) {
      opened.push({ adjectives, opener: word, determiner, before: words.slice(0, at) });
      if (adjectives.length > 0) opened.push(...distantShapes(words, at - 1, adjectives));
      break;
    }
    const [first] = adjectives;
    const hasSameEnding = !first || word.lower.slice(-1) === first.lower.slice(-1);
    if (mayBeAdjective(word) && hasSameEnding) {
      adjectives = [word, ...adjectives];
      const mayBeVerb = isListedVerb(word.lower) && !isPreposition(words[at - 1]);
      if (skipped === 0 && adjectives.every(isAdjective) && !mayBeVerb) {
        bare.unshift({ adjectives, before: words.slice(0, at) });
      }
      // The article of "eine oder mehrere Dateien" is another phrase's.
      if (word.lower.startsWith('mehrere')) break;
    } else if (
      word.text === ')' ? at > 0 && isAdjective(words[at - 1]!) : word.text === '(' && isBracketed
    ) {
      isBracketed = !isBracketed;
    } else if (first && CONJUNCTION.test(word.lower) && at > 0 && isAdjective(words[at - 1]!)) {
      continue;
    } else if (
      word.isNoun ||
      isPreposition(word) ||
      isMark(word) ||
      /^(sie|ihnen)$/.test(word.lower)
    ) {
      const isOrdinal = word.text === '.' && /^\d+$/.test(words[at - 1]?.text ?? '');
      if (isOrdinal) continue;
      if (first && !isMark(word)) opened.push(...distantShapes(words, at, adjectives));
      break;
    } else if (first || UNDECLINED.test(word.lower)) skipped++;
    else break;
  }
  return [...opened, ...bare];
}

/** A pronoun that picks some of those that the next phrase names. */
export const PARTITIVE = /^((k?ein|jed)e[mnrs]?|einigen?|vielen?)$/;

const SUBJECT = /^(Sie|ich|wir|du|man|er)$/;

/** The phrase whose article a noun after these words may share: "die Höhe" in "die Höhe und Breite". */
export function sharingPhrase(before: readonly Word[]): Phrase | undefined {
  const [noun, conjunction] = before.slice(-2);
  const isJoined = isConjunction(conjunction);
  const hasArticle = before.length > 2 && determinerIn(before.at(-3)!) !== undefined;
  if (!isJoined || !hasArticle || !noun!.isNoun || noun!.text.endsWith('-')) return undefined;
  const [phrase] = readPhrase(before.slice(0, -2), readingsOfNoun(noun!.text));
  return phrase!.opener && phrase;
}

/** Drops the cases that the words before the phrase rule out, and puts the likeliest first. */
function inContext({ before, opener, adjectives }: Shape, readings: readonly Reading[]): Reading[] {
  const last = before.at(-1);
  const isContracted = opener !== undefined && CONTRACTIONS.has(opener.lower);
  const governed = last && !isContracted ? PREPOSITIONS.get(last.lower) : undefined;
  const clause = before.slice(before.findLastIndex(isMark) + 1);
  const hasSubject = clause.some(({ text }) => SUBJECT.test(text));
  const free = hasSubject ? [ACCUSATIVE, NOMINATIVE, DATIVE] : [NOMINATIVE, ACCUSATIVE, DATIVE];
  // A genitive follows a noun, a pronoun such as "einer", a name in quotation marks, a number, or another genitive.
  const isOwner = last && (last.isNoun || PARTITIVE.test(last.lower));
  const mayOwn = isOwner || (last && (/^[\d)]/.test(last.text) || CONJUNCTION.test(last.lower)));
  const owned = isOwner && opener ? [GENITIVE, ...free] : [...free, GENITIVE];
  const ranked = (cases: readonly number[]): Reading[] =>
    cases.flatMap((index) => readings.filter((reading) => reading.case === index));
  // A noun all by itself shows no case: "Automat", even as an object.
  const isAlone = !opener && adjectives.length === 0;
  const shared = isAlone ? (sharingPhrase(before)?.readings.map((each) => each.case) ?? []) : [];
  const choices = [
    governed ?? [],
    [...new Set(shared)],
    isAlone ? [NOMINATIVE] : [],
    mayOwn ? owned : free,
    owned,
  ];
  return choices.map(ranked).find((some) => some.length > 0) ?? [];
}

/** Its first word cannot be a relative pronoun, a verb, a particle or the object of another phrase. */
function isSurelyOpened({ opener, before }: Shape): boolean {
  const isAmbiguous = /^(sein|ihr|ein|alles?|welche.?|das|dies)$/.test(opener?.lower ?? 'das');
  const isAfterComma = before.slice(-2).some(({ text }) => text === ',');
  return !isAmbiguous && !isAfterComma;
}

/**
 * The phrase whose noun follows these words and has one of these readings. It has a second version
 * where its article may as well be a relative pronoun: "ein Rohr, das Öl führt".
 */
export function readPhrase(words: readonly Word[], nounReadings: readonly Reading[]): Phrase[] {
  const shapes = shapesOf(words);
  const read = (shape: Shape, possible: readonly Reading[]): Phrase[] => {
    const readings = possible.filter((reading) => fits(shape, reading));
    return readings.length > 0 ? [{ ...shape, readings: inContext(shape, readings) }] : [];
  };
  const phrases = shapes.flatMap((shape) => read(shape, nounReadings));
  // The writer knows a loanword's gender better than the lexicon does: "diesen Space".
  if (!phrases[0]!.opener && isSurelyOpened(shapes[0]!))
    phrases.unshift(...read(shapes[0]!, READINGS));
  const [best] = phrases;
  const [noun, comma] = best!.before.slice(-2);
  const mayBeRelative = best!.determiner === DEFINITE && comma?.text === ',' && noun?.isNoun;
  return [best!, ...(mayBeRelative ? phrases.filter(({ opener }) => !opener).slice(0, 1) : [])];
}

/** `isDefined`: a relative clause follows, before which "in dem" is not contracted. */
function rewriteOpener(phrase: Phrase, reading: Reading, isDefined: boolean): Replacement[] {
  const { opener, determiner, before } = phrase;
  if (!opener || !determiner) return [];
  const form = determiner.form(reading);
  if (form === '') return [{ start: opener.start, end: opener.end + 1, text: '' }];
  const contracted = (words: string): string | undefined =>
    [...CONTRACTIONS].find(([, both]) => both === words)?.[0];
  const [held] = CONTRACTIONS.get(opener.lower)?.split(' ') ?? [];
  if (held) {
    const text = contracted(`${held} ${form}`) ?? `${held} ${form}`;
    return [{ ...opener, text: casedLike(text, opener.text) }];
  }
  const last = before.at(-1);
  const wasOpen = contracted(`${last?.lower} ${opener.lower}`) !== undefined;
  const joined = reading.case === DATIVE && !wasOpen && contracted(`${last?.lower} ${form}`);
  return joined && last && !isDefined
    ? [{ start: last.start, end: opener.end, text: casedLike(joined, last.text) }]
    : [{ ...opener, text: casedLike(form, opener.text) }];
}

/** The phrase's determiner and adjectives for a noun with another gender or number. */
export function rewritePhrase(phrase: Phrase, reading: Reading, isDefined: boolean): Replacement[] {
  const ending = endingOf(phrase, reading);
  const [opener] = rewriteOpener(phrase, reading, isDefined);
  const adjectives = phrase.adjectives.map((word) => ({
    ...word,
    text: word.text.replace(/e[mnrs]?$/i, (old) =>
      old[0] === 'E' ? ending.toUpperCase() : ending,
    ),
  }));
  if (!opener) return adjectives;
  // Without its contraction, "im selben" is written "in derselben".
  const [first, ...others] = adjectives;
  return first?.lower === 'selben' && opener.text.includes(' ')
    ? [{ ...opener, end: first.end, text: opener.text + first.text }, ...others]
    : [opener, ...adjectives];
}

/*
 * A new verb may take its object in another way than the old one did: "Rufen Sie die Daten auf" is
 * "Greifen Sie auf die Daten zu". The object gains, loses or changes its preposition, and follows in case.
 */
import { textAt } from '../../../text/splice.ts';
import type { Edit } from '../../edits.ts';
import type { Substitution } from '../../language.ts';
import { capitalise, opensSentence } from '../../letters.ts';
import { ACCUSATIVE, CONTRACTIONS, DATIVE, type Reading } from '../determiners.ts';
import { isPreposition, readPhrase, rewritePhrase } from './attributes.ts';
import { isAuxiliary, SUBORDINATOR } from './clause.ts';
import { objectIn } from './light-verb.ts';
import { particleOf } from './verb-places.ts';
import { substituteVerb } from './verb-substitution.ts';
import { infinitivesOf } from './verbs.ts';
import { clauseAround, isConjunction, readingsOfNoun, wordsIn, type Word } from './words.ts';

/** How a verb takes its object. A direct object has no preposition. */
interface Government {
  readonly preposition: string;
  readonly case: number;
}

const DIRECT: Government = { preposition: '', case: ACCUSATIVE };

const taking = (preposition: string, index: number, verbs: string): [string, Government][] =>
  verbs.split(' ').map((verb) => [verb, { preposition, case: index }]);

const PREPOSITIONAL: ReadonlyMap<string, Government> = new Map([
  ...taking('auf', ACCUSATIVE, 'zugreifen zurückgreifen verweisen hinweisen klicken doppelklicken'),
  ...taking('auf', ACCUSATIVE, 'achten reagieren antworten verzichten einwirken warten tippen'),
  ...taking('auf', DATIVE, 'basieren beruhen'),
  ...taking('an', DATIVE, 'teilnehmen mitwirken'),
  ...taking('aus', DATIVE, 'bestehen'),
  ...taking('für', ACCUSATIVE, 'sorgen haften'),
  ...taking('mit', DATIVE, 'übereinstimmen fortfahren interagieren'),
  ...taking('nach', DATIVE, 'suchen'),
  ...taking('über', ACCUSATIVE, 'verfügen'),
  ...taking('von', DATIVE, 'abhängen abweichen'),
  ...taking('zu', DATIVE, 'navigieren beitragen führen wechseln'),
]);

/** These take a direct object too, in another sense. */
const ALSO_DIRECT = /^(warten|tippen|bestehen|suchen|führen|wechseln)$/;

/** What looks like an object in such a clause is its subject. */
const PASSIVE = /^(w[iu]rde?n?|werden|worden|ist|sind)$/;

const NUMBER = /^(\d.*|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn)$/;

const prepositionIn = ({ lower }: Word): string => CONTRACTIONS.get(lower)?.split(' ')[0] ?? lower;

/** The words of the clause among which the verb's object stands. */
function fieldOf(clause: readonly Word[], verb: Word): Word[] {
  const rest = clause.filter(({ start }) => start > verb.start);
  // After a verb that ends its clause, "und" opens another.
  const after = verb !== clause[0] && isConjunction(rest[0]) ? [] : rest;
  if (after.some(({ isNoun }) => isNoun)) return after;
  const before = clause.filter(({ start }) => start < verb.start);
  const opener = before.findLastIndex(({ text, lower }) => text === 'Sie' || isAuxiliary(lower));
  const isInfinitive = before.at(-1)?.lower === 'zu' || before[0]?.lower === 'um';
  // Before a finite verb stands its subject.
  const isFinite = SUBORDINATOR.test(before[0]?.lower ?? '') || verb.lower.endsWith('t');
  if (opener < 0 && !isInfinitive && isFinite) return [];
  return before.slice(opener + 1).filter(({ lower }, at) => at > 0 || lower !== 'um');
}

/** Only the "-n" of the dative plural changes a noun between the accusative and the dative. */
function nounIn({ text }: Word, { isPlural, case: index }: Reading): string {
  const fits = (form: string): boolean =>
    readingsOfNoun(form).some((each) => each.isPlural && each.case === index);
  if (!isPlural) return text;
  if (index === DATIVE) return /(e|er|el)$/.test(text) ? `${text}n` : text;
  return fits(text) ? text : text.replace(/n$/, '');
}

/** What the object needs under the new verb. It is empty if that is nothing, or if no object is found. */
function objectEdit({ text, place, term }: Substitution): Edit {
  const words = wordsIn(text);
  const verb = words.findLast(({ start }) => start < place.end);
  if (!verb) return [];
  const particle = place.particle ?? particleOf(text, verb);
  const prefix = particle ? textAt(text, particle) : '';
  const was =
    [...infinitivesOf(verb.lower), verb.lower.replace(/(?<=..)zu(?=...)/, '')]
      .map((each) => PREPOSITIONAL.get(prefix + each))
      .find(Boolean) ?? DIRECT;
  const is = PREPOSITIONAL.get(term.text) ?? DIRECT;
  const clause = clauseAround(words, words.indexOf(verb));
  const field = fieldOf(clause, verb).filter(({ start }) => start !== particle?.start);
  // The "von" of "aufgrund von" is not the verb's.
  const old = field.find(
    (word, at) => prepositionIn(word) === was.preposition && !isPreposition(field[at - 1]),
  );
  if (old ? was.preposition === is.preposition : is === DIRECT) return [];
  if (clause.some(({ lower }) => PASSIVE.test(lower))) return [];
  if (!old && field.some((word) => prepositionIn(word) === is.preposition && is.case !== DATIVE))
    return [];
  const first = old ?? objectIn(field, words);
  const noun = first && field.find(({ start, isNoun }) => isNoun && start >= first.start);
  if (!first || !noun) return [];

  const phrase = readPhrase(words.slice(0, words.indexOf(noun)), readingsOfNoun(noun.text))[0]!;
  const { opener, determiner, adjectives } = phrase;
  const head = opener ?? adjectives[0] ?? noun;
  const isBare = head === noun;
  const previous = words[words.indexOf(head) - 1];
  const count = !opener && previous && NUMBER.test(previous.lower) ? [previous] : [];
  const from = (isBare ? readingsOfNoun(noun.text) : phrase.readings).find(
    (each) => each.case === (old ? was : DIRECT).case,
  );
  const next = count[0] ?? head;
  if (words.indexOf(next) - words.indexOf(first) > 1 || (!from && !isBare)) return [];
  const start = Math.min(first.start, next.start);
  const to = from && { ...from, case: is.case };
  const isHeading = opensSentence(text, start);
  const article = (to && determiner?.form(to)) ?? '';
  const isPolite = opener?.text.startsWith('Ihr');
  const open = [is.preposition, isPolite ? capitalise(article) : article].filter(Boolean).join(' ');
  const lead = [...CONTRACTIONS].find(([, both]) => is.case === DATIVE && both === open)?.[0];
  const rest = [
    ...count,
    ...(to ? rewritePhrase({ ...phrase, opener: undefined }, to, false) : []),
    { ...noun, text: to && from.case !== to.case ? nounIn(noun, to) : noun.text },
  ];
  // Without a determiner, the preposition is written together with the phrase's first word.
  const last = opener ?? rest.shift()!;
  const own = opener ? '' : isHeading && !isBare ? last.text.toLowerCase() : last.text;
  const written = [lead ?? open, own].filter(Boolean).join(' ');
  return [
    { start, end: last.end, text: isHeading ? capitalise(written) : written },
    ...rest.filter((each) => each.text !== textAt(text, each)),
  ];
}

/** The new verb with its object. Where the object may as well stay as it is, both are offered. */
export function substituteWithObject(substitution: Substitution): Edit[] {
  const [plain, object] = [substituteVerb(substitution), objectEdit(substitution)];
  if (object.length === 0) return plain;
  const changed = plain.map((edit) => [...edit, ...object]);
  const verb = substitution.term.text;
  if (ALSO_DIRECT.test(verb)) return [...plain, ...changed];
  return PREPOSITIONAL.has(verb) ? changed : [...changed, ...plain];
}

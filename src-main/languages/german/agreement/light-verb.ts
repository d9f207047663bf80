/*
 * A noun in place of a verb. A light verb takes over the clause, and the old object follows the noun
 * after "für", in the case that it has: "Ändern Sie den Preis" is "Führen Sie eine Änderung für den Preis durch".
 */
import type { Edit } from '../../edits.ts';
import type { Substitution } from '../../language.ts';
import { capitaliseOpening, opensSentence } from '../../letters.ts';
import { ACCUSATIVE, CONTRACTIONS, determinerOf, PREPOSITIONS, READINGS } from '../determiners.ts';
import { inflect } from '../inflect.ts';
import { readPhrase } from './attributes.ts';
import { isAuxiliary } from './clause.ts';
import { genderFor } from './loanwords.ts';
import { substituteVerb } from './verb-substitution.ts';
import { clauseAround, wordsIn, type Word } from './words.ts';

const LIGHT_VERB = { text: 'durchführen', forms: [] };

/** A passive has no object, and a pronoun cannot follow "für" unchanged. */
const UNFIT = /^(w[iu]rde?n?|werden|worden|ist|sind|es|ihn|sich|sie)$/;

const isPreposition = (word?: Word): boolean =>
  !!word && (PREPOSITIONS.has(word.lower) || CONTRACTIONS.has(word.lower));

/** The first word of the first phrase that may be an accusative object, among words of `all`. */
export function objectIn(field: readonly Word[], all: readonly Word[]): Word | undefined {
  return field
    .filter(({ isNoun }) => isNoun)
    .flatMap((noun) => {
      const { opener, adjectives, before, readings } = readPhrase(
        all.slice(0, all.indexOf(noun)),
        READINGS,
      )[0]!;
      const first = opener ?? adjectives[0] ?? noun;
      const last = before.at(-1);
      const isBound =
        isPreposition(first) || (field.includes(last!) && (isPreposition(last) || last!.isNoun));
      // A noun all by itself shows no case.
      const mayBeObject = first === noun || readings.some((reading) => reading.case === ACCUSATIVE);
      return !isBound && mayBeObject ? [first] : [];
    })[0];
}

/** There is no edit unless the clause is active, and is a command, an infinitive or has "Sie" as its subject. */
export function withLightVerb({ text, place, term }: Substitution): Edit[] {
  const words = wordsIn(text);
  const verb = words.findLast(({ start }) => start < place.end)!;
  const clause = clauseAround(words, words.indexOf(verb));
  const subject = clause.findLast((word) => word.text === 'Sie' && word.start <= verb.end + 1);
  if (!verb.lower.endsWith('n') || clause.some((word) => UNFIT.test(word.text))) return [];
  if (!subject && clause.some(({ lower }) => isAuxiliary(lower))) return [];
  const isCommand = !!subject && subject.start > verb.start;
  const field = clause.filter(
    (word) =>
      word.start > (subject?.start ?? -1) &&
      (isCommand ? word.start !== place.particle?.start : word.start < verb.start) &&
      !/^(um|zu)$/.test(word.lower) &&
      !isAuxiliary(word.lower),
  );
  const object = objectIn(field, words);
  const first = object ?? field.find(isPreposition) ?? field[0];
  if (!first) return [];

  const gender = genderFor(term, 'm');
  const { table } = inflect(term.text, { partOfSpeech: 'noun', gender: term.gender });
  const [form] = table.rows[ACCUSATIVE]?.cells[0] ?? [];
  const isHeading = opensSentence(text, first.start);
  const article = determinerOf('ein')!.form({ gender, isPlural: false, case: ACCUSATIVE });
  const phrase = !form ? term.text : isHeading ? capitaliseOpening(form) : `${article} ${form}`;
  const written = isHeading && !first.isNoun ? first.lower : first.text;
  const inserted = {
    start: first.start,
    end: first.end,
    text: `${phrase}${object ? ' für' : ''} ${written}`,
  };
  return substituteVerb({ text, place, term: LIGHT_VERB })
    .slice(0, 1)
    .map((edit) => [...edit, inserted]);
}

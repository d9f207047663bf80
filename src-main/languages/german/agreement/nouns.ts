/** One noun in place of another. */
import type { Span } from '../../../text/segment.ts';
import { type Replacement, textAt } from '../../../text/splice.ts';
import { casedFor, combine, type Edit } from '../../edits.ts';
import type { Substitution } from '../../language.ts';
import { isAllCapitals } from '../../letters.ts';
import type { InflectedTerm } from '../../paradigm.ts';
import { headsOf } from '../compound.ts';
import { DATIVE, READINGS, type Reading } from '../determiners.ts';
import { isListedVerb } from '../vocabulary.ts';
import { isPreposition, readPhrase, rewritePhrase, type Phrase } from './attributes.ts';
import { COLLECTIVE } from './check.ts';
import { PLURAL_AUXILIARY } from './clause.ts';
import { substituteModifier, withModifier } from './compounds.ts';
import { dependents } from './dependents.ts';
import { genderFor } from './loanwords.ts';
import { cellOf, formOf } from './noun-forms.ts';
import { relativeAfter } from './pronouns.ts';
import {
  gendersOf,
  headOf,
  isAdjective,
  readingsOfNoun,
  wordRange,
  wordsIn,
  type Word,
} from './words.ts';

function readingsOfOld(
  old: readonly Word[],
  { former, isPlural }: Substitution,
  written: string,
): readonly Reading[] {
  // A loanword takes -s in every case of the plural, whatever the lexicon has.
  if (isPlural && written.endsWith('s')) return READINGS.filter((reading) => reading.isPlural);
  const genders = former ? gendersOf(former) : [];
  const listed = READINGS.filter(
    (reading) =>
      genders.includes(reading.gender) &&
      cellOf(former!, reading).some((form) => form.toLowerCase() === written.toLowerCase()),
  );
  if (listed.length > 0) return listed;
  // "das Durchsuchen" is no plural of Suche.
  const actions = isListedVerb(written.toLowerCase())
    ? READINGS.filter((reading) => reading.gender === 'n' && !reading.isPlural)
    : [];
  return [...new Set([...readingsOfNoun(headOf(old)?.text ?? written), ...actions])];
}

/** Rewrites a plural ending that stands in brackets after the place: "Datei(en)" becomes "Dokument(e)". */
function optionalPlural(
  text: string,
  { end }: Span,
  term: InflectedTerm,
  to: Reading,
): Replacement[] {
  const old = /^\((e?[ns]|er?|nen)\)/.exec(text.slice(end, end + 5))?.[0];
  if (!old) return [];
  const [singular = '', plural = singular] = [false, true].map(
    (isPlural) => cellOf(term, { ...to, isPlural })[0],
  );
  const ending = plural.startsWith(singular) ? `(${plural.slice(singular.length)})` : `/${plural}`;
  return [{ start: end, end: end + old.length, text: plural === singular ? '' : ending }];
}

/** Whether the term is to be in the plural, the likelier first, in place of a noun with this reading. */
function numbersFor(
  { text, place, term, isPlural }: Substitution,
  phrase: Phrase,
  from: Reading,
): boolean[] {
  const own = [false, true].filter((each) => cellOf(term, { ...from, isPlural: each }).length > 0);
  if (own.length < 2) return own.length > 0 ? own : [!from.isPlural];
  const isCollective = COLLECTIVE.test(term.text);
  if (from.isPlural) return isCollective && !isPlural ? [false, true] : [true];
  // A noun that can be counted stands without an article only in the plural: "nur Software", "nur Programme".
  const wasMass =
    !phrase.opener && phrase.before.length > 0 && COLLECTIVE.test(textAt(text, place));
  return wasMass && !isCollective ? [false, true] : [false];
}

/** The noun in the case and number of the one that it replaces, and all that agrees with it. */
export function substituteNoun(substitution: Substitution): Edit[] {
  const { text, place, term, isPlural } = substitution;
  const words = wordsIn(text);
  const { start, end } = wordRange(words, place);
  if (start < 0 || end <= start) return [];
  const whole = { start: words[start]!.start, end: words[end - 1]!.end };
  // The term may itself hold the rest of the compound: "Belegart" in "Dokumentarten".
  const lower = term.text.toLowerCase();
  const [lead, tail] = [text.slice(whole.start, place.start), text.slice(place.end, whole.end)].map(
    (part) => part.toLowerCase(),
  );
  const heads = headsOf(tail!).map(({ length, lemma }) => lemma.slice(tail!.length - length));
  if (heads.some((head) => lower.endsWith(head) && lower !== head))
    return substituteNoun({
      ...substitution,
      former: undefined,
      place: { ...place, end: whole.end },
    });
  if (lead!.length > 3 && lower.startsWith(lead!) && lower !== lead)
    return substituteNoun({
      ...substitution,
      former: undefined,
      place: { ...place, start: whole.start },
    });
  if (whole.end > place.end) return substituteModifier(text, place, whole, term);

  const modifier = text.slice(whole.start, Math.max(whole.start, place.start));
  const isInCapitals = isAllCapitals(text);
  const own = readingsOfOld(words.slice(start, end), substitution, textAt(text, place));
  // Adjectives inside the place go with it, but they tell its case like the others.
  const head = words.indexOf(headOf(words.slice(start, end))!);
  const isInside = (word: Word): boolean => word.start >= whole.start;
  const inner = words
    .slice(start, head)
    .map((word) => ({ ...word, isNoun: false }))
    .filter(isAdjective);
  const preceding = [...words.slice(0, start), ...inner].map((word) =>
    isInCapitals ? { ...word, isNoun: false } : word,
  );
  const isOwn = term.forms.includes(textAt(text, place));
  const phrases = readPhrase(preceding, isOwn ? READINGS : own).map((phrase) => ({
    ...phrase,
    adjectives: phrase.adjectives.filter((word) => !isInside(word)),
  }));

  const genders = gendersOf(term);
  const isDefined = relativeAfter(words, end) === end + 1;
  const word = { start: place.start - modifier.length, end: place.end };
  const editsFor = (phrase: Phrase, from: Reading): Edit[] => {
    const gender =
      isOwn && genders.includes(from.gender) ? from.gender : genderFor(term, from.gender);
    const numbers = numbersFor(substitution, phrase, { ...from, gender });
    return numbers.flatMap((isPlural) => {
      const to = { ...from, gender, isPlural };
      const forms = formOf(term, phrase, to).map((form) => [
        { ...word, text: casedFor(modifier ? withModifier(form, modifier) : form, text, word) },
        ...optionalPlural(text, place, term, to),
      ]);
      const outside = dependents({ words, start, end, from, to }, phrase);
      return combine([forms, [rewritePhrase(phrase, to, isDefined)], ...outside]);
    });
  };
  return phrases.flatMap((phrase) => {
    // The verb shows the number of a noun that opens the sentence: "Möbel werden geliefert."
    const isMany =
      phrase.before.length === 0 &&
      PLURAL_AUXILIARY.test(words[end]?.text ?? '') &&
      !words.some(({ text }) => /^(Sie|wir)$/.test(text));
    const inNumber = phrase.readings.filter((reading) => reading.isPlural === (isMany || isPlural));
    // The lexicon may lack a form of the old noun: "den Graphen" need not be a plural.
    const [reread] = readPhrase(preceding, READINGS);
    const unlisted =
      phrase.opener && isPlural === false
        ? reread!.readings.filter((reading) => !reading.isPlural)
        : [];
    const listed = phrase.readings.filter(
      (reading) =>
        unlisted.length === 0 || reading.case !== DATIVE || isPreposition(phrase.before.at(-1)),
    );
    return (inNumber.length > 0 ? inNumber : [...unlisted, ...listed]).flatMap((from) =>
      editsFor(phrase, from),
    );
  });
}

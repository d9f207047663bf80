import type { Span } from '../../../text/segment.ts';
import { textAt } from '../../../text/splice.ts';
import { casedFor, combine, type Edit } from '../../edits.ts';
import type { Substitution } from '../../language.ts';
import { capitalise, isAllCapitals } from '../../letters.ts';
import type { InflectedTerm } from '../../paradigm.ts';
import { headsOf, isListedNoun, TAKES_LINKING_S } from '../compound.ts';
import { READINGS, type Reading } from '../determiners.ts';
import { inflect, inSwissSpelling } from '../inflect.ts';
import { GENDERS as GENDER_NAMES } from '../noun.ts';
import {
  adjectiveEndings,
  readPhrase,
  rewritePhrase,
  strengthOf,
  type Phrase,
} from './attributes.ts';
import { genderFor, looksEnglish } from './loanwords.ts';
import { dependents, relativeAfter } from './pronouns.ts';
import { gendersOf, headOf, isAdjective, readingsOfNoun, wordsIn, type Word } from './words.ts';

/** The forms in one cell of the term's table. Those with the adjectives of "ein neues" come first. */
function cellOf({ text, partOfSpeech }: InflectedTerm, reading: Reading): readonly string[] {
  const { table } = inflect(text, { partOfSpeech, gender: GENDER_NAMES[reading.gender] });
  if (table.columns[0] !== 'Singular') return [text];
  return table.rows[reading.case]!.cells[Number(reading.isPlural)]!;
}

export function formOf(term: InflectedTerm, phrase: Phrase, reading: Reading): string[] {
  const [first = '', ...others] = cellOf(term, reading);
  // Only a word of one syllable is better with "-es" than with "-s".
  const short = first.replace(/(?<=[aeiouäöü][^aeiouäöü ]+[aeiouäöü]+[^aeiouäöü ]+)es$/i, 's');
  const strong = others.includes(short) ? short : first;
  const [own, weak] = adjectiveEndings(reading);
  const words = strong.split(' ');
  const isWeak = (form: string): boolean =>
    form
      .split(' ')
      .every(
        (word, at) =>
          word === words[at] ||
          (words[at]!.endsWith(own) && word === words[at]!.slice(0, -own.length) + weak),
      );
  const cell = (strengthOf(phrase, reading) === 1 && others.find(isWeak)) || strong;
  const known = [...term.forms, ...(term.rare ?? [])];
  const spellings = [cell, inSwissSpelling(cell)];
  const listed =
    term.forms.find((each) => spellings.includes(each)) ??
    spellings.find((each) => known.includes(each));
  // The user's own forms have no table, so any of them may be the right one.
  return listed ? [listed] : [...term.forms];
}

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
  return listed.length > 0 ? listed : readingsOfNoun(headOf(old)?.text ?? written);
}

const isPlainNoun = (form: string): boolean =>
  /^\p{Lu}\p{Ll}+$/u.test(form) && ![form, form.replace(/s$/, '')].some(looksEnglish);

/** The term as the last part of a compound that begins with these letters. */
function afterModifier(form: string, modifier: string): string {
  if (modifier === '' || modifier.endsWith('-')) return form;
  return isPlainNoun(form) ? form.toLowerCase() : `-${capitalise(form).replaceAll(' ', '-')}`;
}

/** The ways in which a noun may begin a compound: Wartungs-, Pumpen-, Ventil-. */
function asModifier(term: InflectedTerm): string[] {
  const { text, forms } = term;
  if (TAKES_LINKING_S.test(text)) return [`${text}s`];
  const inN = forms.filter((form) => form === `${text}n` || form === `${text}en`).slice(0, 1);
  const isWeak = inN.length > 0 && gendersOf(term)[0] === 'm' && !forms.includes(`${text}s`);
  if (isWeak) return inN;
  if (text.endsWith('e')) return [...inN, text];
  if (/(er|el|[sßxz])$/.test(text)) return [text];
  return gendersOf(term)[0] === 'f' ? [text, ...inN] : [text, `${text}s`];
}

/** The compounds that a term may form with a noun that follows it. */
export const compoundsOf = (term: InflectedTerm, head: string): string[] =>
  isPlainNoun(term.text)
    ? asModifier(term).map((modifier) => modifier + afterModifier(head, modifier))
    : [`${term.text}-${head}`];

/** The term in place of the beginning or the middle of a compound, whose gender stays. */
function substituteModifier(text: string, place: Span, word: Span, term: InflectedTerm): Edit[] {
  const [before, after] = [text.slice(word.start, place.start), text.slice(place.end, word.end)];
  const isTail = (rest: string): boolean =>
    isListedNoun(rest) || headsOf(rest)[0]?.length === rest.length;
  const links = ['', 's', 'n', 'en', 'es', 'er', 'e'].filter((link) => after.startsWith(link));
  const needsS = /(ung|heit|keit|schaft|ion|tät)$/.test(textAt(text, place)) && links.includes('s');
  const link = needsS
    ? 's'
    : (links.find(
        (each) => /^-|^$/.test(after.slice(each.length)) || isTail(after.slice(each.length)),
      ) ?? '');
  const rest = after.slice(link.length);
  const isHyphenated = rest.startsWith('-');
  if (
    !isPlainNoun(term.text) ||
    (isHyphenated &&
      link === '' &&
      rest !== '-' &&
      !/(e|ung|heit|keit|schaft|ion|tät)$/.test(term.text))
  ) {
    const tail = isHyphenated ? rest : `-${capitalise(rest)}`;
    return [
      [
        {
          start: place.start,
          end: word.end,
          text: afterModifier(term.text.replaceAll(' ', '-'), before) + tail,
        },
      ],
    ];
  }
  return asModifier(term).map((form) => [
    { start: place.start, end: place.end + link.length, text: afterModifier(form, before) },
  ]);
}

/** The noun in the case and number of the one that it replaces, and all that agrees with it. */
export function substituteNoun(substitution: Substitution): Edit[] {
  const { text, place, term, isPlural } = substitution;
  const words = wordsIn(text);
  const start = words.findIndex((word) => word.end > place.start);
  const end = words.findLastIndex((word) => word.start < place.end) + 1;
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
  const editsFor = (phrase: Phrase, from: Reading): Edit[] => {
    const gender =
      isOwn && genders.includes(from.gender) ? from.gender : genderFor(term, from.gender);
    const hasNumber = cellOf(term, { ...from, gender }).length > 0;
    const to = { ...from, gender, isPlural: hasNumber === from.isPlural };
    const forms = formOf(term, phrase, to).map((form) => [
      { ...place, text: modifier ? afterModifier(form, modifier) : casedFor(form, text, place) },
    ]);
    const outside = dependents({ words, start, end, from, to }, phrase);
    return combine([forms, [rewritePhrase(phrase, to, isDefined)], ...outside]);
  };
  return phrases.flatMap((phrase) => {
    const inNumber = phrase.readings.filter((reading) => reading.isPlural === isPlural);
    // The lexicon may lack a form of the old noun: "den Graphen" need not be a plural.
    const [reread] = readPhrase(preceding, READINGS);
    const unlisted =
      phrase.opener && isPlural === false
        ? reread!.readings.filter((reading) => !reading.isPlural)
        : [];
    return (inNumber.length > 0 ? inNumber : [...unlisted, ...phrase.readings]).flatMap((from) =>
      editsFor(phrase, from),
    );
  });
}

/** The form of a noun term that a reading, and the words before the noun, call for. */
import type { InflectedTerm } from '../../paradigm.ts';
import type { Reading } from '../determiners.ts';
import { inflect, inSwissSpelling } from '../inflect.ts';
import { GENDERS as GENDER_NAMES } from '../noun.ts';
import { adjectiveEndings, type Phrase, strengthOf } from './attributes.ts';

/** The forms in one cell of the term's table. Those with the adjectives of "ein neues" come first. */
export function cellOf({ text, partOfSpeech }: InflectedTerm, reading: Reading): readonly string[] {
  const { table } = inflect(text, { partOfSpeech, gender: GENDER_NAMES[reading.gender] });
  if (table.columns[0] !== 'Singular') return [text];
  return table.rows[reading.case]!.cells[Number(reading.isPlural)]!;
}

export function formOf(
  term: InflectedTerm,
  phrase: Pick<Phrase, 'determiner'>,
  reading: Reading,
): string[] {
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

import {
  buildParadigm,
  row,
  tableForms,
  unique,
  type Grammar,
  type Paradigm,
  type ParadigmRow,
} from '../paradigm.ts';
import { AGREEMENT, CASE_NAMES } from './adjective.ts';
import { analyseNoun, GENDERS, withS, type Declension } from './noun.ts';
import { ADJECTIVE_ENDING } from './vocabulary.ts';

/** A word in front of the noun. One that agrees with it takes the ending of each case. */
export interface Attribute {
  readonly word: string;
  readonly agrees: boolean;
}

/** The most forms that a phrase offers. The rest are only recognised. */
const MOST_FORMS = 10;

/** The genders, or the plural, in which an adjective has this ending in the nominative. */
const GENDERS_BY_ENDING: Record<string, string> = { er: 'm', es: 'n' };

function adjectivalDeclensions(stem: string, genders: string): Declension[] {
  const cases = (key: string) => {
    const cell = (index: number): string[] =>
      AGREEMENT[key]![index]!.map((ending) => stem + ending);
    return [cell(0), cell(1), cell(2), cell(3)] as const;
  };
  return [...genders].map((key) => ({
    genders: key,
    singular: cases(key),
    plural: cases('plural'),
  }));
}

/** A noun with the words before it, such as "gesetzlich vorgeschriebene Prüfung". */
export function inflectNounPhrase(
  attributes: readonly Attribute[],
  word: string,
  grammar: Grammar,
  isLoan = false,
): Paradigm {
  const term = [...attributes.map((attribute) => attribute.word), word].join(' ');
  const ending = attributes.findLast(({ agrees }) => agrees)?.word.match(ADJECTIVE_ENDING)?.[0];
  const stated = grammar.gender?.[0] ?? GENDERS_BY_ENDING[ending ?? ''] ?? '';
  const isName = grammar.partOfSpeech === 'name';
  const uninflected = isLoan || (isName && !ending && /^\p{L}{2,}$/u.test(word));
  const noun = uninflected ? withS(word, stated, !isName) : analyseNoun(word, stated);
  const { adjectivalStem } = noun;
  const partOfSpeech = isName ? 'name' : 'noun';

  const declensions = adjectivalStem
    ? adjectivalDeclensions(adjectivalStem, stated || (GENDERS_BY_ENDING[word.slice(-2)] ?? 'mf'))
    : noun.declensions;
  // An adjective in -e shows which Leiter is meant.
  const feminine = declensions.filter(
    ({ genders, isRare }) => !isRare && ending === 'e' && genders.includes('f'),
  );
  const usual =
    feminine.length > 0 && !adjectivalStem ? feminine : declensions.filter(({ isRare }) => !isRare);
  const leads: Record<string, string> = {};
  const lead = (suffix: string): string =>
    (leads[suffix] ??= attributes
      .map(({ word, agrees }) => `${agrees ? word.replace(ADJECTIVE_ENDING, suffix) : word} `)
      .join(''));
  const phrases = (forms: readonly string[], key: string, index: number): string[] =>
    AGREEMENT[key]![index]!.flatMap((suffix, strength) =>
      (adjectivalStem ? forms.slice(strength, strength + 1) : forms).map(
        (form) => lead(suffix) + form,
      ),
    );
  const gendersOf = ({ genders }: Declension): string =>
    stated || (ending === 'e' && !adjectivalStem && genders.includes('f') ? 'f' : genders || 'mfn');
  const rowsOf = (used: readonly Declension[], variants?: number) =>
    CASE_NAMES.map((name, index) => {
      const singulars = used.flatMap((declension) =>
        [...gendersOf(declension)].flatMap((key) =>
          phrases(declension.singular?.[index]!.slice(0, variants) ?? [], key, index),
        ),
      );
      const plurals = used.flatMap(({ singular, plural }) =>
        isName && singular
          ? []
          : phrases(plural?.[index]!.slice(0, variants) ?? [], 'plural', index),
      );
      return row(name, singulars, plurals);
    });
  const rows = rowsOf(usual);
  const formsOf = (ranked: ParadigmRow[]): string[] =>
    unique([term, ...tableForms({ rows: ranked })]);
  const all = formsOf(rows);
  // Where not all fit, every cell has a form before any has a second one.
  const crowded = all.length > MOST_FORMS && !adjectivalStem;
  const forms = crowded ? formsOf([...usual.flatMap((each) => rowsOf([each], 1)), ...rows]) : all;
  const genders = unique(usual.flatMap((declension) => [...(stated || declension.genders)]));
  const gender = genders.length === 1 ? GENDERS[genders[0]!] : undefined;

  const possible = usual.length < declensions.length ? formsOf(rowsOf(declensions)) : [];

  // "Europäischen Union" was written in its case on purpose.
  const oblique = ending === 'en' || ending === 'em' || (adjectivalStem && /e[mn]$/.test(word));
  if (oblique || declensions.length === 0) {
    return buildParadigm(term, {
      origin: 'invariant',
      partOfSpeech,
      gender,
      rare: [...forms, ...possible],
    });
  }
  // The older dative in -e, and whichever of -s and -es the lexicon leaves out.
  const strong =
    !adjectivalStem &&
    declensions.some(({ singular }) =>
      singular?.[1].some((form) => form !== word && form.endsWith('s')),
    );
  const older = strong && !/(e|[^i]e[lnr]|[aioy]|\p{Lu})$/u.test(word) ? ['e', 'es', 's'] : [];
  return buildParadigm(term, {
    origin: noun.origin,
    partOfSpeech,
    gender,
    table: { columns: ['Singular', 'Plural'], rows },
    forms: forms.slice(0, MOST_FORMS),
    rare: [...forms, ...possible, ...older.map((suffix) => lead('en') + word + suffix)],
  });
}

import { inflect, type Paradigm } from '../../languages/inflect.ts';
import type { InflectedTerm } from '../../terms/occurrence.ts';
import { baseLanguage } from '../../text/language.ts';
import type { Span } from '../../text/segment.ts';
import { casedLike } from '../../languages/letters.ts';
import { casedFor, textAt, type Edit } from './edits.ts';
import { substituteNoun } from './german/nouns.ts';
import { infinitivesOf, substituteVerb } from './german/verbs.ts';

/** Words of a translation that are to give way to a term. */
export interface Place extends Span {
  /** The rest of a parted verb. */
  readonly particle?: Span;
}

export interface Substitution {
  readonly text: string;
  readonly language: string;
  readonly place: Place;
  readonly term: InflectedTerm;
  /** The term that stands there now, if the termbase knows it. */
  readonly former?: InflectedTerm | undefined;
  /** The number of the source word, where that can be told. */
  readonly isPlural?: boolean | undefined;
}

const paradigmOf = ({ text, partOfSpeech }: InflectedTerm, language: string): Paradigm =>
  inflect(text, language, { partOfSpeech });

/** The term's forms in those cells of its table in which the former term has the written form. */
function counterparts({ text, place, term, former, language, isPlural }: Substitution): string[] {
  const written = textAt(text, place).toLowerCase();
  const { table } = paradigmOf(term, language);
  const old = former && paradigmOf(former, language).table;
  const number = isPlural === undefined ? undefined : isPlural ? 'Plural' : 'Singular';
  const cells = table.rows.flatMap(({ label, cells }) =>
    cells.map((forms, index) => {
      const column = table.columns[index]!;
      const cell = old?.rows.find((row) => row.label === label)?.cells[old.columns.indexOf(column)];
      const isSame = cell?.some((form) => form.toLowerCase() === written) ?? false;
      return {
        form: forms.find((each) => term.forms.includes(each)),
        isSame,
        inNumber: column === number,
      };
    }),
  );
  const formsWhere = (test: (cell: (typeof cells)[number]) => boolean): string[] =>
    cells.filter(test).flatMap(({ form }) => form ?? []);
  const ending = /e[mnrs]?$/.exec(written)?.[0] ?? '';
  const isGermanAdjective = baseLanguage(language) === 'de' && term.partOfSpeech === 'adjective';
  const guesses = [
    formsWhere(({ isSame, inNumber }) => isSame && inNumber),
    formsWhere(({ isSame }) => isSame),
    former?.text.toLowerCase() === written ? [term.text] : [],
    formsWhere(({ inNumber }) => inNumber),
    isGermanAdjective
      ? term.forms.filter((form) => (ending ? form.endsWith(ending) : form === term.text))
      : [],
  ];
  return guesses.find((forms) => forms.length > 0) ?? [...term.forms];
}

/** English has one word that depends on the next: a or an. */
function englishArticle(text: string, { start }: Span, form: string): Edit {
  const article = /(?<!\p{L})an?(?= $)/iu.exec(text.slice(0, start));
  if (!article) return [];
  const vowel =
    /^(?:[aio]|e(?!u)|u(?![nst][aei][^mn]|se|rl)|hour|hon[eo])/i.test(form) &&
    !/^one\b/i.test(form);
  const isSpeltOut = /^[A-Z]{2}/.test(form);
  const word = (isSpeltOut ? /^[AEFHILMNORSX]/.test(form) : vowel) ? 'an' : 'a';
  return [{ start: article.index, end: start - 1, text: casedLike(word, article[0]) }];
}

function inGerman(substitution: Substitution): Edit[] {
  const { text, place, term, former, language } = substitution;
  if (term.partOfSpeech === 'adjective' || term.partOfSpeech === 'adverb') return [];
  if (term.partOfSpeech !== 'verb')
    return /\p{Lu}/u.test(term.text) ? substituteNoun(substitution) : [];
  const olds = former ? [former.text] : infinitivesOf(textAt(text, place).toLowerCase());
  const paradigms = olds.map((old) => inflect(old, language, { partOfSpeech: 'verb' }));
  return substituteVerb(text, place, paradigms, paradigmOf(term, language));
}

/** The ways in which grammar allows the term to take the place, the likeliest first. Never none. */
export function substitute(substitution: Substitution): Edit[] {
  const { text, place } = substitution;
  const language = baseLanguage(substitution.language);
  const edits = language === 'de' ? inGerman(substitution) : [];
  if (edits.length > 0) return edits;
  return counterparts(substitution).map((form) => [
    ...(language === 'en' ? englishArticle(text, place, form) : []),
    { start: place.start, end: place.end, text: casedFor(form, text, place) },
  ]);
}

/** Whether `substitute` also repairs the words around a term in this language. */
export const knowsAgreement = (language: string): boolean =>
  ['de', 'en', 'zh', 'ja', 'ko'].includes(baseLanguage(language));

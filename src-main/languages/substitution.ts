import { textAt } from '../text/splice.ts';
import { casedFor, type Edit } from './edits.ts';
import type { Inflect } from './inflection.ts';
import type { Substitution } from './language.ts';

/** The term's forms in those cells of its table in which the former term has the written form. */
function matchingForms(
  { text, place, term, former, isPlural }: Substitution,
  inflect: Inflect,
): string[] {
  const written = textAt(text, place).toLowerCase();
  const { table } = inflect(term.text, { partOfSpeech: term.partOfSpeech });
  const old = former && inflect(former.text, { partOfSpeech: former.partOfSpeech }).table;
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
  const guesses = [
    formsWhere(({ isSame, inNumber }) => isSame && inNumber),
    formsWhere(({ isSame }) => isSame),
    former?.text.toLowerCase() === written ? [term.text] : [],
    formsWhere(({ inNumber }) => inNumber),
  ];
  return guesses.find((forms) => forms.length > 0) ?? [];
}

/**
 * Replaces the word alone, with each form that has its case and number. Where the tables do not tell
 * those, it takes the `likely` forms, or else all. `repairFor` adds what must change with a form.
 */
export function substituteWord(
  substitution: Substitution,
  inflect: Inflect,
  likely: readonly string[] = [],
  repairFor: (form: string) => Edit = () => [],
): Edit[] {
  const { text, place, term } = substitution;
  const forms =
    [matchingForms(substitution, inflect), likely].find(({ length }) => length > 0) ?? term.forms;
  return forms.map((form) => [
    ...repairFor(form),
    { start: place.start, end: place.end, text: casedFor(form, text, place) },
  ]);
}

import { z } from 'zod';
import { normaliseTerm } from '../../formats/termbases/entry.ts';
import { TABLE_FIELD } from '../../formats/termbases/inflection-table.ts';
import { inflect, type ParadigmOrigin, type ParadigmTable } from '../../languages/inflect.ts';
import { tableForms } from '../../languages/paradigm.ts';
import type { Gender, PartOfSpeech, Term } from '../../terms/concept.ts';
import { withoutBlanks } from './merge.ts';

/*
 * Recognition, translation and checks read a corrected term's `forms`, which is a flat list. The
 * table that the user edited is kept beside it in an extra field, so that each form is shown in its
 * cell again, also after an export and an import.
 */
const TABLE = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.object({ label: z.string(), cells: z.array(z.array(z.string())) })),
});

export interface TermParadigm {
  readonly table: ParadigmTable;
  readonly origin: ParadigmOrigin;
  /** What a translation may use. */
  readonly forms: readonly string[];
  /** As the term states them, or else as morphology takes them to be. */
  readonly partOfSpeech?: PartOfSpeech | undefined;
  readonly gender?: Gender | undefined;
}

function correctedTable({ extra, forms }: Term): ParadigmTable | undefined {
  try {
    const table = TABLE.parse(JSON.parse(extra!.find(({ name }) => name === TABLE_FIELD)!.value));
    // Someone may have changed the list in a spreadsheet, and then the list wins.
    return new Set(tableForms(table)).symmetricDifference(new Set(forms)).size ? undefined : table;
  } catch {
    return undefined;
  }
}

export function paradigmOf(term: Term): TermParadigm {
  const { table, origin, forms, partOfSpeech, gender } = inflect(term.text, term.language, term);
  const corrected = origin === 'user' ? correctedTable(term) : undefined;
  return { table: corrected ?? table, origin, forms, partOfSpeech, gender };
}

/** The term with the forms that morphology derives. */
export function withoutCorrections(term: Term): Term {
  const extra = term.extra?.filter(({ name }) => name !== TABLE_FIELD);
  return withoutBlanks({ ...term, forms: undefined, extra });
}

function withTable(term: Term, table: ParadigmTable): Term {
  const plain = withoutCorrections(term);
  if (JSON.stringify(table.rows) === JSON.stringify(paradigmOf(plain).table.rows)) return plain;
  const all = [...new Set(tableForms(table))];
  const field = { name: TABLE_FIELD, value: JSON.stringify(table) };
  return {
    ...plain,
    forms: all.length > 0 ? all : [term.text],
    extra: [...(plain.extra ?? []), field],
  };
}

/** The term with other forms in one cell of its table. */
export function correctCell(
  term: Term,
  row: number,
  column: number,
  forms: readonly string[],
): Term {
  const shown = paradigmOf(term).table;
  const cell = [...new Set(forms.map(normaliseTerm).filter(Boolean))];
  const rows = shown.rows.map(({ label, cells }, at) => ({
    label,
    cells: at === row && column < cells.length ? cells.with(column, cell) : cells,
  }));
  return withTable(term, { columns: shown.columns, rows });
}

const OTHER_FORMS = 'Other';

/** The term with one more form, in a row of its own below those that it has. */
export function withForm(term: Term, form: string): Term {
  const { table, forms } = paradigmOf(term);
  const others = table.rows.find(({ label }) => label === OTHER_FORMS)?.cells[0] ?? [];
  const listed = new Set(tableForms(table));
  const added = [...others, ...[...forms, normaliseTerm(form)].filter((each) => !listed.has(each))];
  const cells = table.columns.map((_, at) => (at === 0 ? [...new Set(added)] : []));
  const rows = table.rows.filter(({ label }) => label !== OTHER_FORMS);
  return withTable(term, { ...table, rows: [...rows, { label: OTHER_FORMS, cells }] });
}

import {
  dataCategoryOf,
  isUsageStatusField,
  lookupTable,
  statusOf,
} from '../../terms/data-categories.ts';
import type { LanguagePair } from '../../text/language.ts';
import { parseLanguage } from './language-names.ts';

/**
 * What a column of a glossary holds.
 * - `term`: terms, in its `language` or in that of the row's `language` column.
 * - `field`: the field called `name`; of the terms in its `language`, if it has one.
 * - `term-fields`, `concept-fields`: the extra fields of our own export, as JSON.
 */
export interface Column {
  readonly role: 'term' | 'field' | 'language' | 'id' | 'term-fields' | 'concept-fields' | 'ignore';
  readonly language?: string | undefined;
  readonly name?: string | undefined;
}

export interface Layout {
  /** How many rows come before the data: titles and the header. */
  readonly start: number;
  readonly hasHeader: boolean;
  /** A term column has no language if neither the file nor the user named one. */
  readonly columns: readonly Column[];
}

export const MAX_COLUMNS = 500;

/** How many rows are looked at to find the header. */
export const HEAD_ROWS = 30;

const headingOf = lookupTable({
  id: 'id eid entryid conceptid concept cid termbaseid',
  counter: 'no nr num number row lfdnr',
  language: 'language lang lcode languagecode locale sprache',
  term: `term terms tterm text word benennung begriff terminus ausdruck termín synonym synonyms
    synonyme abb abbr abbreviation abkürzung alternative alternatives preferredterm`,
  from: `source sourceterm sourceterms sourcetext sourcelanguage src original quelle quelltext
    ausgangssprache ausgangstext quellsprache`,
  to: `target targetterm targetterms targettext targetlanguage tgt trg translation ziel zieltext
    zielsprache übersetzung překlad`,
  'term-fields': 'termfields',
  'concept-fields': 'conceptfields',
});

/** The language of a heading. Three letters are more often a word than a language that has no two-letter code. */
function headingLanguage(text: string): string | undefined {
  if (headingOf(text) || dataCategoryOf(text)) return undefined;
  const language = parseLanguage(text);
  return language && /^[a-z]{2}(-|$)/.test(language) ? language : undefined;
}

/** `Status (de)`, `German note`, `term_en-GB`: the language, and the rest. */
function splitHeading(heading: string): [language: string | undefined, rest: string] {
  const whole = headingLanguage(heading);
  if (whole || headingOf(heading) || dataCategoryOf(heading)) return [whole, whole ? '' : heading];
  let found: [string, string] | undefined;
  for (const { index, 0: gap } of heading.slice(0, 80).matchAll(/[\s_:.()[\]/-]+/g)) {
    const [left, right] = [heading.slice(0, index), heading.slice(index + gap.length)];
    const tail = right.replace(/^([^([]*)[)\]]$/, '$1');
    for (const [code, rest] of [[left, tail] as const, [tail, left] as const]) {
      const language = headingLanguage(code);
      if (!language) continue;
      if (headingOf(rest) || dataCategoryOf(rest)) return [language, rest];
      if (headingLanguage(rest)?.slice(0, 2) === language.slice(0, 2)) {
        return [[language, headingLanguage(rest)!].sort((a, b) => b.length - a.length)[0], ''];
      }
      if (code.length > 3 || code === code.toUpperCase()) found ??= [language, rest];
    }
  }
  return found ?? [undefined, heading];
}

const letters = (index: number): string =>
  (index >= 26 ? letters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** The name of a field whose column has no heading. */
export const columnName = (index: number): string => `Column ${letters(index)}`;

function termPerRowColumns(row: readonly string[]): Column[] | undefined {
  const headings = row.map(headingOf);
  if (!headings.includes('language') || !headings.includes('term')) return undefined;
  return headings.map((role, index): Column => {
    const isFirst = headings.indexOf(role) === index;
    if (!role || !isFirst || role === 'from' || role === 'to' || role === 'counter') {
      return { role: 'field', name: row[index] || columnName(index) };
    }
    return { role };
  });
}

function conceptPerRowColumns(row: readonly string[], pair?: LanguagePair): Column[] | undefined {
  const parts = row.map(splitHeading);
  const isNamedTerm = ([language, rest]: (typeof parts)[number]): boolean =>
    language !== undefined && (rest === '' || /^(term|from|to)$/.test(headingOf(rest) ?? ''));
  const named = new Set(parts.filter(isNamedTerm).map(([language]) => language));
  const sides = parts.map(([language, rest]) => (language ? undefined : headingOf(rest)));
  const hasSides = sides.includes('to') && (sides.includes('from') || sides.includes('term'));
  const isKnown = ([language, rest]: (typeof parts)[number]): boolean =>
    Boolean(language ?? headingOf(rest) ?? dataCategoryOf(rest));
  const hasOne =
    named.size === 1 && parts.some((part) => !isNamedTerm(part) && isKnown(part) && !part[0]);
  if (named.size < 2 && !hasSides && !hasOne) return undefined;

  let last: string | undefined;
  return parts.map(([language, rest], index): Column => {
    const heading = headingOf(rest);
    const isOpenSide = named.size < 2 && !language;
    if (isNamedTerm([language, rest])) last = language;
    else if (isOpenSide && heading === 'to') last = named.has(pair?.to) ? pair?.from : pair?.to;
    else if (
      isOpenSide &&
      hasSides &&
      index === sides.findIndex((x) => /from|term/.test(x ?? ''))
    ) {
      last = pair?.from;
    } else if (heading !== 'term' || (last === undefined && !hasSides)) {
      if (heading === 'id' && index === sides.indexOf('id')) return { role: 'id' };
      if (heading === 'counter' || row[index] === '#') return { role: 'ignore' };
      return { role: 'field', name: rest || columnName(index), language };
    }
    return { role: 'term', language: last };
  });
}

/** Without a header: source, target, then a note, as OmegaT and Trados have it. */
function positionalColumns(rows: readonly string[][], pair?: LanguagePair): Column[] {
  const width = Math.max(2, ...rows.map((row) => row.length));
  const sides = [pair?.from, pair?.to];
  let hasNote = false;
  return Array.from({ length: width }, (_, index): Column => {
    const cells = rows.map((row) => row[index] ?? '').filter(Boolean);
    if (sides.length > 0) {
      const isCounter = cells.length > 1 && cells.every((cell) => /^\d+\.?$/.test(cell));
      if (width - index > sides.length && (cells.length === 0 || isCounter)) {
        return { role: 'ignore' };
      }
      return { role: 'term', language: sides.shift() };
    }
    if (cells.length > 0 && cells.every(statusOf)) return { role: 'field', name: 'Status' };
    const name = hasNote ? columnName(index) : 'Note';
    hasNote = true;
    return { role: 'field', name };
  });
}

/**
 * A status that names no language is that of the term column next to it, unless the rows say
 * otherwise: if `valve` is both preferred and forbidden, then its translations are meant.
 */
function withStatusLanguages(columns: readonly Column[], rows: readonly string[][]): Column[] {
  const terms = [...columns.keys()].filter((index) => columns[index]!.role === 'term');
  const contradicts = (term: number, status: number): boolean =>
    Map.groupBy(rows, (row) => row[term] ?? '')
      .entries()
      .some(([text, same]) => text && new Set(same.map((x) => statusOf(x[status] ?? ''))).size > 1);
  return columns.map((column, index) => {
    if (column.role !== 'field' || column.language || !isUsageStatusField(column.name))
      return column;
    const nearestFirst = [
      ...terms.filter((term) => term < index).reverse(),
      ...terms.filter((term) => term > index),
    ];
    const isOnly = columns.filter(({ name }) => name === column.name).length === 1;
    const fitting = isOnly ? nearestFirst.find((term) => !contradicts(term, index)) : undefined;
    return { ...column, language: columns[fitting ?? nearestFirst[0]!]?.language };
  });
}

const filled = (row: readonly string[]): number => row.filter(Boolean).length;

/** Finds the header among a table's first rows, none of which is empty, and reads its columns. */
export function findLayout(firstRows: readonly string[][], pair?: LanguagePair): Layout {
  const head = firstRows.map((row) => row.slice(0, MAX_COLUMNS));
  let fullRows = 0;
  for (const [index, row] of head.entries()) {
    const columns = termPerRowColumns(row) ?? conceptPerRowColumns(row, pair);
    const languages = new Set(columns?.map((x) => x.role === 'term' && x.language).filter(Boolean));
    // Below rows that look like data, only a header that names two languages is believed.
    if (columns && (fullRows === 0 || languages.size > 1 || row.length > 3)) {
      const start = index + 1;
      return { start, hasHeader: true, columns: withStatusLanguages(columns, head.slice(start)) };
    }
    if (filled(row) > 1 && ++fullRows > 4) break;
  }
  const start = Math.max(
    0,
    head.findIndex((row) => filled(row) > 1),
  );
  const rows = head.slice(start);
  return {
    start,
    hasHeader: false,
    columns: withStatusLanguages(positionalColumns(rows, pair), rows),
  };
}

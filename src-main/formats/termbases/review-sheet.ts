import { hash } from 'node:crypto';
import { InputError } from '../../platform/errors.ts';
import { approvalStatusOf, usageOf } from '../../terms/approval.ts';
import type { Concept, Term } from '../../terms/concept.ts';
import { normaliseName } from '../../terms/data-categories.ts';
import { termPairs, type TermPair } from '../../terms/term-pairs.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Column, Sheet } from '../workbook.ts';
import { HEAD_ROWS } from './columns.ts';
import { normaliseTerm } from './entry.ts';
import { parseLanguageTag } from './language-names.ts';
import { CELLS, type CellName, type ReviewRow } from './review-row.ts';
import type { Row } from './table-reader.ts';

/*
 * A review workbook has a row a term, and each row stands by itself, so that the sheet may be
 * sorted, filtered, cut and added to. Its ID names the concept and the term. Its Version holds a
 * digest of each cell as it was exported, which tells the reviewer's changes from those that were
 * made in the termbase meanwhile.
 */

/** The extra field of a term that keeps the reviewer's comment. */
export const REVIEW_COMMENT = 'reviewComment';

const DIGEST_LENGTH = 6;

export function digestOf(name: CellName, text: string): string {
  const plain = normaliseTerm(text);
  const meant = name === 'usage' || name === 'status' ? plain.toLowerCase() : plain;
  return hash('sha1', meant).slice(0, DIGEST_LENGTH);
}

export const termKeyOf = ({ language, text }: Term): string =>
  hash('sha1', `${language} ${text}`).slice(0, 8);

export function cellsOf(concept: Concept, { at, source }: TermPair): Record<CellName, string> {
  const [term, original] = [concept.terms[at]!, concept.terms[source]!];
  return {
    source: original.text,
    translation: at === source ? '' : term.text,
    comment: term.extra?.find(({ name }) => name === REVIEW_COMMENT)?.value ?? '',
    usage: usageOf(term),
    status: approvalStatusOf(term, concept).replace('in review', 'proposed'),
    definition: concept.definition ?? '',
    context: original.context ?? '',
    note: concept.note ?? '',
  };
}

type Key = CellName | 'id' | 'decision' | 'version';

const COLUMNS: readonly (Column & { readonly key: Key })[] = [
  { key: 'source', title: 'Source', width: 32 },
  { key: 'translation', title: 'Translation', width: 32 },
  { key: 'decision', title: 'Decision', width: 12, choices: ['approve', 'reject', 'remove'] },
  { key: 'comment', title: 'Comment', width: 36 },
  {
    key: 'usage',
    title: 'Usage',
    width: 12,
    choices: ['preferred', 'admitted', 'deprecated', 'forbidden'],
  },
  { key: 'status', title: 'Process status', width: 16 },
  { key: 'definition', title: 'Definition', width: 44 },
  { key: 'context', title: 'Context', width: 44 },
  { key: 'note', title: 'Note', width: 30 },
  { key: 'id', title: 'Review ID', width: 22 },
  { key: 'version', title: 'Version', width: 12 },
];

/** The sheet for a pair of languages. `onlyPending` leaves out the terms that are decided. */
export function reviewSheet(
  concepts: Iterable<Concept>,
  pair: LanguagePair,
  onlyPending: boolean,
): Sheet {
  function* rows(): Generator<string[]> {
    for (const concept of concepts) {
      for (const terms of termPairs(concept, pair)) {
        const cells = cellsOf(concept, terms);
        if (onlyPending && cells.status !== 'proposed') continue;
        const id = `${concept.id}#${termKeyOf(concept.terms[terms.at]!)}`;
        const version = `v${CELLS.map((name) => digestOf(name, cells[name])).join('')}`;
        const row = { ...cells, id, version, decision: '' };
        yield COLUMNS.map(({ key }) => row[key]);
      }
    }
  }
  const languages: Partial<Record<Key, string>> = { source: pair.from, translation: pair.to };
  const columns = COLUMNS.map(({ key, title, ...column }) => ({
    ...column,
    title: languages[key] ? `${title} (${languages[key]})` : title,
    format: 'text' as const,
  }));
  return { name: 'Review', columns, rows: rows() };
}

const isHeader = ({ cells }: Row): boolean => cells.some((x) => normaliseName(x) === 'reviewid');

export const isReviewSheet = (rows: readonly Row[]): boolean =>
  rows.slice(0, HEAD_ROWS).some(isHeader);

/** The rows of a review sheet, hidden ones too. Columns are known by their headings, and others are passed over. */
export function readReviewSheet(rows: readonly Row[], file: string, unit: string): ReviewRow[] {
  const start = rows.findIndex(isHeader);
  const header = rows[start]!;
  const fail = (cause: string, { number }: Row): never => {
    throw new InputError(file, cause, `${unit} ${number}`);
  };
  const headings = header.cells.map((cell) => {
    const [, title = cell, code = ''] =
      /^(source|translation)\s*\((.*)\)$/i.exec(cell.normalize('NFKC').trim()) ?? [];
    return { title: normaliseName(title), language: code && parseLanguageTag(code) };
  });
  const places = new Map(
    COLUMNS.map(({ key, title }) => {
      const isTerm = key === 'source' || key === 'translation';
      const found = headings.flatMap((heading, at) =>
        heading.title === normaliseName(title) && isTerm === Boolean(heading.language) ? at : [],
      );
      if (found.length > 1) fail(`two columns are headed “${title}”; rename the added one`, header);
      if (found.length === 0 && (isTerm || key === 'decision')) {
        fail(`the column “${title}${isTerm ? ' (language)' : ''}” is missing or renamed`, header);
      }
      return [key, found[0] ?? -1];
    }),
  );
  const languageAt = (key: Key): string => headings[places.get(key)!]!.language!;
  const pair = { from: languageAt('source'), to: languageAt('translation') };
  const data = rows.slice(start + 1).filter((row) => !isHeader(row));
  return data.map((row) => {
    const cell = (key: Key): string => (row.cells[places.get(key)!] ?? '').trim().normalize();
    const [, conceptId = '', termKey = ''] = /^(.+)#([\da-f]{8})$/is.exec(cell('id')) ?? [];
    if (cell('id') && !termKey) fail(`“${cell('id')}” is no review ID; restore or empty it`, row);
    const digests = /^v((?:[\da-f]{6}){8})$/i.exec(cell('version'))?.[1]?.toLowerCase();
    const isStruck = (key: Key): boolean =>
      cell(key) !== '' && row.struck?.[places.get(key)!]?.normalize() === cell(key);
    const each = (names: readonly CellName[], value: (name: CellName, at: number) => string) =>
      Object.fromEntries(names.map((x, at) => [x, value(x, at)])) as Record<CellName, string>;
    return {
      line: row.number,
      pair,
      conceptId,
      termKey: termKey.toLowerCase(),
      decision: cell('decision') || (isStruck('translation') || isStruck('source') ? 'reject' : ''),
      cells: each(
        CELLS.filter((name) => places.get(name)! >= 0),
        cell,
      ),
      digests: digests
        ? each(CELLS, (_, at) => digests.slice(at * DIGEST_LENGTH, (at + 1) * DIGEST_LENGTH))
        : undefined,
    };
  });
}

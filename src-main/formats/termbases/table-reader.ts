import { z } from 'zod';
import { InputError } from '../../platform/errors.ts';
import type { ExtraField } from '../../terms/concept.ts';
import { columnName, type Column, type Layout } from './columns.ts';
import type { Entry, EntryTerm, Reading } from './entry.ts';
import { notice } from './notices.ts';
import { flagOf, languageTagOf, meaningOf, squeeze, statusOf } from './vocabulary.ts';

/** A row that is not empty, its cells trimmed. */
export interface Row {
  readonly number: number;
  readonly cells: string[];
}

const OF_CONCEPT = ['domain', 'definition', 'doNotTranslate'];
const IATE_NAMES: Record<string, string> = { T_TYPE: 'termType' };
const EXTRA_FIELDS = z.array(z.tuple([z.string(), z.string()]));

function extraFields(cell: string, row: Row, reading: Reading): ExtraField[] {
  try {
    return EXTRA_FIELDS.parse(JSON.parse(cell)).map(([name, value]) => ({ name, value }));
  } catch {
    const cause = 'the extra fields must be a list like [["name", "value"]]';
    throw new InputError(reading.file, cause, `${reading.unit} ${row.number}`);
  }
}

/** One row a term: IATE's CSV, and our own export. */
function termRowEntry(row: Row, columns: readonly Column[], reading: Reading): Entry {
  const code = row.cells[columns.findIndex(({ role }) => role === 'language')] ?? '';
  const term: EntryTerm = { language: languageTagOf(code), text: '', fields: [], line: row.number };
  const entry: Entry = { id: '', fields: [], terms: [term], line: row.number };
  row.cells.forEach((value, index) => {
    const { role, name = columnName(index) } = columns[index] ?? { role: 'field' };
    if (value === '') return;
    if (role === 'id') entry.id = value;
    else if (role === 'term') term.text = value;
    else if (role === 'term-fields') term.fields.push(...extraFields(value, row, reading));
    else if (role === 'concept-fields') entry.fields.push(...extraFields(value, row, reading));
    else if (role !== 'field') return;
    else if (squeeze(name) === 'conceptnote') entry.fields.push({ name: 'note', value });
    else if (name.startsWith('E_') || OF_CONCEPT.includes(meaningOf(name) ?? '')) {
      entry.fields.push({ name, value });
    } else
      term.fields.push({ name: Object.hasOwn(IATE_NAMES, name) ? IATE_NAMES[name]! : name, value });
  });
  return entry;
}

/** memoQ and Phrase write `Armatur|en` for a stem and its ending. */
const STEM_MARK = /(?<=\p{L}{3})\|(?=(?:e[mnrs]?|n|s|y|ies|ing|ed|[aáéíoý])?(?: |$))(?! \p{Lu})/gu;

function splitSynonyms(cell: string): string[] {
  if (!/[|;\n]/.test(cell)) return [cell];
  // In a sentence a semicolon is punctuation.
  const isProse = /\S \S.*[.!?:]$/.test(cell) || /(?:[^\s;|]+ ){5}/.test(cell);
  const separators = isProse ? '|\n' : '|;\n';
  const parts = [''];
  let depth = 0;
  for (const character of cell.replace(/&#?\w+;|\|\|/g, protect).replace(STEM_MARK, '')) {
    if ('(['.includes(character)) depth++;
    if (')]'.includes(character)) depth = Math.max(0, depth - 1);
    if (depth === 0 && separators.includes(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  const terms = parts.map((part) => restore(part).trim()).filter(Boolean);
  return terms.length > 0 ? terms : [cell];
}

/** `&amp;` and `||` separate nothing. */
const protect = (text: string): string => text.replace(';', '\uf8f0').replaceAll('|', '\uf8f1');
const restore = (text: string): string => text.replaceAll('\uf8f0', ';').replaceAll('\uf8f1', '|');

/**
 * For each column, the language of the terms that it describes, or undefined for the concept.
 * A column that names no language describes the term column to its left. Notes and unknown fields
 * do so only where each language has such a column.
 */
function fieldOwners(columns: readonly Column[]): (string | undefined)[] {
  const termColumns = columns.filter(({ role }) => role === 'term');
  let left: string | undefined;
  return columns.map(({ role, language, name = '' }) => {
    if (role === 'term') return (left = language);
    if (role !== 'field' || language) return language;
    const meaning = meaningOf(name);
    const isRepeated = columns.filter((x) => x.name === name && !x.language).length > 1;
    if (isRepeated) return left;
    if (!meaning || meaning === 'note' || OF_CONCEPT.includes(meaning)) return undefined;
    if (meaning === 'context') return termColumns[0]?.language;
    return left ?? termColumns.at(-1)?.language;
  });
}

const OF_EVERY_TERM = ['partOfSpeech', 'caseSensitive', 'reliability'];

/** One row a concept, with a column for each language. */
function conceptRowReader(columns: readonly Column[], reading: Reading): (row: Row) => Entry {
  const owners = fieldOwners(columns);
  const isShared = columns.map(
    ({ name = '', language }) =>
      !language &&
      OF_EVERY_TERM.includes(meaningOf(name) ?? '') &&
      columns.filter((x) => meaningOf(x.name ?? '') === meaningOf(name)).length === 1,
  );
  return ({ number: line, cells }) => {
    const entry: Entry = { id: '', fields: [], terms: [], line };
    const termsIn = (cell: string, language: string | undefined): EntryTerm[] => {
      const texts = splitSynonyms(cell);
      if (texts.length > 1) notice(reading.notices, 'synonyms', `${reading.unit} ${line}`, cell);
      return texts.map((text) => ({ language, text, fields: [], line }));
    };
    const byColumn = columns.map(({ role, language }, index) =>
      role === 'term' && cells[index] ? termsIn(cells[index], language) : [],
    );
    entry.terms.push(...byColumn.flat());

    cells.forEach((value, index) => {
      const { role, name = columnName(index) } = columns[index] ?? { role: 'field' };
      if (role === 'id') entry.id = value;
      if (role !== 'field' || value === '') return;
      const [owner, meaning] = [owners[index], meaningOf(name)];
      if (meaning === 'forbidden' && flagOf(value) === undefined && !statusOf(value)) {
        for (const term of termsIn(value, owner)) {
          term.fields.push({ name: 'forbidden', value: 'true' });
          entry.terms.push(term);
        }
        return;
      }
      // Of two columns in one language, a field describes the nearer one to its left.
      const isOwn = (x: Column, at: number): boolean =>
        x.role === 'term' && x.language === owner && at < index;
      const nearest = columns.findLastIndex(isOwn);
      const own = byColumn[nearest] ?? entry.terms.filter((term) => term.language === owner);
      const terms = isShared[index] ? byColumn.flat() : own;
      const field =
        meaning === 'forbidden' && statusOf(value) && flagOf(value) === undefined
          ? { name: 'status', value }
          : { name, value };
      if (!owner || OF_CONCEPT.includes(meaning ?? '') || terms.length === 0) {
        const isOfLanguage = owner && meaning !== 'domain' && meaning !== 'doNotTranslate';
        entry.fields.push(isOfLanguage ? { name: `[${owner}] ${name}`, value } : field);
      } else {
        // Trados gives a value for each synonym: `Approved|Not approved`.
        const values = meaning === 'status' ? value.split('|').map((x) => x.trim()) : [];
        terms.forEach((term, at) => {
          const own = values.length > 1 ? { name, value: values[at] ?? '' } : field;
          if (own.value) term.fields.push(own);
        });
      }
    });
    return entry;
  };
}

const saysUsage = ({ name, value }: ExtraField): boolean => {
  const meaning = meaningOf(name);
  if (meaning === 'status') return (statusOf(value) ?? 'workflow') !== 'workflow';
  return (meaning === 'forbidden' || meaning === 'preferred') && flagOf(value) === true;
};

/**
 * `valve, Armatur` and `valve, Ventil, forbidden` describe one concept. Rows are joined when they
 * share an id, or else their source terms and domain while one of them gives a status.
 */
function joinRows(entries: readonly Entry[], columns: readonly Column[]): Entry[] {
  const owners = fieldOwners(columns);
  const judged = owners.filter((_, index) =>
    /^(status|forbidden|preferred)$/.test(meaningOf(columns[index]!.name ?? '') ?? ''),
  );
  const languages = columns.filter(({ role }) => role === 'term').map((x) => x.language);
  const source = languages.find((language) => !judged.includes(language)) ?? languages[0];
  const groups = Map.groupBy(entries, (entry) => {
    const terms = entry.terms.filter(({ language }) => language === source);
    if (entry.id || terms.length === 0) return entry.id || entry;
    const senses = [...entry.fields, ...terms[0]!.fields].filter(({ name }) =>
      /^(domain|partOfSpeech)$/.test(meaningOf(name) ?? ''),
    );
    return JSON.stringify([terms.map(({ text }) => text), senses]);
  });
  return [...groups.values()].flatMap((rows) => {
    const first = rows[0]!;
    const hasStatus = rows.some((x) => x.terms.some((term) => term.fields.some(saysUsage)));
    if (rows.length === 1 || !(first.id || hasStatus)) return rows;
    const terms = rows.flatMap((row) => row.terms);
    const fields = rows.flatMap((row) => row.fields);
    const sameTerms = Map.groupBy(terms, ({ language, text }) => `${language} ${text}`);
    return {
      ...first,
      fields: [...new Map(fields.map((x) => [`${x.name}\0${x.value}`, x])).values()],
      terms: [...sameTerms.values()].map((same) => same.find((x) => x.fields.length) ?? same[0]!),
    };
  });
}

/** Streams the entries of a table's data rows. */
export async function* readTableEntries(
  batches: AsyncIterable<Row[]>,
  { columns, hasHeader }: Layout,
  reading: Reading,
): AsyncGenerator<Entry[]> {
  const isTermPerRow = columns.some(({ role }) => role === 'language');
  const readConceptRow = conceptRowReader(columns, reading);
  const entries: Entry[] = [];
  reading.repeatsIds = isTermPerRow;
  for await (const rows of batches) {
    for (const row of rows) {
      if (hasHeader && row.cells.slice(columns.length).some(Boolean)) {
        const place = `${reading.unit} ${row.number}`;
        notice(reading.notices, 'surplus-cells', place, row.cells.join(' | '));
      }
      const entry = isTermPerRow ? termRowEntry(row, columns, reading) : readConceptRow(row);
      const last = entries.at(-1);
      if (isTermPerRow && entry.id && entry.id === last?.id) {
        const isNew = (field: ExtraField): boolean =>
          !last.fields.some(({ name, value }) => name === field.name && value === field.value);
        last.terms.push(...entry.terms);
        last.fields.push(...entry.fields.filter(isNew));
      } else entries.push(entry);
    }
    if (isTermPerRow) yield entries.splice(0, entries.length - 1);
  }
  const rest = isTermPerRow ? entries : joinRows(entries, columns).sort((a, b) => a.line - b.line);
  for (let at = 0; at < rest.length; at += 1000) yield rest.slice(at, at + 1000);
}

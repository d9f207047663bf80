import type { ExtraField } from '../../terms/concept.ts';
import {
  dataCategoryOf,
  flagOf,
  FORMATTING,
  normaliseName,
  partOfSpeechOf,
  usageStatusOf,
} from '../../terms/data-categories.ts';
import { normaliseTerm, type ConceptEntry } from './entry.ts';

function givesUsageStatus({ name, value }: ExtraField): boolean {
  const category = dataCategoryOf(name);
  if (category === 'status') return usageStatusOf(value) !== undefined;
  return (category === 'forbidden' || category === 'preferred') && flagOf(value) === true;
}

/** What tells two senses of a word apart, however it is spelt. Empty if the row does not say. */
function senseOf({ fields, terms }: ConceptEntry): string {
  const marks = [...fields, ...terms[0]!.fields].flatMap(({ name, value }) => {
    if (dataCategoryOf(name) === 'domain') return normaliseName(value);
    return dataCategoryOf(name) === 'partOfSpeech'
      ? (partOfSpeechOf(value) ?? normaliseName(value))
      : [];
  });
  return marks.join(' ');
}

/** A row that names no sense continues the one above it. */
function bySense(rows: readonly ConceptEntry[]): Iterable<ConceptEntry[]> {
  let sense = rows.map(senseOf).find(Boolean);
  return Map.groupBy(rows, (row) => (sense = senseOf(row) || sense)).values();
}

function join(rows: readonly ConceptEntry[]): ConceptEntry {
  const fields = Map.groupBy(
    rows.flatMap((row) => row.fields),
    ({ name, value }) => `${name}\0${value.toLowerCase()}`,
  );
  const terms = Map.groupBy(
    rows.flatMap((row) => row.terms),
    ({ language, text }) => `${language} ${normaliseTerm(text)}`,
  );
  return {
    ...rows[0]!,
    fields: [...fields.values()].map(([first]) => first!),
    terms: [...terms.values()].map((same) => same.find((x) => x.fields.length) ?? same[0]!),
  };
}

/**
 * `valve, Armatur` and `valve, Ventil, forbidden` describe one concept. Rows are joined when they
 * share an id, or else their source terms and sense while one of them gives a status.
 */
export function joinRows(
  entries: readonly ConceptEntry[],
  source: string | undefined,
): ConceptEntry[] {
  const groups = Map.groupBy(entries, (entry) => {
    const terms = entry.terms.filter(({ language }) => language === source);
    const isWithdrawn = terms.some((x) => x.fields.some(({ name }) => name === FORMATTING));
    if (entry.id || terms.length === 0 || isWithdrawn) return entry.id || entry;
    return JSON.stringify(terms.map(({ text }) => normaliseTerm(text)));
  });
  const hasStatus = ({ terms }: ConceptEntry): boolean =>
    terms.some((x) => x.fields.some(givesUsageStatus));
  return [...groups.values()]
    .flatMap((rows) => (rows.length === 1 || rows[0]!.id ? [rows] : [...bySense(rows)]))
    .flatMap((rows) =>
      rows.length > 1 && (rows[0]!.id || rows.some(hasStatus)) ? join(rows) : rows,
    )
    .sort((a, b) => a.line - b.line);
}

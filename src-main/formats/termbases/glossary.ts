import { approvalStatusOf } from '../../terms/approval.ts';
import { isBanned, type Concept, type Term } from '../../terms/concept.ts';
import { termsIn } from '../../terms/entry.ts';
import { interpretConcept } from '../../terms/interpretation.ts';
import { languageName, type LanguagePair } from '../../text/language.ts';
import type { Sheet } from '../workbook.ts';
import { escapeAttribute, escapeXml } from '../xml.ts';
import type { LeaveOut } from './tbx-basic.ts';

const listed = (terms: readonly Term[]): string =>
  terms
    .toSorted((a, b) => Number(b.status === 'preferred') - Number(a.status === 'preferred'))
    .map(({ text }) => text)
    .join('; ');

/** The approved terms of a pair of languages, a row a concept, in the source's alphabetical order. */
export function glossarySheet(
  concepts: Iterable<Concept>,
  pair: LanguagePair,
  omit: LeaveOut,
): Sheet & { readonly rows: string[][] } {
  const rows: string[][] = [];
  for (const stored of concepts) {
    const terms = stored.terms.filter((term) => approvalStatusOf(term, stored) === 'approved');
    const concept = interpretConcept({ ...stored, terms }, pair);
    const [sources, targets] = [termsIn(concept, pair.from), termsIn(concept, pair.to)];
    const source = listed(sources.filter((term) => !isBanned(term)));
    const target = concept.doNotTranslate ? source : listed(targets.filter((x) => !isBanned(x)));
    const { definition = '', note = '' } = concept;
    if (source && target)
      rows.push([source, target, listed(targets.filter(isBanned)), definition, note]);
    else omit('concepts without an approved term in both languages');
  }
  const { compare } = new Intl.Collator(pair.from);
  const titles = [
    languageName(pair.from),
    languageName(pair.to),
    'Do not use',
    'Definition',
    'Note',
  ];
  return {
    name: 'Glossary',
    columns: titles.map((title, at) => ({ title, width: at < 3 ? 32 : 48, format: 'text' })),
    rows: rows.sort((a, b) => compare(a[0]!, b[0]!)),
  };
}

const STYLE = `body { margin: 2em; font: 10pt/1.4 system-ui, sans-serif }
table { width: 100%; border-collapse: collapse }
th, td { padding: 4pt 6pt; border-bottom: 1px solid #bbb; text-align: start; vertical-align: top; white-space: pre-line }
td:first-child { font-weight: 600 }
tr { break-inside: avoid }
@media print { body { margin: 0 } }`;

/** A glossary as a page to print, without the columns that are empty. */
export function* glossaryPage(
  { columns, rows }: ReturnType<typeof glossarySheet>,
  { from, to }: LanguagePair,
  title: string,
): Generator<string> {
  const shown = [...columns.keys()].filter((at) => at < 2 || rows.some((row) => row[at]));
  const languages = [from, to, to].map((code) => ` lang="${escapeAttribute(code)}"`);
  const headings = shown.map((at) => `<th>${escapeXml(columns[at]!.title)}</th>`);
  yield `<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>${escapeXml(title)}</title>\n`;
  yield `<style>${STYLE}</style>\n<h1>${escapeXml(title)}</h1>\n`;
  yield `<table><thead><tr>${headings.join('')}</tr></thead><tbody>\n`;
  for (const row of rows) {
    const cells = shown.map(
      (at) => `<td dir="auto"${languages[at] ?? ''}>${escapeXml(row[at]!)}</td>`,
    );
    yield `<tr>${cells.join('')}</tr>\n`;
  }
  yield '</tbody></table></html>\n';
}

import { parse as parsePath } from 'node:path';
import { EXPORT_FORMATS } from '../../formats/termbases/write.ts';
import { InputError } from '../../platform/errors.ts';
import { languageName } from '../../text/language.ts';
import { candidatesAsConcepts, DEFAULT_CANDIDATES } from '../../workbench/termbases/candidates.ts';
import { findCandidates } from '../../workbench/termbases/candidates.ts';
import { exportTermbase, formatOf, writeConcepts } from '../../workbench/termbases/export.ts';
import { importTermbase } from '../../workbench/termbases/import.ts';
import { readTexts } from '../../workbench/termbases/texts.ts';
import { language, oneOf, parse, required, single, UsageError, wholeNumber } from '../arguments.ts';
import { printRow, progressLine, say } from '../output.ts';
import { sayImportNotes } from '../termbases.ts';

export const usage = `intarsia termbase import FILE --db DB [--json] [--from en --to de]
    [--languages en,de] [--domain NAME]… [--min-reliability 1-4]
intarsia termbase export --db DB -o OUT [--format ${EXPORT_FORMATS.join('|')}]
intarsia termbase extract FILE --from en --to de -o OUT [--limit ${DEFAULT_CANDIDATES}]

import reads TBX, MultiTerm XML, XLSX, CSV and TSV, zipped or not, and updates concepts by id.
--from and --to name the columns of a glossary that has no header.
extract finds term candidates in a document or a TMX file; OUT is a termbase in any export format.`;

const text = { type: 'string' } as const;
const output = { type: 'string', short: 'o' } as const;
const counted = (n: number, noun: string): string =>
  `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

/** Says nothing about work that ends within a second. */
function slowProgress(label: string): (fraction: number) => void {
  const [started, show] = [performance.now(), progressLine(label)];
  return (fraction) => void (performance.now() - started > 1000 && show(fraction));
}

async function importCommand(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    db: text,
    json: { type: 'boolean' },
    from: text,
    to: text,
    languages: text,
    domain: { type: 'string', multiple: true },
    'min-reliability': text,
  });
  const [file, db] = [single(positionals, 'FILE'), required(values.db, '--db')];
  const options = {
    name: parsePath(db).name,
    sides:
      (values.from ?? values.to) === undefined
        ? undefined
        : { from: language(values.from, '--from'), to: language(values.to, '--to') },
    languages: values.languages?.split(',').map((code) => language(code, '--languages')),
    domains: values.domain,
    minReliability: wholeNumber(values['min-reliability'] ?? '1', 1, 4, '--min-reliability'),
  };
  const interrupt = new AbortController();
  process.once('SIGINT', () => interrupt.abort(new Error('cancelled; nothing was changed')));
  const watch = { signal: interrupt.signal, onProgress: slowProgress('Importing') };
  const report = await importTermbase(file, db, options, watch);
  sayImportNotes(file, report);
  if (values.json) return printRow(report);
  const { concepts, terms, added, updated, unchanged, skipped, filtered } = report;
  console.log(
    `${counted(concepts, 'concept')} (${added} new, ${updated} updated, ${unchanged} unchanged), ` +
      `${counted(terms, 'term')}, ${skipped} skipped${filtered ? `, ${filtered} filtered out` : ''}`,
  );
}

async function exportCommand(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, { db: text, output, format: text });
  if (positionals.length > 0) throw new UsageError('name the termbase with --db, the file with -o');
  const [path, out] = [required(values.db, '--db'), required(values.output, '-o')];
  const format = values.format ? oneOf(values.format, EXPORT_FORMATS, '--format') : formatOf(out);
  const { concepts, terms, omitted } = await exportTermbase(
    path,
    out,
    format,
    slowProgress('Exporting'),
  );
  say(`Wrote ${counted(concepts, 'concept')} and ${counted(terms, 'term')} to ${out}`);
  for (const { what, count } of omitted) say(`The format cannot hold ${what}: ${count}`);
}

async function extractCommand(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, { from: text, to: text, output, limit: text });
  const [path, out] = [single(positionals, 'FILE'), required(values.output, '-o')];
  const pair = { from: language(values.from, '--from'), to: language(values.to, '--to') };
  const limit = wholeNumber(values.limit ?? `${DEFAULT_CANDIDATES}`, 1, 100_000, '--limit');
  const format = formatOf(out);
  const texts = await readTexts({ kind: 'file', path }, pair);
  if (texts.length === 0) throw new InputError(path, `it holds no ${languageName(pair.from)} text`);
  const candidates = findCandidates(texts, pair, limit);
  await writeConcepts(candidatesAsConcepts(candidates, pair), out, format);
  say(`Wrote ${counted(candidates.length, 'candidate')} to ${out}`);
}

export async function run([action, ...args]: string[]): Promise<void> {
  if (action === 'import') await importCommand(args);
  else if (action === 'export') await exportCommand(args);
  else if (action === 'extract') await extractCommand(args);
  else throw new UsageError('say import, export or extract');
}

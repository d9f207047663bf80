import { parse as parsePath } from 'node:path';
import { EXPORT_FORMATS } from '../../formats/termbases/export-formats.ts';
import { InputError } from '../../platform/errors.ts';
import { languageName, type LanguagePair } from '../../text/language.ts';
import { candidatesAsConcepts, DEFAULT_CANDIDATES } from '../../workbench/termbases/candidates.ts';
import { findCandidates } from '../../workbench/termbases/candidates.ts';
import { exportTermbase, formatOf, writeConcepts } from '../../workbench/termbases/export.ts';
import { planImport } from '../../workbench/termbases/import-plan.ts';
import { importTermbase } from '../../workbench/termbases/import.ts';
import { readTexts } from '../../workbench/termbases/texts.ts';
import { language, oneOf, parse, required, single, UsageError, wholeNumber } from '../arguments.ts';
import { printRow, progressLine, say } from '../output.ts';
import { sayImportNotes } from '../termbases.ts';

export const usage = `intarsia termbase import FILE --db DB [--json] [--from en --to de]
    [--languages en,de] [--domain NAME]… [--min-reliability 1-4]
    [--dry-run] [--remove-missing] [--take-theirs]
intarsia termbase export --db DB -o OUT [--from en --to de] [--search TEXT] [--domain NAME]
    [--pending] [--format ${EXPORT_FORMATS.join('|')}]
intarsia termbase extract FILE --from en --to de -o OUT [--limit ${DEFAULT_CANDIDATES}]

import reads TBX, MultiTerm XML, XLSX, CSV and TSV, zipped or not, and updates concepts by id.
--from and --to name the columns of a glossary that has no header.
It also reads a returned review workbook. --dry-run lists the changes and writes nothing.
export --pending takes only what waits for a decision. review, glossary and html are bilingual.
extract finds term candidates in a document or a TMX file; OUT is a termbase in any export format.`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const output = { type: 'string', short: 'o' } as const;
const counted = (n: number, noun: string): string =>
  `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

/** Says nothing about work that ends within a second. */
function slowProgress(label: string): (fraction: number) => void {
  const [started, show] = [performance.now(), progressLine(label)];
  return (fraction) => void (performance.now() - started > 1000 && show(fraction));
}

const givenPair = ({ from, to }: Partial<LanguagePair>): LanguagePair | undefined =>
  (from ?? to) === undefined
    ? undefined
    : { from: language(from, '--from'), to: language(to, '--to') };

async function importCommand(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    db: text,
    json: flag,
    from: text,
    to: text,
    languages: text,
    domain: { type: 'string', multiple: true },
    'min-reliability': text,
    'dry-run': flag,
    'remove-missing': flag,
    'take-theirs': flag,
  });
  const [file, db] = [single(positionals, 'FILE'), required(values.db, '--db')];
  const options = {
    name: parsePath(db).name,
    sides: givenPair(values),
    removeMissing: values['remove-missing'],
    takeTheirs: values['take-theirs'] ? ('all' as const) : undefined,
    languages: values.languages?.split(',').map((code) => language(code, '--languages')),
    domains: values.domain,
    minReliability: wholeNumber(values['min-reliability'] ?? '1', 1, 4, '--min-reliability'),
  };
  const interrupt = new AbortController();
  process.once('SIGINT', () => interrupt.abort(new Error('cancelled; nothing was changed')));
  const watch = { signal: interrupt.signal, onProgress: slowProgress('Importing') };
  const plan = values['dry-run'] ? await planImport(file, db, options, watch) : undefined;
  const report = plan ?? (await importTermbase(file, db, options, watch));
  sayImportNotes(file, report);
  const outcome = options.takeTheirs
    ? 'The file’s version is taken'
    : 'Yours stands; see --take-theirs';
  for (const { line, term, ours, theirs } of report.clashes) {
    say(
      `${file}, ${report.unit} ${line}: conflict in “${term}”: here ${ours}; there ${theirs}. ${outcome}.`,
    );
  }
  if (report.missing.length > 0) {
    const fate = options.removeMissing ? 'removed' : 'kept; see --remove-missing';
    say(`${file}: ${counted(report.missing.length, 'concept')} no longer in the file, ${fate}`);
  }
  if (values.json) return printRow(report);
  for (const { kind, term, changes } of plan?.changes ?? []) {
    console.log([kind, term, changes.join('; ')].filter(Boolean).join('\t'));
  }
  const { concepts, terms, added, updated, unchanged, skipped, filtered } = report;
  console.log(
    `${counted(concepts, 'concept')} (${added} new, ${updated} updated, ${unchanged} unchanged), ` +
      `${counted(terms, 'term')}, ${skipped} skipped${filtered ? `, ${filtered} filtered out` : ''}`,
  );
}

async function exportCommand(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    db: text,
    output,
    format: text,
    from: text,
    to: text,
    search: text,
    domain: text,
    pending: flag,
  });
  if (positionals.length > 0) throw new UsageError('name the termbase with --db, the file with -o');
  const [path, out] = [required(values.db, '--db'), required(values.output, '-o')];
  const format = values.format ? oneOf(values.format, EXPORT_FORMATS, '--format') : formatOf(out);
  const isScoped = (values.search ?? values.domain) !== undefined;
  const options = {
    pair: givenPair(values),
    scope: isScoped ? { text: values.search, domain: values.domain } : undefined,
    onlyPending: values.pending,
    indexesAll: true,
  };
  const report = await exportTermbase(path, out, format, slowProgress('Exporting'), options);
  const { concepts, terms, omitted, pictureFolder } = report;
  say(`Wrote ${counted(concepts, 'concept')} and ${counted(terms, 'term')} to ${out}`);
  if (pictureFolder) say(`Its pictures are in the folder ${pictureFolder} beside it`);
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
  await writeConcepts(candidatesAsConcepts(candidates, pair), out, format, {
    pair,
    title: 'Candidates',
  });
  say(`Wrote ${counted(candidates.length, 'candidate')} to ${out}`);
}

export async function run([action, ...args]: string[]): Promise<void> {
  if (action === 'import') await importCommand(args);
  else if (action === 'export') await exportCommand(args);
  else if (action === 'extract') await extractCommand(args);
  else throw new UsageError('say import, export or extract');
}

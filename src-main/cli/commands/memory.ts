import { basename, extname } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { exportMemory, importMemory } from '../../workbench/memories/files.ts';
import { givenLanguages, oneOf, parse, required, single, UsageError } from '../arguments.ts';
import { printRow, progressLine, say } from '../output.ts';

export const usage = `intarsia memory import FILE --db DB [--from LANG] [--to LANG] [--drafts] [--json]
intarsia memory export --db DB -o OUT.tmx [--json]

FILE is a TMX file, a Trados memory (.sdltm), a bilingual file, a package, or a table with a column
for each language.
  --from, --to  the languages of a file that names none
  --drafts      also the translations of a bilingual file that are not confirmed`;

const OPTIONS = { db: { type: 'string' }, json: { type: 'boolean' } } as const;

const unitsOf = (count: number): string => `${count} ${count === 1 ? 'unit' : 'units'}`;

async function runImport(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    ...OPTIONS,
    from: { type: 'string' },
    to: { type: 'string' },
    drafts: { type: 'boolean' },
  });
  const path = single(positionals, 'FILE');
  const source = { path, ...givenLanguages(values), drafts: values.drafts };
  const { report } = await importMemory(
    { ...source, database: required(values.db, '--db'), name: basename(path, extname(path)) },
    progressLine('Importing'),
  );
  const { notices, ...counts } = report;
  for (const notice of notices) say(`${path}, ${notice}; the unit was skipped`);
  if (values.json) return printRow(counts);
  const { units, duplicates, skipped } = counts;
  console.log(`${unitsOf(units)} imported (${duplicates} already there), ${skipped} skipped`);
}

function runExport(args: string[]): void {
  const { values, positionals } = parse(args, {
    ...OPTIONS,
    output: { type: 'string', short: 'o' },
  });
  if (positionals.length > 0) throw new UsageError('name the file to write with -o');
  const [database, path] = [required(values.db, '--db'), required(values.output, '-o')];
  if (extname(path).toLowerCase() !== '.tmx') {
    throw new InputError(path, 'a memory is exported as TMX, so the name must end in .tmx');
  }
  const units = exportMemory({ database, path }, progressLine('Exporting'));
  if (values.json) printRow({ units });
  else console.log(`${unitsOf(units)} exported`);
}

export async function run([action = '', ...args]: string[]): Promise<void> {
  if (oneOf(action, ['import', 'export'], 'the action') === 'import') await runImport(args);
  else runExport(args);
}

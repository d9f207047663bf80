// What the CSV, Excel and Word files of an import hold: a glossary, or a table to translate.
import { basename } from 'node:path';
import { MAX_DOCUMENT_BYTES } from '../../formats/documents/index.ts';
import { sampleTable, type TableSample } from '../../formats/documents/tables/preview.ts';
import { openTermbaseReader, type TablePreview } from '../../formats/termbases/read.ts';
import { InputError } from '../../platform/errors.ts';
import { readUserFile } from '../../platform/files.ts';
import type { LanguagePair } from '../../text/language.ts';

interface Tables {
  readonly paths: readonly string[];
  readonly pair: LanguagePair;
}

/** A sentence, a text of over seven words, a string with a placeholder or a tag, or a key. */
const NO_TERM =
  /\S\s+\S+\s+\S.*[.!?]$|[。！？]$|^(?:\S+\s+){7}\S|%\d?\$?[sd@]\b|\{\w*\}|<\/\w+>|\w_\w/;

/** A file that cannot be read is passed over, since the import will name its fault. */
const eachReadable = <T>(paths: readonly string[], read: (path: string) => Promise<T>) =>
  Array.fromAsync(paths, (path) =>
    read(path).catch((error: unknown) =>
      error instanceof InputError ? undefined : Promise.reject(error),
    ),
  );

function holdsTerms({ rows, layout: { start, hasHeader, columns } }: TablePreview): boolean {
  if (columns.some(({ role }) => role === 'language')) return true;
  const body = rows.slice(start);
  const cellsOf = (at: number): string[] =>
    body.map((row) => row[at]?.slice(0, 300) ?? '').filter((cell) => /\p{L}/u.test(cell));
  const terms = columns.flatMap(({ role }, at) =>
    role === 'term' || !hasHeader ? [cellsOf(at)] : [],
  );
  const filled = terms.filter((cells) => 2 * cells.length >= body.length);
  const areTerms = (cells: readonly string[]): boolean =>
    3 * cells.filter((cell) => NO_TERM.test(cell)).length < cells.length;
  return (hasHeader || columns.length < 4) && filled.length > 1 && filled.every(areTerms);
}

/** For each file, whether its first rows are terms with their translations. */
export async function findGlossaries({ paths, pair }: Tables): Promise<boolean[]> {
  const found = await eachReadable(paths, async (path) => {
    const { table, close } = await openTermbaseReader(path, { pair });
    await close();
    return !table || holdsTerms(table);
  });
  return found.map(Boolean);
}

/** For each file, the first rows of its main table, if it has one. */
export async function sampleTables({ paths, pair }: Tables): Promise<(TableSample | undefined)[]> {
  return eachReadable(paths, async (path) =>
    sampleTable({ name: basename(path), bytes: readUserFile(path, MAX_DOCUMENT_BYTES) }, pair),
  );
}

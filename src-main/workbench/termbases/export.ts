import { extname } from 'node:path';
import { writeTermbase, type ExportFormat } from '../../formats/termbases/write.ts';
import { InputError } from '../../platform/errors.ts';
import { writeAtomically } from '../../platform/files.ts';
import type { Database } from '../../store/database.ts';
import { eachConcept, totals } from '../../store/termbase/concepts.ts';
import type { Concept } from '../../terms/concept.ts';

const BY_EXTENSION = new Map<string, ExportFormat>([
  ['.tbx', 'tbx'],
  ['.xml', 'tbx'],
  ['.xlsx', 'xlsx'],
  ['.csv', 'csv'],
  ['.tsv', 'tsv'],
  ['.txt', 'tsv'],
]);

export function formatOf(path: string): ExportFormat {
  const format = BY_EXTENSION.get(extname(path).toLowerCase());
  if (!format) throw new InputError(path, 'its name must end in .tbx, .xlsx, .csv or .tsv');
  return format;
}

/** Writes the file whole or not at all. */
export function writeConcepts(
  concepts: Iterable<Concept>,
  path: string,
  format: ExportFormat,
): void {
  try {
    writeAtomically(path, writeTermbase(concepts, format));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(path, `${error.message.replace(/\.$/, '')}; export TBX or CSV instead`);
  }
}

/** Exports one snapshot of the termbase. `onProgress` may throw to cancel. */
export function exportTermbase(
  db: Database,
  path: string,
  format = formatOf(path),
  onProgress?: (fraction: number) => void,
): { concepts: number; terms: number } {
  return db.transaction(() => {
    const size = totals(db);
    function* concepts(): Generator<Concept> {
      let done = 0;
      for (const { concept } of eachConcept(db)) {
        if (done++ % 1000 === 0) onProgress?.(done / size.concepts);
        yield concept;
      }
    }
    writeConcepts(concepts(), path, format);
    return size;
  })();
}

import { extname } from 'node:path';
import { writeTermbase, type ExportFormat } from '../../formats/termbases/write.ts';
import { InputError } from '../../platform/errors.ts';
import { writeAtomically } from '../../platform/files.ts';
import type { Database } from '../../store/database.ts';
import { explainFault } from '../../store/faults.ts';
import { eachConcept, totals } from '../../store/termbase/concepts.ts';
import type { Concept } from '../../terms/concept.ts';
import { openStoredTermbase } from './open.ts';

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

/** Something that a format cannot hold, and how often it occurs. */
export interface Omission {
  readonly what: string;
  readonly count: number;
}

export interface ExportReport {
  readonly concepts: number;
  readonly terms: number;
  /** Commonest first. */
  readonly omitted: readonly Omission[];
}

/** Writes the file whole or not at all. */
export async function writeConcepts(
  concepts: Iterable<Concept>,
  path: string,
  format: ExportFormat,
): Promise<Omission[]> {
  const counts = new Map<string, number>();
  const omit = (what: string): void => void counts.set(what, (counts.get(what) ?? 0) + 1);
  try {
    writeAtomically(path, await writeTermbase(concepts, format, omit));
    return [...counts].map(([what, count]) => ({ what, count })).sort((a, b) => b.count - a.count);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(path, `${error.message.replace(/\.$/, '')}; export TBX or CSV instead`);
  }
}

/** Exports one snapshot of a termbase, which is open or has this path. `onProgress` may throw to cancel. */
export async function exportTermbase(
  termbase: Database | string,
  path: string,
  format = formatOf(path),
  onProgress?: (fraction: number) => void,
): Promise<ExportReport> {
  const db = typeof termbase === 'string' ? openStoredTermbase(termbase) : termbase;
  try {
    db.exec('BEGIN');
    const size = totals(db);
    const passes = format.startsWith('tbx') ? 2 : 1;
    let done = 0;
    function* concepts(): Generator<Concept> {
      for (const { concept } of eachConcept(db)) {
        if (done++ % 1000 === 0) onProgress?.(done / size.concepts / passes);
        yield concept;
      }
    }
    return { ...size, omitted: await writeConcepts({ [Symbol.iterator]: concepts }, path, format) };
  } catch (error) {
    throw explainFault(db.name, error);
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
    if (db !== termbase) db.close();
  }
}

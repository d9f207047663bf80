import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JobControls } from '../../platform/threads.ts';
import { removePath } from '../../platform/held-files.ts';
import { copyDatabase, openDatabase } from '../../store/database.ts';
import { closingAsync } from '../../store/files.ts';
import { changesOf, type Change } from '../../store/termbase/history.ts';
import { describeChange, titleOf } from './descriptions.ts';
import { importInto, type ImportOptions, type ImportReport } from './import.ts';
import { withTermbase } from './open.ts';

export interface PlannedChange {
  readonly kind: 'added' | 'changed' | 'removed';
  readonly term: string;
  readonly changes: readonly string[];
}

/** What an import would do. It lists no changes if there are too many to undo. */
export interface ImportPlan extends ImportReport {
  readonly changes: readonly PlannedChange[];
}

const planned = ({ before, after }: Change): PlannedChange => ({
  kind: !before ? 'added' : after ? 'changed' : 'removed',
  term: titleOf((before ?? after)!),
  changes: before && after ? describeChange(before, after, true) : [],
});

/** Imports a file into a copy of a termbase, so that what is shown is just what would be written. */
export async function planImport(
  file: string,
  path: string,
  options: ImportOptions = {},
  controls: JobControls = {},
): Promise<ImportPlan> {
  const folder = mkdtempSync(join(tmpdir(), 'intarsia-'));
  try {
    const copy = join(folder, 'copy.db');
    if (existsSync(path)) withTermbase(path, 'read', (db) => copyDatabase(db, copy));
    return await closingAsync(openDatabase(copy), async (db) => {
      const report = await importInto(db, file, options, controls);
      const changes = report.edit === null ? [] : changesOf(db, report.edit).map(planned);
      return { ...report, edit: null, changes };
    });
  } finally {
    removePath(folder);
  }
}

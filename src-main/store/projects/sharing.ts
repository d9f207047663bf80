import { spacedText } from '../../text/words.ts';
import { statement, type Database } from '../database.ts';
import { post, writePostings, type PendingPostings } from '../memory/postings.ts';
import { readUnit, removeUnit, unitIds } from '../memory/units.ts';

/** The index keeps the words of removed units, so it is built again from the units that are left. */
function rebuildMemoryIndex(db: Database): void {
  const pending: PendingPostings = new Map();
  for (const id of unitIds(db, 'oldest')) {
    for (const { language, segment } of readUnit(db, id)!.texts) {
      post(pending, id, language, spacedText(segment));
    }
  }
  db.exec('DELETE FROM memory_postings');
  writePostings(db, pending);
}

/**
 * Deletes from a copy of a project what must not leave this computer: local paths, and every trace
 * of removed files. The deleted bytes stay in the file's free pages until it is copied again.
 */
export function removePrivateData(copy: Database): void {
  const orphans =
    'SELECT id FROM memory_units WHERE segment_id IS NOT NULL AND segment_id NOT IN (SELECT id FROM segments)';
  copy.transaction(() => {
    for (const id of statement<number>(copy, orphans).pluck().all()) removeUnit(copy, id);
    rebuildMemoryIndex(copy);
    copy.exec(`UPDATE project_files SET source_path = '';
      UPDATE project SET settings = json_remove(settings, '$.offeredTerms');
      DELETE FROM counted_files WHERE file_id NOT IN (SELECT id FROM project_files)`);
  })();
}

import { checkTerms } from '../checks/terms.ts';
import { noticeLine } from '../formats/termbases/notices.ts';
import type { LanguagePair } from '../text/language.ts';
import type { FaultySegment } from '../workbench/assist/file-repair.ts';
import { type OpenTermbase, openTermbaseFile } from '../workbench/termbases/open.ts';
import { say } from './output.ts';

/** Opens the termbases named on the command line, and says what was skipped or assumed in each. */
export async function openTermbases(
  paths: readonly string[],
  options: Parameters<typeof openTermbaseFile>[1],
): Promise<OpenTermbase[]> {
  const termbases: OpenTermbase[] = [];
  for (const path of paths) {
    const termbase = await openTermbaseFile(path, options);
    for (const notice of termbase.notices) say(`${path}: ${noticeLine(notice)}`);
    termbases.push(termbase);
  }
  return termbases;
}

/** Names on stderr each translation that a file came with and that breaks a term, and counts them. */
export function sayTermFaults(
  name: string,
  faulty: readonly FaultySegment[],
  pair: LanguagePair,
): void {
  if (faulty.length === 0) return;
  for (const { id, locked, bitext } of faulty) {
    for (const { message } of checkTerms({ ...bitext, pair })) {
      say(`${name}, segment ${id}${locked ? ' (locked)' : ''}: ${message}`);
    }
  }
  const locked = faulty.filter((segment) => segment.locked).length;
  const targets = faulty.length === 1 ? 'target breaks' : 'targets break';
  say(`${name}: ${faulty.length} existing ${targets} a term${locked ? ` (${locked} locked)` : ''}`);
}

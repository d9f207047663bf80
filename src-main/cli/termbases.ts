import { checkTerms } from '../checks/terms.ts';
import { noticeLine } from '../formats/termbases/notices.ts';
import type { LanguagePair } from '../text/language.ts';
import type { FaultySegment } from '../workbench/assist/file-repair.ts';
import type { ImportReport } from '../workbench/termbases/import.ts';
import { type OpenTermbase, openTermbaseFile } from '../workbench/termbases/open.ts';
import { say } from './output.ts';

const NAMED_CELLS = 50;

/** Says on stderr what reading a termbase skipped, assumed or doubted, and what is left to decide. */
export function sayImportNotes(file: string, report: ImportReport): void {
  const { notices, suspicious, unit, conflicts } = report;
  for (const notice of notices) say(`${file}: ${noticeLine(notice)}`);
  for (const { line, text, reason } of suspicious.slice(0, NAMED_CELLS)) {
    say(`${file}, ${unit} ${line}: “${text}” is suspicious and not enforced: ${reason}`);
  }
  const more = suspicious.length - NAMED_CELLS;
  if (more > 0) say(`${file}: ${more} more suspicious; termbase import --json lists all`);
  for (const { term, ours, theirs, file: origin } of conflicts) {
    say(
      `Conflict in “${term}”: here ${ours}; in ${origin} ${theirs}. Decide it in the window's Health tab.`,
    );
  }
}

/** Opens the termbases named on the command line, and says what was skipped or assumed in each. */
export async function openTermbases(
  paths: readonly string[],
  options: Parameters<typeof openTermbaseFile>[1],
): Promise<OpenTermbase[]> {
  const termbases: OpenTermbase[] = [];
  for (const path of paths) {
    const termbase = await openTermbaseFile(path, options);
    if (termbase.report) sayImportNotes(path, termbase.report);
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

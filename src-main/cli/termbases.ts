import { noticeLine } from '../formats/termbases/notices.ts';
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

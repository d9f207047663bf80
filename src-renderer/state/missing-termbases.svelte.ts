import type { MissingTermbase } from '../../src-main/workbench/projects/termbases.ts';
import { listen } from './bridge.svelte.ts';
import { withdrawNotice } from './notices.svelte.ts';
import { changeProject, project } from './project.svelte.ts';
import { chooseTermbases, importTermbase } from './projects.ts';

let incomplete = $state.raw<readonly MissingTermbase[]>([]);

listen('editor.missingTermbases', (termbases) => {
  const wasBlocked = missingTermbases().length > 0;
  incomplete = termbases;
  if (wasBlocked && missingTermbases().length === 0)
    withdrawNotice('Nothing is drafted or confirmed');
});

/** The open project's enforced termbases that cannot be read, and all that are being indexed. */
export const incompleteTermbases = (): readonly MissingTermbase[] => incomplete;

/** Those of them without which nothing is drafted or confirmed. */
export const missingTermbases = (): MissingTermbase[] =>
  incomplete.filter(({ enforced }) => enforced);

function replace(id: string, others: readonly string[]): Promise<void> {
  const termbases = project.current!.settings.termbases.flatMap((used) =>
    used.id === id ? others.map((other) => ({ ...used, id: other })) : used,
  );
  return changeProject({ termbases });
}

/** Takes a missing termbase out of the project. */
export const letGo = (id: string): Promise<void> => replace(id, []);

/** Imports the files that the user chooses, and enforces them in the place of a missing termbase. */
export async function replaceByFile(id: string): Promise<void> {
  const imported: string[] = [];
  for (const file of await chooseTermbases()) {
    imported.push((await importTermbase(file, project.current!.settings.pair)).id);
  }
  if (imported.length > 0) await replace(id, imported);
}

import type { Answer } from '../../src-main/api/messages.ts';
import type { ChosenFile } from '../../src-main/api/request.ts';
import { count } from '../ui/format.ts';
import { call } from './bridge.svelte.ts';
import { chooseFiles, chooseToSave } from './files.ts';
import { notify } from './notices.svelte.ts';
import { attachTermbase, changeProject, project } from './project.svelte.ts';
import { chooseDocuments, extensionOf, importMemory, importTermbase } from './projects.ts';
import type { SortedFiles } from './projects.ts';
import { applyFilter } from './view.svelte.ts';

/** Adds documents to the open project, and imports the termbases and memories among the files. */
export async function addToProject({ documents, termbases, memories }: SortedFiles): Promise<void> {
  for (const file of termbases) {
    const { id, enforced, remarks } = await importTermbase(file, project.current!.settings.pair);
    await attachTermbase(id, enforced);
    notify([`Added the termbase ${file.name}.`, ...remarks].join(' '));
  }
  for (const file of memories) {
    const id = await importMemory(file);
    await changeProject({ memories: [...project.current!.settings.memories, id] });
    notify(`Added the memory ${file.name}.`);
  }
  if (documents.length === 0) return;
  await call('project.addFiles', documents);
  notify(`Added ${count(documents.length, 'file')}.`);
}

export async function addDocuments(): Promise<void> {
  const documents = await chooseDocuments('Add files to the project', 'files');
  await addToProject({ documents, termbases: [], memories: [] });
}

export async function removeFile(fileId: number, name: string): Promise<void> {
  await call('project.removeFile', fileId);
  notify(`Removed ${name}. Its translation is in the backup that was just made.`);
}

export async function reviseFile(fileId: number, revised?: ChosenFile): Promise<void> {
  const [file] = revised ? [revised] : await chooseDocuments('Choose the revised source', 'file');
  if (!file) return;
  const { kept, added, removed } = await call('project.revise', { fileId, file });
  await applyFilter();
  notify(`${file.name}: ${count(kept, 'segment')} kept, ${added} new or changed, ${removed} gone.`);
}

export const checkReadiness = (fileId: number | null): Promise<Answer<'project.readiness'>> =>
  call('project.readiness', fileId);

/** Exports one file, or with null all of them into a new folder. */
export async function exportFiles(fileId: number | null): Promise<void> {
  if (fileId === null) {
    const [folder] = await chooseFiles('Choose where to export', [], 'folder');
    if (folder) notify(`Exported into the folder “${await call('project.exportAll', folder)}”.`);
    return;
  }
  const name = await call('project.exportName', fileId);
  const kinds = [{ name: extensionOf(name).toUpperCase(), extensions: [extensionOf(name)] }];
  const to = await chooseToSave('Export the translation', name, kinds);
  if (!to) return;
  await call('project.export', { fileId, to });
  notify(`Exported ${to.name}.`);
}

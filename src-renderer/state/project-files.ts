import type { Answer } from '../../src-main/api/messages.ts';
import type { ChosenFile } from '../../src-main/api/request.ts';
import type { ProjectFile } from '../../src-main/store/projects/files.ts';
import { count } from '../ui/format.ts';
import { call } from './bridge.svelte.ts';
import { chooseFiles, chooseToSave } from './files.ts';
import { navigation } from './navigation.svelte.ts';
import { notify } from './notices.svelte.ts';
import { showPreview } from './previews.svelte.ts';
import { attachTermbase, changeProject, project } from './project.svelte.ts';
import { chooseDocuments, extensionOf, importMemory, importTermbase } from './projects.ts';
import type { SortedFiles } from './projects.ts';
import { notifyUndoable } from './undo.ts';
import { applyFilter, view } from './view.svelte.ts';

export async function addFiles(documents: ChosenFile[]): Promise<void> {
  const step = await call('project.addFiles', documents);
  notifyUndoable(`Added ${count(documents.length, 'file')}.`, step);
}

/**
 * Adds documents to the open project, and imports the termbases and memories among the files. A
 * single document with the name of one of the project's files is offered as its revised source.
 */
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
  const [first, ...others] = documents;
  const namesake = project.files.find(({ name }) => name === first?.name);
  if (first && namesake && others.length === 0) await previewRevision(namesake.id, first, first);
  else if (first) await addFiles(documents);
}

export async function addDocuments(): Promise<void> {
  const documents = await chooseDocuments('Add files to the project', 'files');
  await addToProject({ documents, termbases: [], memories: [] });
}

export async function removeFile(fileId: number, name: string): Promise<void> {
  notifyUndoable(`Removed ${name}.`, await call('project.removeFile', fileId));
}

async function previewRevision(
  fileId: number,
  file: ChosenFile,
  addable?: ChosenFile,
): Promise<void> {
  const revision = await call('project.previewRevision', { fileId, file });
  navigation.screen = 'editor';
  showPreview({ name: 'revision', revision, addable });
}

/** Previews the update of a file from its revised source, which is asked for unless it is given. */
export async function reviseFile(fileId: number, revised?: ChosenFile): Promise<void> {
  const [file] = revised ? [revised] : await chooseDocuments('Choose the revised source', 'file');
  if (file) await previewRevision(fileId, file);
}

/** The first file with keys or elements to choose, among those that the editor shows. */
export const shownKeyedFile = (): ProjectFile | undefined =>
  project.files.find(
    ({ id, name }) =>
      (view.filter.fileId ?? id) === id &&
      /\.(json|arb|xml|ya?ml|properties|ftl|[ct]sv)$/i.test(name),
  );

export const readKeys = (fileId: number): Promise<Answer<'project.keys'>> =>
  call('project.keys', fileId);

export async function previewKeys(fileId: number, changed: Record<string, boolean>): Promise<void> {
  showPreview({
    name: 'revision',
    revision: await call('project.previewKeys', { fileId, changed }),
  });
}

/** Applies the revision that was previewed, and announces it with this summary. */
export async function applyRevision(summary: string): Promise<void> {
  const step = await call('project.revise');
  await applyFilter();
  notifyUndoable(summary, step);
}

export const checkReadiness = (fileId: number | null): Promise<Answer<'project.readiness'>> =>
  call('project.readiness', fileId);

function notifyExported(what: string, kept: number): void {
  const formulas = ` Formulas depend on the text of ${count(kept, 'segment')}, which stayed as in the source.`;
  notify(`Exported ${what}.${kept > 0 ? formulas : ''}`, { tone: kept > 0 ? 'danger' : 'info' });
}

/** Exports one file, or with null all of them into a new folder. */
export async function exportFiles(fileId: number | null, withComments = false): Promise<void> {
  if (fileId === null) {
    const [folder] = await chooseFiles('Choose where to export', [], 'folder');
    if (!folder) return;
    const exported = await call('project.exportAll', { folder, withComments });
    return notifyExported(`into the folder “${exported.folder}”`, exported.kept);
  }
  const name = await call('project.exportName', fileId);
  const kinds = [{ name: extensionOf(name).toUpperCase(), extensions: [extensionOf(name)] }];
  const to = await chooseToSave('Export the translation', name, kinds);
  if (!to) return;
  notifyExported(to.name, await call('project.export', { fileId, to, withComments }));
}

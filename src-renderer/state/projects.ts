import type { Answer, Input } from '../../src-main/api/messages.ts';
import type { DocumentFacts } from '../../src-main/api/projects.ts';
import type { ChosenFile } from '../../src-main/api/request.ts';
import type { LanguagePair } from '../../src-main/text/language.ts';
import type { DeletedProject } from '../../src-main/workbench/projects/bin.ts';
import { formatMoment } from '../ui/format.ts';
import { call, listen } from './bridge.svelte.ts';
import { dialogs, type SortedFiles } from './dialogs.svelte.ts';
import { chooseFiles, chooseToSave } from './files.ts';
import { navigation } from './navigation.svelte.ts';
import { attempt, notify, withdrawNotice } from './notices.svelte.ts';
import { project } from './project.svelte.ts';
import { settings } from './settings.svelte.ts';

const TERMBASE_EXTENSIONS = ['tbx', 'csv', 'tsv', 'xlsx', 'xml', 'zip'];
const PACKED = { name: 'Intarsia projects', extensions: ['intarsia'] };
const ANY_FILE = { name: 'All files', extensions: ['*'] };

const DAMAGED = 'This project’s file is damaged.';

export const extensionOf = (name: string): string => name.split('.').at(-1)!.toLowerCase();
export const withoutExtension = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, '');

export const listProjects = (): Promise<Answer<'projects.list'>> => call('projects.list');
export const listBackups = (): Promise<Answer<'backups.list'>> => call('backups.list');

export type Library = Answer<'projects.library'>;
export const readLibrary = (): Promise<Library> => call('projects.library');

export type { SortedFiles };

/** Says what each file is for. A table is a glossary if it holds terms with their translations. */
export async function sortFiles(files: readonly ChosenFile[]): Promise<SortedFiles> {
  const having = (...extensions: string[]): ChosenFile[] =>
    files.filter(({ name }) => extensions.includes(extensionOf(name)));
  const tables = having('csv', 'tsv', 'xlsx');
  const pair = { ...settings.pair, ...project.current?.settings.pair };
  const areGlossaries =
    tables.length > 0 ? await call('projects.findGlossaries', { documents: tables, pair }) : [];
  const termbases = [...having('tbx'), ...tables.filter((_, at) => areGlossaries[at])];
  const memories = having('tmx', 'sdltm');
  const documents = files.filter((file) => !termbases.includes(file) && !memories.includes(file));
  return { documents, termbases, memories };
}

export const sampleTables = (
  documents: ChosenFile[],
  pair: LanguagePair,
): Promise<Answer<'projects.sampleTables'>> => call('projects.sampleTables', { documents, pair });

export async function chooseDocuments(
  title: string,
  pick: 'file' | 'files',
  others: readonly string[] = [],
): Promise<ChosenFile[]> {
  const documents = (await call('projects.extensions')).map((dotted) => dotted.slice(1));
  const extensions = [...documents, ...others];
  return chooseFiles(title, [{ name: 'Documents', extensions }, ANY_FILE], pick);
}

export const chooseTermbases = (): Promise<ChosenFile[]> =>
  chooseFiles(
    'Import a termbase',
    [{ name: 'Termbases', extensions: TERMBASE_EXTENSIONS }, ANY_FILE],
    'files',
  );

export const chooseMemories = (): Promise<ChosenFile[]> =>
  chooseFiles(
    'Import a memory',
    [{ name: 'Memories', extensions: ['tmx', 'sdltm'] }, ANY_FILE],
    'files',
  );

export const importTermbase = (
  file: ChosenFile,
  pair: LanguagePair,
): Promise<Answer<'projects.importTermbase'>> => call('projects.importTermbase', { file, pair });

export const importMemory = (file: ChosenFile): Promise<string> =>
  call('projects.importMemory', file);

/** Deletes the imported termbases and memories that no project has come to use. */
export const discardImports = (): Promise<void> => call('projects.discardImports');

export const inspectDocuments = async (documents: ChosenFile[]): Promise<DocumentFacts> =>
  documents.length > 0 ? call('projects.inspect', documents) : { revisions: [] };

async function toEditor(opening: Promise<void>): Promise<void> {
  await opening;
  if (project.current) navigation.screen = 'editor';
}

/** Shows the dialog for a new project, with the dropped files or else with ones that the user chooses. */
export async function startProject(dropped?: readonly ChosenFile[]): Promise<void> {
  const title = 'Choose the documents to translate, and any glossary or memory';
  const chosen = dropped ?? (await chooseDocuments(title, 'files', ['tbx', 'csv', 'tsv', 'tmx']));
  const packed = chosen.find(({ name }) => PACKED.extensions.includes(extensionOf(name)));
  if (packed) return toEditor(call('projects.unpack', packed));
  if (chosen.length === 0) return;
  // A table that comes alone is to be translated, whatever it holds.
  const isAlone = chosen.length === 1 && /\.(?:[ct]sv|xlsx)$/i.test(chosen[0]!.name);
  const files = isAlone
    ? { documents: [...chosen], termbases: [], memories: [] }
    : await sortFiles(chosen);
  dialogs.open = { name: 'new project', files, facts: await inspectDocuments(files.documents) };
}

export const createProject = (input: Input<'projects.create'>): Promise<void> =>
  toEditor(call('projects.create', input));
export const loadProject = (id: string): Promise<void> => call('projects.open', id);
export const openProject = (id: string): Promise<void> => toEditor(loadProject(id));
export const openExample = (): Promise<void> => toEditor(call('projects.example'));
export const restoreBackup = (name: string): Promise<void> =>
  toEditor(call('backups.restore', name));

/** Opens what the command line named, or else the project that was open last. */
export async function resume(): Promise<void> {
  const undecided = await call('projects.resume');
  if (undecided) await startProject([undecided]);
  else if (project.current) navigation.screen = 'editor';
}

const deletedNotice = (name: string): string => `Moved “${name}” to the bin.`;

export async function removeProject(id: string): Promise<void> {
  const name = await call('projects.remove', id);
  notify(deletedNotice(name), { action: { title: 'Undo', run: () => restoreFromBin(id, name) } });
}

export const listBin = (): Promise<DeletedProject[]> => call('bin.list');

export async function restoreFromBin(id: string, name: string): Promise<void> {
  await toEditor(call('bin.restore', id));
  withdrawNotice(deletedNotice(name));
}

export async function deleteForGood(projects: readonly DeletedProject[]): Promise<void> {
  await call(
    'bin.delete',
    projects.map(({ id }) => id),
  );
  for (const { name } of projects) withdrawNotice(deletedNotice(name));
}

export async function recoverProject(id: string): Promise<void> {
  const { at } = await call('projects.recover', id);
  withdrawNotice(DAMAGED);
  navigation.screen = 'editor';
  notify(
    `Restored the backup of ${formatMoment(at)}. The damaged file is kept in the data folder.`,
  );
}

export const setProjectAside = (id: string): Promise<void> =>
  call('projects.setAside', id).then(() => withdrawNotice(DAMAGED));

export async function packProject(wholeMemories: boolean): Promise<void> {
  const name = `${project.current!.settings.name}.intarsia`;
  const to = await chooseToSave('Save the project as one file', name, [PACKED]);
  if (!to) return;
  await call('project.pack', { to, wholeMemories });
  const memories = wholeMemories ? 'its whole memories' : 'the memory units that match it';
  notify(`Saved ${to.name}, with the project’s termbases and ${memories}.`);
}

export async function openPackedProject(): Promise<void> {
  const [file] = await chooseFiles('Open a project file', [PACKED]);
  if (file) await toEditor(call('projects.unpack', file));
}

export async function backUpNow(): Promise<void> {
  await call('backups.make');
  notify('The backup is made.');
}

export async function addModelFolder(): Promise<void> {
  const [folder] = await chooseFiles('Choose the folder that holds the model', [], 'folder');
  if (folder) await call('engine.addFolder', folder);
}

listen('project.requested', () => void attempt(resume));
listen('project.damaged', ({ id, backup }) => {
  const offer = backup
    ? `Its newest backup is of ${formatMoment(backup.at)}.`
    : 'It has no backup: export what you can.';
  const action = backup && { title: 'Restore', run: () => recoverProject(id) };
  notify(`${DAMAGED} ${offer}`, { tone: 'danger', action });
});
listen('backups.failed', (cause) => notify(`The backup failed: ${cause}`, { tone: 'danger' }));

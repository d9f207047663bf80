import type { Answer, Input } from '../../src-main/api/messages.ts';
import type { FileKinds } from '../../src-main/api/shell.ts';
import type { Edit } from '../../src-main/store/termbase/history.ts';
import type { Concept, Term } from '../../src-main/terms/concept.ts';
import { PICTURE_TYPES } from '../../src-main/terms/pictures.ts';
import type { TermbaseSummary } from '../../src-main/workbench/termbases/library.ts';
import { count } from '../ui/format.ts';
import { call, listen } from './bridge.svelte.ts';
import { chooseFiles, chooseToSave } from './files.ts';
import { navigation } from './navigation.svelte.ts';
import { attempt, notify } from './notices.svelte.ts';
import { project } from './project.svelte.ts';

export const TERMBASE_FILES: FileKinds = [
  { name: 'Termbases', extensions: ['tbx', 'xml', 'zip', 'xlsx', 'csv', 'tsv', 'tab', 'txt'] },
  { name: 'All files', extensions: ['*'] },
];

export const REVIEW_EXPORT = {
  format: 'review',
  title: 'Review workbook',
  extension: 'xlsx',
} as const;

export const EXPORTS = [
  { format: 'tbx', title: 'TBX v3', extension: 'tbx' },
  { format: 'tbx2', title: 'TBX v2', extension: 'tbx' },
  { format: 'tbx-basic', title: 'TBX-Basic', extension: 'tbx' },
  { format: 'multiterm', title: 'MultiTerm XML and definition', extension: 'xml' },
  { format: 'xlsx', title: 'Excel workbook', extension: 'xlsx' },
  { format: 'csv', title: 'CSV', extension: 'csv' },
  REVIEW_EXPORT,
  { format: 'glossary', title: 'Glossary workbook', extension: 'xlsx' },
  { format: 'html', title: 'Glossary to print', extension: 'html' },
] as const;

let all = $state.raw<readonly TermbaseSummary[]>();
let changes = $state(0);

export const termbases = {
  /** Undefined until the first answer. */
  get all(): typeof all {
    return all;
  },
  /** Counts the changes to any termbase. An effect that reads it runs again after each. */
  get changes(): number {
    return changes;
  },
};

export async function loadTermbases(): Promise<readonly TermbaseSummary[]> {
  const before = all;
  all = await call('termbases.list');
  for (const { id, name, fault } of all) {
    if (!fault || before?.some((old) => old.id === id && old.fault)) continue;
    const action = { title: 'Show', run: () => (navigation.screen = 'termbases') };
    notify(`The termbase ${name} cannot be read, so its terms are not enforced`, {
      tone: 'danger',
      action,
    });
  }
  return all;
}

listen('termbases.changed', () => {
  void attempt(loadTermbases).then(() => changes++);
});

export const createTermbase = (name: string): Promise<TermbaseSummary> =>
  call('termbases.create', name);

/** Makes a termbase for the open project's own terms, and gives its id. */
export async function termbaseForProject(): Promise<string> {
  const name = project.current?.settings.name.slice(0, 190) ?? 'My';
  return (await createTermbase(`${name} terms`)).id;
}

export const renameTermbase = (id: string, name: string): Promise<void> =>
  call('termbases.rename', { id, name });

export async function removeTermbase({ id, name }: TermbaseSummary): Promise<void> {
  await call('termbases.remove', id);
  notify(`Removed ${name}`, {
    action: { title: 'Undo', run: () => call('termbases.restore', id) },
  });
}

export const restoreBackup = (id: string): Promise<void> => call('termbases.restoreBackup', id);

/** Returns what the format could not hold. */
export async function exportTermbase(
  { id, name }: TermbaseSummary,
  { format, title, extension }: (typeof EXPORTS)[number],
  options: Pick<Input<'termbases.export'>, 'pair' | 'scope' | 'onlyPending'>,
): Promise<Answer<'termbases.export'>['omitted']> {
  const kinds = [{ name: title, extensions: [extension] }];
  const fileName = `${name.replace(/[\\/:*?"<>|]/g, '-')}${format === 'review' ? ' review' : ''}.${extension}`;
  const file = await chooseToSave(`Export ${name}`, fileName, kinds);
  if (!file) return [];
  const { concepts, omitted, pictureFolder } = await call('termbases.export', {
    id,
    file,
    format,
    ...options,
  });
  notify(
    `Exported ${count(concepts, 'concept')} to ${file.name}${pictureFolder ? `, with the pictures in ${pictureFolder}` : ''}`,
  );
  return omitted;
}

type Call<Name extends `termbases.${string}` & Parameters<typeof call>[0]> = (
  input: Input<Name>,
) => Promise<Answer<Name>>;

export const previewFile: Call<'termbases.preview'> = (x) => call('termbases.preview', x);
export const planImport: Call<'termbases.plan'> = (x) => call('termbases.plan', x);
export const previewMerge: Call<'termbases.previewMerge'> = (x) =>
  call('termbases.previewMerge', x);
export const evidenceFor: Call<'termbases.evidence'> = (x) => call('termbases.evidence', x);
export const hitsOf: Call<'termbases.hits'> = (x) => call('termbases.hits', x);
export const importFile: Call<'termbases.import'> = (x) => call('termbases.import', x);
export const searchConcepts: Call<'termbases.search'> = (x) => call('termbases.search', x);
export const filtersOf: Call<'termbases.filters'> = (x) => call('termbases.filters', x);
export const readConcept: Call<'termbases.concept'> = (x) => call('termbases.concept', x);
export const checkHealth: Call<'termbases.health'> = (x) => call('termbases.health', x);
export const historyOf: Call<'termbases.history'> = (x) => call('termbases.history', x);
export const addConcept: Call<'termbases.add'> = (x) => call('termbases.add', x);
export const paradigmOf: Call<'termbases.paradigm'> = (x) => call('termbases.paradigm', x);
export const interpretTerms: Call<'termbases.interpret'> = (x) => call('termbases.interpret', x);
export const conflictsOf: Call<'termbases.conflicts'> = (x) => call('termbases.conflicts', x);
export const decideConflict: Call<'termbases.decide'> = (x) => call('termbases.decide', x);
export const promoteSense: Call<'termbases.promote'> = (x) => call('termbases.promote', x);

export const pictureOf: Call<'termbases.picture'> = (x) => call('termbases.picture', x);

/** Stores the pictures that the user chooses, and gives their names. */
export async function attachPictures(id: string): Promise<string[]> {
  const kinds = [{ name: 'Pictures', extensions: [...Object.keys(PICTURE_TYPES), 'jpeg'] }];
  const files = await chooseFiles('Attach a picture', kinds, 'files');
  return Promise.all(files.map((file) => call('termbases.attachPicture', { id, file })));
}

export const termsInProject = (): Promise<Answer<'termbases.inProject'>> =>
  call('termbases.inProject');

export const saveConcept = (
  id: string,
  concept: Concept,
  base: Concept,
): Promise<Answer<'termbases.save'>> => call('termbases.save', { id, concept, base });

/** Without a cell, takes back every correction. */
export const correctTerm = (term: Term, cell?: Input<'termbases.correct'>['cell']): Promise<Term> =>
  call('termbases.correct', { term, cell });

export const setUndone = (id: string, edit: number, undone = true): Promise<void> =>
  call('termbases.undo', { id, edit, undone });

/** Says what an edit did, and offers to undo it. */
export function announce(id: string, edit: Edit | null): void {
  if (!edit) return notify('Nothing needed changing');
  const done = edit.label
    .replace(/^(Delete|Change|Merge|Approve)/, '$1d')
    .replace(/^Reject/, 'Rejected');
  notify(done, { action: { title: 'Undo', run: () => setUndone(id, edit.id) } });
}

export async function editInBulk(input: Input<'termbases.bulk'>): Promise<void> {
  announce(input.id, await call('termbases.bulk', input));
}

export async function mergeConcepts(id: string, ids: readonly string[]): Promise<void> {
  announce(id, await call('termbases.merge', { id, ids }));
}

/** Undoes the latest edit that stands, or redoes the earliest of the undone ones after it. */
export async function stepHistory(id: string, direction: 'undo' | 'redo'): Promise<void> {
  const edits = (await historyOf(id)).filter(({ size }) => size > 0);
  const standing = edits.findIndex(({ undone }) => !undone);
  const edit =
    direction === 'undo' ? edits[standing] : edits[(standing < 0 ? edits.length : standing) - 1];
  if (!edit) return notify(`Nothing to ${direction}`);
  await setUndone(id, edit.id, direction === 'undo');
  notify(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${edit.label}`);
}

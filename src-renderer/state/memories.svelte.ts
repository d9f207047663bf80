import type { Answer, Input } from '../../src-main/api/messages.ts';
import type { ChosenFile } from '../../src-main/api/request.ts';
import type { Origin } from '../../src-main/store/memory/filters.ts';
import type { LanguagePair } from '../../src-main/text/language.ts';
import type { ConcordanceHit } from '../../src-main/workbench/memories/concordance.ts';
import type { Imported, MemorySummary } from '../../src-main/workbench/memories/library.ts';
import { count } from '../ui/format.ts';
import { call, listen } from './bridge.svelte.ts';
import { chooseFiles, chooseToSave } from './files.ts';
import { navigation } from './navigation.svelte.ts';
import { attempt, notify, withdrawActions } from './notices.svelte.ts';
import { extract } from './termbases-candidates.svelte.ts';
import { showTermbase, view } from './termbases-view.svelte.ts';
import { createTermbase } from './termbases.svelte.ts';

const TMX = [{ name: 'Translation memories (TMX)', extensions: ['tmx'] }];

let library = $state.raw<readonly MemorySummary[] | null>(null);
let own = $state.raw<MemorySummary | null>(null);
let chosenId = $state<string>();
let lastImport = $state.raw<Imported | null>(null);
let failure = $state('');

/** What waits for an answer from the user. */
export const asking = $state({
  /** Files to import that may name no languages, or hold drafts. */
  files: undefined as { files: ChosenFile[]; into?: string } | undefined,
  /** The memory that was just made by aligning, whose terms are offered. */
  terms: undefined as string | undefined,
});

export const memories = {
  /** Null until main has answered. */
  get library(): readonly MemorySummary[] | null {
    return library;
  },
  /** The open project's memory. */
  get own(): MemorySummary | null {
    return own;
  },
  get chosen(): MemorySummary | undefined {
    const all = [...(own ? [own] : []), ...(library ?? [])];
    return all.find(({ id }) => id === chosenId) ?? (own?.units ? own : (library?.[0] ?? all[0]));
  },
  /** The last import, if it skipped units. */
  get lastImport(): Imported | null {
    return lastImport;
  },
  /** Why the last import failed. */
  get failure(): string {
    return failure;
  },
};

export function chooseMemory(id: string): void {
  [chosenId, lastImport, failure] = [id, null, ''];
}

/** Keeps the list current until the function that it returns is called. */
export function watchMemories(): () => void {
  const load = (): void =>
    void attempt(async () => {
      [library, own] = await Promise.all([call('memories.list'), call('memories.own')]);
    });
  load();
  return listen('memories.changed', load);
}

/** Runs an import, and shows its memory or why it failed. Says whether it succeeded. */
export async function receive(request: () => Promise<Imported>): Promise<boolean> {
  const result = await attempt(
    request,
    (message) => (failure = [failure, message].join('\n').trim()),
  );
  if (!result) return false;
  const { units, duplicates, skipped } = result.report;
  chosenId = result.memory.id;
  if (skipped > 0) lastImport = result;
  const known = duplicates > 0 ? `; ${count(duplicates, 'duplicate')} left out` : '';
  const message = `Added ${count(units - duplicates, 'unit')} to ${result.memory.name}${known}.`;
  if (result.memory.canUndo && units > duplicates) changed(chosenId, message);
  else notify(message);
  return true;
}

/** Each file becomes a memory of its own, unless they go `into` one. */
export async function importFiles(
  files: readonly ChosenFile[],
  options: Omit<Input<'memories.import'>, 'file'>,
): Promise<void> {
  [lastImport, failure] = [null, ''];
  for (const file of files) await receive(() => call('memories.import', { file, ...options }));
}

export async function importMemories(given?: ChosenFile[], into?: string): Promise<void> {
  const extensions = (await call('memories.extensions')).map((each) => each.slice(1));
  const kinds = [{ name: 'Memories, bilingual files and tables', extensions }];
  const files = given ?? (await chooseFiles('Import a translation memory', kinds, 'files'));
  if (files.every(({ name }) => /\.(tmx|sdltm)$/i.test(name))) await importFiles(files, { into });
  else asking.files = { files, into };
}

export const keepOwnMemory = (into?: string): Promise<boolean> =>
  receive(() => call('memories.keepOwn', { into }));

export async function exportMemory({ id, name }: MemorySummary): Promise<void> {
  const file = await chooseToSave('Export the memory', `${name}.tmx`, TMX);
  if (!file) return;
  notify(`Exported ${count(await call('memories.export', { id, file }), 'unit')} to ${file.name}.`);
}

export const renameMemory = (id: string, name: string): Promise<void> =>
  call('memories.rename', { id, name });

const withUndo = (message: string, undo: () => Promise<void>): void =>
  notify(message, { action: { title: 'Undo', run: () => attempt(undo) } });

export async function removeMemory({ id, name }: MemorySummary): Promise<void> {
  await call('memories.remove', id);
  withUndo(`Removed ${name}.`, () => call('memories.restore', id).then(() => chooseMemory(id)));
}

export const restoreMemoryBackup = (id: string): Promise<void> =>
  call('memories.restoreBackup', id);

export const searchMemory = (query: Input<'memories.search'>): Promise<ConcordanceHit[]> =>
  call('memories.search', query);

export const originsOf = (id: string): Promise<Origin[]> => call('memories.origins', id);

export const previewReplace = (
  query: Input<'memories.previewReplace'>,
): Promise<Answer<'memories.previewReplace'>> => call('memories.previewReplace', query);

export const findProblems = (
  query: Input<'memories.findProblems'>,
): Promise<Answer<'memories.findProblems'>> => call('memories.findProblems', query);

/** Only the last change can be undone, so only its notice offers that. */
let undoLast: (() => unknown) | undefined;

export async function undoChange(id: string): Promise<void> {
  withdrawActions(({ run }) => run === undoLast);
  await call('memories.undo', id);
}

function changed(id: string, message: string): void {
  withdrawActions(({ run }) => run === undoLast);
  undoLast = () => attempt(() => undoChange(id));
  notify(message, { action: { title: 'Undo', run: undoLast } });
}

/** Gives each unit its new translation or, without one, removes it. */
export async function changeUnits(changes: Input<'memories.change'>): Promise<void> {
  const amount = await call('memories.change', changes);
  const [verb, noun] = changes.units[0]?.target ? ['Changed', 'translation'] : ['Removed', 'unit'];
  changed(changes.id, `${verb} ${amount === 1 ? `the ${noun}` : count(amount, noun)}.`);
}

export async function removeFiltered(input: Input<'memories.removeFiltered'>): Promise<void> {
  changed(input.id, `Removed ${count(await call('memories.removeFiltered', input), 'unit')}.`);
}

/** Shows the memory's term candidates for a termbase, or for a new one if the id is empty. */
export async function reviewTerms(
  { id: memory, name }: MemorySummary,
  pair: LanguagePair,
  termbase: string,
): Promise<void> {
  const id = termbase || (await createTermbase(`${name.slice(0, 190)} terms`)).id;
  await extract({ id, pair, from: { memory } }, name);
  showTermbase(id);
  [view.tab, view.pairs[id], navigation.screen, asking.terms] = [
    'candidates',
    pair,
    'termbases',
    undefined,
  ];
}

listen('memories.damaged', (name) => {
  const action = { title: 'Show', run: () => (navigation.screen = 'memories') };
  notify(`The memory ${name} is damaged, so it gives no matches.`, { tone: 'danger', action });
});

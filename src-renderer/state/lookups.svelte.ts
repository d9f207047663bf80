import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Answer, Input } from '../../src-main/api/messages.ts';
import { call, listen } from './bridge.svelte.ts';
import { chooseToSave } from './files.ts';
import { attempt, notify } from './notices.svelte.ts';
import { view } from './view.svelte.ts';

// What the editor looks up beside the rows: matches, concordance, spelling, findings, the preview.

class Lookups {
  /** The matches of the segment with this id. */
  matches = $state.raw<{ id: number; list: Answer<'editor.matches'> } | null>(null);
  /** Changes with the project's own memory, so that the matches are looked up again. */
  memoryVersion = $state(0);
  concordance = $state<Input<'editor.concordance'>>({ text: '', side: 'both' });
  /** The report, once it has been asked for. */
  findings = $state.raw<Answer<'editor.findings'> | null>(null);
}

export const lookups = new Lookups();

/** Words rather than places, so the marks stay right while the text around them changes. */
const misspelt = new SvelteMap<number, readonly string[]>();
const learnt = new SvelteSet<string>();
let projectId: string | undefined;

listen('project.changed', (project) => {
  if (project?.id === projectId) return;
  projectId = project?.id;
  misspelt.clear();
  learnt.clear();
  Object.assign(lookups, { matches: null, findings: null });
});

export const misspeltIn = (id: number): string[] =>
  (misspelt.get(id) ?? []).filter((word) => !learnt.has(word));

export async function checkSpelling(id: number): Promise<void> {
  const words = await call('editor.misspelt', id);
  if (words.length > 0) misspelt.set(id, words);
  else misspelt.delete(id);
}

export async function learnWord(word: string): Promise<void> {
  await call('editor.learnWord', word);
  learnt.add(word);
}

export async function findMatches(id: number): Promise<void> {
  lookups.matches = { id, list: await call('editor.matches', id) };
}

export async function checkAll(fileId: number | null): Promise<void> {
  lookups.findings = await call('editor.findings', fileId);
}

/** The list follows the edits: the segments that changed are checked again. */
listen('editor.changed', async ({ ids, memoryVersion }) => {
  lookups.memoryVersion = memoryVersion;
  if (!lookups.findings || view.panel !== 'findings' || ids.length === 0) return;
  const fresh = await attempt(() =>
    call('editor.recheck', { ids: [...ids], fileId: view.filter.fileId }),
  );
  if (!fresh || !lookups.findings) return;
  const changed = new SvelteSet(ids);
  const kept = lookups.findings.filter(({ segmentId }) => !changed.has(segmentId));
  lookups.findings = [...kept, ...fresh].sort((a, b) => a.number - b.number);
});

export async function exportFindings(fileId: number | null, name: string): Promise<void> {
  const kinds = [{ name: 'Excel workbook', extensions: ['xlsx'] }];
  const to = await chooseToSave('Export the findings', `${name} findings.xlsx`, kinds);
  if (!to) return;
  await call('editor.exportFindings', { fileId, to });
  notify(`Exported ${to.name}.`);
}

type Lookup = 'concordance' | 'guidingUnits' | 'spellings' | 'preview' | 'previewReplace';

/** Asks something that changes nothing. */
export function lookUp<Name extends Lookup>(
  name: Name,
  input: Input<`editor.${Name}`>,
): Promise<Answer<`editor.${Name}`>> {
  return call(`editor.${name as Lookup}`, input as never) as Promise<Answer<`editor.${Name}`>>;
}

export const showRows = (ids: number[]): Promise<void> => call('editor.show', ids);

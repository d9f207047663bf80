import type { Input } from '../../src-main/api/messages.ts';
import type { Imported } from '../../src-main/api/termbases.ts';
import type { LanguagePair } from '../../src-main/text/language.ts';
import type { TermbaseSummary } from '../../src-main/workbench/termbases/library.ts';
import { navigation } from './navigation.svelte.ts';
import { notify } from './notices.svelte.ts';
import { importFile, termbases } from './termbases.svelte.ts';

type TermbaseTab = 'concepts' | 'inbox' | 'health' | 'candidates' | 'history';
export type ConceptSearch = Input<'termbases.search'>['search'];

/** Where the user is on the Termbases screen. It outlives the screen, so it is restored on return. */
export const view = $state({
  termbaseId: '',
  tab: 'concepts' as TermbaseTab,
  search: { text: '' } as ConceptSearch & { text: string },
  selected: [] as string[],
  /** The two languages that are shown, by termbase. */
  pairs: {} as Record<string, LanguagePair>,
  /** The last import, until its report is dismissed. */
  imported: undefined as Imported | undefined,
});

export function currentTermbase(): TermbaseSummary | undefined {
  return termbases.all?.find(({ id }) => id === view.termbaseId) ?? termbases.all?.[0];
}

export const isSearching = (): boolean =>
  Object.entries(view.search).some(([name, value]) => name !== 'inProse' && value);

export function showTermbase(termbaseId: string): void {
  Object.assign(view, { termbaseId, search: { text: '' }, selected: [] });
}

export async function startImport(input: Input<'termbases.import'>): Promise<void> {
  const imported = await importFile(input);
  showTermbase(imported.termbase.id);
  Object.assign(view, { tab: 'concepts', imported });
  if (navigation.screen === 'termbases') return;
  const action = { title: 'Show the report', run: () => (navigation.screen = 'termbases') };
  notify(`Imported ${input.file.name}`, { action });
}

/** Lists the concepts of a term, with these selected. */
export function showConcepts(text: string, ids: readonly string[]): void {
  Object.assign(view, { tab: 'concepts', search: { text }, selected: [...ids] });
}

/** The chosen pair, or else the default pair if the termbase has it, or else its commonest languages. */
export function pairOf({ id, languages }: TermbaseSummary): LanguagePair {
  const pick = (usual: string, taken?: string): string => {
    const free = languages.filter((language) => language !== taken);
    const fallback = taken === usual ? 'en' : usual;
    return free.find((language) => language.split('-')[0] === usual) ?? free[0] ?? fallback;
  };
  const from = pick('en');
  return view.pairs[id] ?? { from, to: pick('de', from) };
}

import { findTermOffer } from '../state/assist.svelte.ts';
import { keyFor } from '../state/commands.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { openDialog } from './dialogs/state.svelte.ts';

/** As long as its notice is shown. */
const OFFER_MS = 12_000;

let latest = { source: '', target: '', at: -Infinity };

/** Opens the dialog with the selected words, or else with the term that is on offer. */
export function addTerm(source = '', target = ''): void {
  const isOffered = source + target === '' && performance.now() - latest.at < OFFER_MS;
  openDialog({ name: 'add term', ...(isOffered ? latest : { source, target }) });
}

/** After a confirmation: if it repeats a correction, offers that as a term. */
export async function offerTerm(id: number): Promise<void> {
  const offer = await findTermOffer(id);
  if (!offer) return;
  const { source, target, replaced } = offer;
  latest = { source, target, at: performance.now() };
  notify(`You changed “${replaced}” to “${target}” again. Make it the term for “${source}”?`, {
    action: { title: 'Add term…', key: keyFor('terms.add'), run: () => addTerm(source, target) },
  });
}

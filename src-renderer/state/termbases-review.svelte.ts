import type { Answer, Input } from '../../src-main/api/messages.ts';
import type { Preferences } from '../../src-main/workbench/termbases/preferences.ts';
import { call } from './bridge.svelte.ts';
import { attempt } from './notices.svelte.ts';
import { announce, termbases } from './termbases.svelte.ts';

export const inboxOf = (id: string): Promise<Answer<'termbases.inbox'>> =>
  call('termbases.inbox', id);

export async function decideProposals(input: Input<'termbases.review'>): Promise<void> {
  announce(input.id, await call('termbases.review', input));
}

export const setPreferences = (input: Input<'termbases.setPreferences'>): Promise<void> =>
  call('termbases.setPreferences', input);

/** A termbase's preferences, kept current while the calling component is mounted. */
export function watchPreferences(id: () => string): { readonly current: Preferences } {
  let current = $state.raw<Preferences>({ enforcesProposed: true, searches: [], fields: [] });
  $effect(() => {
    void termbases.changes;
    const asked = id();
    let isCurrent = true;
    void attempt(() => call('termbases.preferences', asked)).then((answer) => {
      if (isCurrent && answer) current = answer;
    });
    return () => (isCurrent = false);
  });
  return {
    get current() {
      return current;
    },
  };
}

import { clientKey } from '../../src-main/text/clients.ts';
import type { Client } from '../../src-main/workbench/clients/clients.ts';
import { call } from './bridge.svelte.ts';

export const listClients = (): Promise<Client[]> => call('clients.list');
export const gatherJobs = (name: string): Promise<string | undefined> =>
  call('clients.gather', name);
export const keepSetup = (): Promise<void> => call('clients.keepSetup');
export const renameClient = (name: string, to: string): Promise<void> =>
  call('clients.rename', { name, to });
export const deleteClient = (name: string): Promise<void> => call('clients.delete', name);

export const clientNamed = (clients: readonly Client[], name: string): Client | undefined =>
  clients.find((client) => clientKey(client.name) === clientKey(name));

type Attached = Pick<Client['setup'], 'termbases' | 'memories'>;

/** A job's termbases and memories without those that `old` brought, and with those of `next` first. */
export function exchanged(
  { termbases, memories }: Attached,
  old: Attached | undefined,
  next: Attached | undefined,
): { termbases: Attached['termbases'][number][]; memories: string[] } {
  const gone = [old, next].flatMap((each) => [
    ...(each?.termbases.map(({ id }) => id) ?? []),
    ...(each?.memories ?? []),
  ]);
  return {
    termbases: [
      ...structuredClone(next?.termbases ?? []),
      ...termbases.filter(({ id }) => !gone.includes(id)),
    ],
    memories: [...(next?.memories ?? []), ...memories.filter((id) => !gone.includes(id))],
  };
}

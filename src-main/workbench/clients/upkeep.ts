// Renaming and deleting a client, whose name stands in its projects, its setup, its rates and its memory.
import { memoryInfo, nameMemory } from '../../store/memory/info.ts';
import { writeClient } from '../../store/projects/settings.ts';
import { clientKey } from '../../text/clients.ts';
import type { MemoryLibrary } from '../memories/library.ts';
import { listProjects, withProject } from '../projects/library.ts';
import type { OpenProject } from '../projects/project.ts';
import { moveRates } from '../reports/rates.ts';
import { keepRatesOfOldProjects } from '../reports/stored-counts.ts';
import { findClient, storeClients, storedClients, type Client } from './clients.ts';

/** Makes a change, and gives the function that takes it back. */
type Step = () => () => void;

/** If a step fails, those before it are taken back. */
function takeAll(steps: readonly Step[]): void {
  const reversals: (() => void)[] = [];
  try {
    for (const step of steps) reversals.unshift(step());
  } catch (error) {
    for (const reverse of reversals) reverse();
    throw error;
  }
}

function requireClient(name: string): Client {
  const client = findClient(name);
  if (!client) throw new Error(`There is no client “${name}”.`);
  return client;
}

/** The steps that give a client's projects another client, or none. */
function movingProjects({ name }: Client, to: string, open: OpenProject | undefined): Step[] {
  return listProjects()
    .projects.filter(({ settings }) => clientKey(settings.client) === clientKey(name))
    .map(({ id, settings }) => () => {
      const write = (client: string): void =>
        id === open?.id
          ? open.changeSettings({ client })
          : withProject(id, (db) => writeClient(db, client));
      write(to);
      return () => write(settings.client);
    });
}

const storing =
  (change: (client: Client) => Client | []): Step =>
  () => {
    const before = [...storedClients().values()];
    storeClients(before.flatMap(change));
    return () => storeClients(before);
  };

/**
 * Renames a client everywhere, and its memory unless the user has named that otherwise. The name of
 * another client is refused, since each would get the other's translations.
 */
export function renameClient(
  { name, to }: { name: string; to: string },
  memories: MemoryLibrary,
  open: OpenProject | undefined,
): void {
  const client = requireClient(name);
  const isIt = (other: { name: string }): boolean => clientKey(other.name) === clientKey(name);
  const namesake = findClient(to);
  if (clientKey(to) === '') throw new Error('A client needs a name.');
  if (namesake && !isIt(namesake)) throw new Error(`There is a client “${namesake.name}” already.`);
  const namingMemory = (id: string) => (): (() => void) => {
    const old = memories.change(id, memoryInfo);
    if (isIt(old)) memories.change(id, (db) => nameMemory(db, to));
    return () => memories.change(id, (db) => nameMemory(db, old.name));
  };
  takeAll([
    ...(client.memory ? [namingMemory(client.memory)] : []),
    storing((each) => (isIt(each) ? { ...each, name: to } : each)),
    () => moveRates(name, to),
    ...movingProjects(client, to, open),
  ]);
}

/**
 * Deletes a client's setup and rates. Its projects stay without a client, and its memory and
 * termbases stay in the library. The memory is passed on to no other client's jobs.
 */
export function deleteClient(name: string, open: OpenProject | undefined): void {
  const client = requireClient(name);
  keepRatesOfOldProjects();
  takeAll([
    storing((each) => {
      const memories = each.setup.memories.filter((id) => id !== client.memory);
      const isIt = clientKey(each.name) === clientKey(name);
      return isIt ? [] : { ...each, setup: { ...each.setup, memories } };
    }),
    () => moveRates(name, undefined),
    ...movingProjects(client, '', open),
  ]);
}

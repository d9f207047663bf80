// What passes between a client and its jobs: settings to the client, and translations to its memory.
import { randomUUID } from 'node:crypto';
import { Thread, type JobControls } from '../../platform/threads.ts';
import { openDatabase } from '../../store/database.ts';
import { nameMemory } from '../../store/memory/info.ts';
import type { MemoryLibrary } from '../memories/library.ts';
import type { OpenProject } from '../projects/project.ts';
import { readRates, writeRates } from '../reports/rates.ts';
import type { ClientJobs } from './client-worker.ts';
import { findClient, storeClient, withJob } from './clients.ts';

/**
 * Adds what a known client's jobs have confirmed to its memory. A unit goes there once, so what the
 * user corrects or deletes in the memory stays so. If the client had no memory, it gets one, whose
 * id is returned.
 */
export async function gatherJobs(
  name: string,
  memories: MemoryLibrary,
  controls?: JobControls,
): Promise<string | undefined> {
  const client = findClient(name);
  if (!client) return undefined;
  const thread = new Thread<ClientJobs>('workbench/clients/client-worker.ts');
  const { units, gathered } = await thread.callOnce('newUnits', client, controls);
  if (units.length === 0) return undefined;
  const place = { into: client.memory, name: client.name };
  const { id } = (await memories.add({ units }, place, controls)).memory;
  storeClient({ ...client, memory: id, gathered });
  return client.memory ? undefined : id;
}

/** Makes a project's settings those of its client. A client without a memory gets an empty one. */
export function keepSetup(project: OpenProject): void {
  const name = project.settings.client;
  const known = findClient(name);
  let memory = known?.memory;
  if (!memory) {
    // The client's rates no longer follow those that are set for others.
    writeRates(name, readRates(name));
    const { memories } = project.libraries;
    memory = randomUUID();
    openDatabase(memories.pathOf(memory)).close();
    memories.change(memory, (db) => nameMemory(db, known?.name ?? name));
    project.changeSettings({ memories: [memory, ...project.settings.memories] });
  }
  storeClient({ ...withJob(known, project.id, project.settings), memory });
}

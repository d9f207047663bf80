import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Address } from '../../languages/address.ts';
import { InputError } from '../../platform/errors.ts';
import { writeAtomically } from '../../platform/files.ts';
import { dataFolder } from '../../platform/paths.ts';
import { DEFAULT_SETTINGS, type ProjectSettings } from '../../store/projects/settings.ts';
import { clientKey } from '../../text/clients.ts';
import type { LanguagePair } from '../../text/language.ts';
import { agreedHost } from '../projects/consents.ts';
import { libraryPath } from '../projects/folders.ts';
import { listProjects } from '../projects/library.ts';

const SETUP_FIELDS = [
  'termbases',
  'memories',
  'drafts',
  'goodMatch',
  'skippedChecks',
  'abbreviations',
  'hidden',
  'markup',
  'patterns',
] as const;

/** The settings that a client's next job starts with. Consent to a server is never among them. */
type Setup = Pick<ProjectSettings, (typeof SETUP_FIELDS)[number]>;

export interface Client {
  readonly name: string;
  /** Each with its form of address. The one used last comes first. */
  readonly pairs: readonly (LanguagePair & { readonly address: Address | null })[];
  readonly setup: Setup;
  /** The id of the project that the setup was taken from. */
  readonly job: string;
  /** The id of the memory that gathers the translations of its jobs. */
  readonly memory?: string | undefined;
  /** For each project by its id, when the newest unit that the memory has from it was confirmed. */
  readonly gathered?: Readonly<Record<string, number>> | undefined;
}

const clientsPath = (): string => join(dataFolder(), 'clients.json');

const setupOf = (settings: Setup): Setup =>
  Object.fromEntries(SETUP_FIELDS.map((field) => [field, settings[field]])) as Setup;

export function storedClients(): Map<string, Client> {
  if (!existsSync(clientsPath())) return new Map();
  try {
    const clients: Client[] = JSON.parse(readFileSync(clientsPath(), 'utf8'));
    return new Map(
      clients.map((client) => [
        clientKey(client.name),
        { ...client, setup: setupOf({ ...DEFAULT_SETTINGS, ...client.setup }) },
      ]),
    );
  } catch {
    throw new InputError(clientsPath(), 'the file of clients is damaged; mend it or delete it');
  }
}

export function storeClients(clients: readonly Client[]): void {
  mkdirSync(dataFolder(), { recursive: true });
  writeAtomically(clientsPath(), [JSON.stringify(clients, null, 2)]);
}

export const storeClient = (client: Client): void =>
  storeClients([...storedClients().set(clientKey(client.name), client).values()]);

/** A client, or a new one, after it has taken over the settings of one of its jobs. */
export function withJob(old: Client | undefined, job: string, settings: ProjectSettings): Client {
  const { pair, address } = settings;
  const others = old?.pairs.filter(({ from, to }) => from !== pair.from || to !== pair.to) ?? [];
  const pairs = [{ ...pair, address }, ...others];
  return { name: settings.client, ...old, pairs, setup: setupOf(settings), job };
}

/**
 * All clients by name. One that only projects name has the settings of the latest. A setup has
 * the client's own memory first. It lacks what has been deleted, and the memories of other clients:
 * those are attached job by job.
 */
export function listClients(): Client[] {
  const stored = storedClients();
  const clients = new Map(stored);
  for (const { id, settings } of listProjects().projects.toReversed()) {
    const key = clientKey(settings.client);
    if (!key || stored.has(key)) continue;
    // A project may have come in a file, naming a server that the user never chose.
    const drafts = agreedHost(id) ? settings.drafts : DEFAULT_SETTINGS.drafts;
    clients.set(key, withJob(clients.get(key), id, { ...settings, drafts }));
  }
  const owned = new Set([...stored.values()].map(({ memory }) => memory));
  const hasMemory = (id: string): boolean => existsSync(libraryPath('memories', id));
  return [...clients.values()]
    .map(({ setup, ...client }): Client => {
      const memories = [client.memory ?? [], setup.memories.filter((id) => !owned.has(id))].flat();
      const termbases = setup.termbases.filter(({ id }) =>
        existsSync(libraryPath('termbases', id)),
      );
      return {
        ...client,
        setup: { ...setup, termbases, memories: memories.filter(hasMemory) },
        ...(client.memory && !hasMemory(client.memory) && { memory: undefined, gathered: {} }),
      };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

export const findClient = (name: string): Client | undefined =>
  listClients().find((client) => clientKey(client.name) === clientKey(name));

// The user's keys for translation servers. They never reach a project, the log or the window.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { safeStorage } from 'electron';
import { writeAtomically } from '../platform/files.ts';
import { dataFolder } from '../platform/paths.ts';
import type { DraftSource } from '../store/projects/settings.ts';

const keysPath = (): string => join(dataFolder(), 'keys.json');

/** The keys that were entered since the start. Without a keyring, they are kept nowhere else. */
const entered = new Map<string, string>();

/** A key belongs to one scheme, host and port, and goes to no other. */
function ownerOf(source: DraftSource): string | undefined {
  if (source.kind === 'openai') return URL.parse(source.url)?.origin;
  return source.kind === 'deepl' ? source.kind : undefined;
}

function readStored(): Record<string, string> {
  try {
    return { ...JSON.parse(readFileSync(keysPath(), 'utf8')) };
  } catch {
    return {};
  }
}

/** Whether the system has a keyring, so that keys outlast the program. */
export const canStoreKeys = (): boolean => safeStorage.isEncryptionAvailable();

/** A stored key that this system cannot decrypt counts as none. */
export function keyFor(source: DraftSource): string | undefined {
  const owner = ownerOf(source);
  if (!owner) return undefined;
  const stored = readStored()[owner];
  try {
    return (
      entered.get(owner) ?? (stored && safeStorage.decryptString(Buffer.from(stored, 'base64')))
    );
  } catch {
    return undefined;
  }
}

/** Without a key, the one that is kept is forgotten. */
export function setKey(source: DraftSource, key: string | undefined): void {
  const owner = ownerOf(source);
  if (!owner) return;
  const encrypted = key && canStoreKeys() ? safeStorage.encryptString(key) : undefined;
  const keys = { ...readStored(), [owner]: encrypted?.toString('base64') };
  writeAtomically(keysPath(), [JSON.stringify(keys, null, 2)]);
  if (key) entered.set(owner, key);
  else entered.delete(owner);
}

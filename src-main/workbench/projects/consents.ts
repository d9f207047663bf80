// The host that each project may send its text to. It is kept beside the projects and under their
// ids, so a project that comes from a file or is restored as a copy has none.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../../platform/files.ts';
import { dataFolder } from '../../platform/paths.ts';

const consentsPath = (): string => join(dataFolder(), 'consents.json');

/** A missing or damaged file gives no consent. */
function readConsents(): Record<string, string> {
  try {
    return z.record(z.string(), z.string()).parse(JSON.parse(readFileSync(consentsPath(), 'utf8')));
  } catch {
    return {};
  }
}

export const agreedHost = (projectId: string): string | undefined => readConsents()[projectId];

/** A project has one host at most, so this withdraws the consent to any other. */
export function setAgreedHost(projectId: string, host: string | undefined): void {
  if (agreedHost(projectId) === host) return;
  const consents = { ...readConsents(), [projectId]: host };
  writeAtomically(consentsPath(), [JSON.stringify(consents, null, 2)]);
}

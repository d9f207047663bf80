import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { ChosenFile } from '../api/request.ts';

type FileUse = 'read' | 'write';

/** The files that the user chose or dropped. The window has access to no others. */
export interface Grants {
  grant(path: string, use: FileUse): ChosenFile;
  /** Throws unless the user chose the file for this use. */
  pathOf(file: ChosenFile, use: FileUse): string;
}

export function createGrants(): Grants {
  const granted = new Map<string, { path: string; use: FileUse }>();
  return {
    grant(path, use) {
      const token = randomUUID();
      granted.set(token, { path, use });
      return { token, name: basename(path) };
    },
    pathOf({ token }, use) {
      const found = granted.get(token);
      if (found?.use !== use) throw new Error('That file was not chosen in this window.');
      return found.path;
    },
  };
}

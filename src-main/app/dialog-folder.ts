// File dialogs open where the last one ended. Electron would open each in Downloads.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { writeAtomically } from '../platform/files.ts';
import { dataFolder } from '../platform/paths.ts';
import { ifPossible } from './log.ts';

const record = (): string => join(dataFolder(), 'dialog-folder.txt');

export function dialogFolder(): string {
  try {
    return readFileSync(record(), 'utf8');
  } catch {
    return app.getPath('documents');
  }
}

export function rememberFolderOf(path: string): void {
  ifPossible('dialog folder', () => writeAtomically(record(), [dirname(path)]));
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { settingsShape, type Settings } from '../api/shell.ts';
import { writeAtomically } from '../platform/files.ts';
import { dataFolder } from '../platform/paths.ts';

const settingsPath = (): string => join(dataFolder(), 'settings.json');

/** A missing or damaged file gives the defaults. */
export function readSettings(): Settings {
  try {
    return settingsShape.parse(JSON.parse(readFileSync(settingsPath(), 'utf8')));
  } catch {
    return settingsShape.parse({});
  }
}

export function changeSettings(change: Partial<Settings>): void {
  writeAtomically(settingsPath(), [JSON.stringify({ ...readSettings(), ...change }, null, 2)]);
}

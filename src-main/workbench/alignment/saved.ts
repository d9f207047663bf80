// The alignment that is being checked is kept on disk with its corrections, so quitting loses nothing.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from '../../platform/files.ts';
import { dataFolder } from '../../platform/paths.ts';
import type { RowEdit } from '../../text/aligned-rows.ts';
import type { Alignment } from './align.ts';

export interface SavedAlignment extends Alignment {
  /** The corrections to its rows, in their order. */
  readonly edits: readonly RowEdit[];
}

const pathOf = (name = ''): string => join(dataFolder(), 'alignment', name);

export function saveEdits(edits: readonly RowEdit[]): void {
  writeAtomically(pathOf('edits.json'), [JSON.stringify(edits)]);
}

export function saveAlignment(alignment: Alignment): SavedAlignment {
  discardAlignment();
  mkdirSync(pathOf(), { recursive: true });
  saveEdits([]);
  writeAtomically(pathOf('rows.json'), [JSON.stringify(alignment)]);
  return { ...alignment, edits: [] };
}

export function savedAlignment(): SavedAlignment | null {
  if (!existsSync(pathOf('rows.json'))) return null;
  const [alignment, edits] = ['rows.json', 'edits.json'].map((name) =>
    JSON.parse(readFileSync(pathOf(name), 'utf8')),
  );
  return { ...alignment, edits };
}

export function discardAlignment(): void {
  rmSync(pathOf('rows.json'), { force: true });
}

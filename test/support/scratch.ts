import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders = [];
process.on('exit', () => {
  for (const folder of folders) {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      // Windows deletes no database that a test has left open.
      if (process.platform !== 'win32') throw error;
    }
  }
});

/** An empty folder, removed when the test file ends. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'intarsia-test-')));
  return folders.at(-1);
}

/** A file with this content, in a folder of its own. */
export function fileOf(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

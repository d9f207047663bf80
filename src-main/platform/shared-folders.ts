// SQLite's write-ahead log needs memory that all users of a database share, and is a second file.
// So it does not suit a folder that other computers see.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** The names that these programs give their folders, on Windows and in macOS's CloudStorage. */
const SYNCHRONISED = Object.entries({
  OneDrive: /[/\\]OneDrive(?: ?-[^/\\]+)?[/\\]/i,
  Dropbox: /[/\\](?:[^/\\]+ )?Dropbox(?: \([^/\\]+\)|-[^/\\]+)?[/\\]/,
  'Google Drive': /[/\\](?:Google ?Drive(?:-[^/\\]+)?|My Drive|Shared drives)[/\\]/,
  iCloud: /[/\\](?:iCloudDrive|Mobile Documents)[/\\]/,
  Nextcloud: /[/\\]Nextcloud[/\\]/,
});

const UNC = /^\\\\(?:[?.]\\UNC\\|(?![?.]\\))/i;

/** With links followed, and a mapped drive as its UNC path. The path need not exist yet. */
function realPlace(path: string): string {
  if (!existsSync(path) && dirname(path) !== path) return realPlace(dirname(path));
  try {
    return realpathSync.native(path);
  } catch {
    // Some virtual drives cannot say.
    return path;
  }
}

/** Says how other computers see a folder: "synchronised by Dropbox". Undefined if they do not. */
export function howShared(folder: string): string | undefined {
  const paths = [folder, realPlace(resolve(folder))].map((path) => `${path}/`);
  if (paths.some((path) => UNC.test(path))) return 'on a network drive';
  const found = SYNCHRONISED.find(([, name]) => paths.some((path) => name.test(path)));
  return found && `synchronised by ${found[0]}`;
}

import { mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { notice, type Notices } from '../../formats/termbases/notices.ts';
import { MAX_PICTURE_BYTES, pictureOf, type Picture } from '../../formats/termbases/pictures.ts';
import { explainFileError, InputError } from '../../platform/errors.ts';
import { readUserFile, writeAtomically } from '../../platform/files.ts';
import type { Database } from '../../store/database.ts';
import { findPicture, hasPicture, storePicture } from '../../store/termbase/references.ts';
import type { Concept } from '../../terms/concept.ts';
import { pictureTypeOf, withFieldValues } from '../../terms/pictures.ts';

/** Stores a picture file, and returns the name by which a field shows it. */
export function attachPicture(db: Database, path: string): string {
  const picture = pictureOf(path, readUserFile(path, MAX_PICTURE_BYTES));
  if (!picture) throw new InputError(path, 'it is no PNG, JPEG, GIF, WebP, BMP or SVG picture');
  storePicture(db, picture);
  return picture.name;
}

/** A stored picture as a `data:` URL. */
export function pictureUrl(db: Database, name: string): string | null {
  const picture = findPicture(db, name);
  if (!picture) return null;
  return `data:${pictureTypeOf(name)};base64,${Buffer.from(picture.content).toString('base64')}`;
}

/** The name of a picture file, perhaps in a folder, but neither a URL nor an absolute path. */
const RELATIVE_ADDRESS = /^[^:/\\\n][^:\n]{0,500}\.(?:png|jpe?g|gif|webp|bmp|svg)$/i;

/**
 * Returns the function that attaches the pictures which an imported concept names beside its file.
 * Nothing outside the file's folder is read.
 */
export function pictureCollector(
  db: Database,
  file: string,
  notices: Notices,
): (concept: Concept) => Concept {
  const names = new Map<string, string>();

  function attachBeside(address: string): string | undefined {
    for (const decode of [String, decodeURIComponent]) {
      try {
        const folder = join(realpathSync(dirname(file)), sep);
        const path = realpathSync(join(folder, decode(address)));
        if (path.startsWith(folder)) return attachPicture(db, path);
      } catch {
        // The notice names the address.
      }
    }
    return undefined;
  }

  function nameFor(value: string, { id, terms }: Concept): string {
    const address = value.replaceAll('\\', '/');
    const name = attachBeside(address) ?? (hasPicture(db, basename(address)) && basename(address));
    // A TBX file brings its own pictures after its entries.
    if (!name && pictureTypeOf(value)) return value;
    notice(notices, name ? 'picture' : 'no-picture', id || terms[0]!.text, value);
    return name || value;
  }

  return (concept) =>
    withFieldValues(concept, ({ name, value }, next) => {
      const isLabel = next?.name === `${name}@target`;
      if (isLabel || !RELATIVE_ADDRESS.test(value)) return value;
      if (!names.has(value)) names.set(value, nameFor(value, concept));
      return names.get(value)!;
    });
}

/** The folder, beside an export, for the pictures that its format cannot hold: `terms-xlsx-pictures`. */
export const pictureFolderOf = (path: string): string =>
  `${basename(path).replace(/\.(\w+)$/, '-$1')}-pictures`;

export function writePictures(path: string, pictures: Iterable<Picture>): void {
  const folder = join(dirname(path), pictureFolderOf(path));
  for (const { name, content } of pictures) {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw explainFileError(folder, error);
    }
    writeAtomically(join(folder, name), [content]);
  }
}

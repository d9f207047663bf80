import { createHash, type Hash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { type BaseFile, folderOf, type Manifest } from './manifest.ts';

/** A file as it should be. */
export interface Expected {
  readonly name: string;
  readonly bytes: number;
  /** A SHA-256, or Git's SHA-1 of a blob: the hub has only that for a small file. */
  readonly hash: string;
}

export const expected = ({ name, bytes, sha256 }: BaseFile): Expected => ({
  name,
  bytes,
  hash: sha256,
});

export const sizeOf = (path: string): number =>
  statSync(path, { throwIfNoEntry: false })?.size ?? 0;

async function digest(path: string, hash: Hash): Promise<string> {
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest('hex');
}

export const sha256Of = (path: string): Promise<string> => digest(path, createHash('sha256'));

/** Whether the file exists, and has the expected size and hash. */
export async function isIntact(path: string, { bytes, hash }: Expected): Promise<boolean> {
  if (sizeOf(path) !== bytes) return false;
  const own =
    hash.length === 40 ? createHash('sha1').update(`blob ${bytes}\0`) : createHash('sha256');
  return (await digest(path, own)) === hash;
}

/** Throws an InputError with this message, which names the first of the files that is damaged. */
export async function requireIntact(
  folder: string,
  files: BaseFile[],
  message: string,
): Promise<void> {
  for (const file of files) {
    const path = join(folder, file.name);
    if (!(await isIntact(path, expected(file)))) throw new InputError(path, message);
  }
}

/** Gives the model's folder. Throws an InputError if one of these files in it is damaged. */
export async function verifiedFolder(model: Manifest, files = model.base.files): Promise<string> {
  const remedy = model.base.repository ? `install ${model.name}` : 'add FOLDER';
  const message = `this model file is damaged (its SHA-256 is wrong). Install it again with: intarsia models ${remedy}`;
  await requireIntact(folderOf(model), files, message);
  return folderOf(model);
}

import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { explainFileError, InputError } from '../../platform/errors.ts';
import { modelsFolder } from '../../platform/paths.ts';
import { downloadSize, listModels, type Manifest } from './catalogue.ts';
import { download, sha256Of, sizeOf } from './download.ts';

/** Holds the base's files as the hub has them, and what is compiled from them. */
export const folderOf = ({ name }: Manifest): string => join(modelsFolder(), name);

export function isInstalled(model: Manifest): boolean {
  return model.base.files.every(({ name }) => existsSync(join(folderOf(model), name)));
}

export function damaged(path: string, { name }: Manifest, cause: string): InputError {
  const cure = `Install it again with: intarsia models install ${name}`;
  return new InputError(path, `this model file is damaged (${cause}). ${cure}`);
}

/** The path of one of the base's files, once its hash is known to be right. */
export async function checkedFile(model: Manifest, name: string): Promise<string> {
  const path = join(folderOf(model), name);
  const { sha256 } = model.base.files.find((file) => file.name === name)!;
  if ((await sha256Of(path)) !== sha256) throw damaged(path, model, 'its SHA-256 is wrong');
  return path;
}

function makeFolder(model: Manifest): string {
  try {
    mkdirSync(folderOf(model), { recursive: true });
    return folderOf(model);
  } catch (error) {
    throw explainFileError(folderOf(model), error);
  }
}

/** Downloads those of the base's files that are missing or damaged. `HF_ENDPOINT` names a mirror. */
export async function installModel(
  model: Manifest,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (fraction: number) => void } = {},
): Promise<void> {
  const { repository, revision, files } = model.base;
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const folder = makeFolder(model);
  let done = 0;
  for (const file of files) {
    const path = join(folder, file.name);
    if (!existsSync(path) || (await sha256Of(path)) !== file.sha256) {
      await download(`${hub}/${repository}/resolve/${revision}/${file.name}`, path, file, {
        signal,
        onProgress: (bytes) => onProgress?.((done + bytes) / downloadSize(model)),
      });
    }
    done += file.bytes;
  }
}

/** Installs the model whose base the folder holds, by copying its files. */
export async function addModelFolder(folder: string, models = listModels()): Promise<Manifest> {
  if (!existsSync(folder)) throw new InputError(folder, 'there is no such folder');
  const sizesFit = ({ base }: Manifest): boolean =>
    base.files.every(({ name, bytes }) => sizeOf(join(folder, name)) === bytes);
  const model = models.find(sizesFit) ?? models[0]!;
  const { repository, files } = model.base;
  for (const { name, sha256 } of files) {
    const path = join(folder, name);
    if (!existsSync(path)) throw new InputError(folder, `it has no ${name}, as ${repository} does`);
    if ((await sha256Of(path)) !== sha256) {
      throw new InputError(
        path,
        `it is damaged, or is not that of ${repository}: its SHA-256 differs`,
      );
    }
  }
  for (const { name } of files) {
    const path = join(makeFolder(model), name);
    await copyFile(join(folder, name), `${path}.part`).catch((error: unknown) => {
      throw explainFileError(path, error);
    });
    renameSync(`${path}.part`, path);
  }
  return model;
}

export function removeModel(model: Manifest): void {
  rmSync(folderOf(model), { recursive: true, force: true });
}

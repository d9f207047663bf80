import { constants, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { explainFileError, InputError } from '../../platform/errors.ts';
import { movePath, removePath } from '../../platform/held-files.ts';
import { writeAtomically } from '../../platform/files.ts';
import { removeStaleTemporaryFiles, temporaryPath } from '../../platform/temporary-files.ts';
import { baseLanguage } from '../../text/language.ts';
import { familyOf, importerFor, IMPORTERS } from '../families/index.ts';
import { alignerModel, findModel, listModels, modelNamed, shippedModels } from './catalogue.ts';
import { nameFor, pairInName, requirePair, type Stated } from './description.ts';
import type { Revision } from './hub.ts';
import { expected, type Expected, isIntact, requireIntact, sizeOf } from './integrity.ts';
import { folderOf, type Manifest, MANIFEST_FILE, readManifest, toManifest } from './manifest.ts';
import { describeTrained, isTrained, TRAINED_FILES } from './trained.ts';

export { isInstalled } from './manifest.ts';

interface Progress {
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

const fileNames = ({ base }: Manifest): string[] => base.files.map(({ name }) => name);

function makeFolder(model: Manifest): string {
  try {
    mkdirSync(folderOf(model), { recursive: true });
    return folderOf(model);
  } catch (error) {
    throw explainFileError(folderOf(model), error);
  }
}

/** Copies all of the files, or none. */
async function copyFiles(from: string, to: string, names: readonly string[]): Promise<void> {
  const part = (name: string): string => join(to, `${name}.part`);
  try {
    for (const name of names)
      await copyFile(join(from, name), part(name), constants.COPYFILE_FICLONE);
    for (const name of names) movePath(part(name), join(to, name));
  } catch (error) {
    for (const name of names) removePath(part(name));
    throw explainFileError(to, error);
  }
}

/** Brings the files that are missing or damaged: from another model with the same base, or the hub. */
async function fetchFiles(
  model: Manifest,
  source: Revision,
  files: readonly Expected[],
  { signal, onProgress }: Progress,
): Promise<void> {
  // The network's libraries are loaded only for a download, so that translating starts sooner.
  const { download, withLock } = await import('./download.ts');
  const { hubUrl } = await import('./hub.ts');
  const folder = makeFolder(model);
  const sameBase = listModels().filter(({ base }) => base.repository === source.repository);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  async function fetchFile(file: Expected): Promise<void> {
    for (const holder of new Set([folder, ...sameBase.map(folderOf)])) {
      if (!(await isIntact(join(holder, file.name), file))) continue;
      return holder === folder ? undefined : copyFiles(holder, folder, [file.name]);
    }
    const watch = { signal, onProgress: (bytes: number) => onProgress?.((done + bytes) / total) };
    await download(hubUrl(source, file.name), join(folder, file.name), file, watch);
  }
  for (const file of files) {
    // Two commands that both lack the model would otherwise write into one file.
    await withLock(join(folder, 'download'), () => fetchFile(file), signal);
    done += file.bytes;
  }
}

/** Writes the model's manifest, after which it counts as installed. */
function register(model: Manifest): Manifest {
  writeAtomically(join(folderOf(model), MANIFEST_FILE), [JSON.stringify(model, null, 2)]);
  return readManifest(folderOf(model))!;
}

/** Downloads those of the model's files that are missing or damaged, and gives it as installed. */
export async function installModel(model: Manifest, progress: Progress = {}): Promise<Manifest> {
  const { base, from, to, name } = model;
  if (!base.repository) {
    throw new InputError(name, 'it came from a folder. To repair it, add that folder again');
  }
  if (base.files.length > 0) {
    await fetchFiles(model, base, base.files.map(expected), progress);
    return model;
  }
  const family = familyOf(model);
  const { lookUpModel } = await import('./hub.ts');
  const files = await lookUpModel(base, family, progress.signal);
  const source = { repository: base.repository, revision: files[0]!.commit };
  await fetchFiles(model, source, files, progress);
  const origin = { ...source, label: basename(base.repository), from, to, licence: base.licence };
  try {
    return register({ ...(await family.importer!.describe(folderOf(model), origin)), name });
  } catch (error) {
    removeModel(model);
    throw error;
  }
}

/** A repository on the hub, OWNER/NAME, or an OPUS-MT model's name alone. */
const REPOSITORY = /^(?:\w[\w.-]*\/\w|opus-mt-)[\w.-]*$/;

const servesPair =
  (stated: Stated) =>
  ({ from, to }: Manifest): boolean =>
    from === baseLanguage(stated.from ?? from) && to === baseLanguage(stated.to ?? to);

/** Gives a listed model, or else any Marian model on the hub, ready for `installModel`. */
export function modelToInstall(called: string, stated: Stated = {}): Manifest {
  const models = [...listModels().filter(servesPair(stated)), alignerModel()];
  if (findModel(called, models) || !REPOSITORY.test(called)) return modelNamed(called, models);
  const label = basename(called);
  const { from, to } = requirePair(called, 'its name does not give', stated, pairInName(label));
  const name = nameFor(label, { from, to });
  if (findModel(name)) throw new InputError(called, `another model has the name ${name}`);
  const repository = called.includes('/') ? called : `Helsinki-NLP/${called}`;
  const base = { family: 'marian', repository, revision: 'main', licence: '' } as const;
  return toManifest({
    name,
    title: 'OPUS-MT',
    from: baseLanguage(from),
    to: baseLanguage(to),
    base,
  });
}

/** Copies the base of whichever of these models the folder holds. */
async function addShipped(folder: string, models: readonly Manifest[]): Promise<Manifest> {
  const sizesFit = ({ base }: Manifest): boolean =>
    base.files.every(({ name, bytes }) => sizeOf(join(folder, name)) === bytes);
  const model = models.find(sizesFit);
  if (!model) {
    const bases = [...new Set(models.map(({ base }) => base.repository))];
    const known = [...bases, ...IMPORTERS.map(({ title }) => `a ${title} model`)].join(', or of ');
    throw new InputError(folder, `it does not hold the complete files of ${known}`);
  }
  const { repository, files } = model.base;
  const message = `it is damaged, or is not that of ${repository}: its SHA-256 differs`;
  await requireIntact(folder, files, message);
  await copyFiles(folder, makeFolder(model), fileNames(model));
  return model;
}

/** The hub's own client keeps a model in models--OWNER--NAME/snapshots/COMMIT. */
const labelOf = (folder: string): string =>
  /models--.+?--([^/\\]+)[/\\]snapshots[/\\]\w+$/.exec(folder)?.[1] ?? basename(folder);

/** Installs a copy of a folder's model: one from the trainer, one that a family imports, or a shipped base. */
export async function addModelFolder(folder: string, stated: Stated = {}): Promise<Manifest> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(folder, 'there is no such folder');
  }
  const shipped = shippedModels().filter((model) => !familyOf(model).importer);
  const hasAdapter = isTrained(folder);
  const importer = importerFor((name) => existsSync(join(folder, name)));
  const describe = hasAdapter ? describeTrained : importer?.describe;
  if (!describe) return addShipped(folder, [...shipped.filter(servesPair(stated)), alignerModel()]);
  const model = await describe(folder, { ...stated, label: labelOf(resolve(folder)) });
  if (shipped.some(({ name }) => name === model.name)) {
    throw new InputError(folder, `${model.name} is the name of another model. Rename the folder`);
  }
  const names = [...fileNames(model), ...(hasAdapter ? TRAINED_FILES : [])];
  await copyFiles(folder, makeFolder(model), names);
  // The files of an earlier model of this name would be taken for this one's. Its graphs, which an
  // engine may have mapped, are named for their sources, and the next compilation clears them away.
  for (const entry of readdirSync(folderOf(model), { withFileTypes: true })) {
    if (entry.isFile() && !names.includes(entry.name))
      removePath(join(folderOf(model), entry.name));
  }
  return register(model);
}

/**
 * Removes a model whole, or not at all. Windows deletes no file that an engine has mapped, but it
 * does not rename that file's folder either.
 */
export function removeModel(model: Manifest): void {
  const folder = folderOf(model);
  if (!existsSync(folder)) return;
  removeStaleTemporaryFiles(dirname(folder));
  const removed = temporaryPath(folder);
  try {
    movePath(folder, removed);
    removePath(removed);
  } catch (error) {
    // What is left under the temporary name goes with the next removal.
    if (!existsSync(folder)) return;
    if ((error as NodeJS.ErrnoException).code !== 'EBUSY') throw explainFileError(folder, error);
    throw new InputError(model.name, 'it is in use. Close Intarsia’s other windows and commands');
  }
}

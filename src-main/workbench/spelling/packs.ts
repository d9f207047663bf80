/** Installs language packs. Each lies in the folder of dictionaries as the archive that was published. */
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Expected } from '../../engine/files/integrity.ts';
import { LANGUAGE_PACKS, type LanguagePack, packFor } from '../../languages/packs.ts';
import { InputError } from '../../platform/errors.ts';
import { readUserFile, writeAtomically } from '../../platform/files.ts';
import { dataFolder } from '../../platform/paths.ts';
import { languageName } from '../../text/language.ts';

/** A pack as the Models screen and `packs list --json` show it. */
export interface PackSummary {
  readonly language: string;
  readonly name: string;
  readonly licence: string;
  readonly bytes: number;
  /** Where it is downloaded from. */
  readonly url: string;
  readonly installed: boolean;
}

export const dictionariesFolder = (): string => join(dataFolder(), 'dictionaries');

const expected = ({ file, bytes, sha256 }: LanguagePack): Expected => ({
  name: file,
  bytes,
  hash: sha256,
});

/** What only packs need is loaded when one is used, since every spelling thread imports this file. */
async function isIntact(path: string, pack: LanguagePack): Promise<boolean> {
  return (await import('../../engine/files/integrity.ts')).isIntact(path, expected(pack));
}

/** On npm, or on the mirror that `NPM_CONFIG_REGISTRY` names. */
function urlOf({ file }: LanguagePack): string {
  const registry = process.env.NPM_CONFIG_REGISTRY || 'https://registry.npmjs.org';
  return `${registry.replace(/\/$/, '')}/${file.replace(/-[\d.]+tgz$/, '')}/-/${file}`;
}

function summarise(pack: LanguagePack, folder: string): PackSummary {
  const { language, licence, bytes, file } = pack;
  return {
    language,
    name: languageName(language),
    licence,
    bytes,
    url: urlOf(pack),
    installed: existsSync(join(folder, file)),
  };
}

export const summarisePacks = (folder = dictionariesFolder()): PackSummary[] =>
  LANGUAGE_PACKS.map((pack) => summarise(pack, folder)).sort((a, b) =>
    a.name.localeCompare(b.name),
  );

function requirePack(language: string): LanguagePack {
  const pack = packFor(language);
  if (pack) return pack;
  const known = LANGUAGE_PACKS.map((each) => each.language).join(', ');
  throw new InputError(
    language,
    `there is no pack for this language. There are packs for ${known}`,
  );
}

/** Downloads the pack for a language, or checks and repairs it. */
export async function installPack(
  language: string,
  {
    signal,
    onProgress,
  }: { signal?: AbortSignal; onProgress?: (done: number, total: number) => void } = {},
  folder = dictionariesFolder(),
): Promise<PackSummary> {
  const pack = requirePack(language);
  const path = join(folder, pack.file);
  mkdirSync(folder, { recursive: true });
  const { download, withLock } = await import('../../engine/files/download.ts');
  const options = { signal, onProgress: (bytes: number) => onProgress?.(bytes, pack.bytes) };
  async function fetchUnlessIntact(): Promise<void> {
    if (!(await isIntact(path, pack))) await download(urlOf(pack), path, expected(pack), options);
  }
  await withLock(path, fetchUnlessIntact, signal);
  return summarise(pack, folder);
}

/** Above the size of any pack. */
const MAX_BYTES = 2 ** 24;

/** Installs a pack from a copy of its archive, which its hash identifies. */
export async function addPackFile(
  path: string,
  folder = dictionariesFolder(),
): Promise<PackSummary> {
  const archive = readUserFile(path, MAX_BYTES);
  for (const pack of LANGUAGE_PACKS) {
    if (!(await isIntact(path, pack))) continue;
    mkdirSync(folder, { recursive: true });
    writeAtomically(join(folder, pack.file), [archive]);
    return summarise(pack, folder);
  }
  throw new InputError(
    path,
    `this is not a language pack, or it is damaged. A pack is a file such as ${LANGUAGE_PACKS[0]!.file}, as it was downloaded`,
  );
}

/** Gives the pack as it was before. */
export function removePack(language: string, folder = dictionariesFolder()): PackSummary {
  const pack = requirePack(language);
  const summary = summarise(pack, folder);
  rmSync(join(folder, pack.file), { force: true });
  return summary;
}

export function hasPack(folder: string, language: string): boolean {
  const pack = packFor(language);
  return pack !== undefined && existsSync(join(folder, pack.file));
}

/** The two Hunspell files in an installed pack. */
export async function readPack(
  folder: string,
  language: string,
): Promise<{ aff: Uint8Array; dic: Uint8Array }> {
  const pack = requirePack(language);
  const path = join(folder, pack.file);
  if (!(await isIntact(path, pack)))
    throw new InputError(
      path,
      `this language pack is damaged. Install it again with: intarsia packs install ${pack.language}`,
    );
  const { list } = await import('tar');
  const chunks: Record<string, Buffer[]> = {};
  list({
    sync: true,
    onReadEntry: (entry) => entry.on('data', (chunk) => (chunks[entry.path] ??= []).push(chunk)),
  }).end(readFileSync(path));
  const file = (name: string): Buffer => Buffer.concat(chunks[`package/index.${name}`]!);
  return { aff: file('aff'), dic: file('dic') };
}

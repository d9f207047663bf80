/** A folder that the trainer's make.py wrote: a base, an adapter, and a description of the two. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../platform/errors.ts';
import { baseLanguage } from '../../text/language.ts';
import { importerFor, IMPORTERS } from '../families/index.ts';
import { describePair, shippedModels } from './catalogue.ts';
import { nameFor, type Origin, readModelJson } from './description.ts';
import { sha256Of } from './integrity.ts';
import { ADAPTER_FILE, type Manifest, toManifest } from './manifest.ts';

const DESCRIPTION_FILE = 'adapter.json';

export const TRAINED_FILES = [DESCRIPTION_FILE, ADAPTER_FILE];

const language = z.string().regex(/^[a-z]{2,3}$/, 'expected the code of a language');

const DESCRIPTION = z.object({
  from: language,
  to: language,
  prompt: z.string(),
  /** The hash of each file. An adapter only suits the exact weights that it was trained on. */
  sha256: z.record(z.string(), z.string()),
});

export const isTrained = (folder: string): boolean =>
  TRAINED_FILES.some((name) => existsSync(join(folder, name)));

function shippedBase(folder: string, hashes: Record<string, string>): Manifest['base'] {
  const bases = shippedModels().flatMap(({ base }) => (base.files.length > 0 ? base : []));
  const base = bases.find(({ files }) => files.every((file) => hashes[file.name] === file.sha256));
  if (base) return base;
  const known = [...new Set(bases.map(({ repository }) => repository))].join(', ');
  const importable = IMPORTERS.map(({ title }) => title).join(' nor ');
  throw new InputError(folder, `its base is neither ${importable} nor one of ${known}`);
}

/** Throws an InputError if a file is missing, or is not the one that the trainer wrote. */
export async function describeTrained(folder: string, origin: Origin): Promise<Manifest> {
  const { from, to, prompt, sha256 } = readModelJson(folder, DESCRIPTION_FILE, DESCRIPTION);
  if (baseLanguage(origin.from ?? from) !== from || baseLanguage(origin.to ?? to) !== to) {
    throw new InputError(folder, `its adapter was trained for ${describePair({ from, to })}`);
  }
  const { label } = origin;
  const importer = importerFor((name) => name in sha256);
  const base = importer
    ? (await importer.describe(folder, { label, from, to })).base
    : shippedBase(folder, sha256);
  for (const name of [ADAPTER_FILE, ...base.files.map((file) => file.name)]) {
    const path = join(folder, name);
    if (!existsSync(path)) throw new InputError(path, 'there is no such file');
    if ((await sha256Of(path)) === sha256[name]) continue;
    throw new InputError(
      path,
      `it is damaged, or was not part of the training: its SHA-256 is not that in ${DESCRIPTION_FILE}`,
    );
  }
  return toManifest({ name: nameFor(label, { from, to }), title: label, from, to, prompt, base });
}

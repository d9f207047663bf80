import { InputError } from '../../platform/errors.ts';
import type { Manifest } from '../files/manifest.ts';
import type { Importer, ModelFamily } from './family.ts';
import { flanT5 } from './flan-t5/index.ts';
import { marian } from './marian/index.ts';
import { t5 } from './t5/index.ts';

export const FAMILIES: readonly ModelFamily[] = [t5, flanT5, marian];

/** Throws an InputError if the manifest names a family that is not listed. */
export function familyOf({ name, base }: Manifest): ModelFamily {
  const family = FAMILIES.find((each) => each.name === base.family);
  if (family) return family;
  throw new InputError(name, `its model family, ${base.family}, is not known`);
}

export const IMPORTERS = FAMILIES.flatMap(({ importer }) => importer ?? []);

/** The importer for a folder, given a test of whether the folder has a file. */
export const importerFor = (hasFile: (name: string) => boolean): Importer | undefined =>
  IMPORTERS.find(({ signatureFiles }) => signatureFiles.some(hasFile));

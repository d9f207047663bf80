import type { Vocabulary } from '../decoding/model.ts';
import { familyOf } from './families/index.ts';
import { verifiedFolder } from './files/integrity.ts';
import type { Manifest } from './files/manifest.ts';

/** Reads an installed model's vocabulary. Throws an InputError if its files are damaged. */
export async function openVocabulary(model: Manifest): Promise<Vocabulary> {
  const { weightFiles, readVocabulary } = familyOf(model);
  const files = model.base.files.filter(({ name }) => !weightFiles.includes(name));
  return readVocabulary(await verifiedFolder(model, files), model);
}

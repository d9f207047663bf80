import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { languageOf } from '../../languages/registry.ts';
import { InputError } from '../../platform/errors.ts';
import { readUserFile } from '../../platform/files.ts';
import { baseLanguage, canonicalLanguage } from '../../text/language.ts';
import { hasPack, readPack } from './packs.ts';

/** The two files of a Hunspell dictionary, as text. */
interface DictionaryFiles {
  readonly affixes: string;
  readonly words: string;
}

const MAX_BYTES = 100 * 2 ** 20;

/** The user's own dictionary for the language, such as `de_CH.aff`, without its extension. */
function ownDictionary(folder: string, language: string): string | undefined {
  const found = (existsSync(folder) ? readdirSync(folder).sort() : [])
    .filter(
      (name) => name.endsWith('.aff') && existsSync(join(folder, name.replace(/aff$/, 'dic'))),
    )
    .map((name) => name.slice(0, -4))
    .map((name) => ({ name, code: canonicalLanguage(name.split(/[-_]/, 2).join('-')) ?? '' }));
  const nearest =
    found.find(({ code }) => code === language) ??
    found.find(({ code }) => baseLanguage(code) === baseLanguage(language));
  return nearest && join(folder, nearest.name);
}

export function hasDictionary(folder: string, language: string): boolean {
  return (
    Boolean(languageOf(language).dictionary ?? ownDictionary(folder, language)) ||
    hasPack(folder, language)
  );
}

/** A dictionary in the folder comes before one that ships with the product, or comes in a pack. */
export async function readDictionary(folder: string, language: string): Promise<DictionaryFiles> {
  const own = ownDictionary(folder, language);
  const { aff, dic } = own
    ? { aff: readUserFile(`${own}.aff`, MAX_BYTES), dic: readUserFile(`${own}.dic`, MAX_BYTES) }
    : ((await languageOf(language).dictionary?.())?.default ?? (await readPack(folder, language)));
  const named = /^(?:\xef\xbb\xbf)?SET\s+(\S+)/m.exec(Buffer.from(aff).toString('latin1'))?.[1];
  const encoding = (named ?? 'ISO8859-1').replace(/^microsoft-/, '');
  if (!iconv.encodingExists(encoding))
    throw new InputError(`${own}.aff`, `unknown encoding ${named}`);
  const decode = (bytes: Uint8Array): string => iconv.decode(Buffer.from(bytes), encoding);
  // Flags are single bytes unless the file says otherwise, which those of a code page no longer are.
  const flags = /^utf-?8$/i.test(encoding) || /^FLAG\s/m.test(decode(aff)) ? '' : 'FLAG UTF-8\n';
  return {
    affixes: `SET UTF-8\n${flags}${decode(aff).replace(/^SET\s.*$/m, '')}`,
    words: decode(dic),
  };
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../platform/errors.ts';
import { baseLanguage, languageName } from '../../../text/language.ts';
import {
  nameFor,
  type Origin,
  pairInName,
  readModelFile,
  requirePair,
  singleLanguage,
} from '../../files/description.ts';
import { sha256Of, sizeOf } from '../../files/integrity.ts';
import { type Manifest, toManifest } from '../../files/manifest.ts';
import { openMarian, REQUIRED_FILES, WEIGHT_FILES } from './files.ts';

function readOptional<T>(folder: string, name: string, parse: (text: string) => T): T | undefined {
  if (!existsSync(join(folder, name))) return undefined;
  return readModelFile(folder, name, (bytes) => parse(bytes.toString()));
}

/** Marian's prompt: a token such as >>por<< if the model has several target languages, or else nothing. */
function targetToken(folder: string, pieces: readonly string[], to: string): string {
  const tokens = pieces.filter((text) => /^>>\w+<<$/.test(text));
  const fitting = tokens.filter((token) => singleLanguage(token.slice(2, -2)) === baseLanguage(to));
  if (tokens.length > 0 && fitting.length === 0) {
    throw new InputError(folder, `it does not translate into ${languageName(to)}`);
  }
  const { script } = new Intl.Locale(to).maximize();
  const shortestFirst = fitting.sort((a, b) => a.length - b.length);
  return shortestFirst.find((token) => token.includes(`_${script}`)) ?? shortestFirst[0] ?? '';
}

/** Throws an InputError if the folder holds no sound Marian model, or its languages are not known. */
export async function describeMarian(folder: string, origin: Origin): Promise<Manifest> {
  const { config, source, target, tensors } = await openMarian(folder);
  tensors.close();
  const saved = readOptional(folder, 'tokenizer_config.json', JSON.parse);
  const inFiles = {
    from: singleLanguage(saved?.source_lang),
    to: singleLanguage(saved?.target_lang),
  };
  const inName = pairInName(origin.label);
  const { from, to } = requirePair(folder, 'its files do not name', origin, inFiles, inName);
  const prompt = targetToken(folder, source.texts, to);
  const exists = (name: string): boolean => existsSync(join(folder, name));
  const weightFile = WEIGHT_FILES.find(exists)!;
  const names = [...REQUIRED_FILES, weightFile, ...['target_vocab.json'].filter(exists)];
  const card = readOptional(folder, 'README.md', String) ?? '';
  const licence = /^license: *([\w.-]{1,40})/m.exec(card)?.[1] ?? '';
  const files = names.map(async (name) => {
    const path = join(folder, name);
    return { name, bytes: sizeOf(path), sha256: await sha256Of(path) };
  });
  return toManifest({
    name: nameFor(origin.label, { from, to }),
    title: /opus/i.test(origin.label) ? 'OPUS-MT' : origin.label,
    from: baseLanguage(from),
    to: baseLanguage(to),
    prompt,
    base: {
      family: 'marian',
      repository: origin.repository ?? '',
      revision: origin.revision ?? '',
      licence: origin.licence || licence.toUpperCase().replace('APACHE', 'Apache'),
      shape: {
        width: config.d_model,
        heads: config.decoder_attention_heads,
        layers: config.decoder_layers,
        pieces: target.rows.length,
      },
      files: await Promise.all(files),
    },
  });
}

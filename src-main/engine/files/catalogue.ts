import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { resourcePath } from '../../platform/paths.ts';
import { baseLanguage, type LanguagePair, languageName } from '../../text/language.ts';

export interface BaseFile {
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
}

export interface Shape {
  readonly width: number;
  readonly heads: number;
  readonly layers: number;
}

/** A model that ships in models/PAIR/SIZE: our adapter, and the base that it was trained on. */
export interface Manifest extends LanguagePair {
  readonly name: string;
  readonly title: string;
  readonly prompt: string;
  readonly base: {
    readonly repository: string;
    readonly revision: string;
    readonly licence: string;
    readonly shape: Shape;
    readonly files: readonly BaseFile[];
  };
  readonly adapterPath: string;
}

export function listModels(): Manifest[] {
  return readdirSync(resourcePath('models'))
    .filter((pair) => /^[a-z]+-[a-z]+$/.test(pair))
    .flatMap((pair) =>
      readdirSync(resourcePath('models', pair)).map((size) => resourcePath('models', pair, size)),
    )
    .filter((folder) => existsSync(join(folder, 'manifest.json')))
    .map((folder) => ({
      ...(JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')) as Manifest),
      adapterPath: join(folder, 'adapter.safetensors'),
    }));
}

export const downloadSize = ({ base }: Manifest): number =>
  base.files.reduce((sum, { bytes }) => sum + bytes, 0);

/** A model answers to its name, its title and its base's name, in any case. */
function isCalled({ name, title, base }: Manifest, called: string): boolean {
  const names = [name, title, base.repository, base.repository.replace(/^.*\//, '')];
  return names.some((own) => own.toLowerCase() === called.toLowerCase());
}

export function modelNamed(name: string, models = listModels()): Manifest {
  const model = models.find((manifest) => isCalled(manifest, name));
  if (model) return model;
  throw new InputError(name, `no such model. There is ${models.map((m) => m.name).join(', ')}`);
}

export function modelsFor({ from, to }: LanguagePair): Manifest[] {
  return listModels().filter((m) => m.from === baseLanguage(from) && m.to === baseLanguage(to));
}

/** The model of that name, or the pair's default. Throws an InputError if there is none. */
export function chooseModel(pair: LanguagePair, name?: string): Manifest {
  const models = modelsFor(pair);
  if (models[0]) return name === undefined ? models[0] : modelNamed(name, models);
  const describe = ({ from, to }: LanguagePair): string =>
    `${languageName(from)} to ${languageName(to)}`;
  const known = [...new Set(listModels().map(describe))].join(', ');
  throw new InputError(
    `${pair.from} → ${pair.to}`,
    `no model translates ${describe(pair)}. There is one for ${known}`,
  );
}

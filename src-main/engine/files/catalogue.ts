import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { totalmem } from 'node:os';
import { basename, join } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { writeAtomically } from '../../platform/files.ts';
import { modelsFolder, resourcePath } from '../../platform/paths.ts';
import { baseLanguage, type LanguagePair, languageName } from '../../text/language.ts';
import { isInstalled, type Manifest, readManifest } from './manifest.ts';

export { downloadSize, type Manifest } from './manifest.ts';

const childrenOf = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

/** The models whose manifests ship with the app, in models/PAIR/NAME. */
export function shippedModels(): Manifest[] {
  return childrenOf(resourcePath('models'))
    .filter((pair) => /^[a-z]{2,3}-[a-z]{2,3}$/.test(basename(pair)))
    .flatMap((pair) =>
      childrenOf(pair)
        .flatMap((folder) => readManifest(folder) ?? [])
        .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0)),
    );
}

/** The shipped models, then the user's own. An installed OPUS-MT model describes itself. */
export function listModels(): Manifest[] {
  const own = childrenOf(modelsFolder()).flatMap((folder) => {
    const model = readManifest(folder);
    return model?.name === basename(folder) ? model : [];
  });
  return [...new Map([...shippedModels(), ...own].map((model) => [model.name, model])).values()];
}

/** The multilingual encoder. It translates nothing, so `listModels` leaves it out. */
export const alignerModel = (): Manifest => readManifest(resourcePath('models', 'word-aligner'))!;

export const isAligner = ({ name }: Manifest): boolean => name === alignerModel().name;

/** Everything that can be installed and removed. */
export const allModels = (): Manifest[] => [...listModels(), alignerModel()];

/** Finds a model by its name, its title or its base's name, ignoring case. */
export function findModel(called: string, models = listModels()): Manifest | undefined {
  const fits = (name: string): boolean => name.toLowerCase() === called.toLowerCase();
  return (
    models.find(({ name }) => fits(name)) ??
    models.find(
      ({ title, base: { repository } }) =>
        called !== '' && [title, repository, basename(repository)].some(fits),
    )
  );
}

export function modelNamed(name: string, models = listModels()): Manifest {
  const model = findModel(name, models);
  if (model) return model;
  throw new InputError(name, `no such model. There is ${models.map((m) => m.name).join(', ')}`);
}

const choicePath = ({ from, to }: LanguagePair): string =>
  join(modelsFolder(), `${baseLanguage(from)}-${baseLanguage(to)}.chosen`);

/** Makes this the model of its pair, for as long as it is installed. */
export function preferModel(model: Manifest): void {
  if (isAligner(model)) throw new InputError(model.name, 'this model does not translate');
  mkdirSync(modelsFolder(), { recursive: true });
  writeAtomically(choicePath(model), [model.name]);
}

/**
 * Lists a pair's models, the default first. The installed ones come first: that which a project has
 * `kept`, that which INTARSIA_MODEL names, the user's choice, the better model, and the rest.
 */
export function modelsFor(
  pair: LanguagePair,
  { kept, prefersBetter = true }: { kept?: string | null; prefersBetter?: boolean } = {},
): Manifest[] {
  const chosen = existsSync(choicePath(pair)) ? readFileSync(choicePath(pair), 'utf8') : '';
  const named = [kept, process.env.INTARSIA_MODEL, chosen];
  const rank = (model: Manifest): number => {
    const place = named.indexOf(model.name);
    if (!isInstalled(model)) return place === 0 || place === 1 ? 5 : 6;
    return place >= 0 ? place : model.recommendedFrom && prefersBetter ? 3 : 4;
  };
  return listModels()
    .filter(({ from, to }) => from === baseLanguage(pair.from) && to === baseLanguage(pair.to))
    .sort((a, b) => rank(a) - rank(b));
}

/** The system keeps up to a gigabyte of the installed memory to itself. */
export const isRecommended = ({ recommendedFrom }: Manifest, bytes = totalmem()): boolean =>
  recommendedFrom !== undefined && bytes > (recommendedFrom - 1) * 2 ** 30;

export const describePair = ({ from, to }: LanguagePair): string =>
  `${languageName(from)} to ${languageName(to)}`;

/** The model of that name, or the pair's default. Throws an InputError if there is none. */
export function chooseModel(pair: LanguagePair, name?: string): Manifest {
  const models = modelsFor(pair);
  if (models[0]) return name === undefined ? models[0] : modelNamed(name, models);
  const known = [...new Set(listModels().map(describePair))].join(', ');
  const opus = `opus-mt-${baseLanguage(pair.from)}-${baseLanguage(pair.to)}`;
  throw new InputError(
    `${pair.from} → ${pair.to}`,
    `no model translates ${describePair(pair)}. There are models for ${known}. ` +
      `If OPUS-MT has this pair, install it with: intarsia models install ${opus}`,
  );
}

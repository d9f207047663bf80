import { METHODS, type Method } from '../decoding/decoder.ts';
import type { Translator } from '../decoding/translator.ts';
import { type EngineOptions, openEngine } from '../engine/engine.ts';
import { type LocalAligner, openAligner } from '../engine/aligner/aligner.ts';
import { alignerModel, chooseModel, type Manifest } from '../engine/files/catalogue.ts';
import { forFreeOrder } from '../engine/files/free-order.ts';
import { isInstalled } from '../engine/files/installation.ts';
import type { LanguagePair } from '../text/language.ts';
import { mapText, type Segment } from '../text/segment.ts';

/** The engines that need no model, and serve any pair of languages. */
const WITHOUT_MODEL = {
  copy: (source: Segment): Segment => source,
  pseudo: (source: Segment): Segment => mapText(source, (text) => text.toUpperCase()),
};

export type EngineName = Method | keyof typeof WITHOUT_MODEL;

export const ENGINE_NAMES = [
  ...Object.keys(METHODS),
  ...Object.keys(WITHOUT_MODEL),
] as EngineName[];

export interface TranslatorOptions extends Omit<EngineOptions, 'method'> {
  readonly engine: EngineName;
  readonly model?: string;
  /** Called if the model is not installed. It must install the model or throw. */
  onMissing(model: Manifest): Promise<unknown>;
}

/** The aligner in this process, or undefined if its model is not installed. The caller closes it. */
export const installedAligner = (): LocalAligner | undefined =>
  isInstalled(alignerModel()) ? openAligner() : undefined;

/** Opens an engine in this process. The caller closes it. */
export async function openTranslator(
  pair: LanguagePair,
  options: TranslatorOptions,
): Promise<Translator> {
  const { engine } = options;
  if (engine === 'copy' || engine === 'pseudo') {
    return {
      translate: async ({ source }) => ({ target: WITHOUT_MODEL[engine](source), warnings: [] }),
      close: async () => {},
    };
  }
  const model = chooseModel(pair, options.model);
  // A model that cannot serve is refused before it is downloaded.
  if (engine === 'free-order') forFreeOrder(model);
  if (!isInstalled(model)) await options.onMissing(model);
  // An OPUS-MT model is fully known only once it is installed.
  return openEngine(chooseModel(pair, model.name), { ...options, method: engine });
}

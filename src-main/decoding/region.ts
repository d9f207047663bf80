import { languageOf } from '../languages/registry.ts';
import type { Decoder } from './decoder.ts';
import type { Model } from './model.ts';

const regionalModels = new WeakMap<Model, Map<string, Model>>();

/**
 * The model as a region spells its pieces: Swiss German has "ss" for "ß". The search sees that
 * spelling, so terms and forbidden words are found in it. A name with a letter that the region does
 * not write counts as unspellable, and so is carried over as it is.
 */
function inRegionalSpelling(model: Model, language: string): Model {
  const respell = languageOf(language).inRegionalSpelling;
  const { vocabulary } = model;
  const texts = Array.from({ length: vocabulary.size }, (_, at) => respell(vocabulary.textOf(at)));
  return {
    ...model,
    vocabulary: {
      ...vocabulary,
      textOf: (piece) => texts[piece] ?? '',
      canSpell: (letter) => vocabulary.canSpell(letter) && respell(letter) === letter,
    },
  };
}

/** The decoder for a regional variant of its target language, such as `de-CH`. */
export function forRegion(decoder: Decoder, to: string | undefined): Decoder {
  const { model, pair } = decoder;
  if (!to || languageOf(to).inRegionalSpelling === languageOf(pair.to).inRegionalSpelling)
    return decoder;
  const models = regionalModels.get(model) ?? new Map<string, Model>();
  regionalModels.set(model, models);
  if (!models.has(to)) models.set(to, inRegionalSpelling(model, to));
  return { ...decoder, model: models.get(to)!, pair: { ...pair, to } };
}

import type { Vocabulary } from '../../decoding/model.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Origin } from '../files/description.ts';
import type { Manifest } from '../files/manifest.ts';
import type { Tensors } from '../files/safetensors.ts';
import type { BuildLayers } from '../graphs/transformer.ts';

/**
 * Models that share a tokeniser, a file layout and a kind of transformer layer. The search, the
 * batching and the cache are the same for all families. `test/engine/families.test.ts` is the contract.
 */
export interface ModelFamily {
  /** The value of `base.family` in a manifest. */
  readonly name: string;
  /** The files that can hold the weights, the preferred one first. */
  readonly weightFiles: readonly string[];
  /** Reads the tokeniser from a model's folder, without opening the weights. */
  readVocabulary(folder: string, pair: LanguagePair): Vocabulary;
  /** Opens the weights in a model's folder. The caller closes `tensors`. */
  openBase(folder: string): Promise<Base>;
  /** Present if any model of the family can be installed, and not only the bases that ship. */
  readonly importer?: Importer;
}

/** A pretrained model, before any adapter is merged into it. */
export interface Base {
  /** The tensors under T5's names, which adapters use for every family. */
  readonly tensors: Tensors;
  readonly buildLayers: BuildLayers;
}

/** Writes the manifest of a model from what its own files say. */
export interface Importer {
  /** The family's name in messages. */
  readonly title: string;
  /** A folder with any of these files is taken to be of this family. */
  readonly signatureFiles: readonly string[];
  /** The files to download beside the weights. The first required one pins the commit. */
  readonly requiredFiles: readonly string[];
  readonly optionalFiles: readonly string[];
  /** Finds the languages, the prompt and the shape. Throws an InputError if the files are unsound. */
  describe(folder: string, origin: Origin): Promise<Manifest>;
}

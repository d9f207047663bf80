import type { ModelFamily } from '../family.ts';
import { describeMarian } from './description.ts';
import {
  openMarian,
  OPTIONAL_FILES,
  readMarianText,
  REQUIRED_FILES,
  WEIGHT_FILES,
} from './files.ts';
import { marianLayers } from './layers.ts';
import { marianVocabulary } from './vocabulary.ts';
import { underT5Names } from './weights.ts';

/** Marian (Junczys-Dowmunt et al. 2018), in which the OPUS-MT models are published. */
export const marian: ModelFamily = {
  name: 'marian',
  weightFiles: WEIGHT_FILES,
  readVocabulary: (folder) => marianVocabulary(readMarianText(folder)),
  async openBase(folder) {
    const model = await openMarian(folder);
    return { tensors: underT5Names(model), buildLayers: marianLayers(model.config) };
  },
  importer: {
    title: 'Marian (OPUS-MT)',
    signatureFiles: ['source.spm', 'target.spm'],
    requiredFiles: REQUIRED_FILES,
    optionalFiles: OPTIONAL_FILES,
    describe: describeMarian,
  },
};

import { join } from 'node:path';
import { TensorFile } from '../../files/safetensors.ts';
import type { ModelFamily } from '../family.ts';
import { t5Layers } from './layers.ts';
import { readT5Vocabulary } from './vocabulary.ts';

const WEIGHT_FILE = 'model.safetensors';

/** T5 1.0 (Raffel et al. 2020). Its prompt is an instruction, which each manifest states. */
export const t5: ModelFamily = {
  name: 't5',
  weightFiles: [WEIGHT_FILE],
  readVocabulary: readT5Vocabulary,
  openBase: async (folder) => ({
    tensors: new TensorFile(join(folder, WEIGHT_FILE)),
    buildLayers: t5Layers,
  }),
};

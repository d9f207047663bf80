import { languageOf } from '../../languages/registry.ts';
import type { Manifest } from '../files/manifest.ts';
import type { Tensors } from '../files/safetensors.ts';
import { openVocabulary } from '../vocabulary.ts';

/**
 * The adapter, with its shortlist extended by every piece that is a word of the target language. The
 * training text lacks some everyday ones. A model that may not write "Ersatzteile" in one piece
 * spells it in others, which it has never seen together, and loses the ending.
 */
export async function withWholeWords(adapter: Tensors, model: Manifest): Promise<Tensors> {
  const { hasWord } = languageOf(model.to);
  if (!hasWord || !model.adapterPath) return adapter;
  const { size, textOf } = await openVocabulary(model);
  const pieces = new Set(adapter.read('vocabulary').data);
  for (let piece = 0; piece < size; piece++) {
    const word = textOf(piece).trimStart();
    if (!pieces.has(piece) && /^\p{L}\p{Ll}{2,}$/u.test(word) && hasWord(word)) pieces.add(piece);
  }
  const shortlist = { shape: [pieces.size], data: Float32Array.from(pieces) };
  return {
    shapeOf: (name) => (name === 'vocabulary' ? shortlist.shape : adapter.shapeOf(name)),
    read: (name) => (name === 'vocabulary' ? shortlist : adapter.read(name)),
    close: () => adapter.close(),
  };
}

import { UNKNOWN_PIECE, UNKNOWN_TEXT, type Vocabulary } from '../../../decoding/model.ts';
import { encodeWords, idsOf, type Segmenter, withSource } from '../../tokeniser.ts';
import type { MarianText, Pieces } from './files.ts';

/** OPUS-MT was trained on text with ASCII punctuation. SentencePiece adds NFKC. */
function normalise(text: string): string {
  const plain: Record<string, string> = { '、': ',', '。': '.', '【': '[', '】': ']', '’': "'" };
  return text
    .replace(/[、。【】’]/g, (mark) => plain[mark]!)
    .replace(/[“”《》「」]/g, '"')
    .normalize('NFKC');
}

/** One language's vocabulary, with ids from `first` on. SentencePiece only splits: vocab.json has the ids. */
function marianSide({ texts }: Pieces, { split }: Segmenter, first: number): Vocabulary {
  const ids = new Map(texts.map((text, at) => [text, at]));
  const encodeWord = (word: string): number[] =>
    idsOf(
      /^ >>\w+<<$/.test(word) && ids.has(word.slice(1)) ? [word.slice(1)] : split(word),
      ids,
    ).map((id) => first + id);
  return {
    size: texts.length,
    encode: (text) => encodeWords(text, encodeWord),
    textOf: (id) => (id - first === UNKNOWN_PIECE ? UNKNOWN_TEXT : texts[id - first]!),
    canSpell: (character) => ids.has(character),
  };
}

export function marianVocabulary({ source, target, segmenters }: MarianText): Vocabulary {
  const read = marianSide(source, segmenters.source, source === target ? 0 : target.texts.length);
  return withSource(marianSide(target, segmenters.target, 0), read, normalise);
}

import { readFileSync } from 'node:fs';
import { UNKNOWN_PIECE, UNKNOWN_TEXT, type Vocabulary } from '../decoding/model.ts';
import { checkedFile, checkedFolder } from './files/installation.ts';
import type { Manifest } from './files/manifest.ts';
import { type MarianText, type Pieces, readMarianText, WEIGHT_FILES } from './files/marian.ts';
import { idsOf, readVocabulary, type Segmenter } from './tokeniser.ts';

/** A vocabulary for source text, which the model is shown in other letters than it has. */
function respelling(vocabulary: Vocabulary, respell: (text: string) => string): Vocabulary {
  return {
    ...vocabulary,
    encode: (text) => vocabulary.encode(respell(text)),
    canSpell: (character) => [...respell(character)].every(vocabulary.canSpell),
  };
}

/** The stand-ins for what the source's vocabulary cannot spell are chosen through `canSpell`. */
const withSource = (target: Vocabulary, source: Vocabulary): Vocabulary => ({
  ...target,
  source,
  canSpell: source.canSpell,
});

/** OPUS-MT was trained on text with ASCII punctuation. SentencePiece adds NFKC. */
function normalise(text: string): string {
  const plain: Record<string, string> = { '、': ',', '。': '.', '【': '[', '】': ']', '’': "'" };
  return text
    .replace(/[、。【】’]/g, (mark) => plain[mark]!)
    .replace(/[“”《》「」]/g, '"')
    .normalize('NFKC');
}

/** Text is split by SentencePiece, and the parts are looked up by name. Their ids start at `first`. */
function marianSide({ texts }: Pieces, { split }: Segmenter, first: number): Vocabulary {
  const ids = new Map(texts.map((text, at) => [text, at]));
  const encodeWord = (word: string): number[] =>
    idsOf(
      /^ >>\w+<<$/.test(word) && ids.has(word.slice(1)) ? [word.slice(1)] : split(word),
      ids,
    ).map((id) => first + id);
  return {
    size: texts.length,
    encode: (text) =>
      [...text.matchAll(/\s*\S+/g)].flatMap(([word]) => encodeWord(word.replace(/^\s+/, ' '))),
    textOf: (id) => (id - first === UNKNOWN_PIECE ? UNKNOWN_TEXT : texts[id - first]!),
    canSpell: (character) => ids.has(character),
  };
}

export function marianVocabulary({ source, target, segmenters }: MarianText): Vocabulary {
  const read = marianSide(source, segmenters.source, source === target ? 0 : target.texts.length);
  return withSource(marianSide(target, segmenters.target, 0), respelling(read, normalise));
}

/** An installed model's vocabulary. Throws an InputError if its files are damaged. */
export async function openVocabulary(model: Manifest): Promise<Vocabulary> {
  if (model.base.family === 'marian') {
    const names = model.base.files
      .map(({ name }) => name)
      .filter((name) => !WEIGHT_FILES.includes(name));
    return marianVocabulary(readMarianText(await checkedFolder(model, names)));
  }
  const t5 = readVocabulary(readFileSync(await checkedFile(model, 'spiece.model')));
  if (model.from !== 'de') return t5;
  // T5 has no Ä or Ö, but understands "änderung".
  return withSource(
    t5,
    respelling(t5, (text) => text.replace(/[ÄÖ]/g, (letter) => letter.toLowerCase())),
  );
}

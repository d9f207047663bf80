import { END_PIECE, UNKNOWN_PIECE, UNKNOWN_TEXT } from '../../../decoding/model.ts';
import { memo } from '../../../languages/memo.ts';
import type { Vocabulary } from '../../../decoding/model.ts';
import type { LanguagePair } from '../../../text/language.ts';
import { readModelFile } from '../../files/description.ts';
import { encodeWords, idsOf, readSegmenter, withSource } from '../../tokeniser.ts';

/** Capitals that T5 has no piece for, although it was trained on a language that uses them. */
interface MissingCapitals {
  /** A source shows these in lower case, since T5 understands "änderung". */
  readonly letters: RegExp;
  /** T5 writes its unknown piece for all of them, so the rest of the word must tell which is meant. */
  readonly spellUnknown: (following: string) => string;
}

const MISSING_CAPITALS: Record<string, MissingCapitals | undefined> = {
  de: {
    letters: /[ÄÖ]/g,
    spellUnknown: (following) =>
      /^(?:l(?!ter|test)|ff|ko|kum|st(?:er|l|r)|rtl|fen|de|se|z)/.test(following) ? 'Ö' : 'Ä',
  },
};

/** Both languages share one SentencePiece model, whose ids are also the rows of the embedding. */
export function readT5Vocabulary(folder: string, { from, to }: LanguagePair): Vocabulary {
  const { pieces, ids, split } = readModelFile(folder, 'spiece.model', readSegmenter);
  const remembered = memo<number[]>(4096);
  const shared: Vocabulary = {
    size: pieces.length,
    encode: (text) => encodeWords(text, (word) => remembered(word, () => idsOf(split(word), ids))),
    textOf: (id) => (id === UNKNOWN_PIECE ? UNKNOWN_TEXT : id <= END_PIECE ? '' : pieces[id]!.text),
    canSpell: (character) => ids.has(character),
  };
  const letters = MISSING_CAPITALS[from]?.letters;
  const vocabulary = letters
    ? withSource(shared, shared, (text) => text.replace(letters, (letter) => letter.toLowerCase()))
    : shared;
  return { ...vocabulary, spellUnknown: MISSING_CAPITALS[to]?.spellUnknown };
}

import type { Span } from '../../text/segment.ts';
import type { Segmenter } from '../tokeniser.ts';

/** A piece of XLM-R's vocabulary, with the characters that it stands for. */
export interface Piece extends Span {
  readonly id: number;
}

/** XLM-R's own ids. Those of its other pieces are one higher than SentencePiece's. */
export const [START, END] = [0, 2];
const UNKNOWN = 3;

/** Splits a text as XLM-R's tokeniser does, after NFKC. Soft hyphens and other format characters are ignored. */
export function piecesOf(text: string, { split, ids }: Segmenter): Piece[] {
  const pieces: Piece[] = [];
  for (const { 0: word, index } of text.matchAll(/[^\s\u200b]+/g)) {
    let normalised = ' ';
    const origins: Span[] = [{ start: index, end: index }];
    for (const { 0: character, index: at } of word.matchAll(/[^\p{Cf}\p{Cc}]\p{M}*/gu)) {
      normalised += character.normalize('NFKC');
      const origin = { start: index + at, end: index + at + character.length };
      while (origins.length < normalised.length) origins.push(origin);
    }
    let done = 0;
    for (const part of split(normalised)) {
      const id = ids.has(part) ? ids.get(part)! + 1 : UNKNOWN;
      const continues = id === UNKNOWN && pieces.at(-1)?.id === UNKNOWN;
      const { start } = continues ? pieces.pop()! : origins[done]!;
      done += part.length;
      pieces.push({ id, start, end: origins[done - 1]!.end });
    }
  }
  return pieces;
}

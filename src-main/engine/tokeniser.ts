import protobuf from 'protobufjs/minimal.js';
import { END_PIECE, UNKNOWN_PIECE, UNKNOWN_TEXT, type Vocabulary } from '../decoding/model.ts';

interface Piece {
  text: string;
  score: number;
  isOrdinary: boolean;
}

const UNKNOWN_PENALTY = 10;

/** The pieces of a SentencePiece model: field 1 of its ModelProto, each {text, score, type}. */
function readPieces(bytes: Uint8Array): Piece[] {
  const reader = protobuf.Reader.create(bytes);
  const pieces: Piece[] = [];
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    if (tag >>> 3 !== 1) {
      reader.skipType(tag & 7);
      continue;
    }
    const piece = { text: '', score: 0, isOrdinary: true };
    for (const end = reader.uint32() + reader.pos; reader.pos < end;) {
      const field = reader.uint32() >>> 3;
      if (field === 1) piece.text = reader.string().replaceAll('▁', ' ');
      else if (field === 2) piece.score = reader.float();
      else piece.isOrdinary = reader.uint32() === 1;
    }
    pieces.push(piece);
  }
  return pieces;
}

/**
 * SentencePiece's unigram segmentation. It is our own because the decoder must encode text that
 * starts inside a word, and must have text back exactly as it gave it, without normalisation.
 */
export function readVocabulary(bytes: Uint8Array): Vocabulary {
  const pieces = readPieces(bytes);
  const ids = new Map<string, number>();
  let [longest, unknownScore] = [0, 0];
  pieces.forEach(({ text, score, isOrdinary }, id) => {
    if (isOrdinary) ids.set(text, id);
    longest = Math.max(longest, text.length);
    unknownScore = Math.min(unknownScore, score - UNKNOWN_PENALTY);
  });

  function encodeWord(word: string): number[] {
    // best[n] ends the likeliest segmentation of the first n characters.
    const best = [{ score: 0, id: -1, start: 0 }];
    for (let end = 1; end <= word.length; end++) {
      let choice = { score: -Infinity, id: UNKNOWN_PIECE, start: end - 1 };
      for (let start = Math.max(0, end - longest); start < end; start++) {
        const id = ids.get(word.slice(start, end));
        if (id === undefined && start < end - 1) continue;
        const score = best[start]!.score + (id === undefined ? unknownScore : pieces[id]!.score);
        if (score > choice.score) choice = { score, id: id ?? UNKNOWN_PIECE, start };
      }
      best.push(choice);
    }
    const encoded: number[] = [];
    for (let end = word.length; end > 0; end = best[end]!.start) {
      const { id } = best[end]!;
      if (id !== UNKNOWN_PIECE || encoded.at(-1) !== id) encoded.push(id);
    }
    return encoded.reverse();
  }

  return {
    size: pieces.length,
    encode: (text) =>
      [...text.matchAll(/\s*\S+/g)].flatMap(([word]) => encodeWord(word.replace(/^\s+/, ' '))),
    textOf: (id) => (id === UNKNOWN_PIECE ? UNKNOWN_TEXT : id <= END_PIECE ? '' : pieces[id]!.text),
    canSpell: (character) => ids.has(character),
  };
}

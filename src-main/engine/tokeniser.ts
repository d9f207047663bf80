import protobuf from 'protobufjs/minimal.js';
import { UNKNOWN_PIECE, type Vocabulary } from '../decoding/model.ts';

interface Piece {
  text: string;
  score: number;
  isNormal: boolean;
}

/** A SentencePiece model. In its pieces, a space stands for the start of a word. */
export interface Segmenter {
  readonly pieces: readonly Piece[];
  readonly ids: ReadonlyMap<string, number>;
  /** Splits a word into pieces. A character that no piece contains becomes a part by itself. */
  split(word: string): string[];
}

const UNKNOWN_PENALTY = 10;
const UNIGRAM = 1;

/** Field 3 of a ModelProto's TrainerSpec says how text is split. */
function requireUnigram(trainerSpec: Uint8Array): void {
  for (const reader = protobuf.Reader.create(trainerSpec); reader.pos < reader.len;) {
    const tag = reader.uint32();
    if (tag >>> 3 !== 3) reader.skipType(tag & 7);
    else if (reader.uint32() !== UNIGRAM) throw new Error('it is not a unigram model');
  }
}

/** The pieces of a SentencePiece model: field 1 of its ModelProto, each {text, score, type}. */
function readPieces(bytes: Uint8Array): Piece[] {
  const reader = protobuf.Reader.create(bytes);
  const pieces: Piece[] = [];
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    if (tag >>> 3 !== 1) {
      if (tag >>> 3 === 2) requireUnigram(reader.bytes());
      else reader.skipType(tag & 7);
      continue;
    }
    const piece = { text: '', score: 0, isNormal: true };
    for (const end = reader.uint32() + reader.pos; reader.pos < end;) {
      const field = reader.uint32() >>> 3;
      if (field === 1) piece.text = reader.string().replaceAll('▁', ' ');
      else if (field === 2) piece.score = reader.float();
      else piece.isNormal = reader.uint32() === 1;
    }
    pieces.push(piece);
  }
  return pieces;
}

/**
 * SentencePiece's unigram segmentation. It is our own because the decoder must encode text that
 * starts inside a word, and must have text back exactly as it gave it, without normalisation.
 */
export function readSegmenter(bytes: Uint8Array): Segmenter {
  const pieces = readPieces(bytes);
  if (pieces.length === 0) throw new Error('it holds no pieces');
  const ids = new Map<string, number>();
  let [longest, unknownScore] = [0, 0];
  pieces.forEach(({ text, score, isNormal }, id) => {
    if (isNormal) ids.set(text, id);
    longest = Math.max(longest, text.length);
    unknownScore = Math.min(unknownScore, score - UNKNOWN_PENALTY);
  });

  function split(word: string): string[] {
    // best[n] ends the likeliest segmentation of the first n characters.
    const best = [{ score: 0, start: 0 }];
    for (let end = 1; end <= word.length; end++) {
      let choice = { score: -Infinity, start: end - 1 };
      for (let start = Math.max(0, end - longest); start < end; start++) {
        const id = ids.get(word.slice(start, end));
        if (id === undefined && start < end - 1) continue;
        const score = best[start]!.score + (id === undefined ? unknownScore : pieces[id]!.score);
        if (score > choice.score) choice = { score, start };
      }
      best.push(choice);
    }
    const parts: string[] = [];
    for (let end = word.length; end > 0; end = best[end]!.start) {
      parts.push(word.slice(best[end]!.start, end));
    }
    return parts.reverse();
  }

  return { pieces, ids, split };
}

/** The ids of a word's parts. A run of unknown ones is one unknown piece. */
export function idsOf(parts: readonly string[], ids: ReadonlyMap<string, number>): number[] {
  return parts
    .map((part) => ids.get(part) ?? UNKNOWN_PIECE)
    .filter((id, at, all) => id !== UNKNOWN_PIECE || all[at - 1] !== id);
}

/** Encodes a text word by word. White space before a word becomes one space, which starts the word. */
export const encodeWords = (text: string, encodeWord: (word: string) => number[]): number[] =>
  [...text.matchAll(/\s*\S+/g)].flatMap(([word]) => encodeWord(word.replace(/^\s+/, ' ')));

/**
 * Joins the target's vocabulary with the source's, which normalises text before it encodes it.
 * `canSpell` is the source's, because it decides which source words need a placeholder.
 */
export function withSource(
  target: Vocabulary,
  source: Vocabulary,
  normalise: (text: string) => string,
): Vocabulary {
  const canSpell = (character: string): boolean => [...normalise(character)].every(source.canSpell);
  const encode = (text: string): number[] => source.encode(normalise(text));
  return { ...target, canSpell, source: { ...source, encode, canSpell } };
}

import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Span } from '../../text/segment.ts';
import { verifiedFolder } from '../files/integrity.ts';
import type { Manifest } from '../files/manifest.ts';
import { openSession, tensor } from '../runtime.ts';
import { rowsOf } from '../tables.ts';
import { readSegmenter } from '../tokeniser.ts';
import { compileEncoder, EMBEDDING_FILE, GRAPH_FILE } from './graph.ts';
import { END, type Piece, piecesOf, START } from './pieces.ts';

/** A word or a punctuation mark, with a vector of length 1. */
export interface Word extends Span {
  readonly text: string;
  readonly vector: Float32Array;
}

export interface Encoding {
  readonly pieces: readonly Piece[];
  readonly words: readonly Word[];
  /** The mean of the last layer's states, scaled to length 1. */
  readonly sentence: Float32Array;
}

export interface Encoder {
  encode(text: string): Promise<Encoding>;
  close(): Promise<void>;
}

/** The model was trained on at most 128 pieces with its two marks. */
const MAX_PIECES = 126;

const VOCABULARY_FILE = 'sentencepiece.bpe.model';

const wordBreaks = new Intl.Segmenter('en', { granularity: 'word' });

/** A hyphen or an apostrophe ends a word, so that l'objet has two. Scripts without spaces are split by dictionary. */
function* wordsIn(text: string): Generator<Omit<Word, 'vector'>> {
  for (const run of text.matchAll(
    /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad\u200c\u200d]{0,499}|[^\s\p{Cf}\p{Cc}]/gu,
  )) {
    for (const { segment, index } of wordBreaks.segment(run[0])) {
      yield { text: segment, start: run.index + index, end: run.index + index + segment.length };
    }
  }
}

/** What the model reads at once: the text if it fits, or else each sentence, in equal parts if that is too long. */
function* partsOf(text: string, pieces: readonly Piece[]): Generator<readonly Piece[]> {
  let start = 0;
  for (const [at, { end }] of pieces.entries()) {
    const isCut =
      pieces.length > MAX_PIECES && /^(?:[.!?]\s|[。！？])/.test(text.slice(end - 1, end + 1));
    if (!isCut && at + 1 < pieces.length) continue;
    const size = Math.ceil((at + 1 - start) / Math.ceil((at + 1 - start) / MAX_PIECES));
    for (; start <= at; start += size) yield pieces.slice(start, Math.min(start + size, at + 1));
    start = at + 1;
  }
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

/** The sum of vectors, scaled to length 1. */
function direction(vectors: readonly Float32Array[], width: number): Float32Array {
  const sum = new Float32Array(width);
  for (const vector of vectors) for (let at = 0; at < width; at++) sum[at]! += vector[at]!;
  const length = Math.sqrt(dot(sum, sum)) || 1;
  for (let at = 0; at < width; at++) sum[at]! /= length;
  return sum;
}

/** Loads the multilingual encoder. Its embedding table stays on disk. Throws an InputError if a file is damaged. */
export async function openEncoder(model: Manifest): Promise<Encoder> {
  const {
    shape: { width },
    files,
  } = model.base;
  const own = await verifiedFolder(
    model,
    files.filter(({ name }) => name === VOCABULARY_FILE),
  );
  const folder = await compileEncoder(model);
  const segmenter = readSegmenter(readFileSync(join(own, VOCABULARY_FILE)));
  const session = await openSession(join(folder, GRAPH_FILE), { provider: 'cpu', threads: 1 });
  const table = openSync(join(folder, EMBEDDING_FILE), 'r');
  const embeddingOf = rowsOf(table, width);

  async function statesOf(
    pieces: readonly Piece[],
  ): Promise<Record<'middle' | 'last', Float32Array[]>> {
    const ids = [START, ...pieces.map(({ id }) => id), END];
    const embedded = new Float32Array(ids.length * width);
    ids.forEach((id, at) => embedded.set(embeddingOf(id), at * width));
    const outputs = await session.run({ embedded: tensor(embedded, ids.length, width) });
    const rows = (name: string): Float32Array[] =>
      ids.map((_, at) =>
        (outputs[name]!.data as Float32Array).subarray(at * width, (at + 1) * width),
      );
    return { middle: rows('middle').slice(1, -1), last: rows('last') };
  }

  return {
    async encode(text) {
      const pieces = piecesOf(text, segmenter);
      const parts = [];
      for (const part of partsOf(text, pieces)) parts.push(await statesOf(part));
      const states = parts.flatMap(({ middle }) => middle);
      let first = 0;
      const words = Array.from(wordsIn(text), (word) => {
        while (first < pieces.length && pieces[first]!.end <= word.start) first++;
        let end = first;
        while (end < pieces.length && pieces[end]!.start < word.end) end++;
        return { ...word, vector: direction(states.slice(first, end), width) };
      });
      return {
        pieces,
        words,
        sentence: direction(
          parts.flatMap(({ last }) => last),
          width,
        ),
      };
    },
    async close() {
      closeSync(table);
      await session.release();
    },
  };
}

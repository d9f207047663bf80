import { LRUCache } from 'lru-cache';
import type { Aligner } from '../../decoding/aligner.ts';
import { alignerModel } from '../files/catalogue.ts';
import { dot, type Encoder, type Encoding, openEncoder } from './encoder.ts';
import { coverage, placesOf } from './places.ts';

/** An aligner that runs in this process. */
export interface LocalAligner extends Aligner {
  close(): Promise<void>;
}

/** A segment's two texts are usually asked about twice: for their similarity, and for their terms. */
const CACHED_TEXTS = 32;

/** Gives an aligner that loads its model at the first call. The model must be installed by then. */
export function openAligner(): LocalAligner {
  let encoder: Promise<Encoder> | undefined;
  const recent = new LRUCache<string, Encoding>({ max: CACHED_TEXTS });

  async function encode(text: string): Promise<Encoding> {
    // A model that fails to load may be repaired before the next call.
    encoder ??= openEncoder(alignerModel()).catch((error: unknown) => {
      encoder = undefined;
      throw error;
    });
    const encoding = recent.get(text) ?? (await (await encoder).encode(text));
    recent.set(text, encoding);
    return encoding;
  }

  return {
    align: async (source, target, spans) =>
      placesOf((await encode(source)).words, (await encode(target)).words, spans),
    // Sentence vectors alone take an answer for a translation of its question, so the words count too.
    async similarity(source, target) {
      const [a, b] = [await encode(source), await encode(target)];
      const covered = Math.min(coverage(a.words, b.words), coverage(b.words, a.words));
      return Math.min(1, (dot(a.sentence, b.sentence) + covered) / 2);
    },
    embed: async (text) => (await encode(text)).sentence,
    async close() {
      const opened = encoder;
      encoder = undefined;
      await opened?.then(
        (each) => each.close(),
        () => {},
      );
    },
  };
}

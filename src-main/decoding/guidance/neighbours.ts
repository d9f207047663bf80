/** The model reads the most useful of a sentence's neighbours by forced decoding, which aligns their words. */
import { LRUCache } from 'lru-cache';
import { placedWords } from '../../terms/extraction/words.ts';
import { wordingOf } from '../../text/similarity.ts';
import type { LanguagePair } from '../../text/language.ts';
import { tokenise } from '../../text/words.ts';
import { encodeTarget, readTarget } from '../forced-decoding.ts';
import { END_PIECE, type Model } from '../model.ts';
import { withoutAllCaps } from '../output/casing.ts';
import { logP } from '../search/scores.ts';
import type { Neighbour } from '../translator.ts';
import { attentionByToken, type Reading } from './reading.ts';

/**
 * Only a trusted unit is scored. The others are just aligned, which costs half as much: a piece's
 * attention after it was written then stands for that before, too.
 */
async function read(model: Model, neighbour: Neighbour, urgent?: boolean): Promise<Reading> {
  const onlyAligns = neighbour.trustedAs === undefined;
  const { spans, pieces, states } = await readTarget(model, neighbour, { urgent, onlyAligns });
  const tokens = tokenise(withoutAllCaps(neighbour.source));
  const byToken = attentionByToken(tokens, spans);
  let target = '';
  const readPieces = [...pieces, END_PIECE].map((piece, at) => {
    const [state, start] = [states[at]!, target.length];
    target += model.vocabulary.textOf(piece);
    const after = byToken((states[at + 1] ?? state).attention('input'));
    const aligned = { piece, start, end: target.length, after };
    if (onlyAligns) return { ...aligned, logP: 0, expected: piece, before: after };
    return {
      ...aligned,
      logP: Math.min(0, logP(state, piece)),
      expected: state.topPieces()[0]!,
      before: byToken(state.attention('next')),
    };
  });
  return { neighbour, tokens, target, isAligned: true, pieces: readPieces };
}

/** A reading that costs no pass of the model. A piece is taken to translate what lies at its own relative place. */
function skim(model: Model, neighbour: Neighbour): Reading {
  const tokens = tokenise(withoutAllCaps(neighbour.source));
  const all = [...encodeTarget(model, neighbour.target), END_PIECE];
  let target = '';
  const pieces = all.map((piece, at) => {
    const start = target.length;
    target += model.vocabulary.textOf(piece);
    const centre = (at / Math.max(1, all.length - 2)) * (tokens.length - 1);
    const before = new Float32Array(tokens.length);
    for (let token = 0; token < before.length; token++)
      before[token] = Math.max(0, 3 - Math.abs(token - centre)) / 9;
    return { piece, start, end: target.length, logP: 0, expected: piece, before, after: before };
  });
  return { neighbour, tokens, target, isAligned: false, pieces };
}

/** About 10 MB. A segment's neighbours serve each of its completions, and mostly other segments too. */
const CACHED_CHARACTERS = 50_000;

const caches = new WeakMap<Model, LRUCache<string, Promise<Reading>>>();

/** Reads a unit, or gives what the model read in it lately. */
function readOnce(model: Model, neighbour: Neighbour, urgent?: boolean): Promise<Reading> {
  const cache = caches.get(model) ?? new LRUCache({ maxSize: CACHED_CHARACTERS });
  caches.set(model, cache);
  const key = `${neighbour.trustedAs === undefined}\0${neighbour.source}\0${neighbour.target}`;
  const known = cache.get(key);
  if (known) return known.then((reading) => ({ ...reading, neighbour }));
  const reading = read(model, neighbour, urgent);
  cache.set(key, reading, { size: neighbour.target.length + 1 });
  reading.catch(() => cache.delete(key));
  return reading;
}

/** The keys of a text's content words. */
export const contentKeys = (text: string, language: string): Set<string> =>
  new Set(
    placedWords(text, language).flatMap((word) =>
      word.kind === 'stop' ? [] : wordingOf(word.text).keys,
    ),
  );

export const MAX_NEIGHBOURS = 6;

/**
 * Reading a unit costs over a third as much as a search for a sentence of its length. So a unit is read if it
 * adds this share of the sentence's content words for each such length, up to so many lengths in all.
 */
const READING = { least: 0.3, lengths: 1.6 };

/** A trusted unit is read for any word that it adds, and mostly comes from the cache. */
const MAX_TRUSTED_READINGS = 4;

/** Reads or skims those of a segment's neighbours that share most content words with one of its sentences. */
export function readNeighbours(
  { model, pair, urgent }: { model: Model; pair: LanguagePair; urgent?: boolean | undefined },
  text: string,
  neighbours: readonly Neighbour[],
): Promise<Reading[]> {
  const keys = neighbours.length > 0 ? contentKeys(text, pair.from) : new Set<string>();
  const sharing = neighbours
    .map((unit) => ({ unit, shared: keys.intersection(new Set(wordingOf(unit.source).keys)) }))
    .filter(({ shared }) => shared.size > 0);
  const best = sharing.toSorted((a, b) => b.shared.size - a.shared.size).slice(0, MAX_NEIGHBOURS);
  let [open, lengths, trusted] = [keys, 0, 0];
  return Promise.all(
    sharing
      .filter((each) => best.includes(each))
      .map(({ unit, shared }) => {
        const added = shared.intersection(open).size / keys.size;
        const length = unit.source.length / text.length;
        const isWorthIt =
          (added >= READING.least * length && lengths + length <= READING.lengths) ||
          (unit.trustedAs !== undefined && added > 0 && trusted++ < MAX_TRUSTED_READINGS);
        if (!isWorthIt) return skim(model, unit);
        [open, lengths] = [open.difference(shared), lengths + length];
        return readOnce(model, unit, urgent);
      }),
  );
}

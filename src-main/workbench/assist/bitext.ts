import type { Aligner } from '../../decoding/aligner.ts';
import { LIMITS } from '../../decoding/translate.ts';
import type { Translator, Warning } from '../../decoding/translator.ts';
import { MAX_CANDIDATES } from '../../languages/edits.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import type { LanguagePair } from '../../text/language.ts';
import { plainSegment, type Segment } from '../../text/segment.ts';

export interface Assistant {
  readonly pair: LanguagePair;
  /** Without a model only terms can be repaired, and grammar alone decides. */
  readonly translate?: Translator['translate'] | undefined;
  /** The multilingual encoder, if it is installed. */
  readonly aligner?: Aligner | undefined;
}

/** What there is to translate. */
export interface Original {
  readonly source: Segment;
  readonly terms: readonly TermOccurrence[];
}

/** A source with its translation as it now stands. */
export interface Bitext extends Original {
  readonly target: Segment;
}

export interface Rewrite {
  readonly target: Segment;
  /** Why the translator should look twice, if at all. */
  readonly warnings: readonly Warning[];
}

export function modelOf({ translate }: Assistant): Translator['translate'] {
  if (!translate) throw new Error('This needs a translation model for the language pair.');
  return translate;
}

/** The candidate that the model finds likeliest, or the first if no model can tell. */
export async function likeliest<T extends Pick<Rewrite, 'target'>>(
  { translate }: Assistant,
  { source, terms }: Original,
  candidates: readonly T[],
): Promise<T> {
  const texts = [...new Set(candidates.map(({ target }) => target.text))].slice(0, MAX_CANDIDATES);
  const isTooLong = [source.text, ...texts].some(
    ({ length }) => length > LIMITS.userTextCharacters,
  );
  if (!translate || isTooLong || texts.length === 1) return candidates[0]!;
  const { target: chosen } = await translate({
    source: plainSegment(source.text),
    terms,
    candidates: texts,
  });
  return candidates.find(({ target }) => target.text === chosen.text) ?? candidates[0]!;
}

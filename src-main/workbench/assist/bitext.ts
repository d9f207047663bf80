import type { Aligner } from '../../decoding/aligner.ts';
import type { Translator, Warning } from '../../decoding/translator.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';

export interface Assistant {
  readonly pair: LanguagePair;
  /** Without a model, the rules alone decide among repairs. */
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

/** One warning for each message. */
export const distinctWarnings = (warnings: readonly Warning[]): Warning[] => [
  ...new Map(warnings.map((each) => [each.message, each])).values(),
];

export function modelOf({ translate }: Assistant): Translator['translate'] {
  if (!translate) throw new Error('This needs a translation model for the language pair.');
  return translate;
}

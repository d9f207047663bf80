import type { DecodingOptions, SearchMethod } from './options.ts';
import { freeOrder } from './search/free-order/search.ts';
import { intrus } from './search/intrus/search.ts';
import { leftToRight } from './search/left-to-right/search.ts';

/** The ways of decoding. `intrus` is the product's, and the others repeat the papers' experiments. */
export const METHODS = {
  intrus: { annotates: true, enforces: true, search: intrus },
  'free-order': { annotates: true, enforces: true, search: freeOrder, needsWholePrefix: true },
  'left-to-right': { annotates: false, enforces: true, search: leftToRight },
  soft: { annotates: true, enforces: false, search: leftToRight },
  plain: { annotates: false, enforces: false, search: leftToRight },
} as const satisfies Record<string, SearchMethod>;

export type Method = keyof typeof METHODS;

/** The options that are the same for every request to one engine. */
export type Decoder = Pick<
  DecodingOptions,
  'model' | 'pair' | 'method' | 'beam' | 'margin' | 'prunes'
>;

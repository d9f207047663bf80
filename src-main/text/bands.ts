/** How much help a segment has, from the most to the least. A segment is in the first that fits. */
export const BANDS = [
  'locked',
  'context',
  'exact',
  'repetition',
  '95-99',
  '85-94',
  '75-84',
  'new',
] as const;
export type Band = (typeof BANDS)[number];

export const BAND_TITLES: Readonly<Record<Band, string>> = {
  locked: 'Locked',
  context: 'Context match',
  exact: '100%',
  repetition: 'Repetition',
  '95-99': '95–99%',
  '85-94': '85–94%',
  '75-84': '75–84%',
  new: 'New',
};

/**
 * What a count keeps of a segment. `key` is equal for repetitions, and `match` is the best match in
 * per cent, or null if the segment is locked. It is a tuple because one is stored for each segment.
 */
export type SegmentCount = readonly [
  key: string,
  match: number | null,
  words: number,
  characters: number,
  /** The characters with their spaces. An early count lacks them. */
  keystrokes?: number,
];

export interface Tally {
  readonly segments: number;
  readonly words: number;
  /** Without spaces. */
  readonly characters: number;
}

export interface Counts extends Tally {
  readonly bands: Readonly<Record<Band, Tally>>;
}

export const UNITS = ['word', 'line', 'page', 'hour'] as const;

export interface Rates {
  /** As the user writes it: `EUR`, `€`. */
  readonly currency: string;
  /** What a quote and a statement are worked out by, and in which text that is counted. */
  readonly unit: (typeof UNITS)[number];
  readonly side: 'source' | 'target';
  readonly perWord: number;
  readonly perLine: number;
  readonly perPage: number;
  readonly perHour: number;
  /** In characters, with spaces. */
  readonly pageLength: number;
  /** The weighted words that a quote expects in an hour. */
  readonly wordsPerHour: number;
  /** The hours worked on this job. Null takes the time measured in the editor. */
  readonly hours: number | null;
  readonly minimum: number;
  /** The weight of post-edited machine drafts. Null bills them as new text. */
  readonly machineWeight: number | null;
  /** The share of the full rate that each band is paid at, in per cent. */
  readonly weights: Readonly<Record<Band, number>>;
}

export const DEFAULT_RATES: Rates = {
  currency: 'EUR',
  unit: 'word',
  side: 'source',
  perWord: 0,
  perLine: 0,
  perPage: 0,
  perHour: 0,
  pageLength: 1800,
  wordsPerHour: 300,
  hours: null,
  minimum: 0,
  machineWeight: null,
  weights: {
    locked: 0,
    context: 10,
    exact: 25,
    repetition: 25,
    '95-99': 50,
    '85-94': 60,
    '75-84': 80,
    new: 100,
  },
};

export interface Price {
  readonly weightedWords: number;
  readonly amount: number;
}

/** Half a cent goes up, also where floating point lands just below it. */
export const hundredths = (value: number): number => Math.round(value * 100 + 1e-6) / 100;

/** The price of some bands. Each is rounded to the cent, so that an invoice's lines add up. */
export function priceOf({ bands }: Counts, rates: Rates, chosen: readonly Band[] = BANDS): Price {
  const weighted = chosen.map((band) => (bands[band].words * rates.weights[band]) / 100);
  const sum = (values: number[]): number => hundredths(values.reduce((a, b) => a + b, 0));
  return {
    weightedWords: sum(weighted),
    amount: sum(weighted.map((words) => hundredths(words * rates.perWord))),
  };
}

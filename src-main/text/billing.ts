import { BAND_TITLES, BANDS, hundredths, type Rates } from './bands.ts';

/** `machine` is the part of `new` that was post-edited from a machine's draft. */
export const BILLED_BANDS = [...BANDS, 'machine'] as const;
export type BilledBand = (typeof BILLED_BANDS)[number];

export interface Volume {
  readonly words: number;
  /** With spaces, as lines and pages are counted. */
  readonly keystrokes: number;
}

/** What a job is billed by: the bands of a count, and what was delivered for them. */
export interface Volumes {
  readonly source: Readonly<Record<BilledBand, Volume>>;
  readonly target: Readonly<Record<BilledBand, Volume>>;
  /** The time spent in the editor. */
  readonly seconds: number;
  /** How many segments are neither confirmed nor locked. */
  readonly unconfirmed: number;
  /** Whether the count is from a version that did not count spaces. */
  readonly lacksSpaces: boolean;
}

export const BILL_TITLES = { quote: 'Quote', statement: 'Statement' } as const;
export type BillKind = keyof typeof BILL_TITLES;

export interface BillLine {
  readonly title: string;
  /** These three are null in the line that makes up the minimum fee. */
  readonly quantity: number | null;
  readonly weight: number | null;
  readonly rate: number | null;
  readonly amount: number;
}

export interface Bill {
  /** What the quantities are, such as `Source words`. */
  readonly measure: string;
  readonly lines: readonly BillLine[];
  readonly total: number;
  /** What the reader must know of the figures. */
  readonly notes: readonly string[];
}

/** The field of the rates that holds each unit's price. */
export const RATE_FIELDS = {
  word: 'perWord',
  line: 'perLine',
  page: 'perPage',
  hour: 'perHour',
} as const satisfies Record<Rates['unit'], keyof Rates>;

const STANDARD_LINE = 55;

/** Each band's volume. A quote knows only the source, and expects a draft for all that is new. */
function volumesBilled(volumes: Volumes, rates: Rates, kind: BillKind): [BilledBand, Volume][] {
  const side = volumes[kind === 'quote' ? 'source' : rates.side];
  const rest = BANDS.filter((band) => band !== 'new').map((band): [BilledBand, Volume] => [
    band,
    side[band],
  ]);
  const hasMachineBand = rates.machineWeight !== null;
  if (hasMachineBand && kind === 'statement')
    return [...rest, ['machine', side.machine], ['new', side.new]];
  const words = side.new.words + side.machine.words;
  const keystrokes = side.new.keystrokes + side.machine.keystrokes;
  return [...rest, [hasMachineBand ? 'machine' : 'new', { words, keystrokes }]];
}

/** A quote or a statement. Each line is rounded to the cent, so that the lines add up. */
export function billOf(volumes: Volumes, rates: Rates, kind: BillKind): Bill {
  const { unit, side } = rates;
  const rate = rates[RATE_FIELDS[unit]];
  const size = unit === 'line' ? STANDARD_LINE : rates.pageLength;
  const isByLength = unit === 'line' || unit === 'page';
  const lineOf = (title: string, quantity: number, weight: number): BillLine => ({
    ...{ title, quantity, weight, rate },
    amount: hundredths(((quantity * weight) / 100) * rate),
  });

  let lines = volumesBilled(volumes, rates, kind)
    .filter(([, { keystrokes }]) => keystrokes > 0)
    .map(([band, { words, keystrokes }]) => {
      const quantity = isByLength ? hundredths(keystrokes / size) : words;
      return band === 'machine'
        ? lineOf('Post-edited machine drafts', quantity, rates.machineWeight!)
        : lineOf(BAND_TITLES[band].replace(/%$/, '% match'), quantity, rates.weights[band]);
    });
  const notes: string[] = [];
  let measure = `${side === 'source' ? 'Source' : 'Target'} ${unit}s`;

  if (unit === 'hour') {
    const words = volumesBilled(volumes, rates, 'quote').map(
      ([band, volume]) =>
        (volume.words * (band === 'machine' ? rates.machineWeight! : rates.weights[band])) / 100,
    );
    const hours =
      kind === 'quote'
        ? words.reduce((a, b) => a + b) / rates.wordsPerHour
        : (rates.hours ?? volumes.seconds / 3600);
    [measure, lines] = ['Hours', [lineOf('Translation', hundredths(hours), 100)]];
    if (kind === 'quote') notes.push(`Estimated at ${rates.wordsPerHour} weighted words an hour.`);
  } else if (kind === 'quote' && side === 'target') {
    notes.push('Estimated from the source. The statement will count the translation.');
  }
  if (isByLength) notes.push(`A ${unit} is ${size} characters, with spaces.`);
  if (isByLength && volumes.lacksSpaces && (side === 'source' || kind === 'quote'))
    notes.push('The count has no spaces, so one is assumed between each two words.');
  if (kind === 'statement' && volumes.unconfirmed > 0)
    notes.push(`The job is not finished. Segments still to confirm: ${volumes.unconfirmed}.`);

  const sum = hundredths(lines.reduce((total, { amount }) => total + amount, 0));
  const amount = hundredths(rates.minimum - sum);
  if (amount <= 0) return { measure, lines, total: sum, notes };
  const rest = { title: 'To the minimum fee', quantity: null, weight: null, rate: null, amount };
  return { measure, lines: [...lines, rest], total: hundredths(sum + amount), notes };
}

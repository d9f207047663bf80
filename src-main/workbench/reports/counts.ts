import { hash } from 'node:crypto';
import type { DocumentSegment } from '../../formats/documents/document.ts';
import type { Sheet } from '../../formats/workbook.ts';
import { BAND_TITLES, BANDS, priceOf } from '../../text/bands.ts';
import type { Band, Counts, Rates, SegmentCount, Tally } from '../../text/bands.ts';
import type { LanguagePair } from '../../text/language.ts';
import { repetitionKey, type SourceInContext } from '../../text/repetitions.ts';
import { countCharacters, countWords, spacedText } from '../../text/words.ts';
import { bestPercent, CONTEXT_MATCH, type Memory } from '../memories/matches.ts';
import type { Progress } from '../../platform/threads.ts';

export interface CountedSegment extends SourceInContext {
  readonly locked: boolean;
  readonly place?: DocumentSegment['place'];
  /** The match that an agency's file states. */
  readonly match?: number | undefined;
}

export interface CountedFile {
  readonly name: string;
  readonly segments: readonly CountedSegment[];
}

export interface Analysis extends Counts {
  readonly files: readonly (Counts & { readonly name: string })[];
}

const LOWEST_MATCH = 75;

function bandOf(percent: number, isRepetition: boolean): Band {
  if (percent >= 100) return percent >= CONTEXT_MATCH ? 'context' : 'exact';
  if (isRepetition) return 'repetition';
  return percent >= 95
    ? '95-99'
    : percent >= 85
      ? '85-94'
      : percent >= LOWEST_MATCH
        ? '75-84'
        : 'new';
}

/** Gives the band of each segment of a count, when it is called for them in their order. */
export function bandSorter(): (segment: SegmentCount) => Band {
  const seen = new Set<string>();
  return ([key, match]) => {
    if (match === null) return 'locked';
    const band = bandOf(match, seen.has(key));
    seen.add(key);
    return band;
  };
}

/** What a count knows a source by. It is equal for repetitions. */
export const countKey = (segment: SourceInContext): string =>
  hash('sha1', repetitionKey(segment), 'base64').slice(0, 12);

/** Characters with spaces. */
export const countKeystrokes = (text: string): number => [...text].length;

function sum(tallies: readonly Tally[]): Tally {
  const of = (field: keyof Tally): number =>
    tallies.reduce((total, each) => total + each[field], 0);
  return { segments: of('segments'), words: of('words'), characters: of('characters') };
}

function countsOf(talliesIn: (band: Band) => readonly Tally[]): Counts {
  const bands = Object.fromEntries(BANDS.map((band) => [band, sum(talliesIn(band))]));
  return { ...sum(Object.values(bands)), bands: bands as Counts['bands'] };
}

/** Counts the words of each segment of each file, and finds its best match. */
export function countSegments(
  files: readonly (readonly CountedSegment[])[],
  memories: readonly Memory[],
  pair: LanguagePair,
  progress?: Progress,
): SegmentCount[][] {
  const total = files.reduce((count, segments) => count + segments.length, 0);
  const found = new Map<string, number>();
  let done = 0;

  const matchAt = (segments: readonly CountedSegment[], index: number, key: string): number => {
    if (memories.length === 0) return 0;
    // Only an exact match depends on the neighbours, so a lower one is looked up once.
    if ((found.get(key) ?? 100) >= 100) {
      const { source, contextId, place } = segments[index]!;
      const literal = place?.markup?.source;
      const textAt = (at: number): string => segments[at]?.source.text ?? '';
      const context = { before: textAt(index - 1), after: textAt(index + 1) };
      const query = { source, literal, contextId, pair, context };
      found.set(key, bestPercent(memories, query, LOWEST_MATCH));
    }
    return found.get(key)!;
  };

  return files.map((segments) =>
    segments.map(({ source, contextId, locked, match = 0 }, index) => {
      progress?.(done++ / total);
      const key = countKey({ source, contextId });
      const best = locked ? null : Math.max(match, matchAt(segments, index, key));
      const words = countWords(spacedText(source));
      return [key, best, words, countCharacters(source.text), countKeystrokes(source.text)];
    }),
  );
}

/** Adds counted segments up by band. A segment repeats an earlier one in any of the files. */
export function sumBands(
  files: readonly { readonly name: string; readonly segments: readonly SegmentCount[] }[],
): Analysis {
  const sort = bandSorter();
  const counted = files.map(({ name, segments }) => {
    const tallies = segments.map((segment) => {
      const [, , words, characters] = segment;
      return { band: sort(segment), segments: 1, words, characters };
    });
    return { name, ...countsOf((band) => tallies.filter((tally) => tally.band === band)) };
  });
  return { ...countsOf((band) => counted.map(({ bands }) => bands[band])), files: counted };
}

/** Sorts the source text of files into bands. */
export function analyse(
  files: readonly CountedFile[],
  memories: readonly Memory[],
  pair: LanguagePair,
  progress?: Progress,
): Analysis {
  const counted = countSegments(
    files.map(({ segments }) => segments),
    memories,
    pair,
    progress,
  );
  return sumBands(files.map(({ name }, index) => ({ name, segments: counted[index]! })));
}

export function countSheets(analysis: Analysis, rates: Rates): Sheet[] {
  const columns: Sheet['columns'] = [
    { title: 'Band', width: 16 },
    ...['Segments', 'Words', 'Characters'].map((title) => ({ title, format: 'integer' as const })),
    { title: 'Weight', format: 'percent' },
    { title: 'Weighted words', format: 'decimal' },
    { title: `Amount at ${rates.perWord} ${rates.currency} a word`, format: 'decimal' },
  ];
  const rowOf = (counts: Counts, band?: Band): (string | number | null)[] => {
    const { segments, words, characters } = band ? counts.bands[band] : counts;
    const { weightedWords, amount } = priceOf(counts, rates, band && [band]);
    const [title, weight] = band ? [BAND_TITLES[band], rates.weights[band] / 100] : ['Total', null];
    return [title, segments, words, characters, weight, weightedWords, amount];
  };
  return [
    {
      name: 'Counts',
      columns,
      rows: BANDS.map((band) => rowOf(analysis, band)),
      total: rowOf(analysis),
    },
    {
      name: 'By file',
      columns: [{ title: 'File', width: 36 }, ...columns],
      rows: analysis.files.flatMap((file) =>
        [...BANDS, undefined].map((band) => [file.name, ...rowOf(file, band)]),
      ),
    },
  ];
}

import { distance } from 'fastest-levenshtein';
import type { Sheet } from '../../formats/workbook.ts';
import type { ReportedSegment } from './segments.ts';

const STARTS = {
  machine: 'Machine translation',
  memory: 'Memory match',
  scratch: 'Typed from scratch',
};

/** What the translator had to begin from. */
export type Start = keyof typeof STARTS;

export interface EditedSegment {
  readonly id: number;
  readonly number: number;
  readonly file: string;
  readonly start: Start;
  readonly source: string;
  /** Empty for a segment typed from scratch. */
  readonly suggestion: string;
  readonly target: string;
  /** Of the source. */
  readonly words: number;
  /** Characters inserted, deleted or replaced. */
  readonly edits: number;
  /** The edits as a share of the longer text. */
  readonly distance: number;
  readonly seconds: number;
}

export interface Effort {
  readonly title: string;
  readonly segments: number;
  readonly words: number;
  /** All edits as a share of all the characters. */
  readonly distance: number;
  readonly seconds: number;
  /** Over the segments whose time is known; null if there are none. */
  readonly wordsPerHour: number | null;
}

export interface PostEditingReport {
  readonly total: Effort;
  readonly byStart: readonly Effort[];
  /** The segments that began from a suggestion: all together, and by how far they were edited. */
  readonly suggested: Effort;
  readonly byDistance: readonly Effort[];
  readonly segments: readonly EditedSegment[];
}

/** The upper ends of the chart's columns, in per cent. */
const STEPS = [0, 10, 20, 30, 40, 50, 75, 100];

const lengthOf = ({ suggestion, target }: Pick<EditedSegment, 'suggestion' | 'target'>): number =>
  Math.max(suggestion.length, target.length, 1);

function effortOf(title: string, segments: readonly EditedSegment[]): Effort {
  const sum = (value: (segment: EditedSegment) => number): number =>
    segments.reduce((total, segment) => total + value(segment), 0);
  const seconds = sum((segment) => segment.seconds);
  const timedWords = sum((segment) => (segment.seconds > 0 ? segment.words : 0));
  return {
    title,
    segments: segments.length,
    words: sum((segment) => segment.words),
    distance: sum((segment) => segment.edits) / (sum(lengthOf) || 1),
    seconds,
    wordsPerHour: seconds > 0 ? Math.round((timedWords / seconds) * 3600) : null,
  };
}

/** Undefined for what is not finished, and for what the translator was given ready or got by propagation. */
function edited(segment: ReportedSegment): EditedSegment | undefined {
  const { id, number, file, origin, state, words } = segment;
  const isDone = state === 'confirmed' || state === 'reviewed';
  if (!isDone || !segment.target || origin === 'repetition' || origin === 'file') return undefined;
  const start =
    segment.suggestion && (origin === 'machine' || origin === 'memory') ? origin : 'scratch';
  const texts = {
    source: segment.source.text,
    suggestion: start === 'scratch' ? '' : segment.suggestion!.text,
    target: segment.target.text,
  };
  const edits = distance(texts.suggestion, texts.target);
  const seconds = segment.editMs / 1000;
  return {
    id,
    number,
    file,
    start,
    ...texts,
    words,
    edits,
    distance: edits / lengthOf(texts),
    seconds,
  };
}

/** How much the confirmed segments were changed, and how long that took. */
export function reportPostEditing(all: Iterable<ReportedSegment>): PostEditingReport {
  const segments = Array.from(all).flatMap((segment) => edited(segment) ?? []);
  const suggested = segments.filter(({ start }) => start !== 'scratch');
  const byStep = Map.groupBy(suggested, (segment) =>
    STEPS.findIndex((step) => segment.edits * 100 <= step * lengthOf(segment)),
  );
  return {
    total: effortOf('Total', segments),
    byStart: Object.entries(STARTS)
      .map(([key, title]) =>
        effortOf(
          title,
          segments.filter(({ start }) => start === key),
        ),
      )
      .filter((effort) => effort.segments > 0),
    suggested: effortOf('Suggested', suggested),
    byDistance: STEPS.map((step, index) =>
      effortOf(
        index === 0 ? 'Unchanged' : `${STEPS[index - 1]! + 1}–${step}%`,
        byStep.get(index) ?? [],
      ),
    ),
    segments,
  };
}

export function postEditingSheets(report: PostEditingReport): Sheet[] {
  const columns = (title: string): Sheet['columns'] => [
    { title, width: 24 },
    { title: 'Segments', format: 'integer' },
    { title: 'Words', format: 'integer' },
    { title: 'Edit distance', format: 'percent' },
    { title: 'Minutes', format: 'decimal' },
    { title: 'Words an hour', format: 'integer' },
  ];
  const rowOf = (effort: Effort): (string | number | null)[] => {
    const { title, segments, words, seconds, wordsPerHour } = effort;
    return [title, segments, words, effort.distance, seconds / 60, wordsPerHour];
  };
  return [
    {
      name: 'Summary',
      columns: columns('Began as'),
      rows: report.byStart.map(rowOf),
      total: rowOf(report.total),
    },
    { name: 'By edit distance', columns: columns('Edited'), rows: report.byDistance.map(rowOf) },
    {
      name: 'Segments',
      columns: [
        { title: 'File', width: 24 },
        { title: 'Segment' },
        { title: 'Began as', width: 20 },
        ...['Source', 'Suggestion', 'Final translation'].map((title) => ({ title, width: 50 })),
        { title: 'Words' },
        { title: 'Edits' },
        { title: 'Edit distance', format: 'percent' },
        { title: 'Seconds', format: 'decimal' },
      ],
      rows: report.segments.map((row) => [
        ...[row.file, row.number, STARTS[row.start], row.source, row.suggestion, row.target],
        ...[row.words, row.edits, row.distance, row.seconds],
      ]),
    },
  ];
}

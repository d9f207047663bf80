import { withKeys } from '../../checks/finding-keys.ts';
import { checkTerms } from '../../checks/terms.ts';
import type { Sheet } from '../../formats/workbook.ts';
import { locateTerms } from '../../terms/locate.ts';
import { recogniseTerms } from '../../terms/recognise.ts';
import type { TermSource } from '../../terms/source.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Progress } from '../../platform/threads.ts';
import { withChoices } from '../projects/segment-terms.ts';
import type { ReportedSegment } from './segments.ts';

/** The worst first. */
const STATUSES = {
  forbidden: 'Forbidden term used',
  missing: 'Missing',
  waived: 'Waived',
  untranslated: 'Not translated yet',
  used: 'Used',
};
export type UseStatus = keyof typeof STATUSES;

/** One place where an enforced term stands in the source. */
export interface TermUse {
  readonly id: number;
  readonly number: number;
  readonly file: string;
  readonly termbase: string;
  readonly term: string;
  /** The allowed target terms. */
  readonly expected: string;
  readonly sourceForm: string;
  /** The allowed or forbidden form that the translation has; empty if neither. */
  readonly form: string;
  readonly status: UseStatus;
  readonly locked: boolean;
  readonly waiver?: { readonly reason: string; readonly at: number };
  readonly source: string;
  readonly target: string;
}

export interface TermTotal {
  readonly term: string;
  readonly expected: string;
  /** The different forms that were used. */
  readonly forms: readonly string[];
  readonly counts: Readonly<Record<UseStatus, number>>;
}

export interface TermReport {
  readonly counts: TermTotal['counts'];
  /** By term. */
  readonly terms: readonly TermTotal[];
  readonly uses: readonly TermUse[];
  /** How many enforced termbases could not be read, so that their terms are not in the report. */
  readonly missingTermbases?: number;
}

function usesIn(
  segment: ReportedSegment,
  termbases: readonly TermSource[],
  pair: LanguagePair,
): TermUse[] {
  const { id, number, file, source, target, waivers, locked } = segment;
  const terms = withChoices(recogniseTerms(source.text, termbases, pair), segment);
  const isTranslated = target !== null && target.text.trim() !== '';
  const { found } = locateTerms(terms, target?.text ?? '', pair);
  const findings = isTranslated ? withKeys(checkTerms({ source, target, terms, pair })) : [];

  return terms.flatMap(({ role, start, end, term, targets, termbase }, index) => {
    const faults = findings.filter(
      (each) => each.source?.start === start && each.source.end === end,
    );
    const isAlone = !terms.some(
      (other) => other.role === 'enforced' && other.start === start && other.end === end,
    );
    if (role !== 'enforced' && !(faults.length > 0 && isAlone)) return [];
    const open = faults.find(({ key }) => !waivers.some((waiver) => waiver.key === key));
    const given = waivers.filter(({ key }) => faults.some((fault) => fault.key === key));
    const wrong = faults.find(({ kind }) => kind === 'forbidden-term')?.target;
    const status: UseStatus = !isTranslated
      ? 'untranslated'
      : open
        ? open.kind === 'forbidden-term'
          ? 'forbidden'
          : 'missing'
        : given.length > 0
          ? 'waived'
          : 'used';
    if (locked && (status === 'untranslated' || status === 'used')) return [];
    const reason = [...new Set(given.map((waiver) => waiver.reason))].join('; ');
    return {
      ...{ id, number, file, termbase, term, status, locked },
      expected: targets.map(({ text }) => text).join(', '),
      sourceForm: source.text.slice(start, end),
      form: wrong ? target!.text.slice(wrong.start, wrong.end) : (found[index]?.form ?? ''),
      ...(given[0] && { waiver: { reason, at: given[0].at } }),
      source: source.text,
      target: target?.text ?? '',
    };
  });
}

function countsOf(uses: readonly TermUse[]): TermTotal['counts'] {
  const counts = { forbidden: 0, missing: 0, waived: 0, untranslated: 0, used: 0 };
  for (const { status } of uses) counts[status]++;
  return counts;
}

/**
 * Every occurrence of an enforced term, with what became of it. A locked segment is not the
 * translator's work, so only its faults and waivers are listed.
 */
export function reportTerms(
  segments: readonly ReportedSegment[],
  termbases: readonly TermSource[],
  pair: LanguagePair,
  progress?: Progress,
): TermReport {
  const uses = segments.flatMap((segment, index) => {
    progress?.(index / segments.length);
    return usesIn(segment, termbases, pair);
  });
  const terms = [...Map.groupBy(uses, ({ term, expected }) => `${term}\0${expected}`).values()].map(
    (own) => ({
      term: own[0]!.term,
      expected: own[0]!.expected,
      forms: [...new Set(own.filter(({ status }) => status === 'used').map(({ form }) => form))],
      counts: countsOf(own),
    }),
  );
  return {
    counts: countsOf(uses),
    terms: terms.sort((a, b) => a.term.localeCompare(b.term)),
    uses,
  };
}

/** Open faults first, then waivers; otherwise in reading order. */
export function worstFirst(uses: readonly TermUse[]): TermUse[] {
  const order = Object.keys(STATUSES);
  return uses.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
}

export function termSheets({ counts, terms, uses, missingTermbases }: TermReport): Sheet[] {
  const statuses = (Object.keys(STATUSES) as UseStatus[]).reverse();
  const figures = (of: TermTotal['counts']): number[] => [
    statuses.reduce((sum, status) => sum + of[status], 0),
    ...statuses.map((status) => of[status]),
  ];
  const titled = (widths: Record<string, number>): Sheet['columns'] =>
    Object.entries(widths).map(([title, width]) => ({ title, width }));
  const columns = titled({
    ...{
      File: 24,
      Segment: 10,
      Termbase: 18,
      Term: 24,
      'In the source': 24,
      'Agreed translation': 28,
    },
    ...{
      'Form used': 24,
      Status: 28,
      'Reason for waiver': 36,
      'Waived on': 18,
      Source: 50,
      Translation: 50,
    },
  });
  const rowOf = (use: TermUse): (string | number | Date | undefined)[] => [
    ...[use.file, use.number, use.termbase, use.term, use.sourceForm, use.expected, use.form],
    ...[
      STATUSES[use.status] + (use.locked ? ' (locked)' : ''),
      use.waiver?.reason,
      use.waiver && new Date(use.waiver.at),
      use.source,
      use.target,
    ],
  ];
  return [
    {
      name: 'Terms',
      columns: [
        ...titled({ Term: 28, 'Agreed translation': 28, 'Forms used': 36, Occurrences: 14 }),
        ...statuses.map((status) => ({ title: STATUSES[status] })),
      ],
      rows: terms.map((each) => [
        each.term,
        each.expected,
        each.forms.join(', '),
        ...figures(each.counts),
      ]),
      total: [
        missingTermbases ? 'Incomplete: an enforced termbase is missing' : 'Total',
        '',
        '',
        ...figures(counts),
      ],
    },
    { name: 'Occurrences', columns, rows: uses.map(rowOf) },
    { name: 'Waivers', columns, rows: uses.filter(({ waiver }) => waiver).map(rowOf) },
  ];
}

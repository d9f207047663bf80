import { writeWorkbook, type Sheet } from '../../formats/workbook.ts';
import { writeAtomically } from '../../platform/files.ts';
import type { Database } from '../../store/database.ts';
import { withDatabase } from '../../store/files.ts';
import { storedSource } from '../../store/termbase/source.ts';
import { restrictSource, type Restriction } from '../../terms/restriction.ts';
import type { TermSource } from '../../terms/source.ts';
import type { LanguagePair } from '../../text/language.ts';
import { openStoredTermbase } from '../termbases/open.ts';
import type { Progress } from '../../platform/threads.ts';
import { countSheets } from './counts.ts';
import { postEditingSheets, reportPostEditing, type PostEditingReport } from './post-editing.ts';
import { reportedSegments } from './segments.ts';
import { projectCounts } from './stored-counts.ts';
import { reportTerms, termSheets, worstFirst, type TermReport } from './terms.ts';

/** A project and what it uses, named so that another thread can open them. */
export interface ProjectPlace {
  readonly id: string;
  readonly path: string;
  readonly pair: LanguagePair;
  /** How many of its enforced termbases are missing or cannot be read. */
  readonly missingTermbases: number;
  /** The other enforced termbases. */
  readonly termbases: readonly {
    readonly path: string;
    readonly name: string;
    readonly restriction?: Restriction | undefined;
  }[];
}

export type ReportKind = 'counts' | 'post-editing' | 'terms';

/** The most rows of single segments that go to the window. An export has them all. */
const MOST_SHOWN = 500;

const wholePostEditing = ({ path }: ProjectPlace): PostEditingReport =>
  reportPostEditing(withDatabase(path, reportedSegments));

function wholeTerms(place: ProjectPlace, progress?: Progress): TermReport {
  const { path, pair, termbases, missingTermbases } = place;
  const opened: Database[] = [];
  try {
    const sources = termbases.map(({ path, name, restriction }): TermSource => {
      const db = openStoredTermbase(path);
      opened.push(db);
      return restrictSource(storedSource(db, { name, enforced: true }), restriction);
    });
    const report = reportTerms(withDatabase(path, reportedSegments), sources, pair, progress);
    return { ...report, missingTermbases };
  } finally {
    for (const db of opened) db.close();
  }
}

/** The post-editing report for the window, which lists only the segments that were edited most. */
export function projectPostEditing(place: ProjectPlace): PostEditingReport {
  const report = wholePostEditing(place);
  const changed = report.segments.filter(({ start, edits }) => start !== 'scratch' && edits > 0);
  return {
    ...report,
    segments: changed.sort((a, b) => b.distance - a.distance).slice(0, MOST_SHOWN),
  };
}

/** The terms report for the window, which lists only the first occurrences, the worst first. */
export function projectTerms(place: ProjectPlace, progress?: Progress): TermReport {
  const report = wholeTerms(place, progress);
  return { ...report, uses: worstFirst(report.uses).slice(0, MOST_SHOWN) };
}

/** Writes a whole report as XLSX. `countId` chooses among the project's counts. */
export async function exportReport(
  {
    place,
    kind,
    countId,
    path,
  }: { place: ProjectPlace; kind: ReportKind; countId: number; path: string },
  progress?: Progress,
): Promise<void> {
  const sheets: Record<ReportKind, () => Sheet[]> = {
    counts() {
      const { analysis, rates } = projectCounts(place.id, progress).find(
        ({ id }) => id === countId,
      )!;
      return countSheets(analysis, rates);
    },
    'post-editing': () => postEditingSheets(wholePostEditing(place)),
    terms: () => termSheets(wholeTerms(place, progress)),
  };
  writeAtomically(path, [await writeWorkbook(sheets[kind]())]);
}

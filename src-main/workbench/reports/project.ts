import { writeWorkbook, type Sheet } from '../../formats/workbook.ts';
import { writeAtomically } from '../../platform/files.ts';
import type { Database } from '../../store/database.ts';
import { withDatabase } from '../../store/files.ts';
import { storedSource } from '../../store/termbase/source.ts';
import type { TermSource } from '../../terms/source.ts';
import type { Rates } from '../../text/bands.ts';
import type { LanguagePair } from '../../text/language.ts';
import { withMemories, type MemoryPlace } from '../memories/places.ts';
import { openStoredTermbase } from '../termbases/open.ts';
import type { Progress } from '../../platform/threads.ts';
import { analyse, countSheets, type Analysis } from './counts.ts';
import { postEditingSheets, reportPostEditing, type PostEditingReport } from './post-editing.ts';
import { reportedSegments } from './segments.ts';
import { reportTerms, termSheets, worstFirst, type TermReport } from './terms.ts';

/** A project and what it uses, named so that another thread can open them. */
export interface ProjectPlace {
  readonly path: string;
  readonly pair: LanguagePair;
  readonly memories: readonly MemoryPlace[];
  /** The enforced ones. */
  readonly termbases: readonly { readonly path: string; readonly name: string }[];
}

export type ReportKind = 'counts' | 'post-editing' | 'terms';

/** The most rows of single segments that go to the window. An export has them all. */
const MOST_SHOWN = 500;

/** The project's own memory is left out: a count must not shrink as the work gets done. */
export function projectCounts(
  { path, pair, memories }: ProjectPlace,
  progress?: Progress,
): Analysis {
  const byFile = Map.groupBy(withDatabase(path, reportedSegments), ({ fileId }) => fileId);
  const files = [...byFile.values()].map((segments) => ({
    name: segments[0]!.file,
    segments: segments.map(({ source, locked, details }) => ({
      source,
      locked,
      match: details.match,
      contextId: details.contextId,
    })),
  }));
  return withMemories(memories, (open) => analyse(files, open, pair, progress));
}

const wholePostEditing = ({ path }: ProjectPlace): PostEditingReport =>
  reportPostEditing(withDatabase(path, reportedSegments));

function wholeTerms({ path, pair, termbases }: ProjectPlace, progress?: Progress): TermReport {
  const opened: Database[] = [];
  try {
    const sources = termbases.map(({ path, name }): TermSource => {
      const db = openStoredTermbase(path);
      opened.push(db);
      return storedSource(db, { name, enforced: true });
    });
    return reportTerms(withDatabase(path, reportedSegments), sources, pair, progress);
  } finally {
    for (const db of opened) db.close();
  }
}

/** With only the segments that were edited most. */
export function projectPostEditing(place: ProjectPlace): PostEditingReport {
  const report = wholePostEditing(place);
  const changed = report.segments.filter(({ start, edits }) => start !== 'scratch' && edits > 0);
  return {
    ...report,
    segments: changed.sort((a, b) => b.distance - a.distance).slice(0, MOST_SHOWN),
  };
}

/** With only the first occurrences, the worst first. */
export function projectTerms(place: ProjectPlace, progress?: Progress): TermReport {
  const report = wholeTerms(place, progress);
  return { ...report, uses: worstFirst(report.uses).slice(0, MOST_SHOWN) };
}

/** Writes a whole report as XLSX. */
export function exportReport(
  {
    place,
    kind,
    rates,
    path,
  }: { place: ProjectPlace; kind: ReportKind; rates: Rates; path: string },
  progress?: Progress,
): void {
  const sheets: Record<ReportKind, () => Sheet[]> = {
    counts: () => countSheets(projectCounts(place, progress), rates),
    'post-editing': () => postEditingSheets(wholePostEditing(place)),
    terms: () => termSheets(wholeTerms(place, progress)),
  };
  writeAtomically(path, [writeWorkbook(sheets[kind]())]);
}

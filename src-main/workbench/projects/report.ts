import type { Finding } from '../../checks/finding.ts';
import { writeWorkbook } from '../../formats/workbook.ts';
import { writeAtomically } from '../../platform/files.ts';
import { listFiles } from '../../store/projects/files.ts';
import { findSegment } from '../../store/projects/segments.ts';
import { findingsIn, placed, type PlacedFinding } from './findings.ts';
import { updateOmissions, type ModelControls } from './omissions.ts';
import type { OpenProject } from './project.ts';
import { termsIn } from './segment-terms.ts';

/** Spelling runs on another thread, so it stands apart from the checks of each keystroke. */
async function spellingFindings(project: OpenProject, id: number): Promise<Finding[]> {
  const { pair, skippedChecks } = project.settings;
  const segment = findSegment(project.db, id);
  if (!segment?.target || segment.locked || skippedChecks.includes('spelling')) return [];
  const { source, target } = segment;
  const input = { source, target, pair, terms: termsIn(project, segment) };
  return project.libraries.speller.check(input, project.termSources);
}

export async function misspeltWords(project: OpenProject, id: number): Promise<string[]> {
  const text = findSegment(project.db, id)?.target?.text ?? '';
  const findings = await spellingFindings(project, id);
  return [...new Set(findings.map(({ target }) => text.slice(target?.start, target?.end)))];
}

/** Every open finding of the segments, spelling and omissions included, in reading order. */
export async function findingsReport(
  project: OpenProject,
  ids: readonly number[],
  { signal, progress, translate }: ModelControls = {},
): Promise<PlacedFinding[]> {
  const third = (n: number) => (done: number) => progress?.((n + done) / 3);
  await updateOmissions(project, ids, { signal, translate, progress: third(0) });
  const findings = await findingsIn(project, ids, { signal, progress: third(1) });
  for (const [index, id] of ids.entries()) {
    signal?.throwIfAborted();
    third(2)(index / ids.length);
    for (const finding of await spellingFindings(project, id)) {
      const segment = findSegment(project.db, id);
      if (segment) findings.push(placed(project, segment, finding));
    }
  }
  return findings.sort((a, b) => a.number - b.number);
}

export async function exportFindings(
  { db }: OpenProject,
  findings: readonly PlacedFinding[],
  path: string,
): Promise<void> {
  const names = new Map(listFiles(db).map(({ id, name }) => [id, name]));
  const widths = { File: 24, Segment: 10, Severity: 10, Finding: 48, Source: 60, Target: 60 };
  const columns = Object.entries(widths).map(([title, width]) => ({ title, width }));
  const rows = findings.map(({ segmentId, number, severity, message, locked }) => {
    const { fileId = 0, source, target } = findSegment(db, segmentId) ?? {};
    const said = locked ? `${message} (locked)` : message;
    return [names.get(fileId), number, severity, said, source?.text, target?.text];
  });
  writeAtomically(path, [await writeWorkbook([{ name: 'Findings', columns, rows }])]);
}

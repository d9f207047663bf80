import type { Input } from '../../src-main/api/messages.ts';
import type { Rates } from '../../src-main/text/bands.ts';
import type { PostEditingReport } from '../../src-main/workbench/reports/post-editing.ts';
import type { ProjectCount } from '../../src-main/workbench/reports/stored-counts.ts';
import type { TermReport } from '../../src-main/workbench/reports/terms.ts';
import { call, listen } from './bridge.svelte.ts';
import { chooseToSave } from './files.ts';
import { notify } from './notices.svelte.ts';

export type ReportKind = Input<'reports.export'>['kind'];

export type Report =
  | { readonly kind: 'counts'; readonly counts: readonly ProjectCount[] }
  | { readonly kind: 'post-editing'; readonly report: PostEditingReport }
  | { readonly kind: 'terms'; readonly report: TermReport };

export const REPORTS: readonly { id: ReportKind; title: string }[] = [
  { id: 'counts', title: 'Counts' },
  { id: 'post-editing', title: 'Post-editing' },
  { id: 'terms', title: 'Terms' },
];

/** The report and the count that are shown, also after a visit to the editor. */
export const reports = $state<{ kind: ReportKind; countId: number }>({
  kind: 'counts',
  countId: 1,
});

listen('project.changed', () => (reports.countId = 1));

export async function makeReport(kind: ReportKind): Promise<Report> {
  if (kind === 'terms') return { kind, report: await call('reports.terms') };
  if (kind === 'post-editing') return { kind, report: await call('reports.postEditing') };
  return { kind, counts: await call('reports.counts') };
}

export const saveRates = (countId: number, rates: Rates): Promise<void> =>
  call('reports.setRates', { countId, rates });

/** Adds a count to the project, and chooses it. */
export async function countAgain(): Promise<void> {
  reports.countId = await call('reports.countAgain');
}

export async function exportReport(kind: ReportKind, projectName: string): Promise<void> {
  const workbooks = [{ name: 'Excel workbooks', extensions: ['xlsx'] }];
  const file = await chooseToSave('Export the report', `${projectName} ${kind}.xlsx`, workbooks);
  if (!file) return;
  await call('reports.export', { kind, countId: reports.countId, file });
  notify(`Exported ${file.name}.`);
}

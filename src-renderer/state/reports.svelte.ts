import type { Input } from '../../src-main/api/messages.ts';
import type { Rates } from '../../src-main/text/bands.ts';
import type { Analysis } from '../../src-main/workbench/reports/counts.ts';
import type { PostEditingReport } from '../../src-main/workbench/reports/post-editing.ts';
import type { TermReport } from '../../src-main/workbench/reports/terms.ts';
import { call } from './bridge.svelte.ts';
import { chooseToSave } from './files.ts';
import { notify } from './notices.svelte.ts';

export type ReportKind = Input<'reports.export'>['kind'];

export type Report =
  | { readonly kind: 'counts'; readonly analysis: Analysis; readonly rates: Rates }
  | { readonly kind: 'post-editing'; readonly report: PostEditingReport }
  | { readonly kind: 'terms'; readonly report: TermReport };

export const REPORTS: readonly { id: ReportKind; title: string }[] = [
  { id: 'counts', title: 'Counts' },
  { id: 'post-editing', title: 'Post-editing' },
  { id: 'terms', title: 'Terms' },
];

/** The report that is shown, also after a visit to the editor. */
export const reports = $state<{ kind: ReportKind }>({ kind: 'counts' });

export async function makeReport(kind: ReportKind): Promise<Report> {
  if (kind === 'terms') return { kind, report: await call('reports.terms') };
  if (kind === 'post-editing') return { kind, report: await call('reports.postEditing') };
  return { kind, rates: await call('reports.rates'), analysis: await call('reports.counts') };
}

export const saveRates = (rates: Rates): Promise<void> => call('reports.setRates', rates);

export async function exportReport(kind: ReportKind, projectName: string): Promise<void> {
  const workbooks = [{ name: 'Excel workbooks', extensions: ['xlsx'] }];
  const file = await chooseToSave('Export the report', `${projectName} ${kind}.xlsx`, workbooks);
  if (!file) return;
  await call('reports.export', { kind, file });
  notify(`Exported ${file.name}.`);
}

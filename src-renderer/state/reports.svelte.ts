import type { Input } from '../../src-main/api/messages.ts';
import type { Rates } from '../../src-main/text/bands.ts';
import type { BillKind, Volumes } from '../../src-main/text/billing.ts';
import type { PostEditingReport } from '../../src-main/workbench/reports/post-editing.ts';
import type { ProjectCount } from '../../src-main/workbench/reports/stored-counts.ts';
import type { TermReport } from '../../src-main/workbench/reports/terms.ts';
import { call, listen } from './bridge.svelte.ts';
import { chooseToSave } from './files.ts';
import { notify } from './notices.svelte.ts';

export type ReportKind = Input<'reports.export'>['kind'] | 'billing';

export type Report =
  | { readonly kind: 'counts' | 'billing'; readonly counts: readonly ProjectCount[] }
  | { readonly kind: 'post-editing'; readonly report: PostEditingReport }
  | { readonly kind: 'terms'; readonly report: TermReport };

export const REPORTS: readonly { id: ReportKind; title: string }[] = [
  { id: 'counts', title: 'Counts' },
  { id: 'billing', title: 'Billing' },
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

export const readVolumes = (countId: number): Promise<Volumes> => call('billing.volumes', countId);

const FILE_TYPES = {
  xlsx: [{ name: 'Excel workbooks', extensions: ['xlsx'] }],
  html: [{ name: 'Web pages', extensions: ['html'] }],
};

export async function exportBill(
  kind: BillKind,
  format: keyof typeof FILE_TYPES,
  projectName: string,
): Promise<void> {
  const name = `${projectName} ${kind}.${format}`;
  const file = await chooseToSave(`Export the ${kind}`, name, FILE_TYPES[format]);
  if (!file) return;
  await call('billing.export', { kind, format, countId: reports.countId, file });
  notify(`Exported ${file.name}.${format === 'html' ? ' Open it in a browser to print it.' : ''}`);
}

export async function exportReport(kind: ReportKind, projectName: string): Promise<void> {
  if (kind === 'billing') return exportBill('statement', 'xlsx', projectName);
  const file = await chooseToSave(
    'Export the report',
    `${projectName} ${kind}.xlsx`,
    FILE_TYPES.xlsx,
  );
  if (!file) return;
  await call('reports.export', { kind, countId: reports.countId, file });
  notify(`Exported ${file.name}.`);
}

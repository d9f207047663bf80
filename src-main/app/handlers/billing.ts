import type { billingRequests } from '../../api/billing.ts';
import type { Handlers } from '../../api/request.ts';
import { Thread } from '../../platform/threads.ts';
import type { ReportJobs } from '../../workbench/reports/report-worker.ts';
import type { Host } from '../host.ts';

export function billingHandlers({ session, files, tasks }: Host): Handlers<typeof billingRequests> {
  const thread = (): Thread<ReportJobs> => new Thread('workbench/reports/report-worker.ts');

  return {
    'billing.volumes'(countId) {
      const input = { id: session.opened.project.id, countId };
      return tasks.run('Counting the translation', ({ signal }) =>
        thread().callOnce('projectVolumes', input, { signal }),
      );
    },
    'billing.export'({ file, ...bill }) {
      const input = { ...bill, id: session.opened.project.id, path: files.pathOf(file, 'write') };
      return tasks.run(`Exporting ${file.name}`, ({ signal }) =>
        thread().callOnce('exportBill', input, { signal }),
      );
    },
  };
}

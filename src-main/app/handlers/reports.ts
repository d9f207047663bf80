import type { reportRequests } from '../../api/reports.ts';
import type { Handlers } from '../../api/request.ts';
import { setRates, uncountedFiles } from '../../store/projects/counts.ts';
import type { OpenProject } from '../../workbench/projects/project.ts';
import type { ProjectPlace } from '../../workbench/reports/project.ts';
import { writeRates } from '../../workbench/reports/rates.ts';
import type { ReportJobs } from '../../workbench/reports/report-worker.ts';
import { keepRatesOfOldProjects } from '../../workbench/reports/stored-counts.ts';
import { Thread } from '../../platform/threads.ts';
import type { Host } from '../host.ts';
import { logFault } from '../log.ts';

export function reportHandlers(host: Host): Handlers<typeof reportRequests> {
  function openProject(): OpenProject {
    const project = host.project();
    if (!project) throw new Error('No project is open.');
    return project;
  }

  function place(): ProjectPlace {
    const { id, db, settings } = openProject();
    const enforced = settings.termbases.filter((used) => used.enforced);
    const termbases = enforced
      .filter((used) => host.termbases.has(used.id))
      .map((used) => ({ ...host.termbases.summary(used.id), ...used }))
      .filter(({ fault }) => !fault)
      .map(({ id, name, restriction }) => ({ path: host.termbases.pathOf(id), name, restriction }));
    const missingTermbases = enforced.length - termbases.length;
    return { id, path: db.name, pair: settings.pair, termbases, missingTermbases };
  }

  const run = <Name extends keyof ReportJobs>(
    label: string,
    name: Name,
    input: Parameters<ReportJobs[Name]>[0],
  ) =>
    host.tasks.run(label, ({ signal, progress }) =>
      new Thread<ReportJobs>('workbench/reports/report-worker.ts').callOnce(name, input, {
        signal,
        onProgress: progress,
      }),
    );

  // Files are counted as soon as they are added, and so are those of a project that has no count.
  // If that fails, the Counts report tries again and shows the cause.
  let counting: Promise<unknown> = Promise.resolve();
  host.on('project.changed', () => {
    counting = counting
      .then(async () => {
        const project = host.project();
        const isDue = project && uncountedFiles(project.db).length > 0;
        if (isDue) await run('Counting words', 'countNewFiles', project.id);
      })
      .catch((error: unknown) => logFault('counting', error));
  });
  let areOldRatesKept = false;

  return {
    'reports.counts': () => run('Counting words', 'projectCounts', openProject().id),
    'reports.countAgain': () => run('Counting words', 'countAgain', openProject().id),
    'reports.postEditing': () => run('Measuring edits', 'projectPostEditing', place()),
    'reports.terms': () => run('Listing terms', 'projectTerms', place()),
    'reports.setRates'({ countId, rates }) {
      const project = openProject();
      if (!areOldRatesKept) keepRatesOfOldProjects();
      areOldRatesKept = true;
      project.write(() => setRates(project.db, countId, rates));
      writeRates(project.settings.client, rates);
    },
    'reports.export'({ kind, countId, file }) {
      const path = host.files.pathOf(file, 'write');
      return run(`Exporting ${file.name}`, 'exportReport', { place: place(), kind, countId, path });
    },
  };
}

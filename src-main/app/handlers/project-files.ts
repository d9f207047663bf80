import type { projectFileRequests } from '../../api/project-files.ts';
import type { ChosenFile, Handlers } from '../../api/request.ts';
import { listFiles } from '../../store/projects/files.ts';
import { countOwnComments, exportName } from '../../workbench/projects/exporting.ts';
import { readiness } from '../../workbench/projects/findings.ts';
import { addFiles, removeFile } from '../../workbench/projects/importing.ts';
import { runProjectJob } from '../../workbench/projects/jobs.ts';
import type { OpenProject } from '../../workbench/projects/project.ts';
import { acceptReview } from '../../workbench/projects/reviewing.ts';
import { applyRevision, previewRevision } from '../../workbench/projects/revision.ts';
import type { Revision, RevisionPreview } from '../../workbench/projects/revision.ts';
import type { Host } from '../host.ts';
import { Cancelled, type TaskControls } from '../tasks.ts';

export function projectFileHandlers(host: Host): Handlers<typeof projectFileRequests> {
  const { session, files, tasks } = host;
  const toRead = (file: ChosenFile): string => files.pathOf(file, 'read');
  const openId = (): string => session.opened.project.id;
  const revisions = new WeakMap<OpenProject, Revision>();

  /** Runs a task for the open project. It counts as cancelled if that project closes meanwhile. */
  async function whileOpen<T>(
    label: string,
    work: (id: string, controls: TaskControls) => Promise<T>,
  ): Promise<T> {
    const { project } = session.opened;
    const result = await tasks.run(label, (controls) => work(project.id, controls));
    if (session.project !== project) throw new Cancelled();
    return result;
  }

  const backUp = (reason: string): Promise<unknown> =>
    whileOpen('Making a backup', (id, controls) =>
      runProjectJob('backUp', { id, reason }, controls),
    );

  function offer(revision: Revision): RevisionPreview {
    revisions.set(session.opened.project, revision);
    return previewRevision(session.opened.project, revision);
  }

  return {
    async 'project.addFiles'(documents) {
      const paths = documents.map(toRead);
      const read = await whileOpen('Adding files', (id, controls) =>
        runProjectJob('readFiles', { id, paths }, controls),
      );
      return addFiles(session.opened.project, read).number;
    },
    async 'project.removeFile'(fileId) {
      await backUp('Before a file was removed');
      return removeFile(session.opened.project, fileId)?.number;
    },
    async 'project.previewRevision'({ fileId, file }) {
      const path = toRead(file);
      const revision = await whileOpen(`Reading ${file.name}`, (id, controls) =>
        runProjectJob('readRevision', { id, fileId, path }, controls),
      );
      return offer(revision);
    },
    'project.keys': (fileId) => runProjectJob('readKeys', { id: openId(), fileId }),
    async 'project.previewKeys'(choice) {
      const revision = await whileOpen('Reading the file', (id, controls) =>
        runProjectJob('readWithKeys', { id, ...choice }, controls),
      );
      return offer(revision);
    },
    async 'project.revise'() {
      const { project, typing } = session.opened;
      const revision = revisions.get(project);
      if (!revision) throw new Error('Choose the revised source again.');
      await backUp('Before a revised source');
      typing.flush();
      const step = applyRevision(project, revision);
      revisions.delete(project);
      return step.number;
    },
    async 'project.readiness'(fileId) {
      const { project } = session.opened;
      const open = await whileOpen('Checking', (_, controls) =>
        readiness(project, fileId, controls),
      );
      return { ...open, comments: countOwnComments(project.db, fileId) };
    },
    'project.exportName'(fileId) {
      const { db, settings } = session.opened.project;
      return exportName(
        listFiles(db).find(({ id }) => id === fileId)?.name ?? '',
        settings.pair.to,
      );
    },
    'project.export'({ to, ...asked }) {
      const input = { id: openId(), ...asked, path: files.pathOf(to, 'write') };
      return tasks.run(`Exporting ${to.name}`, (c) => runProjectJob('export', input, c));
    },
    'review.export'({ kind, to }) {
      const input = { id: openId(), kind, path: files.pathOf(to, 'write') };
      return tasks.run(`Exporting ${to.name}`, (c) => runProjectJob('exportForReview', input, c));
    },
    'review.read'(file) {
      const input = { id: openId(), path: toRead(file) };
      return tasks.run(`Reading ${file.name}`, (c) => runProjectJob('readReview', input, c));
    },
    'review.accept': ({ changes, comments }) =>
      acceptReview(session.opened.project, changes, comments),
    'project.exportAll'({ folder, withComments }) {
      const input = { id: openId(), folder: toRead(folder), withComments };
      return tasks.run('Exporting', (controls) => runProjectJob('exportAll', input, controls));
    },
  };
}

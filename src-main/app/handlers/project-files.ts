import type { projectFileRequests } from '../../api/project-files.ts';
import type { ChosenFile, Handlers } from '../../api/request.ts';
import { listFiles, removeFile } from '../../store/projects/files.ts';
import type { Backup } from '../../workbench/projects/backups.ts';
import { exportName } from '../../workbench/projects/exporting.ts';
import { readiness } from '../../workbench/projects/findings.ts';
import { runProjectJob } from '../../workbench/projects/jobs.ts';
import { acceptReview } from '../../workbench/projects/reviewing.ts';
import type { Host } from '../host.ts';

export function projectFileHandlers(host: Host): Handlers<typeof projectFileRequests> {
  const { session, files, tasks } = host;
  const toRead = (file: ChosenFile): string => files.pathOf(file, 'read');
  const openId = (): string => session.opened.project.id;
  const backUp = (id: string, reason: string): Promise<Backup> =>
    tasks.run('Making a backup', (controls) => runProjectJob('backUp', { id, reason }, controls));

  return {
    async 'project.addFiles'(documents) {
      const input = { id: openId(), paths: documents.map(toRead) };
      await tasks.run('Adding files', (controls) => runProjectJob('addFiles', input, controls));
      session.filesChanged(input.id);
    },
    async 'project.removeFile'(fileId) {
      const { project } = session.opened;
      const backup = await backUp(project.id, 'Before a file was removed');
      project.write(() => removeFile(project.db, fileId));
      session.filesChanged(project.id);
      return backup;
    },
    async 'project.revise'({ fileId, file }) {
      const input = { id: openId(), fileId, path: toRead(file) };
      await backUp(input.id, 'Before a revised source');
      const counts = await tasks.run(`Reading ${file.name}`, (controls) =>
        runProjectJob('revise', input, controls),
      );
      session.filesChanged(input.id);
      return counts;
    },
    'project.readiness': (fileId) =>
      tasks.run('Checking', (controls) => readiness(session.opened.project, fileId, controls)),
    'project.exportName'(fileId) {
      const { db, settings } = session.opened.project;
      return exportName(
        listFiles(db).find(({ id }) => id === fileId)?.name ?? '',
        settings.pair.to,
      );
    },
    'project.export'({ fileId, to }) {
      const input = { id: openId(), fileId, path: files.pathOf(to, 'write') };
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
    'project.exportAll'(folder) {
      const input = { id: openId(), folder: toRead(folder) };
      return tasks.run('Exporting', (controls) => runProjectJob('exportAll', input, controls));
    },
  };
}

import type { projectRequests } from '../../api/projects.ts';
import type { ChosenFile, Handlers } from '../../api/request.ts';
import { DOCUMENT_EXTENSIONS } from '../../formats/documents/index.ts';
import { noticeLine } from '../../formats/termbases/notices.ts';
import { removeDatabase } from '../../store/files.ts';
import { listBackups, type Backup } from '../../workbench/projects/backups.ts';
import { projectPath } from '../../workbench/projects/folders.ts';
import { runProjectJob } from '../../workbench/projects/jobs.ts';
import { listProjects } from '../../workbench/projects/library.ts';
import { withBackup } from '../../workbench/projects/recovery.ts';
import type { Host } from '../host.ts';
import { createProject, exampleProject, projectFor, unpackProject } from '../opening.ts';

export function projectHandlers(host: Host): Handlers<typeof projectRequests> {
  const { session, files, tasks } = host;
  const toRead = (file: ChosenFile): string => files.pathOf(file, 'read');
  const openId = (): string => session.opened.project.id;
  const backUp = (id: string, reason: string): Promise<Backup> =>
    tasks.run('Making a backup', (controls) => runProjectJob('backUp', { id, reason }, controls));

  return {
    'projects.list'() {
      const { projects, faults } = listProjects();
      const byId = new Map([...session.damaged(), ...faults].map((fault) => [fault.id, fault]));
      return { projects, faults: [...byId.values()].map(withBackup) };
    },
    'projects.library': () => ({
      termbases: host.termbases.list(),
      memories: host.memories.list(),
    }),
    'projects.extensions': () => DOCUMENT_EXTENSIONS,
    async 'projects.create'({ settings, pair, documents }) {
      session.open(await createProject(host, { ...settings, pair }, documents.map(toRead)));
    },
    'projects.open': (id) => session.open(id),
    'projects.unpack': async (file) => session.open(await unpackProject(host, toRead(file))),
    'projects.example': async () => session.open(await exampleProject(host)),
    async 'projects.resume'() {
      const id = await projectFor(host, host.openings.shift());
      if (id) session.open(id);
    },
    async 'projects.remove'(id) {
      if (session.project?.id === id) session.closeProject();
      const backup = await backUp(id, 'Before the project was deleted');
      if (session.project?.id === id) throw new Error('The project was opened again, so it stays.');
      removeDatabase(projectPath(id));
      return backup;
    },
    async 'projects.recover'(id) {
      await session.abandon(id);
      const backup = await tasks.run('Restoring the backup', () => runProjectJob('recover', id));
      session.open(id);
      return backup;
    },
    async 'projects.setAside'(id) {
      await session.abandon(id);
      await runProjectJob('setAside', id);
    },
    'projects.importTermbase': ({ file, pair }) =>
      tasks.run(`Importing ${file.name}`, async ({ signal, progress: onProgress }) => {
        const watch = { signal, onProgress };
        const { termbase, report } = await host.termbases.importFile(toRead(file), { pair }, watch);
        const remarks = report.notices.map((notice) => `${noticeLine(notice)}.`);
        return { id: termbase.id, enforced: termbase.enforcedByDefault, remarks };
      }),
    'projects.importMemory': (file) =>
      tasks.run(`Importing ${file.name}`, async ({ signal, progress: onProgress }) => {
        const { memory } = await host.memories.importFile(toRead(file), {}, { signal, onProgress });
        return memory.id;
      }),

    'backups.list': listBackups,
    'backups.make': async () => void (await backUp(openId(), 'On request')),
    async 'backups.restore'(name) {
      const restore = (): Promise<string> => runProjectJob('restore', name);
      session.open(await tasks.run('Restoring the backup', restore));
    },

    'project.change'(change) {
      session.opened.project.changeSettings(change);
      session.opened.pretranslation.restart();
      session.announce();
    },
    'project.pack'(to) {
      const input = { id: openId(), path: files.pathOf(to, 'write') };
      return tasks.run(`Saving ${to.name}`, (controls) => runProjectJob('pack', input, controls));
    },
  };
}

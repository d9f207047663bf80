import { app } from 'electron';
import type { projectRequests } from '../../api/projects.ts';
import type { ChosenFile, Handlers } from '../../api/request.ts';
import { DOCUMENT_EXTENSIONS } from '../../formats/documents/index.ts';
import { noticeLine } from '../../formats/termbases/notices.ts';
import { patternFinder } from '../../formats/documents/markup/find.ts';
import { DEFAULT_SETTINGS } from '../../store/projects/settings.ts';
import { listBackups, type Backup } from '../../workbench/projects/backups.ts';
import { deleteForGood, isInBin, moveToBin, reviewBin } from '../../workbench/projects/bin.ts';
import { runProjectJob } from '../../workbench/projects/jobs.ts';
import { listProjects } from '../../workbench/projects/library.ts';
import { withBackup } from '../../workbench/projects/recovery.ts';
import type { Host } from '../host.ts';
import { exampleProject, inspectDocuments, unpackProject } from '../opening.ts';
import { projectForDocument, projectToResume } from '../opening.ts';
import { PendingImports } from '../pending-imports.ts';

export function projectHandlers(host: Host): Handlers<typeof projectRequests> {
  const { session, files, tasks } = host;
  const imports = new PendingImports(host);
  const toRead = (file: ChosenFile): string => files.pathOf(file, 'read');
  const openId = (): string => session.opened.project.id;
  const backUp = (id: string, reason: string): Promise<Backup> =>
    tasks.run('Making a backup', (controls) => runProjectJob('backUp', { id, reason }, controls));

  let previewing = new AbortController();

  return {
    'projects.list'() {
      const { projects, faults } = listProjects();
      const byId = new Map([...session.damaged(), ...faults].map((fault) => [fault.id, fault]));
      return { projects, faults: [...byId.values()].map(withBackup) };
    },
    'projects.library': () => imports.list(),
    'projects.extensions': () => DOCUMENT_EXTENSIONS,
    'projects.inspect': (documents) => inspectDocuments(host, documents.map(toRead)),
    'projects.findGlossaries': ({ documents, pair }) =>
      runProjectJob('findGlossaries', { paths: documents.map(toRead), pair }),
    'projects.sampleTables': ({ documents, pair }) =>
      runProjectJob('sampleTables', { paths: documents.map(toRead), pair }),
    async 'projects.previewMarkup'({ documents, tables, pair, ...reading }) {
      previewing.abort();
      const { signal } = (previewing = new AbortController());
      const input = { paths: documents.map(toRead), tables, options: { ...pair, ...reading } };
      return runProjectJob('previewMarkup', input, { signal }).catch((error: unknown) =>
        signal.aborted ? [] : Promise.reject(error),
      );
    },
    async 'projects.create'({ settings: chosen, pair, documents, tables }) {
      previewing.abort();
      const settings = { ...DEFAULT_SETTINGS, ...chosen, pair };
      const input = {
        settings,
        paths: documents.map(toRead),
        tables,
        memories: imports.placesOf(settings.memories),
      };
      const id = await imports.run(`Opening ${settings.name}`, async ({ signal, onProgress }) => {
        const created = await runProjectJob('create', input, { signal, progress: onProgress });
        imports.keep(settings);
        return created;
      });
      for (const path of input.paths.slice(0, 10)) app.addRecentDocument(path);
      session.open(id);
    },
    'projects.open': (id) => session.open(id),
    'projects.unpack': async (file) => session.open(await unpackProject(host, toRead(file))),
    'projects.example': async () => session.open(await exampleProject(host)),
    async 'projects.resume'() {
      const { path, example = false } = host.openings.shift() ?? {};
      try {
        const id = await (path ? projectForDocument(host, path) : projectToResume(host, example));
        if (id) session.open(id);
        return path && !id ? files.grant(path, 'read') : undefined;
      } finally {
        // The page has not heard of files that came before it had loaded, as the Finder's do.
        if (host.openings.length > 0) host.emit('project.requested', null);
      }
    },
    async 'projects.remove'(id) {
      if (session.project?.id === id) session.closeProject();
      const backup = await backUp(id, 'Before the project was deleted');
      if (session.project?.id === id) throw new Error('The project was opened again, so it stays.');
      moveToBin(id);
      return backup.projectName;
    },
    'bin.list': () => reviewBin(),
    async 'bin.restore'(id) {
      await tasks.run('Restoring the project', () => runProjectJob('restoreFromBin', id));
      session.open(id);
    },
    'bin.delete': (ids) => ids.forEach(deleteForGood),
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
    async 'projects.importTermbase'({ file, pair }) {
      const { termbase, report } = await imports.importTermbase(toRead(file), pair);
      const remarks = report.notices.map((notice) => `${noticeLine(notice)}.`);
      return { id: termbase.id, enforced: termbase.enforcedByDefault, remarks };
    },
    'projects.importMemory': (file) => imports.importMemory(toRead(file)),
    'projects.discardImports': () => imports.discard(),

    'backups.list': () => listBackups().filter(({ projectId }) => !isInBin(projectId)),
    'backups.make': async () => void (await backUp(openId(), 'On request')),
    async 'backups.restore'(name) {
      const restore = (): Promise<string> => runProjectJob('restore', name);
      session.open(await tasks.run('Restoring the backup', restore));
    },

    'project.change'(change) {
      change.patterns?.forEach(patternFinder);
      const before = session.opened.project.settings;
      session.opened.project.changeSettings(change);
      const { pair, model, address, memories } = session.opened.project.settings;
      if (model !== before.model) session.engine.start(pair);
      session.opened.redrafting.restart(
        address !== before.address || memories.join() !== before.memories.join(),
      );
      imports.keep(session.opened.project.settings);
      session.opened.pretranslation.restart();
      session.announce();
    },
    'project.pack'({ to, wholeMemories }) {
      const input = { id: openId(), path: files.pathOf(to, 'write'), wholeMemories };
      return tasks.run(`Saving ${to.name}`, (controls) => runProjectJob('pack', input, controls));
    },
  };
}

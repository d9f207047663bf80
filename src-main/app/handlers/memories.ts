import { parse } from 'node:path';
import { OWN_MEMORY, type memoryRequests } from '../../api/memories.ts';
import type { Handlers } from '../../api/request.ts';
import type { JobControls } from '../../platform/threads.ts';
import { memoryInfo, nameMemory } from '../../store/memory/info.ts';
import { withEdits } from '../../text/aligned-rows.ts';
import { alignDocuments } from '../../workbench/alignment/align.ts';
import {
  discardAlignment,
  saveAlignment,
  savedAlignment,
  saveEdits,
} from '../../workbench/alignment/saved.ts';
import { unitsOf } from '../../workbench/alignment/units.ts';
import type { MemoryChoice } from '../../workbench/memories/library.ts';
import type { MemoryPlace } from '../../workbench/memories/places.ts';
import { MEMORY_EXTENSIONS } from '../../workbench/memories/reading.ts';
import type { Host } from '../host.ts';

export function memoryHandlers(host: Host): Handlers<typeof memoryRequests> {
  const { memories, files, tasks } = host;

  function ownMemory(): MemoryPlace & { name: string } {
    const project = host.project();
    if (!project) throw new Error('No project is open.');
    return { path: project.db.name, name: project.settings.name };
  }
  const choiceOf = (id: string): MemoryChoice => (id === OWN_MEMORY ? ownMemory() : id);

  const asTask = <T>(label: string, work: (controls: JobControls) => Promise<T>): Promise<T> =>
    tasks.run(label, ({ signal, progress }) => work({ signal, onProgress: progress }));
  const importFile = (label: string, ...[path, options]: Parameters<typeof memories.importFile>) =>
    asTask(label, (controls) => memories.importFile(path, options, controls));

  return {
    'memories.list': () => memories.list(),
    'memories.own'() {
      const project = host.project();
      return project
        ? { ...memoryInfo(project.db), id: OWN_MEMORY, name: project.settings.name }
        : null;
    },
    'memories.rename': ({ id, name }) => memories.change(id, (db) => nameMemory(db, name)),
    'memories.remove': (id) => memories.remove(id),
    'memories.restore': (id) => memories.restore(id),
    'memories.restoreBackup': (id) => memories.restoreBackup(id),
    'memories.extensions': () => MEMORY_EXTENSIONS,
    'memories.import': ({ file, into, pair, drafts }) =>
      importFile(`Importing ${file.name}`, files.pathOf(file, 'read'), { into, ...pair, drafts }),
    'memories.keepOwn'({ into }) {
      const { path, name } = ownMemory();
      return importFile(`Copying the memory of ${name}`, path, { into, name });
    },
    'memories.export': ({ id, file }) =>
      asTask(`Exporting ${file.name}`, (controls) =>
        memories.exportFile(choiceOf(id), files.pathOf(file, 'write'), controls),
      ),
    'memories.search': ({ id, ...query }) => memories.concordance([choiceOf(id)], query),
    'memories.origins': (id) => memories.origins(choiceOf(id)),
    'memories.change': ({ id, ...changes }) => memories.changeUnits(id, changes),
    'memories.removeFiltered': ({ id, filter }) => memories.changeUnits(id, { filter }),
    'memories.undo': (id) => memories.undo(id),
    'memories.previewReplace': ({ id, ...query }) =>
      asTask('Searching the memory', (controls) => memories.previewReplace(id, query, controls)),
    'memories.findProblems'({ id, termbase, ...query }) {
      const path = termbase && host.termbases.pathOf(termbase);
      return asTask('Checking the memory', (controls) =>
        memories.findProblems(id, { ...query, termbase: path }, controls),
      );
    },

    'alignment.current': savedAlignment,
    'alignment.start': ({ source, target, pair }) =>
      asTask(`Aligning ${source.name}`, async (controls) => {
        const paths = [files.pathOf(source, 'read'), files.pathOf(target, 'read')] as const;
        const aligner = host.session.engine.aligner();
        return saveAlignment(await alignDocuments(paths, pair, { ...controls, aligner }));
      }),
    'alignment.correct': saveEdits,
    async 'alignment.keep'({ into, withDoubtful }) {
      const saved = savedAlignment();
      if (!saved) throw new Error('This alignment is no longer there.');
      const units = unitsOf({ ...saved, rows: withEdits(saved.rows, saved.edits) }, withDoubtful);
      const { name } = parse(saved.name);
      const imported = await asTask(`Saving the pairs of ${name}`, (controls) =>
        memories.add({ units }, { into, name }, controls),
      );
      discardAlignment();
      return imported;
    },
    'alignment.discard': discardAlignment,
  };
}

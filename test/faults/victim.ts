// The process that kills.test.ts kills: victim ACTIVITY PROJECT FIRST_STEP. It works step after step
// through the workbench, and prints the number of each step that it was told is done. An activity
// loads only what it uses, since starting is most of the cost.
import { writeFileSync, writeSync } from 'node:fs';
import { flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { dataFolder } from '../../src-main/platform/paths.ts';
import { openDatabase } from '../../src-main/store/database.ts';
import { closing } from '../../src-main/store/files.ts';
import { projectPath } from '../../src-main/workbench/projects/folders.ts';
import { addProject } from '../../src-main/workbench/projects/library.ts';
import { linesOf, migrationsTo, SEGMENTS, typedAt } from './steps.ts';

const [activity, id, first] = process.argv.slice(2);
const inHome = (name) => join(dataFolder(), name);
const quiet = () => {};

function written(name, content) {
  writeFileSync(inHome(name), content);
  return inHome(name);
}

async function openEditor() {
  const { OpenProject } = await import('../../src-main/workbench/projects/project.ts');
  const { saveDraft } = await import('../../src-main/workbench/projects/editing.ts');
  const project = new OpenProject(id, { termbases: { onChange: () => () => {} } });
  function type(step, place = step % SEGMENTS) {
    const target = { text: typedAt(step), tags: [] };
    saveDraft(project, { id: place + 1, target, spentMs: 1, continues: false, wasEmpty: false });
    return place + 1;
  }
  return { project, type };
}

/** Each gives the function that takes a step. */
const ACTIVITIES = {
  typing: async () => (await openEditor()).type,

  async confirming() {
    const { confirmSegment } = await import('../../src-main/workbench/projects/confirming.ts');
    const { project, type } = await openEditor();
    return (step) => {
      const asked = { id: type(step), state: 'confirmed', alone: false, spentMs: 0 };
      if (confirmSegment(project, asked).outcome !== 'confirmed') throw new Error('Not confirmed');
    };
  },

  async importing() {
    const { addFiles, fillProject, readFiles } =
      await import('../../src-main/workbench/projects/importing.ts');
    const { importMemory } = await import('../../src-main/workbench/memories/files.ts');
    const { tmx, tu } = await import('../support/memory.ts');
    const { project } = await openEditor();
    const { settings } = project;
    const read = (lines) => readFiles([written('in.txt', lines.join('\n'))], settings, quiet);
    const imports = [
      async (lines) => addFiles(project, await read(lines)),
      async (lines) => {
        const files = await read(lines);
        const fill = (db) => fillProject(db, settings, files, quiet);
        addProject((path) => closing(openDatabase(path), fill));
      },
      (lines) => {
        const path = written('in.tmx', tmx(lines.map((line) => tu(line, line)).join('')));
        return importMemory({ path, database: inHome('memory.db'), name: 'Memory' });
      },
    ];
    return (step) => imports[step % 3](linesOf(step));
  },

  migrating: () => (step) => openDatabase(projectPath(id), migrationsTo(step)).close(),

  async exporting() {
    const { packProject } = await import('../../src-main/workbench/projects/archive.ts');
    const { backUp } = await import('../../src-main/workbench/projects/backups.ts');
    const { exportFile } = await import('../../src-main/workbench/projects/exporting.ts');
    const { project, type } = await openEditor();
    const exports = [
      () => exportFile(project.db, project.settings, 1, inHome('out.txt')),
      () => backUp(id, 'Automatic'),
      () => packProject({ id, path: inHome('out.intarsia') }, quiet),
    ];
    return (step) => (type(step, 0), exports[step % 3]());
  },
};

const take = await ACTIVITIES[activity]();
// It would be written at an exit, which never comes.
flushCompileCache();
for (let step = Number(first); ; step++) {
  const started = performance.now();
  await take(step);
  writeSync(1, `${step} ${performance.now() - started}\n`);
}

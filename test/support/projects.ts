import { after } from 'node:test';
import { openDatabase } from '../../src-main/store/database.ts';
import { readUnit, unitIds } from '../../src-main/store/memory/units.ts';
import { listFiles } from '../../src-main/store/projects/files.ts';
import { eachSegment, readSegment } from '../../src-main/store/projects/segments.ts';
import { DEFAULT_SETTINGS } from '../../src-main/store/projects/settings.ts';
import { MemoryLibrary } from '../../src-main/workbench/memories/library.ts';
import { applyChange, previewChange } from '../../src-main/workbench/projects/bulk-changes.ts';
import { changeTerm } from '../../src-main/workbench/projects/changing-terms.ts';
import { confirmSegment } from '../../src-main/workbench/projects/confirming.ts';
import { saveDraft } from '../../src-main/workbench/projects/editing.ts';
import { fillProject } from '../../src-main/workbench/projects/importing.ts';
import { addProject } from '../../src-main/workbench/projects/library.ts';
import { OpenProject } from '../../src-main/workbench/projects/project.ts';
import { applyRevision, prepareRevision } from '../../src-main/workbench/projects/revision.ts';
import { Speller } from '../../src-main/workbench/spelling/speller.ts';
import { TermbaseLibrary } from '../../src-main/workbench/termbases/library.ts';
import { importedFiles } from './blocking.ts';
import { docx } from './docx.ts';
import { seg, show } from './notation.ts';
import { fileOf, scratchFolder } from './scratch.ts';

process.env.INTARSIA_HOME = scratchFolder();

export const libraries = {
  termbases: new TermbaseLibrary(),
  memories: new MemoryLibrary(),
  speller: new Speller(),
};
after(() => Promise.all(Object.values(libraries).map((library) => library.close())));

export const noProgress = () => {};

/** A file with this content. A list of paragraphs makes a Word document. */
export const documentOf = (content, name = 'job.docx') =>
  fileOf(name, Array.isArray(content) ? docx(content) : content);

/** The settings for a termbase in which a valve is an Armatur, and never a Ventil. */
export function withValveTerm() {
  const { id } = libraries.termbases.create('Valves');
  const terms = [
    { language: 'en', text: 'valve', status: 'preferred' },
    { language: 'de', text: 'Armatur', status: 'preferred' },
    { language: 'de', text: 'Ventil', status: 'forbidden' },
  ];
  libraries.termbases.addConcept(id, { terms });
  return { termbases: [{ id, enforced: true }] };
}

/** Makes `text` the term for the valve of a job's first segment, and forbids "Armatur". */
export function changeValveTerm(job, text) {
  changeTerm(job.project, job.project.termsOf(job.segment(1).source)[0], 'Armatur', text);
}

export function createProject(paths, settings = {}) {
  const all = { ...DEFAULT_SETTINGS, name: 'Job', pair: { from: 'en', to: 'de' }, ...settings };
  return addProject((path) => {
    const db = openDatabase(path);
    try {
      fillProject(db, all, importedFiles(paths, all), noProgress);
    } finally {
      db.close();
    }
  });
}

/** An open project, and the translator's moves in it. Segments are named by their numbers. */
export function openJob(id) {
  const project = new OpenProject(id, libraries);
  const idOf = (number) => project.outline.ids[number - 1];
  const job = {
    project,
    idOf,
    segment: (number) => readSegment(project.db, idOf(number)),
    all: () => [...eachSegment(project.db)],
    sources: () => job.all().map(({ source }) => show(source)),
    targets: () => job.all().map(({ target }) => target && show(target)),
    states: () => job.all().map(({ state }) => state),
    /** The project's own memory, as sorted lines of "source = target". */
    memory: () =>
      Array.from(unitIds(project.db, 'oldest'), (id) =>
        readUnit(project.db, id)
          .texts.map(({ segment }) => show(segment))
          .join(' = '),
      ).sort(),
    /** Previews a change to all segments, and accepts what the dialog would tick. */
    async changeAll(change) {
      const { changes, withErrors } = await previewChange(project, change, project.outline.ids);
      const ticked = changes.filter(({ caution }) => !caution);
      return { ...(await applyChange(project, change, ticked)), withErrors };
    },
    revision(content, name) {
      const [file] = importedFiles([documentOf(content, name)], project.settings);
      return prepareRevision(project.db, listFiles(project.db)[0].id, file);
    },
    revise: (content, name) => applyRevision(project, job.revision(content, name)),
    type(number, text, { continues = false } = {}) {
      const wasEmpty = job.segment(number).target === null;
      saveDraft(project, { id: idOf(number), target: seg(text), spentMs: 10, continues, wasEmpty });
    },
    confirm: (number, { alone = false, state = 'confirmed' } = {}) =>
      confirmSegment(project, { id: idOf(number), state, alone, spentMs: 0 }),
    translate(number, text, options) {
      job.type(number, text);
      return job.confirm(number, options);
    },
  };
  return job;
}

export const jobOf = (paragraphs, settings) =>
  openJob(createProject([documentOf(paragraphs)], settings));

import { statSync } from 'node:fs';
import type { Input } from '../../api/messages.ts';
import type { Handlers } from '../../api/request.ts';
import type { termbaseRequests, TermsInProject } from '../../api/termbases.ts';
import { findConcept } from '../../store/termbase/concepts.ts';
import { findEdit, type Edit } from '../../store/termbase/history.ts';
import { setRejected } from '../../store/termbase/rejections.ts';
import { interpretTerm } from '../../terms/interpretation.ts';
import { baseLanguage, type LanguagePair } from '../../text/language.ts';
import { projectPath } from '../../workbench/projects/folders.ts';
import { listProjects } from '../../workbench/projects/library.ts';
import type { OpenProject } from '../../workbench/projects/project.ts';
import { runJob } from '../../workbench/termbases/background.ts';
import { filtersOf, findConcepts, historyOf, recordOf } from '../../workbench/termbases/browse.ts';
import { editInBulk } from '../../workbench/termbases/bulk.ts';
import { decideConflict, openConflicts } from '../../workbench/termbases/conflicts.ts';
import { correctCell, paradigmOf } from '../../workbench/termbases/corrections.ts';
import { withoutCorrections } from '../../workbench/termbases/corrections.ts';
import { promotedConcept } from '../../workbench/termbases/document-terms.ts';
import { mergeConcepts, saveConcept, setUndone } from '../../workbench/termbases/edits.ts';
import { decideProposals, inboxOf, markInReview } from '../../workbench/termbases/inbox.ts';
import { combineConcepts } from '../../workbench/termbases/merge.ts';
import { attachPicture, pictureUrl } from '../../workbench/termbases/pictures.ts';
import { preferencesOf, setPreferences } from '../../workbench/termbases/preferences.ts';
import type { JobControls } from '../../platform/threads.ts';
import type { TextSource } from '../../workbench/termbases/texts.ts';
import type { Host } from '../host.ts';

/** An edit of more concepts than this runs in a worker, since it would block the main thread. */
const SMALL_EDIT = 30;
/** An import is tried on a copy of the termbase, which past these sizes takes too long. */
const MAX_PLANNED_TERMS = 200_000;
const MAX_PLANNED_BYTES = 30 * 2 ** 20;

export function termbaseHandlers(host: Host): Handlers<typeof termbaseRequests> {
  const { termbases, files } = host;
  const nameOf = (id: string): string => termbases.summary(id).name;
  const editOf = (id: string, edit: number | null): Edit | null =>
    edit === null ? null : termbases.read(id, (db) => findEdit(db, edit)!);
  const task = <T>(label: string, work: (controls: JobControls) => Promise<T>): Promise<T> =>
    host.tasks.run(label, ({ signal, progress }) => work({ signal, onProgress: progress }));

  function openProject(): OpenProject {
    const project = host.project();
    if (!project) throw new Error('Open a project first.');
    return project;
  }

  function textSource(from: Input<'termbases.extract'>['from']): TextSource {
    if (from === 'project') return { kind: 'project', path: openProject().db.name };
    if ('file' in from) return { kind: 'file', path: files.pathOf(from.file, 'read') };
    if (!host.memories.has(from.memory)) throw new Error('This memory has been removed.');
    return { kind: 'memory', path: host.memories.pathOf(from.memory) };
  }

  /** Every memory that can be read, and the projects in this pair of languages. */
  function translatedPlaces({ from, to }: LanguagePair): (TextSource & { name: string })[] {
    const key = (...languages: string[]): string => languages.map(baseLanguage).join();
    const projects = listProjects()
      .projects.filter(({ settings: { pair } }) => key(pair.from, pair.to) === key(from, to))
      .map(({ id, settings }) => ({
        kind: 'project' as const,
        path: projectPath(id),
        name: settings.name,
      }));
    const memories = host.memories
      .list()
      .filter(({ fault }) => !fault)
      .map(({ id, name }) => ({ ...textSource({ memory: id }), name }));
    return [...projects, ...memories];
  }

  async function termsInProject(): Promise<TermsInProject> {
    const project = openProject();
    const { pair } = project.settings;
    const used = project.settings.termbases
      .filter(({ id }) => termbases.has(id) && !termbases.summary(id).fault)
      .map(({ id, enforced }) => ({ id, enforced, path: termbases.pathOf(id) }));
    const enforced = used.filter((x) => x.enforced).map(({ id }) => id);
    const reference = used.filter((x) => !x.enforced).map(({ id }) => id);
    if (reference.length === 0) return { terms: [], enforced, reference };
    const terms = await task('Looking for terms', (controls) =>
      runJob('documentTerms', { project: project.db.name, termbases: used, pair }, controls),
    );
    return { terms, enforced, reference };
  }

  // The command line may have changed a termbase while the window was in the background.
  host.window.on('focus', () => termbases.checkForOutsideChanges());

  return {
    'termbases.list': () => termbases.list(),
    'termbases.create': (name) => termbases.create(name),
    'termbases.rename': ({ id, name }) => termbases.rename(id, name),
    'termbases.remove': (id) => termbases.stopIndexing(id).then(() => termbases.remove(id)),
    'termbases.restore': (id) => termbases.restore(id),
    'termbases.restoreBackup': (id) =>
      termbases.stopIndexing(id).then(() => termbases.restoreBackup(id)),

    'termbases.preview': ({ file, ...options }) =>
      runJob('preview', { file: files.pathOf(file, 'read'), options }),
    'termbases.import': ({ file, ...options }) =>
      task(`Importing ${file.name}`, (controls) =>
        termbases.importFile(files.pathOf(file, 'read'), options, controls),
      ),
    'termbases.plan': ({ file, into, ...options }) => {
      const job = { file: files.pathOf(file, 'read'), path: termbases.pathOf(into), options };
      const isLarge =
        termbases.summary(into).terms > MAX_PLANNED_TERMS ||
        statSync(job.file).size > MAX_PLANNED_BYTES;
      return isLarge ? null : runJob('plan', job);
    },
    'termbases.export': async ({ id, file, ...options }) => {
      const job = { path: termbases.pathOf(id), file: files.pathOf(file, 'write'), ...options };
      const report = await task(`Exporting ${nameOf(id)}`, (controls) =>
        runJob('export', job, controls),
      );
      if (options.onlyPending) termbases.change(id, (db) => markInReview(db, options.pair));
      return report;
    },

    'termbases.inbox': (id) => termbases.read(id, inboxOf),
    'termbases.review': ({ id, terms, status }) =>
      editOf(
        id,
        termbases.change(id, (db) => decideProposals(db, terms, status)),
      ),
    'termbases.preferences': (id) => termbases.read(id, preferencesOf),
    'termbases.setPreferences': ({ id, ...changed }) =>
      termbases.change(id, (db) => setPreferences(db, changed)),

    'termbases.filters': (id) => termbases.read(id, filtersOf),
    'termbases.search': ({ id, search, limit }) => {
      const asked = search.language ? [search.language] : (search.prefer ?? []);
      const indexing = asked.filter((language) => termbases.index(id, language));
      return { ...termbases.read(id, (db) => findConcepts(db, search, limit)), indexing };
    },
    'termbases.concept': ({ id, conceptId }) => termbases.read(id, (db) => recordOf(db, conceptId)),
    'termbases.health': ({ id, pair }) =>
      task(`Checking ${nameOf(id)}`, (controls) =>
        runJob('health', { path: termbases.pathOf(id), pair }, controls),
      ),

    'termbases.add': ({ id, concept, origin }) => termbases.addConcept(id, concept, origin),
    'termbases.save': ({ id, concept, base }) =>
      termbases.change(id, (db) => saveConcept(db, concept, base)),
    'termbases.previewMerge': ({ id, ids }) => {
      const before = termbases.read(id, (db) =>
        ids.flatMap((x) => findConcept(db, x)?.concept ?? []),
      );
      if (before.length < 2) throw new Error('One of these concepts has been deleted.');
      return { before, after: combineConcepts(before) };
    },
    'termbases.merge': ({ id, ids }) =>
      editOf(
        id,
        termbases.change(id, (db) => mergeConcepts(db, ids)),
      ),
    'termbases.bulk': async ({ id, ...bulk }) => {
      if (Array.isArray(bulk.scope) && bulk.scope.length <= SMALL_EDIT) {
        return editOf(
          id,
          termbases.change(id, (db) => editInBulk(db, bulk)),
        );
      }
      const edit = await termbases.changeInBackground(id, (path) =>
        task(`Changing ${nameOf(id)}`, (controls) => runJob('bulk', { path, ...bulk }, controls)),
      );
      return editOf(id, edit);
    },
    'termbases.history': (id) => termbases.read(id, historyOf),
    'termbases.undo': ({ id, edit, undone }) => {
      if ((editOf(id, edit)?.size ?? 0) <= SMALL_EDIT) {
        return termbases.change(id, (db) => setUndone(db, edit, undone));
      }
      return termbases.changeInBackground(id, (path) =>
        task(`Changing ${nameOf(id)}`, (controls) =>
          runJob('undo', { path, edit, undone }, controls),
        ),
      );
    },

    'termbases.conflicts': (id) => termbases.read(id, openConflicts),
    'termbases.decide': ({ id, conceptId, side }) =>
      termbases.change(id, (db) => decideConflict(db, conceptId, side)),

    'termbases.attachPicture': ({ id, file }) =>
      termbases.change(id, (db) => attachPicture(db, files.pathOf(file, 'read'))),
    'termbases.picture': ({ id, name }) => termbases.read(id, (db) => pictureUrl(db, name)),

    'termbases.interpret': (concept) => concept.terms.map((term) => interpretTerm(term, concept)),
    'termbases.paradigm': paradigmOf,
    'termbases.correct': ({ term, cell }) =>
      cell ? correctCell(term, cell.row, cell.column, cell.forms) : withoutCorrections(term),

    'termbases.extract': ({ id, pair, from }) => {
      const job = { path: termbases.pathOf(id), source: textSource(from), pair };
      return task('Extracting terms', (controls) => runJob('extract', job, controls));
    },
    'termbases.reject': ({ id, language, text, rejected }) =>
      termbases.change(id, (db) => setRejected(db, language, text, rejected)),

    'termbases.evidence': ({ id, conceptId, pair }) => {
      const concept = termbases.read(id, (db) => findConcept(db, conceptId))?.concept;
      if (!concept) throw new Error('This concept has been deleted.');
      const job = { concept, pair, places: translatedPlaces(pair) };
      return task('Counting translations', (controls) => runJob('evidence', job, controls));
    },
    'termbases.hits': ({ id, restriction }) => {
      if (!termbases.has(id)) throw new Error('Save the settings to try this termbase on the job.');
      const { db, settings } = openProject();
      const job = {
        path: termbases.pathOf(id),
        project: db.name,
        pair: settings.pair,
        restriction,
      };
      return task('Looking for terms', (controls) => runJob('hits', job, controls));
    },
    'termbases.inProject': termsInProject,
    'termbases.promote': ({ from, conceptId, term, pair, id }) => {
      const stored = termbases.read(from, (db) => findConcept(db, conceptId));
      if (!stored) throw new Error(`This concept is no longer in ${nameOf(from)}.`);
      return termbases.addConcept(id, promotedConcept(stored.concept, term, pair), nameOf(from));
    },
  };
}

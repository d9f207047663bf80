import type { editorRequests, Reverted } from '../../api/editor.ts';
import type { Handlers } from '../../api/request.ts';
import { findSegment, readSegment, segmentIds } from '../../store/projects/segments.ts';
import { rememberPlace } from '../../store/projects/settings.ts';
import { applyChange, previewChange } from '../../workbench/projects/bulk-changes.ts';
import { confirmSegment } from '../../workbench/projects/confirming.ts';
import * as editing from '../../workbench/projects/editing.ts';
import { filterSegments, firstOfKind } from '../../workbench/projects/filter.ts';
import type { PlacedFinding } from '../../workbench/projects/findings.ts';
import { guidingUnits } from '../../workbench/projects/guidance.ts';
import type { Step } from '../../workbench/projects/history.ts';
import { concordance, matchesFor } from '../../workbench/projects/memory.ts';
import { updateOmissions, type ModelControls } from '../../workbench/projects/omissions.ts';
import { previewAround } from '../../workbench/projects/preview.ts';
import type { OpenProject } from '../../workbench/projects/project.ts';
import { previewReplace, replaceAll } from '../../workbench/projects/replacing.ts';
import { exportFindings, findingsReport, misspeltWords } from '../../workbench/projects/report.ts';
import { joinWithNext, splitAt } from '../../workbench/projects/resegmenting.ts';
import { readRows, toRow, type Row } from '../../workbench/projects/rows.ts';
import type { Controls } from '../../workbench/projects/slices.ts';
import type { Host } from '../host.ts';
import { ifPossible } from '../log.ts';
import { Cancelled } from '../tasks.ts';

export function editorHandlers(host: Host): Handlers<typeof editorRequests> {
  const { session, files, tasks, speller } = host;
  const { engine } = session;
  const project = (): OpenProject => session.opened.project;
  const row = (id: number): Row => toRow(project(), readSegment(project().db, id));
  const searches = new Map<string, AbortController>();

  function changing(id: number, change: (project: OpenProject) => void): Row {
    change(project());
    return row(id);
  }

  /** Long work on the open project. It counts as cancelled if that closes first. */
  async function scan<T>(
    work: (controls: ModelControls) => Promise<T>,
    controls: Controls,
  ): Promise<T> {
    const signal = AbortSignal.any([session.opened.closing.signal, controls.signal ?? []].flat());
    try {
      return await work({ ...controls, signal, translate: session.machine() });
    } catch (error) {
      throw signal.aborted ? new Cancelled() : error;
    }
  }

  const task = <T>(label: string, work: (controls: ModelControls) => Promise<T>): Promise<T> =>
    tasks.run(label, (controls) => scan(work, controls));

  const report = (fileId: number | null): Promise<PlacedFinding[]> =>
    task('Checking', (c) => findingsReport(project(), segmentIds(project().db, fileId), c));

  /** A search as one types: each cancels the one before it. */
  function latest<T>(
    name: string,
    work: (controls: ModelControls) => Promise<T>,
    { progress, signal }: Controls = {},
  ): Promise<T> {
    const stop = new AbortController();
    searches.get(name)?.abort();
    searches.set(name, stop);
    return scan(work, { progress, signal: AbortSignal.any([stop.signal, signal ?? []].flat()) });
  }

  function reverted(step: Step | undefined): Reverted | undefined {
    if (!step) return undefined;
    const { numbers } = project().outline;
    return { id: step.ids.find((id) => numbers.has(id)), changesOutline: step.changesOutline };
  }

  return {
    'editor.filter'(filter) {
      const run = (controls?: Controls): Promise<readonly number[]> =>
        latest('filter', (c) => filterSegments(project(), filter, c), controls);
      return filter.kind === 'findings' ? tasks.run('Checking', run) : run();
    },
    'editor.first': ({ ids, kind }) =>
      latest('first', (controls) => firstOfKind(project(), ids, kind, controls)),
    'editor.rows': (ids) => readRows(project(), ids),
    'editor.show': (ids) => session.opened.pretranslation.prefer(ids),
    'editor.enter'(id) {
      session.opened.redrafting.enter(id);
      ifPossible('the place', () => rememberPlace(project().db, id));
    },
    'editor.segmentAt': (number) => project().outline.ids[number - 1] ?? null,
    'editor.draft'(draft) {
      session.opened.pretranslation.giveWay();
      return changing(draft.id, () => session.opened.typing.save(draft));
    },
    'editor.confirm'(asked) {
      session.opened.typing.flush();
      return { ...confirmSegment(project(), asked), row: row(asked.id) };
    },
    'editor.previewChange': ({ change, ids = project().outline.ids }) =>
      task('Checking', (c) => previewChange(project(), change, ids, c)),
    'editor.applyChange': ({ change, accepted }) =>
      task('Changing', (c) => applyChange(project(), change, accepted, c)),
    'editor.copySource': (id) => changing(id, (p) => editing.copySource(p, id)),
    'editor.useMatch': ({ id, match }) => changing(id, (p) => editing.useMatch(p, id, match)),
    'editor.lock': ({ id, locked }) => changing(id, (p) => editing.setLocked(p, id, locked)),
    'editor.except': ({ id, isException }) =>
      changing(id, (p) => editing.setException(p, id, isException)),
    'editor.enforce': ({ id, occurrence }) =>
      changing(id, (p) => editing.enforceTerm(p, id, occurrence)),
    'editor.comment': ({ id, text }) => changing(id, (p) => editing.addComment(p, id, text)),
    'editor.uncomment': ({ id, index }) => changing(id, (p) => editing.removeComment(p, id, index)),
    'editor.waive': ({ id, keys, reason }) =>
      changing(id, (p) => editing.waiveFindings(p, id, keys, reason)),
    'editor.unwaive': ({ id, key }) => changing(id, (p) => editing.withdrawWaiver(p, id, key)),
    'editor.split': ({ id, offset }) => splitAt(project(), id, offset),
    'editor.join': (id) => joinWithNext(project(), id),
    'editor.undo': (step) => reverted(project().undo(step)),
    'editor.redo': () => reverted(project().redo()),

    'editor.matches'(id) {
      const segment = findSegment(project().db, id);
      return segment ? matchesFor(project(), segment) : [];
    },
    'editor.guidingUnits': (id) => scan(() => guidingUnits(project(), id), {}),
    'editor.concordance': (query) => concordance(project(), query),
    'editor.misspelt': (id) => misspeltWords(project(), id),
    'editor.omissions': (id) => scan((controls) => updateOmissions(project(), [id], controls), {}),
    'editor.spellings': (word) => speller.suggest(word, project().settings.pair.to),
    'editor.learnWord': (word) => speller.addWord(word, project().settings.pair.to),
    'editor.preview': (id) => previewAround(project(), id),
    'editor.findings': (fileId) => report(fileId),
    'editor.recheck'({ ids, fileId }) {
      const inFile = (id: number): boolean =>
        fileId === null || findSegment(project().db, id)?.fileId === fileId;
      return scan((controls) => findingsReport(project(), ids.filter(inFile), controls), {});
    },
    async 'editor.exportFindings'({ fileId, to }) {
      const findings = await report(fileId);
      await exportFindings(project(), findings, files.pathOf(to, 'write'));
    },
    'editor.previewReplace': (asked) =>
      latest('replace', (c) => previewReplace(project(), asked, c)),
    'editor.replace': (asked) => replaceAll(project(), asked, asked.accepted),

    'engine.status': () => engine.status(),
    'engine.install': (name) => engine.installModel(project().settings.pair, name),
    'engine.cancelInstall': () => engine.cancelInstall(),
    'engine.addFolder': (folder) =>
      engine.addModelFolder(files.pathOf(folder, 'read'), project().settings.pair),
    'engine.restart': () => engine.start(project().settings.pair),
  };
}

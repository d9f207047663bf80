import type { assistRequests, Rewritten } from '../../api/assist.ts';
import type { Handlers } from '../../api/request.ts';
import { readSegment } from '../../store/projects/segments.ts';
import type { Segment } from '../../text/segment.ts';
import { createCompleter } from '../../workbench/assist/completion.ts';
import { termOfferAfter } from '../../workbench/assist/term-suggestions.ts';
import { applyTermChanges, findTermChanges } from '../../workbench/assist/term-changes.ts';
import { changeTerm } from '../../workbench/projects/changing-terms.ts';
import { openFindings } from '../../workbench/projects/findings.ts';
import type { OpenProject } from '../../workbench/projects/project.ts';
import * as rewriting from '../../workbench/projects/rewriting.ts';
import type { Workspace } from '../../workbench/projects/rewriting.ts';
import { toRow } from '../../workbench/projects/rows.ts';
import { currentTrace } from '../../workbench/projects/trace.ts';
import type { Host } from '../host.ts';
import { Cancelled } from '../tasks.ts';

export function assistHandlers({ session, tasks }: Host): Handlers<typeof assistRequests> {
  const project = (): OpenProject => session.opened.project;
  const workspace = (): Workspace => ({
    project: project(),
    translate: session.machine(),
    aligner: session.engine.aligner(),
  });
  const completers = new WeakMap<OpenProject, ReturnType<typeof createCompleter>>();

  /** Work that waits for the machine. It counts as cancelled if the project closes meanwhile. */
  async function whileOpen<T>(work: (workspace: Workspace) => T | Promise<T>): Promise<T> {
    const asked = workspace();
    return Promise.try(work, asked).finally(() => {
      if (session.project !== asked.project) throw new Cancelled();
    });
  }

  async function rewriteRow(
    id: number,
    work: (workspace: Workspace) => Promise<Segment | null> | Segment | null,
  ): Promise<Rewritten> {
    const before = await whileOpen(work);
    return { before, row: toRow(project(), readSegment(project().db, id)) };
  }

  return {
    'assist.translate': (id) =>
      rewriteRow(id, (d) => rewriting.translateAfresh(d, id, session.opened.drafts.server())),
    'assist.keep'({ id, span }) {
      rewriting.toggleKept(project(), id, span);
      return toRow(project(), readSegment(project().db, id));
    },
    'assist.refill': ({ id, selection }) =>
      rewriteRow(id, (d) => rewriting.refillSegment(d, id, selection)),
    'assist.fix': ({ id, key, place }) =>
      rewriteRow(id, (d) => rewriting.fixFinding(d, id, key, place)),
    'assist.repairMatch': ({ id, match }) =>
      rewriteRow(id, (d) => rewriting.useRepairedMatch(d, id, match)),
    'assist.release': ({ id, occurrence }) =>
      rewriteRow(id, (d) => rewriting.release(d, id, occurrence)),
    'assist.alternatives': ({ id, at }) => whileOpen((d) => rewriting.findAlternatives(d, id, at)),
    'assist.choose': ({ id, before, target }) =>
      rewriteRow(id, (d) => rewriting.useAlternative(d.project, id, before, target)),
    'assist.complete': ({ id, typed }) =>
      whileOpen((d) => {
        if (!d.translate) return null;
        const complete =
          completers.get(d.project) ??
          createCompleter(rewriting.guided(d.project, rewriting.assistantOf(d)));
        completers.set(d.project, complete);
        return complete(rewriting.bitextOf(d.project, readSegment(d.project.db, id)), typed);
      }),
    'assist.trace': (id) => currentTrace(readSegment(project().db, id)),

    'assist.changeTerm': ({ concept, old, text }) => changeTerm(project(), concept, old, text),
    'assist.termChanges': (only) =>
      tasks.run('Repairing the terms', ({ signal, progress }) =>
        whileOpen((d) =>
          findTermChanges(d.project, rewriting.assistantOf(d), only, {
            signal: AbortSignal.any([signal, session.opened.closing.signal]),
            progress,
          }),
        ),
      ),
    'assist.applyTermChanges': (accepted) => applyTermChanges(project(), accepted),
    'assist.errorsWith': ({ id, target }) =>
      openFindings(project(), { ...readSegment(project().db, id), target }).flatMap(
        ({ severity, message }) => (severity === 'error' ? message : []),
      ),
    async 'assist.termOffer'(id) {
      const offer = await whileOpen((d) => termOfferAfter(d.project, d.translate, id));
      const { offeredTerms } = project().settings;
      if (!offer || offeredTerms.includes(offer.key)) return null;
      project().changeSettings({ offeredTerms: [...offeredTerms, offer.key] });
      return offer;
    },
  };
}

import { setImmediate } from 'node:timers/promises';
import { messageOf } from '../../platform/errors.ts';
import { copySuggestion, emptyRepetitionsOf } from '../../store/projects/repetitions.ts';
import { findSegment, idsOfKind, segmentIds, writeWork } from '../../store/projects/segments.ts';
import type { StoredSegment, Work } from '../../store/projects/segments.ts';
import { draftSegment, type MemoryLookup } from '../drafting/draft.ts';
import type { DraftEngine } from '../drafting/engine.ts';
import { draftRequestFor } from './drafting.ts';
import { machineDrafted, matched } from './editing.ts';
import { matchesFor } from './memory.ts';
import type { OpenProject } from './project.ts';
import { termsIn } from './segment-terms.ts';
import { termsVersion } from './versions.ts';

export interface PretranslationProgress {
  /** Since it last had nothing to do. */
  readonly done: number;
  readonly left: number;
  readonly elapsedMs: number;
}

/** Fills the segments that nobody has written in, from the memories or else by machine. */
export interface Pretranslation {
  /** Looks for work again, after the settings, the termbases or the machine have changed. */
  restart(): void;
  /** The segments on screen go first, and then those below them. */
  prefer(ids: readonly number[]): void;
  /** The translator is typing. Until the typing pauses, only the segments on screen are taken up. */
  giveWay(): void;
  progress(): PretranslationProgress;
  stop(): void;
}

/** Enough to fill the engine's batches, few enough that the screen's segments never wait long. */
const IN_FLIGHT = 64;

/** A chat model takes seconds for a segment, so few of them may be ahead of the screen's. */
const IN_FLIGHT_TO_CHAT = 8;

const TYPING_PAUSE_MS = 500;

/** The engine was closed before it answered, so the segment is taken up again. */
const isAbort = (error: unknown): boolean => error instanceof Error && error.name === 'AbortError';

/**
 * `machine` gives the translator, or undefined while there is none. A result is written only if its
 * segment is still untouched when it arrives, so typing is never overwritten. One that an older
 * termbase or an older memory went into is made again. Any segment that becomes empty is taken up,
 * and nothing is drafted while an enforced termbase is missing.
 */
export function startPretranslation(
  project: OpenProject,
  machine: () => DraftEngine['translate'] | undefined,
  onProgress: () => void,
): Pretranslation {
  const { db } = project;
  const inFlight = new Set<number>();
  let waiting = new Set<number>();
  let preferred: readonly number[] = [];
  let [cursor, done, startedAt] = [0, 0, 0];
  let turn: Promise<unknown> = Promise.resolve();
  let typing: NodeJS.Timeout | undefined;
  let [isPumping, isStopped] = [false, false];

  const isActive = (): boolean =>
    !isStopped && project.settings.pretranslate && project.missingTermbases.length === 0;

  function wanted(id: number): StoredSegment | undefined {
    const segment = findSegment(db, id);
    return segment?.target === null && !segment.locked ? segment : undefined;
  }

  function nextId(): number | undefined {
    const onScreen = preferred.find((id) => waiting.has(id));
    if (onScreen !== undefined || waiting.size === 0 || typing) return onScreen;
    const { ids } = project.outline;
    while (cursor < ids.length && !waiting.has(ids[cursor]!)) cursor++;
    return ids[cursor] ?? waiting.values().next().value;
  }

  /** Undefined if there is neither a good match nor a machine. */
  async function propose(segment: StoredSegment): Promise<((work: Work) => Work) | undefined> {
    const { goodMatch: least } = project.settings;
    const memory: MemoryLookup = {
      least,
      matches: ({ least }) => matchesFor(project, segment, least),
    };
    const translate = machine();
    const engine: DraftEngine | undefined = translate && {
      translate: (...asked) =>
        isActive() ? translate(...asked) : Promise.reject(new Error('Paused')),
    };
    try {
      const draft = await draftSegment({ ...draftRequestFor(project, segment), memory, engine });
      if (!draft) return undefined;
      return (work) => (draft.match ? matched(work, draft.match) : machineDrafted(work, draft));
    } catch (error) {
      if (isAbort(error)) throw error;
      const message = `The machine could not translate this: ${messageOf(error)}`;
      const warnings = [{ kind: 'machine', message } as const];
      return isActive() && machine() ? (work) => ({ ...work, warnings }) : undefined;
    }
  }

  /** Resolves to true if the segment must be taken up again. */
  async function fill(segment: StoredSegment): Promise<boolean> {
    const { termSources, memoryVersion } = project;
    const terms = termsIn(project, segment);
    const proposal = await propose(segment);
    // Results come a batch at a time. Each gets a turn of its own, so keystrokes pass between them.
    await (turn = turn.then(() => setImmediate()));
    const current = proposal && isActive() ? wanted(segment.id) : undefined;
    if (!proposal || !current)
      return !proposal && isActive() && project.termSources !== termSources;
    const work = proposal(current);
    const hasNewTerms =
      project.termSources !== termSources &&
      termsVersion(termsIn(project, segment)) !== termsVersion(terms);
    if (hasNewTerms || (work.origin === 'memory' && project.memoryVersion !== memoryVersion)) {
      return true;
    }
    const twins = work.origin === 'machine' ? emptyRepetitionsOf(db, current) : [];
    project.write(() => {
      writeWork(db, current.id, work);
      copySuggestion(db, current.id, twins);
    });
    for (const id of twins) done += +waiting.delete(id);
    return false;
  }

  async function pump(): Promise<void> {
    if (isPumping) return;
    isPumping = true;
    await setImmediate();
    const most = project.settings.drafts.kind === 'openai' ? IN_FLIGHT_TO_CHAT : IN_FLIGHT;
    for (let id; isActive() && inFlight.size < most && (id = nextId()) !== undefined;) {
      waiting.delete(id);
      const segment = inFlight.has(id) ? undefined : wanted(id);
      if (segment) start(segment);
      await setImmediate();
    }
    isPumping = false;
    if (!isStopped) onProgress();
  }

  function start(segment: StoredSegment): void {
    const hadMachine = machine() !== undefined;
    inFlight.add(segment.id);
    void fill(segment)
      .catch((error: unknown) => isAbort(error) || void (isStopped || console.error(error)))
      .then((isOutdated) => {
        inFlight.delete(segment.id);
        // It may also have been passed over just as the machine became ready.
        if (isOutdated || (!hadMachine && machine())) waiting.add(segment.id);
        else done++;
        void pump();
      });
  }

  function enqueue(ids: Iterable<number>): void {
    if (waiting.size + inFlight.size === 0) [done, startedAt] = [0, performance.now()];
    for (const id of ids) waiting.add(id);
    void pump();
  }

  function restart(): void {
    waiting = new Set();
    if (isActive()) enqueue(segmentIds(db, null, 'untouched'));
    onProgress();
  }

  project.onChange(({ ids }) => {
    // A segment that the machine failed on stays empty, and is not tried again for that.
    const emptied = isActive()
      ? idsOfKind(db, ids, 'untouched').filter((id) => !inFlight.has(id))
      : [];
    if (emptied.length > 0) enqueue(emptied);
  });
  restart();
  return {
    restart,
    prefer(ids) {
      preferred = ids;
      cursor = (project.outline.numbers.get(ids[0] ?? 0) ?? 1) - 1;
      if (typing) void pump();
    },
    giveWay() {
      clearTimeout(typing);
      typing = setTimeout(() => {
        typing = undefined;
        if (waiting.size > 0) void pump();
      }, TYPING_PAUSE_MS);
    },
    progress: () => ({
      done,
      left: isActive() ? waiting.size + inFlight.size : 0,
      elapsedMs: performance.now() - startedAt,
    }),
    stop: () => void (isStopped = true),
  };
}

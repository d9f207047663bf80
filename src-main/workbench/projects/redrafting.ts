import { setImmediate } from 'node:timers/promises';
import { findSegment, writeWork } from '../../store/projects/segments.ts';
import { readProject } from '../../store/projects/settings.ts';
import { draftSegment } from '../drafting/draft.ts';
import type { DraftEngine } from '../drafting/engine.ts';
import { draftRequestFor } from './drafting.ts';
import { machineDrafted } from './editing.ts';
import { guidanceFor, isOutdated, isUntouchedDraft } from './guidance.ts';
import type { OpenProject } from './project.ts';
import { termsIn } from './segment-terms.ts';
import { segmentVersion, termsVersion } from './versions.ts';

/** Writes untouched drafts again when the memory has learnt something for them. */
export interface Redrafting {
  /** The translator is in this segment. It stays as it is, and those after it are looked at. */
  enter(id: number): void;
  /** Looks at the drafts ahead again, or with `everywhere` at all, after the settings or the machine have changed. */
  restart(everywhere?: boolean): void;
  stop(): void;
}

/** So many segments ahead are kept up to date. The others follow as the translator comes near. */
const REACH = 100;
const AT_ONCE = 8;
/** Confirming moves on to the next segment, and this lets that happen first. */
const DELAY_MS = 200;

/**
 * `machine` gives our own model, or undefined while there is none or a server writes the drafts. A
 * new draft is no undo step. It is dropped if the segment, its terms or the memory changed meanwhile.
 */
export function startRedrafting(
  project: OpenProject,
  machine: () => DraftEngine['translate'] | undefined,
): Redrafting {
  const { db } = project;
  /** The segments that have been looked at since the guidance last changed. */
  let seen = new Set<number>();
  let active = readProject(db)!.lastSegment;
  let timer: NodeJS.Timeout | undefined;
  let { memoryVersion } = project;
  let [isRunning, isStopped, reachesAll] = [false, false, false];

  const isActive = (): boolean =>
    !isStopped && project.settings.pretranslate && project.missingTermbases.length === 0;

  async function redraft(id: number, translate: DraftEngine['translate']): Promise<void> {
    const round = seen.add(id);
    const segment = findSegment(db, id);
    if (!segment || !isUntouchedDraft(segment)) return;
    const guidance = await guidanceFor(project, segment.source);
    if (!isActive() || !isOutdated(project, segment, guidance)) return;
    const request = { ...draftRequestFor(project, segment), lookUpGuidance: async () => guidance };
    const draft = await draftSegment({ ...request, engine: { translate } });
    const now = isActive() && round === seen ? findSegment(db, id) : undefined;
    if (!now || !isUntouchedDraft(now) || segmentVersion(now) !== segmentVersion(segment)) return;
    if (id === active || termsVersion(termsIn(project, now)) !== termsVersion(request.terms))
      return void seen.delete(id);
    project.write(() => writeWork(db, id, machineDrafted(now, draft)));
  }

  function nextIds(): number[] {
    const { ids, numbers } = project.outline;
    const place = numbers.get(active ?? 0) ?? 1;
    const ahead = reachesAll
      ? [...ids.slice(place), ...ids.slice(0, place - 1)]
      : ids.slice(place, place + REACH);
    return ahead.filter((id) => !seen.has(id)).slice(0, AT_ONCE);
  }

  async function run(): Promise<void> {
    if (isRunning) return;
    isRunning = true;
    for (let translate; isActive() && (translate = machine());) {
      const [ids, engine] = [nextIds(), translate];
      reachesAll &&= ids.length > 0;
      if (ids.length === 0) break;
      // A draft that cannot be written again stays as it is.
      await Promise.allSettled(ids.map((id) => redraft(id, engine)));
      await setImmediate();
    }
    isRunning = false;
  }

  function runSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => void run(), DELAY_MS);
  }

  function restart(everywhere = false): void {
    seen = new Set();
    reachesAll ||= everywhere;
    runSoon();
  }

  project.onChange(({ ids }) => {
    const hasLearnt = project.memoryVersion !== memoryVersion;
    memoryVersion = project.memoryVersion;
    if (hasLearnt) return restart();
    // Pre-translation may have begun a draft before the last confirmation.
    if (ids.filter((id) => id !== active && seen.delete(id)).length > 0) runSoon();
  });
  return {
    enter(id) {
      active = id;
      runSoon();
    },
    restart,
    stop() {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}

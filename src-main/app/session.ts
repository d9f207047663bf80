import { isDeepStrictEqual } from 'node:util';
import type { Events } from '../api/messages.ts';
import type { ProjectView } from '../api/projects.ts';
import type { Translator } from '../decoding/translator.ts';
import { messageOf } from '../platform/errors.ts';
import { listFiles } from '../store/projects/files.ts';
import { readProject } from '../store/projects/settings.ts';
import type { Assistant } from '../workbench/assist/bitext.ts';
import type { DraftEngine } from '../workbench/drafting/engine.ts';
import type { LanguagePair } from '../text/language.ts';
import { backupsOf } from '../workbench/projects/backups.ts';
import { startProjectDrafts, type ProjectDrafts } from '../workbench/projects/draft-source.ts';
import { runProjectJob } from '../workbench/projects/jobs.ts';
import type { ProjectFault } from '../workbench/projects/library.ts';
import { addressExamplesFor } from '../workbench/projects/guidance.ts';
import { keepModel } from '../workbench/projects/model.ts';
import { startPretranslation, type Pretranslation } from '../workbench/projects/pretranslation.ts';
import { type Libraries, OpenProject } from '../workbench/projects/project.ts';
import { withBackup } from '../workbench/projects/recovery.ts';
import { type Redrafting, startRedrafting } from '../workbench/projects/redrafting.ts';
import { termbaseNamesOf } from '../workbench/projects/termbases.ts';
import { typingIn, type Typing } from '../workbench/projects/unsaved.ts';
import { superviseEngine, type Engine } from './engine-supervisor.ts';
import { keyFor } from './keys.ts';
import { ifPossible, logFault } from './log.ts';
import { changeSettings } from './settings.ts';

const REPORT_MS = 100;
const BACKUP_CHECK_MS = 60_000;
const BACKUP_EVERY_MS = 30 * 60_000;

/** What a session needs of the running app. */
export interface SessionHost extends Libraries {
  /** Tells the window, and the listeners in main. */
  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void;
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void;
}

interface Opened {
  readonly project: OpenProject;
  readonly typing: Typing;
  readonly drafts: ProjectDrafts;
  readonly pretranslation: Pretranslation;
  readonly redrafting: Redrafting;
  /** Aborted when the project closes, which ends every search and scan of it. */
  readonly closing: AbortController;
}

/** The project in the editor, with the work that goes on around it: the engine, and backups. */
export class Session {
  readonly engine: Engine;
  readonly #host: SessionHost;
  readonly #changed = new Set<number>();
  readonly #damaged = new Map<string, ProjectFault>();
  readonly #backupTimer = setInterval(() => this.#backUpIfDue(), BACKUP_CHECK_MS);
  #opened: Opened | undefined;
  #lackedTermbase = false;
  #reportTimer: NodeJS.Timeout | undefined;
  /** Backups and integrity checks, one after the other. */
  #maintenance: Promise<unknown> = Promise.resolve();

  constructor(host: SessionHost) {
    this.#host = host;
    this.engine = superviseEngine(
      (status) => {
        host.emit('engine.changed', status);
        if (status.state !== 'ready' || !this.#opened) return;
        if (this.#keepModel(this.#opened.project)) this.announce();
        this.#opened.pretranslation.restart();
        this.#opened.redrafting.restart();
      },
      () => this.project?.settings.model ?? null,
    );
    // The project learns of the change from the library, after the host has.
    host.on('termbases.changed', () => queueMicrotask(() => this.#followTermbases()));
  }

  get project(): OpenProject | undefined {
    return this.#opened?.project;
  }

  get opened(): Opened {
    if (!this.#opened) throw new Error('No project is open.');
    return this.#opened;
  }

  /** Undefined until the engine is ready for the open project's languages. */
  machine(): Translator['translate'] | undefined {
    const pair = this.project?.settings.pair;
    if (!pair || this.engine.status().state !== 'ready') return undefined;
    return (request) => this.engine.translate(pair, request);
  }

  /** What writes the open project's drafts, if its source can do that just now. */
  drafter(): DraftEngine['translate'] | undefined {
    const drafts = this.#opened?.drafts;
    return drafts?.status().state === 'own' ? this.machine() : drafts?.server();
  }

  /** The installed models that help to repair a server's drafts. One that is starting is waited for. */
  #assistant(pair: LanguagePair): Assistant {
    const { status, translate, aligner } = this.engine;
    const isRunning = ['starting', 'ready'].includes(status().state);
    return { pair, aligner: aligner(), ...(isRunning && { translate: (x) => translate(pair, x) }) };
  }

  /** If the project cannot be opened, the one that was open stays so. */
  open(id: string): void {
    if (this.project?.id !== id) {
      this.requireSaved();
      const project = new OpenProject(id, this.#host);
      this.#release();
      project.onChange(({ ids, changesFiles }) => {
        if (changesFiles) this.announce();
        this.#reportSoon(ids);
      });
      this.#keepModel(project);
      const drafts = startProjectDrafts(project, {
        keyFor,
        assistant: () => this.#assistant(project.settings.pair),
        onStatus: (status) => this.#host.emit('drafts.changed', status),
      });
      const pretranslation = startPretranslation(
        project,
        () => this.drafter(),
        () => this.#reportSoon([]),
      );
      this.#opened = {
        project,
        typing: typingIn(project),
        drafts,
        pretranslation,
        redrafting: startRedrafting(project, () =>
          drafts.status().state === 'own' ? this.machine() : undefined,
        ),
        closing: new AbortController(),
      };
      this.engine.start(project.settings.pair);
      ifPossible('settings', () => changeSettings({ lastProject: id }));
      this.#maintenance = this.#maintenance.then(() => this.#check(id));
    }
    this.announce();
  }

  /** A full disk does not keep a project from opening. */
  #keepModel(project: OpenProject): boolean {
    const { model } = project.settings;
    ifPossible('the model’s name', () => keepModel(project));
    return project.settings.model !== model;
  }

  /** Tells the window what the open project now is. */
  announce(): void {
    const { project } = this;
    const view: ProjectView | undefined = project && {
      id: project.id,
      settings: project.settings,
      files: listFiles(project.db),
      lastSegment: readProject(project.db)!.lastSegment,
      addressExamples: addressExamplesFor(project.settings.pair),
    };
    this.#opened?.drafts.follow();
    this.#host.emit('project.changed', view ?? null);
    this.#followTermbases();
  }

  /** Tells the window which termbases are missing, and keeps the names of the others. */
  #followTermbases(): void {
    const missing = this.project?.missingTermbases ?? [];
    this.#host.emit('editor.missingTermbases', this.project?.incompleteTermbases ?? []);
    if (!this.#opened) return;
    const { project, pretranslation } = this.#opened;
    const termbaseNames = termbaseNamesOf(this.#host.termbases, project.settings);
    if (!isDeepStrictEqual(termbaseNames, project.settings.termbaseNames)) {
      ifPossible('the termbases’ names', () => project.changeSettings({ termbaseNames }));
    }
    if (this.#lackedTermbase !== missing.length > 0) pretranslation.restart();
    this.#lackedTermbase = missing.length > 0;
  }

  /** Throws if there is typing that the disk still refuses. */
  requireSaved(): void {
    try {
      this.#opened?.typing.flush();
    } catch (cause) {
      throw new Error(`Your typing is not saved yet: ${messageOf(cause)}`, { cause });
    }
  }

  closeProject(): void {
    this.requireSaved();
    this.#dismiss();
  }

  /** The projects that open, but were then found to be damaged. */
  damaged(): ProjectFault[] {
    return [...this.#damaged.values()];
  }

  /** Lets go of a damaged project, so that its file can be moved. */
  async abandon(id: string): Promise<void> {
    if (this.project?.id === id) this.#dismiss();
    await this.#maintenance;
    this.#damaged.delete(id);
  }

  async close(): Promise<void> {
    clearInterval(this.#backupTimer);
    this.#release();
    this.engine.close();
    await this.#maintenance;
  }

  #dismiss(): void {
    this.#release();
    ifPossible('settings', () => changeSettings({ lastProject: null }));
    this.announce();
  }

  async #check(id: string): Promise<void> {
    if (this.project?.id !== id) return;
    const fault = await runProjectJob('findDamage', id).catch((error) => logFault('check', error));
    if (!fault) return;
    this.#damaged.set(id, fault);
    this.#host.emit('project.damaged', withBackup(fault));
  }

  #release(): void {
    this.#opened?.closing.abort();
    this.#opened?.pretranslation.stop();
    this.#opened?.redrafting.stop();
    this.#opened?.drafts.close();
    clearTimeout(this.#reportTimer);
    this.#reportTimer = undefined;
    this.#opened?.project.close();
    this.#opened = undefined;
    this.#changed.clear();
  }

  #reportSoon(ids: readonly number[]): void {
    for (const id of ids) this.#changed.add(id);
    this.#reportTimer ??= setTimeout(() => {
      this.#reportTimer = undefined;
      if (!this.#opened) return;
      const { project, pretranslation } = this.#opened;
      this.#host.emit('editor.changed', {
        ids: [...this.#changed],
        files: listFiles(project.db),
        pretranslation: pretranslation.progress(),
        latestStep: project.latestStep?.number,
        memoryVersion: project.memoryVersion,
      });
      this.#changed.clear();
    }, REPORT_MS);
  }

  #backUpIfDue(): void {
    const { project } = this;
    if (!project || this.#damaged.has(project.id)) return;
    const last = backupsOf(project.id)[0]?.at ?? 0;
    if (readProject(project.db)!.modifiedAt < last || Date.now() - last < BACKUP_EVERY_MS) return;
    this.#maintenance = this.#maintenance
      .then(() => runProjectJob('backUp', { id: project.id, reason: 'Automatic' }))
      .catch((error) => this.#host.emit('backups.failed', messageOf(error)));
  }
}

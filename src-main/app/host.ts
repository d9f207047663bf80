import { EventEmitter } from 'node:events';
import type { BrowserWindow } from 'electron';
import { MemoryLibrary } from '../workbench/memories/library.ts';
import type { OpenProject } from '../workbench/projects/project.ts';
import { Speller } from '../workbench/spelling/speller.ts';
import { TermbaseLibrary } from '../workbench/termbases/library.ts';
import type { Opening } from './arguments.ts';
import { createGrants, type Grants } from './grants.ts';
import { Session, type SessionHost } from './session.ts';
import { createTasks, type Tasks } from './tasks.ts';

/** What the running app offers to the handlers of requests. */
export interface Host extends SessionHost {
  readonly window: BrowserWindow;
  readonly files: Grants;
  readonly tasks: Tasks;
  readonly session: Session;
  /** What command lines asked to open, until the window takes it up. */
  readonly openings: Opening[];
  /** The project that is in the editor. */
  project(): OpenProject | undefined;
  /** Registers work for quitting. It runs after the tasks have stopped, the latest first. */
  onClose(close: () => void | Promise<void>): void;
  close(): Promise<void>;
}

export function createHost(window: BrowserWindow): Host {
  const events = new EventEmitter();
  const closers: (() => void | Promise<void>)[] = [];
  const host: Host = {
    window,
    files: createGrants(),
    tasks: createTasks((tasks) => host.emit('tasks.changed', tasks)),
    memories: new MemoryLibrary(),
    termbases: new TermbaseLibrary(),
    speller: new Speller(),
    get session() {
      return session;
    },
    openings: [],
    project: () => session.project,
    emit(name, payload) {
      events.emit(name, payload);
      if (!window.isDestroyed()) window.webContents.send('event', name, payload);
    },
    on: (name, listener) => void events.on(name, listener),
    onClose: (close) => void closers.unshift(close),
    async close() {
      await host.tasks.close();
      for (const close of closers) await Promise.try(close).catch(console.error);
    },
  };
  host.memories.onChange(() => host.emit('memories.changed', null));
  host.memories.onDamage = ({ name }) => host.emit('memories.damaged', name);
  host.onClose(() => host.memories.close());
  host.onClose(() => host.speller.close());
  host.termbases.onChange(() => host.emit('termbases.changed', null));
  host.onClose(() => host.termbases.close());
  const session = new Session(host);
  host.onClose(() => session.close());
  return host;
}

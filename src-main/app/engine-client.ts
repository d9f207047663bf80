import type { Aligner } from '../decoding/aligner.ts';
import type { Translation, TranslationRequest } from '../decoding/translator.ts';
import { messageOf } from '../platform/errors.ts';
import { connect, type Remote } from '../platform/rpc.ts';

/** What the engine's process offers. */
export interface EngineFunctions extends Aligner {
  /** In safe mode the engine uses neither a GPU nor worker threads. */
  open(model: string, safeMode: boolean): Promise<void>;
  translate(request: TranslationRequest): Promise<Translation>;
}

/** The part of Electron's `UtilityProcess` that is used here. */
export interface ChildProcess {
  postMessage(message: unknown): void;
  on(event: 'message', listener: (message: unknown) => void): unknown;
  on(event: 'spawn' | 'error' | 'exit', listener: () => void): unknown;
  /** Does nothing until the process has spawned. */
  kill(): unknown;
}

export interface EngineListener {
  onReady(device: string): void;
  /** The engine will not be restarted, and every request is rejected. */
  onFailed(message: string): void;
}

/** After this many crashes without a reply between them, the process is not restarted. */
const MAX_CRASHES = 3;

/** A process that has requests and is silent for this long counts as crashed. */
const TIMEOUT_MS = 180_000;

/** Owns the engine's process. If that crashes, a new one in safe mode gets the pending requests. */
export class EngineClient {
  readonly #model: string | undefined;
  readonly #spawn: () => ChildProcess;
  readonly #listener: EngineListener;
  #running: { child: ChildProcess; remote: Remote<EngineFunctions> } | undefined;
  #watchdog: NodeJS.Timeout | undefined;
  #stopReason = '';
  #crashes = 0;
  #pending = 0;

  /** Without a translation model, the process only aligns. */
  constructor(model: string | undefined, spawn: () => ChildProcess, listener: EngineListener) {
    this.#model = model;
    this.#spawn = spawn;
    this.#listener = listener;
    this.#launch();
  }

  #launch(): void {
    const child = this.#spawn();
    const remote: Remote<EngineFunctions> = connect(child, {
      onReady: (device: string) => {
        if (remote.$closed) return;
        this.#listener.onReady(device);
        this.#resetWatchdog();
      },
    });
    this.#running = { child, remote };
    child.on('spawn', () => remote.$closed && child.kill());
    // Running out of memory is an `error`, which would throw here without a listener. `exit` follows.
    child.on('error', () => {});
    child.on('exit', () => remote.$closed || this.#restart());
    if (this.#model !== undefined)
      remote
        .open(this.#model, this.#crashes > 0)
        .catch((error: unknown) => remote.$closed || this.#fail(messageOf(error)));
    this.#resetWatchdog();
  }

  #restart(): void {
    this.close();
    if (++this.#crashes < MAX_CRASHES) this.#launch();
    else this.#fail('The translation engine keeps stopping. Your work is saved.');
  }

  #fail(message: string): void {
    this.close(message);
    this.#listener.onFailed(message);
  }

  #resetWatchdog(): void {
    clearTimeout(this.#watchdog);
    if (this.#running && this.#pending > 0) {
      this.#watchdog = setTimeout(() => this.#restart(), TIMEOUT_MS);
    }
  }

  translate(request: TranslationRequest): Promise<Translation> {
    return this.ask((remote) => remote.translate(request));
  }

  /** Makes a call to the process, and makes it again if the process is replaced before it replies. */
  async ask<T>(call: (remote: Remote<EngineFunctions>) => Promise<T>): Promise<T> {
    if (++this.#pending === 1) this.#resetWatchdog();
    try {
      while (this.#running) {
        const { remote } = this.#running;
        try {
          return await call(remote);
        } catch (error) {
          if (!remote.$closed) throw error;
        } finally {
          if (!remote.$closed) this.#crashes = 0;
        }
      }
      throw new Error(this.#stopReason);
    } finally {
      this.#pending--;
      this.#resetWatchdog();
    }
  }

  /** Ends the process, and rejects the pending requests. */
  close(reason = 'The translation engine was stopped.'): void {
    this.#stopReason = reason;
    this.#running?.remote.$close();
    this.#running?.child.kill();
    this.#running = undefined;
    clearTimeout(this.#watchdog);
  }
}

import { utilityProcess } from 'electron';
import type { EngineStatus } from '../api/engine.ts';
import type { Aligner } from '../decoding/aligner.ts';
import type { Translation, TranslationRequest } from '../decoding/translator.ts';
import {
  alignerModel,
  chooseModel,
  downloadSize,
  isAligner,
  isRecommended,
  type Manifest,
  modelsFor,
} from '../engine/files/catalogue.ts';
import { addModelFolder, installModel, isInstalled } from '../engine/files/installation.ts';
import { entryPath } from '../platform/paths.ts';
import type { LanguagePair } from '../text/language.ts';
import { type ChildProcess, EngineClient } from './engine-client.ts';

/** Machine translation as the window sees it. */
export interface Engine {
  status(): EngineStatus;
  /** Loads the pair's model if it is installed; the status says how that goes. Never downloads. */
  start(pair: LanguagePair): void;
  /** Downloads the model, or repairs it, and starts it. Resolves too if it is cancelled. */
  installModel(pair: LanguagePair, name?: string): Promise<void>;
  cancelInstall(): void;
  /** Ends the processes that have this model loaded, so that its files can be deleted or replaced. */
  unload(model: Manifest): void;
  addModelFolder(path: string, pair: LanguagePair): Promise<void>;
  /** Waits while the engine starts, and rejects if it cannot. */
  translate(pair: LanguagePair, request: TranslationRequest): Promise<Translation>;
  /** Undefined if the aligner is not installed. Its first call loads it. */
  aligner(): Aligner | undefined;
  close(): void;
}

const spawn = (): ChildProcess =>
  utilityProcess.fork(entryPath('app/engine-process.ts'), [], { serviceName: 'Intarsia engine' });

/** `kept` gives the name of the open project's own model, which is used if it is installed. */
export function superviseEngine(
  onStatus: (status: EngineStatus) => void,
  kept: () => string | null,
): Engine {
  let status: EngineStatus = { state: 'idle' };
  let running: { model: Manifest; client: EngineClient } | undefined;
  let installing: AbortController | undefined;
  /** The process that aligns while no translation model runs. */
  let aligning: EngineClient | undefined;

  const alignerClient = (): EngineClient =>
    running?.client ??
    (aligning ??= new EngineClient(undefined, spawn, {
      onReady() {},
      onFailed: () => (aligning = undefined),
    }));
  const aligner: Aligner = {
    align: (...args) => alignerClient().ask((remote) => remote.align(...args)),
    similarity: (...args) => alignerClient().ask((remote) => remote.similarity(...args)),
    embed: (text) => alignerClient().ask((remote) => remote.embed(text)),
  };

  function announce(next: EngineStatus): void {
    if (JSON.stringify(next) !== JSON.stringify(status)) onStatus((status = next));
  }

  function stop(): void {
    running?.client.close();
    running = undefined;
  }

  function start(pair: LanguagePair): void {
    const [model, ...others] = modelsFor(pair, { kept: kept() });
    if (installing || (model && model.name === running?.model.name && isInstalled(model))) return;
    stop();
    if (!model) return announce({ state: 'unsupported', pair });
    if (!isInstalled(model)) {
      const isNamed = [kept(), process.env.INTARSIA_MODEL].includes(model.name);
      const better = isNamed ? undefined : others.find((other) => isRecommended(other));
      const recommended = better && {
        name: better.name,
        title: better.title,
        bytes: downloadSize(better),
      };
      return announce({
        state: 'missing',
        model: model.title,
        bytes: downloadSize(model),
        recommended,
      });
    }
    const client = new EngineClient(model.name, spawn, {
      onReady: (device) => announce({ state: 'ready', model: model.title, device }),
      onFailed(message) {
        running = undefined;
        announce({ state: 'failed', message });
      },
    });
    running = { model, client };
    announce({ state: 'starting' });
  }

  async function install(
    pair: LanguagePair,
    work: (
      model: Manifest,
      signal: AbortSignal,
      show: (fraction: number) => void,
    ) => Promise<unknown>,
    name = modelsFor(pair, { kept: kept() })[0]?.name,
  ): Promise<void> {
    if (installing) return;
    const model = chooseModel(pair, name);
    const { signal } = (installing = new AbortController());
    const show = (fraction: number): void =>
      announce({
        state: 'installing',
        model: model.title,
        fraction: Math.floor(fraction * 100) / 100,
      });
    stop();
    show(0);
    try {
      await work(model, signal, show);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      installing = undefined;
      if (status.state !== 'idle') start(pair);
    }
  }

  return {
    status: () => status,
    start,
    installModel: (pair, name) =>
      install(
        pair,
        (model, signal, onProgress) => installModel(model, { signal, onProgress }),
        name,
      ),
    unload(model) {
      if (isAligner(model) || model.name === running?.model.name) stop();
      if (!isAligner(model)) return;
      aligning?.close();
      aligning = undefined;
    },
    cancelInstall: () => installing?.abort(),
    addModelFolder: (path, pair) => install(pair, (model) => addModelFolder(path, model)),
    async translate(pair, request) {
      if (status.state !== 'failed') start(pair);
      if (!running) throw new Error('Machine translation is not available for this project.');
      return running.client.translate(request);
    },
    aligner: () => (isInstalled(alignerModel()) ? aligner : undefined),
    close() {
      aligning?.close();
      aligning = undefined;
      status = { state: 'idle' };
      installing?.abort();
      stop();
    },
  };
}

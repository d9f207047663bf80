import { availableParallelism } from 'node:os';
import type { Model } from '../decoding/model.ts';
import { type Method, METHODS } from '../decoding/decoder.ts';
import { translateSegment } from '../decoding/translate.ts';
import type { Translator } from '../decoding/translator.ts';
import { messageOf } from '../platform/errors.ts';
import { type Device, fasterProviders, gpuProviders, presentProviders } from './devices.ts';
import { PROVIDER_NAMES, type Benchmarks } from './devices.ts';
import type { Manifest } from './files/catalogue.ts';
import { forFreeOrder } from './files/free-order.ts';
import { folderOf } from './files/manifest.ts';
import { compile } from './graphs/compile.ts';
import { closeNetwork, keepsCache, loadNetwork, type Network } from './network.ts';
import type { Placement, Provider } from './runtime.ts';
import { Scheduler } from './scheduler.ts';
import { timeBatch, timeProducts } from './benchmarks.ts';
import { openVocabulary } from './vocabulary.ts';
import { WorkerPool } from './worker-pool.ts';

export interface EngineOptions {
  readonly method?: Method;
  readonly beam?: number;
  readonly device?: Device;
  readonly threads?: number;
  /** Runs every batch in this thread, however many wait. */
  readonly noWorkers?: boolean;
  /** Uses float32, the whole vocabulary and no pruning, to measure what speed costs in quality. */
  readonly exact?: boolean;
  /** Called with the device's name at the start, and again, with the reason, if the CPU takes over. */
  readonly onDevice?: (device: string, fault?: string) => void;
}

export const DEFAULT_BEAM = 4;

/** Hypotheses this far below the best, in log probability, hardly ever win. Tuned on the SAP rows. */
const MARGIN = 3;

/** More threads than this only wait for each other on matrices of our size. */
const MAX_THREADS = 8;

/** Compiles a model if need be, and loads it. Each step will return `candidates` top pieces. */
export async function openNetwork(
  model: Manifest,
  adapted: boolean,
  placement: Placement,
  candidates: number,
  precision = placement.provider === 'cpu' ? ('int8' as const) : ('float32' as const),
): Promise<Network> {
  const folder = await compile(model, { adapted, precision, resident: keepsCache(placement) });
  return loadNetwork({ ...placement, model, folder, candidates });
}

/** The providers to try, best first. The CPU is always the last. */
async function rankProviders(
  model: Manifest,
  { device, threads }: { device: Device; threads: number },
  open: (provider: Provider) => Promise<Network>,
): Promise<Provider[]> {
  const trials: Benchmarks = {
    quick: (provider) => timeProducts({ provider, threads }),
    async real(provider) {
      const network = await open(provider);
      return timeBatch(network).finally(() => closeNetwork(network));
    },
  };
  const offered = gpuProviders(device);
  const usable =
    device === 'gpu'
      ? await presentProviders(offered, trials)
      : await fasterProviders(offered, folderOf(model), trials);
  return [...usable, 'cpu'];
}

/**
 * Loads an installed model on the best device. A GPU that fails, then or later, gives way to the
 * CPU, and no request is lost. Throws an InputError if the model's files are damaged.
 */
export async function openEngine(
  manifest: Manifest,
  options: EngineOptions = {},
): Promise<Translator> {
  const { method = 'intrus', beam = DEFAULT_BEAM, device = 'auto', exact, onDevice } = options;
  const trained = method === 'free-order' ? forFreeOrder(manifest) : manifest;
  const threads = options.threads ?? Math.min(MAX_THREADS, availableParallelism());
  const vocabulary = await openVocabulary(manifest);
  const open = (provider: Provider): Promise<Network> =>
    openNetwork(
      { ...trained, ...(exact && { fullVocabulary: true }) },
      METHODS[method].annotates,
      { provider, threads },
      beam + 2,
      exact ? 'float32' : undefined,
    );
  const providers = await rankProviders(manifest, { device, threads }, open);
  let network: Network | undefined;

  /** Replaces the network by one on the next provider that works. */
  async function openNext(fault?: unknown): Promise<Network> {
    const provider = providers.shift();
    if (!provider) throw fault;
    if (network) await closeNetwork(network);
    try {
      network = await open(provider);
    } catch (error) {
      return openNext(error);
    }
    onDevice?.(PROVIDER_NAMES[provider], fault === undefined ? undefined : messageOf(fault));
    return network;
  }

  const lacksGpu = device === 'gpu' && providers.length === 1;
  const first = await openNext(lacksGpu ? 'no GPU was found' : undefined);
  const hasPool = first.plan.provider === 'cpu' && threads > 1 && !options.noWorkers;
  const pool = hasPool ? new WorkerPool(first.plan) : undefined;
  const scheduler = new Scheduler(first, openNext, pool);
  const model: Model = {
    vocabulary,
    prompt: manifest.prompt,
    lacksAdapter: !manifest.adapterPath,
    run: scheduler.run.bind(scheduler),
  };
  const decoder = {
    model,
    pair: { from: manifest.from, to: manifest.to },
    method: METHODS[method],
    beam,
    margin: exact ? Infinity : MARGIN,
    prunes: !exact,
  };
  return {
    translate: (request) => translateSegment(decoder, request),
    async close() {
      await scheduler.idle();
      await pool?.close();
      await closeNetwork(network!);
    },
  };
}

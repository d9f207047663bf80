import { existsSync, readFileSync } from 'node:fs';
import { cpus, release } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../platform/files.ts';
import { hasCuda, type Provider } from './runtime.ts';

export const DEVICES = ['auto', 'cpu', 'gpu'] as const;
export type Device = (typeof DEVICES)[number];

export const PROVIDER_NAMES: Record<Provider, string> = {
  cpu: 'CPU',
  webgpu: 'GPU (WebGPU)',
  dml: 'GPU (DirectML)',
  coreml: 'GPU (Core ML)',
  cuda: 'GPU (CUDA)',
};

/** Lists the GPU providers that this system may have. Trying an absent one is slow, and writes to stderr. */
export function gpuProviders(device: Device): Provider[] {
  if (device === 'cpu') return [];
  if (process.platform === 'win32') return ['dml', 'webgpu'];
  if (process.platform === 'darwin') return ['webgpu', 'coreml'];
  const hasCard = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync);
  if (!hasCard && device === 'auto') return [];
  return hasCuda() ? ['cuda', 'webgpu'] : ['webgpu'];
}

export interface Trial {
  readonly ms: number;
  /** What was computed, which is the same on every sound provider but for rounding. */
  readonly outputs: readonly Float32Array[];
}

/** Two trials of a provider. Each rejects if the provider is absent or fails. */
export interface Benchmarks {
  /** A few matrix products in float32. */
  quick(provider: Provider): Promise<Trial>;
  /** A small batch through the model itself, which must first be compiled for the provider. */
  real(provider: Provider): Promise<Trial>;
}

/** The CPU would use int8, so a GPU that is not this much faster in float32 has no chance. */
const QUICK_SPEED_UP = 2;

/** The trial gives the CPU one batch, where a document would give each core its own. */
const REAL_SPEED_UP = 1.5;

/** Fast in int8, as the CPU runs it, differs from Fast in float32 by less than half of this. */
const MAX_RELATIVE_ERROR = 0.2;

/** A provider can give wrong numbers and no error. One that is not a number fails this too. */
function agrees({ outputs }: Trial, cpu: Trial): boolean {
  let [error, size] = [0, 0];
  cpu.outputs.forEach((wanted, index) =>
    wanted.forEach((value, at) => {
      error += (value - outputs[index]![at]!) ** 2;
      size += value ** 2;
    }),
  );
  return error <= size * MAX_RELATIVE_ERROR ** 2;
}

/** The GPUs that give the CPU's results and beat it, the fastest first. */
async function measure(offered: readonly Provider[], trials: Benchmarks): Promise<Provider[]> {
  const times = new Map<Provider, number>();
  for (const provider of offered) {
    try {
      const [quick, quickCpu] = [await trials.quick(provider), await trials.quick('cpu')];
      if (quick.ms * QUICK_SPEED_UP > quickCpu.ms || !agrees(quick, quickCpu)) continue;
      const [real, realCpu] = [await trials.real(provider), await trials.real('cpu')];
      if (real.ms * REAL_SPEED_UP < realCpu.ms && agrees(real, realCpu))
        times.set(provider, real.ms);
    } catch {
      continue;
    }
  }
  return [...times.keys()].sort((a, b) => times.get(a)! - times.get(b)!);
}

const SAVED_CHOICE = z.object({ machine: z.string(), at: z.number(), faster: z.array(z.string()) });

/** The choice expires, because a driver can change without our seeing it. */
const CHOICE_LIFETIME_MS = 30 * 24 * 3_600_000;

function readChoice(path: string, machine: string): string[] | undefined {
  try {
    const choice = SAVED_CHOICE.parse(JSON.parse(readFileSync(path, 'utf8')));
    const holds =
      choice.machine === machine && Math.abs(Date.now() - choice.at) < CHOICE_LIFETIME_MS;
    return holds ? choice.faster : undefined;
  } catch {
    return undefined;
  }
}

function saveChoice(path: string, machine: string, faster: readonly Provider[]): void {
  try {
    writeAtomically(path, [JSON.stringify({ machine, at: Date.now(), faster })]);
  } catch {
    // A model in a read-only folder is tried at every start.
  }
}

/** The offered GPUs that are worth using, best first. The choice is kept in the model's folder. */
export async function fasterProviders(
  offered: readonly Provider[],
  folder: string,
  trials: Benchmarks,
): Promise<Provider[]> {
  if (offered.length === 0) return [];
  const path = join(folder, 'devices.json');
  const machine = [cpus()[0]?.model, release(), ...offered].join(' ');
  const known = readChoice(path, machine);
  if (known) return known.flatMap((name) => offered.filter((provider) => provider === name));
  // If a driver takes the process down in the trial, the next start goes straight to the CPU.
  saveChoice(path, machine, []);
  const faster = await measure(offered, trials);
  saveChoice(path, machine, faster);
  return faster;
}

/** The offered GPUs that are there and give the CPU's results, however slow. */
export async function presentProviders(
  offered: readonly Provider[],
  trials: Benchmarks,
): Promise<Provider[]> {
  const present: Provider[] = [];
  for (const provider of offered) {
    const trial = await trials.quick(provider).catch(() => undefined);
    if (trial && agrees(trial, await trials.quick('cpu'))) present.push(provider);
  }
  return present;
}

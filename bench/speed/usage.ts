/** What a run of the built command line takes. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { SMALL_HEAP_FLAGS } from '../../scripts/setup/runtime.js';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { PAIR, type Trial } from './trial.ts';

export interface Usage {
  readonly seconds: number;
  readonly megabytes: number;
}

/**
 * Resident memory, on Linux. The weights count once, though each thread maps them. The whole comes from
 * `status`, since `smaps` lists a mapping twice if it grows while that file is read.
 */
function residentMegabytes(pid: number): number {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  let [resident, path] = [Number(/^VmRSS:\s*(\d+)/m.exec(read('status'))?.[1] ?? 0), ''];
  const weights = new Map<string, number>();
  for (const line of read('smaps').split('\n')) {
    const [first = '', second, offset] = line.split(/ +/, 3);
    if (!first.endsWith(':')) path = line.endsWith('.weights') ? `${line.slice(-20)}${offset}` : '';
    if (first !== 'Rss:' || !path) continue;
    const [size, earlier] = [Number(second), weights.get(path) ?? 0];
    resident -= Math.min(size, earlier);
    weights.set(path, Math.max(size, earlier));
  }
  return resident / 1024;
}

const SAMPLE_MS = 250;

/** The time and the peak memory of the built `intarsia translate`. */
export async function translate(
  { model }: Pick<Trial, 'model'>,
  args: readonly string[],
  input = '',
): Promise<Usage> {
  const common = ['translate', '--from', PAIR.from, '--to', PAIR.to, '--model', model.name];
  const began = performance.now();
  const program = [...SMALL_HEAP_FLAGS, resourcePath('out/main/cli.js')];
  const child = spawn(process.execPath, [...program, ...common, ...args], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.stdin.end(input);
  let megabytes = 0;
  const watch = setInterval(() => {
    if (!existsSync(`/proc/${child.pid}/smaps`)) return;
    megabytes = Math.max(megabytes, residentMegabytes(child.pid!));
  }, SAMPLE_MS);
  const [status] = await once(child, 'exit');
  clearInterval(watch);
  if (status !== 0) throw new Error(`intarsia translate ended with status ${status}`);
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

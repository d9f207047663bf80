/** A thread of the worker pool. It runs one batch at a time, on ONNX sessions of its own. */
import { Transfer } from '../platform/rpc.ts';
import { serveJobs } from '../platform/threads.ts';
import { type Batch, beginBatch, type Step } from './batch.ts';
import { closeNetwork, loadNetwork, type Network, type NetworkOptions } from './network.ts';
import type { StepOutputs } from './state.ts';

let network: Network | undefined;
let batch: Batch | undefined;

const jobs = {
  async begin(plan: NetworkOptions): Promise<void> {
    batch = beginBatch((network ??= await loadNetwork(plan)));
  },
  async step(step: Step): Promise<Transfer<StepOutputs>> {
    const outputs = await batch!.step(step);
    const arrays = Object.values(outputs).filter((each) => ArrayBuffer.isView(each));
    return new Transfer(outputs, [...new Set(arrays.map(({ buffer }) => buffer as ArrayBuffer))]);
  },
  end: (): Promise<void> => batch!.end(),
  async close(): Promise<void> {
    if (network) await closeNetwork(network);
    network = undefined;
  },
};

export type BatchJobs = typeof jobs;

serveJobs(jobs);

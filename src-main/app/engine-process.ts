// The model runs in a utility process, because a step blocks its thread and a driver may crash it.
import { constants, setPriority } from 'node:os';
import type { Translator } from '../decoding/translator.ts';
import { openAligner } from '../engine/aligner/aligner.ts';
import { openEngine } from '../engine/engine.ts';
import { modelNamed } from '../engine/files/catalogue.ts';
import { connect, type Port, type Remote } from '../platform/rpc.ts';
import type { EngineFunctions, EngineListener } from './engine-client.ts';

const port: Port = {
  postMessage: (message) => process.parentPort.postMessage(message),
  on: (event, listener) => process.parentPort.on(event, ({ data }) => listener(data)),
};

let engine: Promise<Translator>;
const { align, similarity, embed } = openAligner();

const client: Remote<Pick<EngineListener, 'onReady'>> = connect(port, {
  async open(model, safeMode) {
    const onDevice = (device: string): void => void client.onReady.asEvent(device);
    const limits = safeMode ? ({ device: 'cpu', noWorkers: true } as const) : {};
    await (engine = openEngine(modelNamed(model), { ...limits, onDevice }));
  },
  translate: async (request) => (await engine).translate(request),
  align,
  similarity,
  embed,
} satisfies EngineFunctions);

// The window must stay responsive while the model takes every core.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

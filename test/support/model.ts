import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { compileEncoder } from '../../src-main/engine/aligner/graph.ts';
import { alignerModel, modelNamed } from '../../src-main/engine/files/catalogue.ts';
import { installModel, isInstalled } from '../../src-main/engine/files/installation.ts';
import { compile } from '../../src-main/engine/graphs/compile.ts';
import { modelsFolder } from '../../src-main/platform/paths.ts';

/** Downloads a real model if it is missing. Test files run side by side, so they take turns. */
async function ensure(model, prepare) {
  mkdirSync(modelsFolder(), { recursive: true });
  // Compiling blocks the event loop, during which the lock is not renewed.
  const release = await lock(join(modelsFolder(), 'tests'), {
    realpath: false,
    stale: 300_000,
    retries: { retries: 6000, factor: 1, minTimeout: 100 },
  });
  try {
    if (!isInstalled(model)) await installModel(model);
    await prepare(model);
  } finally {
    await release();
  }
  return model;
}

export const ensureModel = () =>
  ensure(modelNamed('en-de-fast'), (model) => compile(model, { adapted: true, precision: 'int8' }));

export const ensureAligner = () => ensure(alignerModel(), compileEncoder);

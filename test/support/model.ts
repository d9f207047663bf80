import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { modelNamed } from '../../src-main/engine/files/catalogue.ts';
import { installModel, isInstalled } from '../../src-main/engine/files/installation.ts';
import { compile } from '../../src-main/engine/graphs/compile.ts';
import { modelsFolder } from '../../src-main/platform/paths.ts';

/** The real model, downloaded if it is missing. Test files run side by side, so they take turns. */
export async function ensureModel() {
  const model = modelNamed('en-de-fast');
  const lock = join(modelsFolder(), 'test.lock');
  mkdirSync(modelsFolder(), { recursive: true });
  while (mkdirSync(lock, { recursive: true }) === undefined) {
    const age = Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (age > 300_000) break;
    await setTimeout(100);
  }
  try {
    if (!isInstalled(model)) await installModel(model);
    await compile(model, { adapted: true, precision: 'int8' });
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
  return model;
}

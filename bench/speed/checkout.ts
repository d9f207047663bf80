/** The same document through another commit's engine, in a process and a models folder of its own. */
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderOf } from '../../src-main/engine/files/manifest.ts';
import { CACHE } from '../peers/python.ts';
import type { Run, Trial } from './trial.ts';

export function runInCheckout(checkout: string, { model, rows }: Trial): Run {
  const models = join(CACHE, 'other-commit');
  mkdirSync(join(models, model.name), { recursive: true });
  for (const { name } of model.base.files)
    cpSync(join(folderOf(model), name), join(models, model.name, name), { force: false });
  const url = (path: string): string => JSON.stringify(pathToFileURL(resolve(checkout, path)));
  const program = `(async () => {
    const { modelNamed } = await import(${url('src-main/engine/files/catalogue.ts')});
    const { runRows, withEngine } = await import(${url('bench/speed/trial.ts')});
    const { name, rows } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
    const trial = { model: modelNamed(name), rows };
    // The first rows load the lexicons, as the benchmark's own process has done already.
    await withEngine(trial, { noWorkers: true }, (engine) => runRows(engine, rows.slice(0, 30)));
    console.log(JSON.stringify(await withEngine(trial, {}, (engine) => runRows(engine, rows))));
  })()`;
  const printed = execFileSync(process.execPath, ['--eval', program], {
    input: JSON.stringify({ name: model.name, rows }),
    env: { ...process.env, INTARSIA_MODELS: models },
    encoding: 'utf8',
  });
  return JSON.parse(printed) as Run;
}

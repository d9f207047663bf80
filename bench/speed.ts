/** Speed and memory of the engine. Each comparison is made within one run, on the same cores. */
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { DEFAULT_BEAM } from '../src-main/engine/engine.ts';
import { chooseModel } from '../src-main/engine/files/catalogue.ts';
import { installModel, isInstalled } from '../src-main/engine/files/installation.ts';
import { printHead } from './figures.ts';
import * as assistance from './speed/assistance.ts';
import * as command from './speed/command.ts';
import * as rates from './speed/rates.ts';
import { PAIR, type Trial } from './speed/trial.ts';
import { readTestSet, sampleOf } from './test-sets.ts';

const PARTS: Record<string, (trial: Trial) => Promise<void>> = {
  ...rates,
  ...assistance,
  ...command,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    models: { type: 'string', default: 'fast,best' },
    parts: { type: 'string', default: Object.keys(PARTS).join() },
    set: { type: 'string', default: 'sap-tuning' },
    rows: { type: 'string', default: 'Infinity' },
    rounds: { type: 'string', default: '5' },
    against: { type: 'string' },
  },
});
const [data] = positionals;
const parts = values.parts.split(',');
if (!data || !parts.every((part) => part in PARTS)) {
  console.error(
    `npm run bench:speed -- DATA [--models fast,best] [--parts ${Object.keys(PARTS).join()}] [--set NAME] [--rows N] [--rounds N] [--against CHECKOUT]`,
  );
  process.exit(2);
}

const rows = sampleOf(readTestSet(data, values.set), Number(values.rows));
console.log(
  `${rows.length} rows, beam ${DEFAULT_BEAM}, ${availableParallelism()} cores of ${cpus()[0]?.model}`,
);
for (const model of values.models.split(',').map((name) => chooseModel(PAIR, name))) {
  if (!isInstalled(model)) await installModel(model);
  console.log();
  printHead(model.title, 'Measured', 'Against', 'Ratio');
  for (const part of parts)
    await PARTS[part]!({
      data,
      model,
      rows,
      rounds: Number(values.rounds),
      against: values.against,
    });
}

/** Our decoder with terms enforced, beside CTranslate2 int8 without terms, and beside itself. */
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_BEAM, type EngineOptions } from '../../src-main/engine/engine.ts';
import { folderOf } from '../../src-main/engine/files/manifest.ts';
import { printRow } from '../figures.ts';
import { askPython, CACHE, sacreBleu } from '../peers/python.ts';
import { sampleOf, type TestRow } from '../test-sets.ts';
import { runInCheckout } from './checkout.ts';
import { fastest, inTurns, rateOf, type Run, runRows, type Trial, withEngine } from './trial.ts';

interface Settings {
  readonly workers: number;
  readonly threads: number;
  readonly batch: number;
}

const cores = availableParallelism();

function theirs({ model }: Trial, rows: readonly TestRow[], settings: readonly Settings[]): Run[] {
  return askPython('ctranslate.py', {
    base: folderOf(model),
    converted: join(CACHE, `ctranslate2-${model.name}`),
    shape: model.base.shape,
    prompt: model.prompt,
    beam: DEFAULT_BEAM,
    sentences: rows.map(({ src }) => src),
    settings,
  });
}

const ours = (trial: Trial, options: EngineOptions = {}): Promise<Run> =>
  withEngine(trial, options, (engine) => runRows(engine, trial.rows));

function printRatio(measure: string, own: Run, other: Run): void {
  printRow(measure, rateOf(own), rateOf(other), (other.seconds / own.seconds).toFixed(2));
}

/** CTranslate2's settings are chosen by a trial on a third of the rows. */
function fastestSettings(trial: Trial): Settings {
  const candidates = [
    ...[8, 16, 32].map((batch) => ({ workers: cores, threads: 1, batch })),
    { workers: 1, threads: cores, batch: 32 },
  ];
  const runs = theirs(trial, sampleOf(trial.rows, trial.rows.length / 3), candidates);
  return candidates[runs.indexOf(fastest(runs))]!;
}

export async function document(trial: Trial): Promise<void> {
  const settings = fastestSettings(trial);
  const { against } = trial;
  const [own, other, plain, earlier] = await inTurns(trial.rounds, [
    () => ours(trial),
    async () => theirs(trial, trial.rows, [settings])[0]!,
    () => ours(trial, { method: 'plain' }),
    ...(against ? [async () => runInCheckout(against, trial)] : []),
  ]);
  printRatio(`A document, against CTranslate2 at ${JSON.stringify(settings)}`, own!, other!);
  printRatio('Our `plain`, against terms enforced', plain!, own!);
  if (earlier) printRatio('A document, against the other commit', own!, earlier);
}

export async function single(trial: Trial): Promise<void> {
  const rows = sampleOf(trial.rows, 40);
  // On some CPUs it is several times faster on one thread than on two.
  const settings = [1, cores].map((threads) => ({ workers: 1, threads, batch: 1 }));
  const [own, other] = await inTurns(trial.rounds, [
    () => withEngine(trial, { noWorkers: true }, (engine) => runRows(engine, rows, 1)),
    async () => fastest(theirs(trial, rows, settings)),
  ]);
  printRatio('One at a time, against CTranslate2', own!, other!);
}

export async function quality(trial: Trial): Promise<void> {
  const references = trial.rows.map(({ ref }) => ref);
  const [own, exact] = [await ours(trial), await ours(trial, { exact: true })].map(
    ({ outputs }) => sacreBleu(outputs, references).chrf,
  ) as [number, number];
  const figures = [own, exact, own - exact].map((figure) => figure.toFixed(2));
  printRow('chrF, against float32 with every piece and no pruning', ...figures);
}

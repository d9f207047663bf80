/** Repairs and completions, beside translations of the same segments. */
import type { Translator } from '../../src-main/decoding/translator.ts';
import type { Assistant } from '../../src-main/workbench/assist/bitext.ts';
import { createCompleter } from '../../src-main/workbench/assist/completion.ts';
import { installedAligner } from '../../src-main/workbench/translators.ts';
import { originalOf, seeded } from '../assist/simulation.ts';
import { printRow } from '../figures.ts';
import { readRows, repairRows, type Row } from '../repair/drafts.ts';
import { sampleOf, type TestRow } from '../test-sets.ts';
import { inTurns, PAIR, type Run, runRows, timed, type Trial, withEngine } from './trial.ts';

const SAMPLE = { drafts: 150, completed: 24, typed: 12 };

/** The mean time for one output of each side, and their ratio. */
function printTimes(measure: string, own: Run, other: Run): void {
  const times = [own, other].map(({ seconds, outputs }) => (1000 * seconds) / outputs.length);
  const ratio = times[0]! / times[1]!;
  printRow(measure, ...times.map((time) => `${time.toFixed(1)} ms`), ratio.toFixed(2));
}

const assistantOf = ({ translate }: Translator): Assistant => ({ pair: PAIR, translate });

/** Nearly every tuning draft needs a repair, and the termbase does not know the word to replace. */
export async function repair(trial: Trial): Promise<void> {
  const setup = { data: trial.data, rows: SAMPLE.drafts, assistant: { pair: PAIR }, shows: false };
  const rows = readRows<Row & { draft: string }>(setup, 'sap-tune');
  const aligner = installedAligner();
  await aligner?.embed('This loads the model.');
  const repairing = (helper?: Assistant['aligner']) => (): Promise<Run> =>
    withEngine(trial, {}, (engine) =>
      timed(async () => {
        const assistant = { ...assistantOf(engine), aligner: helper };
        const results = await repairRows({ ...setup, assistant }, rows, ({ draft }) => draft);
        return results.map(({ repair }) => repair.target.text);
      }),
    );
  const [afresh, alone, helped] = await inTurns(trial.rounds, [
    () => withEngine(trial, {}, (engine) => runRows(engine, rows)),
    repairing(),
    ...(aligner ? [repairing(aligner)] : []),
  ]);
  await aligner?.close();
  printTimes('Repairing a draft, against translating afresh', alone!, afresh!);
  if (helped) printTimes('… with the word aligner', helped, afresh!);
}

/** Asks for a completion of each of these beginnings of each row's reference, one at a time. */
function completing(
  engine: Translator,
  rows: readonly TestRow[],
  lengthsOf: (reference: string) => number[],
): Promise<Run> {
  return timed(async () => {
    const outputs: string[] = [];
    for (const row of rows) {
      const [complete, original] = [createCompleter(assistantOf(engine)), originalOf(row)];
      for (const length of lengthsOf(row.ref))
        outputs.push((await complete(original, row.ref.slice(0, length))) ?? '');
    }
    return outputs;
  });
}

/** The translator types the reference letter by letter, or begins to type at a random letter of it. */
export function completion(trial: Trial): Promise<void> {
  return withEngine(trial, { noWorkers: true }, async (engine) => {
    async function compare(
      measure: string,
      count: number,
      lengthsOf: Parameters<typeof completing>[2],
    ): Promise<void> {
      const rows = sampleOf(trial.rows, count);
      const [own, other] = await inTurns(trial.rounds, [
        () => completing(engine, rows, lengthsOf),
        () => runRows(engine, rows, 1),
      ]);
      printTimes(`${measure}, against translating the segment`, own!, other!);
    }
    await compare('A completion at every letter', SAMPLE.typed, ({ length }) =>
      Array.from({ length }, (_, at) => at + 1),
    );
    const random = seeded();
    const places = new Map(trial.rows.map(({ ref }) => [ref, random(1, ref.length)]));
    await compare('A first completion', SAMPLE.completed, (ref) => [places.get(ref)!]);
  });
}

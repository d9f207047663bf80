import { extname } from 'node:path';
import { writeTmx } from '../../formats/memories/tmx-writer.ts';
import { InputError } from '../../platform/errors.ts';
import { requireWritable, writeAtomically } from '../../platform/files.ts';
import { isPair } from '../../text/aligned-rows.ts';
import { alignDocuments } from '../../workbench/alignment/align.ts';
import { unitsOf } from '../../workbench/alignment/units.ts';
import { installedAligner } from '../../workbench/translators.ts';
import { language, parse, required, UsageError } from '../arguments.ts';
import { printRow, progressLine, say } from '../output.ts';

export const usage = `intarsia align SOURCE TARGET --from LANG --to LANG -o OUT.tmx [--doubtful] [--json]

SOURCE and TARGET are a document and its translation, or two folders of them.
  --doubtful  also writes the pairs that may be wrong

intarsia termbase extract OUT.tmx then finds the terms in the result.`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    from: { type: 'string' },
    to: { type: 'string' },
    output: { type: 'string', short: 'o' },
    doubtful: { type: 'boolean' },
    json: { type: 'boolean' },
  });
  const [source, target, ...more] = positionals;
  if (!source || !target || more.length > 0) throw new UsageError('give one SOURCE and one TARGET');
  const pair = { from: language(values.from, '--from'), to: language(values.to, '--to') };
  const output = required(values.output, '-o');
  if (extname(output).toLowerCase() !== '.tmx') {
    throw new InputError(output, 'the memory is written as TMX, so the name must end in .tmx');
  }
  requireWritable(output);

  const aligner = installedAligner();
  const options = { aligner, onProgress: progressLine('Aligning') };
  const alignment = await alignDocuments([source, target], pair, options).finally(() =>
    aligner?.close(),
  );
  const { files, rows, notices } = alignment;
  for (const notice of notices) say(`${notice}; it was left out`);
  const units = unitsOf(alignment, values.doubtful ?? false);
  if (units.length === 0)
    throw new InputError(target, 'all of its pairs are doubtful; --doubtful writes them');
  writeAtomically(output, writeTmx(units));

  const doubtful = rows.filter((row) => isPair(row) && row.isDoubtful).length;
  const unpaired = rows.filter((row) => !isPair(row)).length;
  if (!aligner && doubtful > 0)
    say('Fewer pairs are doubtful with the word aligner: intarsia models install aligner');
  if (values.json) return printRow({ units: units.length, doubtful, unpaired, files });
  console.log(
    `Units written: ${units.length}. Doubtful pairs ${values.doubtful ? 'among them' : 'left out'}: ${doubtful}. Sentences without a partner: ${unpaired}.`,
  );
}

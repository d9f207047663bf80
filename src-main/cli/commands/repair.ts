import { requireWritable } from '../../platform/files.ts';
import { wordDifference } from '../../text/difference.ts';
import {
  faultySegments,
  repairSegments,
  requireCopyName,
} from '../../workbench/assist/file-repair.ts';
import { writeRepairs, type SegmentRepair } from '../../workbench/assist/file-repair.ts';
import { installedAligner } from '../../workbench/translators.ts';
import { parse, required, single } from '../arguments.ts';
import { readBilingual } from '../bilingual.ts';
import { installedModel } from '../installed-model.ts';
import { printRow, progressLine } from '../output.ts';
import { openTermbases, sayTermFaults } from '../termbases.ts';

export const usage = `intarsia repair FILE --termbase FILE… [-o OUT] [--from LANGUAGE] [--to LANGUAGE] [--json]

Makes a bilingual file or a TMX follow the termbases: each forbidden or missing term is put right,
with the words that agree with it. All else stays, and so do locked segments, whose faults are only
named. Without -o, the repairs are only listed.
  --plain-only  leave a missing term alone unless the termbase knows the word in its place
  --model NAME  see: intarsia models list. Without an installed model, grammar alone decides
  --json        one object: {segments, repaired, open, locked, repairs}`;

function rowOf(repair: SegmentRepair): object {
  const { id, bitext, target, repaired, open, warnings, reasons, confidence, ticked } = repair;
  return {
    id,
    source: bitext.source.text,
    before: bitext.target.text,
    after: target.text,
    repaired,
    open,
    doubts: warnings.map(({ message }) => message),
    reasons,
    confidence: Number(confidence.toFixed(2)),
    ticked,
  };
}

const MARKS = { same: ['', ''], removed: ['[-', '-]'], added: ['{+', '+}'] };

function print({ id, bitext, target, repaired, open, warnings }: SegmentRepair): void {
  const marked = wordDifference(bitext.target.text, target.text).map(({ kind, text }) =>
    MARKS[kind].join(text),
  );
  if (repaired.length > 0) console.log(`${id}: ${marked.join('')}`);
  for (const { message } of warnings) console.log(`${id}: ${message}`);
  for (const term of open) console.log(`${id}: not repaired: “${term}”`);
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    termbase: { type: 'string', multiple: true },
    from: { type: 'string' },
    to: { type: 'string' },
    output: { type: 'string', short: 'o' },
    'plain-only': { type: 'boolean', default: false },
    model: { type: 'string' },
    json: { type: 'boolean' },
  });
  const path = single(positionals, 'FILE');
  const paths = required(values.termbase, '--termbase');
  const { output } = values;
  const { pair, segments } = await readBilingual(path, values);
  if (output !== undefined) {
    requireCopyName(path, output);
    requireWritable(output);
  }

  const termbases = await openTermbases(paths, { pair, enforced: true });
  const faulty = faultySegments(segments, termbases, pair);
  for (const termbase of termbases) termbase.close();
  sayTermFaults(path, faulty, pair);
  const unlocked = faulty.filter(({ locked }) => !locked);
  const translator =
    unlocked.length > 0
      ? await installedModel(pair, values.model, 'Repairing by grammar alone.')
      : undefined;
  const aligner = installedAligner();
  const repairs = await repairSegments(
    { pair, aligner, translate: translator?.translate.bind(translator) },
    unlocked,
    {
      plainOnly: values['plain-only'],
      progress: progressLine('Repairing'),
    },
  ).finally(() => Promise.all([translator?.close(), aligner?.close()]));
  if (output !== undefined) await writeRepairs(path, output, repairs, pair);

  const count = (field: 'repaired' | 'open'): number =>
    repairs.filter((each) => each[field].length > 0).length;
  const counts = { segments: segments.length, repaired: count('repaired'), open: count('open') };
  const locked = faulty.length - unlocked.length;
  if (values.json) return printRow({ ...counts, locked, repairs: repairs.map(rowOf) });
  repairs.forEach(print);
  console.log(
    `Segments: ${counts.segments}, repaired: ${counts.repaired}, still open: ${counts.open}` +
      (locked > 0 ? `, locked and so not repaired: ${locked}` : ''),
  );
}

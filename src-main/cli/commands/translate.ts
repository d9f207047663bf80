import { DEVICES } from '../../engine/devices.ts';
import { InputError } from '../../platform/errors.ts';
import { requireWritable } from '../../platform/files.ts';
import { baseLanguage } from '../../text/language.ts';
import { exportDocument, openDocument } from '../../workbench/documents.ts';
import { openMemoryFile } from '../../workbench/memories/open.ts';
import { type Outcome, type Resources, translateDocument } from '../../workbench/translation.ts';
import { ENGINE_NAMES, openTranslator } from '../../workbench/translators.ts';
import { language, oneOf, parse, required, single, UsageError, wholeNumber } from '../arguments.ts';
import { progressLine, say } from '../output.ts';
import { openTermbases } from '../termbases.ts';
import { translateRows } from '../translate-rows.ts';
import { install } from './models.ts';

export const usage = `intarsia translate FILE --from LANGUAGE --to LANGUAGE -o OUT [OPTIONS]
intarsia translate --jsonl --from LANGUAGE --to LANGUAGE [OPTIONS]

Translates a document into the same format, or rows {src, terms?, keep?, prefix?} from stdin.
  --termbase FILE   enforce a TBX file, a glossary or a termbase database; may be repeated
  --reference FILE  only report a termbase's terms; may be repeated
  --memory FILE     use the exact matches of a TMX file or a memory database; may be repeated
  --engine NAME     ${ENGINE_NAMES.join(', ')}; intrus unless given
  --model NAME      see: intarsia models list
  --beam N          the width of the search; 4 unless given
  --device DEVICE   ${DEVICES.join(', ')}
  --threads N       all cores, up to 8, unless given
  --offline         fail rather than download a missing model
  --abbreviation TEXT, --hidden   as for: intarsia segments`;

const OPTIONS = {
  from: { type: 'string' },
  to: { type: 'string' },
  output: { type: 'string', short: 'o' },
  jsonl: { type: 'boolean', default: false },
  termbase: { type: 'string', multiple: true },
  reference: { type: 'string', multiple: true },
  memory: { type: 'string', multiple: true },
  engine: { type: 'string', default: 'intrus' },
  model: { type: 'string' },
  beam: { type: 'string' },
  device: { type: 'string', default: 'auto' },
  threads: { type: 'string' },
  offline: { type: 'boolean', default: false },
  abbreviation: { type: 'string', multiple: true },
  hidden: { type: 'boolean', default: false },
} as const;

function warningsOf({ terms, doubts }: Outcome): string[] {
  const lacking = terms.filter(
    ({ place, status, term }) => !place && status !== 'nested' && term.targets[0],
  );
  return [
    ...lacking.map(
      ({ term, status }) => `${status} term: "${term.term}" is "${term.targets[0]!.text}"`,
    ),
    ...doubts,
  ];
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, OPTIONS);
  if (values.jsonl && (positionals.length > 0 || values.output !== undefined)) {
    throw new UsageError('--jsonl reads stdin and writes stdout, and takes no FILE or -o');
  }
  const job = values.jsonl
    ? null
    : { path: single(positionals, 'FILE'), out: required(values.output, '-o') };
  const settings = {
    engine: oneOf(values.engine, ENGINE_NAMES, '--engine'),
    model: values.model,
    device: oneOf(values.device, DEVICES, '--device'),
    beam: values.beam === undefined ? undefined : wholeNumber(values.beam, 1, 32, '--beam'),
    threads:
      values.threads === undefined ? undefined : wholeNumber(values.threads, 1, 256, '--threads'),
  };
  const pair = { from: language(values.from, '--from'), to: language(values.to, '--to') };

  // Everything that can be wrong with the user's files is found before the model is fetched.
  const reading = { ...pair, abbreviations: values.abbreviation, hidden: values.hidden };
  const opened = job && { ...job, ...openDocument(job.path, reading) };
  if (opened) {
    const { path, out, document } = opened;
    requireWritable(out);
    if (document.to && baseLanguage(document.to) !== baseLanguage(pair.to)) {
      throw new InputError(
        path,
        `it is to be translated into ${document.to}, but --to is ${pair.to}`,
      );
    }
    if (document.segments.length === 0) say(`${path}: there is no text to translate`);
  }
  const termbases = [
    ...(await openTermbases(values.termbase ?? [], { pair, enforced: true })),
    ...(await openTermbases(values.reference ?? [], { pair, enforced: false })),
  ];
  const memories = await Promise.all(
    (values.memory ?? []).map((path) => openMemoryFile(path, pair)),
  );
  const translator = await openTranslator(pair, {
    ...settings,
    onDevice: (device, fault) => fault && say(`Translating on the ${device}: ${fault}`),
    async onMissing(model) {
      const cure = `Run: intarsia models install ${model.name}`;
      if (values.offline)
        throw new InputError(
          model.name,
          `this model is not installed, and --offline was given. ${cure}`,
        );
      await install(model);
    },
  });
  const resources: Resources = { pair, translator, termbases, memories };
  try {
    if (!opened) return await translateRows(resources);
    const { path, out, file, document } = opened;
    const progress = progressLine('Translating');
    let failures = 0;
    const segments = await translateDocument(
      resources,
      document.segments,
      ({ id }, outcome, fraction) => {
        if (typeof outcome === 'string') failures++;
        const warnings =
          typeof outcome === 'string' ? [`not translated: ${outcome}`] : warningsOf(outcome);
        for (const warning of warnings) say(`${file.name}, segment ${id}: ${warning}`);
        progress(fraction);
      },
    );
    exportDocument(file, segments, out, { to: pair.to, sourcePath: path });
    if (failures > 0)
      throw new InputError(out, `written, but ${failures} of its segments could not be translated`);
  } finally {
    await Promise.all([translator, ...termbases, ...memories].map((resource) => resource.close()));
  }
}

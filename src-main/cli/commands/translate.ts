import { DEVICES } from '../../engine/devices.ts';
import type { Document, DocumentSegment } from '../../formats/documents/document.ts';
import { ADDRESSES } from '../../languages/address.ts';
import { InputError } from '../../platform/errors.ts';
import { requireWritable } from '../../platform/files.ts';
import { baseLanguage, canonicalLanguage, type LanguagePair } from '../../text/language.ts';
import { faultySegments } from '../../workbench/assist/file-repair.ts';
import { exportDocument, openDocument } from '../../workbench/documents.ts';
import { NOTATIONS } from '../../workbench/drafting/notation.ts';
import { CONTEXT_MATCH } from '../../workbench/memories/matches.ts';
import { openMemory, requirePair } from '../../workbench/memories/open.ts';
import { type Outcome, type Resources, translateDocument } from '../../workbench/translation.ts';
import { ENGINE_NAMES, openTranslator } from '../../workbench/translators.ts';
import { language, oneOf, parse, required, single, UsageError, wholeNumber } from '../arguments.ts';
import { progressLine, say } from '../output.ts';
import { READING_FLAGS, READING_USAGE, readingOptions, reportReading } from '../reading.ts';
import { beginsWithDrafts } from '../row-drafts.ts';
import { DRAFTS_FLAGS, DRAFTS_USAGE, openServerDrafts, serverFrom } from '../server-drafts.ts';
import type { ServerDrafts } from '../server-drafts.ts';
import { openTermbases, sayTermFaults } from '../termbases.ts';
import { MissingModel, translateRows } from '../translate-rows.ts';
import { install } from './models.ts';

export const usage = `intarsia translate FILE --from LANGUAGE --to LANGUAGE -o OUT [OPTIONS]
intarsia translate --jsonl --from LANGUAGE --to LANGUAGE [OPTIONS]

Translates a document into the same format, or rows {src, terms?, draft?, keep?, prefix?} from stdin.
  --termbase FILE      enforce a TBX file, a glossary or a termbase database; may be repeated
  --reference FILE     only report a termbase's terms; may be repeated
  --memory FILE        use the matches and the wording of a TMX file or a memory database; may be repeated
  --min-match N        the lowest match to use, in per cent; 100 unless given
  --notation NAME      target writes 1,500.5 as 1.500,5 in German, and is the default; source does not
  --address FORM       ${ADDRESSES.join(', ')}; as in the memories unless given, or else formal
  --engine NAME        ${ENGINE_NAMES.join(', ')}; intrus unless given
  --model NAME         see: intarsia models list
  --beam N             the width of the search; 4 unless given
  --device DEVICE      ${DEVICES.join(', ')}
  --threads N          all cores, up to 8, unless given
  --offline            fail rather than download a missing model
${DRAFTS_USAGE}
${READING_USAGE}`;

const OPTIONS = {
  from: { type: 'string' },
  to: { type: 'string' },
  output: { type: 'string', short: 'o' },
  jsonl: { type: 'boolean', default: false },
  termbase: { type: 'string', multiple: true },
  reference: { type: 'string', multiple: true },
  memory: { type: 'string', multiple: true },
  'min-match': { type: 'string', default: '100' },
  notation: { type: 'string' },
  address: { type: 'string' },
  engine: { type: 'string', default: 'intrus' },
  model: { type: 'string' },
  beam: { type: 'string' },
  device: { type: 'string', default: 'auto' },
  threads: { type: 'string' },
  offline: { type: 'boolean', default: false },
  ...DRAFTS_FLAGS,
  ...READING_FLAGS,
} as const;

function warningsOf({ terms, findings, doubts }: Outcome): string[] {
  const lacking = terms.filter(
    ({ place, status, term }) => !place && status !== 'nested' && term.targets[0],
  );
  return [
    ...lacking.map(
      ({ term, status }) => `${status} term: "${term.term}" is "${term.targets[0]!.text}"`,
    ),
    ...new Set([
      ...doubts,
      ...findings.flatMap(({ kind, message }) =>
        ['fact', 'omission'].includes(kind) ? message : [],
      ),
    ]),
  ];
}

/**
 * The languages to translate a document in. A bilingual file that names a region, such as `de-CH`,
 * adds it to a plain `de`. Throws an InputError if the file is meant for another language.
 */
function pairFor(path: string, document: Document, given: LanguagePair): LanguagePair {
  const [from, to] = [document.from, document.to].map((code) => code && canonicalLanguage(code));
  if (to && baseLanguage(to) !== baseLanguage(given.to)) {
    throw new InputError(path, `it is to be translated into ${to}, but --to is ${given.to}`);
  }
  if (from && baseLanguage(from) !== baseLanguage(given.from)) {
    say(`${path}: it names ${from} as its source language, but is read as ${given.from}`);
  }
  const withRegion = (code: string, own?: string): string =>
    own && baseLanguage(own) === code ? own : code;
  return { from: withRegion(given.from, from), to: withRegion(given.to, to) };
}

/** Drafts a document's segments, and says what is wrong with each. */
async function draftAll(
  resources: Resources,
  name: string,
  document: Document,
  drafts: ServerDrafts | undefined,
): Promise<{ segments: DocumentSegment[]; failures: number }> {
  const { termbases, pair } = resources;
  const progress = progressLine('Translating');
  let failures = 0;
  const segments = await translateDocument(
    resources,
    document.segments,
    ({ id }, outcome, fraction) => {
      if (drafts?.hasStopped) return;
      if (typeof outcome === 'string') failures++;
      const warnings =
        typeof outcome === 'string' ? [`not translated: ${outcome}`] : warningsOf(outcome);
      for (const warning of warnings) say(`${name}, segment ${id}: ${warning}`);
      progress(fraction);
    },
  );
  drafts?.requireRunning();
  sayTermFaults(name, faultySegments(document.segments, termbases, pair), pair);
  return { segments, failures };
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
  // `copy` and `pseudo` write the source's language, so its notation is the right one.
  const usual = ['copy', 'pseudo'].includes(settings.engine) ? 'source' : 'target';
  const notation = oneOf(values.notation ?? usual, NOTATIONS, '--notation');
  const address =
    values.address === undefined ? undefined : oneOf(values.address, ADDRESSES, '--address');
  const leastMatch = wholeNumber(values['min-match'], 50, CONTEXT_MATCH, '--min-match');
  const server = serverFrom(values);
  const given = { from: language(values.from, '--from'), to: language(values.to, '--to') };

  // Everything that can be wrong with the user's files is found before the model is fetched.
  const reading = { ...given, ...readingOptions(values) };
  const opened = job && { ...job, ...(await openDocument(job.path, reading)) };
  if (opened) reportReading(opened.path, opened.document, reading);
  const pair = opened ? pairFor(opened.path, opened.document, given) : given;
  if (opened) requireWritable(opened.out);
  if (opened?.document.segments.length === 0) say(`${opened.path}: there is no text to translate`);
  const termbases = [
    ...(await openTermbases(values.termbase ?? [], { pair, enforced: true })),
    ...(await openTermbases(values.reference ?? [], { pair, enforced: false })),
  ];
  const memories = (values.memory ?? []).map((path) => openMemory(path));
  for (const memory of memories) requirePair(memory, pair);
  const drafts = server && (await openServerDrafts(server, pair, { ...settings, out: job?.out }));
  const translator =
    drafts ??
    (await openTranslator(pair, {
      ...settings,
      onDevice: (device, fault) => fault && say(`Translating on the ${device}: ${fault}`),
      async onMissing(model) {
        const advice = `Run: intarsia models install ${model.name}`;
        if (values.offline)
          throw new InputError(
            model.name,
            `this model is not installed, and --offline was given. ${advice}`,
          );
        await install(model);
      },
    }).catch(async (error: unknown) => {
      if (opened || values.model !== undefined || !(await beginsWithDrafts())) throw error;
      return new MissingModel(error);
    }));
  const hasModel = !(translator instanceof MissingModel) && usual === 'target';
  const translate = drafts
    ? drafts.assistant.translate
    : hasModel
      ? translator.translate
      : undefined;
  const resources: Resources = {
    pair,
    translator,
    termbases,
    memories,
    leastMatch,
    notation,
    address,
  };
  async function close(): Promise<void> {
    const open = [translator, ...termbases, ...memories.map(({ db }) => db)];
    await Promise.all(open.map((resource) => resource.close()));
  }
  if (!opened)
    return translateRows(resources, { translate, offline: values.offline })
      .then(drafts?.requireRunning)
      .finally(close);
  const { out, file, document } = opened;
  // The model gives its memory back before the export needs its own.
  const { segments, failures } = await draftAll(resources, file.name, document, drafts).finally(
    close,
  );
  await exportDocument(file, segments, out, { to: pair.to });
  if (failures > 0)
    throw new InputError(out, `written, but ${failures} of its segments could not be translated`);
  drafts?.finish();
}

import { compileEncoder } from '../../engine/aligner/graph.ts';
import {
  allModels,
  describePair,
  isAligner,
  modelNamed,
  preferModel,
} from '../../engine/files/catalogue.ts';
import type { Stated } from '../../engine/files/description.ts';
import {
  addModelFolder,
  installModel,
  modelToInstall,
  removeModel,
} from '../../engine/files/installation.ts';
import { downloadSize, folderOf, isInstalled, type Manifest } from '../../engine/files/manifest.ts';
import { compile } from '../../engine/graphs/compile.ts';
import { InputError } from '../../platform/errors.ts';
import { type ModelSummary, summarise, summariseModels } from '../../workbench/models.ts';
import { language, oneOf, parse, required, single, UsageError } from '../arguments.ts';
import { printRow, progressLine, say } from '../output.ts';

export const usage = `intarsia models list [--json]
intarsia models install NAME [--from LANGUAGE] [--to LANGUAGE] [--json]
intarsia models add FOLDER [--from LANGUAGE] [--to LANGUAGE] [--json]
intarsia models use NAME
intarsia models remove NAME

install downloads a model from huggingface.co, or repairs it. NAME is one from the list, or any
OPUS-MT model, such as opus-mt-en-es. add copies a model from a folder. --from and --to choose the
pair of a model that serves several. use makes an installed model the default for its pair.
The model named aligner finds terms in drafts and aligns documents, in about 50 languages.`;

const ACTIONS = ['list', 'install', 'add', 'use', 'remove'] as const;

const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`;

export function install(model: Manifest): Promise<Manifest> {
  const size = downloadSize(model) > 0 ? `, ${megabytes(downloadSize(model))}` : '';
  say(`Fetching the model ${model.name} (${model.base.repository}${size}) into ${folderOf(model)}`);
  return installModel(model, { onProgress: progressLine('Downloading') });
}

function printTable(models: readonly ModelSummary[]): void {
  const header = ['Name', 'Pair', 'Base', 'Licence', 'Size', 'State', 'Quality'];
  const rows = models.map((model) => [
    model.name,
    model.kind === 'aligner' ? 'many' : `${model.from} → ${model.to}`,
    model.base ?? 'from a folder',
    model.licence ?? 'not stated',
    megabytes(model.bytes),
    (model.installed ? (model.default ? 'installed, in use' : 'installed') : 'not installed') +
      (model.recommended && !model.default ? ', recommended' : ''),
    model.kind === 'aligner' ? 'finds terms in drafts' : (model.quality ?? 'unmeasured'),
  ]);
  const widths = header.map((title, at) =>
    Math.max(title.length, ...rows.map((row) => row[at]!.length)),
  );
  for (const row of [header, ...rows]) {
    console.log(
      row
        .map((cell, at) => cell.padEnd(widths[at]!))
        .join('  ')
        .trimEnd(),
    );
  }
}

function use(model: Manifest): void {
  if (!isInstalled(model) && !isAligner(model)) {
    throw new InputError(
      model.name,
      `it is not installed. Run: intarsia models install ${model.name}`,
    );
  }
  preferModel(model);
  say(`${describePair(model)} is now translated with ${model.name}.`);
}

function remove(model: Manifest): void {
  const wasInstalled = isInstalled(model);
  removeModel(model);
  say(wasInstalled ? `Removed ${model.name}.` : `${model.name} was not installed.`);
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    json: { type: 'boolean', default: false },
    from: { type: 'string' },
    to: { type: 'string' },
  });
  const [given, ...rest] = positionals;
  const action = oneOf(required(given, 'an action'), ACTIONS, 'the action');
  if (action === 'list') {
    if (rest.length > 0) throw new UsageError('list takes no name');
    return values.json ? summariseModels().forEach(printRow) : printTable(summariseModels());
  }
  const subject = single(rest, action === 'add' ? 'FOLDER' : 'NAME');
  if (action === 'use') return use(modelNamed(subject, allModels()));
  if (action === 'remove') return remove(modelNamed(subject, allModels()));

  const stated: Stated = {
    from: values.from && language(values.from, '--from'),
    to: values.to && language(values.to, '--to'),
  };
  const model = await (action === 'add'
    ? addModelFolder(subject, stated)
    : install(modelToInstall(subject, stated)));
  await (isAligner(model)
    ? compileEncoder(model)
    : compile(model, { adapted: true, precision: 'int8' }));
  const summary = summarise(model);
  if (values.json) printRow(summary);
  if (isAligner(model)) return say(`${model.name} is ready.`);
  const hint = summary.default
    ? ''
    : ` To make it the default, run: intarsia models use ${model.name}`;
  say(`${model.name} is ready, for ${describePair(model)}.${hint}`);
}

import {
  downloadSize,
  listModels,
  type Manifest,
  modelNamed,
} from '../../engine/files/catalogue.ts';
import {
  addModelFolder,
  folderOf,
  installModel,
  isInstalled,
  removeModel,
} from '../../engine/files/installation.ts';
import { compile } from '../../engine/graphs/compile.ts';
import { oneOf, parse, required, single } from '../arguments.ts';
import { printRow, progressLine, say } from '../output.ts';

export const usage = `intarsia models list [--json]
intarsia models install NAME
intarsia models add FOLDER
intarsia models remove NAME

install downloads a model's base from huggingface.co, or repairs it. add copies it from a folder.`;

const megabytes = (model: Manifest): string => `${Math.round(downloadSize(model) / 1e6)} MB`;

export async function install(model: Manifest): Promise<void> {
  say(
    `Fetching the model ${model.name} (${model.base.repository}, ${megabytes(model)}) into ${folderOf(model)}`,
  );
  await installModel(model, { onProgress: progressLine('Downloading') });
}

function list(asJson: boolean): void {
  for (const model of listModels()) {
    const { name, title, from, to, base } = model;
    const installed = isInstalled(model);
    if (asJson) {
      printRow({
        name,
        title,
        from,
        to,
        base: base.repository,
        licence: base.licence,
        bytes: downloadSize(model),
        installed,
      });
    } else {
      const state = installed ? 'installed' : 'not installed';
      console.log(
        [name, `${from} → ${to}`, base.repository, base.licence, megabytes(model), state].join(
          '  ',
        ),
      );
    }
  }
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, { json: { type: 'boolean', default: false } });
  const [given, ...rest] = positionals;
  const action = oneOf(
    required(given, 'an action'),
    ['list', 'install', 'add', 'remove'],
    'the action',
  );
  if (action === 'list') return list(values.json);
  const model =
    action === 'add'
      ? await addModelFolder(single(rest, 'FOLDER'))
      : modelNamed(single(rest, 'NAME'));
  if (action === 'remove') {
    removeModel(model);
    return say(`Removed ${model.name}.`);
  }
  if (action === 'install') await install(model);
  await compile(model, { adapted: true, precision: 'int8' });
  say(`${model.name} is ready.`);
}

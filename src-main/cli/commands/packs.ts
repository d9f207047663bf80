import {
  addPackFile,
  installPack,
  removePack,
  summarisePacks,
} from '../../workbench/spelling/packs.ts';
import { language, oneOf, parse, required, single, UsageError } from '../arguments.ts';
import { printRow, progressLine, say } from '../output.ts';

export const usage = `intarsia packs list [--json]
intarsia packs install LANGUAGE [--json]
intarsia packs add FILE [--json]
intarsia packs remove LANGUAGE

A language pack adds a spelling dictionary. Word forms need none. install downloads a pack from npm,
or repairs it. add copies one from a file, which list gives the address of.`;

const ACTIONS = ['list', 'install', 'add', 'remove'] as const;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, { json: { type: 'boolean', default: false } });
  const [given, ...rest] = positionals;
  const action = oneOf(required(given, 'an action'), ACTIONS, 'the action');
  if (action === 'list') {
    if (rest.length > 0) throw new UsageError('list takes no language');
    if (values.json) return summarisePacks().forEach(printRow);
    for (const { language, name, licence, installed, url } of summarisePacks()) {
      const state = installed ? 'installed' : 'not installed';
      console.log(
        [language.padEnd(5), name.padEnd(21), licence.padEnd(19), state.padEnd(13), url].join('  '),
      );
    }
    return;
  }
  const code = (): string => language(single(rest, 'LANGUAGE'), 'LANGUAGE');
  if (action === 'remove') {
    const { name, installed } = removePack(code());
    return say(
      installed ? `Removed the pack for ${name}.` : `The pack for ${name} was not installed.`,
    );
  }
  const pack = await (action === 'add'
    ? addPackFile(single(rest, 'FILE'))
    : installPack(code(), { onProgress: progressLine('Downloading') }));
  if (values.json) printRow(pack);
  say(`Spelling is now checked in ${pack.name}.`);
}

// npm run bench:documents -- DATA [--only PART] [--keep FOLDER] [--model NAME] [--okapi FOLDER]
// The samples are in DATA/formats, in a folder for each kind that contract.ts lists.
// `pages` needs LibreOffice and Poppler. --keep leaves the exports and the page images in a folder.
// `tools` runs with --okapi, which names a folder of Okapi's jars; it needs Java and gettext too.
// With --model, `markup` also translates its strings into German.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkContract, checkDamaged } from './documents/contract.ts';
import { timeGrowth } from './documents/growth.ts';
import { checkMarkup } from './documents/markup.ts';
import { comparePages } from './documents/pages.ts';
import { timeLongDocuments } from './documents/scale.ts';
import { scoreSplitter } from './documents/sentences.ts';
import { judgeExports } from './documents/tools.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    keep: { type: 'string' },
    model: { type: 'string' },
    okapi: { type: 'string' },
  },
});
const [data] = positionals;
if (!data) throw new Error('Give the data folder.');
const formats = resolve(data, 'formats');
const scratch = resolve(values.keep ?? mkdtempSync(join(tmpdir(), 'intarsia-bench-')));
mkdirSync(scratch, { recursive: true });

const PARTS: Record<string, () => void | Promise<void>> = {
  contract: () => checkContract(formats),
  damage: () => checkDamaged(formats),
  sentences: () => scoreSplitter(join(formats, 'segmentation')),
  pages: () => comparePages(formats, scratch),
  scale: () => timeLongDocuments(data, scratch),
  growth: () => timeGrowth(scratch),
  tools: () => (values.okapi ? judgeExports(formats, scratch, values.okapi) : undefined),
  markup: () => checkMarkup(data, scratch, values.model),
};

try {
  for (const [name, run] of Object.entries(PARTS)) if ((values.only ?? name) === name) await run();
} finally {
  if (!values.keep) rmSync(scratch, { recursive: true, force: true });
}

// npm run bench:termbase -- DATA [--only counts|scale|queries] [--sizes 0.1,1] [--keep FOLDER]
// With --definitions, every concept has a definition, and those are searched too.
// A size is a share of all IATE; the whole needs 4 GB of disk. --keep leaves the files in a folder
// and reuses them, and --only queries then searches the termbases that are there.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { openStoredTermbase } from '../src-main/workbench/termbases/open.ts';
import { checkCounts } from './termbase/counts.ts';
import { generateIate, IATE_TERMS } from './termbase/generate.ts';
import { timeQueries } from './termbase/queries.ts';
import type { Timing } from './termbase/timed.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    sizes: { type: 'string', default: '0.1,1' },
    keep: { type: 'string' },
    definitions: { type: 'boolean', default: false },
  },
});
const [data] = positionals;
if (!data) throw new Error('Give the data folder.');
const scratch = values.keep ?? mkdtempSync(join(tmpdir(), 'intarsia-bench-'));
const stem = values.definitions ? 'defined' : 'iate';
const wants = (part: string): boolean => (values.only ?? part) === part;
const megabytes = (path: string): string => `${Math.round(statSync(path).size / 1e6)} MB`;

function sentences(corpus: string): string[] {
  const text = gunzipSync(readFileSync(join(data!, 'train', 'en', `${corpus}.txt.gz`))).toString();
  return text
    .split('\n')
    .filter((line, index) => line && index % 7 === 0)
    .slice(0, 2000);
}

function timed(...args: string[]): Timing {
  const script = join(import.meta.dirname, 'termbase', 'timed.ts');
  return JSON.parse(
    execFileSync(process.execPath, [script, ...args], { encoding: 'utf8' }),
  ) as Timing;
}

async function timeImport(share: number, db: string): Promise<void> {
  const file = join(scratch, `${stem}-${share}.tbx`);
  const slice = join(data!, 'formats', 'tbx-iate', 'iate-v2-last-50MB.zip');
  if (!existsSync(file)) await generateIate(slice, file, IATE_TERMS * share, values.definitions);
  rmSync(db, { force: true });
  const [bare, ours] = [timed(file), timed(file, db)];
  const time = ({ seconds, cpuSeconds }: Timing): string =>
    `${seconds.toFixed(1)} s (${cpuSeconds.toFixed(1)} s of CPU)`;
  console.log(
    `${megabytes(file)}, ${ours.concepts} concepts, ${ours.terms} terms → ${megabytes(db)}`,
  );
  console.log(`Bare saxes ${time(bare)}; import ${time(ours)}`);
  console.log(
    `Ratio ${(ours.seconds / bare.seconds).toFixed(2)}, ` +
      `${((ours.seconds * 1e6) / ours.terms!).toFixed(1)} µs a term, ` +
      `peak memory ${Math.round(ours.megabytes)} MB`,
  );
}

try {
  if (wants('counts')) await checkCounts(join(data, 'formats'), scratch);
  for (const share of values.only === 'counts' ? [] : values.sizes.split(',').map(Number)) {
    const path = join(scratch, `${stem}-${share}.db`);
    console.log(`\n${share} × IATE`);
    if (wants('scale')) await timeImport(share, path);
    if (!wants('queries')) continue;
    const db = openStoredTermbase(path);
    // EU law is the text in which IATE finds most.
    timeQueries(db, { manuals: sentences('django-docs'), 'EU law': sentences('eurlex') });
    db.close();
  }
} finally {
  if (!values.keep) rmSync(scratch, { recursive: true, force: true });
}

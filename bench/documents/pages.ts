// LibreOffice as a second reader of the Office exports. It prints each sample three times: as it
// is; written anew, which should look the same; and in capitals, where any word that is still in
// small letters was not offered for translation.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Columns, DocumentFile } from '../../src-main/formats/documents/document.ts';
import { mapText, type Segment } from '../../src-main/text/segment.ts';
import { columnsOf, drafted, exported, inCapitals, samplesIn, segmentsOf } from './samples.ts';

type Sample = DocumentFile & { readonly columns?: Columns | undefined };

const translated = async (
  file: Sample,
  translate: (source: Segment) => Segment,
): Promise<DocumentFile> =>
  exported(file, drafted(await segmentsOf(file, file.columns), translate));

/** Changes a letter and changes it back, so the text is as it was but all of it is written anew. */
async function rewritten(file: Sample): Promise<DocumentFile> {
  if (file.columns) return translated(file, (source) => source);
  const swapped = (source: Segment): Segment =>
    mapText(source, (text) => text.replace(/[eə]/g, (found) => (found === 'e' ? 'ə' : 'e')));
  return translated(await translated(file, swapped), swapped);
}

const run = (command: string, ...args: string[]): Buffer =>
  execFileSync(command, args, { stdio: ['ignore', 'pipe', 'ignore'], maxBuffer: 2 ** 30 });

/** Gives the path of the PDF of each file that LibreOffice could open. */
function print(files: readonly DocumentFile[], scratch: string, kind: string): (string | null)[] {
  const folder = join(scratch, kind);
  mkdirSync(folder, { recursive: true });
  const paths = files.map(({ name }) => join(folder, name.replace(/\.(\w+)$/, '-$1.$1')));
  files.forEach(({ bytes }, index) => writeFileSync(paths[index]!, bytes));
  const profile = `-env:UserInstallation=${pathToFileURL(join(scratch, 'profile'))}`;
  run('soffice', profile, '--headless', '--convert-to', 'pdf', '--outdir', folder, ...paths);
  return paths.map((path) => path.replace(/\w+$/, 'pdf')).map((x) => (existsSync(x) ? x : null));
}

/** The share of the inked pixels that differ clearly. */
function pixelsChanged(before: string, after: string): number {
  const [a, b] = [before, after].map((pdf) => run('pdftoppm', '-gray', '-r', '50', pdf));
  if (a!.length !== b!.length) return 1;
  const changed = a!.filter((shade, at) => Math.abs(shade - b![at]!) > 96).length;
  return changed / a!.filter((shade) => shade < 224).length;
}

export async function comparePages(formats: string, scratch: string): Promise<void> {
  for (const kind of 'docx pptx xlsx odt odp ods docx-table xlsx-table'.split(' ')) {
    const files = await Array.fromAsync(samplesIn(join(formats, kind)), async (file) => ({
      ...file,
      columns: await columnsOf(file, kind),
    }));
    if (files.length > 0) console.log(`${kind}: ${await compare(files, scratch)}`);
  }
}

/** A bilingual table keeps its source and gains a column of text, so it need only open. */
async function compare(files: readonly Sample[], scratch: string): Promise<string> {
  const before = print(files, scratch, 'source');
  const same = print(await Array.fromAsync(files, rewritten), scratch, 'rewritten');
  const capitals = print(
    await Array.fromAsync(files, (file) => translated(file, inCapitals)),
    scratch,
    'capitals',
  );
  let [opened, alike] = [0, 0];
  for (const [index, { name, columns }] of files.entries()) {
    if (!before[index] || !same[index] || !capitals[index]) {
      console.log(
        `${name}: LibreOffice cannot open ${before[index] ? 'the export' : 'the sample'}`,
      );
      continue;
    }
    opened++;
    if (columns) continue;
    const changed = pixelsChanged(before[index], same[index]);
    if (changed > 0) console.log(`${name}: ${(100 * changed).toFixed(1)}% of the ink has moved`);
    else alike++;
    const text = run('pdftotext', capitals[index], '-').toString();
    const left = new Set(text.match(/\p{L}*\p{Ll}{3}\p{L}*/gu));
    if (left.size > 0) console.log(`${name}: not translated: ${[...left].join(' ')}`);
  }
  const looks = files[0]!.columns ? '' : `; ${alike} look the same`;
  return `of ${files.length} exports LibreOffice opens ${opened}${looks}.`;
}

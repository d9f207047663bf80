import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import { DEFAULT_SETTINGS } from '../../src-main/store/projects/settings.ts';
import { runProjectJob } from '../../src-main/workbench/projects/jobs.ts';
import { TermbaseLibrary } from '../../src-main/workbench/termbases/library.ts';
import { readTestSet } from '../test-sets.ts';

const REPEATED = 'Thank you very much.';

/** Different sentences of 8 to 30 words, such as a splitter leaves whole. */
function sentences(data: string, wanted: number): string[] {
  const all = ['django-docs', 'python-docs', 'eurlex', 'europarl', 'medquad', 'wikipedia-mlqe']
    .map((name) => readFileSync(join(data, 'train', 'en', `${name}.txt.gz`)))
    .flatMap((bytes) => gunzipSync(bytes).toString().split('\n'))
    .filter((line) => /^[A-Z][^\s.!?]*( [^\s.!?]+){7,29}\.$/.test(line));
  const distinct = [...new Set(all)];
  if (distinct.length < wanted) throw new Error(`The data has only ${distinct.length} sentences.`);
  return distinct.slice(0, wanted);
}

/**
 * Makes a project in the data folder, with an enforced glossary and pre-translation paused. One
 * segment in ten, all in the second half, is the same sentence.
 */
export async function createJob(data: string, folder: string, segments: number): Promise<void> {
  const pair = { from: 'en', to: 'de' };
  const [document, glossary] = [join(folder, 'large.txt'), join(folder, 'glossary.csv')];
  const lines = sentences(data, segments).map((line, at) =>
    at >= segments / 2 && at % 5 === 0 ? REPEATED : line,
  );
  const terms = new Map(
    readTestSet(data, 'sap-tuning').flatMap((row) => row.terms.map(({ src, tgt }) => [src, tgt])),
  );
  writeFileSync(document, lines.join('\n\n'));
  writeFileSync(glossary, stringify([['English', 'German'], ...terms]));

  const library = new TermbaseLibrary();
  const { termbase } = await library.importFile(glossary, { pair });
  await library.close();
  const termbases = [{ id: termbase.id, enforced: true }];
  const settings = { ...DEFAULT_SETTINGS, name: 'Large', pair, termbases, pretranslate: false };
  await runProjectJob('create', { settings, paths: [document] });
}

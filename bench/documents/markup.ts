// Whether interface strings keep their markup through a translation, and plain sentences get no tags.
// The strings are chosen and judged by a pattern of this file's own, not by the product's rules.
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { DocumentFile } from '../../src-main/formats/documents/document.ts';
import { readDocument } from '../../src-main/formats/documents/index.ts';
import { escapeXml } from '../../src-main/formats/xml.ts';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { drafted, exported, inCapitals, samplesIn } from './samples.ts';

const STRINGS = 2000;
const MARKUP =
  /<\/?(?:a|b|i|u|p|br|em|strong|span|code|label|img|li|ul)\b[^<>]*>|\{ ?[$-]?[\w.-]* ?\}|\$\(\w+\)|\$\w+\$|%[A-Z_]{4,}\d?%?|%(?:\d\$)?[\d.]*l*[sSdfu@]|%[1-9]\b|\[\/?(?:b|i|url|code)\]|\\n|&[a-z]{2,6};/g;

const linesOf = (path: string): string[] =>
  gunzipSync(readFileSync(path)).toString().split('\n').filter(Boolean);
const spread = <T>(all: readonly T[], count: number): T[] =>
  Array.from(
    { length: Math.min(count, all.length) },
    (_, at) => all[Math.floor(at * Math.max(1, all.length / count))]!,
  );

function xliffOf(strings: readonly string[]): DocumentFile {
  const units = strings.map(
    (text, id) => `<trans-unit id="${id}"><source>${escapeXml(text)}</source></trans-unit>`,
  );
  const file = `<file original="ui" source-language="en" datatype="plaintext"><body>${units.join('\n')}</body></file>`;
  return { name: 'strings.xlf', bytes: Buffer.from(`<xliff version="1.2">${file}</xliff>`) };
}

/** The markup of a string in no order. A placeholder that takes the next argument is given its number. */
function markupOf(text: string): string {
  let argument = 0;
  const numbered = (text.match(MARKUP) ?? []).map((code) =>
    code.replace(/^%(?=[\d.]*l*[sSdfu@]$)/, () => `%${++argument}$`),
  );
  return numbered.sort().join(' ');
}

async function report(name: string, result: DocumentFile): Promise<void> {
  const { segments } = await readDocument(result, { from: 'en', markup: false });
  const damaged = segments.filter(
    ({ source, target }) => markupOf(source.text) !== markupOf(target?.text ?? ''),
  );
  const same = segments.filter(({ source, target }) => source.text === target?.text);
  console.log(
    `${name}: ${segments.length - damaged.length} of ${segments.length} strings keep their markup; ${same.length} are unchanged.`,
  );
  for (const { source, target } of damaged.slice(0, 20))
    console.log(`  ${source.text}\n    ${target?.text}`);
}

async function interfaceStrings(data: string): Promise<string[]> {
  const rows = globSync(join(data, 'train', 'en-*', '*-ui.tsv.gz'))
    .sort()
    .flatMap(linesOf);
  const catalogues = await Array.fromAsync(samplesIn(join(data, 'formats', 'po')), (file) =>
    readDocument(file, { from: 'en', markup: false }),
  );
  const texts = [
    ...rows.map((row) => row.split('\t')[0]!),
    ...catalogues.flatMap(({ segments }) => segments.map(({ source }) => source.text)),
  ];
  return [...new Set(texts)].filter((text) => text.search(MARKUP) >= 0);
}

export async function checkMarkup(data: string, scratch: string, model?: string): Promise<void> {
  const file = xliffOf(spread(await interfaceStrings(data), STRINGS));
  const { segments } = await readDocument(file, { from: 'en' });
  await report('In capitals', await exported(file, drafted(segments, inCapitals)));

  for (const path of globSync(join(data, 'train', 'en', '*.txt.gz')).sort()) {
    const plain = xliffOf(spread(linesOf(path), 5000));
    const read = (await readDocument(plain, { from: 'en' })).segments;
    const tagged = read.filter(({ place }) => place.markup);
    console.log(`${path}: ${tagged.length} of ${read.length} sentences are taken to have markup.`);
    for (const { place } of tagged.slice(0, 5))
      console.log(`  ${place.markup!.source.text.slice(0, 200)}`);
  }

  if (!model) return;
  const [input, output] = [join(scratch, file.name), join(scratch, 'strings.de.xlf')];
  writeFileSync(input, file.bytes);
  const program = resourcePath('src-main', 'cli', 'main.ts');
  const options = ['--from', 'en', '--to', 'de', '--model', model, '--threads', '1', '-o', output];
  execFileSync(process.execPath, [program, 'translate', input, ...options], { stdio: 'ignore' });
  await report('Translated', { name: file.name, bytes: readFileSync(output) });
}

import { openDocument } from '../../workbench/documents.ts';
import { language, parse, single } from '../arguments.ts';
import { printRow, say } from '../output.ts';
import { READING_FLAGS, READING_USAGE, readingOptions, reportReading } from '../reading.ts';

export const usage = `intarsia segments FILE --from LANGUAGE [--to LANGUAGE] [OPTIONS]

Prints a row of JSON for each segment: {id, source, target, locked, state}, the text without tags.
  --to LANGUAGE        the language to take from a package that holds several
  --list-keys          print the keys or XML elements instead: {key, count, example, translated}
${READING_USAGE}`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    from: { type: 'string' },
    to: { type: 'string' },
    'list-keys': { type: 'boolean' },
    ...READING_FLAGS,
  });
  const path = single(positionals, 'FILE');
  const options = {
    from: language(values.from, '--from'),
    to: values.to && language(values.to, '--to'),
    ...readingOptions(values),
  };
  const { document } = await openDocument(path, options);
  reportReading(path, document, options);
  if (values['list-keys']) {
    if (!document.keys) say(`${path}: it has no keys or elements to choose from`);
    return document.keys?.forEach(printRow);
  }
  if (document.segments.length === 0) say('The file holds no text to translate.');
  for (const { id, source, target, locked, state, match, comments } of document.segments) {
    const texts = { source: source.text, target: target?.text ?? null };
    printRow({ id, ...texts, locked, state, match, comments });
  }
}

import { openDocument } from '../../workbench/documents.ts';
import { language, parse, single } from '../arguments.ts';
import { printRow, say } from '../output.ts';
import { READING_FLAGS, READING_USAGE, readingOptions } from '../reading.ts';

export const usage = `intarsia segments FILE --from LANGUAGE [--to LANGUAGE] [OPTIONS]

Prints a row of JSON for each segment: {id, source, target, locked, state}, the text without tags.
  --to LANGUAGE        the language to take from a package that holds several
${READING_USAGE}`;

export function run(args: string[]): void {
  const { values, positionals } = parse(args, {
    from: { type: 'string' },
    to: { type: 'string' },
    ...READING_FLAGS,
  });
  const { document } = openDocument(single(positionals, 'FILE'), {
    from: language(values.from, '--from'),
    to: values.to && language(values.to, '--to'),
    ...readingOptions(values),
  });
  if (document.segments.length === 0) say('The file holds no text to translate.');
  for (const { id, source, target, locked, state, match, comments } of document.segments) {
    printRow({
      id,
      source: source.text,
      target: target?.text ?? null,
      locked,
      state,
      match,
      comments,
    });
  }
}

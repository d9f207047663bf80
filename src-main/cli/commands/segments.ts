import { openDocument } from '../../workbench/documents.ts';
import { language, parse, single } from '../arguments.ts';
import { printRow, say } from '../output.ts';

export const usage = `intarsia segments FILE --from LANGUAGE [--to LANGUAGE] [--abbreviation TEXT]… [--hidden]

Prints a row of JSON for each segment: {id, source, target, locked, state}, the text without tags.
  --to            the language to take from a package that holds several
  --abbreviation  an abbreviation of your own, after which no sentence ends
  --hidden        also hidden text, slides, sheets, rows and columns`;

export function run(args: string[]): void {
  const { values, positionals } = parse(args, {
    from: { type: 'string' },
    to: { type: 'string' },
    abbreviation: { type: 'string', multiple: true, default: [] },
    hidden: { type: 'boolean', default: false },
  });
  const { document } = openDocument(single(positionals, 'FILE'), {
    from: language(values.from, '--from'),
    to: values.to && language(values.to, '--to'),
    abbreviations: values.abbreviation,
    hidden: values.hidden,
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

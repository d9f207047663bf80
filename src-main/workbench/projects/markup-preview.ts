import type { DocumentSegment, ReadOptions } from '../../formats/documents/document.ts';
import { readDocument } from '../../formats/documents/index.ts';
import type { Syntax } from '../../formats/documents/markup/code.ts';
import { patternFinder } from '../../formats/documents/markup/find.ts';
import { InputError } from '../../platform/errors.ts';
import type { Segment } from '../../text/segment.ts';
import { readDocumentFile } from '../documents.ts';

/** A syntax that documents hold as text, with one of the segments that have it. */
export interface FoundMarkup extends Pick<DocumentSegment, 'source' | 'tagLabels'> {
  readonly syntax: Syntax;
  readonly segments: number;
  /** The example as the file has it. */
  readonly written: Segment;
}

/** An example is best at about this many characters. */
const EXAMPLE_LENGTH = 40;

function syntaxesOf({ place: { markup, branch, end } }: DocumentSegment): Set<Syntax> {
  const own = markup?.codes.filter(({ start }) => branch || start < end) ?? [];
  return new Set([
    ...(branch ? (['ICU message'] as const) : []),
    ...own.map(({ syntax }) => syntax),
  ]);
}

/**
 * The markup that an import would turn into tags, the commonest first. Throws an InputError if a
 * pattern is not valid. A file that cannot be read is passed over, since the import will name it.
 */
export async function previewMarkup({
  paths,
  tables = [],
  options,
}: {
  paths: readonly string[];
  tables?: readonly ReadOptions['columns'][] | undefined;
  options: ReadOptions;
}): Promise<FoundMarkup[]> {
  options.patterns?.forEach(patternFinder);
  const found = new Map<Syntax, FoundMarkup>();
  const distance = ({ text }: Segment): number => Math.abs(text.length - EXAMPLE_LENGTH);
  for (const [index, path] of paths.entries()) {
    const segments = await Promise.try(async () => {
      const file = readDocumentFile(path);
      return (await readDocument(file, { ...options, columns: tables[index] })).segments;
    }).catch((error: unknown) => (error instanceof InputError ? [] : Promise.reject(error)));
    for (const segment of segments) {
      const { source, tagLabels, place } = segment;
      for (const syntax of syntaxesOf(segment)) {
        const old = found.get(syntax);
        const written = place.branch?.message.source ?? place.markup!.source;
        const example =
          old && distance(old.written) <= distance(written) ? old : { source, tagLabels, written };
        found.set(syntax, { ...example, syntax, segments: (old?.segments ?? 0) + 1 });
      }
    }
  }
  return [...found.values()].sort((a, b) => b.segments - a.segments);
}

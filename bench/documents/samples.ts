import { existsSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import type {
  Columns,
  DocumentFile,
  DocumentSegment,
} from '../../src-main/formats/documents/document.ts';
import {
  DOCUMENT_EXTENSIONS,
  exportExtension,
  readDocument,
  writeDocument,
} from '../../src-main/formats/documents/index.ts';
import { languagesOf } from '../../src-main/formats/documents/tables/headings.ts';
import { sampleTable } from '../../src-main/formats/documents/tables/preview.ts';
import { fromInlines, mapText, type Inline, type Segment } from '../../src-main/text/segment.ts';
import { readDocumentFile } from '../../src-main/workbench/documents.ts';

/** The documents in a folder and those below it, but for those filed as invalid, ITS rules and the list of sources. */
export function samplesIn(folder: string): (DocumentFile & { path: string })[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(
      (path) =>
        DOCUMENT_EXTENSIONS.includes(extname(path)) &&
        !/invalid|[Rr]ules\.xml$|(?:SOURCE|FEATURES)\.tsv$/.test(path),
    )
    .sort()
    .map((path) => ({ path, ...readDocumentFile(join(folder, path)) }));
}

export const inCapitals = (source: Segment): Segment =>
  mapText(source, (text) => text.toUpperCase());

const AWKWARD = 'A & B < C "d" ]]> *e* \\n _x0041_';

/** The tags from last to first, each pair around a word of its own. */
export function reversed({ tags }: Segment, index: number): Segment {
  const moved = tags
    .filter(({ kind }) => kind !== 'close')
    .reverse()
    .flatMap(({ kind, id }): Inline[] =>
      kind === 'empty'
        ? [{ kind, id }, ' und ']
        : [{ kind, id }, 'mit', { kind: 'close', id }, ' '],
    );
  return fromInlines([`Satz ${index} ${AWKWARD} `, ...moved, 'Ende.']);
}

/** A file of the folders `docx-table` and `xlsx-table` is read by its header, or else from A into B. */
export async function columnsOf(file: DocumentFile, folder: string): Promise<Columns | undefined> {
  if (!folder.endsWith('-table')) return undefined;
  const { columns, rows, named } = (await sampleTable(file, { from: 'en', to: 'de' }))!;
  const languages = languagesOf(rows[0]!).flatMap((code, at) => (code ? at : []));
  const [source, target] = named ?? (languages.length > 1 ? languages : [0, 1]);
  return { source: columns[source!]!.letter, target: columns[target!]!.letter };
}

export const segmentsOf = async (
  file: DocumentFile,
  columns?: Columns,
): Promise<readonly DocumentSegment[]> =>
  (await readDocument(file, { from: 'en', to: 'de', columns })).segments;

/** Every segment that is not locked gets a new draft, also where the file has a translation. */
export function drafted(
  segments: readonly DocumentSegment[],
  translate: (source: Segment, index: number) => Segment,
): DocumentSegment[] {
  return segments.map((segment, index) =>
    segment.locked
      ? segment
      : { ...segment, target: translate(segment.source, index), state: 'draft' },
  );
}

/** A package is written only in a language of its own. */
const languageOf = async (file: DocumentFile): Promise<string> =>
  (file.name.endsWith('.sdlppx') && (await readDocument(file, { from: 'en' })).to) || 'de';

export const exported = async (
  file: DocumentFile,
  segments: readonly DocumentSegment[],
): Promise<DocumentFile> => ({
  linked: file.linked,
  name: file.name.endsWith('.pdf') ? file.name + exportExtension(file.name) : file.name,
  bytes: await writeDocument(file, segments, { to: await languageOf(file) }),
});

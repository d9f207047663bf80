import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { DocumentFile, DocumentSegment } from '../../src-main/formats/documents/document.ts';
import {
  DOCUMENT_EXTENSIONS,
  readDocument,
  writeDocument,
} from '../../src-main/formats/documents/index.ts';
import { mapText, type Segment } from '../../src-main/text/segment.ts';

/** The documents in a folder and those below it, but for those filed as invalid. */
export function samplesIn(folder: string): (DocumentFile & { path: string })[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => DOCUMENT_EXTENSIONS.includes(extname(path)) && !path.includes('invalid'))
    .sort()
    .map((path) => ({ path, name: basename(path), bytes: readFileSync(join(folder, path)) }));
}

export const inCapitals = (source: Segment): Segment =>
  mapText(source, (text) => text.toUpperCase());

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
  name: file.name,
  bytes: await writeDocument(file, segments, { to: await languageOf(file) }),
});

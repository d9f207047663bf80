import { basename } from 'node:path';
import type { Document, DocumentFile, DocumentSegment } from '../formats/documents/document.ts';
import type { ReadOptions, WriteOptions } from '../formats/documents/document.ts';
import {
  MAX_DOCUMENT_BYTES,
  readDocument,
  withConversion,
  writeDocument,
} from '../formats/documents/index.ts';
import { InputError, messageOf } from '../platform/errors.ts';
import { isSameFile, readUserFile, writeAtomically } from '../platform/files.ts';
import { mapText } from '../text/segment.ts';

/** Exports a pseudo-translation in memory, and throws an InputError if that fails. */
async function tryExport(file: DocumentFile, document: Document, to: string): Promise<void> {
  const segments = document.segments.map((segment): DocumentSegment => {
    if (segment.locked) return segment;
    return { ...segment, target: mapText(segment.source, (x) => x.toUpperCase()), state: 'draft' };
  });
  try {
    await writeDocument(file, segments, { to: document.to ?? to });
  } catch (error) {
    const reason = messageOf(error).replace(`${file.name}: `, '');
    throw new InputError(
      file.name,
      `it could not be exported after translation, so it is not opened (${reason})`,
    );
  }
}

/** Reads a document, and refuses with an InputError one that could not be exported later. */
export async function openDocument(
  path: string,
  options: ReadOptions,
): Promise<{ file: DocumentFile; document: Document }> {
  const bytes = readUserFile(path, MAX_DOCUMENT_BYTES);
  const file = await withConversion({ name: basename(path), bytes });
  const document = await readDocument(file, options);
  await tryExport(file, document, options.to ?? options.from);
  return { file, document };
}

/** Writes all of the bytes or none, never over the source, and reads them back. */
export function deliver(bytes: Uint8Array, outPath: string, sourcePath?: string): void {
  if (sourcePath !== undefined && isSameFile(sourcePath, outPath)) {
    throw new InputError(
      outPath,
      'this is the source document; choose another name for the export',
    );
  }
  writeAtomically(outPath, [bytes]);
  if (!readUserFile(outPath, Infinity).equals(bytes)) {
    throw new InputError(outPath, 'the disk did not store the file as it was written');
  }
}

/** Exports the translation. If this throws, whatever was at `outPath` is still there. */
export async function exportDocument(
  file: DocumentFile,
  segments: readonly DocumentSegment[],
  outPath: string,
  { sourcePath, ...options }: WriteOptions & { readonly sourcePath?: string | undefined },
): Promise<void> {
  deliver(await writeDocument(file, segments, { ...options, name: outPath }), outPath, sourcePath);
}

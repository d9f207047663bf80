import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Document, DocumentFile, DocumentSegment } from '../formats/documents/document.ts';
import type { ReadOptions, WriteOptions } from '../formats/documents/document.ts';
import {
  MAX_DOCUMENT_BYTES,
  readDocument,
  withConversion,
  withLinkedFiles,
  writeDocument,
} from '../formats/documents/index.ts';
import { explainFileError, InputError, messageOf } from '../platform/errors.ts';
import { isSameFile, readUserFile, writeAtomically } from '../platform/files.ts';
import { mapText } from '../text/segment.ts';

const MAX_LINKED_BYTES = 2 ** 20;

/** Reads a file that a document in this folder links to. No symbolic link may lead out of the folder. */
function readLinked(folder: string, path: string): Uint8Array {
  try {
    const real = realpathSync.native(join(folder, path));
    if (!real.startsWith(join(realpathSync.native(folder), sep)) || !statSync(real).isFile())
      throw new InputError(path, "it is no file within the document's folder");
    return readUserFile(real, MAX_LINKED_BYTES);
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** A document's bytes, with the files that it links to. `name` stands for it in messages. */
export const readDocumentFile = (path: string, name = basename(path)): DocumentFile =>
  withLinkedFiles({ name, bytes: readUserFile(path, MAX_DOCUMENT_BYTES) }, (linked) =>
    readLinked(dirname(path), linked),
  );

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
  const file = await withConversion(readDocumentFile(path));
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

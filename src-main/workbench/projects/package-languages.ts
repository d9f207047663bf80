import { basename } from 'node:path';
import { MAX_DOCUMENT_BYTES, readDocument } from '../../formats/documents/index.ts';
import { readUserFile } from '../../platform/files.ts';
import type { LanguagePair } from '../../text/language.ts';

/** The source language of a Trados package, and the target languages that it has files for. */
export interface PackageLanguages {
  readonly from: string;
  readonly targets: readonly string[];
}

/** `pair` stands in for a language that the package does not name. */
export async function packageLanguages({
  path,
  pair,
}: {
  path: string;
  pair: LanguagePair;
}): Promise<PackageLanguages> {
  const file = { name: basename(path), bytes: readUserFile(path, MAX_DOCUMENT_BYTES) };
  const { from = pair.from, to = pair.to, targetLanguages } = await readDocument(file, pair);
  return { from, targets: targetLanguages ?? [to] };
}

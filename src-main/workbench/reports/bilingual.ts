import { extname } from 'node:path';
import type { Document, DocumentSegment, ReadOptions } from '../../formats/documents/document.ts';
import { readDocument } from '../../formats/documents/index.ts';
import { readTmx } from '../../formats/memories/tmx-reader.ts';
import { contextIdOf } from '../../formats/memories/unit.ts';
import { baseLanguage, type LanguagePair } from '../../text/language.ts';
import { readDocumentFile } from '../documents.ts';

export type ReadSegment = Pick<
  DocumentSegment,
  'id' | 'source' | 'target' | 'locked' | 'match' | 'maxLength' | 'contextId'
> & {
  /** In a TMX file, the code of the target, which may differ from unit to unit. */
  readonly language?: string | undefined;
};

export interface ReadFile extends Omit<Document, 'format' | 'segments'> {
  readonly segments: readonly ReadSegment[];
}

/**
 * The units of a TMX file that have both languages, each with its number as its id. A language that
 * is not given is taken from the first unit.
 */
function readUnits(path: string, wanted: Partial<LanguagePair>): ReadFile {
  let { from, to } = wanted;
  const segments: ReadSegment[] = [];
  let number = 0;
  for (const entry of readTmx(path)) {
    number++;
    if ('skipped' in entry) continue;
    const { texts } = entry;
    const textIn = (
      code: string | undefined,
      taken?: object,
    ): (typeof texts)[number] | undefined => {
      const free = texts.filter((text) => text !== taken);
      return (
        free.find(({ language }) => language === code) ??
        free.find(({ language }) => !code || baseLanguage(language) === baseLanguage(code))
      );
    };
    const source = textIn(from, from ? undefined : to ? textIn(to) : undefined);
    const target = textIn(to, source);
    if (!source || !target) continue;
    from ??= source.language;
    to ??= target.language;
    segments.push({
      id: `${number}`,
      source: source.segment,
      target: target.segment,
      language: target.language,
      contextId: contextIdOf(entry),
      locked: false,
    });
  }
  return { bilingual: true, from, to, segments };
}

/**
 * The segments of a document or a TMX file, for reading only. A language that is not given is the
 * file's own; `assumed` is for splitting the sentences of a file that names none.
 */
export async function readSegments(
  path: string,
  wanted: Partial<ReadOptions>,
  assumed = 'en',
): Promise<ReadFile> {
  if (extname(path).toLowerCase() === '.tmx') return readUnits(path, wanted);
  const file = readDocumentFile(path);
  const document = await readDocument(file, { ...wanted, from: wanted.from ?? assumed });
  return { ...document, from: wanted.from ?? document.from, to: wanted.to ?? document.to };
}

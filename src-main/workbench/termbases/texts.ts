import { extname } from 'node:path';
import { readDocument } from '../../formats/documents/index.ts';
import { readTmx } from '../../formats/memories/tmx-reader.ts';
import type { Unit } from '../../formats/memories/unit.ts';
import { InputError } from '../../platform/errors.ts';
import { openDatabase } from '../../store/database.ts';
import { readUnit, unitIds } from '../../store/memory/units.ts';
import { eachSegment } from '../../store/projects/segments.ts';
import { baseLanguage, languageName, type LanguagePair } from '../../text/language.ts';
import { readDocumentFile } from '../documents.ts';

/** Where text is read from: a document or TMX file, or the database of a memory or a project. */
export interface TextSource {
  readonly kind: 'file' | 'memory' | 'project';
  readonly path: string;
}

/** The target is empty where there is no translation. */
export interface TextPair {
  readonly source: string;
  readonly target: string;
}

/** This is more than term extraction samples, and little enough to hold in memory. */
const MAX_PAIRS = 200_000;

function pairOf({ texts }: Unit, { from, to }: LanguagePair): TextPair {
  const textIn = (wanted: string): string =>
    texts.find(({ language }) => baseLanguage(language) === baseLanguage(wanted))?.segment.text ??
    '';
  return { source: textIn(from), target: textIn(to) };
}

async function documentPairs(path: string, pair: LanguagePair): Promise<TextPair[]> {
  const file = readDocumentFile(path);
  const { from = pair.from, to = pair.to, segments } = await readDocument(file, pair);
  if (
    baseLanguage(from) !== baseLanguage(pair.from) ||
    baseLanguage(to) !== baseLanguage(pair.to)
  ) {
    throw new InputError(
      path,
      `it is a translation from ${languageName(from)} into ${languageName(to)}`,
    );
  }
  return segments.map(({ source, target }) => ({
    source: source.text,
    target: target?.text ?? '',
  }));
}

function* storedPairs({ kind, path }: TextSource, pair: LanguagePair): Generator<TextPair> {
  if (kind === 'file') {
    for (const entry of readTmx(path)) if ('texts' in entry) yield pairOf(entry, pair);
    return;
  }
  const db = openDatabase(path);
  try {
    if (kind === 'memory') {
      for (const id of unitIds(db, 'newest')) yield pairOf(readUnit(db, id) ?? { texts: [] }, pair);
    } else {
      // A draft may be the machine's, whose wording is no evidence of a term.
      for (const { source, target, state } of eachSegment(db)) {
        const isConfirmed = state === 'confirmed' || state === 'reviewed';
        yield { source: source.text, target: (isConfirmed && target?.text) || '' };
      }
    }
  } finally {
    db.close();
  }
}

/** The first 200,000 segments that have text in the source language. */
export async function readTexts(source: TextSource, pair: LanguagePair): Promise<TextPair[]> {
  const isDocument = source.kind === 'file' && extname(source.path).toLowerCase() !== '.tmx';
  return Iterator.from(
    isDocument ? await documentPairs(source.path, pair) : storedPairs(source, pair),
  )
    .filter((texts) => texts.source.trim() !== '')
    .take(MAX_PAIRS)
    .toArray();
}

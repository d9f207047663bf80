// Reads the documents of an alignment, and finds which files of two folders belong together.
import { readdirSync, statSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import { DOCUMENT_EXTENSIONS, readDocument } from '../../formats/documents/index.ts';
import { parseLanguage } from '../../formats/termbases/language-names.ts';
import { explainFileError, InputError } from '../../platform/errors.ts';
import { isSameFile } from '../../platform/files.ts';
import { baseLanguage } from '../../text/language.ts';
import { trimmed } from '../../text/segment.ts';
import { readDocumentFile } from '../documents.ts';
import { keysOf, sharedKeys, type Keys } from './lexicon.ts';
import { bothSides, type Sentence, type Sides } from './sentence.ts';

const MAX_SENTENCES = 100_000;
const MAX_FILES = 2000;
/** Files without a namesake are compared each with each, so there must not be many. */
const MAX_UNNAMED = 50;

/** Throws an InputError if the document cannot be read, or has no text. */
export async function readSentences(
  path: string,
  languages: Sides<string>,
  side: 0 | 1,
): Promise<Sentence[]> {
  const file = readDocumentFile(path, path);
  const { segments } = await readDocument(file, { from: languages[side], to: languages[1] });
  const isTranslated = side === 1 && segments.some(({ target }) => target);
  const sentences = segments.flatMap(({ source, target, tagLabels, place, role }, at) => {
    const segment = isTranslated ? target : source;
    const startsParagraph = place.unit !== segments[at - 1]?.place.unit;
    return segment?.text.trim()
      ? { segment: trimmed(segment), tagLabels, startsParagraph, role }
      : [];
  });
  if (sentences.length === 0) throw new InputError(path, 'it holds no text');
  if (sentences.length > MAX_SENTENCES)
    throw new InputError(path, 'it is over the limit of 100,000 sentences');
  return sentences;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** The documents in a folder at any depth, without hidden files and Office's lock files. */
function* documentsIn(folder: string): Generator<string> {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (/^(\.|~\$|__MACOSX)/.test(entry.name)) continue;
      const path = join(folder, entry.name);
      if (entry.isDirectory()) yield* documentsIn(path);
      else if (DOCUMENT_EXTENSIONS.includes(extname(path).toLowerCase())) yield path;
    }
  } catch (error) {
    throw explainFileError(folder, error);
  }
}

/** A file's name without its extension and its language: `Manual_de-DE.docx` gives `manual`. */
function stemOf(name: string, language: string): string {
  const words = name
    .slice(0, -extname(name).length)
    .normalize()
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u);
  const namesIt = (word: string): boolean =>
    baseLanguage(parseLanguage(word) ?? '') === baseLanguage(language);
  const isRegion = (at: number): boolean =>
    at > 0 && namesIt(words[at - 1]!) && /^(\p{L}{2}|han[st])$/u.test(words[at]!);
  return words.filter((word, at) => word && !namesIt(word) && !isRegion(at)).join(' ');
}

/** The share of their numbers, names and cognates that two documents have in common. */
const likeness = (keys: Sides<Keys>): number =>
  sharedKeys(keys).length / Math.sqrt(keys[0].names.length * keys[1].names.length);

/** Pairs the files of two folders by their names, and the rest by their contents. */
export async function pairFiles({
  folders,
  languages,
}: {
  folders: Sides<string>;
  languages: Sides<string>;
}): Promise<{
  pairs: Sides<string>[];
  unpaired: string[];
}> {
  const left = bothSides((side) => {
    const paths = documentsIn(folders[side])
      .take(MAX_FILES + 1)
      .toArray()
      .sort();
    if (paths.length === 0)
      throw new InputError(folders[side], 'it holds no document that can be read');
    if (paths.length > MAX_FILES)
      throw new InputError(folders[side], 'it is over the limit of 2,000 documents');
    return new Set(paths);
  });
  const pairs: Sides<string>[] = [];
  function take(pair: Sides<string>): void {
    if (!left[0].has(pair[0]) || !left[1].has(pair[1]) || isSameFile(...pair)) return;
    // One folder may hold the other.
    for (const paths of left) for (const path of pair) paths.delete(path);
    pairs.push(pair);
  }

  const stem = (path: string, side: 0 | 1): string =>
    stemOf(relative(folders[side], path), languages[side]);
  const namesakes = Map.groupBy(left[1], (path) => stem(path, 1));
  for (const needsExtension of [true, false]) {
    for (const source of left[0]) {
      for (const target of namesakes.get(stem(source, 0)) ?? []) {
        if (!needsExtension || extname(source) === extname(target)) take([source, target]);
      }
    }
  }

  if (left.every(({ size }) => size > 0 && size <= MAX_UNNAMED)) {
    const keys = bothSides(() => new Map<string, Keys>());
    for (const side of [0, 1] as const) {
      for (const path of left[side]) {
        keys[side].set(path, keysOf(await readSentences(path, languages, side).catch(() => [])));
      }
    }
    const candidates = [...keys[0]].flatMap(([source, own]) =>
      Array.from(keys[1], ([target, other]) => ({
        pair: [source, target] as const,
        score: likeness([own, other]) || 0,
      })),
    );
    for (const { pair } of candidates.sort((a, b) => b.score - a.score)) take(pair);
  }
  return { pairs: pairs.sort(), unpaired: [...new Set([...left[0], ...left[1]])] };
}

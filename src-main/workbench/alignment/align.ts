import { basename, relative } from 'node:path';
import type { Aligner } from '../../decoding/aligner.ts';
import { InputError, messageOf } from '../../platform/errors.ts';
import { Thread, type JobControls } from '../../platform/threads.ts';
import type { AlignedRow } from '../../text/aligned-rows.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { AlignmentJobs } from './alignment-worker.ts';
import { areRelated, beadsToEncode, isDoubtful, withLeftOversPaired } from './beads.ts';
import { isFolder } from './files.ts';
import { bothSides, SIDES, type Bead, type Sentence, type Sides } from './sentence.ts';

export interface Alignment {
  /** The name of the source document or folder. */
  readonly name: string;
  readonly pair: LanguagePair;
  /** The names of each source and its translation. */
  readonly files: readonly Sides<string>[];
  readonly rows: readonly AlignedRow[];
  /** The files of a folder that were left out, and why. */
  readonly notices: readonly string[];
}

interface Options extends JobControls {
  readonly aligner: Aligner | undefined;
}

/** Longer documents show by their form alone that they are unrelated, which spares the encoder. */
const SHORT_DOCUMENT = 100;
const MAX_ROWS = 200_000;
/** The encoder needs no more of a sentence to tell its meaning. */
const ENCODED_CHARACTERS = 1000;

function requireTranslation(paths: Sides<string>, documents: Sides<readonly Sentence[]>): void {
  const sources = new Set(documents[0].map(({ segment }) => segment.text));
  if (
    documents[1].filter(({ segment }) => sources.has(segment.text)).length <
    0.9 * documents[1].length
  )
    return;
  throw new InputError(
    paths[1],
    `it has the same text as ${basename(paths[0])}, and is not its translation`,
  );
}

async function alignFiles(
  thread: Thread<AlignmentJobs>,
  paths: Sides<string>,
  languages: Sides<string>,
  { aligner, signal, onProgress }: Options,
): Promise<{ documents: Sides<readonly Sentence[]>; beads: readonly Bead[] }> {
  const { documents, beads: rough } = await thread.call(
    'alignByForm',
    { paths, languages },
    { signal },
  );
  requireTranslation(paths, documents);
  let beads = rough;
  if (aligner && (areRelated(rough) || documents.every(({ length }) => length <= SHORT_DOCUMENT))) {
    const chosen = beadsToEncode(rough);
    const vectors = bothSides(() => new Map<number, Float32Array>());
    for (const [done, index] of chosen.entries()) {
      signal?.throwIfAborted();
      onProgress?.(done / chosen.length);
      for (const side of SIDES) {
        for (let at = rough[index]!.start[side]; at < rough[index]!.end[side]; at++) {
          vectors[side].set(
            at,
            await aligner.embed(documents[side][at]!.segment.text.slice(0, ENCODED_CHARACTERS)),
          );
        }
      }
    }
    beads = await thread.call('alignByMeaning', [documents, rough, chosen, vectors], { signal });
  }
  if (areRelated(beads)) return { documents, beads: withLeftOversPaired(beads) };
  const cause = `it does not seem to be a translation of ${basename(paths[0])}: too few of their sentences go together`;
  throw new InputError(paths[1], cause);
}

/**
 * Aligns a document with its translation, or two folders of them, in another thread. Throws an
 * InputError if no document has a translation there.
 */
export async function alignDocuments(
  paths: Sides<string>,
  pair: LanguagePair,
  options: Options,
): Promise<Alignment> {
  const languages = [pair.from, pair.to] as const;
  if (pair.from === pair.to)
    throw new InputError(paths[1], 'choose another language for it than for the source');
  const areFolders = isFolder(paths[0]);
  if (areFolders !== isFolder(paths[1]))
    throw new InputError(paths[1], 'give two documents or two folders, not one of each');
  const thread = new Thread<AlignmentJobs>('workbench/alignment/alignment-worker.ts');
  try {
    const { pairs, unpaired } = areFolders
      ? await thread.call('pairFiles', { folders: paths, languages })
      : { pairs: [paths], unpaired: [] };
    const notices = unpaired.map((path) => `${path}: the other folder has no counterpart of it`);
    const files: Sides<string>[] = [];
    const rows: AlignedRow[] = [];
    for (const [done, each] of pairs.entries()) {
      const onProgress = (fraction: number): void =>
        options.onProgress?.((done + fraction) / pairs.length);
      onProgress(0);
      try {
        const { documents, beads } = await alignFiles(thread, each, languages, {
          ...options,
          onProgress,
        });
        for (const bead of beads) {
          const sides = bothSides((side) =>
            documents[side].slice(bead.start[side], bead.end[side]),
          );
          rows.push({
            file: files.length,
            sides,
            confidence: bead.confidence,
            isDoubtful: isDoubtful(bead),
            isDropped: false,
          });
        }
        files.push(
          bothSides((side) =>
            areFolders ? relative(paths[side], each[side]) : basename(each[side]),
          ),
        );
      } catch (error) {
        if (!areFolders || !(error instanceof InputError)) throw error;
        notices.push(messageOf(error));
      }
      if (rows.length > MAX_ROWS)
        throw new InputError(
          paths[0],
          'it is over the limit of 200,000 sentences; align it in parts',
        );
    }
    options.signal?.throwIfAborted();
    if (files.length === 0) {
      throw new InputError(
        paths[1],
        `it holds no translation of a document in ${basename(paths[0])}. ${notices[0]}`,
      );
    }
    return { name: basename(paths[0]), pair, files, rows, notices };
  } finally {
    await thread.close();
  }
}

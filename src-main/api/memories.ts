import { z } from 'zod';
import type { Origin } from '../store/memory/filters.ts';
import { ROW_ACTIONS } from '../text/aligned-rows.ts';
import type { SavedAlignment } from '../workbench/alignment/saved.ts';
import type { ConcordanceHit } from '../workbench/memories/concordance.ts';
import type { Imported, MemorySummary } from '../workbench/memories/library.ts';
import type { Problems } from '../workbench/memories/problems.ts';
import type { ReplacePreview } from '../workbench/memories/replacing.ts';
import { chosenFile, languageCode, request, segmentShape } from './request.ts';

/** In place of a memory's id, names the open project's own. */
export const OWN_MEMORY = 'project';

const id = z.string().regex(/^[\w-]{1,64}$/);
const name = z.string().trim().min(1).max(200);
const pair = z.object({ from: languageCode, to: languageCode });
const filter = z
  .object({ origin: z.string().max(2000), since: z.int(), before: z.int() })
  .partial();
const search = z.object({
  text: z.string().min(1).max(2000),
  regex: z.boolean(),
  matchCase: z.boolean(),
  wholeWords: z.boolean(),
});
const rowEdit = z.object({
  action: z.enum(ROW_ACTIONS),
  row: z.int().min(0),
  side: z.literal([0, 1]),
});

export const memoryRequests = {
  'memories.list': request(z.void()).answers<MemorySummary[]>(),
  /** Null while no project is open. */
  'memories.own': request(z.void()).answers<MemorySummary | null>(),
  'memories.rename': request(z.object({ id, name })).answers(),
  'memories.remove': request(id).answers(),
  'memories.restore': request(id).answers(),
  'memories.restoreBackup': request(id).answers(),
  /** The extensions of the files that can be imported, with their dots. */
  'memories.extensions': request(z.void()).answers<string[]>(),
  /** The pair is for a file that names no languages. */
  'memories.import': request(
    z.object({
      file: chosenFile,
      into: id.optional(),
      pair: pair.optional(),
      drafts: z.boolean().optional(),
    }),
  ).answers<Imported>(),
  /** Copies the open project's confirmed translations to a memory, or to a new one. */
  'memories.keepOwn': request(z.object({ into: id.optional() })).answers<Imported>(),
  'memories.export': request(z.object({ id, file: chosenFile })).answers<number>(),
  'memories.search': request(
    z.object({
      id,
      pair,
      text: z.string().max(2000),
      side: z.enum(['source', 'target', 'both']),
      limit: z.int().min(1).max(1000),
      filter: filter.optional(),
    }),
  ).answers<ConcordanceHit[]>(),
  'memories.origins': request(id).answers<Origin[]>(),
  /** A unit is given its new translation or, without one, is removed. Answers how many were changed. */
  'memories.change': request(
    z.object({
      id,
      pair,
      units: z.array(z.object({ unitId: z.int(), target: segmentShape.optional() })),
    }),
  ).answers<number>(),
  'memories.removeFiltered': request(z.object({ id, filter })).answers<number>(),
  'memories.undo': request(id).answers(),
  'memories.previewReplace': request(
    z.object({ id, pair, filter, search, replacement: z.string().max(2000) }),
  ).answers<ReplacePreview>(),
  'memories.findProblems': request(
    z.object({
      id,
      pair,
      filter,
      kind: z.enum(['duplicates', 'contradictions', 'terms']),
      termbase: id.optional(),
    }),
  ).answers<Problems>(),

  /** The alignment that is being checked, if there is one. */
  'alignment.current': request(z.void()).answers<SavedAlignment | null>(),
  'alignment.start': request(
    z.object({ source: chosenFile, target: chosenFile, pair }),
  ).answers<SavedAlignment>(),
  /** Stores all the corrections so far. */
  'alignment.correct': request(z.array(rowEdit)).answers(),
  'alignment.keep': request(
    z.object({ into: id.optional(), withDoubtful: z.boolean() }),
  ).answers<Imported>(),
  'alignment.discard': request(z.void()).answers(),
};

export interface MemoryEvents {
  /** The name of a memory that turned out to be damaged. */
  'memories.damaged': string;
}

import { z } from 'zod';
import type { ProjectFile } from '../store/projects/files.ts';
import type { ConcordanceHit } from '../workbench/memories/concordance.ts';
import type { Match } from '../workbench/memories/matches.ts';
import type { BulkPreview } from '../workbench/projects/bulk-changes.ts';
import type { ConfirmOutcome } from '../workbench/projects/confirming.ts';
import type { PlacedFinding } from '../workbench/projects/findings.ts';
import type { Step } from '../workbench/projects/history.ts';
import type { PretranslationProgress } from '../workbench/projects/pretranslation.ts';
import type { Paragraph } from '../workbench/projects/preview.ts';
import type { GuidingUnits } from '../workbench/projects/guidance.ts';
import type { ReplacePreview } from '../workbench/projects/replacing.ts';
import type { Row } from '../workbench/projects/rows.ts';
import type { MissingTermbase } from '../workbench/projects/termbases.ts';
import type { Applied } from '../workbench/projects/versions.ts';
import type { EngineStatus } from './engine.ts';
import { chosenFile, request, segmentShape } from './request.ts';

const id = z.int();
const fewIds = z.array(id).max(500);
const manyIds = z.array(id).max(2_000_000);
const fileId = z.int().nullable();
const key = z.string().max(10_000);
const word = z.string().min(1).max(200);
const spentMs = z.number().min(0).max(3_600_000);
const side = z.enum(['both', 'source', 'target']);

const search = z.object({
  text: z.string().max(1000),
  regex: z.boolean(),
  matchCase: z.boolean(),
  wholeWords: z.boolean(),
});

const kind = z.enum([
  'all',
  'untranslated',
  'unconfirmed',
  'machine',
  'draft',
  'confirmed',
  'reviewed',
  'locked',
  'findings',
  'commented',
  'repeated',
]);

const filter = z.object({ fileId, kind, search, side });
export type EditorFilter = z.infer<typeof filter>;

const replace = z.object({ fileId, search, replacement: z.string().max(10_000) });

export const versioned = z.object({ id, version: z.string().max(200) });
const accepted = z.array(versioned).max(2_000_000);

export const usedMatch = z.object({ source: segmentShape, target: segmentShape, percent: z.int() });

const change = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['confirm', 'lock', 'unlock', 'retranslate']) }),
  z.object({ action: z.literal('propagate'), from: id }),
]);

/** What an undo or a redo did. `id` is the segment to go to, if one of its segments is left. */
export interface Reverted extends Pick<Step, 'changesOutline'> {
  readonly id: number | undefined;
}

/** All of these act on the open project. A change answers with the row as it now is. */
export const editorRequests = {
  /** A later call cancels an earlier one that is still searching. */
  'editor.filter': request(filter).answers<readonly number[]>(),
  /** The first of the segments that is of the kind. */
  'editor.first': request(
    z.object({ ids: manyIds, kind: z.enum(['unconfirmed', 'unreviewed', 'findings']) }),
  ).answers<number | undefined>(),
  'editor.rows': request(fewIds).answers<Row[]>(),
  /** The rows on screen, which are pre-translated first. */
  'editor.show': request(fewIds).answers(),
  'editor.enter': request(id).answers(),
  'editor.segmentAt': request(z.int()).answers<number | null>(),
  'editor.draft': request(
    z.object({ id, target: segmentShape, spentMs, continues: z.boolean(), wasEmpty: z.boolean() }),
  ).answers<Row>(),
  'editor.confirm': request(
    z.object({ id, state: z.enum(['confirmed', 'reviewed']), alone: z.boolean(), spentMs }),
  ).answers<ConfirmOutcome & { row: Row }>(),
  /** Without `ids`, the change is previewed for every segment. */
  'editor.previewChange': request(
    z.object({ change, ids: manyIds.optional() }),
  ).answers<BulkPreview>(),
  'editor.applyChange': request(z.object({ change, accepted })).answers<Applied>(),
  'editor.copySource': request(id).answers<Row>(),
  'editor.useMatch': request(z.object({ id, match: usedMatch })).answers<Row>(),
  'editor.lock': request(z.object({ id, locked: z.boolean() })).answers<Row>(),
  'editor.except': request(z.object({ id, isException: z.boolean() })).answers<Row>(),
  'editor.comment': request(
    z.object({ id, text: z.string().trim().min(1).max(10_000) }),
  ).answers<Row>(),
  'editor.uncomment': request(z.object({ id, index: z.int().min(0) })).answers<Row>(),
  'editor.waive': request(
    z.object({ id, keys: z.array(key).max(1000), reason: z.string().max(2000) }),
  ).answers<Row>(),
  'editor.unwaive': request(z.object({ id, key })).answers<Row>(),
  'editor.split': request(z.object({ id, offset: z.int() })).answers<readonly number[]>(),
  'editor.join': request(id).answers<number>(),
  /** Given the number of a step, it refuses unless that step is the latest. */
  'editor.undo': request(z.int().optional()).answers<Reverted | undefined>(),
  'editor.redo': request(z.void()).answers<Reverted | undefined>(),

  'editor.matches': request(id).answers<Match[]>(),
  'editor.guidingUnits': request(id).answers<GuidingUnits>(),
  'editor.concordance': request(z.object({ text: z.string().max(2000), side })).answers<
    ConcordanceHit[]
  >(),
  'editor.misspelt': request(id).answers<string[]>(),
  /** Has the model read a segment for omissions. Answers whether there was anything new to read. */
  'editor.omissions': request(id).answers<boolean>(),
  /** Enforces the row's term of this index, which recognition left alone. */
  'editor.enforce': request(z.object({ id, occurrence: z.int().min(0) })).answers<Row>(),
  'editor.spellings': request(word).answers<string[]>(),
  'editor.learnWord': request(word).answers(),
  'editor.preview': request(id).answers<Paragraph[]>(),
  'editor.findings': request(fileId).answers<PlacedFinding[]>(),
  /** The findings of those of the segments that are in the file. */
  'editor.recheck': request(z.object({ ids: manyIds, fileId })).answers<PlacedFinding[]>(),
  'editor.exportFindings': request(z.object({ fileId, to: chosenFile })).answers(),
  'editor.previewReplace': request(replace).answers<ReplacePreview>(),
  'editor.replace': request(replace.extend({ accepted })).answers<Applied>(),

  'engine.status': request(z.void()).answers<EngineStatus>(),
  /** The model with this name, or else the pair's default. */
  'engine.install': request(z.string().max(100).optional()).answers(),
  'engine.cancelInstall': request(z.void()).answers(),
  'engine.addFolder': request(chosenFile).answers(),
  'engine.restart': request(z.void()).answers(),
};

export interface EditorEvents {
  /** Sent a few times a second at most. */
  'editor.changed': {
    readonly ids: readonly number[];
    readonly files: readonly ProjectFile[];
    readonly pretranslation: PretranslationProgress;
    /** The number of the step that a notice may still offer to undo. */
    readonly latestStep: number | undefined;
    readonly memoryVersion: number;
  };
  /** The open project's enforced termbases that cannot be read, and all that are being indexed. */
  'editor.missingTermbases': readonly MissingTermbase[];
  'engine.changed': EngineStatus;
}

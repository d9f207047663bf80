import { z } from 'zod';
import type { Trace } from '../store/projects/segments.ts';
import type { Segment } from '../text/segment.ts';
import type { TermOffer } from '../workbench/assist/term-suggestions.ts';
import type { TermChange } from '../workbench/assist/term-changes.ts';
import type { Alternatives } from '../workbench/projects/rewriting.ts';
import type { Row } from '../workbench/projects/rows.ts';
import type { Applied } from '../workbench/projects/versions.ts';
import { usedMatch, versioned } from './editor.ts';
import { request, segmentShape } from './request.ts';

export interface Rewritten {
  readonly row: Row;
  /** The target that was replaced. Null if nothing was, because the translator changed it first. */
  readonly before: Segment | null;
}

const id = z.int();
const offset = z.int().min(0);
const span = z.object({ start: offset, end: offset });
const term = z.string().trim().min(1).max(500);
const concept = z.object({ termbase: z.string().max(1000), conceptId: z.string().max(1000) });

/** What the machine does with a segment of the open project, at the translator's request. */
export const assistRequests = {
  'assist.translate': request(id).answers<Rewritten>(),
  /** Marks words to be kept in a refill, or takes the mark off. */
  'assist.keep': request(z.object({ id, span })).answers<Row>(),
  'assist.refill': request(z.object({ id, selection: span })).answers<Rewritten>(),
  /** `place` is the words that a missing term should replace. */
  'assist.fix': request(
    z.object({ id, key: z.string().max(10_000), place: span.optional() }),
  ).answers<Rewritten>(),
  'assist.repairMatch': request(z.object({ id, match: usedMatch })).answers<Rewritten>(),
  'assist.release': request(z.object({ id, occurrence: offset })).answers<Rewritten>(),
  'assist.alternatives': request(z.object({ id, at: offset.nullable() })).answers<Alternatives>(),
  'assist.choose': request(
    z.object({ id, before: segmentShape, target: segmentShape }),
  ).answers<Rewritten>(),
  /** Answers null if a later request overtook it. */
  'assist.complete': request(z.object({ id, typed: z.string().max(1500) })).answers<
    string | null
  >(),
  'assist.trace': request(id).answers<Trace>(),

  'assist.changeTerm': request(z.object({ concept, old: term, text: term })).answers(),
  /** The repairs for one concept, or for all. Nothing is changed yet. */
  'assist.termChanges': request(concept.optional()).answers<TermChange[]>(),
  'assist.applyTermChanges': request(
    z.array(versioned.extend({ after: segmentShape, edited: segmentShape.optional() })),
  ).answers<Applied>(),
  /** The errors that a segment would have with this target. Nothing is changed. */
  'assist.errorsWith': request(z.object({ id, target: segmentShape })).answers<string[]>(),
  /** A change of wording that confirming this segment has repeated. Each is offered once. */
  'assist.termOffer': request(id).answers<TermOffer | null>(),
};

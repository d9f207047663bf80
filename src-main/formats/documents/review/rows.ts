// What both kinds of review file hold.
import { createHash } from 'node:crypto';
import type { Segment } from '../../../text/segment.ts';
import type { DocumentSegment } from '../document.ts';

export interface SentDocument {
  readonly name: string;
  readonly rows: readonly {
    readonly code: string;
    readonly segment: DocumentSegment;
    readonly target: Segment;
  }[];
}

export interface ReturnedRow {
  readonly code: string;
  readonly source: string;
  readonly target: Segment;
  /** The reviewer's own, without those that were sent. */
  readonly comments: readonly string[];
}

export interface ReturnedDocument {
  /** The name that the document had when it was sent. */
  readonly name: string;
  readonly rows: readonly ReturnedRow[];
}

/** A hash of this many digits and small letters. Review files that are out depend on it. */
export function digest(value: unknown, length: number): string {
  const hash = createHash('sha256').update(JSON.stringify(value)).digest();
  return hash.readBigUInt64BE().toString(36).padStart(length, '0').slice(-length);
}

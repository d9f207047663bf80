import type { Segment, Span } from '../../text/segment.ts';

export interface DocumentFile {
  /** Decides the format, and names the file in messages. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type SegmentState = 'new' | 'draft' | 'confirmed' | 'reviewed';

/**
 * Where a segment lies in its file. It is plain JSON that callers store and hand back unread. It
 * does not depend on the rules of sentence splitting, so stored segments always export.
 */
export interface SegmentPlace extends Span {
  /** The paragraph, cell or translation unit. */
  readonly unit: string;
}

export interface DocumentSegment {
  /** Unique within the document. */
  readonly id: string;
  readonly place: SegmentPlace;
  readonly source: Segment;
  /** Null while untranslated: the file then keeps what it has. */
  readonly target: Segment | null;
  readonly state: SegmentState;
  readonly locked: boolean;
  /** What each tag stands for, by id: `bold`, `link`, `{name}`. */
  readonly tagLabels: Readonly<Record<number, string>>;
  /** What kind of text this is, where the file says: `heading`, `list item`, `table cell`. */
  readonly role?: string;
  /** From an agency's file: a memory match in per cent, comments, a limit in characters. */
  readonly match?: number;
  readonly comments?: readonly string[];
  readonly maxLength?: number;
}

export interface Document {
  /** For people: `Word document`, `SDLXLIFF`. */
  readonly format: string;
  /** Whether the file holds targets beside its sources, and the languages that it names. */
  readonly bilingual: boolean;
  readonly from?: string;
  readonly to?: string;
  readonly segments: readonly DocumentSegment[];
}

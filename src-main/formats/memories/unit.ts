import type { Segment } from '../../text/segment.ts';

export interface UnitText {
  readonly language: string;
  readonly segment: Segment;
}

/** The source text on either side of a segment. It is empty at the edge of a document. */
export interface Context {
  readonly before: string;
  readonly after: string;
}

/** What a TMX file says of a unit that we have no use for, kept so that an export gives it back. */
export interface UnitExtra {
  readonly attributes?: Readonly<Record<string, string>>;
  /** Properties by type; a note has none. `language` marks one that belongs to a single text. */
  readonly fields?: readonly { type?: string; language?: string; value: string }[];
}

/** One sentence in two or more languages. A tag has the same id in each of them. */
export interface Unit {
  /** The source comes first. */
  readonly texts: readonly UnitText[];
  readonly context?: Context | undefined;
  readonly author?: string | undefined;
  /** Milliseconds since 1970. */
  readonly changedAt?: number | undefined;
  readonly extra?: UnitExtra | undefined;
  /** The file, alignment or project that it came from. It is not exported. */
  readonly origin?: string | undefined;
}

/** What a reader finds in a file: a unit, or the place of one that cannot be used and the cause. */
export type Entry = Unit | { readonly skipped: string; readonly place: string };

export interface ImportOptions {
  /** The languages of a file that names none. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
  /** Also take the translations of a bilingual file that are not confirmed. */
  readonly drafts?: boolean | undefined;
}

/** The TMX property that holds the context ID of the segment that a unit was made from. */
export const CONTEXT_ID_PROPERTY = 'x-context-id';

/** Undefined if the unit was made from a file that has no context IDs. */
export const contextIdOf = ({ extra }: Unit): string | undefined =>
  extra?.fields?.find(({ type }) => type === CONTEXT_ID_PROPERTY)?.value;

import { trimmed, type Segment } from './segment.ts';

/** A source, with what its file says to tell it from an equal one. */
export interface SourceInContext {
  readonly source: Segment;
  /** In a PO file, the entry's `msgctxt` and its plural slot. */
  readonly contextId?: string | undefined;
}

/**
 * The one definition of sameness: two segments repeat each other exactly when their keys are equal.
 * They then have the same text, tags in the same places, and the same context ID. Spaces at the
 * ends, the Unicode normal form and the tags' ids make no difference.
 */
export function repetitionKey({ source, contextId = '' }: SourceInContext): string {
  const { text, tags } = trimmed(source);
  const places = tags.map(({ kind, at }) => kind + text.slice(0, at).normalize().length);
  return `${contextId}\0${places}\0${text.normalize()}`;
}

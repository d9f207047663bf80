/**
 * An inline tag: formatting, a link, a picture, a protected placeholder. An `open` and its `close`
 * share an id. Ids count from 1 in the order of the source segment, whatever the file calls them,
 * so equal sentences give equal segments.
 */
export interface Tag {
  readonly kind: 'open' | 'close' | 'empty';
  readonly id: number;
  /** The tag stands before the character at this UTF-16 offset of the text. */
  readonly at: number;
}

/** A stretch of text with its tags, which are in reading order and take no room in the text. */
export interface Segment {
  readonly text: string;
  readonly tags: readonly Tag[];
}

/** UTF-16 offsets; the end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A segment read from left to right. */
export type Inline = string | Omit<Tag, 'at'>;

export const EMPTY_SEGMENT: Segment = { text: '', tags: [] };

export function plainSegment(text: string): Segment {
  return { text, tags: [] };
}

export function fromInlines(inlines: Iterable<Inline>): Segment {
  let text = '';
  const tags: Tag[] = [];
  for (const inline of inlines) {
    if (typeof inline === 'string') text += inline;
    else tags.push({ kind: inline.kind, id: inline.id, at: text.length });
  }
  return { text, tags };
}

/** The strings in the result are never empty and never adjacent. */
export function toInlines({ text, tags }: Segment): Inline[] {
  const inlines: Inline[] = [];
  let done = 0;
  for (const { kind, id, at } of tags) {
    if (at > done) inlines.push(text.slice(done, at));
    inlines.push({ kind, id });
    done = at;
  }
  if (done < text.length) inlines.push(text.slice(done));
  return inlines;
}

/** Changes each stretch of text between tags. */
export function mapText(segment: Segment, change: (text: string) => string): Segment {
  return fromInlines(toInlines(segment).map((x) => (typeof x === 'string' ? change(x) : x)));
}

export function sameSegment(a: Segment, b: Segment): boolean {
  const sameTag = (x: Tag, y?: Tag): boolean =>
    x.kind === y?.kind && x.id === y.id && x.at === y.at;
  return (
    a.text === b.text &&
    a.tags.length === b.tags.length &&
    a.tags.every((tag, index) => sameTag(tag, b.tags[index]))
  );
}

/** Whether every `open` is closed, innermost first, and every `close` was opened. */
export function isWellNested(tags: readonly Omit<Tag, 'at'>[]): boolean {
  const open: number[] = [];
  for (const { kind, id } of tags) {
    if (kind === 'open') open.push(id);
    else if (kind === 'close' && open.pop() !== id) return false;
  }
  return open.length === 0;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Takes off the spaces that stand outside all text and tags. */
export function trimmed(segment: Segment): Segment {
  const { text, tags } = segment;
  const start = Math.min(text.length - text.trimStart().length, tags[0]?.at ?? Infinity);
  const end = Math.max(text.trimEnd().length, tags.at(-1)?.at ?? 0, start);
  if (start === 0 && end === text.length) return segment;
  return {
    text: text.slice(start, end),
    tags: tags.map((tag) => ({ ...tag, at: tag.at - start })),
  };
}

/** Gives a target the spaces that the source has at its ends. */
export function withEdges(target: Segment, source: Segment): Segment {
  const inner = trimmed(source).text;
  const lead = source.text.indexOf(inner);
  if (inner === source.text) return target;
  return {
    text: source.text.slice(0, lead) + target.text + source.text.slice(lead + inner.length),
    tags: target.tags.map((tag) => ({ ...tag, at: tag.at + lead })),
  };
}

/** A span moved along its text. */
export const shifted = ({ start, end }: Span, by: number): Span => ({
  start: start + by,
  end: end + by,
});

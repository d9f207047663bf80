import type { Segment, Span, Tag } from '../../src-main/text/segment.ts';

/** A stretch of a segment's text to be drawn with a CSS class. Marks may overlap. */
export interface Mark extends Span {
  readonly class: string;
  /** Which of the source's term occurrences this is, or stands for. */
  readonly term?: number;
}

export type Piece =
  | { readonly tag: Tag }
  | { readonly text: string; readonly class: string; readonly term: number | undefined };

/** Cuts a segment at its tags and at the edges of its marks. */
export function toPieces({ text, tags }: Segment, marks: readonly Mark[]): Piece[] {
  const edges = [0, text.length, ...tags.map(({ at }) => at)];
  for (const { start, end } of marks) edges.push(start, end);
  const cuts = [...new Set(edges)].filter((at) => at <= text.length).sort((a, b) => a - b);

  const pieces: Piece[] = [];
  let nextTag = 0;
  cuts.forEach((at, index) => {
    while (tags[nextTag]?.at === at) pieces.push({ tag: tags[nextTag++]! });
    if (at === text.length) return;
    const over = marks.filter(({ start, end }) => start <= at && at < end);
    pieces.push({
      text: text.slice(at, cuts[index + 1]),
      class: over.map((mark) => mark.class).join(' '),
      term: over.find(({ term }) => term !== undefined)?.term,
    });
  });
  return pieces;
}

/** What a tag is called in a tooltip and to a screen reader: `Start of bold`. */
export function tagName({ kind, id }: Omit<Tag, 'at'>, label = `tag ${id}`): string {
  return { open: `Start of ${label}`, close: `End of ${label}`, empty: label }[kind];
}

import { Fragment, Schema, type Node } from 'prosemirror-model';
import { fromInlines, toInlines } from '../../src-main/text/segment.ts';
import type { Inline, Segment, Tag } from '../../src-main/text/segment.ts';

/** A segment in ProseMirror: text, and tags as atoms that typing cannot get into. */
const schema = new Schema({
  nodes: {
    doc: { content: 'inline*', whitespace: 'pre' },
    text: { group: 'inline' },
    tag: {
      group: 'inline',
      inline: true,
      atom: true,
      selectable: false,
      attrs: { kind: {}, id: {} },
    },
  },
});

export const tagOf = ({ attrs }: Node): Omit<Tag, 'at'> => ({ kind: attrs.kind, id: attrs.id });

export function toFragment(inlines: readonly Inline[]): Fragment {
  return Fragment.from(
    inlines.map((x) => (typeof x === 'string' ? schema.text(x) : schema.node('tag', { ...x }))),
  );
}

export const toDoc = (segment: Segment): Node =>
  schema.node('doc', null, toFragment(toInlines(segment)));

export const toSegment = (content: Fragment): Segment =>
  fromInlines(content.content.map((node) => node.text ?? tagOf(node)));

/** The position of an offset of the text: before the tags that stand there, or after them. */
export function positionOf(
  { text, tags }: Segment,
  offset: number,
  side: 'before' | 'after',
): number {
  const isPassed = ({ at }: Tag): boolean => at < offset || (at === offset && side === 'after');
  return Math.min(offset, text.length) + tags.filter(isPassed).length;
}

export const offsetOf = (doc: Node, position: number): number =>
  doc.textBetween(0, position).length;

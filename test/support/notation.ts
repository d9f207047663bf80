import { fromInlines, toInlines } from '../../src-main/text/segment.ts';

/** `Close the <1>red</1> valve.<2/>` as a segment. */
export function seg(notation) {
  return fromInlines(
    notation.split(/(<\/?\d+\/?>)/).map((part, index) => {
      if (index % 2 === 0) return part;
      const kind = part.startsWith('</') ? 'close' : part.endsWith('/>') ? 'empty' : 'open';
      return { kind, id: Number(part.match(/\d+/)[0]) };
    }),
  );
}

/** The reverse of `seg`. */
export function show(segment) {
  const mark = ({ kind, id }) => ({ open: `<${id}>`, close: `</${id}>`, empty: `<${id}/>` })[kind];
  return toInlines(segment)
    .map((inline) => (typeof inline === 'string' ? inline : mark(inline)))
    .join('');
}

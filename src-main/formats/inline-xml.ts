import { decodeXML } from 'entities';
import { fromInlines, toInlines, type Inline, type Segment, type Span } from '../text/segment.ts';

const TAG = /(<\/?[A-Za-z][\w:.-]*(?:\s+[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*\s*\/?>)/;
const ENTITY = /&(?:amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);/gi;

/** A line of text with tags written as XML, and the way back for its translation. */
interface InlineXml {
  readonly segment: Segment;
  write(target: Segment): string;
  /** Where a span of the target's text lies in what `write` gives. */
  locate(target: Segment, span: Span): Span;
}

/**
 * Scripts send both XML and plain text such as `A & B < C`. Entities are read, and written again,
 * only in a line that has markup and no bare `&` or `<`. A tag without a partner stands alone.
 */
export function readInlineXml(line: string): InlineXml {
  const parts = line.split(TAG);
  const text = parts.filter((_, at) => at % 2 === 0).join('');
  const bare = text.replace(ENTITY, '');
  const isEscaped = (parts.length > 1 || bare !== text) && !/[&<]/.test(bare);

  const inlines: Inline[] = [];
  const written = new Map<Inline, string>();
  const open: { name: string; at: number; id: number }[] = [];
  let count = 0;
  parts.forEach((part, index) => {
    if (index % 2 === 0) return void inlines.push(isEscaped ? decodeXML(part) : part);
    const name = /[\w:.-]+/.exec(part)![0];
    const depth = part.startsWith('</') ? open.findLastIndex((tag) => tag.name === name) : -1;
    const partner = depth >= 0 ? open.splice(depth)[0] : undefined;
    const tag: Inline = partner
      ? { kind: 'close', id: partner.id }
      : { kind: 'empty', id: ++count };
    if (partner) {
      const opening: Inline = { kind: 'open', id: partner.id };
      written.set(opening, written.get(inlines[partner.at]!)!);
      inlines[partner.at] = opening;
    } else if (!/^<\/|\/>$/.test(part)) {
      open.push({ name, at: inlines.length, id: tag.id });
    }
    written.set(tag, part);
    inlines.push(tag);
  });
  const markup = new Map(
    inlines.flatMap((x) => (typeof x === 'string' ? [] : [[`${x.kind}${x.id}`, written.get(x)!]])),
  );

  const special = line.includes('&gt;') ? /[&<>]/g : /[&<]/g;
  const escape = (plain: string): string =>
    isEscaped ? plain.replace(special, (c) => ({ '&': '&amp;', '<': '&lt;' })[c] ?? '&gt;') : plain;
  const write = (target: Segment): string =>
    toInlines(target)
      .map((x) => (typeof x === 'string' ? escape(x) : markup.get(`${x.kind}${x.id}`)))
      .join('');
  const lengthUpTo = ({ text: all, tags }: Segment, end: number, lastTag: number): number =>
    write({ text: all.slice(0, end), tags: tags.filter(({ at }) => at <= lastTag) }).length;
  return {
    segment: fromInlines(inlines),
    write,
    locate: (target, { start, end }) => ({
      start: lengthUpTo(target, start, start),
      end: lengthUpTo(target, end, end - 1),
    }),
  };
}

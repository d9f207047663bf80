/** A segment's tags as a server sees them: `<g1>…</g1>` for a pair, and `<x2/>` for a lone tag. */
import type { Anchor, Link } from '../../../decoding/output/aligned-text.ts';
import { projectTags } from '../../../decoding/tags/projection.ts';
import {
  fromInlines,
  type Inline,
  isWellNested,
  overlaps,
  type Segment,
  type Tag,
  toInlines,
} from '../../../text/segment.ts';
import { type Token, tokenise } from '../../../text/words.ts';

/** Letters to add to the names of tags, so that none of them stands in the source's own text. */
function suffixFor({ text }: Segment): string {
  const taken = new Set(Array.from(text.matchAll(/[gx](t*)\d+ ?\/? ?>/gi), (x) => x[1]!.length));
  let length = 0;
  while (taken.has(length)) length++;
  return 't'.repeat(length);
}

/** `write` changes the text between the tags. */
export function toMarkup(source: Segment, write = (text: string) => text): string {
  const t = suffixFor(source);
  const written = ({ kind, id }: Omit<Tag, 'at'>): string =>
    ({ open: `<g${t}${id}>`, close: `</g${t}${id}>`, empty: `<x${t}${id}/>` })[kind];
  return toInlines(source)
    .map((inline) => (typeof inline === 'string' ? write(inline) : written(inline)))
    .join('');
}

/** Reads the tags as they were written, right or wrong. A lone tag may be written as a pair. */
export function fromMarkup(markup: string, source: Segment): Segment {
  const tag = new RegExp(`< ?(/?) ?([gx])${suffixFor(source)}(\\d+) ?(/?) ?>`, 'gi');
  const inlines: Inline[] = [];
  let done = 0;
  for (const { 0: whole, 1: closes, 2: letter, 3: digits, 4: isEmpty, index } of markup.matchAll(
    tag,
  )) {
    const id = Number(digits);
    inlines.push(markup.slice(done, index));
    done = index + whole.length;
    if (letter!.toLowerCase() === 'g') {
      inlines.push({ kind: closes ? 'close' : 'open', id });
      if (isEmpty) inlines.push({ kind: 'close', id });
    } else if (!closes) inlines.push({ kind: 'empty', id });
  }
  return fromInlines([...inlines, markup.slice(done)]);
}

const nameOf = ({ kind, id }: Tag): string => `${kind}${id}`;

/** Whether a target has each of the source's tags once, and no pairs that cross. */
export function hasSoundTags(source: Segment, target: Segment): boolean {
  const [wanted, found] = [source.tags.map(nameOf), target.tags.map(nameOf)];
  if (`${wanted}` === `${found}`) return true;
  return isWellNested(target.tags) && `${wanted.sort()}` === `${found.sort()}`;
}

/** A segment's words and marks, by the innermost of these pairs around them. The id 0 is for none. */
function tokensByPair({ text, tags }: Segment, ids: ReadonlySet<number>): Map<number, Token[]> {
  const open: number[] = [];
  const edges = tags.filter(({ kind, id }) => kind !== 'empty' && ids.has(id)).reverse();
  return Map.groupBy(tokenise(text), ({ start }) => {
    while (edges.length > 0 && edges.at(-1)!.at <= start) {
      const { kind, id } = edges.pop()!;
      if (kind === 'open') open.push(id);
      else open.pop();
    }
    return open.at(-1) ?? 0;
  });
}

/**
 * Gives a target with faulty tags each of the source's tags once, well nested. The tags that came
 * back whole guide it, and so do `terms` and copied words. Other words are aligned by their order.
 */
export function placeTags(source: Segment, target: Segment, terms: readonly Anchor[]): Segment {
  const written = Map.groupBy(target.tags, ({ id }) => id);
  const whole = new Set<number>();
  const anchors = [...terms];
  for (const [id, tags] of Map.groupBy(source.tags, ({ id }) => id)) {
    const back = written.get(id) ?? [];
    if (`${back.map(nameOf)}` !== `${tags.map(nameOf)}`) continue;
    whole.add(id);
    if (!isWellNested(target.tags.filter(({ id }) => whole.has(id)))) whole.delete(id);
    const point = ({ at }: Tag) => ({ start: at, end: at });
    if (tags.length === 1) anchors.unshift({ source: point(tags[0]!), target: point(back[0]!) });
  }
  const origins = tokensByPair(source, whole);
  const links = [...tokensByPair(target, whole)].flatMap(([id, tokens]) => {
    const from = origins.get(id) ?? [];
    const [sent, back] = [from, tokens].map((all) => Map.groupBy(all, ({ text }) => text));
    const isCopied = ({ text }: Token) =>
      sent!.get(text)?.length === 1 && back!.get(text)?.length === 1;
    const others = (all: Token[], side: 'source' | 'target'): Token[] =>
      all.filter((x) => !isCopied(x) && !terms.some((term) => overlaps(term[side]!, x)));
    const [inSource, inTarget] = [others(from, 'source'), others(tokens, 'target')];
    const inOrder = inTarget.map((token, index) => {
      return [inSource[Math.floor(((index + 0.5) * inSource.length) / inTarget.length)], token];
    });
    const copied = tokens.filter(isCopied).map((token) => [sent!.get(token.text)![0], token]);
    return [...copied, ...inOrder].flatMap(([source, target]): Link[] =>
      source && target ? [{ source, target, weight: 1 }] : [],
    );
  });
  return projectTags(source, { text: target.text, links, anchors });
}

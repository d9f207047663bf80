import { isWellNested, type Segment, type Tag } from '../../text/segment.ts';

/** A source with its translation, as a memory holds them. */
export interface Example {
  readonly source: Segment;
  readonly target: Segment;
}

/** The new source's id for each tag of the old: pairs and lone tags each correspond in order. */
export function correspondingIds(old: Segment, source: Segment): Map<number, number> {
  const ids = new Map<number, number>();
  for (const kind of ['open', 'empty']) {
    const ofKind = ({ tags }: Segment): Tag[] => tags.filter((tag) => tag.kind === kind);
    const [olds, news] = [ofKind(old), ofKind(source)];
    const covered = ({ text, tags }: Segment, { id, at }: Tag): string =>
      kind === 'open' ? text.slice(at, tags.findLast((tag) => tag.id === id)!.at) : `${at}`;
    for (const [index, tag] of olds.entries()) {
      const twin = (): number =>
        news.findIndex((each) => covered(source, each) === covered(old, tag));
      const partner = olds.length === news.length ? news[index] : news[twin()];
      if (partner && ![...ids.values()].includes(partner.id)) ids.set(tag.id, partner.id);
    }
  }
  return ids;
}

/**
 * Places a tag or a pair that the example lacks: at an edge of the text, or around the same words
 * as in the source. Gives nothing if neither applies.
 */
function certainPlaces(tags: readonly Tag[], source: Segment, text: string): Tag[] {
  const edge = ({ at }: Tag): number =>
    at === 0 ? 0 : at === source.text.length ? text.length : -1;
  if (tags.every((tag) => edge(tag) >= 0)) return tags.map((tag) => ({ ...tag, at: edge(tag) }));
  const [open, close] = tags;
  const inside = close ? source.text.slice(open!.at, close.at) : '';
  const found = [
    ...text.matchAll(new RegExp(`(?<![\\p{L}\\d])${RegExp.escape(inside)}(?![\\p{L}\\d])`, 'gu')),
  ];
  if (inside === '' || found.length !== 1) return [];
  const { index } = found[0]!;
  return [
    { ...open!, at: index },
    { ...close!, at: index + inside.length },
  ];
}

/** The example's target with the tags of the new source, as far as their places are known. */
export function withTags({ source: old, target }: Example, source: Segment): Segment {
  if (source.tags.length === 0) return { text: target.text, tags: [] };
  const ids = correspondingIds(old, source);
  const unused = new Set(source.tags.map(({ kind, id }) => `${kind} ${id}`));
  let tags = target.tags
    .filter(({ kind, id }) => unused.delete(`${kind} ${ids.get(id)}`))
    .map((tag) => ({ ...tag, id: ids.get(tag.id)! }));
  if (!isWellNested(tags)) tags = tags.filter(({ kind }) => kind === 'empty');

  const order = (a: Tag, b: Tag): number => {
    const rank = ({ kind, id }: Tag): number =>
      source.tags.findIndex((tag) => tag.kind === kind && tag.id === id);
    return a.at - b.at || rank(a) - rank(b);
  };
  for (const [id, own] of Map.groupBy(source.tags, (tag) => tag.id)) {
    if (tags.some((tag) => tag.id === id)) continue;
    const more = [...tags, ...certainPlaces(own, source, target.text)].sort(order);
    if (isWellNested(more)) tags = more;
  }
  return { text: target.text, tags };
}

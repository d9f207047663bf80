/**
 * Tags never reach the model. They are put back afterwards, from what is known of each target
 * word's origin: for certain where it is a term or a placeholder, and else by the model's
 * attention.
 *
 * The source's tags form a tree. From the root down, each pair takes the run of target words,
 * within its parent's, that is best aligned with the pair's source text, and the surest sibling
 * chooses first. A lone tag stays beside the word that it touched. Since the tree is written out
 * whole, no tag can be lost, doubled or crossed, however wrong the alignment is.
 */
import type { Segment, Span, Tag } from '../../text/segment.ts';
import { spanOf } from '../../text/splice.ts';
import type { AlignedText, Anchor, Link } from '../output/aligned-text.ts';

/** A pair of tags or a lone tag, with its span in the source. */
interface TagNode extends Span {
  readonly first: Tag;
  readonly last?: Tag;
  readonly children: TagNode[];
}

/** A part of the target that no tag may enter: a word, a punctuation mark or a whole term. */
interface Unit extends Span {
  readonly isWord: boolean;
  readonly links: Pick<Link, 'source' | 'weight'>[];
}

interface Alignment {
  readonly source: string;
  readonly anchors: readonly Anchor[];
}

const TOKEN = /[\p{L}\p{N}\p{M}]+|\S/gu;
const hasWord = (text: string): boolean => /[\p{L}\p{N}\ufffc]/u.test(text);

/** A word belongs inside a pair if this share of its alignment weight lies there. */
const MIN_SHARE = 0.45;

function treeOf(tags: readonly Tag[]): TagNode[] {
  const nodes: TagNode[] = [];
  for (const tag of tags) {
    const opensIt = ({ first, last }: TagNode): boolean =>
      first.kind === 'open' && first.id === tag.id && !last;
    const opened = tag.kind === 'close' ? nodes.findLastIndex(opensIt) : -1;
    if (opened < 0) {
      nodes.push({ start: tag.at, end: tag.at, first: tag, children: [] });
    } else {
      const [open, ...children] = nodes.splice(opened);
      nodes.push({ start: open!.start, end: tag.at, first: open!.first, last: tag, children });
    }
  }
  return nodes;
}

function unitsOf({ text, links, anchors }: AlignedText): Unit[] {
  const certain = anchors.filter(
    (a) => a.source && text.slice(a.target.start, a.target.end).trim(),
  );
  const spans = [...[...text.matchAll(TOKEN)].map(spanOf), ...certain.map(({ target }) => target)];
  const units: Unit[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const { start, end } = span.start < (units.at(-1)?.end ?? 0) ? units.pop()! : span;
    const whole = { start, end: Math.max(end, span.end) };
    units.push({ ...whole, isWord: hasWord(text.slice(start, whole.end)), links: [] });
  }
  const unitAt: (Unit | undefined)[] = [];
  for (const unit of units) for (let at = unit.start; at < unit.end; at++) unitAt[at] = unit;
  for (const link of links) unitAt[link.target.end - 1]?.links.push(link);
  for (const { source, target } of certain) {
    unitAt[target.start]?.links.push({ source: source!, weight: 10 });
  }
  return units;
}

/** The share of a unit's alignment weight that lies in a span of the source. */
function shareIn({ links }: Unit, span: Span): number {
  let inside = 0;
  let total = 0;
  for (const { source, weight } of links) {
    const overlap = Math.min(source.end, span.end) - Math.max(source.start, span.start);
    inside += (weight * Math.max(0, overlap)) / Math.max(1, source.end - source.start);
    total += weight;
  }
  return total > 0 ? inside / total : MIN_SHARE * 0.9;
}

/** The run of units, none of them taken, that most belongs to a span of the source. */
function bestRun(
  units: readonly Unit[],
  span: Span,
  taken: ReadonlySet<Unit>,
): { run: Unit[]; gain: number } {
  let best = { from: 0, to: 0, gain: -Infinity };
  let [from, gain] = [0, 0];
  units.forEach((unit, at) => {
    if (taken.has(unit)) return void ([from, gain] = [at + 1, 0]);
    if (gain <= 0) [from, gain] = [at, 0];
    const excess = shareIn(unit, span) - MIN_SHARE;
    // Punctuation counts for little, and a word is the better guess where nothing fits.
    gain += unit.isWord ? excess : excess / 4 - (from === at && excess < 0 ? 1 : 0);
    if (gain > best.gain) best = { from, to: at + 1, gain };
  });
  return { run: units.slice(best.from, best.to), gain: best.gain };
}

/** Trims the punctuation from a run's edges, unless its source has some there. */
function trimmed(run: Unit[], source: string, { start, end }: Span): Unit[] {
  const isWord = (unit: Unit): boolean => unit.isWord;
  if (!run.some(isWord)) return run;
  const from = hasWord(source[start]!) ? run.findIndex(isWord) : 0;
  return run.slice(from, hasWord(source[end - 1]!) ? run.findLastIndex(isWord) + 1 : undefined);
}

/** The run for a pair that encloses all of its parent's words, or null for any other pair. */
function wholeRun(source: string, node: Span, parent: Span, units: readonly Unit[]): Unit[] | null {
  const [before, after] = [
    source.slice(parent.start, node.start),
    source.slice(node.end, parent.end),
  ];
  if (hasWord(before + after) || !units.some(({ isWord }) => isWord)) return null;
  const from = before.trim() ? units.findIndex(({ isWord }) => isWord) : 0;
  const lastWord = units.findLastIndex(({ isWord }) => isWord);
  return units.slice(from, Math.max(lastWord + 1, units.length - after.replace(/\s/g, '').length));
}

/** Where a tag with no text of its own goes, within the parent's `target`. */
function offsetForEmptyNode(
  { source, anchors }: Alignment,
  at: number,
  parent: Span,
  target: Span,
  units: readonly Unit[],
): number {
  const [before, after] = [source.slice(parent.start, at), source.slice(at, parent.end)];
  if (before === '') return target.start;
  if (after === '') return target.end;
  const ending = anchors.find((anchor) => anchor.source?.end === at)?.target.end;
  const starting = anchors.find((anchor) => anchor.source?.start === at)?.target.start;
  const touchesLeft = /\S$/.test(before);
  const known = touchesLeft ? (ending ?? starting) : (starting ?? ending);
  if (known !== undefined && target.start <= known && known <= target.end) {
    return units.find(({ start, end }) => start < known && known < end)?.end ?? known;
  }
  const length = (
    touchesLeft ? /(?:[\p{L}\p{N}]{1,40}|\S)$/u.exec(before.slice(-40)) : /^\s*\S*/.exec(after)
  )![0].length;
  const word = touchesLeft ? { start: at - length, end: at } : { start: at, end: at + length };
  const { run } = bestRun(units, word, new Set());
  return (touchesLeft ? run.at(-1)?.end : run[0]?.start) ?? target.end;
}

/**
 * Places sibling nodes and their children. `parent` is their parent's span in the source, and
 * `target` its span in the translation.
 */
function placeNodes(
  alignment: Alignment,
  nodes: readonly TagNode[],
  parent: Span,
  target: Span,
  units: readonly Unit[],
): Tag[] {
  const taken = new Set<Unit>();
  const runs = new Map<TagNode, Unit[]>();
  const pairs = nodes
    .filter(({ start, end }) => alignment.source.slice(start, end).trim() !== '')
    .map((node) => ({ node, gain: bestRun(units, node, taken).gain }))
    .sort((a, b) => b.gain - a.gain);
  for (const { node } of pairs) {
    const whole = pairs.length === 1 && wholeRun(alignment.source, node, parent, units);
    const run = whole || trimmed(bestRun(units, node, taken).run, alignment.source, node);
    run.forEach((unit) => taken.add(unit));
    if (run.length > 0) runs.set(node, run);
  }

  const spanOfRun = (run: Unit[]): Span => ({ start: run[0]!.start, end: run.at(-1)!.end });
  const filled = [...runs.values()].map(spanOfRun);
  const spans = nodes.map((node) => {
    const run = runs.get(node);
    if (run) return { node, run, ...spanOfRun(run) };
    const wanted = offsetForEmptyNode(alignment, node.start, parent, target, units);
    const at = filled.find(({ start, end }) => start < wanted && wanted < end)?.end ?? wanted;
    return { node, run: [], start: at, end: at };
  });
  return spans
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .flatMap(({ node, run, start, end }) => [
      { ...node.first, at: start },
      ...placeNodes(alignment, node.children, node, { start, end }, run),
      ...(node.last ? [{ ...node.last, at: end }] : []),
    ]);
}

/** The translation with each of the source's tags in it, once, and nested as in the source. */
export function projectTags(source: Segment, translation: AlignedText): Segment {
  const { text, anchors } = translation;
  if (source.tags.length === 0) return { text, tags: [] };
  const tags = placeNodes(
    { source: source.text, anchors },
    treeOf(source.tags),
    { start: 0, end: source.text.length },
    { start: 0, end: text.length },
    unitsOf(translation),
  );
  return { text, tags };
}

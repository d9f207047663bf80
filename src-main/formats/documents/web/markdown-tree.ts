// The parser is slow on long texts, and keeps much of them in memory. So it gets a few blocks at a
// time, with each run of plain words shortened to a stand-in. Blocks of one shape are parsed once.
import { LRUCache } from 'lru-cache';
import type { Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { frontmatter } from 'micromark-extension-frontmatter';
import { gfm } from 'micromark-extension-gfm';
import type { Span } from '../../../text/segment.ts';

/** A letter that stands for one word, or for all the words of a run after its first. */
const WORDS = '\u01c2';
const RUN =
  /<[A-Za-z/!?][^<>]{0,2000}>|\[[^[\]]{0,999}\](?!\()|\u01c2|(?<![^\s*[>|])(\p{L}[\p{L}\d'’-]*[\p{L}\d][,.;:]?)((?: [\p{L}\d'’"“”%,;?/-]+[.:]?| \([\p{L}\d ,.]+\)[,.;:]?)*(?<=[\p{L}\d]))(?=[\s*\]|<]|[.,;:!?]+(?![^\s*])|$)/gu;
/** A line that begins a block of its own, unless code or HTML is still open. */
const BLOCK_START = /\n[ \t]*\r?\n(?=\S)/g;
const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\r?\n[^]*?^\1[ \t]*$/my;
const LABEL = /\[([^[\]]{1,999})\]/g;

const SYNTAX = gfm();
// The one transform finds addresses in finished text, and gives them no position.
const NODES = gfmFromMarkdown().map((each) => ({ ...each, transforms: [] }));
const shapes = new LRUCache<string, RootContent[]>({
  maxSize: 200_000,
  sizeCalculation: (_, shape) => shape.length,
});

function parse(shape: string, isFirst: boolean): RootContent[] {
  const matter = isFirst ? (['yaml', 'toml'] as const) : [];
  const known = isFirst ? undefined : shapes.get(shape);
  if (known) return known;
  const { children } = fromMarkdown(shape, {
    extensions: [SYNTAX, frontmatter([...matter])],
    mdastExtensions: [...NODES, frontmatterFromMarkdown([...matter])],
  });
  if (!isFirst) shapes.set(shape, children);
  return children;
}

export const spanOfNode = ({ position }: Nodes): Span => ({
  start: position!.start.offset!,
  end: position!.end.offset!,
});

/**
 * The blocks of a span, given the definitions that they refer to. Undefined if the last of them would
 * go on after the span.
 */
function blocksIn(text: string, span: Span, definitions: string): RootContent[] | undefined {
  /** Each stand-in's offset in the shape, its words, and the offset after them in the text. */
  const runs: { at: number; words: string; end: number }[] = [];
  let removed = 0;
  const standIn = (words: string, index: number): string => {
    runs.push({ at: index - removed, words, end: span.start + index + words.length });
    removed += words.length - 1;
    return WORDS;
  };
  const shape = text
    .slice(span.start, span.end)
    .replace(RUN, (all, first: string | undefined, rest: string, index: number) => {
      if (!first) return all.replaceAll(WORDS, (own, at: number) => standIn(own, index + at));
      return (
        standIn(first, index) + (rest && ` ${standIn(rest.slice(1), index + first.length + 1)}`)
      );
    });
  const isLast = span.end === text.length;
  const blocks = parse(
    isLast && !definitions ? shape : `${shape}\n\n.\n\n${definitions}`,
    span.start === 0,
  );
  const own = blocks.filter((block) => spanOfNode(block).start < shape.length);
  const isOpen = own.length > 0 && spanOfNode(own.at(-1)!).end > shape.length + 2;
  if (isOpen && !isLast) return undefined;

  const runsBefore = (offset: number): number => {
    let low = 0;
    for (let high = runs.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (runs[middle]!.at < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const pointAt = (offset: number): { offset: number } => {
    const run = runs[runsBefore(offset) - 1];
    return {
      offset: Math.min(span.end, run ? run.end + offset - run.at - 1 : span.start + offset),
    };
  };
  const restored = (node: Nodes): Nodes => {
    const { start, end } = spanOfNode(node);
    const copy: Record<string, unknown> = {
      ...node,
      position: { start: pointAt(start), end: pointAt(end) },
    };
    for (const name of ['value', 'alt', 'title']) {
      const value = copy[name];
      if (typeof value !== 'string') continue;
      // A title is at the end of its node.
      let next =
        name === 'title' ? runsBefore(end) - value.split(WORDS).length + 1 : runsBefore(start);
      copy[name] = value.replaceAll(WORDS, () => runs[next++]?.words ?? WORDS);
    }
    if ('children' in node) copy.children = node.children.map(restored);
    return copy as unknown as Nodes;
  };
  return own.map(restored) as RootContent[];
}

const labelOf = (written: string): string =>
  written
    .trim()
    .replace(/[\s>]+/g, ' ')
    .toLowerCase();

function* blocksWith(text: string, labels: ReadonlyMap<string, string>): Generator<RootContent> {
  FRONT_MATTER.lastIndex = 0;
  const matterEnd = FRONT_MATTER.exec(text)?.[0].length ?? 0;
  const ends = Array.from(text.matchAll(BLOCK_START), ({ 0: gap, index }) => index + gap.length)
    .filter((end) => end > matterEnd)
    .concat(text.length);
  for (let [first, count] = [0, 1]; first < ends.length;) {
    const span = { start: ends[first - 1] ?? 0, end: ends[first + count - 1] ?? text.length };
    const used = labels.size > 0 ? [...text.slice(span.start, span.end).matchAll(LABEL)] : [];
    const definitions = new Set(used.map(([, label]) => labels.get(labelOf(label!)) ?? ''));
    const blocks = blocksIn(text, span, [...definitions].join(''));
    if (blocks) yield* blocks;
    [first, count] = blocks ? [first + count, 1] : [first, count * 2];
  }
}

export function* descendantsOf(nodes: Iterable<Nodes>): Generator<Nodes> {
  for (const node of nodes) {
    yield node;
    if ('children' in node) yield* descendantsOf(node.children);
  }
}

/** The blocks of a Markdown text. Of a node's position only the offsets are given. */
export function blocksOf(text: string): Iterable<RootContent> {
  const labels = new Map<string, string>();
  for (const node of text.includes(']:') ? descendantsOf(blocksWith(text, new Map())) : []) {
    if (node.type !== 'definition' && node.type !== 'footnoteDefinition') continue;
    const label = (node.type === 'definition' ? '' : '^') + node.identifier;
    labels.set(labelOf(label), `[${label}]: x\n\n`);
  }
  return blocksWith(text, labels);
}

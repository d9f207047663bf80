import GithubSlugger from 'github-slugger';
import type { Nodes } from 'mdast';
import { unescape } from 'node:querystring';
import { splice, type Edit } from '../splice.ts';
import { blocksOf, descendantsOf, spanOfNode } from './markdown-tree.ts';

const OWN_LINK = /(?<=\]\(\s{0,9}<?#|\]:\s{0,9}<?#|\shref=["']#)[^\s"'<>)]+/g;

/** The anchors that GitHub gives the headings. One that names its own has none. */
function anchorsOf(nodes: readonly Nodes[]): (string | undefined)[] {
  const slugger = new GithubSlugger();
  return nodes
    .filter(({ type }) => type === 'heading')
    .map((heading) => {
      const texts = descendantsOf([heading]).map((x) =>
        x.type === 'text' || x.type === 'inlineCode' ? x.value : '',
      );
      const text = [...texts].join('');
      return /\{:? ?#[^{}]+\}$/.test(text) ? undefined : slugger.slug(text);
    });
}

/** The translation, with its links to its own headings leading to their translations. */
export function withAnchorsOf(
  source: string,
  translation: string,
  mask: (text: string) => string,
): string {
  if (translation.search(OWN_LINK) < 0) return translation;
  const nodesOf = (text: string): Nodes[] => [
    ...descendantsOf(blocksOf(mask(text))).filter(({ type }) =>
      /^(?:heading|link|definition|html)$/.test(type),
    ),
  ];
  const nodes = nodesOf(translation);
  const now = anchorsOf(nodes);
  const anchors = new Map(anchorsOf(nodesOf(source)).map((old, index) => [old, now[index]]));
  const edits = nodes.flatMap((node): Edit[] => {
    const { start, end } = spanOfNode(node);
    const links =
      node.type === 'heading' ? [] : [...translation.slice(start, end).matchAll(OWN_LINK)];
    return links.flatMap(({ 0: old, index }) => {
      const text = anchors.get(unescape(old).toLowerCase());
      return text ? [{ start: start + index, end: start + index + old.length, text }] : [];
    });
  });
  return splice(translation, edits);
}

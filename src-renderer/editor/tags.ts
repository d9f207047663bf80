import { toInlines } from '../../src-main/text/segment.ts';
import type { Inline, Segment, Tag } from '../../src-main/text/segment.ts';

type BareTag = Omit<Tag, 'at'>;

export const hasTag = (tags: readonly BareTag[], { kind, id }: BareTag): boolean =>
  tags.some((tag) => tag.kind === kind && tag.id === id);

/**
 * What the "next tag" key inserts: the first tag of the source that the target lacks. Around a
 * selection it is the first whole pair, if there is one.
 */
export function nextTags(source: Segment, target: Segment, hasSelection: boolean): BareTag[] {
  const missing = source.tags
    .filter((tag) => !hasTag(target.tags, tag))
    .map(({ kind, id }): BareTag => ({ kind, id }));
  const pair = missing.find(
    ({ kind, id }) => kind === 'open' && hasTag(missing, { kind: 'close', id }),
  );
  return hasSelection && pair ? [pair, { kind: 'close', id: pair.id }] : missing.slice(0, 1);
}

/** Control characters, which no document format can hold. */
const UNWRITABLE = /[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu;

/**
 * What may go in from the clipboard: only tags that the source has and the rest of the target
 * lacks, and line breaks only if the source has some.
 */
export function pastable(pasted: Segment, source: Segment, kept: readonly BareTag[]): Inline[] {
  const lineBreak = source.text.includes('\n') ? '\n' : ' ';
  return toInlines(pasted)
    .map((x) =>
      typeof x === 'string' ? x.replace(/\r\n?|[\n\v]/g, lineBreak).replace(UNWRITABLE, '') : x,
    )
    .filter((x) => (typeof x === 'string' ? x !== '' : hasTag(source.tags, x) && !hasTag(kept, x)));
}

/** How the formats label a pair of tags: `bold, italic`, `<strong>`, `<cf bold=True>`. */
const FORMATS = {
  bold: /(?<!not? )\bbold\b(?!="?(?:false|off))|^<(?:b|strong)[\s>]/i,
  italic: /(?<!not? )\bitalic\b(?!="?(?:false|off))|^<(?:i|em)[\s>]/i,
};

export type Format = keyof typeof FORMATS;

/** The ids of the source's pairs that stand for a format. */
export const pairsFor = (
  format: Format,
  source: Segment,
  labels: Readonly<Record<number, string>>,
): number[] =>
  source.tags
    .filter(({ kind, id }) => kind === 'open' && FORMATS[format].test(labels[id] ?? ''))
    .map(({ id }) => id);

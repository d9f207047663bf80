import { fromInlines, type Inline, type Segment, type Tag } from '../../text/segment.ts';
import type { Markup } from './splice.ts';
import { OUTSIDE, type PairedCode, type Piece, type StandaloneCode } from './units/unit.ts';

/** An inline code in a flat list of text and codes, where an opening code may lack its closing one. */
export interface Code<Written = string> extends Pick<
  StandaloneCode,
  'label' | 'actsAs' | 'literal'
> {
  readonly kind: Tag['kind'];
  /** An opening code and its closing one have the same name. */
  readonly name: string;
  readonly markup: Written;
  /** The start or end tag of an XML element keeps its partner even if other codes cross it. */
  readonly isXmlTag?: boolean;
  readonly essential?: boolean;
  /** How many codes of the file it stands for, if more than one. */
  readonly count?: number;
}

export type Token<Written = string> = string | Code<Written>;

/** Pairs nest no deeper than this; further codes stand alone. */
const DEEPEST = 64;

/** For each code that is half of a well-nested pair, the index of its other half. */
export function partnersOf(tokens: readonly (Token<unknown> | Piece)[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: [number, Code<unknown>][] = [];
  for (const [index, token] of tokens.entries()) {
    if (typeof token === 'string' || !('kind' in token) || token.kind === 'empty') continue;
    if (token.kind === 'open') {
      if (open.length < DEEPEST || token.isXmlTag) open.push([index, token]);
      continue;
    }
    const depth = open.findLastIndex(([, { name }]) => name === token.name);
    if (depth < 0 || open.slice(depth + 1).some(([, { isXmlTag }]) => isXmlTag)) continue;
    const [start] = open.splice(depth)[0]!;
    partners.set(start, index).set(index, start);
  }
  return partners;
}

export type InlineTag = Exclude<Inline, string>;

/**
 * Gives the function that makes segments of a source and then of its target. Tags are numbered from
 * 1 through the source, and those that only the target has come after them. `onTag` is told which
 * code each tag stands for.
 */
export function tagNumbering<Own extends Code<unknown>>(
  onTag: (tag: InlineTag, code: Own) => void,
): {
  segmentOf: (tokens: readonly (string | Own)[]) => Segment;
  tagLabels: Record<number, string>;
} {
  const ids = new Map<string, number>();
  const tagLabels: Record<number, string> = {};
  function segmentOf(tokens: readonly (string | Own)[]): Segment {
    const partners = partnersOf(tokens);
    const counts = new Map<string, number>();
    const idAt = new Map<number, number>();
    const inlines = tokens.map((token, index): Inline => {
      if (typeof token === 'string') return token;
      const kind = partners.has(index) ? token.kind : 'empty';
      if (kind !== 'close') {
        const name = `${kind} ${token.kind} ${token.name}`;
        const key = `${counts.set(name, (counts.get(name) ?? 0) + 1).get(name)} ${name}`;
        if (!ids.has(key)) tagLabels[ids.set(key, ids.size + 1).size] = token.label;
        idAt.set(index, ids.get(key)!);
      }
      const tag = { kind, id: idAt.get(kind === 'close' ? partners.get(index)! : index)! };
      onTag(tag, token);
      return tag;
    });
    return fromInlines(inlines);
  }
  return { segmentOf, tagLabels };
}

/** Nests a flat list. A code without a partner stands alone, and a given piece joins the open pairs. */
export function piecesOf(tokens: readonly (Token<Markup> | Piece)[]): Piece[] {
  const partners = partnersOf(tokens);
  const pieces: Piece[] = [];
  let within = OUTSIDE;
  for (const [index, token] of tokens.entries()) {
    const partner = partners.get(index);
    if (typeof token === 'string') {
      if (token) pieces.push({ content: token, within });
    } else if ('content' in token) {
      pieces.push({ ...token, within });
    } else if (partner === undefined) {
      pieces.push({ content: token, within });
    } else if (partner > index) {
      const { markup: close } = tokens[partner] as Code<Markup>;
      const pair: PairedCode = {
        label: token.label,
        open: token.markup,
        close,
        essential: token.essential ?? false,
      };
      within = [...within, pair];
    } else {
      const pair = within.at(-1)!;
      const isEmpty = pieces.at(-1)?.within[within.length - 1] !== pair;
      within = within.slice(0, -1);
      if (isEmpty)
        pieces.push({
          content: { label: pair.label, markup: [...pair.open, ...pair.close] },
          within,
        });
    }
  }
  return pieces;
}

/** Splits text at the matches of a global pattern, each of which becomes a code or stays text. */
export function tokenise<Written>(
  text: string,
  pattern: RegExp,
  codeOf: (match: RegExpExecArray) => Token<Written>,
): Token<Written>[] {
  const tokens: Token<Written>[] = [];
  let done = 0;
  for (const match of text.matchAll(pattern)) {
    tokens.push(text.slice(done, match.index), codeOf(match));
    done = match.index + match[0].length;
  }
  return [...tokens, text.slice(done)].filter((token) => token !== '');
}

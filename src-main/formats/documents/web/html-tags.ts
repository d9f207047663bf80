// HTML is read as a row of tags, not as a tree: a browser's repairs of loose markup move and invent
// elements, and a translation must go back exactly where its source was.
import { Tokenizer, TokenizerMode, type Token } from 'parse5';
import type { Span } from '../../../text/segment.ts';
import { wordSet } from '../word-set.ts';

export interface HtmlTag extends Span {
  /** `lone` has no content: a void element, or a comment, whose name is `!`. */
  readonly kind: 'start' | 'end' | 'lone';
  readonly name: string;
  /** The span of each is all of `name="value"`. */
  readonly attributes: ReadonlyMap<string, Span & { readonly value: string }>;
}

const VOID = wordSet('area base br col embed hr img input link meta param source track wbr');
const TEXT_MODES = new Map([
  ['script', TokenizerMode.SCRIPT_DATA],
  ['style', TokenizerMode.RAWTEXT],
  ['xmp', TokenizerMode.RAWTEXT],
  ['title', TokenizerMode.RCDATA],
  ['textarea', TokenizerMode.RCDATA],
] as const);

/** The tags within a span of the text, in order. What lies between them is text. */
export function htmlTags(text: string, { start, end }: Span): HtmlTag[] {
  const tags: HtmlTag[] = [];
  const spanOf = (location: Token.Location): Span => ({
    start: start + location.startOffset,
    end: Math.min(end, start + location.endOffset),
  });
  const add = (kind: HtmlTag['kind'], { tagName, attrs, location }: Token.TagToken): void => {
    const attributes = attrs.map(
      ({ name, value }) => [name, { value, ...spanOf(location!.attrs![name]!) }] as const,
    );
    tags.push({ kind, name: tagName, attributes: new Map(attributes), ...spanOf(location!) });
  };
  const addComment = ({ location }: Token.CommentToken | Token.DoctypeToken): void => {
    tags.push({ kind: 'lone', name: '!', attributes: new Map(), ...spanOf(location!) });
  };
  const ignore = (): void => {};
  const tokenizer: Tokenizer = new Tokenizer(
    { sourceCodeLocationInfo: true },
    {
      onStartTag(token) {
        const isLone = token.selfClosing || VOID.has(token.tagName);
        add(isLone ? 'lone' : 'start', token);
        const mode = TEXT_MODES.get(token.tagName as 'script');
        if (mode !== undefined && !isLone) tokenizer.state = mode;
      },
      onEndTag: (token) => add('end', token),
      onComment: addComment,
      onDoctype: addComment,
      onCharacter: ignore,
      onNullCharacter: ignore,
      onWhitespaceCharacter: ignore,
      onEof: ignore,
    },
  );
  // Code for the server may hold a `>`, so it is blanked to read as one comment.
  const blanked = text
    .slice(start, end)
    .replace(
      /<\?(?:(?!<\?)[^])*?\?>|<%(?:(?!<%)[^])*?%>/g,
      (code) => `<?${'_'.repeat(code.length - 3)}>`,
    );
  tokenizer.write(blanked, true);
  return tags;
}

const CODE = wordSet('script style code kbd samp var tt pre xmp svg math rt rp');

/** Whether the tag forbids or allows translating its content; undefined if it leaves that open. */
function protects({ name, attributes }: HtmlTag): boolean | undefined {
  const translate = attributes.get('translate')?.value.toLowerCase();
  if (translate === 'yes') return false;
  const isMarked =
    translate === 'no' || /(?:^|\s)notranslate(?:\s|$)/.test(attributes.get('class')?.value ?? '');
  // On the whole page the mark only tells browsers not to offer their own translation.
  return CODE.has(name) || (isMarked && name !== 'html' && name !== 'body') || undefined;
}

const INLINE = wordSet(`
  ! a abbr acronym b bdi bdo big br cite code data del dfn em font i img input ins kbd mark math nobr
  q rb rp rt ruby s samp small span strike strong sub sup svg time tt u var wbr`);

export const isInline = ({ name }: HtmlTag): boolean => INLINE.has(name) || /[-:]/.test(name);

/** Elements whose end tag may be left out, with the start tags that then end them. */
const ENDED_BY: Readonly<Record<string, RegExp>> = {
  p: /^(?:p|div|[uod]l|li|d[dt]|h[1-6r]|table|t[rdh]|pre|blockquote|section|form)$/,
  li: /^li$/,
  dt: /^d[dt]$/,
  dd: /^d[dt]$/,
  td: /^t[dhr]$/,
  th: /^t[dhr]$/,
  tr: /^tr$/,
  option: /^opt(?:ion|group)$/,
  rt: /^r[bpt]$/,
  rp: /^r[bpt]$/,
};

export interface OpenElement {
  readonly name: string;
  readonly isProtected: boolean;
}

/** Far deeper than pages nest; unclosed tags beyond it are not followed. */
const DEEPEST = 512;

/** Follows a tag on the stack of open elements, and says whether the tag itself is protected. */
export function follow(open: OpenElement[], tag: HtmlTag): boolean {
  const { name, kind } = tag;
  if (kind === 'end') {
    const depth = open.findLastIndex((element) => element.name === name);
    return (depth < 0 ? open.at(-1) : open.splice(depth)[0])?.isProtected ?? false;
  }
  while (
    open.length > 0 &&
    Object.hasOwn(ENDED_BY, open.at(-1)!.name) &&
    ENDED_BY[open.at(-1)!.name]!.test(name)
  )
    open.pop();
  const isProtected = protects(tag) ?? open.at(-1)?.isProtected ?? false;
  if (kind === 'start' && (open.length < DEEPEST || CODE.has(name)))
    open.push({ name, isProtected });
  return isProtected;
}

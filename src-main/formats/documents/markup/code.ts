import type { Span } from '../../../text/segment.ts';

/** The syntaxes that may be embedded in text, by the names that are shown. */
export type Syntax =
  | 'Your patterns'
  | 'HTML'
  | 'ICU message'
  | 'Markdown'
  | 'reStructuredText'
  | 'Bracket codes'
  | 'Escapes'
  | 'Accelerators'
  | 'Placeholders';

/** Markup that a file holds as text. It is plain JSON, and is stored with its segment. */
export interface MarkupCode extends Span {
  readonly syntax: Syntax;
  /** A character, such as `&amp;`, and an accelerator's marker get no tag. */
  readonly kind: 'open' | 'close' | 'empty' | 'character' | 'accelerator';
  /** What the halves of a pair share, the character that is meant, or an accelerator's key. */
  readonly name?: string;
  /** A word belongs to its sentence, a break ends it, and a space parts two words. */
  readonly actsAs?: 'word' | 'break' | 'space';
}

/** The strings of software may hold any markup. In prose, only what cannot be ordinary text counts. */
export type TextKind = 'strings' | 'prose';

/** Gives the codes of one syntax. The markup that was found earlier is masked in the text. */
export type Recogniser = (text: string, kind: TextKind) => MarkupCode[];

/** Fills the place of markup that has been found, and stands for a format's own object. */
export const MASK = '\ufffc';

export const placeholderAt = ({ start, end }: Span, syntax: Syntax): MarkupCode => ({
  start,
  end,
  syntax,
  kind: 'empty',
  actsAs: 'word',
});

/** The two codes around a span of text. */
export const pairAround = (
  outer: Span,
  inner: Span,
  syntax: Syntax,
  name: string,
): MarkupCode[] => [
  { start: outer.start, end: inner.start, syntax, kind: 'open', name },
  { start: inner.end, end: outer.end, syntax, kind: 'close', name },
];

/** The text with a plain space for each other one, which text from a web page has even within markup. */
export const withPlainSpaces = (text: string): string =>
  text.replace(/[\xa0\u2000-\u200a\u202f\u205f\u3000]/g, ' ');

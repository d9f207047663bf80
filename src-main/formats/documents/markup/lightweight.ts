// The inline markup of Markdown and reStructuredText.
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { spanOf } from '../../../text/splice.ts';
import { pairAround, placeholderAt, type MarkupCode, type Recogniser } from './code.ts';

/** A role, also as MyST writes it; a reference; a literal; a substitution; a footnote. */
const RST =
  /(?<![\w`])(?:(?<role>:[a-z][\w:+.-]{0,40}:|\{[a-z][\w:-]{0,40}\})`(?<content>[^`]{1,500})`|`(?<title>[^`]{1,500})`__?(?!\w)|``[^`]{1,500}``|(?<!\|)\|[A-Za-z][\w-]{0,40}\|_{0,2}(?![\w|])|\[(?:#[\w-]{0,40}|\d{1,3})\]_)/dg;
/** The roles whose content is words for the reader. That of any other names a target. */
const PROSE_ROLE = /^.(?:guilabel|menuselection|dfn|emphasis|strong|abbr|sub|sup).$/;

export const findRestructuredText: Recogniser = (text) =>
  [...text.matchAll(RST)].flatMap((match) => {
    const syntax = 'reStructuredText';
    const { role = '', title, content = title ?? '' } = match.groups!;
    const [start = 0] = match.indices!.groups!.content ?? match.indices!.groups!.title ?? [];
    const shown = /^([^<]*[^<\s])\s+<[^<>]+>$/.exec(content)?.[1];
    const words = shown ?? (PROSE_ROLE.test(role) ? content : undefined);
    if (!words) return placeholderAt(spanOf(match), syntax);
    return pairAround(spanOf(match), { start, end: start + words.length }, syntax, role || 'link');
  });

const MAY_BE_MARKDOWN = /\*[^*]+\*|(?<![\p{L}\d])_[^_]+_|`[^`]+`|\]\(/u;
/** The parser's cost grows with the square of the number of delimiters. */
const MAX_DELIMITERS = 400;
const BLOCKS = 'blockQuote codeFenced codeIndented definition htmlFlow htmlText setextUnderline';
const INLINE_ONLY = { extensions: [{ disable: { null: [...BLOCKS.split(' '), 'list'] } }] };

/** Emphasis counts only around whole words, so `2*3*4` and `*.png;*.jpg` are text. */
export const findMarkdown: Recogniser = (text, kind) => {
  if (text.split(/[*_[`]/, MAX_DELIMITERS).length === MAX_DELIMITERS) return [];
  if (!MAY_BE_MARKDOWN.test(text)) return [];
  const syntax = 'Markdown';
  const spanOfNode = ({ position }: Nodes) => ({
    start: position!.start.offset!,
    end: position!.end.offset!,
  });
  const codesOf = (node: Nodes): MarkupCode[] => {
    const outer = spanOfNode(node);
    const written = text.slice(outer.start, outer.end);
    const isInWord = /[A-Za-z\d]/.test((text[outer.start - 1] ?? '') + (text[outer.end] ?? ''));
    // A grave accent also serves as an apostrophe and as an opening quotation mark.
    if (node.type === 'inlineCode')
      return isInWord || /^`[^']*'[^']*\s`$/.test(written) ? [] : [placeholderAt(outer, syntax)];
    if (node.type === 'image') return [placeholderAt(outer, syntax)];
    if (!('children' in node) || node.children.length === 0) return [];
    const inside = node.children.flatMap(codesOf);
    const start = spanOfNode(node.children[0]!).start;
    const inner = { start, end: spanOfNode(node.children.at(-1)!).end };
    const isEmphasis =
      (node.type === 'strong' || (node.type === 'emphasis' && kind === 'strings')) &&
      /^[*_]+[\p{L}\d\ufffc[`"“%{$]/u.test(written) &&
      !/^__\w+__$/.test(written) &&
      !/[%.+#-]/.test(text[outer.start - 1] ?? '') &&
      !isInWord;
    const isLink = node.type === 'link' && written[0] === '[' && /[/.#:%{$\ufffc]/.test(node.url);
    return isEmphasis || isLink
      ? [...pairAround(outer, inner, syntax, node.type), ...inside]
      : inside;
  };
  return codesOf(fromMarkdown(text, INLINE_ONLY));
};

import { parse, type Pattern, type Placeable, type SelectExpression } from '@fluent/syntax';
import { InputError } from '../../../platform/errors.ts';
import type { Span } from '../../../text/segment.ts';
import { lineEndOf, linePlace } from '../../encoding.ts';
import { excerpt } from '../faults.ts';
import { OUTSIDE, type Piece, type TextUnit } from '../units/unit.ts';
import { PLURAL_CATEGORIES, spaceBefore, stringsFormat, type Plural } from './plurals.ts';

const MAX_DEPTH = 100;
/** Attributes that hold a key of the keyboard or a style, and not words. */
const SETTING = /^(?:.*accesskey|key|keycode|commandkey|style)$/i;

/** The span of a node, without the white space at its edges. */
function spanOf(text: string, { span }: { span?: Span }): Span {
  const written = text.slice(span!.start, span!.end);
  const start = span!.start + Math.max(0, written.search(/[^ \r\n]/));
  let { end } = span!;
  while (end > start && ' \r\n'.includes(text[end - 1]!)) end--;
  return { start, end };
}

/** The parser calls itself for each brace, so their depth is checked before it runs. */
function checkDepth(text: string, name: string): void {
  let depth = 0;
  for (const { 0: found, index } of text.matchAll(/^#.*|^-?[a-zA-Z][\w-]* *=|"[{}]"|[{}]/gm)) {
    if (found === '{') depth++;
    else if (found === '}') depth--;
    else if (found.endsWith('=')) depth = 0;
    if (depth <= MAX_DEPTH) continue;
    const cause = `it is nested past the limit of ${MAX_DEPTH} levels`;
    throw new InputError(name, cause, linePlace(text, index));
  }
}

function pluralsOf(text: string, { selector, variants }: SelectExpression): Plural[] {
  const forms = variants.map((variant) => {
    const { key } = variant;
    const span = spanOf(text, variant);
    const isNumber = key.type === 'NumberLiteral';
    return {
      ...span,
      category: isNumber ? key.value : key.name,
      name: spanOf(text, key),
      isNumber,
      isKept: isNumber || variant.default,
      copyStart: span.start + Number(variant.default),
    };
  });
  const call = text.slice(selector.span!.start, selector.span!.end);
  const counts = forms.every((form) => form.isNumber || PLURAL_CATEGORIES.has(form.category));
  if (!counts || (selector.type !== 'VariableReference' && !call.startsWith('NUMBER'))) return [];
  return [{ forms, type: call.includes('"ordinal"') ? 'ordinal' : 'cardinal' }];
}

/** Braces are syntax anywhere, and these other characters at the start of a line. */
const escape = (text: string, beginsLine: boolean): string =>
  text
    .replaceAll('\r', '')
    .replace(/[{}]|[[*.](?<=(?:^|\n) *.)/g, (found, at: number, all: string) =>
      beginsLine || '{}'.includes(found) || all.lastIndexOf('\n', at) >= 0 ? `{"${found}"}` : found,
    );

export const FLUENT = stringsFormat('Fluent', ['.ftl'], (text, name) => {
  checkDepth(text, name);
  const lineEnd = lineEndOf(text);
  const units: TextUnit[] = [];
  const plurals: Plural[] = [];
  type About = Pick<TextUnit, 'comments' | 'role' | 'key' | 'isSetting'>;

  function contentOf(placeable: Placeable, about: About): Piece['content'] {
    const { expression } = placeable;
    const span = spanOf(text, placeable);
    const written = text.slice(span.start, span.end);
    if (expression.type === 'StringLiteral' && /^[{}[*.]$/.test(expression.value))
      return expression.value;
    if (expression.type !== 'SelectExpression')
      return { label: excerpt(written), markup: [written], literal: written, actsAs: 'word' };
    plurals.push(...pluralsOf(text, expression));
    const { start, end } = expression.selector.span!;
    const selector = text.slice(start, end);
    for (const { key, value } of expression.variants) {
      const role = `${selector}: ${key.type === 'Identifier' ? key.name : key.value}`;
      addPattern(value, { ...about, role: about.role ? `${about.role}, ${role}` : role });
    }
    return { label: `{ ${selector} -> … }`, markup: [span], actsAs: 'word' };
  }

  function addPattern(pattern: Pattern, about: About): void {
    const span = spanOf(text, pattern);
    const pieces = pattern.elements.map((element) => ({
      content: element.type === 'TextElement' ? element.value : contentOf(element, about),
      within: OUTSIDE,
    }));
    // Further lines are indented as the first is, if that has a line of its own.
    const before = spaceBefore(text, span.start);
    const isBlock = text[span.start - before.length - 1] === '\n';
    const indent = isBlock ? before : ' '.repeat(about.role ? 12 : about.key ? 8 : 4);
    const render: TextUnit['render'] = (changed, { expand }) => {
      let result = '';
      for (const { content } of changed) {
        if (typeof content !== 'string') result += expand(content.markup);
        else {
          const beginsLine = /(?:^|\n) *$/.test(result.slice(-200));
          result += escape(content, beginsLine).replaceAll('\n', lineEnd + indent);
        }
      }
      return result.trim() ? result : '{""}';
    };
    units.push({ ...span, ...about, pieces, render });
  }

  for (const entry of parse(text, { withSpans: true }).body) {
    if (entry.type === 'Junk') {
      const { message, span } = entry.annotations[0]!;
      const cause = `it is not valid Fluent (${message[0]!.toLowerCase()}${message.slice(1)})`;
      throw new InputError(name, cause, linePlace(text, span!.start));
    }
    if (entry.type !== 'Message' && entry.type !== 'Term') continue;
    const id = (entry.type === 'Term' ? '-' : '') + entry.id.name;
    const notes = entry.comment ? [entry.comment.content] : [];
    if (entry.value) addPattern(entry.value, { comments: [`Key: ${id}`, ...notes] });
    // The attributes of a term, such as its gender, are for selectors and are never shown.
    for (const { id: attribute, value } of entry.type === 'Message' ? entry.attributes : []) {
      const key = `.${attribute.name}`;
      const isSetting = SETTING.test(attribute.name);
      addPattern(value, { comments: [`Key: ${id}${key}`, ...notes], key, isSetting });
    }
  }
  return { units: units.sort((a, b) => a.start - b.start), plurals, holds: 'strings' };
});

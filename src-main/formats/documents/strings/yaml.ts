import {
  isMap,
  isScalar,
  isSeq,
  parseAllDocuments,
  stringify,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { InputError } from '../../../platform/errors.ts';
import { baseLanguage } from '../../../text/language.ts';
import type { Span } from '../../../text/segment.ts';
import { lineEndOf, linePlace } from '../../encoding.ts';
import { MAX_XML_DEPTH } from '../../xml.ts';
import { stringUnit } from '../placeholders.ts';
import { ADDRESS, settingsAmong, type JsonValue } from '../plain/json-settings.ts';
import { withoutLoneReturns } from '../plain/text-file.ts';
import type { TextUnit } from '../units/unit.ts';
import { PLURAL_CATEGORIES, stringsFormat, type Plural } from './plurals.ts';

interface Value extends JsonValue {
  readonly node: Scalar;
  readonly path: string;
  readonly isInFlow: boolean;
  readonly comment: string | null | undefined;
}

/** A Ruby symbol, a boolean of YAML 1.1, or a pattern of `strftime` without words. */
const NOT_TEXT = /^(?::\w+|yes|no|on|off|(?:%[-_0^]?[a-zA-Z]|[^\p{L}%])+)$/u;

/** The span of a node, without the line ends that a block takes in. */
export function spanOf(yaml: string, node: unknown): Span {
  const [start, end] = (node as Scalar).range!;
  return { start, end: start + yaml.slice(start, end).trimEnd().length };
}

/** Whether both versions of YAML read the text as itself without quotation marks. */
const isPlain = (text: string): boolean =>
  (['1.1', '1.2'] as const).every(
    (version) => stringify(text, { version, lineWidth: 0 }) === `${text}\n`,
  ) && !text.startsWith(':');

/** A scalar in the style of the one that it replaces, or in double quotes if that cannot hold it. */
export function scalarOf(
  text: string,
  { node, isInFlow }: Pick<Value, 'node' | 'isInFlow'>,
  old: string,
  lineEnd: string,
): string {
  const isLine = !/\p{Cc}/u.test(text);
  if (node.type === 'QUOTE_SINGLE' && isLine) return `'${text.replaceAll("'", "''")}'`;
  if (node.type === 'PLAIN' && isLine && isPlain(text) && !(isInFlow && /[,[\]{}:?]/.test(text)))
    return text;
  const [, header, indent] = /^([|>][+-]?(?:[ \t][^\r\n]*)?)[\r\n]+( +)/.exec(old) ?? [];
  const isFolded = node.type === 'BLOCK_FOLDED';
  const lines = text.trimEnd();
  if (!header || /^\s|[^\P{Cc}\n\t]/u.test(lines) || (isFolded && /\n[ \t]/.test(lines)))
    return JSON.stringify(text);
  const body = (isFolded ? lines.replace(/\n+/g, '$&\n') : lines).split('\n');
  return [header, ...body.map((line) => line && indent + line)].join(lineEnd);
}

/** A mapping of plural categories to strings, as Rails has them. It looks up `zero` in any language. */
function pluralsOf(yaml: string, { items, flow }: YAMLMap): Plural[] {
  const forms = items.flatMap(({ key, value }) => {
    if (!isScalar(key) || !PLURAL_CATEGORIES.has(key.source ?? '')) return [];
    if (!isScalar(value) || typeof value.value !== 'string' || value.anchor) return [];
    const { start, end } = spanOf(yaml, key);
    const quote = key.type === 'PLAIN' ? 0 : 1;
    const name = { start: start + quote, end: end - quote };
    const category = key.source!;
    return [{ start, end: spanOf(yaml, value).end, name, category, isKept: category === 'zero' }];
  });
  if (forms.length < 2 || forms.length < items.length) return [];
  const indent = /[ ]*$/.exec(yaml.slice(forms[0]!.end, forms[1]!.start))![0];
  return [{ forms, separator: flow ? ', ' : lineEndOf(yaml) + indent }];
}

export const YAML = stringsFormat('YAML', ['.yml', '.yaml'], (yaml, name, _encoding, { from }) => {
  const values: Value[] = [];
  const plurals: Plural[] = [];
  const languageKeys: Span[] = [];
  function visit(node: unknown, context: Omit<Value, 'node' | 'text'>, depth: number): void {
    if (isScalar(node)) {
      const isText = typeof node.value === 'string' && (!node.tag || /^!$|:str$/.test(node.tag));
      values.push({ ...context, node, text: isText ? (node.value as string) : undefined });
    }
    if (!isMap(node) && !isSeq(node)) return;
    if (depth >= MAX_XML_DEPTH) {
      const cause = `it is nested past the limit of ${MAX_XML_DEPTH} levels`;
      throw new InputError(name, cause, linePlace(yaml, node.range![0]));
    }
    const isInFlow = node.flow ?? false;
    if (isSeq(node)) {
      for (const item of node.items)
        visit(item, { ...context, isInFlow, isListed: isMap(item) }, depth + 1);
      return;
    }
    plurals.push(...pluralsOf(yaml, node));
    for (const [at, { key: name, value }] of node.items.entries()) {
      if (!isScalar(name)) continue;
      const key = name.source ?? '';
      const path = context.path ? `${context.path}.${key}` : key;
      const comment = name.commentBefore ?? (at === 0 ? node.commentBefore : undefined);
      const isListed = context.isListed && !isMap(value);
      visit(value, { key, path, comment, isInFlow, isListed, owner: node.range![0] }, depth + 1);
    }
  }
  // YAML allows a carriage return as a line end, and the parser does not.
  for (const { errors, contents } of parseAllDocuments(withoutLoneReturns(yaml), {
    uniqueKeys: false,
    prettyErrors: false,
  })) {
    for (const { message, pos, code } of errors) {
      const cause =
        code === 'RESOURCE_EXHAUSTION'
          ? `it is nested past the limit of ${MAX_XML_DEPTH} levels`
          : `it is not valid YAML (${message[0]!.toLowerCase()}${message.slice(1)})`;
      throw new InputError(name, cause, linePlace(yaml, pos[0]));
    }
    const top = isMap(contents) && contents.items.length === 1 ? contents.items[0]!.key : undefined;
    const code = isScalar(top)
      ? /^([a-z]{2,3})(?:[-_][A-Z]\w+)*$/.exec(top.source)?.[1]
      : undefined;
    if (code && code === baseLanguage(from ?? '')) languageKeys.push(spanOf(yaml, top));
    const context = { key: '', path: '', comment: '', owner: -1, isListed: false, isInFlow: false };
    visit(contents, context, 0);
  }

  // Under the code of a language stand nothing but messages.
  const settings = languageKeys.length > 0 ? undefined : settingsAmong(values);
  const lineEnd = lineEndOf(yaml);
  const units = values.flatMap((value): TextUnit[] => {
    const { node, text, key, path, comment } = value;
    if (!text || (NOT_TEXT.test(text) && (node.type === 'PLAIN' || text.includes('%')))) return [];
    const span = spanOf(yaml, node);
    const old = yaml.slice(span.start, span.end);
    const unit = stringUnit(span, [text], (target) => scalarOf(target, value, old, lineEnd));
    const comments = [`Key: ${path}`, ...(comment ? [comment.trim()] : [])];
    return [{ ...unit, comments, key, isSetting: settings?.has(value) ?? ADDRESS.test(text) }];
  });
  const extraEdits = (to: string) =>
    languageKeys.map((span) => ({ ...span, text: isPlain(to) ? to : `"${to}"` }));
  return { units, plurals, extraEdits, holds: 'strings' };
});

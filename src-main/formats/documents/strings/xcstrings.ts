// A string catalog of Xcode holds every language of an app. Only the target language is written.
import { getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { z } from 'zod';
import { pluralCategories } from '../../../languages/plural-forms.ts';
import { InputError } from '../../../platform/errors.ts';
import { decodeText, encodeText, lineEndOf, linePlace } from '../../encoding.ts';
import { entryFormat, type Entry } from '../bilingual/entry-format.ts';
import { checkJson } from '../plain/json.ts';
import { splice, type Edit } from '../splice.ts';
import { tokenise, type Token } from '../tokens.ts';
import { spaceBefore } from './plurals.ts';

interface Localization {
  stringUnit?: { state?: string | undefined; value: string } | undefined;
  /** By kind, such as `plural` or `device`, and then by case. */
  variations?: Record<string, Record<string, Localization>> | undefined;
  substitutions?: Record<string, Localization> | undefined;
  /** The phrases of a shortcut, which are not read. */
  stringSet?: unknown;
}

const LOCALIZATION: z.ZodType<Localization> = z.lazy(() =>
  z.looseObject({
    stringUnit: z.looseObject({ state: z.string().optional(), value: z.string() }).optional(),
    variations: z.record(z.string(), z.record(z.string(), LOCALIZATION)).optional(),
    substitutions: z.record(z.string(), LOCALIZATION).optional(),
  }),
);
const STRING = z.looseObject({
  comment: z.string().optional(),
  shouldTranslate: z.boolean().optional(),
  localizations: z.record(z.string(), LOCALIZATION).optional(),
});
type CatalogString = z.infer<typeof STRING>;

/** Of a key that stands twice, as after a merge, the last one counts. */
const memberOf = (node: Node | undefined, key: string): Node | undefined =>
  node?.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];

/** The text of a localization, or of its `other` case. */
const textOf = (of: Localization | undefined): string =>
  of ? (of.stringUnit?.value ?? textOf(Object.values(of.variations ?? {})[0]?.other)) : '';

/** Visits each text of a localization, with its source. It gives the new text, or none to leave it. */
type Visitor = (path: string[], source: string, own: Localization['stringUnit']) => typeof own;

/** The localization with what the visitor gives. One that exists keeps its own variations. */
function visited(
  source: Localization,
  own: Localization | undefined,
  to: string | undefined,
  visit: Visitor,
  path: string[] = [],
): Localization {
  const { stringUnit, variations, substitutions, ...rest } =
    own?.variations || own?.stringUnit ? own : source;
  const each = <T>(keys: string[], make: (key: string) => T): Record<string, T> =>
    Object.fromEntries(keys.map((key) => [key, make(key)]));
  const casesOf = (kind: string): Record<string, Localization> => {
    const [sources, owns] = [source.variations?.[kind], own?.variations?.[kind]];
    const given = Object.keys(variations![kind]!);
    const kept = given.filter((key) => owns || key === 'zero');
    const keys =
      kind === 'plural' && to ? new Set([...pluralCategories(to), ...kept, 'other']) : given;
    return each([...keys], (key) => {
      const from = sources?.[key] ?? sources?.other ?? { stringUnit: { value: textOf(source) } };
      return visited(from, owns?.[key], to, visit, [...path, key]);
    });
  };
  return {
    ...rest,
    ...(stringUnit && { stringUnit: visit(path, textOf(source), own?.stringUnit) }),
    ...(substitutions && {
      substitutions: each(Object.keys(substitutions), (key) => {
        const from = source.substitutions?.[key] ?? substitutions[key]!;
        return visited(from, own?.substitutions?.[key], to, visit, [...path, `@${key}`]);
      }),
    }),
    ...(variations && { variations: each(Object.keys(variations), casesOf) }),
  };
}

/** `%arg` is the number in a substitution. */
const tokensOf = (text: string): Token[] =>
  tokenise(text, /%arg/g, ([name]) => ({
    kind: 'empty',
    name,
    label: name,
    markup: name,
    literal: name,
  }));
const written = (tokens: readonly Token[]): string =>
  tokens.map((token) => (typeof token === 'string' ? token : token.markup)).join('');

/** JSON as Xcode writes it, with sorted keys and a space before each colon. */
function serialized(value: unknown, newLine: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${newLine}  `;
  if (Array.isArray(value))
    return `[${value.map((item) => inner + serialized(item, inner)).join(',')}${newLine}]`;
  const members = Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, member]) => `${inner}${JSON.stringify(key)} : ${serialized(member, inner)}`);
  return `{${members.join(',')}${newLine}}`;
}

/** Sets a member of an object. A new one is put in the order of the keys. */
function setting(json: string, lineEnd: string, object: Node, key: string, value: unknown): Edit {
  const members = object.children!;
  const first = members[0];
  const newLine = lineEnd + (first ? spaceBefore(json, first.offset) : '    ');
  const old = first ? memberOf(object, key) : object;
  if (old) {
    const text = serialized(first ? value : { [key]: value }, newLine);
    return { start: old.offset, end: old.offset + old.length, text };
  }
  const member = `${JSON.stringify(key)} : ${serialized(value, newLine)}`;
  const previous = members.findLast(({ children }) => (children![0]!.value as string) < key);
  const at = previous ? previous.offset + previous.length : first!.offset;
  return { start: at, end: at, text: previous ? `,${newLine}${member}` : `${member},${newLine}` };
}

/** The catalog's own code for a language, such as `de` for `de-DE` or `zh-Hans` for `zh`. */
function codeAmong(codes: readonly string[], language: string): string {
  const full = (code: string): string => new Intl.Locale(code).maximize().baseName;
  const tags = codes.filter((code) => /^[a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-[A-Z]{2})?$/.test(code));
  if (codes.includes(language)) return language;
  return tags.find((code) => full(code) === full(language)) ?? language;
}

export const XCSTRINGS = entryFormat(['.xcstrings'], ({ name, bytes }, opening) => {
  const { text: json, ...encoding } = decodeText(bytes, name);
  const refuse = (cause: string, offset: number): never => {
    throw new InputError(name, `it is not a string catalog (${cause})`, linePlace(json, offset));
  };
  checkJson(json, name);
  const root = parseTree(json, [], { allowTrailingComma: true });
  const from: unknown = memberOf(root, 'sourceLanguage')?.value;
  const list = memberOf(root, 'strings');
  if (typeof from !== 'string' || list?.type !== 'object')
    return refuse('it lacks "sourceLanguage" or "strings"', 0);
  const strings = list.children!.map(({ children }) => {
    const [key, node] = [children![0]!.value as string, children![1]!];
    const { data, error } = STRING.safeParse(getNodeValue(node));
    const string: CatalogString =
      data ??
      refuse(`"${[key, ...error.issues[0]!.path].join('.')}" has a wrong value`, node.offset);
    const source = string.localizations?.[from];
    const hasText = source?.stringUnit ?? source?.variations ?? source?.stringSet;
    const own = hasText ? source! : { stringUnit: { value: key } };
    const { comment, shouldTranslate, localizations } = string;
    return { key, node, source: own, comment, shouldTranslate, localizations };
  });
  const codes = [...new Set(strings.flatMap((each) => Object.keys(each.localizations ?? {})))];
  const others = codes.filter((code) => code !== from);
  const sole = others.length === 1 ? others[0] : undefined;
  const to = opening.to ? codeAmong(others, opening.to) : sole;
  const idOf = (key: string, path: string[]): string => JSON.stringify([key, ...path]);

  const entries: Entry[] = [];
  const owners = new Map<string, (typeof strings)[number]>();
  for (const string of strings) {
    const { key, comment, source, localizations } = string;
    visited(source, localizations?.[to ?? ''], opening.to, (path, text, own) => {
      const id = idOf(key, path);
      if (!text.trim() || owners.has(id)) return own;
      owners.set(id, string);
      entries.push({
        id,
        source: tokensOf(text),
        target: own?.state === 'new' && own.value === text ? [] : tokensOf(own?.value ?? ''),
        state: own?.state === 'translated' ? 'confirmed' : own?.state === 'new' ? 'new' : 'draft',
        locked: string.shouldTranslate === false,
        comments: [...(key === text ? [] : [`Key: ${key}`]), ...(comment?.split('\n') ?? [])],
        role: path.join(', '),
        contextId: id,
      });
      return own;
    });
  }

  const lineEnd = lineEndOf(json);
  const edited = (ids: Iterable<string>, edit: (string: (typeof strings)[number]) => Edit) => {
    const edits = [...new Set(Array.from(ids, (id) => owners.get(id)!))].map(edit);
    return edits.length > 0 ? encodeText(splice(json, edits), encoding) : bytes;
  };
  return {
    format: 'String catalog',
    from,
    to,
    entries,
    write: (changes) =>
      edited(changes.keys(), ({ key, node, source, localizations }) => {
        // A form without a translation has the source text, since an app would show an empty one.
        const value = visited(source, localizations?.[to!], opening.to, (path, text, own) => {
          const change = changes.get(idOf(key, path));
          if (!change || change.state === 'new')
            return (!change && own) || { state: 'new', value: text };
          const state = change.state === 'draft' ? 'needs_review' : 'translated';
          return { state, value: change.target ? written(change.target) : own!.value };
        });
        const all = memberOf(node, 'localizations');
        return all
          ? setting(json, lineEnd, all, to!, value)
          : setting(json, lineEnd, node, 'localizations', { [to!]: value });
      }),
    comment(comments) {
      const added = Map.groupBy(comments, ([id]) => owners.get(id));
      return edited(comments.keys(), (string) => {
        const lines = new Set([
          string.comment ?? '',
          ...added.get(string)!.flatMap(([, all]) => all),
        ]);
        return setting(json, lineEnd, string.node, 'comment', [...lines].join('\n').trim());
      });
    },
  };
});

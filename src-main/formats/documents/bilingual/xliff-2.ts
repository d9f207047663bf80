import {
  attribute,
  child,
  childElements,
  descendants,
  escapeXml,
  prefixOf,
  textOf,
} from '../../xml.ts';
import type { XmlElement } from '../../xml.ts';
import type { SegmentState } from '../document.ts';
import { excerpt } from '../faults.ts';
import { appending, attributesEdit, insertion, type Edit } from '../splice.ts';
import { uniqueIds, type Change, type Entry } from './entry-format.ts';
import { withinConstraints, withProtectedText, type Protection } from './xliff-constraints.ts';
import type { Token } from '../tokens.ts';
import type { XliffContent } from './xliff-1.ts';
import {
  indentBefore,
  isTranslatable,
  positive,
  readInline,
  targetEdit,
  writeInline,
} from './xliff-inline.ts';
import type { InlineRules } from './xliff-inline.ts';

const READ_STATES: Readonly<Record<string, SegmentState>> = {
  translated: 'confirmed',
  reviewed: 'reviewed',
  final: 'reviewed',
};
const WRITTEN_STATES: Readonly<Record<SegmentState, string>> = {
  new: 'initial',
  draft: 'initial',
  confirmed: 'translated',
  reviewed: 'reviewed',
};
const NEEDS_CODE_POINT = /([^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}])/u;

function escapeWithCodePoints(text: string, prefix: string): string {
  const hex = (character: string): string =>
    character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return text
    .split(NEEDS_CODE_POINT)
    .map((part, index) => (index % 2 === 0 ? escapeXml(part) : `<${prefix}cp hex="${hex(part)}"/>`))
    .join('');
}

/** The entries of a unit by their `segment`, without ids. */
function entriesOf(
  xml: string,
  unit: XmlElement,
  countsCharacters: boolean,
  hasIslands: boolean,
): [XmlElement, Omit<Entry, 'id'>][] {
  const data = new Map(
    childElements(child(unit, 'originalData')).map((x) => [x.attributes.id, textOf(x)]),
  );
  const rules: InlineRules = {
    hasIslands,
    labelOf: ({ attributes }) =>
      excerpt(data.get(attributes.dataRef ?? attributes.dataRefStart) ?? '') || undefined,
  };
  const notes = childElements(child(unit, 'notes'), 'note').map((note) => textOf(note).trim());
  const segments = childElements(unit, 'segment');
  const limit =
    countsCharacters && segments.length === 1 ? attribute(unit, 'sizeRestriction') : undefined;
  const matches = segments.length === 1 ? childElements(child(unit, 'matches'), 'match') : [];
  const referenced = new Set(
    Array.from(xml.slice(unit.start, unit.end).matchAll(/[#/]t=([^"'/]+)["']/g), ([, id]) => id),
  );
  const open = [0, 1].map((): Protection => [{ name: '', translates: isTranslatable(unit) }]);
  return childElements(unit).flatMap((segment) => {
    const [source, target] = [child(segment, 'source'), child(segment, 'target')];
    const plain = [source, target].map((holder) => readInline(xml, holder, rules));
    const guardedSource = withProtectedText(plain[0]!, open[0]!);
    const guarded = [guardedSource, withProtectedText(plain[1]!, open[1]!, guardedSource)];
    if (segment.local !== 'segment') return [];
    const hasText = (tokens: readonly Token[]): boolean =>
      tokens.some((x) => typeof x === 'string' && x.trim());
    const isProtected = !hasText(guarded[0]!) && (hasText(plain[0]!) || !isTranslatable(unit));
    const [sourceTokens = [], targetTokens = []] = hasIslands && !isProtected ? guarded : plain;
    if (textOf(source).trim() === '' && childElements(source).length === 0) return [];
    const markers = descendants(segment, 'mrk');
    const remarks = markers.flatMap(
      ({ attributes }) => (attributes.type === 'comment' && attributes.value) || [],
    );
    const used = matches.find(
      (match) => target && textOf(child(match, 'target')) === textOf(target),
    );
    const { state } = segment.attributes;
    const entry = {
      source: sourceTokens,
      target: targetTokens,
      repair: (tokens: readonly Token[]) =>
        withinConstraints(tokens, sourceTokens, targetTokens, (id) => referenced.has(id)),
      state: READ_STATES[state ?? ''] ?? 'draft',
      locked: hasIslands
        ? isProtected
        : !isTranslatable(unit) &&
          !markers.some(({ attributes }) => attributes.translate === 'yes'),
      comments: [...new Set([...notes, ...remarks])].filter(Boolean),
      match: positive(used?.attributes.similarity),
      maxLength: positive(limit?.split(',').at(-1)),
    };
    return [[segment, entry]];
  });
}

function editsOf(xml: string, segment: XmlElement, { state, target: tokens }: Change): Edit[] {
  const isSame = WRITTEN_STATES[state] === (segment.attributes.state ?? 'initial');
  const edits = isSame
    ? []
    : [attributesEdit(xml, segment, { state: WRITTEN_STATES[state], subState: null })];
  if (!tokens) return edits;
  const source = child(segment, 'source')!;
  const inner = writeInline(xml, source, tokens, (text) =>
    escapeWithCodePoints(text, prefixOf(source)),
  );
  return [...edits, targetEdit(xml, source, inner)];
}

function notesEdit(xml: string, unit: XmlElement, comments: readonly string[]): Edit {
  const x = prefixOf(unit);
  const notes = comments.map((text) => `<${x}note>${escapeXml(text)}</${x}note>`).join('');
  const list = child(unit, 'notes');
  if (list) return appending(xml, list, notes);
  const next = childElements(unit).find(({ local }) =>
    /^(?:originalData|segment|ignorable)$/.test(local),
  )!;
  return insertion(next.start, `<${x}notes>${notes}</${x}notes>${indentBefore(xml, next)}`);
}

/** Without `hasIslands`, as the first reader did, the markers within a segment protect only whole `mrk` elements. */
export function readXliff2(xml: string, root: XmlElement, hasIslands: boolean): XliffContent {
  const files = childElements(root, 'file');
  const unique = uniqueIds();
  const segments = new Map<string, XmlElement>();
  const entries = files.flatMap((file) => {
    const countsCharacters =
      child(file, 'profiles')?.attributes.generalProfile === 'xliff:codepoints';
    const units = descendants(file, 'unit').filter((unit) => prefixOf(unit) === prefixOf(file));
    return units.flatMap((unit) =>
      entriesOf(xml, unit, countsCharacters, hasIslands).map(([segment, entry], index, all) => {
        const inFile = files.length > 1 ? `${file.attributes.id}/` : '';
        const inUnit = all.length > 1 ? `:${segment.attributes.id ?? index + 1}` : '';
        const id = unique(`${inFile}${unit.attributes.id}${inUnit}`);
        segments.set(id, segment);
        return { ...entry, id };
      }),
    );
  });
  return {
    format: `XLIFF ${root.attributes.version ?? 2}`,
    from: root.attributes.srcLang,
    to: root.attributes.trgLang,
    entries,
    commentEdits(comments) {
      const byUnit = Map.groupBy(comments.keys(), (id) => segments.get(id)!.parent!);
      const textsOf = (ids: string[]): string[] => ids.flatMap((id) => comments.get(id)!);
      return [...byUnit].map(([unit, ids]) => notesEdit(xml, unit, textsOf(ids)));
    },
    edits: (changes, to, isTemplate) => [
      ...(root.attributes.trgLang && !isTemplate
        ? []
        : [attributesEdit(xml, root, { trgLang: to })]),
      ...[...changes].flatMap(([id, change]) => editsOf(xml, segments.get(id)!, change)),
    ],
  };
}

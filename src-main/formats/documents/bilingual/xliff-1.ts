import { child, childElements, descendants, escapeXml, prefixOf, textOf } from '../../xml.ts';
import type { XmlElement } from '../../xml.ts';
import type { SegmentState } from '../document.ts';
import { attributesEdit, insertion, splice, withContent, type Edit } from '../splice.ts';
import { withProtectedText } from './xliff-constraints.ts';
import { statesAfter, uniqueIds } from './entry-format.ts';
import type { Change, Entry, NewComments } from './entry-format.ts';
import {
  indentBefore,
  isTranslatable,
  positive,
  readInline,
  targetEdit,
  writeInline,
} from './xliff-inline.ts';
import type { InlineRules } from './xliff-inline.ts';

/** Where one segment is: a whole `trans-unit`, or one `mrk` of its `seg-source`. */
export interface SegmentElements {
  readonly unit: XmlElement;
  readonly source: XmlElement;
  readonly target: XmlElement | undefined;
  readonly mid: string | undefined;
}

export interface ChangedSegment extends SegmentElements {
  readonly change: Change;
}

export interface CommentedSegment extends SegmentElements {
  readonly comments: readonly string[];
}

type Metadata = Pick<Entry, 'state'> &
  Partial<Pick<Entry, 'id' | 'locked' | 'match' | 'comments' | 'maxLength'>>;

/** What a tool adds to XLIFF 1.2. */
export interface Dialect extends InlineRules {
  readonly name: string;
  /** Text outside a segment's `mrk` is not for translation. */
  readonly onlyMarked?: boolean;
  metadata(slot: SegmentElements): Metadata;
  /** Records the changes of one unit, given the states that all of its segments now have. */
  record(
    unit: XmlElement,
    changes: readonly ChangedSegment[],
    states: readonly SegmentState[],
  ): {
    readonly edits?: readonly Edit[];
    readonly targetAttributes?: Record<string, string | null>;
  };
  /** Adds comments in the tool's own markup. Without this they become `note` elements. */
  comment?(slots: readonly CommentedSegment[]): Edit[];
  /** Adjusts the new markup of a target, and adds to `edits` what that needs elsewhere in the file. */
  finish?(markup: string, place: Pick<SegmentElements, 'unit' | 'target'>, edits: Edit[]): string;
}

/** The entries of a parsed file, and the edits that make changes to them. */
export interface XliffContent {
  readonly format: string;
  readonly from: string | undefined;
  readonly to: string | undefined;
  readonly entries: readonly Entry[];
  /** A template's target language is replaced, and any other is set only where it is missing. */
  edits(changes: ReadonlyMap<string, Change>, to: string, isTemplate: boolean): Edit[];
  commentEdits(comments: NewComments): Edit[];
}

/** How XLIFF 1.2 names each state, from the least advanced on. */
export const STATES: Readonly<Record<SegmentState, string>> = {
  new: 'needs-translation',
  draft: 'needs-review-translation',
  confirmed: 'translated',
  reviewed: 'signed-off',
};

function qualifierOf({ origin }: Change): string | null {
  if (origin?.kind !== 'memory') return origin ? 'mt-suggestion' : null;
  return origin.match >= 100 ? 'exact-match' : 'fuzzy-match';
}

export function standardDialect(xml: string): Dialect {
  return {
    name: 'XLIFF 1.2',
    isAnnotation: (marker) => marker.attributes.mtype === 'x-sdl-added',
    metadata({ unit }) {
      const { state = '', 'state-qualifier': qualifier } = child(unit, 'target')?.attributes ?? {};
      const match = qualifier === 'exact-match' ? 100 : undefined;
      if (unit.attributes.approved === 'yes' || /^(?:signed-off|final)$/.test(state))
        return { state: 'reviewed', match };
      if (/^(?:new|needs-translation)$/.test(state)) return { state: 'new', match };
      return { state: state === 'translated' ? 'confirmed' : 'draft', match };
    },
    record(unit, changes, states) {
      // The unit has one state, which is that of its least advanced segment.
      const order = Object.keys(STATES) as SegmentState[];
      const least = order.find((state) => states.includes(state))!;
      const state = least === 'new' && states.some((other) => other !== 'new') ? 'draft' : least;
      const retyped = changes.some(({ change }) => change.target);
      const qualifier = states.length === 1 ? qualifierOf(changes[0]!.change) : null;
      const approved = state === 'reviewed' ? 'yes' : 'no';
      return {
        edits: unit.attributes.approved ? [attributesEdit(xml, unit, { approved })] : [],
        targetAttributes: {
          state: STATES[state],
          ...(retyped && { 'state-qualifier': qualifier }),
        },
      };
    },
  };
}

const segmentMarks = (holder: XmlElement | undefined): XmlElement[] =>
  descendants(holder, 'mrk').filter(({ attributes }) => attributes.mtype === 'seg');

function segmentElementsOf(unit: XmlElement, dialect: Dialect): SegmentElements[] {
  const [source, target] = [child(unit, 'source'), child(unit, 'target')];
  const marks = segmentMarks(child(unit, 'seg-source'));
  const targets = new Map(segmentMarks(target).map((mark) => [mark.attributes.mid, mark]));
  const isUnmarked = marks.length === 0 || (targets.size === 0 && textOf(target).trim() !== '');
  if (isUnmarked && !dialect.onlyMarked) {
    const hasContent =
      textOf(source).trim() !== '' || (childElements(source).length > 0 && isTranslatable(unit));
    return source && hasContent ? [{ unit, source, target, mid: undefined }] : [];
  }
  return marks.map((mark) => {
    const { mid = '' } = mark.attributes;
    return { unit, source: mark, target: targets.get(mark.attributes.mid), mid };
  });
}

function entryOf(xml: string, slot: SegmentElements, dialect: Dialect, id: string): Entry {
  const { unit } = slot;
  const own = dialect.metadata(slot);
  const notes = childElements(unit, 'note').map((note) => textOf(note).trim());
  const source = withProtectedText(readInline(xml, slot.source, dialect), []);
  const inCharacters = unit.attributes['size-unit'] === 'char' && slot.mid === undefined;
  return {
    ...own,
    id: own.id ?? id,
    source,
    target: withProtectedText(readInline(xml, slot.target, dialect), [], source),
    locked: (own.locked ?? false) || !isTranslatable(unit),
    comments: [...notes, ...(own.comments ?? [])].filter(Boolean),
    maxLength: own.maxLength ?? (inCharacters ? positive(unit.attributes.maxwidth) : undefined),
  };
}

/** A new segmented target repeats the `seg-source`: its markers, and all that lies between them. */
function mirrorSource(
  xml: string,
  slots: readonly SegmentElements[],
  markerOf: (slot: SegmentElements) => string,
  between: (markup: string) => string,
): string {
  const holder = child(slots[0]!.unit, 'seg-source')!;
  const ends = [holder.contentStart, ...slots.map(({ source }) => source.end)];
  const parts = slots.map(
    (slot, index) => between(xml.slice(ends[index], slot.source.start)) + markerOf(slot),
  );
  return parts.join('') + between(xml.slice(ends.at(-1), holder.contentEnd));
}

function targetEdits(
  xml: string,
  slots: readonly SegmentElements[],
  changes: readonly ChangedSegment[],
  dialect: Dialect,
  attributes: Record<string, string | null>,
): Edit[] {
  const edits: Edit[] = [];
  const { unit, mid } = slots[0]!;
  const target = child(unit, 'target');
  const finish = (markup: string, old?: XmlElement): string =>
    dialect.finish?.(markup, { unit, target: old }, edits) ?? markup;
  const retyped = new Map<XmlElement, string>();
  for (const { source, target: old, change } of changes) {
    if (change.target) retyped.set(source, finish(writeInline(xml, source, change.target), old));
  }
  const markerOf = ({ source, target: old }: SegmentElements): string => {
    if (old && !retyped.has(source)) return xml.slice(old.start, old.end);
    return withContent(xml, old ?? source, retyped.get(source) ?? '');
  };

  let inner: string;
  if (retyped.size === 0) return [attributesEdit(xml, target!, attributes)];
  if (mid === undefined) inner = retyped.get(slots[0]!.source)!;
  else if (changes.some((slot) => !slot.target)) inner = mirrorSource(xml, slots, markerOf, finish);
  else {
    const base = target!.contentStart;
    const local = changes.map((slot) => ({
      start: slot.target!.start - base,
      end: slot.target!.end - base,
      text: markerOf(slot),
    }));
    inner = splice(xml.slice(base, target!.contentEnd), local);
  }

  const source = child(unit, 'seg-source') ?? child(unit, 'source')!;
  return [...edits, targetEdit(xml, source, inner, attributes)];
}

function noteEdit(xml: string, { unit, comments }: CommentedSegment): Edit {
  const last = childElements(unit).findLast(({ local }) =>
    /^(?:(?:seg-)?source|target|note)$/.test(local),
  )!;
  const name = `${prefixOf(unit)}note`;
  const notes = comments.map(
    (text) => `${indentBefore(xml, last)}<${name}>${escapeXml(text)}</${name}>`,
  );
  return insertion(last.end, notes.join(''));
}

export function readXliff1(xml: string, root: XmlElement, dialect: Dialect): XliffContent {
  const files = childElements(root, 'file');
  const unique = uniqueIds();
  const units = files.flatMap((file, index) =>
    descendants(child(file, 'body'), 'trans-unit').map((unit) => {
      const slots = segmentElementsOf(unit, dialect);
      const entries = slots.map((slot) => {
        const id = [unit.attributes.id, slot.mid].filter((part) => part !== undefined).join(':');
        const entry = entryOf(xml, slot, dialect, id);
        return { ...entry, id: unique(files.length > 1 ? `${index + 1}/${entry.id}` : entry.id) };
      });
      return { file, unit, slots, entries };
    }),
  );
  return {
    format: dialect.name,
    from: files[0]?.attributes['source-language'],
    to: files[0]?.attributes['target-language'],
    entries: units.flatMap(({ entries }) => entries),
    commentEdits(added) {
      const commented = units.flatMap(({ slots, entries }) =>
        slots.flatMap((slot, index) => {
          const comments = added.get(entries[index]!.id);
          return comments ? [{ ...slot, comments }] : [];
        }),
      );
      return dialect.comment?.(commented) ?? commented.map((slot) => noteEdit(xml, slot));
    },
    edits(changes, to, isTemplate) {
      const changedFiles = new Set<XmlElement>();
      const edits = units.flatMap(({ file, unit, slots, entries }) => {
        const own = slots.flatMap((slot, index) => {
          const change = changes.get(entries[index]!.id);
          return change ? [{ ...slot, change }] : [];
        });
        if (own.length === 0) return [];
        changedFiles.add(file);
        const states = statesAfter(entries, changes);
        const { edits: records = [], targetAttributes = {} } = dialect.record(unit, own, states);
        const isMarked = isTemplate && child(unit, 'target')?.attributes['xml:lang'];
        const attributes = { ...targetAttributes, ...(isMarked && { 'xml:lang': to }) };
        return [...targetEdits(xml, slots, own, dialect, attributes), ...records];
      });
      const unnamed = isTemplate
        ? files
        : [...changedFiles].filter(({ attributes }) => !attributes['target-language']);
      return [
        ...edits,
        ...unnamed.map((file) => attributesEdit(xml, file, { 'target-language': to })),
      ];
    },
  };
}

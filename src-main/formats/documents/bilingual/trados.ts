import { createHash, randomUUID } from 'node:crypto';
import {
  attribute,
  child,
  childElements,
  descendants,
  escapeXml,
  lineage,
  prefixOf,
  textOf,
} from '../../xml.ts';
import type { XmlElement } from '../../xml.ts';
import type { SegmentState } from '../document.ts';
import { excerpt } from '../faults.ts';
import {
  appendingIn,
  attributesEdit,
  insertion,
  whole,
  withAttributes,
  withContent,
} from '../splice.ts';
import type { Edit } from '../splice.ts';
import type { Change } from './entry-format.ts';
import type { ChangedSegment, CommentedSegment, Dialect, SegmentElements } from './xliff-1.ts';
import { positive } from './xliff-inline.ts';

const READ_STATES: Readonly<Record<string, SegmentState>> = {
  Translated: 'confirmed',
  ApprovedTranslation: 'reviewed',
  ApprovedSignOff: 'reviewed',
};
const WRITTEN_STATES: Readonly<Record<SegmentState, string | null>> = {
  new: null,
  draft: 'Draft',
  confirmed: 'Translated',
  reviewed: 'ApprovedTranslation',
};
/** The attributes of a retyped segment, which no longer comes from a memory match. */
const RETYPED = {
  origin: 'interactive',
  'origin-system': null,
  percent: null,
  'text-match': null,
  'struct-match': null,
};

/** A segment that was split in Trados has the `mid` `7_x0020_a` and the number `7 a`. */
const numberOf = ({ mid = '' }: SegmentElements): string => mid.replaceAll('_x0020_', ' ');
const commentMarks = (holder: XmlElement | undefined): XmlElement[] =>
  descendants(holder, 'mrk').filter(({ attributes }) => attributes.mtype === 'x-sdl-comment');
const byId = (elements: XmlElement[]): Map<string | undefined, XmlElement> =>
  new Map(elements.map((element) => [element.attributes.id, element]));

function definitionOf(slot: SegmentElements): XmlElement | undefined {
  const all = childElements(child(slot.unit, 'seg-defs'), 'seg');
  return all.find(({ attributes: { id } }) => id === numberOf(slot) || id === slot.mid);
}

function recordOf({ state, target, origin }: Change): Record<string, string | null> {
  return {
    conf: WRITTEN_STATES[state],
    ...(target && RETYPED),
    ...(origin && { origin: origin.kind === 'machine' ? 'mt' : 'tm', 'origin-system': 'Intarsia' }),
    ...(origin?.kind === 'memory' && { percent: `${Math.min(100, origin.match)}` }),
    ...(state === 'new' && { origin: null }),
  };
}

function guidOf(seed: string): string {
  const digits = createHash('sha256').update(seed).digest('hex');
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}

export function tradosDialect(xml: string, root: XmlElement, sdl: string): Dialect {
  const comments = byId(descendants(child(root, 'doc-info'), 'cmt-def'));
  const units = descendants(root, 'trans-unit');
  const lockedUnits = byId(units.filter(({ attributes }) => attributes.id?.startsWith('lockTU_')));
  const tagDefinitions = new Map(
    childElements(root, 'file').map((file) => [
      file,
      byId(childElements(child(file, 'header', 'tag-defs'))),
    ]),
  );
  let lastLock = [...xml.matchAll(/ id="locked(\d+)"/g)].reduce(
    (most, match) => Math.max(most, +match[1]!),
    0,
  );
  const lockedSource = ({ attributes }: XmlElement): XmlElement | undefined =>
    child(lockedUnits.get(attributes.xid), 'source');

  /** Locked content is a unit of its own, and each tag that refers to one needs its own copy. */
  function copyLockedContent(tag: string, unit: XmlElement, edits: Edit[]): string {
    const original = lockedUnits.get(/\sxid=["']([^"']+)/.exec(tag)?.[1]);
    if (!original) return tag;
    const id = `lockTU_${guidOf(`${original.attributes.id} ${++lastLock}`)}`;
    const opening = withAttributes(xml.slice(original.start, original.contentStart), { id });
    const at = original.start < unit.start ? original.end : unit.start;
    edits.push(insertion(at, opening + xml.slice(original.contentStart, original.end)));
    return withAttributes(tag, { id: `locked${lastLock}`, xid: id });
  }

  /** Records a segment's state in its definition, which is added if the unit lacks it. */
  function record(unit: XmlElement, changes: readonly ChangedSegment[]): { edits: Edit[] } {
    const edits: Edit[] = [];
    let added = '';
    for (const slot of changes) {
      const [definition, values] = [definitionOf(slot), recordOf(slot.change)];
      if (definition) edits.push(attributesEdit(xml, definition, values));
      else added += withAttributes(`<${sdl}seg/>`, { id: numberOf(slot), ...values });
    }
    return { edits: added ? [...edits, appendingIn(xml, unit, `${sdl}seg-defs`, added)] : edits };
  }

  /** A comment is defined at the head of the file, and marks the target, or the source if that is empty. */
  function comment(slots: readonly CommentedSegment[]): Edit[] {
    const details = `severity="Low" user="Intarsia" date="${new Date().toISOString()}" version="1.0"`;
    let definitions = '';
    const marks = slots.map(({ source, target, comments: texts }) => {
      const id = randomUUID();
      const all = texts.map(
        (text) => `<${sdl}Comment ${details}>${escapeXml(text)}</${sdl}Comment>`,
      );
      definitions += `<${sdl}cmt-def id="${id}"><${sdl}Comments>${all.join('')}</${sdl}Comments></${sdl}cmt-def>`;
      const marked = target?.children.length ? target : source;
      const name = `${prefixOf(marked)}mrk`;
      const inner = xml.slice(marked.contentStart, marked.contentEnd);
      const mark = `<${name} mtype="x-sdl-comment" ${sdl}cid="${id}">${inner}</${name}>`;
      return { ...whole(marked), text: withContent(xml, marked, mark) };
    });
    const head = child(root, 'doc-info');
    if (head) return [...marks, appendingIn(xml, head, `${sdl}cmt-defs`, definitions)];
    const all = `<${sdl}cmt-defs>${definitions}</${sdl}cmt-defs>`;
    return [...marks, insertion(root.contentStart, `<${sdl}doc-info>${all}</${sdl}doc-info>`)];
  }

  return {
    name: 'SDLXLIFF',
    onlyMarked: true,
    comment,
    record,
    isAnnotation: ({ attributes }) => attributes.mtype?.startsWith('x-sdl-') ?? false,
    nameOf(element) {
      const locked = lockedSource(element);
      return locked && `locked ${xml.slice(locked.contentStart, locked.contentEnd)}`;
    },
    labelOf(element) {
      const file = lineage(element).at(-2)!;
      const definition = tagDefinitions.get(file)?.get(element.attributes.id);
      return excerpt(textOf(lockedSource(element) ?? childElements(definition)[0])) || undefined;
    },
    metadata(slot) {
      const { conf = '', locked, percent } = definitionOf(slot)?.attributes ?? {};
      const ids = [
        ...childElements(slot.unit, 'cmt').map(({ attributes }) => attributes.id),
        ...[slot.source, slot.target].flatMap(commentMarks).map((mark) => attribute(mark, 'cid')),
      ];
      return {
        id: numberOf(slot),
        state: READ_STATES[conf] ?? 'draft',
        locked: locked?.toLowerCase() === 'true',
        match: positive(percent),
        comments: [...new Set(ids)].flatMap((id) =>
          descendants(comments.get(id), 'Comment').map(textOf),
        ),
      };
    },
    finish(markup, { unit, target }, edits) {
      const own = new Set(descendants(target, 'x').map(({ start, end }) => xml.slice(start, end)));
      const copied = markup.replace(/<(?:\w+:)?x\s[^>]*>/g, (tag) =>
        own.delete(tag) ? tag : copyLockedContent(tag, unit, edits),
      );
      // The words that a comment was on may be gone, so it now covers the whole target.
      return commentMarks(target).reduceRight(
        (inner, mark) => withContent(xml, mark, inner),
        copied,
      );
    },
  };
}

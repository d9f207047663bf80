import { toInlines, type Segment } from '../../text/segment.ts';
import { encodeXml, escapeXml } from '../xml.ts';
import { readPieces, readUnits } from './tmx-reader.ts';
import {
  elementsOf,
  isCode,
  isPair,
  segmentOf,
  TEXT_TAG,
  variantOf,
  type Element,
} from './tmx-unit.ts';

/** New wording for one text of a unit. It must have the tags of the old, in the same order. */
export interface Patch {
  readonly language: string;
  readonly before: string;
  readonly after: Segment;
}

/** The markup of each of a segment's tags, given the text of its `seg` from `seg.start` on. */
function markupOf(seg: Element, raw: string): string[] {
  const from = (at: number, end: number): string =>
    raw.slice(raw.lastIndexOf('<', at - seg.start - 1), end - seg.start);
  const visit = (element: Element): string[] => {
    const { start, end } = element;
    if (isCode(element)) return [from(start, end)];
    const inside = elementsOf(element).flatMap(visit);
    if (!isPair(element.name)) return inside;
    return [from(start, start), ...inside, start === end ? '' : from(end, end)];
  };
  if (elementsOf(seg).length > 0) return elementsOf(seg).flatMap(visit);
  const parts = seg.children.join('').split(TEXT_TAG);
  return parts.filter((_, index) => index % 2 === 1).map(escapeXml);
}

function rewritten(seg: Element, raw: string, after: Segment): string {
  const markup = markupOf(seg, raw).values();
  const parts = toInlines(after).map((inline) =>
    typeof inline === 'string' ? escapeXml(inline) : markup.next().value,
  );
  return parts.join('') + raw.slice(raw.lastIndexOf('<'));
}

function* patchedSegs(
  path: string,
  patches: ReadonlyMap<number, Patch>,
): Generator<[Element, Segment]> {
  let number = 0;
  for (const { tu, entries } of readUnits(path)) {
    const own = entries.flatMap(() => patches.get(++number) ?? []);
    for (const tuv of own.length > 0 ? elementsOf(tu) : []) {
      const { language, seg } = variantOf(tuv);
      const text = seg && segmentOf(seg, new Map()).text;
      const patch = own.find((each) => each.language === language && each.before === text);
      if (seg && patch) yield [seg, patch.after];
    }
  }
}

/**
 * A TMX file with new wording in some of its units, which are numbered from 1 as `readTmx` gives
 * them. All else stays as it is written: the encoding, the properties, the codes inside the tags.
 */
export function* patchTmx(
  path: string,
  patches: ReadonlyMap<number, Patch>,
): Generator<Uint8Array> {
  const segs = patchedSegs(path, patches);
  let next = segs.next();
  /** The text not yet written, and its offset in the file. */
  let [held, offset] = ['', 0];
  const take = (upTo: number): string => {
    const taken = held.slice(0, upTo - offset);
    [held, offset] = [held.slice(taken.length), offset + taken.length];
    return taken;
  };
  for (const piece of readPieces(path)) {
    held += piece.text;
    let text = '';
    for (; !next.done && next.value[0].end <= offset + held.length; next = segs.next()) {
      const [seg, after] = next.value;
      text += take(seg.start) + rewritten(seg, take(seg.end), after);
    }
    yield encodeXml(text + take(next.done ? Infinity : next.value[0].start), piece);
  }
}

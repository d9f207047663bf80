// A Trados memory keeps each segment as XML: a list of Text and Tag elements.
import { fromInlines, type Inline, type Segment } from '../../text/segment.ts';
import { child, childElements, parseXml, textOf } from '../xml.ts';
import { parseLanguageTag, withWholePairs } from './tmx-unit.ts';
import type { Entry } from './unit.ts';

/** A row of `translation_units`, with the languages of its memory. */
export interface SdltmRow {
  readonly id: number;
  readonly from?: string | null;
  readonly to?: string | null;
  readonly source: string | null;
  readonly target: string | null;
  readonly author: string | null;
  /** In UTC: `2024-03-02 11:30:00`. */
  readonly date: string | null;
}

/** `Anchor` joins the ends of a pair, and `AlignmentAnchor` a tag and its counterpart in the other text. */
function segmentOf(xml: string, ids: Map<string, number>): Segment {
  const opened = new Map<string, number>();
  const counts = new Map<string, number>();
  const inlines = childElements(child(parseXml(xml, 'segment'), 'Elements')).flatMap(
    (element): Inline[] => {
      const field = (name: string): string => textOf(child(element, name));
      if (element.local !== 'Tag') return [field('Value')];
      if (field('Type') === 'LockedContent' && field('TextEquivalent'))
        return [field('TextEquivalent')];
      const begun = opened.get(field('Anchor'));
      if (field('Type') === 'End' && begun) return [{ kind: 'close', id: begun }];
      const name = `${field('Type')} ${Number(field('AlignmentAnchor')) || `id ${field('TagID')}`}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      const key = `${name} ${counts.get(name)}`;
      if (!ids.has(key)) ids.set(key, ids.size + 1);
      if (field('Type') !== 'Start') return [{ kind: 'empty', id: ids.get(key)! }];
      opened.set(field('Anchor'), ids.get(key)!);
      return [{ kind: 'open', id: ids.get(key)! }];
    },
  );
  return fromInlines(withWholePairs(inlines));
}

export function sdltmEntry({ id, source, target, author, date, ...pair }: SdltmRow): Entry {
  const skip = (skipped: string): Entry => ({ skipped, place: `unit ${id}` });
  const [from, to] = [pair.from, pair.to].map((code) => parseLanguageTag(code ?? ''));
  if (!from || !to || from === to) return skip('its memory does not name two languages');
  const ids = new Map<string, number>();
  let segments: Segment[];
  try {
    segments = [source, target].map((xml) => segmentOf(xml ?? '', ids));
  } catch {
    return skip('its text is damaged');
  }
  if (segments.some(({ text }) => text.trim() === ''))
    return skip('it has text in fewer than two languages');
  return {
    texts: [from, to].map((language, side) => ({ language, segment: segments[side]! })),
    author: author || undefined,
    changedAt: Date.parse(`${date?.slice(0, 19).replace(' ', 'T')}Z`) || undefined,
  };
}

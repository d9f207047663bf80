import { fromInlines, toInlines, type Inline } from '../../../text/segment.ts';
import type { DocumentSegment } from '../document.ts';
import type { InlineTag } from '../tokens.ts';
import { translationOf } from '../units/translation.ts';
import { atomsOf, keyOf, tagged, withTags } from './tags.ts';

/** While a draft is divided or joined, each of its codes is one character of a private use area. */
const FIRST_STAND_IN = 0xe000;

/** Splits or joins segments that may have markup, given the function that does so with literal ones. */
export function reshaped(
  segments: readonly DocumentSegment[],
  reshape: (literals: DocumentSegment[]) => DocumentSegment[],
): DocumentSegment[] {
  const codes = segments.flatMap(({ place }) => place.markup?.codes ?? []);
  if (codes.length === 0) return reshape([...segments]);
  const standIn = (start: number): string =>
    String.fromCharCode(FIRST_STAND_IN + codes.findIndex((code) => code.start === start));
  const literals = segments.map((segment): DocumentSegment => {
    const { markup, ...place } = segment.place;
    if (!markup) return segment;
    const { meanings } = tagged(markup, place.start);
    const draft = segments.some(translationOf) && (translationOf(segment) ?? segment.source);
    const inlines = (draft ? toInlines(draft) : []).flatMap((inline): readonly Inline[] => {
      if (typeof inline === 'string') return [inline];
      const { code, markup = [] } = meanings.get(keyOf(inline)) ?? {};
      return code ? [standIn(code.start)] : markup;
    });
    const { source, tagLabels } = markup;
    return { ...segment, place, source, tagLabels, target: draft ? fromInlines(inlines) : null };
  });

  return reshape(literals).map(({ target, ...literal }) => {
    const { start, end, gap = '' } = literal.place;
    const own = codes.filter((code) => start <= code.start && code.start < end + gap.length);
    const segment = withTags({ ...literal, target: null }, own);
    if (!target) return segment;
    const meanings = segment.place.markup && tagged(segment.place.markup, start).meanings;
    const tags = new Map<string, Inline[]>();
    let draft = target;
    for (const { kind, id } of segment.source.tags) {
      const {
        code,
        markup = [{ kind, id }],
        literal = '',
        padding = '',
      } = meanings?.get(keyOf({ kind, id })) ?? {};
      // A join copies the markup between the two segments as text.
      const isBetween =
        code &&
        segments.length > 1 &&
        code.start >= segments[0]!.place.end &&
        code.end <= segments[1]!.place.start;
      if (isBetween) {
        const inlines = toInlines(draft);
        const at = inlines.findIndex((x) => typeof x === 'string' && x.includes(literal));
        if (at >= 0)
          draft = fromInlines(
            inlines.with(
              at,
              (inlines[at] as string).replace(literal, standIn(code.start) + padding),
            ),
          );
      }
      tags.set(code ? standIn(code.start) : keyOf(markup[0] as InlineTag), [{ kind, id }]);
    }
    const isStandIn = (unit: string): boolean =>
      codes[unit.charCodeAt(0) - FIRST_STAND_IN] !== undefined;
    const inlines = atomsOf(draft).flatMap((atom) =>
      typeof atom !== 'string'
        ? (tags.get(keyOf(atom)) ?? [])
        : isStandIn(atom)
          ? (tags.get(atom) ?? [])
          : [atom],
    );
    return { ...segment, target: fromInlines(inlines) };
  });
}

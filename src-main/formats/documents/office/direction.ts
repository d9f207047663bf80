// An export is laid out in the writing direction of its target language.
import { scriptClassOf } from '../../../languages/scripts.ts';
import type { Span } from '../../../text/segment.ts';
import {
  attribute,
  child,
  childElements,
  parseXml,
  prefixOf,
  textOf,
  type XmlElement,
} from '../../xml.ts';
import {
  appending,
  attributesEdit,
  insertion,
  whole,
  withAttributes,
  type Edit,
} from '../splice.ts';
import type { Part } from '../units/unit.ts';
import { wordSet } from '../word-set.ts';

/** The edits that turn one element. `keeps` says whether a paragraph is left in a right-to-left script. */
type Turn = (
  xml: string,
  element: XmlElement,
  rightToLeft: boolean,
  keeps: (paragraph: XmlElement) => boolean,
) => Edit[];

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** The part, turned on export. `mark` finds the signs of a right-to-left layout in its text. */
const turning =
  (mark: RegExp, turn: Turn) =>
  (part: Part): Part => ({
    ...part,
    extraEdits(to, translated: readonly Span[]) {
      const edits = [...(part.extraEdits?.(to, translated) ?? [])];
      const rightToLeft = scriptClassOf(to) === 'right to left';
      if (!rightToLeft && !mark.test(part.text)) return edits;
      const starts = new Set(translated.map(({ start }) => start));
      const keeps = (paragraph: XmlElement): boolean =>
        RIGHT_TO_LEFT.test(textOf(paragraph)) &&
        !starts.has(paragraph.contentStart) &&
        !childElements(paragraph).some(({ start, end }) => starts.has(start) || starts.has(end));
      parseXml(part.text, part.name, (element) => {
        edits.push(...turn(part.text, element, rightToLeft, keeps));
        return element.local === 'p';
      });
      return edits;
    },
  });

/** For each holder of properties: its flag, and the properties that the schema has after that. */
const WORD_FLAGS: Readonly<Record<string, readonly [string, Set<string>]>> = {
  pPr: [
    'bidi',
    wordSet(`adjustRightInd snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc
      textDirection textAlignment textboxTightWrap outlineLvl divId cnfStyle rPr sectPr pPrChange`),
  ],
  sectPr: ['bidi', wordSet('rtlGutter docGrid printerSettings sectPrChange')],
  tblPr: [
    'bidiVisual',
    wordSet(`tblStyleRowBandSize tblStyleColBandSize tblW jc tblCellSpacing tblInd tblBorders shd
      tblLayout tblCellMar tblLook tblCaption tblDescription tblPrChange`),
  ],
};

export function wordFlag(xml: string, holder: XmlElement, isOn: boolean): Edit[] {
  const [name, later] = WORD_FLAGS[holder.local]!;
  const [old, markup] = [child(holder, name), `<${prefixOf(holder)}${name}/>`];
  if (old) return [{ ...whole(old), text: isOn ? markup : '' }];
  if (!isOn) return [];
  const next = childElements(holder).find(({ local }) => later.has(local));
  return [next ? insertion(next.start, markup) : appending(xml, holder, markup)];
}

/** Word mirrors the indents and the alignment of a paragraph by itself. */
export const turningStory = turning(
  /bidi(?:Visual)?[\s/][^=]*(?:val=|>)/,
  (xml, element, rightToLeft, keeps) => {
    const { local, parent } = element;
    if (parent?.local.endsWith('Change') || parent?.local === 'txBody') return [];
    if (local === 'sectPr' || local === 'tblPr') return wordFlag(xml, element, rightToLeft);
    if (local !== 'p' || element.children.length === 0 || (!rightToLeft && keeps(element)))
      return [];
    const [properties, w] = [child(element, 'pPr'), prefixOf(element)];
    if (properties) return wordFlag(xml, properties, rightToLeft);
    return rightToLeft ? [insertion(element.contentStart, `<${w}pPr><${w}bidi/></${w}pPr>`)] : [];
  },
);

/** What a paragraph or a run inherits must not turn it back. */
export const turningWordStyles = turning(
  /[<:](?:bidi|bidiVisual|rtl)[\s/][^=]*(?:val=|>)/,
  (_xml, element, rightToLeft) =>
    !rightToLeft && /^(?:bidi|bidiVisual|rtl)$/.test(element.local)
      ? [{ ...whole(element), text: '' }]
      : [],
);

/** In DrawingML, left is left in either direction. A paragraph that inherits its alignment keeps it. */
export const turningDrawing = turning(/\srtl="(?:1|true)"/, (xml, element, rightToLeft, keeps) => {
  const turned = (properties: XmlElement | undefined): Record<string, string> | undefined => {
    const { rtl = '0', algn } = properties?.attributes ?? {};
    if (/^(?:1|true)$/.test(rtl) === rightToLeft) return undefined;
    const [start, end] = rightToLeft ? ['r', 'l'] : ['l', 'r'];
    return { rtl: rightToLeft ? '1' : '0', ...(algn === end && { algn: start }) };
  };
  const isLevel = /^(?:lvl\dpPr|tblPr)$/.test(element.local);
  const isParagraph =
    element.local === 'p' && child(element, 'r') && (rightToLeft || !keeps(element));
  const properties = isLevel ? element : child(element, 'pPr');
  const values = (isLevel || isParagraph) && turned(properties);
  if (!values) return [];
  if (properties) return [attributesEdit(xml, properties, values)];
  return [insertion(element.contentStart, withAttributes(`<${prefixOf(element)}pPr/>`, values))];
});

/** Paragraphs inherit their direction from the page, and their alignment follows it. */
export const turningOdf = turning(/writing-mode="rl/, (xml, element, rightToLeft) => {
  if (!/^(?:paragraph|page-layout|table|section)-properties$/.test(element.local)) return [];
  const mode = attribute(element, 'writing-mode');
  const isBase =
    element.local === 'page-layout-properties' || element.parent?.local === 'default-style';
  const isTurned = rightToLeft ? (mode?.startsWith('lr') ?? isBase) : mode?.startsWith('rl');
  const values = { 'style:writing-mode': rightToLeft ? 'rl-tb' : 'lr-tb' };
  return isTurned ? [attributesEdit(xml, element, values)] : [];
});

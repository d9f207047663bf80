// The text of an IDML story. A paragraph ends at a `Br`, which lies inside a character style range
// like any text, so a unit may begin and end in the middle of one.
import { decodeXML } from 'entities';
import {
  child,
  childElements,
  descendants,
  escapeXml,
  textOf,
  type XmlElement,
} from '../../xml.ts';
import { makeRunFormat, nestRuns, PLAIN, propertiesWithin } from '../office/runs.ts';
import type { Item, RunFormat } from '../office/runs.ts';
import { whole, type Markup } from '../splice.ts';
import { renderPieces, type Piece, type TextUnit } from '../units/unit.ts';

const RANGE = 'CharacterStyleRange';
const TRAIT_NAMES: Readonly<Record<string, string>> = {
  AppliedCharacterStyle: 'style',
  AppliedFont: 'font',
  Capitalization: 'capitals',
  FillColor: 'colour',
  FontStyle: 'font style',
  PointSize: 'size',
  Position: 'position',
  StrikeThru: 'strikethrough',
  Underline: 'underline',
};
/** Spacing that fits the source's letters, and makes no tag. */
const UNSEEN = /^(?:Kerning|Tracking|AppliedLanguage)/;
const GROUPS: Readonly<Record<string, string>> = {
  HyperlinkTextSource: 'link',
  CrossReferenceSource: 'cross-reference',
  XMLElement: 'XML element',
  Change: 'tracked change',
};
const ROLES: Readonly<Record<string, string>> = { Cell: 'table cell', Footnote: 'footnote' };
/** A special character, such as the page number, is a processing instruction. */
const CONTENT = /(<\?[^]*?\?>|<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>)/;

/** An element of running text, and the opening of the range that it is a child of, if any. */
interface Inline {
  readonly element: XmlElement;
  readonly format: RunFormat;
}

type Formats = Map<string, RunFormat>;

const openingOf = ({ properties }: RunFormat): string => properties.get('range') ?? '';
const closing = (opening: string): string => opening && `</${RANGE}>`;

/** Ranges that open alike share one format, which `known` keeps. */
function formatOf(xml: string, range: XmlElement, known: Formats): RunFormat {
  const properties = child(range, 'Properties');
  const settings = properties ? xml.slice(properties.start, properties.end) : '';
  const opening = xml.slice(range.start, range.contentStart) + settings;
  if (known.has(opening)) return known.get(opening)!;
  const own = childElements(properties).map((x) => [x.local, textOf(x)] as const);
  const traits = [...Object.entries(range.attributes), ...own]
    .filter(([name, value]) => !UNSEEN.test(name) && !value.endsWith('[No character style]'))
    .map(([name, value]) => [TRAIT_NAMES[name] ?? name, value] as const);
  const format = makeRunFormat(new Map(traits), new Map([['range', opening]]));
  known.set(opening, format);
  return format;
}

function inlinesOf(xml: string, parent: XmlElement, known: Formats): Inline[] {
  return childElements(parent).flatMap((element) => {
    if (element.local !== RANGE) return [{ element, format: PLAIN }];
    const format = formatOf(xml, element, known);
    const own = childElements(element).filter(({ local }) => local !== 'Properties');
    return own.map((inner) => ({ element: inner, format }));
  });
}

const isUnseen = ({ local, attributes }: XmlElement): boolean =>
  local === 'Note' || local === 'HiddenText' || attributes.ChangeType === 'DeletedText';
const isGroup = (element: XmlElement): boolean =>
  Object.hasOwn(GROUPS, element.local) && !isUnseen(element);
const holdsText = (element: XmlElement): boolean =>
  element.local === 'Content' || (isGroup(element) && descendants(element, 'Content').length > 0);
const isBlock = (element: XmlElement): boolean =>
  /^(?:Br|ParagraphStyleRange|Table|Cell|CharacterStyleRange)$/.test(element.local) ||
  (isGroup(element) &&
    childElements(element)
      .flatMap((x) => (x.local === RANGE ? childElements(x) : x))
      .some(isBlock));

/** The units of a story, in the order of the file. */
export function storyUnits(xml: string, story: XmlElement): TextUnit[] {
  const units: TextUnit[] = [];
  const formats: Formats = new Map();
  /** By a group's opening markup: the range around it, which its own text need not open again. */
  const surroundings = new Map<Markup, string>();

  function itemsOf(inlines: readonly Inline[], around: RunFormat): Item[] {
    return inlines.flatMap(({ element, format: own }): Item[] => {
      const format = own === PLAIN ? around : own;
      const [open, close] = [openingOf(own), closing(openingOf(own))];
      if (element.local === 'Content') {
        const parts = xml.slice(element.contentStart, element.contentEnd).split(CONTENT);
        return parts.flatMap((part, index): Item[] => {
          if (index % 2 === 0 || part.startsWith('<![')) {
            const text = index % 2 === 0 ? decodeXML(part) : part.slice(9, -3);
            return text ? [{ text: text.replaceAll('\u2028', '\n'), format }] : [];
          }
          const markup = [`${open}<Content>${part}</Content>${close}`];
          if (/ACE 1[89]/.test(part)) return [{ label: 'page marker', markup, actsAs: 'word' }];
          return [{ label: 'special character', markup }];
        });
      }
      if (!holdsText(element)) {
        const label = element.local.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
        const isWord = element.local === 'TextVariableInstance';
        return [
          { label, markup: [open, whole(element), close], ...(isWord && { actsAs: 'word' }) },
        ];
      }
      const all = childElements(element);
      const hasText = (x: XmlElement): boolean => x.local === RANGE || holdsText(x);
      const inner = all.slice(all.findIndex(hasText), all.findLastIndex(hasText) + 1);
      const { start = element.contentStart } = inner[0] ?? {};
      const { end = start } = inner.at(-1) ?? {};
      const pair = {
        label: GROUPS[element.local]!,
        open: [open, { start: element.start, end: start }],
        close: [{ start: end, end: element.end }, close],
        essential: true,
      };
      surroundings.set(pair.open, openingOf(format));
      return [
        { pair, items: itemsOf(inlinesOf(xml, { ...element, children: inner }, formats), format) },
      ];
    });
  }

  function addParagraph(all: readonly Inline[], role: string | undefined): void {
    const isText = ({ element }: Inline): boolean => holdsText(element);
    const inlines = all.slice(all.findIndex(isText), all.findLastIndex(isText) + 1);
    if (inlines.length === 0) return;
    const [first, last] = [inlines[0]!, inlines.at(-1)!];
    const [entered, left] = [openingOf(first.format), openingOf(last.format)];
    const { pieces, base } = nestRuns(itemsOf(inlines, PLAIN));
    const rangeOf = ({ within }: Piece): string => {
      const range = propertiesWithin(base, within).get('range') ?? '';
      const group = within.findLast(({ open }) => surroundings.has(open));
      return group && surroundings.get(group.open) === range ? '' : range;
    };
    const render: TextUnit['render'] = (changed, { expand }) => {
      const body = renderPieces(changed, expand, (text, piece) => {
        const content = escapeXml(text.replace(/\r\n?|\n/g, '\u2028'));
        return `${rangeOf(piece)}<Content>${content}</Content>${closing(rangeOf(piece))}`;
      });
      // The ranges at the edges go on where the translation has the same ones there.
      const head = body.startsWith(entered) ? body.slice(entered.length) : closing(entered) + body;
      const final = changed.at(-1);
      const goesOn =
        typeof final?.content === 'string' &&
        final.within.every(({ open }) => open.length === 0) &&
        rangeOf(final) === left;
      return goesOn ? head.slice(0, head.length - closing(left).length) : head + left;
    };
    units.push({ start: first.element.start, end: last.element.end, pieces, role, render });
  }

  /** Finds the footnotes, whose paragraphs are units within a unit. */
  function visitNotes(element: XmlElement): void {
    if (element.local === 'Footnote') visit(element, ROLES.Footnote);
    else if (!isUnseen(element)) childElements(element).forEach(visitNotes);
  }

  function visit(parent: XmlElement, role: string | undefined): void {
    let open: Inline[] = [];
    for (const inline of inlinesOf(xml, parent, formats)) {
      const { element } = inline;
      if (isBlock(element)) {
        addParagraph(open, role);
        open = [];
        visit(element, ROLES[element.local] ?? role);
      } else {
        open.push(inline);
        visitNotes(element);
      }
    }
    addParagraph(open, role);
  }

  visit(story, undefined);
  return units;
}

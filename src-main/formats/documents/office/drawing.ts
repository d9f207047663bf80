// DrawingML: the text of slides, and of the shapes, charts and diagrams of any Office file.
import {
  ancestor,
  child,
  childElements,
  escapeAttribute,
  escapeXml,
  prefixOf,
  textOf,
} from '../../xml.ts';
import type { XmlElement } from '../../xml.ts';
import { content, whole } from '../splice.ts';
import { attributeUnits, escaping, OUTSIDE, renderPieces } from '../units/unit.ts';
import type { Part, TextUnit } from '../units/unit.ts';
import { turningDrawing } from './direction.ts';
import { readPart, type Package } from './package.ts';
import { inSchemaOrder, makeRunFormat, nestRuns, officeLocale, propertiesWithin } from './runs.ts';
import type { Item, Properties, RunFormat } from './runs.ts';

const PROPERTY_ORDER =
  `ln fill effectLst effectDag highlight uLnTx uLn uFillTx uFill latin ea cs sym
  hlinkClick hlinkMouseOver rtl * extLst`.split(/\s+/);
const TRAIT_NAMES: Readonly<Record<string, string>> = {
  '@b': 'bold',
  '@i': 'italic',
  '@u': 'underline',
  '@strike': 'strikethrough',
  '@baseline': 'position',
  '@sz': 'size',
  '@cap': 'capitals',
  '@spc': 'spacing',
  fill: 'colour',
  latin: 'font',
  hlinkClick: 'link',
};
const UNSEEN =
  /^(?:@(?:lang|altLang|dirty|err|noProof|smtClean|smtId|kumimoji|kern|bmk)|cs|sym|extLst)$/;
const DEFAULTS = / (?:baseline="0"|strike="noStrike"|spc="0")/;
/** Office gives a picture the name of its file as alternative text. */
const FILE_NAME = /^\S+\.(?:png|jpe?g|gif|[ew]mf|bmp|tiff?|svg)$|^[A-Z]:\\/i;

const asCopy = (unit: TextUnit): TextUnit => ({ ...unit, isCopy: true });

/** Attributes are kept among the properties, under their name after an `@`. */
function runFormatOf(xml: string, element: XmlElement | undefined, text: string): RunFormat {
  const properties = new Map<string, string>();
  for (const [name, value] of Object.entries(element?.attributes ?? {})) {
    properties.set(`@${name}`, ` ${name}="${escapeAttribute(value)}"`);
  }
  for (const { local, start, end } of childElements(element)) {
    properties.set(/^[a-z]{2,}Fill$/.test(local) ? 'fill' : local, xml.slice(start, end));
  }
  const traits = [...properties]
    .filter(([name, markup]) => !UNSEEN.test(name) && !DEFAULTS.test(markup))
    .filter(([name]) => name !== 'ea' || /[\u2e80-\ud7ff]/.test(text))
    .map(
      ([name, markup]) =>
        [TRAIT_NAMES[name] ?? name, markup.endsWith('="0"') ? 'off' : markup] as const,
    );
  return makeRunFormat(new Map(traits), properties);
}

function paragraphRenderer(base: Properties, a: string): TextUnit['render'] {
  return (pieces, { expand, to }) =>
    renderPieces(pieces, expand, (text, { within, translated }) => {
      const properties = propertiesWithin(base, within);
      if (translated) {
        properties.set('@lang', ` lang="${officeLocale(to)}"`);
        properties.delete('@err');
      }
      const isAttribute = ([name]: [string, string]): boolean => name.startsWith('@');
      const attributes = [...properties].filter(isAttribute).map(([, markup]) => markup);
      const inner = inSchemaOrder(
        new Map([...properties].filter((x) => !isAttribute(x))),
        PROPERTY_ORDER,
      );
      const formatting = `<${a}rPr${attributes.join('')}${inner ? `>${inner}</${a}rPr>` : '/>'}`;
      return text
        .split('\n')
        .map((line) => line && `<${a}r>${formatting}<${a}t>${escapeXml(line)}</${a}t></${a}r>`)
        .join(`<${a}br>${formatting}</${a}br>`);
    });
}

function roleOf(paragraph: XmlElement): string | undefined {
  const placeholder = child(ancestor(paragraph, 'sp'), 'nvSpPr', 'nvPr', 'ph');
  if (/title$/i.test(placeholder?.attributes.type ?? '')) return 'heading';
  if (ancestor(paragraph, 'notes')) return 'speaker notes';
  if (ancestor(paragraph, 'chartSpace')) return 'chart';
  return ancestor(paragraph, 'tc') && 'table cell';
}

function paragraphUnits(xml: string, paragraph: XmlElement): TextUnit[] {
  const elements = childElements(paragraph).filter(
    ({ local }) => local !== 'pPr' && local !== 'endParaRPr',
  );
  if (!elements.some(({ local }) => local === 'r')) return [];
  const items = elements.flatMap((element): Item[] => {
    if (element.local !== 'r' && element.local !== 'br') {
      const label = element.local === 'fld' ? 'field' : 'equation';
      return [{ label, markup: [whole(element)], actsAs: 'word' }];
    }
    const text =
      element.local === 'br' ? '\n' : textOf(child(element, 't')).replace(/[\r\n]/g, ' ');
    return text ? [{ text, format: runFormatOf(xml, child(element, 'rPr'), text) }] : [];
  });
  const { pieces, base } = nestRuns(items);
  const span = { start: elements[0]!.start, end: elements.at(-1)!.end };
  const render = paragraphRenderer(base, prefixOf(paragraph));
  return [{ ...span, pieces, role: roleOf(paragraph), render }];
}

/** The unit for an element that holds only text. */
export function textUnit(element: XmlElement, role: string): TextUnit {
  const pieces = [{ content: textOf(element), within: OUTSIDE }];
  return { ...content(element), pieces, role, render: escaping(escapeXml) };
}

/** The units of an element of a drawing, if it is one that holds text. */
export function drawingUnits(xml: string, element: XmlElement): TextUnit[] {
  const alternative = (...names: string[]): TextUnit[] =>
    names
      .filter((name) => !FILE_NAME.test(element.attributes[name] ?? ''))
      .flatMap((name) => attributeUnits(xml, element, name, 'alternative text'));
  switch (element.local) {
    case 'p':
      return paragraphUnits(xml, element);
    case 'docPr':
      return alternative('title', 'descr');
    case 'cNvPr': {
      const isCopy = ancestor(element, 'graphicData') !== undefined;
      return alternative('title', 'descr').map((unit) => ({ ...unit, isCopy }));
    }
    case 'shape':
    case 'rect':
    case 'group':
      return alternative('alt');
    case 'textpath':
      return attributeUnits(xml, element, 'string', 'watermark').map(asCopy);
    case 'v': {
      // Each series of a chart repeats the names of the categories.
      const isText = /^(?:strCache|strLit|lvl)$/.test(element.parent?.parent?.local ?? '');
      return isText || element.parent?.local === 'tx' ? [asCopy(textUnit(element, 'chart'))] : [];
    }
    default:
      return [];
  }
}

/** A part that is all DrawingML. `accepts` may leave elements out. */
export function drawingPart(
  source: Package,
  name: string,
  { isCopy = false, accepts = (_: XmlElement): boolean => true } = {},
): Part {
  const part = readPart(source, name, (xml, units) => (element) => {
    const found = drawingUnits(xml, element);
    if (found.length > 0 && accepts(element)) {
      const repeats = isCopy || ancestor(element, 'Fallback') !== undefined;
      units.push(...(repeats ? found.map(asCopy) : found));
    }
    return element.local === 'p';
  });
  return turningDrawing(part);
}

/** The charts and diagrams that these parts show. */
export function graphicParts(source: Package, owners: readonly string[]): Part[] {
  const charts = source.related(owners, 'chart');
  const shapes = source.related(charts, 'chartUserShapes');
  const originals = [...charts, ...shapes, ...source.related(owners, 'diagramData')];
  const copies = source.related(owners, 'diagramDrawing');
  return [
    ...originals.map((name) => drawingPart(source, name)),
    ...copies.map((name) => drawingPart(source, name, { isCopy: true })),
  ];
}

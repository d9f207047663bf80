import { scriptClassOf } from '../../../languages/scripts.ts';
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
import type { DocumentFile } from '../document.ts';
import { whole, withAttributes, type Edit } from '../splice.ts';
import { unitFormat, type Parsing } from '../units/unit-format.ts';
import { attributeUnits, renderPieces } from '../units/unit.ts';
import type { ParsedFile, Piece, TextUnit } from '../units/unit.ts';
import { turningStory, turningWordStyles } from './direction.ts';
import { drawingUnits, graphicParts } from './drawing.ts';
import { mainPart, openPackage, readPart, type PartVisitor } from './package.ts';
import { inSchemaOrder, nestRuns, officeLocale, propertiesWithin } from './runs.ts';
import type { Properties } from './runs.ts';
import { listLevelOf, numberingPart } from './word-lists.ts';
import { isComputedControl, readItems, TRACKED_INSERTION, type Field } from './word-runs.ts';
import { readWordStyles, scriptsOf, type WordStyles } from './word-styles.ts';

const PROPERTY_ORDER =
  `rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss
  imprint noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u
  effect bdr shd fitText vertAlign rtl cs em lang eastAsianLayout specVanish oMath w14:glow
  w14:shadow w14:reflection w14:textOutline w14:textFill w14:scene3d w14:props3d w14:ligatures
  w14:numForm w14:numSpacing w14:stylisticSets w14:cntxtAlts * rPrChange`.split(/\s+/);
const CHARACTERS: Readonly<Record<string, string>> = {
  '\t': 'tab',
  '\n': 'br',
  '\u2011': 'noBreakHyphen',
};
const ROLES: Readonly<Record<string, string>> = {
  tc: 'table cell',
  txbxContent: 'text box',
  hdr: 'header',
  ftr: 'footer',
  footnote: 'footnote',
  endnote: 'endnote',
  comment: 'comment',
};

/** Word keeps a language for each of three kinds of script. */
function setLanguage(properties: Map<string, string>, w: string, to: string): void {
  const script = scriptClassOf(to);
  const rightToLeft = script === 'right to left';
  const slot = rightToLeft ? 'bidi' : script === 'east asian' ? 'eastAsia' : 'val';
  const tag = /^<[^>]*\/>$/.exec(properties.get('lang') ?? '')?.[0] ?? `<${w}lang/>`;
  properties.set('lang', withAttributes(tag, { [(w || 'w:') + slot]: officeLocale(to) }));
  if (rightToLeft) properties.set('rtl', `<${w}rtl/>`);
  else properties.delete('rtl');
}

function renderRun(text: string, properties: Properties, w: string): string {
  const content = text.split(/([\t\n\u2011])/).map((part, index) => {
    if (index % 2 === 1) return `<${w}${CHARACTERS[part]}/>`;
    return part && `<${w}t xml:space="preserve">${escapeXml(part)}</${w}t>`;
  });
  const formatting = inSchemaOrder(properties, PROPERTY_ORDER);
  return `<${w}r>${formatting && `<${w}rPr>${formatting}</${w}rPr>`}${content.join('')}</${w}r>`;
}

/** A link may hold a tracked insertion, but not the other way round. */
function withInsertionsInnermost(piece: Piece): Piece {
  const { within } = piece;
  const at = within.findIndex(({ label }) => label === TRACKED_INSERTION);
  if (at < 0 || !within.slice(at + 1).some(({ essential }) => essential)) return piece;
  return { ...piece, within: [...within.toSpliced(at, 1), within[at]!] };
}

function paragraphRenderer(base: Properties, w: string): TextUnit['render'] {
  return (pieces, { expand, to }) =>
    renderPieces(pieces.map(withInsertionsInnermost), expand, (text, { within, translated }) => {
      const properties = propertiesWithin(base, within);
      if (translated) setLanguage(properties, w, to);
      return renderRun(text, properties, w);
    });
}

/** Word would overwrite the translation of a bound control with the source from its data store. */
function unbind(controls: readonly XmlElement[]): Edit[] {
  return controls
    .flatMap((control) => childElements(child(control, 'sdtPr'), 'dataBinding'))
    .map((binding) => ({ ...whole(binding), text: '' }));
}

/** Reads a story, such as the body or a header. The list levels that it uses are added to `listLevels`. */
function storyVisitor(styles: WordStyles, hidden: boolean, listLevels: Set<string>): PartVisitor {
  return (xml, units) => {
    const fieldsByStory = new Map<number, Field[]>();
    const looseIds = new Set<string>();

    function isUnseen(holder: XmlElement): boolean {
      if (holder.local === 'del' || holder.local === 'moveFrom') return true;
      if (holder.local === 'sdt') return isComputedControl(holder);
      if (hidden || holder.local !== 'r') return false;
      const context = { xml, paragraphStyle: undefined, inTable: false, scripts: '' };
      return styles.runFormatOf(child(holder, 'rPr'), context).traits.has('hidden');
    }

    function readParagraph(paragraph: XmlElement, ancestors: readonly XmlElement[]): TextUnit[] {
      const story =
        ancestors.find(({ local }) => local !== 'tc' && Object.hasOwn(ROLES, local))?.start ?? 0;
      if (!fieldsByStory.has(story)) fieldsByStory.set(story, []);
      const properties = child(paragraph, 'pPr');
      const paragraphStyle = attribute(child(properties, 'pStyle'), 'val');
      const numbering = child(properties, 'numPr');
      listLevels.add(listLevelOf([numbering, ...styles.numberingsOf(paragraphStyle)]));
      const inTable = ancestors.some(({ local }) => local === 'tc');
      const loose = { starts: [], ends: [], ids: looseIds };
      const fields = fieldsByStory.get(story)!;
      const scripts = scriptsOf(textOf(paragraph));
      const context = { xml, paragraphStyle, inTable, scripts, styles, hidden, fields, loose };
      const items = readItems(paragraph, context);
      if (items.every((item) => 'markup' in item)) return [];
      if (loose.starts.length > 0)
        items.unshift({ label: 'bookmark', markup: loose.starts.flat() });
      if (loose.ends.length > 0) items.push({ label: 'bookmark', markup: loose.ends.flat() });
      const { pieces, base } = nestRuns(items);
      const setting = ancestors.find(({ local }) => Object.hasOwn(ROLES, local));
      const listed = numbering && 'list item';
      const controls = [
        ...ancestors.filter(({ local }) => local === 'sdt'),
        ...descendants(paragraph, 'sdt'),
      ];
      return [
        {
          start: properties?.end ?? paragraph.contentStart,
          end: paragraph.contentEnd,
          pieces,
          role: styles.roleOf(paragraphStyle) ?? listed ?? (setting && ROLES[setting.local]),
          extraEdits: unbind(controls.filter((control) => !isComputedControl(control))),
          render: paragraphRenderer(base, prefixOf(paragraph)),
        },
      ];
    }

    return (element) => {
      const { local } = element;
      if (local === 'r' || local === 't' || local === 'rPr') return false;
      const isParagraph = local === 'p' && element.parent?.local !== 'txBody';
      let found = isParagraph ? undefined : drawingUnits(xml, element);
      if (local === 'listItem')
        found = attributeUnits(xml, element, `${prefixOf(element)}displayText`, 'choice');
      if (found?.length === 0) return local === 'tr';
      const ancestors = lineage(element.parent);
      if (ancestors.some(isUnseen)) return isParagraph;
      const isCopy = ancestors.some((holder) => holder.local === 'Fallback');
      for (const unit of found ?? readParagraph(element, ancestors))
        units.push(isCopy ? { ...unit, isCopy } : unit);
      return isParagraph;
    };
  };
}

async function parse(file: DocumentFile, { hidden }: Parsing): Promise<ParsedFile> {
  const source = await openPackage(file);
  const main = mainPart(source, 'word');
  const related = (...types: string[]): string[] => source.related([main], ...types);
  const [stylesPart] = related('styles');
  const sheet = stylesPart ? source.open(stylesPart) : undefined;
  const styles = readWordStyles(sheet?.root);
  const stories = [main, ...related('footnotes', 'endnotes', 'header', 'footer', 'comments')];
  const listLevels = new Set<string>();
  const parts = [
    ...stories.map((name) =>
      turningStory(readPart(source, name, storyVisitor(styles, hidden, listLevels))),
    ),
    ...(sheet
      ? [turningWordStyles({ name: stylesPart!, text: sheet.xml, units: [], encode: sheet.encode })]
      : []),
    ...related('numbering').map((name) => numberingPart(source, name, listLevels)),
    ...graphicParts(source, stories),
  ];
  return { parts, pack: source.zip.rewrite };
}

export const DOCX = unitFormat('Word document', ['.docx', '.docm', '.dotx', '.dotm'], parse);

import { scriptClassOf } from '../../../languages/scripts.ts';
import { InputError } from '../../../platform/errors.ts';
import { ancestor, attribute, child, escapeXml, lineage, textOf } from '../../xml.ts';
import type { XmlElement } from '../../xml.ts';
import { attributesEdit, content, endTag, startTag, whole, type Markup } from '../splice.ts';
import type { DocumentFile } from '../document.ts';
import { unitFormat, type Parsing } from '../units/unit-format.ts';
import {
  attributeUnits,
  renderPieces,
  type ParsedFile,
  type Part,
  type TextUnit,
} from '../units/unit.ts';
import { turningOdf } from './direction.ts';
import { textUnit } from './drawing.ts';
import { openPackage, readPart, type Package } from './package.ts';
import { makeRunFormat, nestRuns, officeLocale, PLAIN, propertiesWithin } from './runs.ts';
import type { Item, Properties, RunFormat } from './runs.ts';

const TRAIT_NAMES: Readonly<Record<string, string>> = {
  'font-weight': 'bold',
  'font-style': 'italic',
  'text-underline-style': 'underline',
  'text-line-through-style': 'strikethrough',
  'text-position': 'position',
  'background-color': 'highlight',
  color: 'colour',
  'font-size': 'size',
  'font-name': 'font',
  'font-variant': 'small capitals',
};
const UNSEEN =
  /rsid$|^(?:language|country|script|rfc-language-tag|opacity)|-(?:asian|complex)$|^text-underline-(?:width|color)$/;
const GROUPS: Readonly<Record<string, string>> = {
  a: 'link',
  meta: 'metadata',
  'text-input': 'input field',
  'bookmark-ref': 'cross-reference',
  'reference-ref': 'cross-reference',
};
/** Elements that take no room in the sentence. Any other is a field, which stands for a word. */
const SILENT =
  /^(?:note|annotation|frame|custom-shape|rect|line|ellipse|g|control|change|bookmark|.*-mark|.*-(?:start|end))$/;
/** The frames of a master slide whose text is never shown. */
const PROMPTS = /^(?:title|subtitle|outline|notes)$/;
const ROLES: Readonly<Record<string, string>> = {
  'note-body': 'footnote',
  annotation: 'comment',
  'text-box': 'text box',
  'table-cell': 'table cell',
  'list-item': 'list item',
  header: 'header',
  footer: 'footer',
};

/** The text properties of each style by name, those of its parent included. */
type Styles = Map<string, Properties>;

interface Context {
  readonly xml: string;
  readonly styles: Styles;
  readonly hidden: boolean;
  /** Whether a space here would collapse into the one before it. */
  afterSpace: boolean;
}

function addStyle(style: XmlElement, styles: Styles): void {
  const own = Object.entries(child(style, 'text-properties')?.attributes ?? {})
    .map(([name, value]) => [name.replace(/^.*:/, ''), value] as const)
    .filter(([name]) => !UNSEEN.test(name))
    .map(([name, value]) => [TRAIT_NAMES[name] ?? name, value] as const);
  const isAutomatic = style.parent?.local === 'automatic-styles';
  const parent = attribute(style, 'parent-style-name');
  const named = isAutomatic ? parent : attribute(style, 'name');
  const traits = new Map([...(styles.get(parent ?? '') ?? []), ...own]);
  if (named && attribute(style, 'family') === 'text') traits.set('style', named);
  if (attribute(child(style, 'drawing-page-properties'), 'visibility') === 'hidden')
    traits.set('display', 'none');
  styles.set(attribute(style, 'name') ?? '', traits);
}

const traitsOf = (element: XmlElement, styles: Styles): Properties =>
  styles.get(attribute(element, 'style-name') ?? '') ?? new Map();

/** The start and end tags of the spans around a text. Its only run property holds the start tags. */
const spansOf = (properties: Properties): [open: string, close: string] => {
  const open = properties.get('spans') ?? '';
  return [open, '</text:span>'.repeat(open.split('<').length - 1)];
};

function readItems(parent: XmlElement, format: RunFormat, context: Context): Item[] {
  const [before, after] = spansOf(format.properties);
  const object = (label: string, markup: Markup, isWord: boolean): Item[] => {
    context.afterSpace = false;
    return [{ label, markup: [before, ...markup, after], ...(isWord && { actsAs: 'word' }) }];
  };
  const characters = (text: string, collapses = false): Item[] => {
    const shown = collapses && context.afterSpace ? text.replace(/^ /, '') : text;
    if (shown) context.afterSpace = collapses && shown.endsWith(' ');
    return shown ? [{ text: shown, format }] : [];
  };
  return parent.children.flatMap((node): Item[] => {
    if (typeof node === 'string') return characters(node.replace(/[ \t\r\n]+/g, ' '), true);
    const { local } = node;
    if (local === 's')
      return characters(' '.repeat(Math.min(1000, Math.max(1, Number(attribute(node, 'c')) || 1))));
    if (local === 'tab' || local === 'line-break') return characters(local === 'tab' ? '\t' : '\n');
    if (local === 'soft-page-break' || (local === 'span' && node.children.length === 0)) return [];
    if (node.name === 'text:span') {
      const traits = new Map([...format.traits, ...traitsOf(node, context.styles)]);
      if (traits.get('display') === 'none' && !context.hidden)
        return object('hidden text', [whole(node)], false);
      const spans = before + context.xml.slice(node.start, node.contentStart);
      return readItems(node, makeRunFormat(traits, new Map([['spans', spans]])), context);
    }
    const isInText = node.name.startsWith('text:');
    const group = isInText && Object.hasOwn(GROUPS, local) ? node : undefined;
    const holder = local === 'ruby' ? child(node, 'ruby-base') : group;
    if (!holder || !/\p{L}/u.test(textOf(holder))) {
      return object(local.replaceAll('-', ' '), [whole(node)], isInText && !SILENT.test(local));
    }
    const isField = /-(?:ref|input)$/.test(local);
    const open = [isField ? before : '', { ...startTag(node), end: holder.contentStart }];
    const close = [{ ...endTag(node), start: holder.contentEnd }, isField ? after : ''];
    const pair = { label: GROUPS[local] ?? local, open, close, essential: true };
    return [{ pair, items: readItems(holder, format, context) }];
  });
}

/** Spaces collapse in the file, so all but a single one between words are written as elements. */
function renderText(text: string, afterSpace: boolean): string {
  return escapeXml(text.replace(/\r\n?/g, '\n')).replace(/ +|[\t\n]/g, (found, at: number) => {
    if (found[0] !== ' ') return found === '\t' ? '<text:tab/>' : '<text:line-break/>';
    const kept = at === 0 && afterSpace ? '' : ' ';
    const count = found.length - kept.length;
    return kept + (count > 1 ? `<text:s text:c="${count}"/>` : '<text:s/>'.repeat(count));
  });
}

function paragraphRenderer(base: Properties): TextUnit['render'] {
  return (pieces, { expand }) => {
    let afterSpace = true;
    return renderPieces(pieces, expand, (text, piece) => {
      // A field holds bare text only.
      const inField = piece.within.some(
        ({ label }) => label === 'cross-reference' || label === 'input field',
      );
      const [open, close] = inField ? ['', ''] : spansOf(propertiesWithin(base, piece.within));
      const written = inField ? escapeXml(text) : renderText(text, afterSpace);
      afterSpace = text.endsWith(' ');
      return open + written + close;
    });
  };
}

/** Whether the element is hidden, is a tracked deletion, or lies in a cell with a computed value. */
function isUnseen(element: XmlElement, styles: Styles, hidden: boolean): boolean {
  return lineage(element).some((at) => {
    const type = at.local === 'table-cell' ? at.attributes['office:value-type'] : undefined;
    const isComputed = (type && type !== 'string') || at.attributes['table:formula'];
    if (at.local === 'tracked-changes' || isComputed) return true;
    const isPrompt =
      PROMPTS.test(at.attributes['presentation:class'] ?? '') && ancestor(at, 'master-page');
    if (isPrompt) return true;
    const display =
      at.local === 'section' ? attribute(at, 'display') : traitsOf(at, styles).get('display');
    return !hidden && display === 'none' && /^(?:section|span|p|h|page)$/.test(at.local);
  });
}

function roleOf(paragraph: XmlElement): string | undefined {
  const setting = lineage(paragraph).find(({ local }) => Object.hasOwn(ROLES, local));
  return paragraph.local === 'h' ? 'heading' : setting && ROLES[setting.local];
}

function readTextPart(source: Package, name: string, styles: Styles, hidden: boolean): Part {
  const proofed: XmlElement[] = [];
  const part = readPart(source, name, (xml, units) => (element) => {
    const { local, attributes } = element;
    if (element.name === 'style:style') addStyle(element, styles);
    if (local === 'text-properties' && !/^(?:zxx|none|)$/.test(attributes['fo:language'] ?? '')) {
      proofed.push({ ...element, parent: undefined });
    }
    if (local === 'list-level-style-number' || local === 'outline-level-style') {
      const affixes = ['style:num-prefix', 'style:num-suffix'];
      const labels = affixes.flatMap((affix) => attributeUnits(xml, element, affix, 'list label'));
      units.push(...labels.map((unit) => ({ ...unit, isCopy: true, isOneSegment: true })));
    }
    if (/^presentation:(?:header|footer)-decl$/.test(element.name))
      units.push(textUnit(element, local.slice(0, 6)));
    if (/^table:(?:help|error)-message$/.test(element.name))
      units.push(...attributeUnits(xml, element, 'table:title', 'input message'));
    // The cells of a sheet's row have been read, and would only fill the memory.
    if (local === 'table-row' && element.parent?.parent?.local === 'spreadsheet') return true;
    const isParagraph = element.name === 'text:p' || element.name === 'text:h';
    const isDescription = element.name === 'svg:title' || element.name === 'svg:desc';
    if ((!isParagraph && !isDescription) || isUnseen(element, styles, hidden)) return false;
    if (isDescription && !ancestor(element, 'chart') && element.parent?.local !== 'table-cell') {
      units.push(textUnit(element, 'alternative text'));
    }
    if (!isParagraph) return false;
    const context = { xml, styles, hidden, afterSpace: true };
    const { pieces, base } = nestRuns(readItems(element, PLAIN, context));
    const render = paragraphRenderer(base);
    units.push({ ...content(element), pieces, role: roleOf(element), render });
    return true;
  });
  return {
    ...part,
    extraEdits(to) {
      const [language = to, country = 'none'] = officeLocale(to).split('-');
      const script = scriptClassOf(to);
      const slot = script === 'western' ? '' : script === 'east asian' ? '-asian' : '-complex';
      const prefix = slot ? 'style:' : 'fo:';
      const values = {
        [`${prefix}language${slot}`]: language,
        [`${prefix}country${slot}`]: country,
      };
      return proofed.map((element) => attributesEdit(part.text, element, values));
    },
  };
}

/** The parts of any OpenDocument file. The first is its content. */
export async function parseOpenDocument(
  file: DocumentFile,
  { hidden }: Parsing,
): Promise<ParsedFile> {
  const source = await openPackage(file);
  const { zip } = source;
  const manifest = 'META-INF/manifest.xml';
  if (zip.has(manifest) && zip.read(manifest).includes(':encryption-data')) {
    const advice = 'open it in LibreOffice and save a copy without one';
    throw new InputError(file.name, `it is protected by a password; ${advice}`);
  }
  if (!zip.has('content.xml'))
    throw new InputError(file.name, 'it is a zip archive, but not an OpenDocument file');
  const styles: Styles = new Map();
  const pages = zip.has('styles.xml') ? [readTextPart(source, 'styles.xml', styles, hidden)] : [];
  const objects = zip.names.filter((name) => name.endsWith('/content.xml'));
  const parts = [
    readTextPart(source, 'content.xml', styles, hidden),
    ...pages,
    ...objects.map((name) => readTextPart(source, name, new Map(), hidden)),
  ];
  return { parts: parts.map(turningOdf), pack: zip.rewrite };
}

export const ODT = unitFormat('OpenDocument text', ['.odt', '.ott'], parseOpenDocument);
export const ODP = unitFormat('OpenDocument presentation', ['.odp', '.otp'], parseOpenDocument);

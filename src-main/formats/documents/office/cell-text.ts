import { child, childElements, escapeXml, prefixOf, textOf, type XmlElement } from '../../xml.ts';
import { stringUnit } from '../placeholders.ts';
import { content } from '../splice.ts';
import { tokenise, type Code } from '../tokens.ts';
import { renderPieces, type TextUnit } from '../units/unit.ts';
import { makeRunFormat, nestRuns, propertiesWithin, type RunFormat } from './runs.ts';

const TRAIT_NAMES: Readonly<Record<string, string>> = {
  b: 'bold',
  i: 'italic',
  u: 'underline',
  strike: 'strikethrough',
  vertAlign: 'position',
  color: 'colour',
  sz: 'size',
  rFont: 'font',
};

/** SpreadsheetML writes control characters as `_x000D_`, so text of that shape needs escaping. */
export const unescapeCell = (text: string): string =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\r\n?/g, '\n');
export const escapeCell = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

/** The text of a shared string, an inline string or a comment. */
export function cellText(holder: XmlElement): string {
  const runs = [holder, ...childElements(holder, 'r')];
  return unescapeCell(runs.map((run) => textOf(child(run, 't'))).join(''));
}

/** A run without properties has the cell's own font, which others must spell out. */
function runFormatOf(xml: string, properties: XmlElement | undefined): RunFormat {
  const all = childElements(properties);
  const traits = new Map<string, string>();
  for (const { local, attributes } of all) {
    if (!(local in TRAIT_NAMES) || /^(?:0|false|none|baseline)$/.test(attributes.val ?? ''))
      continue;
    const value = Object.values(attributes).join();
    traits.set(TRAIT_NAMES[local]!, value.replace(/^(?:1|true)$/, ''));
  }
  return makeRunFormat(traits, new Map(all.map((x) => [x.local, xml.slice(x.start, x.end)])));
}

/** The unit for a string of a workbook. Its phonetic guides go when it is translated. */
export function cellUnit(xml: string, holder: XmlElement, role: string): TextUnit {
  const x = prefixOf(holder);
  const runs = [holder, ...childElements(holder, 'r')];
  const isRich = runs.length > 1;
  const items = runs.map((run) => ({
    text: unescapeCell(textOf(child(run, 't'))),
    format: runFormatOf(xml, child(run, 'rPr')),
  }));
  const written = items.filter(({ text }) => text !== '');
  const { pieces, base } = nestRuns(
    written,
    written.find(({ format }) => format.properties.size === 0)?.format,
  );
  const settings = child(holder, 'phoneticPr');
  return {
    start: holder.contentStart,
    end: settings?.start ?? holder.contentEnd,
    pieces,
    role,
    render: cellRenderer(x, isRich ? base : undefined),
  };
}

function cellRenderer(
  x: string,
  base: ReadonlyMap<string, string> | undefined,
): TextUnit['render'] {
  const element = (text: string): string =>
    `<${x}t xml:space="preserve">${escapeXml(escapeCell(text))}</${x}t>`;
  return (pieces, { expand }) => {
    if (!base) return element(renderPieces(pieces, expand, String));
    return renderPieces(pieces, expand, (text, { within }) => {
      const properties = [...propertiesWithin(base, within).values()].join('');
      return `<${x}r>${properties && `<${x}rPr>${properties}</${x}rPr>`}${element(text)}</${x}r>`;
    });
  };
}

/** `&C` begins a section, `&P` is the page, `&"Arial,Bold"` a font, and `&&` an ampersand. */
const HEADER_CODE = /&(?:&|"[^"]*"|\d+|K[\dA-F+-]{6}|[A-Z])/g;

function headerCode([markup]: RegExpExecArray): Code | string {
  if (markup === '&&') return '&';
  const actsAs = /^&[LCR]$/.test(markup)
    ? 'break'
    : /^&[PNDTFAZ]$/.test(markup)
      ? 'word'
      : undefined;
  return { kind: 'empty', name: markup, label: markup, markup, ...(actsAs && { actsAs }) };
}

/** The unit for the header or footer of a printed sheet. */
export function headerUnit(element: XmlElement): TextUnit {
  const tokens = tokenise(textOf(element), HEADER_CODE, headerCode);
  const { pieces } = stringUnit(content(element), tokens, String);
  return {
    ...content(element),
    pieces,
    role: element.local.endsWith('Header') ? 'header' : 'footer',
    render: (changed, { expand }) =>
      escapeXml(renderPieces(changed, expand, (text) => text.replaceAll('&', '&&'))),
  };
}

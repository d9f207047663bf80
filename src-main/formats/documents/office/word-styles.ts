import { attribute, child, childElements, type XmlElement } from '../../xml.ts';
import { wordSet } from '../word-set.ts';
import { makeRunFormat, type Properties, type RunFormat } from './runs.ts';

export interface WordStyles {
  /** The format of a run with this `rPr` in a paragraph. */
  runFormatOf(properties: XmlElement | undefined, context: FormatContext): RunFormat;
  roleOf(paragraphStyle: string | undefined): string | undefined;
  /** The `numPr` of the style, then of those that it is based on. */
  numberingsOf(paragraphStyle: string | undefined): XmlElement[];
}

export interface FormatContext {
  readonly xml: string;
  readonly paragraphStyle: string | undefined;
  /** A table's style may format its text, so there "not bold" differs from saying nothing. */
  readonly inTable: boolean;
  /** The kinds of script in the paragraph, as `scriptsOf` gives them. */
  readonly scripts: string;
}

const TRAIT_NAMES: Readonly<Record<string, string>> = {
  b: 'bold',
  i: 'italic',
  u: 'underline',
  strike: 'strikethrough',
  caps: 'capitals',
  smallCaps: 'small capitals',
  color: 'colour',
  sz: 'size',
  shd: 'shading',
  bdr: 'border',
  vertAlign: 'position',
  position: 'raised',
  rStyle: 'style',
  vanish: 'hidden',
  w: 'width',
  rPrChange: 'tracked formatting',
};
const UNSEEN = wordSet('lang noProof webHidden kern snapToGrid ligatures cntxtAlts specVanish');
/** Traits that apply to complex scripts only. */
const COMPLEX = new Set(['bCs', 'iCs', 'szCs', 'cs', 'rtl', 'complex font']);
const ASIAN_FONT = 'Asian font';
/** The trait for each font of a run, with the attributes that name it by its theme or directly. */
const FONT_SLOTS = [
  ['font', 'asciiTheme', 'ascii'],
  [ASIAN_FONT, 'eastAsiaTheme', 'eastAsia'],
  ['complex font', 'cstheme', 'cs'],
] as const;
const COMPLEX_TEXT = /[\u0590-\u0eff\ufb1d-\ufdff\ufe70-\ufefc]/;
const ASIAN_TEXT = /[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef]/;
const OFF = /^(?:0|false|off|none|auto|baseline|nil)$/;
/** Letter spacing of up to 0.3 pt, which conversions from PDF leave on every other run. */
const UNSEEN_SPACING = 6;

/** The kinds of script in a text that have run properties of their own. */
export function scriptsOf(text: string): string {
  return (COMPLEX_TEXT.test(text) ? 'complex' : '') + (ASIAN_TEXT.test(text) ? 'Asian' : '');
}

function valueOf(property: XmlElement): string {
  const { local } = property;
  const value = attribute(property, 'val');
  if (local === 'spacing' && Math.abs(Number(value)) <= UNSEEN_SPACING) return 'off';
  if (local === 'w' && value === '100') return 'off';
  if (local === 'shd' && value === 'clear' && OFF.test(attribute(property, 'fill') ?? 'auto'))
    return 'off';
  if (value !== undefined && OFF.test(value)) return 'off';
  if (local === 'color' || local === 'sz' || local === 'vertAlign')
    return value?.toLowerCase() ?? '';
  const inner = childElements(property).map((part) => `${part.local}(${valueOf(part)})`);
  const values = Object.entries(property.attributes).filter(([, x]) => !/^(?:1|true|on)$/.test(x));
  return [...values.map(([, x]) => x).sort(), ...inner].join(' ') || 'on';
}

function traitsOf(properties: XmlElement | undefined): [string, string][] {
  return childElements(properties).flatMap((property): [string, string][] => {
    const { local } = property;
    if (UNSEEN.has(local)) return [];
    if (local === 'rStyle') return [['style', attribute(property, 'val') ?? '']];
    if (local !== 'rFonts') return [[TRAIT_NAMES[local] ?? local, valueOf(property)]];
    return FONT_SLOTS.flatMap(([name, theme, own]): [string, string][] => {
      const font = attribute(property, theme) ?? attribute(property, own);
      return font ? [[name, font]] : [];
    });
  });
}

/** Reads the styles from the root of their part. A document may have none. */
export function readWordStyles(root: XmlElement | undefined): WordStyles {
  const all = childElements(root, 'style');
  const byId = new Map(all.map((style) => [attribute(style, 'styleId'), style]));
  const normal = all.find(
    (style) =>
      attribute(style, 'type') === 'paragraph' &&
      /^(?:1|true|on)$/.test(attribute(style, 'default') ?? ''),
  );
  const defaults = traitsOf(child(root, 'docDefaults', 'rPrDefault', 'rPr'));

  /** The style and those that it is based on, the most basic first. */
  function inheritance(style: XmlElement | undefined): XmlElement[] {
    const chain = new Set<XmlElement>();
    while (style && !chain.has(style)) {
      chain.add(style);
      style = byId.get(attribute(child(style, 'basedOn'), 'val') ?? '');
    }
    return [...chain].reverse();
  }
  const inherited = (style: XmlElement | undefined): [string, string][] =>
    inheritance(style).flatMap((each) => traitsOf(child(each, 'rPr')));

  function resolve(properties: XmlElement | undefined, context: FormatContext): RunFormat {
    const direct = new Map(traitsOf(properties));
    const paragraph = new Map([
      ...defaults,
      ...inherited(byId.get(context.paragraphStyle ?? '') ?? normal),
    ]);
    const character = inherited(byId.get(direct.get('style') ?? ''));
    const traits = new Map([...paragraph, ...character, ...direct]);
    const complex = context.scripts.includes('complex');
    const asian = context.scripts.includes('Asian');
    for (const [name, value] of traits) {
      const unused = (COMPLEX.has(name) && !complex) || (name === ASIAN_FONT && !asian);
      const overrules = context.inTable && direct.has(name) && ['bold', 'italic'].includes(name);
      const usual = paragraph.get(name) ?? 'off';
      const isBlack =
        name === 'colour' && value === '000000' && usual === 'off' && !context.inTable;
      const kept =
        name === 'hidden' ? value !== 'off' : value !== usual || (overrules && value === 'off');
      if (unused || isBlack || !kept) traits.delete(name);
    }
    const markup: Properties = new Map(
      childElements(properties).map(({ name, local, start, end }) => [
        name.startsWith('w14:') ? name : local,
        context.xml.slice(start, end),
      ]),
    );
    return makeRunFormat(traits, markup);
  }

  const formats = new Map<string, RunFormat>();
  const roles = new Map<string | undefined, string | undefined>();
  const numberingsOf: WordStyles['numberingsOf'] = (id) =>
    inheritance(byId.get(id ?? ''))
      .reverse()
      .flatMap((style) => child(style, 'pPr', 'numPr') ?? []);
  return {
    numberingsOf,
    runFormatOf(properties, context) {
      const markup = properties ? context.xml.slice(properties.start, properties.end) : '';
      const key = `${context.scripts}${+context.inTable}${context.paragraphStyle}${markup}`;
      let format = formats.get(key);
      if (!format) formats.set(key, (format = resolve(properties, context)));
      return format;
    },
    roleOf(id) {
      if (!roles.has(id)) {
        const chain = inheritance(byId.get(id ?? ''));
        const names = [id, ...chain.map((style) => attribute(child(style, 'name'), 'val'))].join(
          '\n',
        );
        const isList = numberingsOf(id).length > 0;
        const other = /^caption$/im.test(names) ? 'caption' : isList ? 'list item' : undefined;
        roles.set(id, /^(?:heading ?\d|title|subtitle)$/im.test(names) ? 'heading' : other);
      }
      return roles.get(id);
    },
  };
}

// Office files hold text as a flat row of runs, each with all of its properties. A translator
// wants as few tags as can be, so runs that look alike are merged, the commonest plain format needs
// no tag, and every other one becomes a pair that holds only its difference from what is around it.
import { OUTSIDE, type PairedCode, type Piece, type StandaloneCode } from '../units/unit.ts';

export type Properties = ReadonlyMap<string, string>;

export interface RunFormat {
  /** What a reader sees, by the names that tags are labelled with: `bold`, `size`. */
  readonly traits: Properties;
  /** Formats with equal traits have equal keys. */
  readonly key: string;
  /** The markup of the run's properties, by name. */
  readonly properties: Properties;
}

interface TextRun {
  readonly text: string;
  readonly format: RunFormat;
}

/** An element around runs, such as a link. */
interface Group {
  readonly pair: PairedCode;
  readonly items: readonly Item[];
}

export type Item = TextRun | Group | StandaloneCode;

/** Traits that a space does not show. */
const ON_GLYPHS = ['bold', 'italic', 'colour', 'capitals', 'small capitals'];
/** Traits that change only the width of a space, which shows where a row of spaces aligns text. */
const ON_WIDTH = ['font', 'position'];
/** Traits that set words off from the text around them, however many the words are. */
const EMPHASIS = [
  'bold',
  'italic',
  'underline',
  'strikethrough',
  'position',
  'highlight',
  'style',
  'link',
];

export function makeRunFormat(traits: Properties, properties: Properties): RunFormat {
  return { traits, properties, key: JSON.stringify([...traits].sort()) };
}

export const PLAIN = makeRunFormat(new Map(), new Map());
const isText = (item: Item | undefined): item is TextRun => item !== undefined && 'text' in item;

function differences(a: Properties, b: Properties): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((name) => a.get(name) !== b.get(name));
}

const extendsFormat = (format: RunFormat, base: RunFormat): boolean =>
  [...base.traits].every(([name, value]) => format.traits.get(name) === value);

/** A space takes the format of the words beside it, unless the change would be visible. */
function absorbSpaces(items: readonly Item[]): Item[] {
  return items.map((item, index) => {
    if (!isText(item) || !/^ +$/.test(item.text)) return item;
    const beside = [items[index - 1], items[index + 1]].filter(isText).map(({ format }) => format);
    if (beside.some(({ key }) => key === item.format.key)) return item;
    const unseen = item.text.length > 2 ? ON_GLYPHS : [...ON_GLYPHS, ...ON_WIDTH];
    const [format] = beside
      .filter(({ traits }) =>
        differences(traits, item.format.traits).every((x) => unseen.includes(x)),
      )
      .sort((a, b) => a.traits.size - b.traits.size);
    return format ? { ...item, format } : item;
  });
}

/** The format that needs no tag: the commonest one, or a plainer one if that only adds emphasis. */
function baseFormat(items: readonly Item[]): RunFormat | undefined {
  const weights = new Map<string, { format: RunFormat; weight: number; words: boolean }>();
  for (const { text, format } of items.filter(isText)) {
    const entry = weights.get(format.key) ?? { format, weight: 0, words: false };
    entry.weight += text.length;
    entry.words ||= /[\p{L}\d]/u.test(text) && !format.traits.has('link');
    weights.set(format.key, entry);
  }
  const ranked = [...weights.values()].sort((a, b) => +b.words - +a.words || b.weight - a.weight);
  const commonest = ranked[0]?.format;
  if (!commonest || ranked.length === 1) return commonest;
  const plainer = ranked.filter(
    ({ format }) =>
      extendsFormat(commonest, format) &&
      differences(commonest.traits, format.traits).every((name) => EMPHASIS.includes(name)),
  );
  // Bold words with a plain stop or plain spaces are still bold words in plain text.
  return plainer.sort((a, b) => a.format.traits.size - b.format.traits.size)[0]!.format;
}

function styleChange(from: RunFormat, to: RunFormat): Map<string, string | null> {
  const names = differences(from.properties, to.properties);
  return new Map(names.map((name) => [name, to.properties.get(name) ?? null]));
}

function labelOf(from: RunFormat, to: RunFormat): string {
  const names = differences(from.traits, to.traits).map((name) => {
    const value = to.traits.get(name);
    if (name === 'position' && value?.endsWith('script')) return value;
    return EMPHASIS.includes(name) && (value ?? 'off') === 'off' ? `no ${name}` : name;
  });
  return names.includes('link') ? 'link' : names.join(', ');
}

/** Formats nest no deeper than this; further ones stand side by side. */
const DEEPEST = 8;

/** The end of the pair that this run begins: after the last run that has its format or adds to it. */
function pairEnd(items: readonly Item[], start: number, base: RunFormat, nested: boolean): number {
  const { format } = items[start] as TextRun;
  let end = start + 1;
  for (let index = end; index < items.length; index++) {
    const item = items[index];
    if (!isText(item)) continue;
    const isMore = nested && extendsFormat(item.format, format) && !extendsFormat(base, format);
    if (item.format.key !== format.key && !isMore) break;
    end = index + 1;
  }
  return end;
}

function nest(
  items: readonly Item[],
  base: RunFormat,
  within: readonly PairedCode[],
  pieces: Piece[],
): void {
  for (let index = 0; index < items.length;) {
    const item = items[index]!;
    let end = index + 1;
    if ('items' in item) {
      const inner = absorbSpaces(item.items);
      const format = baseFormat(inner) ?? base;
      nest(inner, format, [...within, { ...item.pair, style: styleChange(base, format) }], pieces);
    } else if (!isText(item)) {
      pieces.push({ content: item, within });
    } else if (item.format.key === base.key) {
      pieces.push({ content: item.text, within });
    } else {
      const { format } = item;
      const essential = format.traits.has('link') && !base.traits.has('link');
      const pair = {
        label: labelOf(base, format),
        open: [],
        close: [],
        essential,
        style: styleChange(base, format),
      };
      end = pairEnd(items, index, base, within.length < DEEPEST);
      nest(items.slice(index, end), format, [...within, pair], pieces);
    }
    index = end;
  }
}

/** The pieces of a paragraph, and the properties of its untagged text. `plain` dictates that format. */
export function nestRuns(
  items: readonly Item[],
  plain?: RunFormat,
): { pieces: Piece[]; base: Properties } {
  const absorbed = absorbSpaces(items);
  const base = plain ?? baseFormat(absorbed) ?? PLAIN;
  const pieces: Piece[] = [];
  nest(absorbed, base, OUTSIDE, pieces);
  return { pieces, base: base.properties };
}

/** The run properties of text inside these pairs. */
export function propertiesWithin(
  base: Properties,
  within: readonly PairedCode[],
): Map<string, string> {
  const properties = new Map(base);
  for (const [name, markup] of within.flatMap(({ style }) => [...(style ?? [])])) {
    if (markup === null) properties.delete(name);
    else properties.set(name, markup);
  }
  return properties;
}

/** The markup of the properties in the order of a schema, with those that it lacks at `*`. */
export function inSchemaOrder(properties: Properties, order: readonly string[]): string {
  const rank = (name: string): number => order.indexOf(order.includes(name) ? name : '*');
  const sorted = [...properties].sort(([a], [b]) => rank(a) - rank(b));
  return sorted.map(([, markup]) => markup).join('');
}

const locales = new Map<string, string>();

/** Office proofs by language and region: `de` → `de-DE`, `zh-Hant` → `zh-TW`. */
export function officeLocale(language: string): string {
  if (!locales.has(language)) {
    const { language: base, region } = new Intl.Locale(language).maximize();
    locales.set(language, region ? `${base}-${region}` : base);
  }
  return locales.get(language)!;
}

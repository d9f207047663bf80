import { canonicalLanguage } from '../../text/language.ts';
import { fromInlines, type Inline, type Segment } from '../../text/segment.ts';
import type { Context, Unit, UnitExtra, UnitText } from './unit.ts';

/** An element inside a `tu`, by its local name in lower case. */
export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: (Element | string)[];
  /** The offsets in the file's text just after its start tag and just after its end tag. */
  readonly start: number;
  end: number;
}

/** A unit that cannot be used, and why. */
export interface Skipped {
  readonly skipped: string;
}

const textOf = (node: Element | string): string =>
  typeof node === 'string' ? node : node.children.map(textOf).join('');

export const elementsOf = ({ children }: Element): Element[] =>
  children.filter((node) => typeof node !== 'string');

const languages = new Map<string, string | undefined>();

/** Accepts any valid tag, since memories also hold languages such as `qaa` or `de-x-plain`. */
export function parseLanguageTag(code = ''): string | undefined {
  if (!languages.has(code)) {
    const plain = code.trim().replaceAll('_', '-').toLowerCase();
    const [base = ''] = /^[a-z]{2,3}(?=-|$)/.exec(plain) ?? [];
    if (languages.size > 1000) languages.clear();
    languages.set(code, canonicalLanguage(plain) ?? canonicalLanguage(base) ?? (base || undefined));
  }
  return languages.get(code);
}

/** The language of a `tuv`, and the `seg` that holds its text. Either may be missing. */
export const variantOf = (
  tuv: Element,
): { language?: string | undefined; seg?: Element | undefined } => ({
  language: parseLanguageTag(tuv.attributes['xml:lang'] ?? tuv.attributes.lang),
  seg: elementsOf(tuv).find(({ name }) => name === 'seg'),
});

/** A pair that lacks one of its ends within the segment becomes an empty tag. */
export function withWholePairs(inlines: readonly Inline[]): Inline[] {
  const opened = new Map<number, number>();
  const paired = new Set<number>();
  inlines.forEach((inline, index) => {
    if (typeof inline === 'string') return;
    if (inline.kind === 'open') opened.set(inline.id, index);
    else if (inline.kind === 'close' && opened.has(inline.id)) {
      paired.add(opened.get(inline.id)!).add(index);
      opened.delete(inline.id);
    }
  });
  return inlines.map((inline, index) =>
    typeof inline === 'string' || paired.has(index) ? inline : { kind: 'empty', id: inline.id },
  );
}

/** Whether all of an element is one tag, whatever it holds. Others have text of the segment inside. */
export const isCode = ({ name, children }: Element): boolean =>
  /^(bpt|ept|bx|ex|ph|it|ut|x)$/.test(name) || (children.length === 0 && !isPair(name));

export const isPair = (name: string): boolean => name === 'hi' || name === 'g';

/** OmegaT writes its tags as text: `<b0>`, `</b0>`, `<x1/>`. A heading of HTML is none of them. */
export const TEXT_TAG = /(<\/?(?!h[1-6]>)[a-z]{1,10}\d{1,3}\/?>)/;

/**
 * `ids` is shared by the texts of a unit. Tags correspond by their `x`; tools that write none get
 * them matched by the code inside, and equal codes by their order.
 */
export function segmentOf(seg: Element, ids: Map<string, number>): Segment {
  if (seg.children.every((node) => typeof node === 'string')) {
    const parts = textOf(seg).split(TEXT_TAG);
    if (parts.length === 1) return { text: parts[0]!, tags: [] };
    const inlines = parts.map((part, index): Inline => {
      if (index % 2 === 0) return part;
      const name = part.replace(/\W/g, '');
      if (!ids.has(name)) ids.set(name, ids.size + 1);
      const kind = part[1] === '/' ? 'close' : part.endsWith('/>') ? 'empty' : 'open';
      return { kind, id: ids.get(name)! };
    });
    return fromInlines(withWholePairs(inlines));
  }
  const inlines: Inline[] = [];
  const counts = new Map<string, number>();
  const open = new Map<string | undefined, number[]>();
  const idOf = (element: Element, code = textOf(element)): number => {
    const { x, id, i } = element.attributes;
    const name = `${element.name} ${x ?? id ?? (code || i)}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const key = `${name} ${counts.get(name)}`;
    if (!ids.has(key)) ids.set(key, ids.size + 1);
    return ids.get(key)!;
  };
  const visit = (node: Element | string): void => {
    if (typeof node === 'string') inlines.push(node);
    else if (isPair(node.name)) {
      const id = idOf(node, '');
      inlines.push({ kind: 'open', id });
      node.children.forEach(visit);
      inlines.push({ kind: 'close', id });
    } else if (node.name === 'bpt' || node.name === 'bx') {
      const [id, name] = [idOf(node), node.attributes.i ?? node.attributes.rid];
      if (!open.get(name)?.push(id)) open.set(name, [id]);
      inlines.push({ kind: 'open', id });
    } else if (node.name === 'ept' || node.name === 'ex') {
      const id = open.get(node.attributes.i ?? node.attributes.rid)?.pop() ?? idOf(node);
      inlines.push({ kind: 'close', id });
    } else if (isCode(node)) {
      inlines.push({ kind: 'empty', id: idOf(node) });
    } else node.children.forEach(visit);
  };
  seg.children.forEach(visit);
  return fromInlines(withWholePairs(inlines));
}

/** How memoQ (whose names we write too), OmegaT and Phrase give a unit's neighbours. */
const CONTEXT_SIDES = new Map<string | undefined, keyof Context>([
  ...['x-context-pre', 'prev', 'context_prev'].map((type) => [type, 'before'] as const),
  ...['x-context-post', 'next', 'context_next'].map((type) => [type, 'after'] as const),
]);

const XML_SIGNS: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };

/** memoQ writes a neighbour as the escaped markup of a whole `seg`. */
function neighbourOf(value: string): string {
  if (!/^<seg[ />]/.test(value)) return value;
  return value
    .replace(/<(bpt|ept|ph|it)\b[^<>]*>[^<]*<\/\1>|<[^<>]*>/g, '')
    .replace(/&(lt|gt|amp);/g, (sign) => XML_SIGNS[sign]!);
}

function timeOf(date = ''): number | undefined {
  const iso = date.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z?$/, '$1-$2-$3T$4:$5:$6Z');
  return (/^\d{4}-/.test(iso) && Date.parse(iso)) || undefined;
}

/** Reads a `tu`. `sourceLanguage` is the header's, which a unit may overrule. */
export function unitOf(tu: Element, sourceLanguage: string | undefined): Unit | Skipped {
  const { srclang, changeid, changedate, ...attributes } = tu.attributes;
  const from = parseLanguageTag(srclang) ?? sourceLanguage;
  const variants = elementsOf(tu)
    .filter(({ name }) => name === 'tuv')
    .map((tuv) => ({ tuv, ...variantOf(tuv) }));
  const rank = (language = ''): number =>
    language === from ? 0 : language.split('-')[0] === from?.split('-')[0] ? 1 : 2;
  variants.sort((a, b) => rank(a.language) - rank(b.language));

  const context: { before?: string; after?: string } = {};
  const fields: NonNullable<UnitExtra['fields']>[number][] = [];
  const readFields = (owner: Element, isSource: boolean, language?: string): void => {
    for (const element of elementsOf(owner)) {
      if (element.name !== 'prop' && element.name !== 'note') continue;
      const type = element.name === 'prop' ? (element.attributes.type ?? '') : undefined;
      const side = isSource ? CONTEXT_SIDES.get(type) : undefined;
      if (side) context[side] = neighbourOf(textOf(element));
      else fields.push({ type, language, value: textOf(element) });
    }
  };
  readFields(tu, true);

  const texts: UnitText[] = [];
  const ids = new Map<string, number>();
  for (const { tuv, language, seg } of variants) {
    const segment = seg && language && segmentOf(seg, ids);
    if (!segment || segment.text.trim() === '') continue;
    readFields(tuv, texts.length === 0, language);
    texts.push({ language, segment });
  }
  if (new Set(texts.map(({ language }) => language)).size < 2) {
    if (variants.some(({ language }) => !language))
      return { skipped: 'a text has no language code' };
    return { skipped: 'it has text in fewer than two languages' };
  }

  // OmegaT dates the translation, not the unit.
  const dated = [tu, variants.at(-1)!.tuv].map((element) => element.attributes);
  const stamp = dated.find((each) => each.changedate ?? each.creationdate) ?? tu.attributes;
  const hasAttributes = Object.keys(attributes).length > 0;
  return {
    texts,
    context: Object.keys(context).length > 0 ? { before: '', after: '', ...context } : undefined,
    author: changeid ?? stamp.changeid ?? stamp.creationid,
    changedAt: timeOf(changedate ?? stamp.changedate ?? stamp.creationdate),
    extra:
      hasAttributes || fields.length > 0
        ? { ...(hasAttributes && { attributes }), ...(fields.length > 0 && { fields }) }
        : undefined,
  };
}

/** A unit that gives several translations into one language, as a unit for each of them. */
export function alternativesOf(unit: Unit): Unit[] {
  const byLanguage = [...Map.groupBy(unit.texts, ({ language }) => language).values()];
  const count = Math.max(...byLanguage.map((texts) => texts.length));
  if (count === 1) return [unit];
  return Array.from({ length: count }, (_, index) => ({
    ...unit,
    texts: byLanguage.map((texts) => texts[index] ?? texts[0]!),
  }));
}

import type { ExtraField } from '../../terms/concept.ts';
import { pictureTypeOf } from '../../terms/pictures.ts';
import { escapeAttribute, escapeXml } from '../xml.ts';
import { pictureOf, type Picture } from './pictures.ts';
import { decodeId, encodeId } from './xml-ids.ts';

/*
 * What a TBX file holds beside its entries: the text of its header, and the objects of its back
 * matter, such as the people whom entries refer to. An item in a set or a group is named after
 * that (`address/city`), and an attribute after its item, as the fields of an entry are.
 */

/** A `refObject`, with the type of its section. */
export interface ReferenceObject {
  readonly type: string;
  /** Empty if it has none. */
  readonly id: string;
  readonly items: ExtraField[];
}

/** The type of the object whose items are the paragraphs of the header. */
export const HEADER = '#header';
const OWN_PARAGRAPH = 'Exported from Intarsia';

type Attributes = Record<string, string>;

interface ReferenceReader {
  open(element: string, attributes: Attributes): void;
  text(more: string): void;
  close(): void;
}

/** Takes the parser's events outside the entries, and calls `onObject` with each object that ends. */
export function referenceReader(onObject: (object: ReferenceObject) => void): ReferenceReader {
  const path: { element: string; attributes: Attributes }[] = [];
  let object: (ReferenceObject & { depth: number }) | undefined;
  let item: { depth: number; text: string } | undefined;

  const isContainer = (element: string): boolean =>
    object!.type === HEADER
      ? !/^(p|title|note)$/.test(element) || path.some((x) => x.element === 'encodingDesc')
      : /(Set|Grp)$/.test(element);

  function addItem({ items, type, depth }: NonNullable<typeof object>, text: string): void {
    const { element, attributes } = path.at(-1)!;
    const value = text.trim();
    if (type === HEADER)
      return void (value && value !== OWN_PARAGRAPH && items.push({ name: 'p', value }));
    const sets = path.slice(depth, -1).flatMap((x) => x.attributes.type ?? []);
    const name = [...sets, attributes.type ?? element].join('/');
    if (value) items.push({ name, value });
    for (const [key, own] of Object.entries(attributes)) {
      if (key !== 'type' && !key.startsWith('xmlns') && own.trim()) {
        items.push({ name: `${name}@${key}`, value: own.trim() });
      }
    }
  }

  return {
    open(element, attributes) {
      const depth = path.push({ element, attributes });
      if (object) item ??= isContainer(element) ? undefined : { depth, text: '' };
      else if (element === 'refObject' || /^(martif|tbx)Header$/.test(element)) {
        const type = element === 'refObject' ? (path.at(-2)?.attributes.type ?? '') : HEADER;
        object = {
          type,
          id: type === HEADER ? '' : decodeId(attributes.id?.trim() ?? ''),
          items: [],
          depth,
        };
      }
    },
    text(more) {
      if (item) item.text += more;
    },
    close() {
      if (item?.depth === path.length) {
        addItem(object!, item.text);
        item = undefined;
      } else if (object?.depth === path.length) {
        const { type, id, items } = object;
        if (items.length > 0) onObject({ type, id, items });
        object = undefined;
      }
      path.pop();
    },
  };
}

export function objectOf({ name, content }: Picture): ReferenceObject {
  const data = Buffer.from(content).toString('base64');
  const items = Object.entries({ name, encoding: 'base64', format: pictureTypeOf(name)!, data });
  return { type: 'binaryData', id: '', items: items.map(([name, value]) => ({ name, value })) };
}

/** The reverse of `objectOf`. */
export function pictureIn({ type, items }: ReferenceObject): Picture | undefined {
  const {
    name = '',
    encoding,
    data = '',
  } = Object.fromEntries(items.map((x) => [x.name, x.value]));
  if (type !== 'binaryData' || encoding !== 'base64') return undefined;
  const picture = pictureOf(name, Buffer.from(data, 'base64'));
  return picture?.name === name ? picture : undefined;
}

/** The content of a header's `sourceDesc`. */
export function sourceParagraphs(objects: readonly ReferenceObject[]): string {
  const kept = objects.flatMap(({ type, items }) => (type === HEADER ? items : []));
  const texts = new Set([OWN_PARAGRAPH, ...kept.map(({ value }) => value)]);
  return [...texts].map((text) => `<p>${escapeXml(text)}</p>`).join('');
}

/** The `back` element in pieces, if there are objects. Their ids must be free, and `section` is the dialect's name. */
export function* backLines(objects: Iterable<ReferenceObject>, section: string): Generator<string> {
  let open: string | undefined;
  for (const { type, id, items } of objects) {
    if (type !== open) {
      yield open === undefined ? '\n  <back>\n' : `    </${section}>\n`;
      yield `    <${section} type="${escapeAttribute((open = type))}">\n`;
    }
    yield `      <refObject${id && ` id="${encodeId(id)}"`}>\n`;
    for (const { name, value } of items) {
      yield `        <item type="${escapeAttribute(name)}">${escapeXml(value)}</item>\n`;
    }
    yield '      </refObject>\n';
  }
  if (open !== undefined) yield `    </${section}>\n  </back>`;
}

import { posix } from 'node:path';
import { InputError } from '../../../platform/errors.ts';
import { childElements, decodeXml, encodeXml, parseXml, type XmlElement } from '../../xml.ts';
import { openZip, type Zip } from '../../zip-file.ts';
import type { DocumentFile } from '../document.ts';
import type { Part, TextUnit } from '../units/unit.ts';

/** Paragraphs or cells in one part: some 20,000 pages. */
const MAX_UNITS = 300_000;

/** A zip archive of XML parts. */
export interface Package {
  readonly file: string;
  readonly zip: Zip;
}

export interface Relationship {
  readonly id: string;
  /** The last word of its type: `header`, `slide`. */
  readonly type: string;
  readonly part: string;
}

export async function openPackage({ name, bytes }: DocumentFile): Promise<Package> {
  return { file: name, zip: await openZip(bytes, name) };
}

export function readTree({ file, zip }: Package, part: string): XmlElement {
  const name = `${file}, ${part}`;
  return parseXml(decodeXml(zip.read(part), name).text, name);
}

/**
 * Streams the elements of a part to the visitor, which adds the units that it finds and says
 * whether it is done with the element (see `parseXml`).
 */
export function readPart(
  { file, zip }: Package,
  name: string,
  visitor: (xml: string, units: TextUnit[]) => (element: XmlElement) => boolean,
): Part {
  const { text, ...encoding } = decodeXml(zip.read(name), `${file}, ${name}`);
  const units: TextUnit[] = [];
  const visit = visitor(text, units);
  parseXml(text, `${file}, ${name}`, (element) => {
    if (units.length <= MAX_UNITS) return visit(element);
    throw new InputError(file, `it is over the limit of ${MAX_UNITS} paragraphs or cells`, name);
  });
  units.sort((a, b) => a.start - b.start);
  return { name, text, units, encode: (changed) => encodeXml(changed, encoding) };
}

function resolve(zip: Zip, from: string, target: string): string {
  const path = posix.resolve('/', posix.dirname(from), target.replaceAll('\\', '/')).slice(1);
  return zip.has(path) ? path : path.replaceAll('%20', ' ');
}

/** The parts of the package that this one refers to. The package itself is the part ''. */
export function relationshipsOf(source: Package, part: string): Relationship[] {
  const listing = posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`);
  if (!source.zip.has(listing)) return [];
  return childElements(readTree(source, listing))
    .filter(({ attributes }) => attributes.TargetMode !== 'External')
    .map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
      id: Id,
      type: Type.slice(Type.lastIndexOf('/') + 1),
      part: resolve(source.zip, part, Target),
    }))
    .filter((relationship) => source.zip.has(relationship.part));
}

/** The part that an element names in its `r:id`. */
export function referencedPart(
  element: XmlElement,
  relationships: readonly Relationship[],
): string | undefined {
  const id = Object.entries(element.attributes).find(([name]) => name.endsWith(':id'))?.[1];
  return relationships.find((relationship) => relationship.id === id)?.part;
}

/** The parts of these types, in the order of the types and then of their names. */
export function partsOfType(relationships: readonly Relationship[], ...types: string[]): string[] {
  const byName = new Intl.Collator('en', { numeric: true }).compare;
  const parts = types.flatMap((type) =>
    relationships.flatMap((found) => (found.type === type ? [found.part] : [])).sort(byName),
  );
  return [...new Set(parts)];
}

/** The main part. Throws an InputError unless its root element is the one that `kind` has. */
export function mainPart(source: Package, root: string, usual: string, kind: string): string {
  const [part = usual] = partsOfType(relationshipsOf(source, ''), 'officeDocument');
  const head = source.zip.has(part) ? source.zip.read(part).subarray(0, 4096) : Buffer.alloc(0);
  const first = /<(?:[\w.-]+:)?([\w.-]+)[\s>/]/.exec(head.toString('latin1').replaceAll('\0', ''));
  if (first?.[1] === root) return part;
  throw new InputError(source.file, `it is a zip archive, but not ${kind}`);
}

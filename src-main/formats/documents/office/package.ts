import { posix } from 'node:path';
import { InputError } from '../../../platform/errors.ts';
import { headOf } from '../../encoding.ts';
import { childElements, decodeXml, encodeXml, openXml, parseXml } from '../../xml.ts';
import type { XmlElement, XmlFile } from '../../xml.ts';
import { openZip, type Zip } from '../../zip-file.ts';
import type { DocumentFile } from '../document.ts';
import type { Part, TextUnit } from '../units/unit.ts';

/** Paragraphs or cells in one part: some 20,000 pages. */
const MAX_UNITS = 300_000;

/** A zip archive of XML parts that refer to each other. The package itself is the part ''. */
export interface Package {
  readonly file: string;
  readonly zip: Zip;
  /** Parses a whole part. */
  open(part: string): XmlFile;
  /** The parts of these types that the owners refer to, in the order of the types and then of their names. */
  related(owners: readonly string[], ...types: string[]): string[];
  /** The part that an element of the owner names in its `r:id`. */
  referenced(owner: string, element: XmlElement): string | undefined;
}

interface Relationship {
  readonly id: string;
  /** The last word of its type: `header`, `slide`. */
  readonly type: string;
  readonly part: string;
}

function resolve(zip: Zip, from: string, target: string): string {
  const path = posix.resolve('/', posix.dirname(from), target.replaceAll('\\', '/')).slice(1);
  return zip.has(path) ? path : path.replaceAll('%20', ' ');
}

function readRelationships({ zip, open }: Package, owner: string): Relationship[] {
  const listing = posix.join(posix.dirname(owner), '_rels', `${posix.basename(owner)}.rels`);
  if (!zip.has(listing)) return [];
  return childElements(open(listing).root)
    .filter(({ attributes }) => attributes.TargetMode !== 'External')
    .map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
      id: Id,
      type: Type.slice(Type.lastIndexOf('/') + 1),
      part: resolve(zip, owner, Target),
    }))
    .filter(({ part }) => zip.has(part));
}

export async function openPackage({ name: file, bytes }: DocumentFile): Promise<Package> {
  const zip = await openZip(bytes, file);
  const byName = new Intl.Collator('en', { numeric: true }).compare;
  const known = new Map<string, Relationship[]>();
  const relationshipsOf = (owner: string): Relationship[] =>
    known.get(owner) ?? known.set(owner, readRelationships(source, owner)).get(owner)!;
  const source: Package = {
    file,
    zip,
    open: (part) => openXml(zip.read(part), `${file}, ${part}`),
    related(owners, ...types) {
      const all = owners.flatMap(relationshipsOf);
      const ofType = (type: string): string[] =>
        all.flatMap((x) => (x.type === type ? x.part : []));
      return [...new Set(types.flatMap((type) => ofType(type).sort(byName)))];
    },
    referenced(owner, { attributes }) {
      const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
      return relationshipsOf(owner).find((relationship) => relationship.id === id)?.part;
    },
  };
  return source;
}

/** Adds the units that it finds, and says whether it is done with each element (see `parseXml`). */
export type PartVisitor = (xml: string, units: TextUnit[]) => (element: XmlElement) => boolean;

/** Streams the elements of a part to the visitor, so that a long part is never held as a tree. */
export function readPart({ file, zip }: Package, name: string, visitor: PartVisitor): Part {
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

/** For each folder that Office keeps a main part in: its root element, and the kind of file. */
const MAIN_PARTS = {
  word: ['document', 'a Word document'],
  ppt: ['presentation', 'a PowerPoint presentation'],
  xl: ['workbook', 'an Excel workbook'],
} as const;

/** The name of the main part. Throws an InputError if the file is of another kind. */
export function mainPart(source: Package, folder: keyof typeof MAIN_PARTS): string {
  const [root, kind] = MAIN_PARTS[folder];
  const [part = `${folder}/${root}.xml`] = source.related([''], 'officeDocument');
  const head = source.zip.has(part) ? headOf(source.zip.read(part), 4096) : '';
  if (/<(?:[\w.-]+:)?([\w.-]+)[\s>/]/.exec(head.replaceAll('\0', ''))?.[1] === root) return part;
  throw new InputError(source.file, `it is a zip archive, but not ${kind}`);
}

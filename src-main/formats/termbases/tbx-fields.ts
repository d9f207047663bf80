import type { ExtraField } from '../../terms/concept.ts';
import { escapeAttribute, escapeXml } from '../xml.ts';
import { encodeId } from './xml-ids.ts';

/*
 * Fields as elements of TBX's core structure. The reader names a field by its `type`, whatever its
 * element. So what the structure has no place for, such as a reference to nothing, is written as a
 * plain field under its whole name (`responsibility@target`): the file is valid and loses nothing.
 */

/** A field with its attributes, and with the other fields of its group. */
export interface FieldNode extends ExtraField {
  readonly attributes: Map<string, string>;
  readonly members: FieldNode[];
}

/** The ids of one file. */
export interface Ids {
  /** Those of its concepts and terms, to which a field may refer. */
  readonly targets: ReadonlySet<string>;
  /** Those that terms and fields have been given so far. */
  readonly used: Set<string>;
}

/** The element that TBX prescribes for a data category. */
const ELEMENTS = new Map(
  Object.entries({
    note: 'note',
    descrip: 'definition context subjectField reliabilityCode explanation example',
    admin: 'source customerSubset projectSubset productSubset originatingInstitution',
    transac: 'transactionType',
    transacNote: 'responsibility responsiblePerson',
    ref: 'crossReference',
    xref: 'xGraphic externalCrossReference corpusTrace',
  }).flatMap(([element, types]) => types.split(' ').map((type) => [type, element] as const)),
);

/** For each element that can head a group, the element of the group's plain members. */
const MEMBERS = new Map([
  ['descrip', 'admin'],
  ['termNote', 'admin'],
  ['admin', 'adminNote'],
  ['transac', 'transacNote'],
]);

/** The data category of a field, or of the field that it belongs to. */
export const headOf = (name: string): string => name.split(/[/@]/, 1)[0]!;

/** In a term, TBX wants every `termNote` before any other field. */
export const isTermNote = ({ name }: ExtraField): boolean => !ELEMENTS.has(headOf(name));

export const fieldNode = (name: string, value: string): FieldNode => ({
  name,
  value,
  attributes: new Map(),
  members: [],
});

/** The reverse of the reader's flattening: `a/b` is in the group of `a`, `a@b` is its attribute. */
export function nest(fields: readonly ExtraField[]): FieldNode[] {
  const nodes: FieldNode[] = [];
  let last: { node: FieldNode; path: string } | undefined;
  for (const { name, value } of fields) {
    const key = last && name.startsWith(`${last.path}@`) ? name.slice(last.path.length + 1) : '';
    if (key && !last!.node.attributes.has(key)) {
      last!.node.attributes.set(key, value);
      continue;
    }
    const head = nodes.at(-1);
    const isMember = head && name.startsWith(`${head.name}/`) && name.length > head.name.length + 1;
    const own = isMember ? name.slice(head.name.length + 1) : name;
    // A link needs no text.
    const link = own.endsWith('@target') ? own.slice(0, -'@target'.length) : '';
    const isLink = ELEMENTS.get(link)?.endsWith('ref');
    const node = isLink ? fieldNode(link, '') : fieldNode(own, value);
    if (isLink) node.attributes.set('target', value);
    last = { node, path: isLink ? name.slice(0, -'@target'.length) : name };
    (isMember ? head.members : nodes).push(node);
  }
  return nodes;
}

export const isUri = (text: string): boolean =>
  /^(?:[a-z][a-z\d+.-]*:[^#]|[^:/?#]*(?:[/?#]|$))/i.test(text) &&
  !/%(?![\da-f]{2})|#[^]*#|[[\]]/i.test(text);

/** Whether a text is a date, or a date and time, as XML Schema writes them. */
export function isDate(text: string): boolean {
  const time = /T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d+)?/.source;
  const day = new RegExp(`^([12]\\d{3}-\\d\\d-\\d\\d)(${time})?(Z|[+-](0\\d|1[0-3]):[0-5]\\d)?$`);
  const date = day.exec(text)?.[1];
  return date !== undefined && new Date(date).toJSON()?.startsWith(date) === true;
}

/** An attribute's value as it is written, if the element can have it. */
function attributeValue(element: string, key: string, value: string, ids: Ids): string | undefined {
  if (key === 'id') {
    if (ids.targets.has(value) || ids.used.has(value)) return undefined;
    ids.used.add(value);
    return encodeId(value);
  }
  if (element === 'xref') return key === 'target' && isUri(value) ? value : undefined;
  if (element === 'date') return undefined;
  if (key === 'xml:lang') return /^[a-z]{1,8}(-[a-z\d]{1,8})*$/i.test(value) ? value : undefined;
  if (element === 'note') return undefined;
  if (key === 'target') return ids.targets.has(value) ? encodeId(value) : undefined;
  return key === 'datatype' ? value : undefined;
}

function plain(element: string, name: string, value: string, attributes = ''): string {
  const type = element === 'note' || element === 'date' ? '' : ` type="${escapeAttribute(name)}"`;
  return `<${element}${type}${attributes}>${escapeXml(value)}</${element}>`;
}

/** A field, followed by the attributes that it cannot have, each as an element `spare`. */
function leaf(node: FieldNode, element: string, spare: string, ids: Ids): string[] {
  let attributes = '';
  const rest: string[] = [];
  for (const [key, value] of node.attributes) {
    const written = rest.length === 0 ? attributeValue(element, key, value, ids) : undefined;
    if (written === undefined) rest.push(plain(spare, `${node.name}@${key}`, value));
    else attributes += ` ${key}="${escapeAttribute(written)}"`;
  }
  const own = element === 'xref' && !attributes.includes(' target=') ? spare : element;
  const isEmpty = node.value === '' && attributes === '';
  return [isEmpty ? '' : plain(own, node.name, node.value, attributes), ...rest];
}

function memberElement({ name, value }: FieldNode, head: string): string {
  if (name === 'date' && head === 'transac' && isDate(value)) return name;
  const element = ELEMENTS.get(name) ?? '';
  return /^(note|x?ref)$/.test(element) ? element : MEMBERS.get(head)!;
}

const flattened = (head: FieldNode): FieldNode[] =>
  head.members.map((member) => ({ ...member, name: `${head.name}/${member.name}` }));

/** The fields of one level, an element or group each. TBX v2 has no group of notes in a `tig`. */
export function fieldElements(
  nodes: readonly FieldNode[],
  ids: Ids,
  level: 'concept' | 'term' | 'tig',
): string[] {
  const notes = level === 'concept' ? 0 : nodes.findIndex((node) => !isTermNote(node));
  const write = (node: FieldNode, isNote: boolean): string[] => {
    const prescribed = ELEMENTS.get(node.name)?.replace('transacNote', 'admin');
    const element = isNote
      ? 'termNote'
      : (prescribed ?? (level === 'concept' ? 'descrip' : 'admin'));
    const spare = isNote ? 'termNote' : 'admin';
    const [own = '', ...rest] = leaf(node, element, spare, ids);
    const canGroup = MEMBERS.has(element) && !(isNote && level === 'tig');
    // A spare attribute has to follow its field, so the members then come after it, by themselves.
    const members = canGroup && rest.length === 0 ? node.members : [];
    const inner = members.flatMap((member) =>
      leaf(member, memberElement(member, element), MEMBERS.get(element)!, ids),
    );
    const isGroup = inner.length > 0 || element === 'transac';
    return [
      isGroup ? `<${element}Grp>${own}${inner.join('')}</${element}Grp>` : own,
      ...rest,
      ...(members.length > 0 ? [] : flattened(node)).flatMap((member) => write(member, isNote)),
    ].filter(Boolean);
  };
  return nodes.flatMap((node, at) => write(node, notes < 0 || at < notes));
}

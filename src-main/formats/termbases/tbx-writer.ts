import type { Concept, ExtraField, Term } from '../../terms/concept.ts';
import { dataCategoryOf, splitFieldName } from '../../terms/data-categories.ts';
import { escapeAttribute, escapeXml } from '../xml.ts';
import { SUPERSEDED } from './entry.ts';

type TbxVersion = 2 | 3;

const NAMES = {
  2: { root: 'martif', entry: 'termEntry', language: 'langSet', term: 'tig' },
  3: { root: 'tbx', entry: 'conceptEntry', language: 'langSec', term: 'termSec' },
} as const;

/** The element that TBX prescribes for a data category. */
const ELEMENTS = new Map(
  Object.entries({
    descrip: 'definition context subjectField reliabilityCode explanation example',
    admin: 'source customerSubset projectSubset productSubset originatingInstitution',
    transac: 'transactionType',
    transacNote: 'responsibility responsiblePerson',
    ref: 'crossReference',
    xref: 'xGraphic externalCrossReference corpusTrace',
  }).flatMap(([element, types]) => types.split(' ').map((type) => [type, element] as const)),
);

const ATTRIBUTE = /^(?!type$|xmlns)(xml:)?[a-z_][\w.-]*$/i;

interface Node extends ExtraField {
  readonly attributes: Map<string, string>;
  readonly members: Node[];
}

/** In a term, TBX wants every `termNote` before any other field. */
function isTermNote({ name }: ExtraField): boolean {
  const head = name.split(/[/@]/, 1)[0]!;
  return head !== 'note' && !ELEMENTS.has(head);
}

/** Puts each known field before the first extra one that belongs to it, or else as early as it may. */
function interleave(
  known: Record<string, string | undefined>,
  extra: readonly ExtraField[],
  isTerm = false,
): ExtraField[] {
  const waiting = Object.entries(known).flatMap(([name, value]) => (value ? { name, value } : []));
  const rest = extra.flatMap((field) => {
    const category = dataCategoryOf(field.name.split(/[/@]/, 1)[0]!);
    const index = waiting.findIndex(({ name }) => category && dataCategoryOf(name) === category);
    return index < 0 ? [field] : [...waiting.splice(index, 1), field];
  });
  if (!isTerm) return [...waiting, ...rest];
  const first = rest.findIndex((field) => !isTermNote(field));
  const others = waiting.filter((field) => !isTermNote(field));
  return [
    ...waiting.filter(isTermNote),
    ...rest.toSpliced(first < 0 ? rest.length : first, 0, ...others),
  ];
}

/** The reverse of the reader's flattening: `a/b` is in the group of `a`, `a@b` is its attribute. */
function nest(fields: readonly ExtraField[]): Node[] {
  const nodes: Node[] = [];
  let last: { node: Node; path: string } | undefined;
  for (const { name, value } of fields) {
    const key = last && name.startsWith(`${last.path}@`) ? name.slice(last.path.length + 1) : '';
    if (ATTRIBUTE.test(key) && !last!.node.attributes.has(key)) {
      last!.node.attributes.set(key, value);
      continue;
    }
    const head = nodes.at(-1);
    const isMember = head && name.startsWith(`${head.name}/`) && name.length > head.name.length + 1;
    const own = isMember ? name.slice(head.name.length + 1) : name;
    last = { node: { name: own, value, attributes: new Map(), members: [] }, path: name };
    (isMember ? head.members : nodes).push(last.node);
  }
  return nodes;
}

const attributesOf = (attributes: Iterable<readonly [string, string]>): string =>
  [...attributes].map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`).join('');

function leaf({ name, value, attributes }: Node, element: string): string {
  const type = element === name ? '' : ` type="${escapeAttribute(name)}"`;
  return `<${element}${type}${attributesOf(attributes)}>${escapeXml(value)}</${element}>`;
}

function memberElement({ name }: Node, head: string): string {
  if (name === 'note' || name === 'date') return name;
  const element = ELEMENTS.get(name);
  if (head === 'transac') return element === 'ref' || element === 'xref' ? element : 'transacNote';
  return element && !/^(descrip|transac)/.test(element) ? element : 'admin';
}

function fieldLines(fields: readonly ExtraField[], fallback: string, indent: string): string {
  const nodes = nest(fields);
  return nodes
    .map((node) => {
      const element = node.name === 'note' ? 'note' : (ELEMENTS.get(node.name) ?? fallback);
      if (node.members.length === 0) return `${indent}${leaf(node, element)}\n`;
      const head = /^(transac|admin|termNote)$/.test(element) ? element : 'descrip';
      const members = node.members.map((member) => leaf(member, memberElement(member, head)));
      return `${indent}<${head}Grp>${leaf(node, head)}${members.join('')}</${head}Grp>\n`;
    })
    .join('');
}

function termLines(term: Term, version: TbxVersion): string {
  const extra = [...(term.extra ?? [])];
  const isSuperseded = term.status === 'deprecated' && extra.at(-1)?.name === SUPERSEDED.name;
  if (isSuperseded) extra.pop();
  const id = extra[0]?.name === 'term@id' ? attributesOf([['id', extra.shift()!.value]]) : '';
  // TBX has no forbidden status: other tools see a deprecated term, and Phrase knows the flag.
  const status = term.status === 'forbidden' ? 'deprecated' : term.status;
  const known = {
    administrativeStatus: `${isSuperseded ? 'superseded' : status}Term-admn-sts`,
    forbidden: term.status === 'forbidden' ? 'true' : undefined,
    partOfSpeech: term.partOfSpeech === 'name' ? 'properNoun' : term.partOfSpeech,
    grammaticalGender: term.gender,
    caseSensitive: term.caseSensitive ? 'true' : undefined,
    inflectedForms: term.forms?.join('\n'),
    reliabilityCode:
      term.reliability &&
      String(version === 2 ? term.reliability : [1, 6, 9, 10][term.reliability - 1]),
    context: term.context,
    source: term.source,
    note: term.note,
  };
  const element = NAMES[version].term;
  return (
    `        <${element}>\n          <term${id}>${escapeXml(term.text)}</term>\n` +
    `${fieldLines(interleave(known, extra, true), 'termNote', '          ')}        </${element}>\n`
  );
}

function entryLines(concept: Concept, version: TbxVersion): string {
  const names = NAMES[version];
  const languages = Map.groupBy(concept.terms, ({ language }) => language);
  const extra = Map.groupBy(concept.extra ?? [], ({ name }) => {
    const [language] = splitFieldName(name);
    return languages.has(language) ? language : '';
  });
  const known = {
    definition: concept.definition,
    note: concept.note,
    doNotTranslate: concept.doNotTranslate ? 'true' : undefined,
  };
  const domains = (concept.domains ?? []).map((value) => ({ name: 'subjectField', value }));
  let xml = `    <${names.entry} id="${escapeAttribute(concept.id)}">\n`;
  xml += fieldLines(domains, 'descrip', '      ');
  xml += fieldLines(interleave(known, extra.get('') ?? []), 'descrip', '      ');
  for (const [language, terms] of languages) {
    const fields = (extra.get(language) ?? []).map(({ name, value }) => ({
      name: splitFieldName(name)[1],
      value,
    }));
    xml += `      <${names.language} xml:lang="${escapeAttribute(language)}">\n`;
    xml += fieldLines(fields, 'descrip', '        ');
    xml += terms.map((term) => termLines(term, version)).join('');
    xml += `      </${names.language}>\n`;
  }
  return `${xml}    </${names.entry}>\n`;
}

/** A TBX file in pieces, which the reader turns into the same concepts again. */
export function* writeTbx(concepts: Iterable<Concept>, version: TbxVersion): Generator<string> {
  const { root } = NAMES[version];
  const dialect =
    version === 2
      ? 'type="TBX"'
      : 'type="TBX-Basic" style="dca" xmlns="urn:iso:std:iso:30042:ed-2"';
  yield (
    `<?xml version="1.0" encoding="UTF-8"?>\n<${root} ${dialect} xml:lang="en">\n` +
    `  <${root}Header><fileDesc><sourceDesc><p>Exported from Intarsia</p></sourceDesc></fileDesc>` +
    `</${root}Header>\n  <text><body>\n`
  );
  for (const concept of concepts) yield entryLines(concept, version);
  yield `  </body></text>\n</${root}>\n`;
}

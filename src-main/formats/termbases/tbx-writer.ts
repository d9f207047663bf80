import type { Concept, ExtraField, Term } from '../../terms/concept.ts';
import { dataCategoryOf, splitFieldName } from '../../terms/data-categories.ts';
import { escapeAttribute, escapeXml } from '../xml.ts';
import { innerDefinition, SUPERSEDED } from './entry.ts';
import { TABLE_FIELD, tableAsText } from './inflection-table.ts';
import type { Picture } from './pictures.ts';
import { basicConcept, basicFields, type LeaveOut, type Level } from './tbx-basic.ts';
import { fieldElements, headOf, isTermNote, nest, type Ids } from './tbx-fields.ts';
import { backLines, HEADER, objectOf, sourceParagraphs } from './tbx-references.ts';
import type { ReferenceObject } from './tbx-references.ts';
import { encodeId } from './xml-ids.ts';

export type TbxFormat = 'tbx' | 'tbx2' | 'tbx-basic';

const V2 = {
  root: 'martif',
  entry: 'termEntry',
  language: 'langSet',
  term: 'tig',
  section: 'refObjectList',
};
const V3 = {
  root: 'tbx',
  entry: 'conceptEntry',
  language: 'langSec',
  term: 'termSec',
  section: 'refObjectSec',
};
const DCA = 'style="dca" xmlns="urn:iso:std:iso:30042:ed-2"';

/** ISO 30042 calls the core structure with data categories of one's own a private dialect. */
const DIALECTS = {
  tbx: { ...V3, attributes: `type="TBX-Intarsia" ${DCA}` },
  tbx2: { ...V2, attributes: 'type="TBX"' },
  'tbx-basic': { ...V3, attributes: `type="TBX-Basic" ${DCA}` },
};

interface TbxFile {
  readonly format: TbxFormat;
  readonly ids: Ids;
  /** In IATE's files the reader takes no definition from a language or a term. */
  readonly isIate: boolean;
  readonly omit: LeaveOut;
}

/** Puts each known field before the first extra one that belongs to it, or else as early as it may. */
function interleave(
  known: Record<string, string | undefined>,
  extra: readonly ExtraField[],
  isTerm = false,
): ExtraField[] {
  const waiting = Object.entries(known).flatMap(([name, value]) => (value ? { name, value } : []));
  let isAmongNotes = true;
  const rest = extra.flatMap((field) => {
    isAmongNotes &&= isTermNote(field);
    const category = dataCategoryOf(headOf(field.name));
    const index = waiting.findIndex(({ name }) => category && dataCategoryOf(name) === category);
    const isTooLate = index >= 0 && isTerm && !isAmongNotes && isTermNote(waiting[index]!);
    return index < 0 || isTooLate ? [field] : [...waiting.splice(index, 1), field];
  });
  if (!isTerm) return [...waiting, ...rest];
  const first = rest.findIndex((field) => !isTermNote(field));
  const others = waiting.filter((field) => !isTermNote(field));
  return [
    ...waiting.filter(isTermNote),
    ...rest.toSpliced(first < 0 ? rest.length : first, 0, ...others),
  ];
}

function fieldLines(fields: readonly ExtraField[], level: Level, file: TbxFile): string {
  const { format, ids, omit } = file;
  const nodes = format === 'tbx-basic' ? basicFields(nest(fields), level, ids, omit) : nest(fields);
  const indent = ' '.repeat({ concept: 6, language: 8, term: 10 }[level]);
  const place = level !== 'term' ? 'concept' : format === 'tbx2' ? 'tig' : 'term';
  return fieldElements(nodes, ids, place)
    .map((element) => `${indent}${element}\n`)
    .join('');
}

/** The ids that a term was imported with, which are its first fields: its section's, and its own. */
function idFields({ extra = [] }: Term): ExtraField[] {
  const section = extra[0]?.name === '@id' ? 1 : 0;
  return extra.slice(0, section + (extra[section]?.name === 'term@id' ? 1 : 0));
}

function termLines(term: Term, file: TbxFile): string {
  const extra = (term.extra ?? []).map((field) =>
    field.name === TABLE_FIELD ? { ...field, value: tableAsText(field.value) } : field,
  );
  const isSuperseded = term.status === 'deprecated' && extra.at(-1)?.name === SUPERSEDED.name;
  if (isSuperseded) extra.pop();
  const id = { '@id': '', 'term@id': '' };
  for (const { name, value } of idFields(term)) {
    if (file.ids.used.has(value)) break;
    file.ids.used.add(value);
    id[name as keyof typeof id] = ` id="${encodeId(extra.shift()!.value)}"`;
  }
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
      String(file.format === 'tbx2' ? term.reliability : [1, 6, 9, 10][term.reliability - 1]),
    context: term.context,
    source: term.source,
    note: term.note,
  };
  const element = DIALECTS[file.format].term;
  return (
    `        <${element}${id['@id']}>\n` +
    `          <term${id['term@id']}>${escapeXml(term.text)}</term>\n` +
    `${fieldLines(interleave(known, extra, true), 'term', file)}        </${element}>\n`
  );
}

/** Whether the concept's definition only repeats that of a language or term, which is written there. */
function isDefinedWithin(concept: Concept, own: readonly ExtraField[], file: TbxFile): boolean {
  if (own.some(({ name }) => dataCategoryOf(headOf(splitFieldName(name)[1])) === 'definition')) {
    return false;
  }
  if (file.format !== 'tbx-basic') {
    return !file.isIate && innerDefinition(concept) === concept.definition;
  }
  return (concept.extra ?? []).some(
    ({ name, value }) => /\] definition$/i.test(name) && value === concept.definition,
  );
}

function entryLines(concept: Concept, file: TbxFile): string {
  const names = DIALECTS[file.format];
  const languages = Map.groupBy(concept.terms, ({ language }) => language);
  const extra = Map.groupBy(concept.extra ?? [], ({ name }) => {
    const [language] = splitFieldName(name);
    return languages.has(language) ? language : '';
  });
  const own = extra.get('') ?? [];
  const known = {
    definition: isDefinedWithin(concept, own, file) ? undefined : concept.definition,
    note: concept.note,
    doNotTranslate: concept.doNotTranslate ? 'true' : undefined,
  };
  const domains = (concept.domains ?? []).map((value) => ({ name: 'subjectField', value }));
  let xml = `    <${names.entry} id="${encodeId(concept.id)}">\n`;
  xml += fieldLines(domains, 'concept', file);
  xml += fieldLines(interleave(known, own), 'concept', file);
  for (const [language, terms] of languages) {
    const fields = (extra.get(language) ?? []).map(({ name, value }) => ({
      name: splitFieldName(name)[1],
      value,
    }));
    xml += `      <${names.language} xml:lang="${escapeAttribute(language)}">\n`;
    xml += fieldLines(fields, 'language', file);
    xml += terms.map((term) => termLines(term, file)).join('');
    xml += `      </${names.language}>\n`;
  }
  return `${xml}    </${names.entry}>\n`;
}

function* held(concepts: Iterable<Concept>, format: TbxFormat, omit: LeaveOut): Generator<Concept> {
  for (const whole of concepts) {
    const concept = format === 'tbx-basic' ? basicConcept(whole, omit) : whole;
    if (concept) yield concept;
  }
}

/** What a file holds beside its entries. It is asked for once the concepts have been read. */
export interface Attachments {
  objects(): readonly ReferenceObject[];
  pictures(): Iterable<Picture>;
}

/**
 * The objects of the back matter, with ids that are free. Where two have one id, no reference to
 * it is written as such, since it may mean either.
 */
function backMatter(
  all: readonly ReferenceObject[],
  format: TbxFormat,
  ids: { targets: Set<string>; used: Set<string> },
  omit: LeaveOut,
): ReferenceObject[] {
  const objects = all.filter(({ type }) => {
    const fits = format !== 'tbx-basic' || type === 'respPerson' || type === HEADER;
    if (!fits) omit(`the back matter “${type}”`);
    return fits && type !== HEADER;
  });
  const sharing = Map.groupBy(objects, ({ id }) => id);
  return objects.map((object) => {
    if (!object.id) return object;
    let { id } = object;
    for (let n = 2; ids.targets.has(id) || ids.used.has(id); n++) id = `${object.id}.${n}`;
    (sharing.get(id)?.length === 1 ? ids.targets : ids.used).add(id);
    return { ...object, id };
  });
}

/**
 * A valid TBX file in pieces. The reader turns it into the same concepts again, but for what
 * TBX-Basic cannot hold. The concepts are read twice, since a reference may point forward.
 */
export function* writeTbx(
  concepts: Iterable<Concept>,
  format: TbxFormat,
  omit: LeaveOut,
  attachments: Attachments,
): Generator<string> {
  const ids = { targets: new Set<string>(), used: new Set<string>() };
  const termIds: ExtraField[][] = [];
  let isIate = false;
  for (const { id, terms } of held(concepts, format, () => {})) {
    isIate ||= id.startsWith('IATE-');
    ids.used.add(id);
    ids.targets.add(id);
    termIds.push(...terms.map(idFields).filter((fields) => fields.length > 0));
  }
  for (const fields of termIds) {
    for (const { value } of fields) {
      if (ids.targets.has(value)) break;
      ids.targets.add(value);
    }
  }
  const hasBody = ids.targets.size > 0;
  const objects = attachments.objects();
  const back = backMatter(objects, format, ids, omit);
  const { root, attributes, section } = DIALECTS[format];
  yield (
    `<?xml version="1.0" encoding="UTF-8"?>\n<${root} ${attributes} xml:lang="en">\n` +
    `  <${root}Header><fileDesc><sourceDesc>${sourceParagraphs(objects)}</sourceDesc></fileDesc>` +
    `</${root}Header>\n  <text>`
  );
  // A body cannot be empty.
  if (hasBody) yield '<body>\n';
  const file = { format, ids, isIate, omit };
  for (const concept of held(concepts, format, omit)) yield entryLines(concept, file);
  function* withPictures(): Generator<ReferenceObject> {
    yield* back;
    if (format !== 'tbx-basic')
      for (const picture of attachments.pictures()) yield objectOf(picture);
  }
  if (hasBody) {
    yield '  </body>';
    yield* backLines(withPictures(), section);
  }
  yield `</text>\n</${root}>\n`;
}

import { decodeHTMLStrict } from 'entities';
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { InputError } from '../../platform/errors.ts';
import type { ExtraField } from '../../terms/concept.ts';
import type { ConceptEntry, TermSection, ReaderState } from './entry.ts';
import { TABLE_FIELD, tableFromText } from './inflection-table.ts';
import { parseLanguageTag } from './language-names.ts';
import { notice } from './notices.ts';
import { referenceReader } from './tbx-references.ts';
import { decodeId } from './xml-ids.ts';

/*
 * Every TBX dialect and MultiTerm XML have one shape: entries hold languages, languages hold
 * terms, and each of the three holds fields. Elements are known by their local names alone, since
 * real files mix versions and namespaces.
 *
 * Fields are flattened to names and values. A field in a group is named after the group's first
 * (`definition/source`), and an attribute after its element (`xGraphic@target`). The TBX writer
 * builds the groups and attributes again from these names.
 */

type Role = 'entry' | 'language' | 'term' | 'group' | 'wrapper' | 'field';

const ROLES = new Map<string, Role>(
  Object.entries({
    entry: 'termEntry conceptEntry conceptGrp entry',
    language: 'langSet langSec languageGrp langGroup',
    term: 'tig ntig termSec termGrp termGroup',
    group: 'descripGrp transacGrp adminGrp termNoteGrp termCompGrp',
    wrapper: 'noteGrp termCompList termCompSec',
  }).flatMap(([role, names]) => names.split(' ').map((name) => [name, role as Role] as const)),
);

const FORMATS = new Map([
  ['martif', 'TBX v2'],
  ['tbx', 'TBX v3'],
  ['TBX', 'TBX-Min'],
  ['mtf', 'MultiTerm XML'],
]);

const MAX_DEPTH = 100;
const MAX_ENTRY_CHARACTERS = 20_000_000;
const BAD_CHARACTER = /malformed character entity|disallowed character\.|undefined entity/;
// eslint-disable-next-line no-control-regex
const NOT_XML = /&#(?:x[\da-f]+|\d+);|[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/gi;

type Attributes = SaxesTagPlain['attributes'];

function addAttributes(
  fields: ExtraField[],
  owner: string,
  attributes: Attributes,
  element = '',
): void {
  for (const key in attributes) {
    if (key === 'type' || key.startsWith('xmlns') || (owner === '' && key === 'id')) continue;
    const value = attributes[key]!.trim();
    const isId = key === 'id' || (key === 'target' && element !== 'xref');
    if (value) fields.push({ name: `${owner}@${key}`, value: isId ? decodeId(value) : value });
  }
}

/** Weblate marks a whole entry, and means its translations. */
function applyWeblateFlags(entry: ConceptEntry, flags: string): void {
  if (/\bread-only\b/.test(flags)) entry.fields.push({ name: 'doNotTranslate', value: 'true' });
  if (!/\bforbidden\b/.test(flags)) return;
  for (const term of entry.terms) {
    if (term.language === entry.terms[0]?.language) continue;
    term.fields.push({ name: 'forbidden', value: 'true' });
  }
}

/** Turns the parser's events into entries, which it appends to `done`. */
function collectEntries(parser: SaxesParser, state: ReaderState, done: ConceptEntry[]): void {
  const roles: (Role | undefined)[] = [];
  /** For each open group, the name of its first field. */
  const heads: (string | undefined)[] = [];
  let entry: ConceptEntry | undefined;
  let inLanguage = false;
  let language: string | undefined;
  let term: TermSection | undefined;
  let hasText = false;
  let fieldElement: string | undefined;
  let text = '';
  let isDamaged = false;
  const references = referenceReader((object) => state.objects.push(object));

  const fail = (cause: string): never => {
    throw new InputError(state.file, cause, `line ${parser.line}`);
  };
  const localName = (name: string): string =>
    name.includes(':') ? name.slice(name.indexOf(':') + 1) : name;

  function openRoot(name: string, { type = '' }: Attributes): void {
    state.format =
      FORMATS.get(name) ?? fail(`this is neither TBX nor MultiTerm XML: it begins with <${name}>`);
    state.isIate = type === 'TBX-IATE';
  }

  function open(name: string, attributes: Attributes): Role | undefined {
    if (fieldElement !== undefined) {
      if (name === 'noteValue' && text.trim()) text = `${text.trim()}: `;
      return undefined;
    }
    const role = ROLES.get(name) ?? 'field';
    if (!entry) {
      if (role !== 'entry') return undefined;
      entry = {
        id: decodeId(attributes.id?.trim() ?? ''),
        fields: [],
        terms: [],
        line: parser.line,
      };
      state.isIate ||= entry.id.startsWith('IATE-');
      addAttributes(entry.fields, '', attributes);
    } else if (role === 'field') {
      fieldElement = name;
      text = '';
    } else if (role === 'term') {
      if (term) return undefined;
      term = { language, text: '', fields: [], line: parser.line };
      hasText = false;
      if (attributes.id) term.fields.push({ name: '@id', value: decodeId(attributes.id) });
    } else if (role === 'language') {
      inLanguage = true;
      language = parseLanguageTag(attributes['xml:lang'] ?? attributes.lang ?? '');
    } else if (role === 'group') heads.push(undefined);
    else if (role === 'entry') fail('an entry begins inside another entry');
    return role;
  }

  function fieldName(element: string, attributes: Attributes): string {
    const own = attributes.type ?? element;
    if (heads.length === 0) return own;
    // Some files put unrelated descriptions into one group; each of them starts afresh.
    const isHead = heads.at(-1) === undefined || element === 'descrip';
    const parent = heads.at(isHead ? -2 : -1);
    const name = parent === undefined ? own : `${parent}/${own}`;
    if (isHead) heads[heads.length - 1] = name;
    return name;
  }

  function closeField(entry: ConceptEntry, element: string, attributes: Attributes): void {
    if (isDamaged) text = decodeHTMLStrict(text.replace(NOT_XML, ''));
    isDamaged = false;
    if (element === 'term') {
      // A term outside a section, or the second in one, stands by itself.
      const own = term && !hasText ? term : { language, text, fields: [], line: parser.line };
      own.text = text;
      hasText = true;
      entry.terms.push(own);
      term &&= own;
      addAttributes(own.fields, 'term', attributes);
    } else if (element === 'language' && inLanguage && !term) {
      language = parseLanguageTag(attributes.lang ?? '') ?? parseLanguageTag(attributes.type ?? '');
    } else if (element === 'concept' && !inLanguage) entry.id = text.trim();
    else {
      const own = fieldName(element, attributes);
      const name = term || !inLanguage ? own : `[${language ?? 'und'}] ${own}`;
      const { fields } = term ?? entry;
      const value = name === TABLE_FIELD ? tableFromText(text.trim()) : text.trim();
      if (value) fields.push({ name, value });
      addAttributes(fields, name, attributes, element);
    }
  }

  parser.on('opentag', ({ name, attributes }) => {
    if (roles.length === 0) openRoot(localName(name), attributes);
    if (roles.length > MAX_DEPTH) fail(`elements are nested more than ${MAX_DEPTH} deep`);
    roles.push(open(localName(name), attributes));
    if (!entry) references.open(localName(name), attributes);
  });
  parser.on('closetag', ({ attributes }) => {
    const role = roles.pop();
    if (!entry) references.close();
    else if (role === 'field') {
      closeField(entry, fieldElement!, attributes);
      fieldElement = undefined;
    } else if (role === 'term') term = undefined;
    else if (role === 'group') heads.pop();
    else if (role === 'language') [inLanguage, language] = [false, undefined];
    else if (role === 'entry') {
      if (attributes['weblate-flags']) applyWeblateFlags(entry, attributes['weblate-flags']);
      done.push(entry);
      entry = undefined;
    }
  });
  const addText = (more: string): void => {
    if (fieldElement !== undefined) text += more;
    else if (!entry) references.text(more);
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    if (BAD_CHARACTER.test(message)) {
      isDamaged = true;
      notice(state.notices, 'bad-character', `line ${parser.line}`);
    } else if (/^(unclosed tag|unexpected end)/.test(cause)) {
      const inside = cause.split(': ')[1];
      fail(`the file is cut off${inside ? ` inside <${inside}>` : ''}; get a complete copy`);
    } else fail(`the XML is not well-formed (${cause})`);
  });
}

/** Streams the entries of a TBX or MultiTerm file. No DTD or external entity is ever loaded. */
export async function* readXmlEntries(
  chunks: AsyncIterable<string>,
  state: ReaderState,
): AsyncGenerator<ConceptEntry[]> {
  const parser = new SaxesParser();
  const done: ConceptEntry[] = [];
  collectEntries(parser, state, done);
  let pending = 0;
  for await (const chunk of chunks) {
    const objects = state.objects.length;
    parser.write(chunk);
    pending = done.length > 0 || state.objects.length > objects ? 0 : pending + chunk.length;
    if (pending > MAX_ENTRY_CHARACTERS) {
      const cause = 'an entry is over the limit of 20 million characters';
      throw new InputError(state.file, cause, `line ${parser.line}`);
    }
    yield done.splice(0);
  }
  parser.close();
}

import type { Concept, ExtraField, Term } from '../../terms/concept.ts';
import { splitFieldName } from '../../terms/data-categories.ts';
import { languageName } from '../../text/language.ts';
import { escapeAttribute, escapeXml } from '../xml.ts';
import { TABLE_FIELD } from './inflection-table.ts';
import type { LeaveOut, Level } from './tbx-basic.ts';

/** The languages and fields that a file uses, which its termbase definition has to declare. */
export type Structure = Record<Level | 'languages', Set<string>>;

export const emptyStructure = (): Structure => ({
  languages: new Set(),
  concept: new Set(),
  language: new Set(),
  term: new Set(),
});

const filled = (fields: Record<string, string | number | false | undefined>): ExtraField[] =>
  Object.entries(fields).flatMap(([name, value]) => (value ? { name, value: `${value}` } : []));

const termFields = (term: Term): ExtraField[] => [
  ...filled({
    Status: term.status,
    'Part of speech': term.partOfSpeech,
    Gender: term.gender,
    'Case sensitive': term.caseSensitive && 'yes',
    Reliability: term.reliability,
    'Inflected forms': term.forms?.join('\n'),
    Context: term.context,
    Source: term.source,
    Note: term.note,
  }),
  ...(term.extra ?? []),
];

const conceptFields = (concept: Concept): ExtraField[] =>
  filled({
    Subject: concept.domains?.join('; '),
    Definition: concept.definition,
    Note: concept.note,
    'Do not translate': concept.doNotTranslate && 'yes',
  });

/** MultiTerm XML in pieces, which notes in `structure` what it has used. MultiTerm numbers its entries. */
export function* writeMultiTerm(
  concepts: Iterable<Concept>,
  structure: Structure,
  omit: LeaveOut,
): Generator<string> {
  const fieldsXml = (fields: readonly ExtraField[], level: Level): string =>
    fields
      .map(({ name, value }) => {
        if (name === TABLE_FIELD || /@(id|xml:lang)$/.test(name)) {
          omit(`the field “${name}” of a ${level}`);
          return '';
        }
        structure[level].add(name);
        const type = escapeAttribute(name);
        return `<descripGrp><descrip type="${type}">${escapeXml(value)}</descrip></descripGrp>`;
      })
      .join('');
  let number = 0;
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<mtf>\n';
  for (const concept of concepts) {
    const languages = Map.groupBy(concept.terms, ({ language }) => language);
    const extra = Map.groupBy(concept.extra ?? [], ({ name }) => {
      const [language] = splitFieldName(name);
      return languages.has(language) ? language : '';
    });
    yield `<conceptGrp><concept>${++number}</concept>`;
    yield fieldsXml([...conceptFields(concept), ...(extra.get('') ?? [])], 'concept');
    for (const [language, terms] of languages) {
      structure.languages.add(language);
      const [name, code] = [languageName(language), language.toUpperCase()].map(escapeAttribute);
      const own = extra.get(language)?.map((x) => ({ ...x, name: splitFieldName(x.name)[1] }));
      yield `\n <languageGrp><language type="${name}" lang="${code}"/>${fieldsXml(own ?? [], 'language')}`;
      for (const term of terms) {
        yield `\n  <termGrp><term>${escapeXml(term.text)}</term>${fieldsXml(termFields(term), 'term')}</termGrp>`;
      }
      yield '</languageGrp>';
    }
    yield '</conceptGrp>\n';
  }
  yield '</mtf>\n';
}

const typed = (element: string, type: string, value: string | number): string =>
  `<${element} dt:dt="${type}">${escapeXml(`${value}`)}</${element}>`;

/** Its type is 0 for the entry level, 2 for a language's, 3 for a term's, and 1 for a field. */
const treeNode = (name: string, type: number, children = ''): string =>
  `<Node ID="0">${typed('TextChild', 'string', name)}${typed('NodeType', 'i4', type)}` +
  `${typed('Mandatory', 'boolean', Number(type !== 1))}${typed('Multiply', 'boolean', 1)}` +
  `${typed('Readonly', 'boolean', 0)}<labels/><description/>${children}</Node>\n`;

const OCCURRENCES = { one: ['1', '1'], some: ['1', '*'], any: ['0', '*'] } as const;

function occurs(often: keyof typeof OCCURRENCES): string {
  const [min, max] = OCCURRENCES[often];
  return `<description/><Occurences><Level minOccurs="${min}" maxOccurs="${max}"/></Occurences>`;
}

const element = (name: string, content: string, inner: string, type = ''): string =>
  `<ElementType name="${name}" content="${content}" order="many"${type && ` type="${type}"`}>${inner}</ElementType>\n`;

const attribute = (name: string, type: string, values: readonly string[]): string =>
  `<AttributeType name="${name}" type="${type}" values="${escapeAttribute(values.join('|'))}">${occurs('one')}</AttributeType>`;

function schemaOf(structure: Structure): string {
  const group = (name: string, often: keyof typeof OCCURRENCES, ...children: string[]): string =>
    element(name, 'eltOnly', occurs(often) + children.join(''));
  const fields = (level: Level): string => {
    const names = attribute('type', 'enumeration', [...structure[level]]);
    const field = element('descrip', 'mixed', occurs('one') + names, 'string');
    return structure[level].size > 0 ? group('descripGrp', 'any', field) : '';
  };
  const codes = [...structure.languages];
  const language =
    attribute('type', 'languages', codes.map(languageName)) +
    attribute(
      'lang',
      'locales',
      codes.map((code) => code.toUpperCase()),
    );
  const term = element('term', 'textOnly', occurs('one'), 'string');
  const terms = group('termGrp', 'some', term, fields('term'));
  const index = element('language', 'empty', occurs('one') + language);
  const concepts = group(
    'conceptGrp',
    'some',
    element('concept', 'textOnly', occurs('one'), 'ui4'),
    fields('concept'),
    group('languageGrp', 'any', index, fields('language'), terms),
  );
  return element('mtf', 'eltOnly', `<description/>${concepts}`);
}

/** The termbase definition (XDT), from which MultiTerm makes a termbase that takes the XML. */
export function multiTermDefinition(structure: Structure): string {
  const fields = (level: Level): string =>
    [...structure[level]].map((name) => treeNode(name, 1)).join('');
  const terms = treeNode('Term level', 3, fields('term'));
  const index = treeNode('Index level', 2, fields('language') + terms);
  const languages = [...structure.languages].map(
    (code) =>
      `<ItemLocale>${escapeXml(code.toUpperCase())}</ItemLocale>` +
      `<ItemText>${escapeXml(languageName(code))}</ItemText><IsTargetOnly>false</IsTargetOnly>\n`,
  );
  const declared = [...structure.concept.union(structure.language).union(structure.term)].map(
    (name) =>
      `<Node ID="0">${typed('TextChild', 'string', name)}` +
      '<Structure><Type>Text</Type><History>F</History></Structure></Node>\n',
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<Output xmlns:dt="urn:schemas-microsoft-com:datatypes"><Object>',
    `<Tree>${treeNode('Entry level', 0, fields('concept') + index)}</Tree>`,
    `<Languages>${languages.join('')}</Languages>`,
    `<TerminologyFields>${declared.join('')}</TerminologyFields>`,
    typed('Option', 'i4', 2),
    typed('CaseSensitive', 'boolean', 0),
    typed('IgnoreNonAlpha', 'boolean', 0),
    '<TermbaseDescription/><CopyrightText/><SplashImage/><IconFile/><RefInfo/></Object>',
    `<Schema><Schema name="Termbase Definition">${schemaOf(structure)}</Schema></Schema></Output>\n`,
  ].join('\n');
}

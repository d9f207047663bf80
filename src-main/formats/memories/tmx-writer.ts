import { toInlines, type Segment } from '../../text/segment.ts';
import { inBlocks } from '../encoding.ts';
import { escapeAttribute, escapeXml } from '../xml.ts';
import type { Unit, UnitExtra } from './unit.ts';

function attributesOf(attributes: Readonly<Record<string, string | undefined>>): string {
  return Object.entries(attributes)
    .filter(([name, value]) => value !== undefined && !name.includes(':'))
    .map(([name, value]) => ` ${name}="${escapeAttribute(value!)}"`)
    .join('');
}

function segOf(segment: Segment): string {
  const inlines = toInlines(segment).map((inline) => {
    if (typeof inline === 'string') return escapeXml(inline);
    const { kind, id } = inline;
    if (kind === 'empty') return `<ph x="${id}"/>`;
    return kind === 'open' ? `<bpt i="${id}" x="${id}"/>` : `<ept i="${id}"/>`;
  });
  return `<seg>${inlines.join('')}</seg>`;
}

function fieldOf({ type, value }: NonNullable<UnitExtra['fields']>[number]): string {
  if (type === undefined) return `<note>${escapeXml(value)}</note>`;
  return `<prop type="${escapeAttribute(type)}">${escapeXml(value)}</prop>`;
}

function tuOf({ texts, context, author, changedAt, extra }: Unit, sourceLanguage: string): string {
  const fields = [...(extra?.fields ?? [])];
  const from = texts[0]!.language;
  if (context) {
    const neighbour = (text: string): string => `<seg>${escapeXml(text)}</seg>`;
    fields.push(
      { type: 'x-context-pre', language: from, value: neighbour(context.before) },
      { type: 'x-context-post', language: from, value: neighbour(context.after) },
    );
  }
  const fieldsOf = (language?: string): string[] =>
    fields.filter((field) => field.language === language).map(fieldOf);
  const attributes = attributesOf({
    ...extra?.attributes,
    changedate: changedAt
      ? new Date(changedAt).toISOString().replace(/[-:]|\.\d+/g, '')
      : undefined,
    changeid: author,
    srclang: from === sourceLanguage ? undefined : from,
  });
  const variants = texts.map(
    ({ language, segment }) =>
      `<tuv xml:lang="${language}">${fieldsOf(language).join('')}${segOf(segment)}</tuv>`,
  );
  return `  <tu${attributes}>\n   ${[...fieldsOf(), ...variants].join('\n   ')}\n  </tu>\n`;
}

function* tmxOf(units: Iterable<Unit>): Generator<string> {
  const beginning = (srclang: string): string =>
    '<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n' +
    ' <header creationtool="Intarsia" creationtoolversion="1" segtype="sentence" o-tmf="Intarsia"' +
    ` adminlang="en" srclang="${srclang}" datatype="unknown"/>\n <body>\n`;
  let sourceLanguage: string | undefined;
  for (const unit of units) {
    if (!sourceLanguage) yield beginning((sourceLanguage = unit.texts[0]!.language));
    yield tuOf(unit, sourceLanguage);
  }
  yield `${sourceLanguage ? '' : beginning('*all*')} </body>\n</tmx>\n`;
}

/** TMX 1.4 in UTF-8, a piece at a time. The header takes the source language of the first unit. */
export const writeTmx = (units: Iterable<Unit>): Generator<string> => inBlocks(tmxOf(units));

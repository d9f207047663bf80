import { attribute, child, childElements, escapeAttribute, type XmlElement } from '../../xml.ts';
import { placeholder, stringUnit } from '../placeholders.ts';
import { tokenise } from '../tokens.ts';
import { attributeUnits, type Part, type TextUnit } from '../units/unit.ts';
import { readPart, type Package } from './package.ts';

/** Names a level of a list, given the `numPr` of a paragraph and then those of its styles. */
export function listLevelOf(numberings: readonly (XmlElement | undefined)[]): string {
  const first = (local: string): string =>
    numberings.map((numbering) => attribute(child(numbering, local), 'val')).find(Boolean) ?? '0';
  return `${first('numId')} ${first('ilvl')}`;
}

function labelUnits(xml: string, level: XmlElement): TextUnit[] {
  const label = child(level, 'lvlText');
  const name = Object.keys(label?.attributes ?? {}).find((key) => /(?:^|:)val$/.test(key));
  const text = attribute(label, 'val') ?? '';
  if (!label || !name || !/\p{L}{2}|\p{sc=Han}/u.test(text)) return [];
  return attributeUnits(xml, label, name, 'list label').map((unit) => ({
    ...unit,
    ...stringUnit(unit, tokenise(text, /%\d/g, placeholder), escapeAttribute),
    isOneSegment: true,
  }));
}

/** The words in automatic numbers, such as `Article %1`, at the list levels that are in use. */
export function numberingPart(source: Package, name: string, used: ReadonlySet<string>): Part {
  return readPart(source, name, (xml, units) => (element) => {
    if (element.parent) return false;
    const definitions = new Map(
      childElements(element, 'abstractNum').map((x) => [attribute(x, 'abstractNumId'), x]),
    );
    const levels = childElements(element, 'num').flatMap((list) => {
      const definition = definitions.get(attribute(child(list, 'abstractNumId'), 'val'));
      const overrides = childElements(list, 'lvlOverride').flatMap((x) => child(x, 'lvl') ?? []);
      const all = [...childElements(definition, 'lvl'), ...overrides];
      return [...new Map(all.map((level) => [attribute(level, 'ilvl'), level]))]
        .filter(([depth]) => used.has(`${attribute(list, 'numId')} ${depth}`))
        .map(([, level]) => level);
    });
    for (const level of new Set(levels)) units.push(...labelUnits(xml, level));
    return false;
  });
}

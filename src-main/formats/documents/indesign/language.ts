// An IDML export gets the target language, by which InDesign hyphenates, and its writing direction.
import { indesignLanguage } from '../../../languages/indesign.ts';
import { scriptClassOf } from '../../../languages/scripts.ts';
import { childElements, decodeXml, encodeXml, parseXml, type XmlElement } from '../../xml.ts';
import type { DocumentFile } from '../document.ts';
import { openPackage } from '../office/package.ts';
import { attributesEdit, insertion, splice, type Edit } from '../splice.ts';

const NO_LANGUAGE = '$ID/[No Language]';
const WITH_TEXT_SETTINGS = /^(?:Stories\/.*|Resources\/(?:Styles|Preferences))\.xml$/;
const DIRECTIONS = ['ParagraphDirection', 'StoryDirection', 'TableDirection'];

/** InDesign's left is left in either direction. */
const mirrored = (alignment: string): string =>
  alignment.replace(/^(?:Left|Right)/, (side) => (side === 'Left' ? 'Right' : 'Left'));

/** The language in the design map, which lists those that a document uses. */
function declaration(root: XmlElement, name: string): Edit[] {
  const listed = childElements(root, 'Language');
  const next = listed[0] ?? childElements(root).find(({ local }) => local !== 'Properties');
  if (!next || listed.some(({ attributes }) => attributes.Name === name)) return [];
  const markup = `<Language Self="Language/${name.replace(':', '%3a')}" Name="${name}"/>`;
  return [insertion(next.start, markup)];
}

/**
 * Changes the settings that a translated file has; its styles inherit the rest. A language without
 * a dictionary is set as none, so that it is not hyphenated as the source's. Pages are not mirrored.
 */
export async function inLanguage(
  file: DocumentFile,
  to: string,
  wasRightToLeft: boolean,
): Promise<Uint8Array> {
  const { zip, open } = await openPackage(file);
  const language = `$ID/${indesignLanguage(to) ?? '[No Language]'}`;
  const script = scriptClassOf(to);
  const rightToLeft = script === 'right to left';

  function settingsOf({ attributes }: XmlElement): [string, string][] {
    const { AppliedLanguage = NO_LANGUAGE, Composer = '', Justification } = attributes;
    const values: Record<string, string> = {};
    if (AppliedLanguage !== NO_LANGUAGE) values.AppliedLanguage = language;
    // Only the World-Ready composers shape these scripts.
    if ((rightToLeft || script === 'complex') && /HL (?:Composer|Single)$/.test(Composer))
      values.Composer = `${Composer} Optyca`;
    if (rightToLeft !== wasRightToLeft) {
      if (Justification) values.Justification = mirrored(Justification);
      for (const name of DIRECTIONS.filter((each) => each in attributes))
        values[name] = rightToLeft ? 'RightToLeftDirection' : 'LeftToRightDirection';
    }
    return Object.entries(values).filter(([name, value]) => attributes[name] !== value);
  }

  const changes = new Map<string, Uint8Array>();
  for (const name of zip.names.filter((each) => WITH_TEXT_SETTINGS.test(each))) {
    const place = `${file.name}, ${name}`;
    const { text, ...encoding } = decodeXml(zip.read(name), place);
    const edits: Edit[] = [];
    parseXml(text, place, (element) => {
      const settings = settingsOf(element);
      if (settings.length > 0)
        edits.push(attributesEdit(text, element, Object.fromEntries(settings)));
      return true;
    });
    if (edits.length > 0) changes.set(name, encodeXml(splice(text, edits), encoding));
  }
  if (changes.size === 0) return file.bytes;
  const map = open('designmap.xml');
  changes.set('designmap.xml', map.encode(splice(map.xml, declaration(map.root, language))));
  return zip.rewrite(changes);
}

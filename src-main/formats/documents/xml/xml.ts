import { scriptClassOf } from '../../../languages/scripts.ts';
import { InputError } from '../../../platform/errors.ts';
import { canonicalLanguage } from '../../../text/language.ts';
import { canEncode, lineEndOf } from '../../encoding.ts';
import {
  childElements,
  declaredXmlEncoding,
  decodeXml,
  encodeXml,
  parseXml,
  type XmlElement,
} from '../../xml.ts';
import type { Format, LinkedFiles } from '../document.ts';
import { settingsAmong } from '../plain/json-settings.ts';
import { findAttribute, insertion, type Edit } from '../splice.ts';
import { stringsFormat } from '../strings/plurals.ts';
import type { TextUnit } from '../units/unit.ts';
import { isRuleList, ITS, ruleLists, type ParsedXml } from './its-lists.ts';
import { withIts } from './its.ts';
import { androidPlurals, presetFor } from './presets.ts';
import type { Rules } from './rules.ts';
import { xmlUnits, type XmlUnit } from './units.ts';

const TERMBASE = 'it is a termbase, not a document. Import it as a termbase';
const ONLY_RULES =
  'it holds only ITS rules. Leave it in its folder, and open the document that links to it';
const OTHER_KINDS = new Map([
  ['xliff', 'it is an XLIFF file. Give it the extension .xlf'],
  ['tmx', 'it is a translation memory, not a document. Import it as a memory'],
  ['martif', TERMBASE],
  ['tbx', TERMBASE],
  ['mtf', TERMBASE],
]);
const DTD_ENTITY = /&(?!(?:amp|lt|gt|quot|apos);)([\p{L}_][\p{L}\d_.:-]{0,200});/gu;
const CODE_ELEMENT = /^(?:code|script|style)$/i;
const TEXT_ATTRIBUTE =
  /(?:(?<![a-z])(?:alt|(?:alt|help)?text)|caption|description|hint|label|message|placeholder|summary|title|tooltip)$/i;
const SWITCH = /^\s*(?:true|false|yes|no)\s*$/;

/** Gives each unit a key for the user to choose by, and judges those that no rule decides. */
function withKeys(units: readonly XmlUnit[]): TextUnit[] {
  const values = units.map(({ element, attribute, pieces }) => ({
    key: attribute ?? element.local,
    text: pieces.map(({ content }) => (typeof content === 'string' ? content : '')).join(''),
    owner: (attribute ? element : (element.parent ?? element)).start,
    isListed: false,
  }));
  const settings = settingsAmong(values);
  return units.map((unit, at) => {
    const { element, attribute, isRuled } = unit;
    const value = values[at]!;
    const isCode = attribute
      ? !TEXT_ATTRIBUTE.test(attribute.replace(/(?<=[a-z])(?=Alt|Text)/, '-')) ||
        SWITCH.test(value.text)
      : CODE_ELEMENT.test(element.local) || /^\s*(?:true|false)\s*$/.test(value.text);
    const key = attribute ? `${element.name}/@${attribute}` : element.name;
    return { ...unit, key, isSetting: !isRuled && (isCode || settings.has(value)) };
  });
}

/** Sets the language wherever the file states that of its root, and the direction at the root. */
function languageEdits(xml: string, root: XmlElement, rules: Rules, to: string): Edit[] {
  const setting = ({ start, contentStart }: XmlElement, name: string, text: string): Edit => {
    const { value } = findAttribute(xml.slice(start, contentStart), name)!;
    return { start: start + value.start, end: start + value.end, text };
  };
  const name = 'xml:lang' in root.attributes ? 'xml:lang' : 'lang';
  const own = root.attributes[name];
  const stating = (element: XmlElement): XmlElement[] => [
    ...(element.attributes[name] === own ? [element] : []),
    ...childElements(element)
      .filter((inner) => rules.translate(inner) !== false)
      .flatMap(stating),
  ];
  const edits = canonicalLanguage(own ?? '')
    ? stating(root).map((element) => setting(element, name, to))
    : [];
  if (!rules.hasDirection) return edits;
  const direction = scriptClassOf(to) === 'right to left' ? 'rtl' : 'ltr';
  if (root.attributes.dir) return [...edits, setting(root, 'dir', direction)];
  const turn = insertion(root.start + root.name.length + 1, ' dir="rtl"');
  return direction === 'rtl' ? [...edits, turn] : edits;
}

/** No DTD is read, so the parser is given other text of the same length for its entities. */
const parsed = (name: string, xml: string): ParsedXml => ({
  name,
  xml,
  root: parseXml(xml.replace(DTD_ENTITY, '_$1_'), name),
});

const formatWith = (linked?: LinkedFiles): Format =>
  stringsFormat(
    'XML',
    ['.xml', '.resx', '.resw', '.dita', '.ditamap', '.dbk'],
    (xml, name, encoding, { version }) => {
      const document = parsed(name, xml);
      const { root } = document;
      const advice = version > 3 && isRuleList(root) ? ONLY_RULES : OTHER_KINDS.get(root.local);
      if (advice) throw new InputError(name, advice);
      const rules = withIts(presetFor(name, xml, root, version), document, linked);
      const units = xmlUnits(xml, root, rules, lineEndOf(xml), (text) =>
        canEncode(text, encoding.encoding),
      );
      return {
        format: rules.format,
        units: rules.isGuess ? withKeys(units) : units,
        holds: rules.holds,
        plurals: rules.hasEscapes ? androidPlurals(xml, root) : [],
        extraEdits: (to) => languageEdits(xml, root, rules, to),
        encode: (changed) => encodeXml(changed, encoding),
      };
    },
    declaredXmlEncoding,
  );

export const XML: Format = {
  ...formatWith(),
  linkedFiles({ name, bytes }, read) {
    const { text } = decodeXml(bytes, name);
    if (!text.includes(ITS) || !text.includes('href')) return undefined;
    const linked = new Map<string, string>();
    ruleLists(parsed(name, text), (path) =>
      linked.set(path, decodeXml(read(path), path).text).get(path)!,
    );
    return linked.size > 0 ? Object.fromEntries(linked) : undefined;
  },
  read: (file, options) => formatWith(file.linked).read(file, options),
  write: (file, segments, options) => formatWith(file.linked).write(file, segments, options),
};

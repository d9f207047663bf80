import { child, childElements, descendants, textOf, type XmlElement } from '../../xml.ts';
import { findAttribute } from '../splice.ts';
import type { Plural } from '../strings/plurals.ts';
import { wordSet } from '../word-set.ts';
import type { Rules, WithinText } from './rules.ts';

/** The comment that stands on the lines right before an element. */
function commentBefore(xml: string, { start }: XmlElement): string[] {
  const before = xml.slice(Math.max(0, start - 2000), start).trimEnd();
  const at = before.endsWith('-->') ? before.lastIndexOf('<!--') : -1;
  return at < 0
    ? []
    : [
        before
          .slice(at + 4, -3)
          .replace(/\s+/g, ' ')
          .trim(),
      ].filter(Boolean);
}

function isAndroidString({ name, parent, attributes }: XmlElement): boolean {
  if (name !== 'item') return name === 'string' && !parent?.parent;
  return attributes.type === 'string' || /^(?:string-array|plurals)$/.test(parent!.name);
}

const android = (xml: string): Rules => ({
  format: 'Android strings',
  holds: 'strings',
  hasEscapes: true,
  translate(element) {
    const { parent, attributes, local } = element;
    if (!parent || attributes.translatable === 'false' || local === 'g') return false;
    if (!isAndroidString(element)) return undefined;
    // A string may be only a reference to another resource.
    return parent.attributes.translatable !== 'false' && !/^\s*[@?]/.test(textOf(element));
  },
  withinText: (element) => (element.parent?.parent && element.name !== 'item' ? 'yes' : 'no'),
  notes: (element) =>
    element.parent && !element.parent.parent
      ? [`Key: ${element.attributes.name ?? ''}`, ...commentBefore(xml, element)]
      : undefined,
});

/** The quantity strings of an Android file. */
export function androidPlurals(xml: string, root: XmlElement): Plural[] {
  return childElements(root, 'plurals')
    .filter(({ attributes }) => attributes.translatable !== 'false')
    .map((plurals) => ({
      forms: childElements(plurals, 'item').flatMap(({ start, end, contentStart, attributes }) => {
        const value = findAttribute(xml.slice(start, contentStart), 'quantity')?.value;
        if (!value) return [];
        const name = { start: start + value.start, end: start + value.end };
        return [{ start, end, name, category: attributes.quantity! }];
      }),
    }));
}

const RESX: Rules = {
  format: 'RESX',
  holds: 'strings',
  translate({ name, parent }) {
    if (name !== 'value' || parent?.name !== 'data') return false;
    const { name: key = '', type = 'System.String', mimetype } = parent.attributes;
    const isLocked = /\{Locked\}/i.test(textOf(child(parent, 'comment')));
    // The designer of Windows Forms keeps the names and types of controls under `>>`.
    return /^System\.String\b/.test(type) && !mimetype && !key.startsWith('>>') && !isLocked;
  },
  withinText: () => 'no',
  preservesSpace: () => true,
  notes: (element) =>
    element.name === 'data'
      ? [`Key: ${element.attributes.name ?? ''}`, textOf(child(element, 'comment'))].filter(Boolean)
      : undefined,
};

const isMixed = (element: XmlElement): boolean =>
  element.children.some((node) => typeof node === 'string' && node.trim() !== '');

/** Whether an element stands among words. The answer for each parent is kept. */
function amongWords(): (element: XmlElement) => boolean {
  const known = new Map<XmlElement, boolean>();
  return function isAmong({ parent }): boolean {
    if (!parent) return false;
    if (!known.has(parent)) known.set(parent, isMixed(parent));
    return known.get(parent)!;
  };
}

/** The names of a vocabulary's elements, by how they are read. `code` is within text too. */
type Vocabulary = Record<'blocks' | 'inline' | 'code' | 'nested' | 'kept' | 'verbatim', string>;

/** An element that is not listed, such as a specialization, is within text where it stands among words. */
function vocabulary(format: string, names: Vocabulary): Rules {
  const [blocks, inline, nested] = [
    names.blocks,
    `${names.inline} ${names.code}`,
    names.nested,
  ].map(wordSet);
  const [kept, verbatim] = [`${names.kept} ${names.code}`, names.verbatim].map(wordSet);
  const isAmongWords = amongWords();
  return {
    format,
    hasDirection: true,
    translate: ({ local }) => (kept!.has(local) ? false : undefined),
    preservesSpace: ({ local }) => verbatim!.has(local) || undefined,
    withinText(element) {
      const { local } = element;
      if (nested!.has(local)) return 'nested';
      return inline!.has(local) || (!blocks!.has(local) && isAmongWords(element)) ? 'yes' : 'no';
    },
  };
}

function dita(): Rules {
  const rules = vocabulary('DITA', {
    blocks: `p ul ol sl dl parml li note lq fig table simpletable pre lines codeblock msgblock screen
      title div sectiondiv hazardstatement object`,
    inline: `b i u tt sup sub line-through overline ph q term cite xref keyword text tm uicontrol
      wintitle menucascade shortcut abbreviated-form image`,
    code: `codeph filepath cmdname apiname varname parmname option synph userinput systemoutput
      msgnum xmlelement xmlatt`,
    nested: 'fn indexterm index-see index-see-also alt desc draft-comment required-cleanup data',
    kept: `codeblock msgblock screen syntaxdiagram draft-comment required-cleanup foreign unknown
      mathml svg-container coords shape author copyright prodinfo data`,
    verbatim: 'pre lines',
  });
  const isAmongWords = amongWords();
  return {
    ...rules,
    translate(element) {
      const { translate } = element.attributes;
      return translate === 'yes' || (translate === 'no' ? false : rules.translate(element));
    },
    withinText: (element) =>
      element.parent?.local === 'keywords' && !isAmongWords(element)
        ? 'no'
        : rules.withinText(element),
    translateAttribute: (_element, name, isKept) =>
      !isKept && /^(?:alt|navtitle|title|othertype|spectitle)$/.test(name),
  };
}

const docbook = (): Rules => ({
  ...vocabulary('DocBook', {
    blocks: `para simpara formalpara title itemizedlist orderedlist variablelist simplelist procedure
      note tip warning caution important blockquote example informalexample figure informalfigure table
      informaltable mediaobject screenshot programlisting screen synopsis literallayout address`,
    inline: `emphasis phrase quote link ulink olink xref anchor citetitle firstterm glossterm acronym
      abbrev subscript superscript trademark productname application foreignphrase replaceable
      guibutton guiicon guilabel guimenu guimenuitem guisubmenu menuchoice keycap keycombo accel`,
    code: `code literal command filename function option parameter varname envar constant classname
      methodname type userinput computeroutput prompt systemitem uri email tag sgmltag citerefentry`,
    nested: 'footnote indexterm remark inlinemediaobject alt',
    kept: `programlisting screen synopsis cmdsynopsis funcsynopsis classsynopsis remark personname
      firstname surname othername authorinitials refentrytitle manvolnum refname math svg`,
    verbatim: 'literallayout address',
  }),
  translateAttribute: (_element, name, isKept) => !isKept && name === 'xreflabel',
});

const FORMATTING = wordSet('b i u em strong span sub sup br');

/** Whether an element has no words of its own, and holds a paragraph or a list. */
function holdsBlocks(element: XmlElement): boolean {
  if (FORMATTING.has(element.local) || isMixed(element)) return false;
  const inner = childElements(element).filter(({ local }) => !FORMATTING.has(local));
  const isParagraph = ({ local }: XmlElement): boolean =>
    /^(?:p|para?|paragraph|li|item)$/i.test(local) || local === element.parent?.local;
  return inner.length > 1 || inner.some(isParagraph);
}

/** Among words, an element that holds blocks is nested. Any other is within text, as is all that it holds. */
function placesInText(): (element: XmlElement) => WithinText {
  const isAmongWords = amongWords();
  const known = new Map<XmlElement, WithinText>();
  return function placeOf(element): WithinText {
    const { parent } = element;
    if (!parent) return 'no';
    if (!known.has(parent)) known.set(parent, placeOf(parent));
    if (!isAmongWords(element) && known.get(parent) !== 'yes') return 'no';
    return holdsBlocks(element) ? 'nested' : 'yes';
  };
}

function guess(version: number): Rules {
  const isAmongWords = amongWords();
  const placeOf =
    version > 3 ? placesInText() : (x: XmlElement) => (isAmongWords(x) ? 'yes' : 'no');
  return {
    format: 'XML',
    isGuess: true,
    translate: ({ attributes: { translate } }) =>
      translate === 'yes' || translate === 'no' ? translate === 'yes' : undefined,
    withinText: (element) => (FORMATTING.has(element.local) ? 'yes' : placeOf(element)),
  };
}

/** The rules for a file, by its name, its document type and its root. */
export function presetFor(name: string, xml: string, root: XmlElement, version: number): Rules {
  const head = xml.slice(0, root.contentStart);
  const has = (local: string): boolean => descendants(root, local).length > 0;
  if (/\.res[xw]$/i.test(name) || (root.name === 'root' && child(root, 'resheader'))) return RESX;
  if (/\.dita(?:map)?$/i.test(name) || /\/\/DTD DITA|DITAArchVersion/.test(head)) return dita();
  const isResource = ({ name, attributes }: XmlElement): boolean =>
    /^(?:string|string-array|plurals|color|dimen|style)$/.test(name) && 'name' in attributes;
  if (root.name === 'resources' && childElements(root).some(isResource)) return android(xml);
  const isDivision = /^(?:book|part|chapter|appendix|preface|article|sect(?:ion|\d)|refentry)$/;
  if (/DTD DocBook|docbook\.org\/ns/.test(head) || (isDivision.test(root.local) && has('para')))
    return docbook();
  return guess(version);
}

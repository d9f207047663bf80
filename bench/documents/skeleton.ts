// What a translation in capitals must leave alone, found without the product's document readers:
// a list of the elements of a file with their attributes, and its text regardless of letter case.
import { extname } from 'node:path';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { parse, type DefaultTreeAdapterTypes } from 'parse5';
import type { DocumentFile } from '../../src-main/formats/documents/document.ts';
import { decodeText } from '../../src-main/formats/encoding.ts';
import { decodeXml, parseXml, textOf, type XmlNode } from '../../src-main/formats/xml.ts';
import { isZip, openZip } from '../../src-main/formats/zip-file.ts';

/** Runs are merged and parted by a translation. A bound control would lose its translation. */
const RUNS = /^(?:r|t|span|s|seg-source)$/;
const REWRITTEN =
  /^(?:rPr|rPh|proofErr|lastRenderedPageBreak|soft-page-break|softHyphen|dataBinding|bidi|target|seg-defs)$/;
const TRANSLATED =
  /^(?:\w+:)?(?:descr|num-prefix|num-suffix|title|alt|string|displayText|name|totalsRowLabel|content|value|placeholder|label|summary)$/;
const RECORDED =
  /^(?:\w+:)?(?:lang|language|country|target-language|trgLang|state|subState|approved|status|confirmed|level-edited|percent|translatorcommitmatchrate)$/;

const folded = (text: string): string => text.toUpperCase().replace(/[\s\u00ad]+/g, '');

function tagOf(name: string, attributes: readonly (readonly [string, string])[]): string {
  const kept = attributes
    .filter(([key]) => !RECORDED.test(key))
    .map(([key, value]) => ` ${key}="${TRANSLATED.test(key) ? folded(value) : value}"`);
  return `<${name}${kept.join('')}>`;
}

function xmlSkeleton(bytes: Uint8Array, name: string): string[] {
  const tags: string[] = [];
  let text = '';
  function visit(node: XmlNode): void {
    if (typeof node === 'string') return void (text += node);
    if (REWRITTEN.test(node.local) || node.attributes.id?.startsWith('lockTU_')) return;
    if (node.local === 'source' || node.local === 'instrText') tags.push(textOf(node));
    if (node.local === 'noBreakHyphen') text += '\u2011';
    else if (!RUNS.test(node.local) && node.attributes.mtype !== 'seg')
      tags.push(tagOf(node.local === 'cr' ? 'w:br' : node.name, Object.entries(node.attributes)));
    node.children.forEach(visit);
  }
  visit(parseXml(decodeXml(bytes, name).text, name));
  return [...tags, folded(text)];
}

function htmlSkeleton(node: DefaultTreeAdapterTypes.Node): string[] {
  const inner = 'childNodes' in node ? node.childNodes : [];
  const text = inner.map((child) => ('value' in child ? child.value : '')).join('');
  const attributes = 'attrs' in node ? node.attrs.map((x) => [x.name, x.value] as const) : [];
  if (node.nodeName === '#text') return [];
  return [
    'data' in node ? node.data : tagOf(node.nodeName, attributes),
    /^(?:script|style|code)$/.test(node.nodeName) ? text : folded(text),
    ...inner.flatMap(htmlSkeleton),
  ];
}

function markdownSkeleton(node: Nodes): string[] {
  if (node.type === 'text') return [folded(node.value)];
  const value = 'value' in node ? (node.type === 'html' ? folded(node.value) : node.value) : '';
  const target = 'url' in node ? node.url : 'identifier' in node ? node.identifier : '';
  const inner = 'children' in node ? node.children.flatMap(markdownSkeleton) : [];
  return [`${node.type} ${value}${target}`, ...inner];
}

export async function skeletonOf({ name, bytes }: DocumentFile): Promise<string[]> {
  if (isZip(bytes)) {
    const zip = await openZip(bytes, name);
    // A return package has another project file, and neither reports nor other languages.
    const project = zip.names.find((part) => part.endsWith('.sdlproj'));
    const names = project
      ? zip.names.filter((part) => part.endsWith('.sdlxliff')).slice(0, 2)
      : zip.names.filter((part) => !part.endsWith('/'));
    return names.flatMap((part) => {
      const content = zip.read(part);
      const isXml = /\.(?:xml|sdlxliff)$/.test(part) && content.length > 0;
      const facts = isXml ? xmlSkeleton(content, part) : [content.toString('base64')];
      return facts.map((fact) => `${part}: ${fact}`);
    });
  }
  const extension = extname(name);
  if (/xli?f/.test(extension)) return xmlSkeleton(bytes, name);
  const { text } = decodeText(bytes, name);
  if (extension === '.html') return htmlSkeleton(parse(text));
  if (extension === '.md') return markdownSkeleton(fromMarkdown(text));
  // Subtitles are wrapped again, so their timings are compared and then their text as a whole.
  if (/srt|vtt/.test(extension))
    return [
      ...(text.match(/.*-->.*/g) ?? []),
      folded(text.replace(/.*-->.*|^\d+$|<[^>]*>|^Language:.*/gm, '')),
    ];
  const translations = /^msgstr.*(?:\s*^\s*".*)*|^#[,|].*/gm;
  const lines = (extension === '.po' ? text.replace(translations, '') : text).split(/[\r\n]+/);
  return lines.map(folded).filter(Boolean);
}

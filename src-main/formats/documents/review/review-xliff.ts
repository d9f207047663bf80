import type { LanguagePair } from '../../../text/language.ts';
import { fromInlines, toInlines, type Inline, type Segment } from '../../../text/segment.ts';
import {
  child,
  childElements,
  descendants,
  escapeAttribute,
  escapeXml,
  openXml,
  textOf,
} from '../../xml.ts';
import type { XmlElement, XmlNode } from '../../xml.ts';
import { STATES } from '../bilingual/xliff-1.ts';
import type { DocumentFile } from '../document.ts';
import type { ReturnedDocument, ReturnedRow, SentDocument } from './rows.ts';

function markupOf(segment: Segment): string {
  const parts = toInlines(segment).map((inline) => {
    if (typeof inline === 'string') return escapeXml(inline);
    const { kind, id } = inline;
    return { open: `<g id="${id}">`, close: '</g>', empty: `<x id="${id}"/>` }[kind];
  });
  return parts.join('');
}

/** XLIFF 1.2, which every translation tool reads. */
export function writeReviewXliff(
  documents: readonly SentDocument[],
  { from, to }: LanguagePair,
): Uint8Array {
  const files = documents.flatMap(({ name, rows }) => [
    `  <file original="${escapeAttribute(name)}" source-language="${from}" target-language="${to}" datatype="x-intarsia-review">`,
    '    <body>',
    ...rows.flatMap(({ code, segment, target }) => [
      `      <trans-unit id="${code}" xml:space="preserve"${segment.locked ? ' translate="no"' : ''}>`,
      `        <source>${markupOf(segment.source)}</source>`,
      `        <target state="${STATES[segment.state]}">${markupOf(target)}</target>`,
      ...(segment.comments ?? []).map(
        (text) => `        <note from="intarsia">${escapeXml(text)}</note>`,
      ),
      '      </trans-unit>',
    ]),
    '    </body>',
    '  </file>',
  ]);
  const root = '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">';
  return Buffer.from(
    ['<?xml version="1.0" encoding="UTF-8"?>', root, ...files, '</xliff>\n'].join('\n'),
  );
}

/** The reviewer's tool may have added markers of its own, or written a pair in another way. */
function inlinesOf(node: XmlNode): Inline[] {
  if (typeof node === 'string') return [node];
  const id = Number(node.attributes.rid ?? node.attributes.id);
  const inner = (): Inline[] => node.children.flatMap(inlinesOf);
  if (node.local === 'g') return [{ kind: 'open', id }, ...inner(), { kind: 'close', id }];
  if (node.local === 'x' || node.local === 'ph') return [{ kind: 'empty', id }];
  if (node.local === 'bx' || node.local === 'bpt') return [{ kind: 'open', id }];
  if (node.local === 'ex' || node.local === 'ept') return [{ kind: 'close', id }];
  return node.attributes.mtype?.endsWith('deleted') ? [] : inner();
}

function rowOf(unit: XmlElement): ReturnedRow {
  return {
    code: unit.attributes.id ?? '',
    source: textOf(child(unit, 'source')),
    target: fromInlines(inlinesOf(child(unit, 'target') ?? '')),
    comments: childElements(unit, 'note')
      .filter(({ attributes }) => attributes.from !== 'intarsia')
      .map(textOf),
  };
}

export function readReviewXliff({ name, bytes }: DocumentFile): ReturnedDocument[] {
  return descendants(openXml(bytes, name).root, 'file').map((file) => ({
    name: file.attributes.original ?? '',
    rows: descendants(file, 'trans-unit').map(rowOf),
  }));
}

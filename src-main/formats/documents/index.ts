import { extname } from 'node:path';
import { InputError } from '../../platform/errors.ts';
import { headOf } from '../encoding.ts';
import { PO } from './bilingual/po.ts';
import { TRADOS_PACKAGE } from './bilingual/trados-package.ts';
import { XLIFF } from './bilingual/xliff.ts';
import type {
  Document,
  DocumentFile,
  DocumentSegment,
  Format,
  ReadLinked,
  ReadOptions,
  WriteOptions,
} from './document.ts';
import { IDML } from './indesign/idml.ts';
import { ODS } from './office/ods.ts';
import { ODP, ODT } from './office/odt.ts';
import { PPTX } from './office/pptx.ts';
import { PDF } from './pdf/pdf.ts';
import { JSON_RESOURCES } from './plain/json.ts';
import { TXT } from './plain/txt.ts';
import { APPLE_STRINGS } from './strings/apple-strings.ts';
import { FLUENT } from './strings/fluent.ts';
import { PROPERTIES } from './strings/properties.ts';
import { XCSTRINGS } from './strings/xcstrings.ts';
import { YAML } from './strings/yaml.ts';
import { SRT } from './subtitles/srt.ts';
import { WEBVTT } from './subtitles/webvtt.ts';
import { CSV_OR_TABLE } from './tables/csv-table.ts';
import { DOCX_OR_TABLE, XLSX_OR_TABLE } from './tables/office-tables.ts';
import { HTML } from './web/html.ts';
import { MARKDOWN } from './web/markdown.ts';
import { XML } from './xml/xml.ts';

export const MAX_DOCUMENT_BYTES = 300 * 2 ** 20;

const FORMATS: readonly Format[] = [
  DOCX_OR_TABLE,
  PPTX,
  XLSX_OR_TABLE,
  CSV_OR_TABLE,
  ODT,
  ODP,
  ODS,
  IDML,
  PDF,
  TXT,
  HTML,
  MARKDOWN,
  SRT,
  WEBVTT,
  JSON_RESOURCES,
  XML,
  PROPERTIES,
  APPLE_STRINGS,
  XCSTRINGS,
  YAML,
  FLUENT,
  PO,
  XLIFF,
  TRADOS_PACKAGE,
];

/** Limits in MB. These files are all text, where the bulk of the others is pictures. */
const LOWER_LIMITS = new Map([
  [TXT, 20],
  [SRT, 20],
  [WEBVTT, 20],
  [CSV_OR_TABLE, 20],
  [JSON_RESOURCES, 20],
  [PO, 30],
  [HTML, 30],
  [MARKDOWN, 5],
  [XML, 30],
  [XCSTRINGS, 30],
  [PROPERTIES, 20],
  [APPLE_STRINGS, 20],
  [YAML, 5],
  [FLUENT, 5],
]);

/** With the dot, in lower case. */
export const DOCUMENT_EXTENSIONS: readonly string[] = FORMATS.flatMap(
  ({ extensions }) => extensions,
);

const ADVICE: Readonly<Record<string, string>> = {
  '.indd': 'this is InDesign’s own format. Ask for it as .idml, which InDesign saves too',
  '.doc': 'this is the format of Word 97–2003. Open it in Word or LibreOffice and save it as .docx',
  '.rtf': 'RTF is not read. Open it in Word or LibreOffice and save it as .docx',
  '.xls':
    'this is the format of Excel 97–2003. Open it in Excel or LibreOffice and save it as .xlsx',
  '.ppt':
    'this is the format of PowerPoint 97–2003. Open it in PowerPoint or LibreOffice and save it as .pptx',
};

function formatOf({ name, bytes }: DocumentFile): Format {
  const extension = extname(name).toLowerCase();
  const isMisnamed = extension !== '.pdf' && /^%PDF-\d/.test(headOf(bytes, 8));
  const advice = isMisnamed ? 'it is a PDF. Give it the extension .pdf' : ADVICE[extension];
  if (advice) throw new InputError(name, advice);
  if (bytes.length === 0) throw new InputError(name, 'the file is empty');
  const format = FORMATS.find(({ extensions }) => extensions.includes(extension));
  const limit = format && LOWER_LIMITS.get(format);
  if (limit && bytes.length > limit * 2 ** 20) {
    throw new InputError(name, `it is over the limit of ${limit} MB for ${extension} files`);
  }
  if (format) return format;
  const kind = extension ? `${extension} files` : 'files without an extension';
  throw new InputError(name, `${kind} are not read. These are: ${DOCUMENT_EXTENSIONS.join(' ')}`);
}

const RETURNED_AS: Readonly<Record<string, string>> = {
  '.sdlppx': '.sdlrpx',
  '.pot': '.po',
  '.pdf': '.docx',
};

/** The extension that the translation of this file should have, with its dot. */
export function exportExtension(name: string): string {
  return RETURNED_AS[extname(name).toLowerCase()] ?? extname(name);
}

/** The file with its conversion, if its format has one. */
export async function withConversion(file: DocumentFile): Promise<DocumentFile> {
  const converted = await formatOf(file).convert?.(file);
  return converted ? { ...file, converted } : file;
}

/** The file with those that it links to, if its format has such links. */
export function withLinkedFiles(file: DocumentFile, read: ReadLinked): DocumentFile {
  const linked = formatOf(file).linkedFiles?.(file, read);
  return linked ? { ...file, linked } : file;
}

/** The segments of a file, in reading order. Throws an InputError if it cannot be read. */
export async function readDocument(file: DocumentFile, options: ReadOptions): Promise<Document> {
  return formatOf(file).read(file, options);
}

/**
 * The file with the targets of these segments spliced into it; what has no target stays as it is.
 * The result has been read back. Throws an InputError if a segment is not from this file, or if a
 * translation would not survive.
 */
export async function writeDocument(
  file: DocumentFile,
  segments: readonly DocumentSegment[],
  options: WriteOptions,
): Promise<Uint8Array> {
  return formatOf(file).write(file, segments, options);
}

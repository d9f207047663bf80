// A PDF is read as text, and goes out as a Word document. Its layout is not kept.
import { InputError, messageOf } from '../../../platform/errors.ts';
import { contentTypesPart, DECLARATION, relationshipsPart, SCHEMAS } from '../../ooxml.ts';
import { escapeXml } from '../../xml.ts';
import { writeZip } from '../../zip-file.ts';
import { READER_VERSION, type DocumentFile, type Format } from '../document.ts';
import { DOCX } from '../office/docx.ts';
import { inReadingOrder, paragraphsOf, type Paragraph, type PlacedText } from './paragraphs.ts';

const MAX_PAGES = 5000;
const SCAN =
  'it has no text, as a scan has none. Run it through text recognition (OCR), or ask for the document that it was made from';

/** Only text is taken from the file: no script is run, no font is loaded and nothing is fetched. */
async function pagesOf(
  { name, bytes }: DocumentFile,
  stopAtErrors: boolean,
): Promise<PlacedText[][]> {
  const { getDocument } = await import('unpdf/pdfjs');
  const task = getDocument({
    // The library takes over the buffer that it is given.
    data: new Uint8Array(bytes),
    // Otherwise the library leaves out what it cannot read of a page.
    stopAtErrors,
    disableFontFace: true,
    useSystemFonts: false,
    useWorkerFetch: false,
    useWasm: false,
    verbosity: 0,
  });
  const pages: PlacedText[][] = [];
  let place: string | undefined;
  try {
    const pdf = await task.promise;
    if (pdf.numPages > MAX_PAGES)
      throw new InputError(name, `it is over the limit of ${MAX_PAGES} pages`);
    while (pages.length < pdf.numPages) {
      place = `page ${pages.length + 1}`;
      const page = await pdf.getPage(pages.length + 1);
      const { items } = await page.getTextContent();
      pages.push(items.flatMap((item) => ('str' in item ? placed(item) : [])));
      page.cleanup();
    }
    return pages;
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (error instanceof Error && error.name === 'PasswordException')
      throw new InputError(name, 'it is protected by a password; save a copy without one');
    throw new InputError(name, `it is damaged, or not a PDF (${messageOf(error)})`, place);
  } finally {
    await task.destroy();
  }
}

/** The place is measured along the text's own baseline, so that a turned page reads as an upright one. */
function placed(item: { str: string; width: number; transform: number[] }): PlacedText {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = item.transform;
  const scale = Math.hypot(a, b) || 1;
  const [x, y] = [(a * e + b * f) / scale, (a * f - b * e) / scale];
  return { text: item.str, x, y, width: item.width, size: Math.hypot(c, d) || 1 };
}

function paragraphMarkup({ text, size }: Paragraph): string {
  const halfPoints = Math.round(2 * Math.min(36, Math.max(8, size)));
  const properties = `<w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:sz w:val="${halfPoints}"/></w:rPr>`;
  const run = `<w:r>${properties}<w:t>${escapeXml(text)}</w:t></w:r>`;
  return `<w:p><w:pPr><w:spacing w:after="120"/></w:pPr>${run}</w:p>`;
}

async function convert(file: DocumentFile, version = READER_VERSION): Promise<Uint8Array> {
  const pages = await pagesOf(file, version > 3);
  const paragraphs = paragraphsOf(version > 3 ? pages.map(inReadingOrder) : pages);
  if (!paragraphs.some(({ text }) => /\p{L}/u.test(text))) throw new InputError(file.name, SCAN);
  const body = `<w:body>${paragraphs.map(paragraphMarkup).join('')}</w:body>`;
  return writeZip({
    '[Content_Types].xml': contentTypesPart('word', 'wordprocessingml', [
      ['document.main', 'document.xml'],
    ]),
    '_rels/.rels': relationshipsPart([['officeDocument', 'word/document.xml']]),
    'word/document.xml': `${DECLARATION}<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main">${body}</w:document>`,
  });
}

const asWord = async (file: DocumentFile, version?: number): Promise<DocumentFile> => ({
  name: file.name,
  bytes: file.converted ?? (await convert(file, version)),
});

export const PDF: Format = {
  extensions: ['.pdf'],
  convert,
  async read(file, options) {
    const document = await DOCX.read(await asWord(file), options);
    return { ...document, format: 'PDF, as text without its layout' };
  },
  async write(file, segments, options) {
    if (options.name?.toLowerCase().endsWith('.pdf'))
      throw new InputError(
        options.name,
        'the translation of a PDF is a Word document; name it .docx',
      );
    return DOCX.write(await asWord(file, segments[0]?.place.version), segments, options);
  },
};

import { languageName, type LanguagePair } from '../../../text/language.ts';
import { fromInlines, toInlines, type Inline, type Segment } from '../../../text/segment.ts';
import { contentTypesPart, DECLARATION, relationshipsPart, SCHEMAS } from '../../ooxml.ts';
import { attribute, childElements, descendants, escapeXml, textOf } from '../../xml.ts';
import type { XmlElement, XmlNode } from '../../xml.ts';
import { writeZip } from '../../zip-file.ts';
import type { DocumentFile } from '../document.ts';
import { visibleCharacters } from '../faults.ts';
import { mainPart, openPackage, readPart } from '../office/package.ts';
import { officeLocale } from '../office/runs.ts';
import { digest, type ReturnedDocument, type ReturnedRow, type SentDocument } from './rows.ts';

const WORD = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"`;
/** In twentieths of a point, on A4 turned sideways: the number, the source, the translation. */
const WIDTHS = [1400, 6650, 6650];
const FONT = '<w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/>';
const ADVICE =
  'Edit the right-hand column only, with or without tracked changes; comments are read too. ' +
  'Marks such as ⟨1⟩ stand for formatting: move them with their words, but do not delete them.';
const TAG = /(⟨\/?\d+\/?⟩)/;
/** An invisible character that is put into text that looks like a tag, so that it reads back as text. */
const JOINER = '\u2060';

function run(text: string, properties = ''): string {
  const content = text.split(/([\t\n])/).map((part, index) => {
    if (index % 2 === 1) return part === '\t' ? '<w:tab/>' : '<w:br/>';
    return `<w:t xml:space="preserve">${escapeXml(part)}</w:t>`;
  });
  return `<w:r><w:rPr>${FONT}${properties}</w:rPr>${content.join('')}</w:r>`;
}

function segmentRuns(segment: Segment, language: string): string {
  const runs = toInlines(segment).map((inline) => {
    if (typeof inline === 'string') {
      const text = inline.replace(/⟨(?=\u2060*\/?\d)/g, `⟨${JOINER}`);
      return run(text, `<w:sz w:val="22"/><w:lang w:val="${officeLocale(language)}"/>`);
    }
    const { kind, id } = inline;
    const mark = { open: `${id}`, close: `/${id}`, empty: `${id}/` }[kind];
    return run(`⟨${mark}⟩`, '<w:noProof/><w:color w:val="7A3E9D"/><w:sz w:val="18"/>');
  });
  return runs.join('');
}

const paragraph = (runs: string, space = 60): string =>
  `<w:p><w:pPr><w:spacing w:before="${space}" w:after="${space}"/></w:pPr>${runs}</w:p>`;

function row(cells: readonly string[], shaded: number, properties = ''): string {
  const markup = cells.map((content, index) => {
    const shade = index < shaded ? '<w:shd w:val="clear" w:color="auto" w:fill="F3F4F6"/>' : '';
    return `<w:tc><w:tcPr><w:tcW w:w="${WIDTHS[index]}" w:type="dxa"/>${shade}</w:tcPr>${paragraph(content)}</w:tc>`;
  });
  return `<w:tr>${properties}${markup.join('')}</w:tr>`;
}

/**
 * A hidden bookmark names each comment that was sent by its text. Its author would not do, since
 * Word can strip that, and a reviewer can write into the comment.
 */
const bookmarkOf = (comment: string): string => `_Sent${digest(visibleCharacters(comment), 10)}`;

/** Puts comments on these runs, and adds them to `comments`, where the index is the id. */
function withComments(runs: string, own: readonly string[], comments: string[]): string {
  return own.reduce((inner, text) => {
    const id = `w:id="${comments.length}"`;
    const bookmark = `<w:bookmarkStart ${id} w:name="${bookmarkOf(text)}_${comments.length}"/><w:bookmarkEnd ${id}/>`;
    const paragraphs = text.split(/\r\n?|\n/).map((line) => `<w:p>${run(line)}</w:p>`);
    comments.push(`<w:comment ${id} w:author="Intarsia">${paragraphs.join('')}</w:comment>`);
    return `<w:commentRangeStart ${id}/>${inner}<w:commentRangeEnd ${id}/><w:r><w:commentReference ${id}/></w:r>${bookmark}`;
  }, runs);
}

function table(
  { name, rows }: SentDocument,
  { from, to }: LanguagePair,
  comments: string[],
): string {
  const borders = ['top', 'left', 'bottom', 'right', 'insideH', 'insideV'].map(
    (side) => `<w:${side} w:val="single" w:sz="4" w:color="C9CDD3"/>`,
  );
  const margins = '<w:left w:w="100" w:type="dxa"/><w:right w:w="100" w:type="dxa"/>';
  const titles = ['No.', languageName(from), languageName(to)].map((title) => run(title, '<w:b/>'));
  const body = rows.map(({ code, segment, target }, index) => {
    const number = run(`${index + 1}${segment.locked ? ' locked' : ''}\n`, '<w:sz w:val="18"/>');
    const label = number + run(code, '<w:noProof/><w:color w:val="8A8F98"/><w:sz w:val="10"/>');
    const translation = withComments(segmentRuns(target, to), segment.comments ?? [], comments);
    return row([label, segmentRuns(segment.source, from), translation], segment.locked ? 3 : 2);
  });
  return [
    paragraph(run(name, '<w:b/><w:sz w:val="28"/>'), 160),
    `<w:tbl><w:tblPr><w:tblBorders>${borders.join('')}</w:tblBorders><w:tblLayout w:type="fixed"/>`,
    `<w:tblCellMar>${margins}</w:tblCellMar></w:tblPr>`,
    `<w:tblGrid>${WIDTHS.map((width) => `<w:gridCol w:w="${width}"/>`).join('')}</w:tblGrid>`,
    row(titles, 3, '<w:trPr><w:tblHeader/></w:trPr>'),
    `${body.join('')}</w:tbl>`,
  ].join('');
}

/** Source and translation side by side, in a table for each document. */
export function writeReviewDocx(
  documents: readonly SentDocument[],
  pair: LanguagePair,
): Promise<Uint8Array> {
  const page =
    '<w:sectPr><w:pgSz w:w="16838" w:h="11906" w:orient="landscape"/><w:pgMar w:top="1000" ' +
    'w:right="1060" w:bottom="1000" w:left="1060" w:header="500" w:footer="500" w:gutter="0"/></w:sectPr>';
  const comments: string[] = [];
  const tables = documents.map((document) => table(document, pair, comments)).join('');
  const body = `${paragraph(run(ADVICE, '<w:sz w:val="18"/>'))}${tables}<w:p/>${page}`;
  return writeZip({
    '[Content_Types].xml': contentTypesPart('word', 'wordprocessingml', [
      ['document.main', 'document.xml'],
      ['comments', 'comments.xml'],
    ]),
    '_rels/.rels': relationshipsPart([['officeDocument', 'word/document.xml']]),
    'word/document.xml': `${DECLARATION}<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': relationshipsPart([['comments', 'comments.xml']]),
    'word/comments.xml': `${DECLARATION}<w:comments ${WORD}>${comments.join('')}</w:comments>`,
  });
}

const CHARACTERS: Readonly<Record<string, string>> = {
  tab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '\u2011',
};

/** The text as it stands with all tracked changes accepted. */
function acceptedText(node: XmlNode): string {
  if (typeof node === 'string' || /^(?:del|moveFrom|pPr)$/.test(node.local)) return '';
  return node.local === 't'
    ? textOf(node)
    : (CHARACTERS[node.local] ?? node.children.map(acceptedText).join(''));
}

const blockText = (holder: XmlElement): string =>
  descendants(holder, 'p').map(acceptedText).filter(Boolean).join('\n');

function segmentOfText(text: string): Segment {
  const inlines = text.split(TAG).map((part, index): Inline => {
    if (index % 2 === 0) return part.replace(/⟨\u2060(?=\u2060*\/?\d)/g, '⟨');
    const kind = part[1] === '/' ? 'close' : part.at(-2) === '/' ? 'empty' : 'open';
    return { kind, id: Number(part.replace(/\D/g, '')) };
  });
  return fromInlines(inlines);
}

export async function readReviewDocx(file: DocumentFile): Promise<ReturnedDocument[]> {
  const source = await openPackage(file);
  const main = mainPart(source, 'word');
  const comments = new Map(
    source
      .related([main], 'comments')
      .flatMap((part) => childElements(source.open(part).root, 'comment'))
      .map((comment) => [attribute(comment, 'id'), blockText(comment)]),
  );
  const documents: ReturnedDocument[] = [];
  let name = '';
  let rows: ReturnedRow[] = [];
  readPart(source, main, () => (element) => {
    // The last paragraph before a table names its document.
    if (element.local === 'p' && element.parent?.local === 'body')
      name = acceptedText(element) || name;
    if (element.local === 'tbl' && rows.length > 0) {
      documents.push({ name, rows });
      rows = [];
    }
    const [label, original, translation] =
      element.local === 'tr' ? childElements(element, 'tc') : [];
    if (!label || !original || !translation) return false;
    const sent = descendants(element, 'bookmarkStart').map((mark) => attribute(mark, 'name'));
    rows.push({
      code: /\w{10}-\w{6}/.exec(blockText(label))?.[0] ?? '',
      source: segmentOfText(blockText(original)).text,
      target: segmentOfText(blockText(translation)),
      comments: descendants(element, 'commentReference')
        .flatMap((mark) => comments.get(attribute(mark, 'id')) || [])
        .filter((text) => !sent.some((bookmark) => bookmark?.startsWith(bookmarkOf(text)))),
    });
    return true;
  });
  return documents;
}

import { escapeXml, descendants, parseXml, child, textOf } from '../../src-main/formats/xml.ts';
import { unzipped, zipOf } from './blocking.ts';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const NAMESPACES = [
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"',
  `xmlns:r="${OFFICE}"`,
  'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"',
  'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"',
  'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"',
  'xmlns:v="urn:schemas-microsoft-com:vml"',
].join(' ');
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const ROOTS = { header: 'hdr', footer: 'ftr' };
const FORMATS = { b: '<w:b/>', i: '<w:i/>', u: '<w:u w:val="single"/>' };

const heading = (level, size) =>
  `<w:style w:type="paragraph" w:styleId="Heading${level}"><w:name w:val="heading ${level}"/>` +
  `<w:pPr><w:keepNext/><w:spacing w:before="240"/><w:outlineLvl w:val="${level - 1}"/></w:pPr>` +
  `<w:rPr><w:b/><w:sz w:val="${size}"/></w:rPr></w:style>`;
const STYLES =
  '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/>' +
  '<w:sz w:val="22"/><w:lang w:val="en-GB"/></w:rPr></w:rPrDefault>' +
  '<w:pPrDefault><w:pPr><w:spacing w:after="120"/></w:pPr></w:pPrDefault></w:docDefaults>' +
  heading(1, 32) +
  heading(2, 26);

/** A relationships part, from `[type, target]` pairs. The ids are rId1, rId2 and so on. */
export const relationships = (pairs) =>
  `${DECLARATION}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${pairs
    .map(
      ([type, target], at) =>
        `<Relationship Id="rId${at + 1}" Type="${OFFICE}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

/** A run of plain text, with the XML of its properties. */
export const run = (text, properties = '') =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${escapeXml(text)}</w:t></w:r>`;

/** A paragraph from `Close the <b>red</b> valve.` (b, i, u), or from `# A heading`. */
function paragraph(notation) {
  const level = /^(#{1,2}) /.exec(notation)?.[1].length;
  const open = new Set();
  const runs = notation
    .slice(level ? level + 1 : 0)
    .split(/(<\/?[biu]>)/)
    .map((part, index) => {
      const properties = [...open].sort().map((name) => FORMATS[name]);
      if (index % 2 === 0) return part && run(part, properties.join(''));
      if (!open.delete(part.at(-2))) open.add(part.at(-2));
      return '';
    });
  return `<w:p>${level ? `<w:pPr><w:pStyle w:val="Heading${level}"/></w:pPr>` : ''}${runs.join('')}</w:p>`;
}

const block = (text) => (text.startsWith('<w:') ? text : paragraph(text));

/** A table from rows of cells, each as `paragraph` takes it. */
export function table(rows) {
  const cells = (row) => row.map((text) => `<w:tc>${block(text)}</w:tc>`).join('');
  const borders = ['top', 'left', 'bottom', 'right', 'insideH', 'insideV']
    .map((side) => `<w:${side} w:val="single" w:sz="4"/>`)
    .join('');
  return (
    `<w:tbl><w:tblPr><w:tblW w:w="5000" w:type="pct"/><w:tblBorders>${borders}</w:tblBorders></w:tblPr>` +
    `<w:tblGrid>${'<w:gridCol w:w="3000"/>'.repeat(rows[0].length)}</w:tblGrid>` +
    `${rows.map((row) => `<w:tr>${cells(row)}</w:tr>`).join('')}</w:tbl>`
  );
}

/**
 * The bytes of a Word document. A block is the notation of `paragraph`, or XML that begins with
 * `<w:`. `parts` holds the inner XML of `header`, `footer`, `footnotes`, `comments` or more `styles`.
 */
export function docx(blocks, { styles = '', ...parts } = {}) {
  const all = { styles: STYLES + styles, ...parts };
  const wrap = (root, inner) => `${DECLARATION}<w:${root} ${NAMESPACES}>${inner}</w:${root}>`;
  const override = (name, type) =>
    `<Override PartName="/word/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${type}+xml"/>`;
  const names = Object.keys(all);
  return zipOf({
    '[Content_Types].xml':
      `${DECLARATION}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `${override('document', 'document.main')}${names.map((name) => override(name, name)).join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'word/document.xml']]),
    'word/_rels/document.xml.rels': relationships(names.map((name) => [name, `${name}.xml`])),
    'word/document.xml': wrap('document', `<w:body>${blocks.map(block).join('')}</w:body>`),
    ...Object.fromEntries(
      names.map((name) => [`word/${name}.xml`, wrap(ROOTS[name] ?? name, all[name])]),
    ),
  });
}

export const partOf = (bytes, name = 'word/document.xml') => unzipped(bytes)[name].toString();

/** The paragraphs of a Word document, in the notation of `paragraph` but without `#`. */
export function paragraphsOf(bytes, name = 'word/document.xml') {
  return descendants(parseXml(partOf(bytes, name), name), 'p').map((element) => {
    let text = descendants(element, 'r')
      .map((each) =>
        Object.keys(FORMATS)
          .filter((format) => child(each, 'rPr', format))
          .reduceRight(
            (inner, format) => `<${format}>${inner}</${format}>`,
            descendants(each, 't').map(textOf).join(''),
          ),
      )
      .join('');
    while (/<\/([biu])><\1>/.test(text)) text = text.replace(/<\/([biu])><\1>/g, '');
    return text;
  });
}

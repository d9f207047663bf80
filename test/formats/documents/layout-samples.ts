// Small files of CSV, subtitles, InDesign, OpenDocument and PDF.
import { zipOf } from '../../support/blocking.ts';

export const range = (inner, attributes = '') =>
  `<CharacterStyleRange AppliedCharacterStyle="CharacterStyle/$ID/[No character style]"${attributes}>${inner}</CharacterStyleRange>`;
export const content = (text) => `<Content>${text}</Content>`;

/** The stories are named u0, u1 and so on. */
export function idml(stories, frames = '', styles = '') {
  const listed = stories.map((_, at) => `<idPkg:Story src="Stories/u${at}.xml"/>`).join('');
  const story = (inner, at) => [
    `Stories/u${at}.xml`,
    `<idPkg:Story xmlns:idPkg="urn:p"><Story Self="u${at}"><ParagraphStyleRange>${inner}</ParagraphStyleRange></Story></idPkg:Story>`,
  ];
  return zipOf({
    mimetype: 'application/vnd.adobe.indesign-idml-package',
    'designmap.xml': `<Document xmlns:idPkg="urn:p"><Layer Self="off" Visible="false"/><idPkg:Spread src="Spreads/a.xml"/>${listed}</Document>`,
    'Spreads/a.xml': `<Spread>${frames}</Spread>`,
    'Resources/Styles.xml': `<Styles>${styles}</Styles>`,
    ...Object.fromEntries(stories.map(story)),
  });
}

const ODF = Object.entries({
  office: 'office:1.0',
  text: 'text:1.0',
  table: 'table:1.0',
  style: 'style:1.0',
  draw: 'drawing:1.0',
  presentation: 'presentation:1.0',
  of: 'of:1.2',
}).map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}"`);

function openDocument(kind, body, styles = '') {
  const mimetype = `application/vnd.oasis.opendocument.${kind}`;
  const entry = (path, type) => `<m:file-entry m:full-path="${path}" m:media-type="${type}"/>`;
  return zipOf({
    mimetype,
    'META-INF/manifest.xml': `<m:manifest xmlns:m="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0">${entry('/', mimetype)}${entry('content.xml', 'text/xml')}</m:manifest>`,
    'content.xml':
      `<office:document-content ${ODF.join(' ')}><office:automatic-styles>${styles}</office:automatic-styles>` +
      `<office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  });
}

/** A cell is a number, text, a formula that begins with `=`, or its own markup. */
export function ods(rows, before = '') {
  const cell = (value) => {
    if (typeof value === 'number')
      return `<table:table-cell office:value-type="float" office:value="${value}"/>`;
    if (value.startsWith('<')) return value;
    const formula = value.startsWith('=') ? ` table:formula='of:${value}'` : '';
    return `<table:table-cell${formula} office:value-type="string"><text:p>${formula ? 'old' : value}</text:p></table:table-cell>`;
  };
  const body = rows.map((row) => `<table:table-row>${row.map(cell).join('')}</table:table-row>`);
  return openDocument(
    'spreadsheet',
    `${before}<table:table table:name="Parts">${body.join('')}</table:table>`,
  );
}

const page = (text, style) =>
  `<draw:page draw:name="${style}" draw:style-name="${style}"><draw:frame><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame></draw:page>`;

/** Each page is a list of lines: x, y, size and text. */
export function pdf(pages) {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pages.flatMap((lines, at) => {
      const text = lines
        .map(([x, y, size, words]) => `BT /F ${size} Tf ${x} ${y} Td (${words}) Tj ET`)
        .join('\n');
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * at} 0 R>>`,
        `<</Length ${text.length}>>\nstream\n${text}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return `%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`;
}

const file = (name, bytes) => ({ name, bytes: Buffer.from(bytes) });

export const LAYOUT_SAMPLES = [
  {
    file: file('a.csv', 'id,text,price\r\nk_1,"Close the valve. Wait.",2\r\nk_2,Pump,3\r\n'),
    sources: ['Close the valve.', 'Wait.', 'Pump'],
    kept: ['id,text,price\r\nk_1,"', '",2\r\nk_2,'],
    literal: true,
  },
  {
    file: file(
      'a.vtt',
      'WEBVTT\n\nNOTE by hand\n\nfirst\n00:01.000 --> 00:02.500 line:0\n<v Ann>Close the <i>red</i>\nvalve now.\n\n00:03.000 --> 00:04.000\nWait.\n',
    ),
    sources: ['Close the <1>red</1> valve now.', 'Wait.'],
    kept: ['NOTE by hand\n\nfirst\n00:01.000 --> 00:02.500 line:0\n<v Ann>'],
  },
  {
    file: file(
      'a.idml',
      idml([
        range(content('Close the ')) +
          range(content('red'), ' FontStyle="Bold"') +
          range(
            `${content(' valve')}<Footnote><ParagraphStyleRange>${range(content('<?ACE 4?>A note.'))}</ParagraphStyleRange></Footnote>` +
              `${content(' now. Wait.')}<Br/>${content('See ')}<HyperlinkTextSource Self="h">${content('this list')}</HyperlinkTextSource>${content(' on page <?ACE 18?>.')}`,
          ),
      ]),
    ),
    sources: [
      'Close the <1>red</1> valve<2/> now.',
      'Wait.',
      'A note.',
      'See <1>this list</1> on page <2/>.',
    ],
    kept: ['<?ACE 4?>', '<?ACE 18?>', '<Br/>', '<HyperlinkTextSource Self="h">'],
  },
  {
    file: file(
      'a.odp',
      openDocument(
        'presentation',
        page('Close the valve. Wait.', 'shown') + page('Not shown', 'off'),
        '<style:style style:name="off"><style:drawing-page-properties presentation:visibility="hidden"/></style:style>',
      ),
    ),
    sources: ['Close the valve.', 'Wait.'],
    kept: ['draw:name="shown"', 'Not shown'],
  },
  {
    file: file(
      'a.ods',
      ods([
        ['Close the valve.', 2],
        ['Wait.', '=SUM([.B1:.B1])'],
      ]),
    ),
    sources: ['Close the valve.', 'Wait.'],
    kept: ['of:=SUM([.B1:.B1])', 'office:value="2"', 'table:name="Parts"'],
  },
];

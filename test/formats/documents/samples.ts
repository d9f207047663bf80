// A small file of every format. `kept` is markup that no translation may touch.
import { zipOf } from '../../support/blocking.ts';
import { docx, relationships, run, table } from '../../support/docx.ts';
import { LAYOUT_SAMPLES } from './layout-samples.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const R = `xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"`;
const SLIDES = `xmlns:p="${SCHEMAS}/presentationml/2006/main" xmlns:a="${SCHEMAS}/drawingml/2006/main" ${R}`;
const CELLS = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" ${R}`;
const XLIFF_1 = 'version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"';

export const file = (name, content) => ({ name, bytes: Buffer.from(content) });

export const field = (instruction, result) =>
  '<w:r><w:fldChar w:fldCharType="begin"/></w:r>' +
  `<w:r><w:instrText>${instruction}</w:instrText></w:r>` +
  `<w:r><w:fldChar w:fldCharType="separate"/></w:r>${run(result)}` +
  '<w:r><w:fldChar w:fldCharType="end"/></w:r>';

export const shape = (runs, properties = '<p:cNvPr id="2" name="Box"/>') =>
  `<p:sp><p:nvSpPr>${properties}</p:nvSpPr><p:txBody><a:p>${runs}<a:endParaRPr/></a:p></p:txBody></p:sp>`;
export const slide = (shapes, attributes = '') =>
  `<p:sld ${SLIDES} ${attributes}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`;

/** The slides are shown in the order given, which is the reverse of that of their parts' names. */
export function pptx(slides, more = {}) {
  const names = slides.map((_, at) => `slides/slide${slides.length - at}.xml`);
  const list = names.map((_, at) => `<p:sldId id="${256 + at}" r:id="rId${at + 1}"/>`).join('');
  return zipOf({
    '_rels/.rels': relationships([['officeDocument', 'ppt/presentation.xml']]),
    'ppt/presentation.xml': `<p:presentation ${SLIDES}><p:sldIdLst>${list}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relationships(names.map((name) => ['slide', name])),
    ...Object.fromEntries(names.map((name, at) => [`ppt/${name}`, slides[at]])),
    ...more,
  });
}

export function xlsx(strings, sheet, more = {}) {
  return zipOf({
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${CELLS}><sheets><sheet name="Parts" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ['worksheet', 'sheet.xml'],
      ['sharedStrings', 'strings.xml'],
    ]),
    'xl/strings.xml': `<sst ${CELLS}>${strings.map((inner) => `<si>${inner}</si>`).join('')}</sst>`,
    'xl/sheet.xml': `<worksheet ${CELLS}>${sheet}</worksheet>`,
    ...more,
  });
}

export const shared = (reference, index) => `<c r="${reference}" t="s"><v>${index}</v></c>`;

export function odt(body) {
  const namespaces = ['office', 'text', 'style', 'fo', 'xlink'].map((x) => `xmlns:${x}="urn:${x}"`);
  const style = (name, properties) =>
    `<style:style style:name="${name}" style:family="text"><style:text-properties ${properties}/></style:style>`;
  const styles =
    style('Bold', 'fo:font-weight="bold"') +
    style('Typed', 'office:rsid="1" fo:language="en" fo:country="GB"');
  return zipOf({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'content.xml':
      `<office:document-content ${namespaces.join(' ')}><office:automatic-styles>${styles}</office:automatic-styles>` +
      `<office:body><office:text>${body}</office:text></office:body></office:document-content>`,
  });
}

export const xliff = (units, { root = '', head = '', to = 'de-DE' } = {}) =>
  `\ufeff<?xml version="1.0" encoding="utf-8"?>\r\n<xliff ${XLIFF_1} ${root}>${head}` +
  `<file original="a.docx" source-language="en-GB" target-language="${to}"><body>${units}</body></file></xliff>`;
export const sdlxliff = (units, options = {}) =>
  xliff(units, { root: 'xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"', ...options });
export const mqxliff = (units) => xliff(units, { root: 'xmlns:mq="MQXliff"' });
export const mxliff = (units) =>
  xliff(units, { root: 'xmlns:m="http://www.memsource.com/mxlf/2.0" m:level="2"' });
export const xliff2 = (units) =>
  `<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.1" srcLang="en"><file id="f">${units}</file></xliff>`;
export const mark = (mid, inner) => `<mrk mtype="seg" mid="${mid}">${inner}</mrk>`;

const TRADOS_UNITS =
  '<trans-unit id="s" translate="no"><source><x id="0"/></source></trans-unit>' +
  `<trans-unit id="u"><source>unsplit</source><seg-source><g id="7">${mark(1, 'Close the <g id="b">red</g> valve<x id="9"/> now.')} ` +
  `${mark(2, 'Wait.')}</g></seg-source><sdl:seg-defs><sdl:seg id="1"/><sdl:seg id="2"/></sdl:seg-defs></trans-unit>`;

export function sdlppx(languages) {
  const files = ['en-GB', ...languages].map((to) => [
    `${to}/a.docx.sdlxliff`,
    sdlxliff(TRADOS_UNITS, { to }),
  ]);
  return zipOf({
    'Job.sdlproj':
      '<PackageProject Guid="1-2-3" PackageType="ProjectPackage"><SourceLanguageCode>en-GB</SourceLanguageCode></PackageProject>',
    ...Object.fromEntries(files),
  });
}

const TAGGED = ['Close the <1>red</1> valve<2/> now.', 'Wait.'];

export const SAMPLES = [
  ...LAYOUT_SAMPLES,
  {
    file: file(
      'a.docx',
      docx(
        [
          `<w:p>${run('Close the ')}${run('red', '<w:b/>')}${run(' valve')}<w:r><w:footnoteReference w:id="2"/></w:r>${run(' now. Wait.')}</w:p>`,
          `<w:p>${run('See ')}<w:hyperlink w:anchor="top">${run('this list')}</w:hyperlink>${run(' on page ')}${field('PAGEREF top', 'iv')}${run('.')}</w:p>`,
          table([['Pump', '12']]),
        ],
        { header: `<w:p>${run('Manual')}</w:p>` },
      ),
    ),
    sources: [...TAGGED, 'See <1>this list</1> on page <2/>.', 'Pump', 'Manual'],
    kept: [
      '<w:footnoteReference w:id="2"/>',
      '<w:hyperlink w:anchor="top">',
      'PAGEREF top',
      '>iv<',
      '>12<',
    ],
  },
  {
    file: file(
      'a.pptx',
      pptx([
        slide(
          shape(
            '<a:r><a:t>Close the </a:t></a:r><a:r><a:rPr b="1"/><a:t>red</a:t></a:r><a:r><a:rPr dirty="0"/><a:t> valve</a:t></a:r>' +
              '<a:fld type="slidenum"><a:t>no</a:t></a:fld><a:r><a:t> now. Wait.</a:t></a:r>',
          ),
        ),
      ]),
    ),
    sources: TAGGED,
    kept: ['<a:fld type="slidenum"><a:t>no</a:t></a:fld>', '<a:endParaRPr/>', 'name="Box"'],
  },
  {
    file: file(
      'a.xlsx',
      xlsx(
        ['<r><t>Close the </t></r><r><rPr><b/></rPr><t>red</t></r><r><t> valve.</t></r>'],
        `<sheetData><row r="1">${shared('A1', 0)}<c r="B1" t="inlineStr"><is><t>Wait.</t></is></c>` +
          '<c r="C1" t="str"><f>IF(D1,"on","off")</f><v>off</v></c></row></sheetData>',
      ),
    ),
    sources: ['Close the <1>red</1> valve.', 'Wait.'],
    kept: ['<f>IF(D1,"on","off")</f><v>off</v>', 'name="Parts"'],
  },
  {
    file: file(
      'a.odt',
      odt(
        '<text:p>Close <text:span text:style-name="Typed">the </text:span><text:span text:style-name="Bold">red</text:span> valve' +
          '<text:note><text:note-citation>i</text:note-citation><text:note-body><text:p>A note.</text:p></text:note-body></text:note>' +
          ' now. Wait.</text:p><text:h>See <text:a xlink:href="#top">this list</text:a></text:h>',
      ),
    ),
    sources: [...TAGGED, 'A note.', 'See <1>this list</1>'],
    kept: ['<text:note-citation>i</text:note-citation>', 'xlink:href="#top"'],
  },
  {
    file: file('a.txt', 'Close the valve.  Wait.\r\n\r\n\tPump\r\n'),
    sources: ['Close the valve.', 'Wait.', 'Pump'],
    kept: ['\r\n\r\n\t'],
    literal: true,
  },
  {
    file: file(
      'a.html',
      '<!doctype html>\n<title>Manual</title><script>if (a<b) go("now")</script>\n' +
        '<p class=x>\n  Close the <b>red</b> valve<img src="v.png" alt="A valve"> now.\n  Wait.\n' +
        '<p>Run <code>make all</code> for <a href="/x?a=1&amp;b">your {{ product }}</a>.',
    ),
    sources: ['Manual', ...TAGGED, 'A valve', 'Run <1/> for <2>your <3/></2>.'],
    kept: [
      'if (a<b) go("now")',
      '<p class=x>\n  ',
      'src="v.png"',
      '<code>make all</code>',
      '/x?a=1&amp;b',
      '{{ product }}',
    ],
  },
  {
    file: file(
      'a.md',
      '---\nslug: manual\n---\n# Manual\n\n> Close the **red** valve[^n] now.\n> Wait.\n\n' +
        '- Run `make all` for _[this list](/x "A title")_ and ~~that~~.\n\n```sh\nmake test\n```\n\n' +
        '| Pump |\n|---|\n\n[^n]: A note.\n',
    ),
    sources: [
      'Manual',
      ...TAGGED,
      'Run <1/> for <2><3>this list</3></2> and <4>that</4>.',
      'A title',
      'Pump',
      'A note.',
    ],
    kept: ['slug: manual', '\n> ', '`make all`', '](/x "', '```sh\nmake test\n```', '|---|'],
  },
  {
    file: file(
      'a.srt',
      '1\r\n00:00:01,000 --> 00:00:02,500\r\n{\\an8}Close the <i>red</i>\r\nvalve now.\r\n\r\n2\r\n00:00:03,000 --> 00:00:04,000\r\nWait.\r\n',
    ),
    sources: ['Close the <1>red</1> valve now.', 'Wait.'],
    kept: ['00:00:01,000 --> 00:00:02,500\r\n{\\an8}', '\r\n\r\n2\r\n'],
    literal: true,
  },
  {
    file: file(
      'a.json',
      '{\n\t"close": "Close the <b>red</b> valve{n} now.",\n\t"more": ["Wait.", 3, "https://example.org/a"]\n}',
    ),
    sources: TAGGED,
    kept: ['{\n\t"close": "', '{n}', '", 3, "https://example.org/a"]\n}'],
    literal: true,
  },
  {
    file: file(
      'a.po',
      '#: main.c:1\n#, c-format\nmsgid "Close the <b>red</b> valve%s now."\nmsgstr ""\n\nmsgctxt "verb"\nmsgid "Wait."\nmsgstr ""\n',
    ),
    sources: TAGGED,
    kept: ['#: main.c:1\n', 'msgid "Close the <b>red</b> valve%s now."', 'msgctxt "verb"'],
    literal: true,
  },
  {
    file: file(
      'a.xlf',
      xliff(
        '<trans-unit id="1"><source>Close the <bpt id="4">&lt;b></bpt>red<ept id="4">&lt;/b></ept> valve<ph id="5">{n}</ph> now.</source></trans-unit>' +
          '<trans-unit id="2"><source>Wait.</source><target/><note>Be brief</note></trans-unit>',
      ),
    ),
    sources: TAGGED,
    kept: ['<source>Wait.</source>', '<note>Be brief</note>', '\r\n'],
  },
  {
    file: file(
      'b.xlf',
      xliff2(
        '<unit id="u"><segment><source>Close the <pc id="4">red</pc> valve<ph id="5"/> now.</source></segment>' +
          '<ignorable><source> </source></ignorable><segment><source>Wait.</source></segment></unit>',
      ),
    ),
    sources: TAGGED,
    kept: ['<ignorable><source> </source></ignorable>', '<source>Wait.</source>'],
  },
  {
    file: file('a.sdlxliff', sdlxliff(TRADOS_UNITS)),
    sources: TAGGED,
    kept: ['<source>unsplit</source>', '<x id="0"/>'],
  },
  { file: file('a.sdlppx', sdlppx(['de-DE'])), sources: TAGGED, kept: ['Guid="1-2-3"'] },
  {
    file: file(
      'a.mqxliff',
      mqxliff(
        '<trans-unit id="1" mq:status="NotStarted"><source>Close the <bpt id="1" ctype="bold">{}</bpt>red<ept id="1">{}</ept> valve<ph id="2">&lt;br/></ph> now.</source><target/></trans-unit>' +
          '<trans-unit id="2" mq:segmentguid="g"><source>Wait.</source><target/></trans-unit>',
      ),
    ),
    sources: TAGGED,
    kept: ['mq:segmentguid="g"'],
  },
  {
    file: file(
      'a.mxliff',
      mxliff(
        '<trans-unit id="1" m:confirmed="0"><source>Close the {1>red&lt;1} valve{2} now.</source><target/></trans-unit>' +
          '<trans-unit id="2"><source>Wait.</source><target/><alt-trans><target>Halt.</target></alt-trans></trans-unit>',
      ),
    ),
    sources: TAGGED,
    kept: ['<alt-trans><target>Halt.</target></alt-trans>'],
    literal: true,
  },
];

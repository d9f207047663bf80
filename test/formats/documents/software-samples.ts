// A small file of each format of software strings and of XML. `kept` is markup that no translation may touch.
import { file } from './samples.ts';

const sources = ['Close the <1>red</1> valve<2/> now.', 'Wait.'];
const HTML = 'Close the <b>red</b> valve{n} now.';

export const catalog = (strings) =>
  file(
    'a.xcstrings',
    JSON.stringify({ sourceLanguage: 'en', strings, version: '1.0' }, null, 2).replaceAll(
      '": ',
      '" : ',
    ),
  );
export const unit = (value, state = 'translated') => ({ stringUnit: { state, value } });

export const SOFTWARE_SAMPLES = [
  {
    file: file(
      'a.xml',
      '<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">\r\n  <string name="close">Close the <b>red</b> valve<xliff:g id="n">%d</xliff:g> now.</string>\r\n' +
        '  <string name="id" translatable="false">Pump</string>\r\n  <string-array name="more"><item>"Wait."</item><item>@string/id</item></string-array>\r\n</resources>',
    ),
    sources,
    kept: ['<xliff:g id="n">%d</xliff:g>', '>Pump</string>\r\n', '@string/id'],
    literal: true,
  },
  {
    file: file(
      'b.xml',
      '<doc xmlns:its="http://www.w3.org/2005/11/its"><step id="a">Close the <hi>red</hi>\n  valve<ref to="b"/> now.</step><sku its:translate="no">Pump</sku><step><![CDATA[Wait.]]></step></doc>',
    ),
    sources,
    kept: ['<ref to="b"/>', '>Pump</sku>'],
    literal: true,
  },
  {
    file: file(
      'a.resx',
      `<root><resheader name="version"><value>Two</value></resheader><data name="a" xml:space="preserve"><value>${HTML.replaceAll('<', '&lt;')}</value><comment>Be brief</comment></data>` +
        '<data name="b" type="System.Drawing.Color"><value>Red</value></data><data name="c"><value>Wait.</value></data></root>',
    ),
    sources,
    kept: ['>Two<', '>Red<', 'Be brief', '{n}'],
    literal: true,
  },
  {
    file: file(
      'a.dita',
      '<task id="t"><taskbody><cmd>Close the <uicontrol>red</uicontrol> valve<keyword keyref="n"/> now.</cmd><codeblock>make all</codeblock><p>Wait.</p></taskbody></task>',
    ),
    sources,
    kept: ['<keyword keyref="n"/>', 'make all', '<uicontrol>'],
    literal: true,
  },
  {
    file: file(
      'a.dbk',
      '<chapter><para>Close the <emphasis>red</emphasis> valve<literal>v1</literal> now.</para><screen>make all</screen><para>Wait.</para></chapter>',
    ),
    sources,
    kept: ['<literal>v1</literal>', 'make all'],
    literal: true,
  },
  {
    file: file('a.properties', `# Be brief\r\nclose = ${HTML}\r\n\r\nwait:Wait.`),
    sources,
    kept: ['# Be brief\r\nclose = ', '\r\n\r\nwait:', '{n}'],
    literal: true,
  },
  {
    file: file('a.strings', `/* Be brief */\n"close" = "${HTML}";\nwait = "Wait.";\n`),
    sources,
    kept: ['/* Be brief */\n"close" = "', '";\nwait = "', '{n}'],
    literal: true,
  },
  {
    file: catalog({ close: { localizations: { en: unit(HTML) } }, 'Wait.': {} }),
    sources,
    kept: [`"value" : "${HTML}"`, '"version" : "1.0"'],
    literal: true,
  },
  {
    file: file(
      'a.yml',
      `# Valves\nsteps:\n  close: ${HTML} # first\n  wait: |\n    Wait.\n  count: 3\n`,
    ),
    sources,
    kept: ['# Valves\nsteps:\n  close: ', ' # first\n  wait: ', '\n  count: 3\n', '{n}'],
    literal: true,
  },
  {
    file: file(
      'a.ftl',
      '# Be brief\nclose = Close the <b>red</b> valve{ n } now.\n    .accesskey = c\nwait =\n    Wait.\n',
    ),
    sources,
    kept: ['# Be brief\nclose = ', '\n    .accesskey = c\nwait =\n    ', '{ n }'],
    literal: true,
  },
];

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { zipOf } from '../../support/blocking.ts';
import { docx } from '../../support/docx.ts';
import { segmentsOf, translated } from './round-trip.ts';
import { file, pptx, xliff } from './samples.ts';

const OLD_OFFICE = Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1]);
const withEntity = xliff('<trans-unit id="1"><source>&a;</source></trans-unit>').replace(
  '<xliff',
  '<!DOCTYPE xliff [<!ENTITY a "text">]><xliff',
);

const REFUSALS = [
  ['a.docx', docx(['Text']).subarray(0, 900), /^a\.docx: its zip archive is damaged or cut short/],
  ['a.docx', '', /the file is empty/],
  ['a.docx', 'Just text', /not a zip archive/],
  ['a.docx', pptx([]), /not a Word document/],
  [
    'a.docx',
    docx(['<w:p><w:r></w:p>']),
    /^a\.docx, word\/document\.xml, line 2: the XML is not well-formed/,
  ],
  ['a.docx', OLD_OFFICE, /protected by a password.*save it/],
  ['a.doc', OLD_OFFICE, /Word 97–2003.*save it as \.docx/],
  ['a.txt', '%PDF-1.7', /it is a PDF/],
  ['a.txt', docx(['Text']), /binary data/],
  ['a.idml', zipOf({ 'a.txt': '' }), /not an InDesign document/],
  ['a.mif', 'x', /\.mif files are not read.*\.docx/],
  ['a.odt', zipOf({ 'META-INF/manifest.xml': '<manifest:encryption-data/>' }), /password/],
  ['a.sdlppx', zipOf({ 'a.txt': '' }), /not a Trados package/],
  ['a.xlf', '<tmx/>', /not XLIFF/],
  ['a.xlf', xliff('').slice(0, -20), /line 2: the XML is cut short/],
  ['a.xlf', withEntity, /undefined entity/],
  ['a.xlf', xliff('<group>'.repeat(5000)), /nested past the limit of 500/],
  ['a.json', '['.repeat(50_000), /nested past the limit of 500/],
  ['a.json', '{\n"a": "b"\n"c": 1}', /line 3: it is not valid JSON \(comma expected\)/],
  ['a.md', `${'> '.repeat(5000)}text`, /line 1: it is nested past the limit of 100/],
  ['a.md', `\n${'![a '.repeat(5000)}`, /line 2: it is nested past the limit of 500/],
  ['a.md', '*a **b '.repeat(5000), /nested past the limit of 500/],
  ['a.md', 'word '.repeat(1.1e6), /over the limit of 5 MB for \.md files/],
  ['a.po', 'msgid "a"\nmsgstr "b\n', /line 2: .*quotation mark/],
  ['a.po', 'msgid "a"\n', /cut short/],
  ['a.srt', '1\nHello\n', /line 2: "Hello" stands where the timing/],
];

for (const [name, content, message] of REFUSALS) {
  test(`${name} is refused: ${message.source}`, () => {
    assert.throws(() => segmentsOf(file(name, content)), { name: 'InputError', message });
  });
}

test('a translation that would not read back is not exported', () => {
  const subtitles = file('a.srt', '1\n00:00:01,000 --> 00:00:02,000\nOne\n');
  assert.throws(
    () => translated(subtitles, ['Eins\n2\n00:00:05,000 --> 00:00:06,000\nZwei']),
    /cannot be stored in this format/,
  );
});

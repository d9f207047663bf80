import assert from 'node:assert/strict';
import { test } from 'node:test';
import iconv from 'iconv-lite';
import { readTmx } from '../../../src-main/formats/memories/tmx-reader.ts';
import { writeTmx } from '../../../src-main/formats/memories/tmx-writer.ts';
import { fileWith, tmx, tu, unit } from '../../support/memory.ts';
import { show } from '../../support/notation.ts';

const read = (content) => [...readTmx(fileWith(content))];
const textsOf = (content) => read(content).map(({ texts }) => texts.map((t) => show(t.segment)));

const TAGS = {
  'pairs, matched by x': [
    'a <bpt i="1" x="7">&lt;b></bpt>b<ept i="1"/> <bpt i="2" x="3"/>c<ept i="2"/>',
    '<bpt i="1" x="3"/>C<ept i="1"/> <bpt i="2" x="7"/>B<ept i="2"/>',
    ['a <1>b</1> <2>c</2>', '<2>C</2> <1>B</1>'],
  ],
  'codes without x, matched by content': [
    '<ph>{a}</ph> of <ph>{b}</ph>',
    '<ph>{b}</ph> mit <ph>{a}</ph>',
    ['<1/> of <2/>', '<2/> mit <1/>'],
  ],
  'text inside a code': [
    'a<ph>&lt;img alt="<sub>x</sub>"></ph>',
    'b<ut>\\b</ut>',
    ['a<1/>', 'b<2/>'],
  ],
  'highlights and halves of pairs': [
    '<it pos="begin" x="1"/>a <hi x="2">b</hi><ept i="9"/>',
    '<bpt i="4"/>A <hi x="2">B</hi>',
    ['<1/>a <2>b</2><3/>', '<4/>A <2>B</2>'],
  ],
  'control characters and entities of HTML': [
    'a&#1;b &amp;amp; c',
    'A&nbsp;B&#x1F;',
    ['ab &amp; c', 'A\u00a0B'],
  ],
  CDATA: ['<![CDATA[a < b]]>', 'A &lt; B', ['a < b', 'A < B']],
};
for (const [name, [source, target, expected]] of Object.entries(TAGS)) {
  test(`reads ${name}`, () => assert.deepEqual(textsOf(tmx(tu(source, target))), [expected]));
}

test('every encoding gives the same text, even where it shows late', () => {
  const text = tmx(tu('size', 'x'.repeat(300_000)) + tu('size', 'Größe – „süß“'));
  const saved = [
    iconv.encode(text, 'utf-8', { addBOM: true }),
    iconv.encode(text, 'utf-16le', { addBOM: true }),
    iconv.encode(text, 'utf-16be'),
    iconv.encode(text, 'windows-1252'),
    `\r\n${text.replaceAll('\n', '\r\n')}`,
  ];
  for (const bytes of saved) assert.equal(textsOf(bytes)[1][1], 'Größe – „süß“');
});

test('the source language comes first, whatever the order and spelling of the codes', () => {
  const [{ texts }] = read(
    tmx('<tu><tuv lang="DE_de"><seg>B</seg></tuv><tuv lang="EN-us"><seg>a</seg></tuv></tu>'),
  );
  assert.deepEqual(
    texts.map(({ language }) => language),
    ['en-US', 'de-DE'],
  );
});

test('two translations into one language are both kept', () => {
  const twice = tu('a', 'B').replace('</tu>', '<tuv xml:lang="de"><seg>C</seg></tuv></tu>');
  assert.deepEqual(textsOf(tmx(twice)), [
    ['a', 'B'],
    ['a', 'C'],
  ]);
});

test('a unit without a translation is skipped with its line', () => {
  assert.deepEqual(read(tmx(tu('a', 'B') + tu('c', ' ')))[1], {
    skipped: 'it has text in fewer than two languages',
    line: 4,
  });
});

for (const [content, message] of [
  ['', /pumps\.tmx: the file is empty/],
  ['source;target', /this is not a TMX file/],
  ['PK\x03\x04', /zip archive/],
  ['<xliff/>', /line 1: this is not a TMX file: it begins with <xliff>/],
  [tmx(tu('a', 'B')).slice(0, -30), /line 3: the file is cut off/],
  [tmx(tu('a <b>', 'B')), /line 3: the XML is not well-formed/],
  [tmx(tu('<hi>'.repeat(600), 'B')), /nested past the limit/],
  [Buffer.concat([Buffer.from('\ufeff<tmx>\nä'), Buffer.from([0xe4, 32])]), /line 2: .* not UTF-8/],
]) {
  test(`refuses with ${message}`, () => assert.throws(() => read(content), message));
}

test('what is written is read back the same', () => {
  const units = [
    unit('A & <1>B</1> < C<2/>', '<2/>"A"\r\n<1>𝒳</1> ', {
      context: { before: 'x < y &amp; z', after: '' },
      author: 'O"Neil',
      changedAt: Date.UTC(2024, 4, 6, 7, 8, 9),
      extra: {
        attributes: { tuid: '7' },
        fields: [
          { type: 'x-Client', language: undefined, value: 'ACME' },
          { type: undefined, language: 'de', value: 'a note' },
        ],
      },
    }),
    unit(
      'Hallo',
      'Hello',
      { context: undefined, author: undefined, changedAt: undefined, extra: undefined },
      { from: 'de', to: 'en' },
    ),
  ];
  assert.deepEqual(read([...writeTmx(units)].join('')), units);
  assert.deepEqual(read([...writeTmx([])].join('')), []);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chardet } from 'jschardet';
import {
  decodeText,
  detectEncoding,
  DETECTION_BYTES,
  encodeText,
} from '../../src-main/formats/encoding.ts';
import { decodeXml } from '../../src-main/formats/xml.ts';
import { codePagesOf } from '../../src-main/languages/code-pages.ts';

const UNMARKED = [
  ['Öl für die Größe – „gut“', 'utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'macroman'],
  ['Öl für die Größe', 'cp850'],
  ['Le cœur de l’été, à côté', 'windows-1252'],
  ['Před údržbou vypněte čerpadlo a utáhněte šrouby', 'windows-1250', 'iso-8859-2'],
  ['Закройте оба клапана и подождите пять минут', 'windows-1251'],
  ['关闭两个阀门，然后等待五分钟。', 'gb18030'],
];

for (const [text, ...encodings] of UNMARKED) {
  test(`"${text}" is recognised without a byte order mark`, () => {
    for (const encoding of encodings) {
      assert.deepEqual(decodeText(encodeText(text, { encoding, bom: false }), 'a'), {
        text,
        encoding,
        bom: false,
      });
    }
  });
}

test('English with a few of Word’s marks is in the code page of Windows, however long', () => {
  const prose = 'The history of computing is longer than that of the computer.\n'.repeat(200);
  for (const line of ['Pump – red', 'a—b', 'It’s “good”…', '£5 ® ™', '½ inch ± 2 µm', 'José’s']) {
    for (const text of [line, prose + line]) {
      const bytes = encodeText(text, { encoding: 'windows-1252', bom: false });
      assert.equal(decodeText(bytes, 'a', { language: 'en' }).text, text);
    }
  }
});

test('a declaration is believed, unless the file was since saved as UTF-8', () => {
  assert.equal(
    decodeText(Buffer.from([0xe8]), 'a', { declared: { encoding: 'ISO-8859-2' } }).text,
    'č',
  );
  assert.equal(
    decodeText(Buffer.from('č'), 'a', { declared: { encoding: 'ISO-8859-2' } }).text,
    'č',
  );
});

test('a text that begins like a binary format is text', () => {
  for (const encoding of ['utf-8', 'windows-1252']) {
    for (const text of ['BMW;Größe', 'MZ;Maß']) {
      assert.equal(decodeText(encodeText(text, { encoding }), 'a').text, text);
    }
  }
});

test('each name of a code page that a segment may have stored is understood', () => {
  for (const [text, ...encodings] of [
    ['Größe', 'windows-1252', 'macintosh', 'cp850', 'windows-1254'],
    ['kůň', 'windows-1250', 'iso-8859-2'],
    ['клапан', 'windows-1251', 'koi8-r', 'iso-8859-5'],
    ['水道', 'gb18030', 'big5', 'shift_jis', 'euc-jp', 'euc-kr'],
  ]) {
    for (const encoding of encodings) {
      const decoded = decodeText(encodeText(text, { encoding }), 'a', { declared: { encoding } });
      assert.deepEqual(decoded, { text, encoding, bom: false });
    }
  }
});

test('every code page of the table can be detected and decoded', () => {
  for (const page of codePagesOf([]).concat(codePagesOf(['tr', 'lt', 'vi']))) {
    const { encoding } = chardet.detect(Uint8Array.of(), {
      includeEncodings: [page],
      emptyInputEncoding: page,
    });
    assert.equal(
      decodeText(Buffer.from('a'), 'a', { declared: { encoding } }).encoding,
      encoding.toLowerCase(),
    );
  }
});

test('damaged UTF-8 is refused with its line', () => {
  const bytes = Buffer.concat([Buffer.from('Größe für Öl\n'), Buffer.from([0xfc])]);
  assert.throws(
    () => decodeText(bytes, 'a.txt'),
    /a\.txt, line 2: it holds bytes that are not UTF-8/,
  );
});

test('a stray NUL is refused with its line, however short the file', () => {
  for (const encoding of ['utf-8', 'windows-1252']) {
    for (const text of [
      '# Größe\n\nÖl\0 prüfen.\n',
      '# Größe\n\nÖl \0prüfen.\n',
      'Öl\n\nab\0cdefgh',
    ]) {
      assert.throws(
        () => decodeText(encodeText(text, { encoding }), 'a.md'),
        /a\.md, line 3: it holds binary data/,
      );
    }
  }
});

test('each byte order mark is recognised, and is written back', () => {
  for (const encoding of ['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be']) {
    for (const text of ['Größe', '关闭两个阀门']) {
      const bytes = encodeText(text, { encoding, bom: true });
      assert.deepEqual(decodeText(bytes, 'a'), { text, encoding, bom: true });
    }
  }
});

test('a stream that was saved as UTF-8 is that, wherever its beginning ends', () => {
  const beginning = Buffer.from('Größe '.repeat(DETECTION_BYTES / 8) + 'ö').subarray(0, -1);
  const declared = { encoding: 'windows-1252' };
  assert.equal(detectEncoding(beginning, { declared }).encoding, 'utf-8');
});

test('the languages that a file names decide its code page', () => {
  const xml = '<xliff source-language="en" target-language="TR">Şişli ağır</xliff>';
  assert.equal(decodeXml(encodeText(xml, { encoding: 'windows-1254' }), 'a').text, xml);
});

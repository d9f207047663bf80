import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chardet } from 'jschardet';
import { decodeText, encodeText } from '../../src-main/formats/encoding.ts';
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

test('a declaration is believed, unless the file was since saved as UTF-8', () => {
  assert.equal(decodeText(Buffer.from([0xe8]), 'a', { declared: 'ISO-8859-2' }).text, 'č');
  assert.equal(decodeText(Buffer.from('č'), 'a', { declared: 'ISO-8859-2' }).text, 'č');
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
      const decoded = decodeText(encodeText(text, { encoding }), 'a', { declared: encoding });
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
      decodeText(Buffer.from('a'), 'a', { declared: encoding }).encoding,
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

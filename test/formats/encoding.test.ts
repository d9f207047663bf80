import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeText, encodeText } from '../../src-main/formats/encoding.ts';

const UNMARKED = [
  ['Öl für die Größe – „gut“', 'utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'macintosh'],
  ['Öl für die Größe', 'cp850'],
  ['Le cœur de l’été, à côté', 'windows-1252'],
  ['Příliš žluťoučký kůň', 'windows-1250', 'iso-8859-2'],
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

test('damaged UTF-8 is refused with its line', () => {
  const bytes = Buffer.concat([Buffer.from('Größe für Öl\n'), Buffer.from([0xfc])]);
  assert.throws(
    () => decodeText(bytes, 'a.txt'),
    /a\.txt, line 2: it holds bytes that are not UTF-8/,
  );
});

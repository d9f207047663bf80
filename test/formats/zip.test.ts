import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unzipSync, zipSync } from 'fflate';
import { openZip, writeZip } from '../../src-main/formats/zip.ts';

const TEXT = 'valve '.repeat(100);

/** An archive of one file, with a field of its directory entry changed. */
function patched(offset, value) {
  const bytes = writeZip({ 'a.xml': TEXT });
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + offset);
  return bytes;
}

test('another library reads what is rewritten, and untouched entries keep their packed bytes', () => {
  const original = Buffer.from(
    zipSync({ 'A.xml': Buffer.from(TEXT), 'ü.xml': Buffer.from('old') }, { level: 1 }),
  );
  const result = openZip(original, 'a').rewrite(new Map([['Ü.XML', Buffer.from('new')]]));
  const files = Object.entries(unzipSync(result)).map(([name, bytes]) => [
    name,
    Buffer.from(bytes).toString(),
  ]);
  assert.deepEqual(files, [
    ['A.xml', TEXT],
    ['ü.xml', 'new'],
  ]);
  assert.ok(result.includes(original.subarray(35, 35 + original.readUInt32LE(18))));
});

test('a wrong checksum or size is damage', () => {
  for (const bytes of [patched(16, 1), patched(24, 10)]) {
    assert.throws(
      () => openZip(bytes, 'a.docx').read('a.xml'),
      /a\.docx, a\.xml: this part of the zip archive is damaged/,
    );
  }
});

test('an entry over the limit is refused before it is unpacked', () => {
  assert.throws(() => openZip(patched(24, 2 ** 30), 'a').read('a.xml'), /over the limit of 400 MB/);
});

test('a password is named', () => {
  assert.throws(() => openZip(patched(8, 1), 'a'), /protected by a password/);
});

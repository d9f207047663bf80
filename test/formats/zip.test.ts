import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { openZip, writeZip } from '../../src-main/formats/zip-file.ts';

const TEXT = 'valve '.repeat(100);

/** An archive as other programs write it: with extra fields, and sizes after the data. */
async function foreignZip(...entries) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, text, options] of entries) {
    await zip.add(name, text && new TextReader(text), options);
  }
  return Buffer.from(await zip.close());
}

/** Reads the one file of an archive in which a field of the directory was changed. */
async function readPatched(offset, value) {
  const bytes = await writeZip({ 'a.xml': TEXT });
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + offset);
  return (await openZip(bytes, 'a.docx')).read('a.xml');
}

const rewritten = async (bytes, name) =>
  (await openZip(bytes, 'a')).rewrite(new Map([[name, Buffer.from('new')]]));

test('untouched entries keep their order and their packed bytes', async () => {
  const unusual = { level: 1 };
  const original = await foreignZip(
    ['A.xml', TEXT, unusual],
    ['ü.xml', 'old'],
    ['b/'],
    ['b/c', 'c'],
  );
  const result = await rewritten(original, 'Ü.XML');
  const zip = await openZip(result, 'a');
  assert.deepEqual(zip.names, ['A.xml', 'ü.xml', 'b/', 'b/c']);
  assert.deepEqual([`${zip.read('A.xml')}`, `${zip.read('ü.xml')}`], [TEXT, 'new']);
  const start = 35 + original.readUInt16LE(28);
  assert.ok(result.includes(original.subarray(start, original.indexOf('PK\x07\x08'))));
});

test('a name that is not UTF-8 keeps its bytes', async () => {
  const raw = Buffer.from('Gr\x94\xe1e.xml', 'latin1');
  const legacy = { encodeText: (text) => (text ? raw : undefined), useUnicodeFileNames: false };
  const original = await foreignZip(['Größe.xml', 'old', legacy]);
  const [name] = (await openZip(original, 'a')).names;
  const result = await rewritten(original, name);
  assert.ok(result.includes(raw));
  assert.equal(`${(await openZip(result, 'a')).read(name)}`, 'new');
});

test('the type of an OpenDocument file stays where programs look for it', async () => {
  const made = await writeZip({ mimetype: 'application/x', 'content.xml': TEXT });
  for (const bytes of [made, await rewritten(made, 'content.xml')]) {
    assert.equal(bytes.toString('latin1', 30, 51), 'mimetypeapplication/x');
    assert.equal(bytes.readUInt32LE(18), 13);
  }
});

test('a wrong checksum or size is damage', async () => {
  const message = /a\.docx, a\.xml: this part of the zip archive is damaged/;
  await assert.rejects(readPatched(16, 1), message);
  await assert.rejects(readPatched(24, 10), message);
});

test('an entry over the limit is refused before it is unpacked', async () => {
  await assert.rejects(readPatched(24, 2 ** 30), /over the limit of 400 MB/);
});

test('entries that share their data are refused', async () => {
  const bytes = await writeZip({ a: TEXT, b: TEXT });
  bytes.writeUInt32LE(0, bytes.lastIndexOf('PK\x01\x02') + 42);
  await assert.rejects(openZip(bytes, 'a'), /its zip archive is damaged/);
});

test('a password is named', async () => {
  await assert.rejects(readPatched(8, 1), /protected by a password/);
});

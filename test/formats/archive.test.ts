import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { readArchive, writeArchive } from '../../src-main/formats/archive.ts';

function folderWith(t, files) {
  const folder = mkdtempSync(join(tmpdir(), 'intarsia-test-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name = '') => join(folder, name);
}

test('an archive of version 0.1 opens, though its two headers disagree', async (t) => {
  const bytes =
    'UEsDBBQADgAIAICOnV0AAAAAAAAAAAAAAAABAAAAYUvOzytJzSsBAFBLBwipMMX+CQAAAAcAAABQSwECFAAUAAYACACAjp1dqTDF/gkAAAAHAAAAAQAAAAAAAAAAAAAAAAAAAAAAYVBLBQYAAAAAAQABAC8AAAA4AAAAAAA=';
  const at = folderWith(t, { archive: Buffer.from(bytes, 'base64') });
  await readArchive(at('archive'), at, () => {});
  assert.equal(readFileSync(at('a'), 'utf8'), 'content');
});

test('a file of many chunks comes back equal', async (t) => {
  const content = randomBytes(3 * 2 ** 20);
  const at = folderWith(t, { content });
  await writeArchive(at('archive'), new Map([['copy', at('content')]]), () => {});
  await readArchive(at('archive'), at, () => {});
  assert.ok(readFileSync(at('copy')).equals(content));
});

test('a cancelled or failed write leaves the folder as it was', async (t) => {
  const at = folderWith(t, { content: Buffer.alloc(3 * 2 ** 20), archive: 'old' });
  const write = async (path, progress) =>
    writeArchive(path, new Map([['a', at('content')]]), progress);
  const cancel = (fraction) => assert.ok(fraction < 0.5, 'Cancelled');
  await assert.rejects(write(at('archive'), cancel), /Cancelled/);
  await assert.rejects(
    write(at('missing/archive'), () => {}),
    /archive: there is no such file/,
  );
  assert.deepEqual(readdirSync(at()).sort(), ['archive', 'content']);
  assert.equal(readFileSync(at('archive'), 'utf8'), 'old');
});

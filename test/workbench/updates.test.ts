import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findUpdate } from '../../src-main/workbench/updates.ts';
import { failure, serve } from '../support/servers.ts';

process.env.no_proxy = '*';
const page = 'https://releases.example/latest';

test('only a later version is an update', async (t) => {
  const { url } = await serve(t, () => ({ tag_name: 'v0.10.0', html_url: page }));
  const update = { version: '0.10.0', page };
  const found = ['0.9.3', '0.10.0-beta.1', '0.10.0', '1.0.0'].map((own) => findUpdate(url, own));
  assert.deepEqual(await Promise.all(found), [update, update, undefined, undefined]);
});

test('a check that fails says why, and never that all is up to date', async (t) => {
  for (const [answer, cause] of [
    [failure(403), /busy/],
    [failure(404), /no public release/],
    [failure(200, '<html>Log in to the hotel’s network'), /names no release/],
    [() => ({ tag_name: 'v9.0.0', html_url: 'file:///program.exe' }), /names no release/],
  ]) {
    await assert.rejects(findUpdate((await serve(t, answer)).url, '0.1.0'), cause);
  }
});

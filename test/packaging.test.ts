// The quick part of `npm run check:installs`: what is known to break an installed Intarsia.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { shippedModels } from '../src-main/engine/files/catalogue.ts';
import { DOCUMENT_EXTENSIONS } from '../src-main/formats/documents/index.ts';
import { resourcePath } from '../src-main/platform/paths.ts';

const read = (path) => readFileSync(resourcePath(path), 'utf8');

test('no script makes npm prepare the package, which breaks a global install from git', () => {
  const names = Object.keys(JSON.parse(read('package.json')).scripts);
  const preparing = /^(?:build|prepare|prepack|(?:pre|post)?install)$/;
  assert.deepEqual(
    names.filter((name) => preparing.test(name)),
    [],
  );
});

test('no package that a user installs has an install script', () => {
  const { packages } = JSON.parse(read('package-lock.json'));
  const scripted = Object.entries(packages).filter(([, x]) => x.hasInstallScript && !x.dev);
  assert.deepEqual(scripted, []);
});

test('every kind of file that the desktop hands over can be opened', () => {
  const globs = read('packaging/linux/intarsia.xml').match(/(?<=pattern="\*)[.\w]+/g);
  assert.deepEqual(
    globs.filter((x) => !DOCUMENT_EXTENSIONS.includes(x)),
    ['.intarsia'],
  );
});

test('the notices name the base of every shipped model', () => {
  for (const { base } of shippedModels()) {
    assert.ok(read('NOTICE.md').includes(base.repository.split('/')[1]), base.repository);
  }
});

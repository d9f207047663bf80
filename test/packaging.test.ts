// The quick part of `npm run check:installs`: what is known to break an installed Intarsia.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { prepareSigning } from '../scripts/installers/signing.js';
import { binaryIn } from '../scripts/setup/electron.js';
import { ONNX_RUNTIME, VISUAL_CPP_FILES } from '../scripts/setup/visual-cpp.js';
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

const BUILDER = parse(read('packaging/electron-builder.yml'));

test('the Windows installer has each Visual C++ library that ONNX Runtime imports', () => {
  const imported = ['onnxruntime.dll', 'onnxruntime_binding.node'].flatMap((name) =>
    readFileSync(join(ONNX_RUNTIME, name), 'latin1').match(/(?:MSVCP|VCRUNTIME)140\w*\.dll/g),
  );
  assert.deepEqual(new Set(imported.map((name) => name.toLowerCase())), new Set(VISUAL_CPP_FILES));
});

test('the Windows installer is the default for projects only, and offers to open what a Mac does', () => {
  assert.deepEqual(
    [BUILDER.fileAssociations, BUILDER.win.fileAssociations],
    [undefined, undefined],
  );
  const script = read(BUILDER.nsis.include);
  assert.deepEqual(script.match(/(?<=Classes\\)\.[^"\\]+(?=" "")/g), ['.intarsia']);
  assert.deepEqual(
    script.match(/(?<=\{ACTION\} )\w+/g),
    BUILDER.mac.fileAssociations.flatMap(({ ext }) => ext),
  );
});

test('the app asks for the macOS and the processor that ONNX Runtime was built for', () => {
  const library = readFileSync(join(ONNX_RUNTIME, '../../darwin/arm64/libonnxruntime.1.dylib'));
  // The load command LC_BUILD_VERSION, its size and the platform come before the least version.
  const at = library.indexOf(new Uint8Array(Uint32Array.of(0x32, 32, 1).buffer)) + 12;
  assert.equal(BUILDER.mac.minimumSystemVersion, `${library[at + 2]}.${library[at + 1]}`);
  assert.equal(BUILDER.mac.target.arch, 'arm64');
});

test('the program is found in a folder of Electron’s on each system', () => {
  assert.deepEqual(
    ['linux', 'win32', 'darwin'].map((system) => binaryIn('dist', system).replaceAll('\\', '/')),
    ['dist/electron', 'dist/electron.exe', 'dist/Electron.app/Contents/MacOS/Electron'],
  );
});

test('keys that a workflow leaves empty do not count as given', () => {
  const env = { CSC_LINK: '', APPLE_ID: 'me', AZURE_SIGNING_ENDPOINT: '' };
  assert.deepEqual([prepareSigning(env), env], [{}, { APPLE_ID: 'me' }]);
  assert.throws(() => prepareSigning({ AZURE_SIGNING_ENDPOINT: 'here' }), /AZURE_SIGNING_ACCOUNT/);
});

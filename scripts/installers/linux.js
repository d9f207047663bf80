// electron-builder would download Ruby and 7-Zip to make these. dpkg-deb and tar are at hand.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ROOT } from '../setup/commands.js';
import { readJson } from '../setup/packages.js';

const { version, description } = readJson('package.json');
const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;

export const DEB = join(ROOT, 'dist', `intarsia_${version}_${ARCHITECTURE}.deb`);
export const ARCHIVE = join(ROOT, 'dist', `intarsia-${version}-linux-${process.arch}.tar.gz`);

const FILES = {
  'usr/share/applications/intarsia.desktop': 'packaging/linux/intarsia.desktop',
  'usr/share/mime/packages/intarsia.xml': 'packaging/linux/intarsia.xml',
  'usr/share/icons/hicolor/512x512/apps/intarsia.png': 'packaging/icon.png',
  'usr/share/icons/hicolor/scalable/apps/intarsia.svg': 'packaging/icon.svg',
  'usr/share/doc/intarsia/copyright': 'NOTICE.md',
};

/** @param {number} kilobytes */
const control = (kilobytes) => `Package: intarsia
Version: ${version}
Architecture: ${ARCHITECTURE}
Maintainer: Intarsia <${process.env.DEBEMAIL ?? 'intarsia@localhost'}>
Section: text
Priority: optional
Installed-Size: ${kilobytes}
Depends: libgtk-3-0t64 | libgtk-3-0, libasound2t64 | libasound2, libnss3, libgbm1, ca-certificates
Description: ${description}
 Intarsia translates Office documents, web pages and agencies' bilingual files
 with termbases, translation memories and a model that runs on this computer.
`;

/** @param {string} app the folder that electron-builder made */
export function makeDeb(app) {
  const tree = join(ROOT, 'dist', 'deb');
  rmSync(tree, { recursive: true, force: true });
  cpSync(app, join(tree, 'opt/intarsia'), { recursive: true });
  for (const [to, from] of Object.entries(FILES)) cpSync(join(ROOT, from), join(tree, to));
  mkdirSync(join(tree, 'usr/bin'));
  symlinkSync('/opt/intarsia/bin/intarsia', join(tree, 'usr/bin/intarsia'));
  const kilobytes = parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' }));
  mkdirSync(join(tree, 'DEBIAN'));
  writeFileSync(join(tree, 'DEBIAN/control'), control(kilobytes));
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', tree]);
  // Chromium's sandbox needs this where users may not make namespaces, as on Ubuntu 24.04.
  chmodSync(join(tree, 'opt/intarsia/chrome-sandbox'), 0o4755);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', tree, DEB]);
  rmSync(tree, { recursive: true });
  return DEB;
}

/** @param {string} app */
export function makeArchive(app) {
  const rename = `--transform=s,^${basename(app)},intarsia,`;
  const modes = ['--owner=0', '--group=0', '--mode=u=rwX,go=rX'];
  execFileSync('tar', ['-czf', ARCHIVE, rename, ...modes, '-C', dirname(app), basename(app)]);
  return ARCHIVE;
}

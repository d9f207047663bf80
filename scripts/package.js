// Makes the installers for this platform in dist/: npm run package [-- --unpacked]
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeArchive, makeDeb } from './installers/linux.js';
import { thirdPartyLicences } from './installers/licences.js';
import { ROOT } from './setup/commands.js';
import { buildApp, ensureRuntime } from './setup/runtime.js';

const electron = ensureRuntime();
const dist = join(ROOT, 'dist');
buildApp(electron);
mkdirSync(dist, { recursive: true });
writeFileSync(join(dist, 'THIRD-PARTY.txt'), thirdPartyLicences());

const isLinux = process.platform === 'linux';
const { build } = await import('electron-builder');
await build({
  projectDir: ROOT,
  publish: 'never',
  config: {
    extends: 'packaging/electron-builder.yml',
    ...(isLinux && { electronDist: dirname(electron) }),
  },
});
if (isLinux && !process.argv.includes('--unpacked')) {
  const app = join(
    dist,
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
  );
  console.log([makeDeb(app), makeArchive(app)].join('\n'));
}

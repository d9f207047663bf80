// Makes the installers for this platform in dist/: npm run package [-- --unpacked]
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeArchive, makeDeb } from './installers/linux.js';
import { thirdPartyLicences } from './installers/licences.js';
import { prepareSigning } from './installers/signing.js';
import { ROOT } from './setup/commands.js';
import { readJson } from './setup/packages.js';
import { buildApp, ensureRuntime } from './setup/runtime.js';
import { bundleVisualCpp } from './setup/visual-cpp.js';

const electron = ensureRuntime();
const dist = join(ROOT, 'dist');
buildApp(electron);
mkdirSync(dist, { recursive: true });
writeFileSync(join(dist, 'THIRD-PARTY.txt'), thirdPartyLicences());

if (process.platform === 'win32') bundleVisualCpp();

/** On Linux the installers take the Electron that is here, which may be an older one. */
function ownElectron() {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const version = `${execFileSync(electron, ['-p', 'process.versions.electron'], { env })}`.trim();
  if (version !== readJson('package.json').devDependencies.electron) {
    console.error(`These installers get Electron ${version}. They are for trials, not for users.`);
  }
  return { electronDist: dirname(electron), electronVersion: version };
}

// An installer that a workflow makes looks for updates among that repository's releases.
const { GITHUB_API_URL: api, GITHUB_REPOSITORY: repository } = process.env;
const latestRelease = api && repository && `${api}/repos/${repository}/releases/latest`;

const isLinux = process.platform === 'linux';
const { build } = await import('electron-builder');
await build({
  projectDir: ROOT,
  publish: 'never',
  config: {
    extends: 'packaging/electron-builder.yml',
    ...prepareSigning(process.env),
    ...(latestRelease && { extraMetadata: { latestRelease } }),
    ...(isLinux && ownElectron()),
  },
});
if (isLinux && !process.argv.includes('--unpacked')) {
  const app = join(
    dist,
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
  );
  console.log([makeDeb(app), makeArchive(app)].join('\n'));
}

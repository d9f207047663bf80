// Tries an installed `intarsia` command as an ordinary user with an empty home folder.
import assert from 'node:assert/strict';
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { chownSync, copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { resourcePath } from '../../src-main/platform/paths.ts';

export const IS_ROOT = process.getuid?.() === 0;
const NOBODY = 65_534;
const DATA = '.local/share/intarsia';
const PATIENCE_SECONDS = 300;

export interface User {
  readonly home: string;
  /** Gives what the command printed, and throws if it fails. */
  run(command: string, ...args: string[]): string;
  /** In a process group of its own. */
  start(command: string, ...args: string[]): ChildProcess;
}

/** The user keeps the settings for proxies and registries, and gets the Electron that is here. */
export function newUser(home: string, models: string): User {
  const ids = IS_ROOT ? { uid: NOBODY, gid: NOBODY } : {};
  for (const folder of [home, models]) {
    mkdirSync(folder, { recursive: true });
    if (IS_ROOT) chownSync(folder, NOBODY, NOBODY);
  }
  const own = /^(?:npm_(?!config_registry)|XDG_|ELECTRON_|INTARSIA_|INIT_CWD|CI$)/;
  const inherited = Object.entries(process.env).filter(([name]) => !own.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    HOME: home,
    INTARSIA_MODELS: models,
    ELECTRON_OVERRIDE_DIST_PATH: join(dirname(home), 'electron'),
  };
  const options = { ...ids, env, cwd: home };
  return {
    home,
    run: (command, ...args) =>
      execFileSync(command, args, { ...options, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] }),
    start: (command, ...args) =>
      spawn(command, args, { ...options, detached: true, stdio: ['ignore', 2, 'pipe'] }),
  };
}

const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 47>> stream
BT /F 12 Tf 72 500 Td (Close the valve.) Tj ET
endstream endobj
trailer <</Root 1 0 R>>`;

/** Translates the example with its glossary and the real model, and reads a PDF, whose reader loads late. */
export function tryCommands({ home, run }: User, intarsia: string): void {
  const [document, glossary] = ['pump-manual.docx', 'pump-glossary.csv'] as const;
  for (const name of [document, glossary])
    copyFileSync(resourcePath('examples', name), join(home, name));
  const pair = ['--from', 'en', '--to', 'de'];
  run(intarsia, 'termbase', 'import', glossary, '--db', 'terms.db', '--json');
  run(intarsia, 'translate', document, ...pair, '--termbase', 'terms.db', '-o', 'out.docx');
  assert.match(run(intarsia, 'segments', 'out.docx', '--from', 'de'), /Rückschlagklappe/);
  writeFileSync(join(home, 'page.pdf'), PDF);
  assert.match(run(intarsia, 'segments', 'page.pdf', '--from', 'en'), /Close the valve/);
}

function machineDrafts(home: string): number {
  const folder = join(home, DATA, 'projects');
  const name = existsSync(folder) && readdirSync(folder).find((file) => file.endsWith('.db'));
  if (!name || !existsSync(join(folder, `${name}-wal`))) return 0;
  const db = new Database(join(folder, name), { readonly: true });
  try {
    const query = "SELECT count(*) FROM segments WHERE origin = 'machine'";
    return db.prepare(query).pluck().get() as number;
  } finally {
    db.close();
  }
}

/** Chromium's sandbox puts a page in a namespace of its own, under a filter of system calls. */
function isSandboxed(pid: string): boolean {
  const confinement = (id: string): { depth: number; filters: number } => {
    const path = `/proc/${id}/status`;
    const status = existsSync(path) ? readFileSync(path, 'utf8') : '';
    return {
      depth: /^NSpid:.*/m.exec(status)?.[0].split('\t').length ?? 0,
      filters: Number(/^Seccomp_filters:\s*(\d+)/m.exec(status)?.[1]),
    };
  };
  const [ours, theirs] = [confinement('self'), confinement(pid)];
  return theirs.depth > ours.depth && theirs.filters > ours.filters;
}

/** Opens the example in the window, and waits for its engine. Says whether the page is sandboxed. */
export async function tryWindow({ home, start }: User, intarsia: string): Promise<boolean> {
  const display = start('xvfb-run', '-a', intarsia, '--example');
  let said = '';
  display.stderr!.on('data', (text) => (said += text));
  try {
    for (let waited = 0; machineDrafts(home) === 0; waited++) {
      assert.equal(display.exitCode, null, `The window closed.\n${said}`);
      assert.ok(waited < PATIENCE_SECONDS, `The window translated nothing.\n${said}`);
      await setTimeout(1000);
    }
    assert.doesNotMatch(readFileSync(join(home, DATA, 'intarsia.log'), 'utf8'), /failed|ended/);
    const session = execFileSync('pgrep', ['-s', `${display.pid}`], { encoding: 'utf8' });
    return session.trim().split('\n').some(isSandboxed);
  } finally {
    if (display.exitCode === null) process.kill(-display.pid!);
  }
}

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { intarsia } from '../support/cli.ts';
import { readRows, writeRows } from '../support/review.ts';
import { fileOf } from '../support/scratch.ts';
import { tbxOf } from '../support/termbases.ts';

const TBX = tbxOf({ 1: 'en:valve, en:fitting, de:-Ventil, de:+Armatur, de:Hahn, fr:' });

test('import counts concepts, terms and skipped ones; export follows the extension', () => {
  const cwd = dirname(fileOf('a.tbx', TBX));
  const imported = intarsia(['termbase', 'import', 'a.tbx', '--db', 't.db', '--json'], { cwd });
  const [{ concepts, terms, skipped }] = imported.rows();
  assert.deepEqual({ concepts, terms, skipped }, { concepts: 1, terms: 5, skipped: 1 });
  assert.match(imported.stderr, /a\.tbx: Empty terms, skipped: 1 \(line 3\)/);
  assert.equal(intarsia(['termbase', 'export', '--db', 't.db', '-o', 'b.csv'], { cwd }).status, 0);
  assert.match(readFileSync(join(cwd, 'b.csv'), 'utf8'), /^1,de,Ventil,deprecated,/m);
});

test('bad input exits with 1 and makes no file; wrong usage exits with 2', () => {
  const cwd = dirname(fileOf('cut.tbx', TBX.slice(0, 150)));
  for (const [args, status, message] of [
    ['import cut.tbx --db t.db', 1, /cut\.tbx, line 3: the file is cut off/],
    ['export --db t.db -o b.tbx', 1, /t\.db: there is no such file/],
    ['import cut.tbx', 2, /--db is required/],
  ]) {
    const result = intarsia(['termbase', ...args.split(' ')], { cwd });
    assert.equal(result.status, status);
    assert.match(result.stderr, message);
  }
  assert.deepEqual(readdirSync(cwd), ['cut.tbx']);
});

const GLOSSARY = `ID,en,de,fr,Status,Domain
1,valve,Armatur,vanne,,Pipes
2,safety valve,Sicherheitsventil,soupape,draft,Pipes
3,bank,Bank,banque,,Finance`;

/** A termbase of the glossary, and a function that runs a command on it. */
function termbaseOfGlossary() {
  const cwd = dirname(fileOf('a.csv', GLOSSARY));
  const run = (args) => intarsia(['termbase', ...args.split(' '), '--db', 't.db'], { cwd });
  const termsOf = (args = '') => {
    assert.equal(run(`export -o out.csv ${args}`.trim()).status, 0);
    return readFileSync(join(cwd, 'out.csv'), 'utf8').match(/(?<=^\d,en,)[^,]+/gm);
  };
  assert.match(run('import a.csv --dry-run').stdout, /3 concepts \(3 new/);
  assert.deepEqual(readdirSync(cwd), ['a.csv']);
  run('import a.csv');
  return { cwd, run, termsOf };
}

test('an export is narrowed by --search, --domain and --pending, and names what it leaves out', () => {
  const { cwd, run, termsOf } = termbaseOfGlossary();
  assert.deepEqual(termsOf('--search Armaturen'), ['valve']);
  assert.deepEqual(termsOf('--domain Finance'), ['bank']);
  assert.deepEqual(termsOf('--pending'), ['safety valve']);
  const mistyped = run('export -o none.csv --domain Finnance');
  assert.deepEqual([mistyped.status, /no concept matches/.test(mistyped.stderr)], [1, true]);

  assert.match(
    run('export -o b.tbx --format tbx-basic').stderr,
    /cannot hold terms that are not approved/,
  );
  assert.match(run('export -o b.html').stderr, /choose them with --from and --to/);
  run('export -o b.html --from en --to fr');
  assert.match(readFileSync(join(cwd, 'b.html'), 'utf8'), />bank<.*>banque</);
  run('export -o b.xml --format multiterm');
  assert.ok(readdirSync(cwd).includes('b.xdt'));
});

test('--dry-run lists a newer glossary’s changes, and --remove-missing removes what it lacks', () => {
  const { cwd, run, termsOf } = termbaseOfGlossary();
  writeFileSync(
    join(cwd, 'a.csv'),
    GLOSSARY.replace('Armatur', 'Hahn').replace('Pipes', 'Taps').replace(/\n3.*/, ''),
  );
  const { stdout } = run('import a.csv --dry-run --remove-missing');
  assert.match(
    stdout,
    /^changed\t.*\tRemoved Armatur; Added Hahn; Changed domains to “Taps”\nremoved\tbank/,
  );
  assert.deepEqual(termsOf('--search Armatur'), ['valve']);
  assert.match(run('import a.csv').stderr, /1 concept no longer in the file, kept/);
  run('import a.csv --remove-missing');
  assert.deepEqual(termsOf(), ['valve', 'safety valve']);
});

test('a reviewer’s cell that was also changed here is taken only with --take-theirs', async () => {
  const { cwd, run, termsOf } = termbaseOfGlossary();
  const path = join(cwd, 'review.xlsx');
  run('export -o review.xlsx --format review --from en --to de');
  const [row] = await readRows(path);
  await writeRows(path, [{ ...row, 'Source (en)': 'tap' }]);
  run('import review.xlsx');
  await writeRows(path, [{ ...row, 'Source (en)': 'fitting' }]);
  assert.match(run('import review.xlsx').stderr, /row 2: conflict in .* Yours stands/);
  assert.equal(termsOf()[0], 'tap');
  run('import review.xlsx --take-theirs');
  assert.equal(termsOf()[0], 'fitting');
});

import assert from 'node:assert/strict';
import { linkSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { intarsia } from '../support/cli.ts';
import { tmx, tu } from '../support/memory.ts';
import { scratchFolder } from '../support/scratch.ts';

const FILES = {
  'a.txt': 'Close the valve.',
  't.csv': 'English,German\nvalve,Armatur\n',
  'm.tmx': tmx(tu('The valve', 'Das Ventil')),
};

test('no command writes over one of its inputs, under any name', () => {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  // Windows lets only an administrator make a symbolic link.
  const link = process.platform === 'win32' ? linkSync : symlinkSync;
  link(join(cwd, 't.csv'), join(cwd, 'soft.tmx'));
  linkSync(join(cwd, 'm.tmx'), join(cwd, 'hard.xlsx'));
  const translate = 'translate a.txt --from en --to de --engine copy';
  for (const command of [
    `${translate} --termbase t.csv -o t.csv`,
    `${translate} --reference t.csv -o absent/../t.csv`,
    `${translate} --memory m.tmx --output=./m.tmx`,
    `${translate} -o a.txt`,
    'repair m.tmx --termbase t.csv -o soft.tmx',
    'analyse a.txt --memory m.tmx -o hard.xlsx',
    'termbase extract m.tmx --from en --to de -o hard.xlsx',
    'termbase import t.csv --db soft.tmx',
    'termbase export --db t.csv -o t.csv',
    'memory import m.tmx --db hard.xlsx',
    'memory export --db hard.xlsx -o m.tmx',
  ]) {
    const { status, stderr } = intarsia(command.split(' '), { cwd });
    assert.match(stderr, /would overwrite the input/, command);
    assert.equal(status, 1, command);
  }
  for (const [name, text] of Object.entries(FILES)) {
    assert.equal(readFileSync(join(cwd, name), 'utf8'), text);
  }
});

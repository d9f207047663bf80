import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { segmentShape } from '../../src-main/api/request.ts';
import { createGrants } from '../../src-main/app/grants.ts';
import { parseOpening } from '../../src-main/app/arguments.ts';
import { changeSettings, readSettings } from '../../src-main/app/settings.ts';
import { Cancelled, createTasks } from '../../src-main/app/tasks.ts';
import { seg } from '../support/notation.ts';
import { scratchFolder } from '../support/scratch.ts';

test('a token names only the file that was chosen, and only for that use', () => {
  const grants = createGrants();
  const file = grants.grant(join('jobs', 'a.docx'), 'read');
  assert.equal(file.name, 'a.docx');
  assert.equal(grants.pathOf({ ...file, name: 'b.docx' }, 'read'), join('jobs', 'a.docx'));
  assert.throws(() => grants.pathOf(file, 'write'), /not chosen/);
  assert.throws(() => grants.pathOf({ token: 'a.docx', name: 'a.docx' }, 'read'), /not chosen/);
});

test('a task is listed while it runs, and a cancelled one is no failure', async () => {
  const reports = [];
  const tasks = createTasks((running) => reports.push(running.map(({ label }) => label)));
  const task = tasks.run('Importing', async ({ signal }) => {
    await once(signal, 'abort');
    throw new Error('stopped');
  });
  tasks.cancel(1);
  await assert.rejects(task, Cancelled);
  assert.deepEqual(reports, [['Importing'], []]);
});

test('one damaged setting costs no other', () => {
  process.env.INTARSIA_HOME = scratchFolder();
  writeFileSync(
    join(process.env.INTARSIA_HOME, 'settings.json'),
    '{"theme":"dark","textSize":"x"}',
  );
  changeSettings({ showSpaces: true });
  const { theme, textSize, showSpaces } = readSettings();
  assert.deepEqual([theme, textSize, showSpaces], ['dark', 15, true]);
});

test('the file on a command line is told from the flags and the app’s own folder', () => {
  const path = resolve('jobs', 'a.docx');
  assert.deepEqual(parseOpening(['electron', '--no-sandbox', '.', 'a.docx'], 'jobs', true), {
    example: false,
    path,
  });
  assert.deepEqual(parseOpening(['intarsia', 'a.docx'], 'jobs', false), { example: false, path });
  assert.deepEqual(parseOpening(['electron', '.', '--example'], '', true), {
    example: true,
    path: undefined,
  });
});

test('a segment with its tags out of order or outside its text is refused', () => {
  const { text, tags } = seg('a<1>b</1>');
  assert.ok(segmentShape.safeParse({ text, tags }).success);
  assert.ok(!segmentShape.safeParse({ text, tags: tags.toReversed() }).success);
  assert.ok(!segmentShape.safeParse({ text: 'a', tags }).success);
});

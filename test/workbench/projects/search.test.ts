import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setLocked } from '../../../src-main/workbench/projects/editing.ts';
import { filterSegments, firstOfKind } from '../../../src-main/workbench/projects/filter.ts';
import { previewReplace, replaceAll } from '../../../src-main/workbench/projects/replacing.ts';
import { compileSearch } from '../../../src-main/workbench/projects/search.ts';
import {
  createProject,
  documentOf,
  jobOf,
  openJob,
  withValveTerm,
} from '../../support/projects.ts';

const search = (text, options) => ({
  text,
  regex: false,
  matchCase: false,
  wholeWords: false,
  ...options,
});
const found = (text, within, options) =>
  compileSearch(search(text, options))(within).map(({ start, end }) => within.slice(start, end));

test('plain text is taken literally, in any case, and whole words know umlauts', () => {
  assert.deepEqual(found('c++ (a.b)', 'C++ (A.B), c++ (axb)'), ['C++ (A.B)']);
  assert.deepEqual(found('öl', 'Öl, Heizöl, Öle, öl', { wholeWords: true }), ['Öl', 'öl']);
  assert.deepEqual(found('öl', 'Öl öl', { matchCase: true }), ['öl']);
});

test('a regular expression gives UTF-16 spans and no empty matches', () => {
  assert.deepEqual(found('ä\\pL+|x*', '😀 Ärzte', { regex: true }), ['Ärzte']);
  assert.throws(() => found('(a', '', { regex: true }), /not valid: missing closing \)/);
  assert.throws(() => found('a(?=b)', '', { regex: true }), /look-around/);
});

test('a pattern that would backtrack for ever ends', () => {
  assert.deepEqual(found('(a+)+$', `${'a'.repeat(5000)}!`, { regex: true }), []);
});

test('the filter combines file, kind, side and text', async () => {
  const files = [documentOf(['Close the valve.', 'Stop.']), documentOf(['Open the valve.'])];
  const job = openJob(createProject(files, withValveTerm()));
  job.type(1, 'Schließen Sie das Ventil.');
  job.translate(2, 'Halt.');
  const numbers = async (filter) => {
    const all = { fileId: null, kind: 'all', side: 'both', search: search(''), ...filter };
    return (await filterSegments(job.project, all)).map((id) =>
      job.project.outline.numbers.get(id),
    );
  };
  assert.deepEqual(await numbers({ search: search('VALVE') }), [1, 3]);
  assert.deepEqual(await numbers({ search: search('valve'), side: 'target' }), []);
  assert.deepEqual(await numbers({ search: search('valve'), fileId: 2 }), [3]);
  assert.deepEqual(await numbers({ kind: 'unconfirmed' }), [1, 3]);
  assert.deepEqual(await numbers({ kind: 'findings' }), [1]);
  assert.equal(await firstOfKind(job.project, [2, 3, 1].map(job.idOf), 'unconfirmed'), job.idOf(3));
});

test('replacing spares tags and locked segments, and is one undo step', async () => {
  const job = jobOf(['A <b>pump</b>.', 'B <b>pump</b>.', 'C pump.', 'D pump.', 'E pump.']);
  const before = [
    '<1>Pumpe 1</1>.',
    'Pum<1>pe</1> 2.',
    'Pumpe 3.',
    'Pumpe 4, Pumpe 5.',
    'Pumpe 6.',
  ];
  before.forEach((text, index) => job.translate(index + 1, text));
  setLocked(job.project, job.idOf(3), true);
  const request = {
    fileId: null,
    search: search('Pumpe (\\d)', { regex: true }),
    replacement: '$$P$1',
  };

  const { segments, places, spared } = await previewReplace(job.project, request);
  assert.deepEqual([segments.length, places, spared], [3, 4, 2]);
  assert.deepEqual(job.targets(), before);

  assert.equal(replaceAll(job.project, request, segments.slice(0, 2)).changed, 2);
  assert.deepEqual(job.targets(), ['<1>$P1</1>.', before[1], before[2], '$P4, $P5.', before[4]]);
  assert.equal(job.segment(1).state, 'draft');
  job.project.undo();
  assert.deepEqual(job.targets(), before);
  assert.equal(job.segment(1).state, 'confirmed');
});

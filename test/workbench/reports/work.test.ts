import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NO_WORK } from '../../../src-main/store/projects/segments.ts';
import { conceptSource } from '../../../src-main/terms/source.ts';
import { reportPostEditing } from '../../../src-main/workbench/reports/post-editing.ts';
import { reportTerms, termSheets } from '../../../src-main/workbench/reports/terms.ts';
import { EN_DE } from '../../support/memory.ts';
import { seg } from '../../support/notation.ts';

const segment = (source, target, more = {}) => ({
  ...NO_WORK,
  ...{ id: 1, number: 1, file: 'a.docx', words: source.split(' ').length, state: 'confirmed' },
  ...{ source: seg(source), target: target && seg(target), ...more },
});

test('edit distance and speed count confirmed work, by how it began', () => {
  const machine = (text, editMs) => ({ origin: 'machine', suggestion: seg(text), editMs });
  const { total, suggested, byStart, byDistance } = reportPostEditing([
    segment('Stop it', 'Halte an!!', machine('Halte an!!', 0)),
    segment('Stop it now', 'Halte ein!', machine('Halte ein.', 9000)),
    segment('Go', 'Los', { origin: 'human', editMs: 3000 }),
    segment('Draft', 'Entwurf', { ...machine('x', 5000), state: 'draft' }),
    segment('Go', 'Los', { origin: 'repetition' }),
  ]);
  assert.deepEqual(
    [total.segments, total.words, total.seconds, total.wordsPerHour],
    [3, 6, 12, 1200],
  );
  assert.equal(suggested.distance, 0.05);
  assert.deepEqual(
    byStart.map(({ title }) => title),
    ['Machine translation', 'Typed from scratch'],
  );
  assert.deepEqual(
    byDistance
      .slice(0, 3)
      .map(({ title, segments, wordsPerHour }) => [title, segments, wordsPerHour]),
    [
      ['Unchanged', 1, null],
      ['1–10%', 1, 1200],
      ['11–20%', 0, null],
    ],
  );
});

test('each occurrence of a term is reported with its form or its waiver', () => {
  const terms = [
    { language: 'en', text: 'valve', status: 'preferred' },
    { language: 'de', text: 'Armatur', status: 'preferred' },
    { language: 'de', text: 'Ventil', status: 'forbidden' },
  ];
  const waivers = [
    { key: 'missing-term:valve', message: '', reason: 'A pronoun reads better', at: 5 },
  ];
  const report = reportTerms(
    [
      segment('Open the valves, then shut the valves.', 'Armaturen öffnen, dann sie schließen.', {
        waivers,
      }),
      segment('A valve.', 'Ein Ventil.', { waivers }),
      segment('A valve.', 'Ein Ding.'),
      segment('A valve.', null),
      segment('A valve.', 'Ein Ding.', { locked: true }),
      segment('A valve.', null, { locked: true }),
    ],
    [conceptSource('Pumps', [{ id: '1', terms }], true)],
    EN_DE,
  );
  assert.deepEqual(
    report.uses.map(({ status, form, locked }) => `${status} ${locked ? 'locked' : form}`.trim()),
    ['used Armaturen', 'waived', 'forbidden Ventil', 'missing', 'untranslated', 'missing locked'],
  );
  const [summary, occurrences, waived] = termSheets(report);
  assert.deepEqual(summary.rows, [['valve', 'Armatur', 'Armaturen', 6, 1, 1, 1, 2, 1]]);
  assert.equal(occurrences.rows.at(-1)[7], 'Missing (locked)');
  assert.equal(waived.rows[0][8], 'A pronoun reads better');
});

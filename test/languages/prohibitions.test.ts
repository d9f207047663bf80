// One negation that serves several verbs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { repeatedNegations } from '../../src-main/decoding/annotation.ts';
import { compareFacts } from '../../src-main/facts/compare.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { splice } from '../../src-main/text/splice.ts';
import { EN_DE } from '../support/memory.ts';

const asRead = (text) =>
  splice(
    plainSegment(text),
    repeatedNegations(text, 'en').map((each) => ({ ...each, text: each.replacement })),
  ).text;

test('the model reads each verb of a prohibition with a negation of its own', () => {
  for (const marked of [
    'Do not bend the cable [or|and do not] pull it.',
    'Warning: never cover the vents [or|and never] block the outlet.',
    'Do not remove the label[,|, do not] paint over it [or|and do not] damage it.',
    'DO NOT OPEN THE COVER [OR|and do not] TOUCH THE FAN.',
    'Do not let water in [or|and do not] let the cable get wet.',
    'Do not open or modify the housing.',
    'Do not plug in or unplug the cable.',
    'Do not use petrol or alcohol.',
    'Do not spray wax onto belts or exhaust parts.',
    'Do not overload the shelf or it will break.',
    'Do not forget to save the file or print it.',
    'Do not use it if you drop it or damage it.',
    'Do not pull the cable, use the plug.',
  ]) {
    const [written, read] = ['$1', '$2'].map((side) => marked.replace(/\[(.*?)\|(.*?)\]/g, side));
    assert.equal(asRead(written), read);
  }
});

test('a translation may repeat the negation, and must not ask for what is forbidden', () => {
  const lost = (target, source = 'Do not touch the blade or try to sharpen it.') =>
    compareFacts(source, target, EN_DE).map((each) => [each.aspect, each.source?.text]);
  assert.deepEqual(
    lost('Berühren Sie das Messer nicht und versuchen Sie nicht, es zu schärfen.'),
    [],
  );
  assert.deepEqual(lost('Das Messer nicht berühren oder zu schärfen versuchen.'), []);
  assert.deepEqual(lost('Berühren oder schärfen Sie das Messer nicht.'), []);
  assert.deepEqual(lost('Berühren Sie das Messer nicht und versuchen Sie, es zu schärfen.'), [
    ['negation', 'Do not'],
  ]);
  assert.deepEqual(
    lost(
      'Öffnen oder zerdrücken Sie sie nicht, und waschen Sie sich.',
      'Do not open or crush them, and wash yourself.',
    ),
    [],
  );
});

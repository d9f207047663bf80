import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  canJoin,
  canSplit,
  joinSegments,
  splitSegment,
} from '../../../src-main/formats/documents/resegment.ts';
import { docx, paragraphsOf } from '../../support/docx.ts';
import { seg, show } from '../../support/notation.ts';
import { exported, inCapitals, segmentsOf } from './round-trip.ts';
import { file } from './samples.ts';

const word = (...blocks) => file('a.docx', docx(blocks));

test('neighbours join within a paragraph, and nowhere else', () => {
  const [a, b, c, d] = segmentsOf(word('One. Two. Three.', 'Four.'));
  assert.deepEqual([canJoin(a, b), canJoin(b, c)], [true, true]);
  assert.deepEqual(
    [canJoin(a, c), canJoin(b, a), canJoin(c, d), canJoin(a, { ...b, locked: true })],
    [false, false, false, false],
  );
  assert.throws(() => joinSegments(c, d), /one paragraph/);
});

test('a join keeps both translations, with their tags renumbered', () => {
  const document = word('A <i>red</i> pump. <b>Stop.</b> Go on now.');
  const [a, b, c] = segmentsOf(document);
  const joined = joinSegments(
    { ...a, target: seg('Eine <1>rote</1> Pumpe.'), state: 'confirmed' },
    { ...b, target: seg('Halt.') },
  );
  assert.equal(show(joined.source), 'A <1>red</1> pump. <2>Stop.</2>');
  assert.equal(show(joined.target), 'Eine <1>rote</1> Pumpe. <2>Halt.</2>');
  assert.deepEqual(
    [joined.id, joined.state, joined.tagLabels],
    [a.id, 'draft', { 1: 'italic', 2: 'bold' }],
  );
  assert.deepEqual(paragraphsOf(exported(document, [joined, c]).bytes), [
    'Eine <i>rote</i> Pumpe. <b>Halt.</b> Go on now.',
  ]);
});

test('a split inside a pair gives each half its own, and its part of the translation', () => {
  const [segment] = segmentsOf(word('Close the <b>red valve</b> at once.'));
  const [first, second] = splitSegment(
    { ...segment, target: seg('Die <1>rote Armatur</1> zu.') },
    13,
  );
  assert.deepEqual([first.source, first.target, second.source].map(show), [
    'Close the <1>red</1>',
    'Die <1>rote</1>',
    '<1>valve</1> at once.',
  ]);
  assert.equal(show(second.target), '<1>Armatur</1> zu.');
  assert.notEqual(first.id, second.id);
});

test('a split needs text on both sides, and parts no character', () => {
  const [segment] = segmentsOf(word('a😀e\u0301 b'));
  assert.deepEqual(
    [-1, 0, 1, 2, 3, 4, 5, 7].filter((offset) => canSplit(segment, offset)),
    [1, 3, 5],
  );
});

test('after any splits and joins the document exports the same', () => {
  const token = fc.constantFrom('Stop. ', 'go on ', 'Now! ', '12. ', '<b>', '<i>', 'x');
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat(), fc.nat(20)), { maxLength: 8 });
  fc.assert(
    fc.property(fc.array(token, { maxLength: 14 }), steps, (tokens, edits) => {
      const document = word(`Begin ${tokens.join('')}end.`);
      let segments = segmentsOf(document);
      const expected = paragraphsOf(exported(document, inCapitals(segments)).bytes);
      for (const [joins, pick, offset] of edits) {
        const at = pick % segments.length;
        if (joins && segments[at + 1])
          segments = segments.toSpliced(at, 2, joinSegments(segments[at], segments[at + 1]));
        else if (canSplit(segments[at], offset))
          segments = segments.toSpliced(at, 1, ...splitSegment(segments[at], offset));
      }
      assert.deepEqual(paragraphsOf(exported(document, inCapitals(segments)).bytes), expected);
    }),
    { seed: 13, numRuns: 100 },
  );
});

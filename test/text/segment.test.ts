import assert from 'node:assert/strict';
import { test } from 'node:test';
import { canonicalLanguage } from '../../src-main/text/language.ts';
import { isWellNested, mapText, sameSegment } from '../../src-main/text/segment.ts';
import { seg, show } from '../support/notation.ts';

test('tags follow their text when its length changes', () => {
  const upper = mapText(seg('Die <1>große</1> Pumpe<2/>'), (text) => text.toUpperCase());
  assert.equal(show(upper), 'DIE <1>GROSSE</1> PUMPE<2/>');
});

test('segments differ by the place of a tag', () => {
  assert.ok(sameSegment(seg('a<1/>b'), seg('a<1/>b')));
  assert.ok(!sameSegment(seg('a<1/>b'), seg('ab<1/>')));
});

test('crossed and unclosed pairs are not well nested', () => {
  assert.ok(isWellNested(seg('<1>a<2>b</2><3/></1>').tags));
  assert.ok(!isWellNested(seg('<1>a<2>b</1></2>').tags));
  assert.ok(!isWellNested(seg('<1>a').tags));
});

test('language codes are read as people write them', () => {
  const codes = ['DE', 'nl-nl', 'zh_Hans', 'ger', 'xx', 'klingon!', ''];
  assert.deepEqual(codes.map(canonicalLanguage), [
    ...['de', 'nl-NL', 'zh-Hans', 'de'],
    ...[undefined, undefined, undefined],
  ]);
});

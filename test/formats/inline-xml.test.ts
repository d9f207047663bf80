import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readInlineXml } from '../../src-main/formats/inline-xml.ts';
import { seg, show } from '../support/notation.ts';

test('a line is read as tags and text, and written back as it came', () => {
  const lines = {
    'Press <g id="48">OK</g>.<x/>': 'Press <1>OK</1>.<2/>',
    'A & B < C': 'A & B < C',
    '<b>A &amp; B &lt; C</b>': '<1>A & B < C</1>',
    'one<br>two</i>': 'one<1/>two<2/>',
    '<b><i>crossed</b></i>': '<1><2/>crossed</1><3/>',
  };
  for (const [line, notation] of Object.entries(lines)) {
    const { segment, write } = readInlineXml(line);
    assert.equal(show(segment), notation);
    assert.equal(write(segment), line);
  }
});

test('a span is found again among markup and entities', () => {
  const { write, locate } = readInlineXml('<b class="x">a</b> &amp; b');
  const target = seg('R & D: <1>Armatur</1>');
  const { start, end } = locate(target, { start: 7, end: 14 });
  assert.equal(write(target).slice(start, end), 'Armatur');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { languageOf } from '../../src-main/languages/registry.ts';
import { inflectTerm } from '../../src-main/terms/matching.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { splice } from '../../src-main/text/splice.ts';

/** The text with the term in place of the words in brackets. A `+` after them makes the source a plural, and a `-` a singular. */
function substituted(language, marked, text) {
  const [, before, old, sign, after] = /^(.*)\[(.*)\]([+-]?)(.*)$/.exec(marked);
  const place = { start: before.length, end: before.length + old.length };
  const draft = before + old + after;
  const term = inflectTerm({ language, text });
  const isPlural = sign ? sign === '+' : undefined;
  const [edit] = languageOf(language).substitute({ text: draft, place, term, isPlural });
  return splice(plainSegment(draft), edit).text;
}

/** Each line is a marked text, a term and the repair, with bars between them. */
export function testRepairs(language, table) {
  for (const line of table.trim().split('\n')) {
    const [marked, term, repaired] = line.trim().split(' | ');
    test(`${language}: ${marked} (${term})`, () =>
      assert.equal(substituted(language, marked, term), repaired));
  }
}

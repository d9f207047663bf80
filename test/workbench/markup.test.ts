// What the markup within a text means for drafts, matches, counts and the import's preview.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { translateWithPlaceholders } from '../../src-main/workbench/drafting/placeholders.ts';
import { previewMarkup } from '../../src-main/workbench/projects/markup-preview.ts';
import { seg, show } from '../support/notation.ts';
import { fileOf } from '../support/scratch.ts';

/** The draft by an engine that knows these sources and copies any other, and what it was asked. */
async function drafted(source, labels, known, contextId) {
  const asked = [];
  const translate = async (request) => {
    asked.push(show(request.source));
    return { target: seg(known[asked.at(-1)] ?? asked.at(-1)), warnings: [] };
  };
  const { target } = await translateWithPlaceholders(
    translate,
    { source: seg(source), terms: [] },
    labels,
    contextId,
  );
  return [show(target), asked.length];
}

test('a count is shown to the engine as a number of its plural form', async () => {
  const known = { '25 files in <2/>': 'In <2/>: 25 Dateien', '1 file': '1 Datei' };
  assert.deepEqual(await drafted('<1/> files in <2/>', { 1: '%d', 2: '%s' }, known), [
    'In <2/>: <1/> Dateien',
    1,
  ]);
  assert.deepEqual(await drafted('<1/> file', { 1: '#' }, known, '[one]'), ['<1/> Datei', 1]);
});

test('if the number does not come back, the tag is translated as a tag', async () => {
  const known = { '1 file': 'Eine Datei', '<1/> file': '<1/> Datei' };
  assert.deepEqual(await drafted('<1/> file', { 1: '#' }, known, '[one]'), ['<1/> Datei', 2]);
});

test('a string that is only copied is asked again with numbers', async () => {
  const known = { '25 liked 36': '36 gefiel 25' };
  assert.deepEqual(await drafted('<1/> liked <2/>', { 1: '{a}', 2: '{b}' }, known), [
    '<2/> gefiel <1/>',
    2,
  ]);
});

test('the preview names each syntax with an example, and passes over a damaged file', async () => {
  const paths = [
    fileOf('a.json', '{"a": "Hi %s", "b": "<b>Bye</b> now, %s", "c": "Part X-1"}'),
    fileOf('b.json', '{'),
  ];
  const found = await previewMarkup({ paths, options: { from: 'en', patterns: ['X-\\d'] } });
  assert.deepEqual(
    found.map(({ syntax, segments, written, source }) => [
      syntax,
      segments,
      written.text,
      show(source),
    ]),
    [
      ['Placeholders', 2, '<b>Bye</b> now, %s', '<1>Bye</1> now, <2/>'],
      ['HTML', 1, '<b>Bye</b> now, %s', '<1>Bye</1> now, <2/>'],
      ['Your patterns', 1, 'Part X-1', 'Part <1/>'],
    ],
  );
  await assert.rejects(
    previewMarkup({ paths, options: { from: 'en', patterns: ['('] } }),
    /The pattern \(/,
  );
});

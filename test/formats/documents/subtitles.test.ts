import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkSubtitles } from '../../../src-main/checks/subtitles.ts';
import { seg } from '../../support/notation.ts';
import { contentOf, exported, segmentsOf, sourcesOf, translated } from './round-trip.ts';
import { file } from './samples.ts';

const srt = (...bodies) =>
  bodies
    .map((body, at) => `${at + 1}\n00:00:0${2 * at},000 --> 00:00:0${2 * at + 2},000\n${body}\n`)
    .join('\n');
const subtitles = (...bodies) => file('a.srt', srt(...bodies));
const after = (bodies, targets) => contentOf(translated(subtitles(...bodies), targets));

test('a sentence that wraps over two lines is translated whole and wrapped again', () => {
  const bodies = ['Close the red valve before\nyou open the pump.'];
  assert.deepEqual(sourcesOf(subtitles(...bodies)), [
    'Close the red valve before you open the pump.',
  ]);
  assert.equal(
    after(bodies, ['Schließen Sie das rote Ventil, bevor Sie die Pumpe öffnen.']),
    srt('Schließen Sie das rote Ventil,\nbevor Sie die Pumpe öffnen.'),
  );
  assert.equal(after(bodies, ['Erst das Ventil.']), srt('Erst das Ventil.'));
});

test('a sentence over several cues is divided among them, each with its formatting', () => {
  const bodies = ['<i>Close the red valve</i>', '<i>before you open the pump.</i>', 'Wait.'];
  assert.deepEqual(sourcesOf(subtitles(...bodies)), [
    'Close the red valve before you open the pump.',
    'Wait.',
  ]);
  assert.equal(
    after(bodies, ['Schließ das Ventil, bevor du die Pumpe öffnest.']),
    srt('<i>Schließ das Ventil,</i>', '<i>bevor du die Pumpe öffnest.</i>', 'Wait.'),
  );
  assert.equal(after(bodies, ['Zu!']), srt('<i>Zu!</i>', '<i>Zu!</i>', 'Wait.'));
  assert.equal(
    after(bodies, ['先关闭红色阀门，然后再打开水泵。']),
    srt('<i>先关闭红色阀门，</i>', '<i>然后再打开水泵。</i>', 'Wait.'),
  );
});

test('speakers keep their lines, and a pause or a position parts cues', () => {
  assert.deepEqual(sourcesOf(subtitles('- Ready?\n- Not\nyet', '{\\an8}up here')), [
    '- Ready?\n- Not yet',
    'up here',
  ]);
  const paused = srt('If you', 'say so.').replace('02,000 --> 00:00:04', '08,000 --> 00:00:09');
  assert.deepEqual(sourcesOf(file('a.srt', paused)), ['If you', 'say so.']);
});

test('segments that the first reader stored still export', () => {
  const document = subtitles('Close the\nvalve', 'now.');
  const start = contentOf(document).indexOf('Close');
  const stored = {
    id: `${start}:0`,
    place: { unit: `${start}`, start: 0, end: 15 },
    source: seg('Close the\nvalve'),
    target: seg('Ventil\nschließen'),
    state: 'confirmed',
    locked: false,
    tagLabels: {},
  };
  assert.equal(contentOf(exported(document, [stored])), srt('Ventil\nschließen', 'now.'));
});

test('WebVTT: entities are text, and a damaged timing is refused with its line', () => {
  const vtt =
    'WEBVTT\r\n\r\nSTYLE\r\n::cue { color: red }\r\n\r\n00:01.000 --> 00:02.000\r\nSalt &amp; pepper\r\n';
  assert.deepEqual(sourcesOf(file('a.vtt', vtt)), ['Salt & pepper']);
  assert.equal(
    contentOf(translated(file('a.vtt', vtt), ['A --> B\nund C'])),
    vtt.replace('Salt &amp; pepper', 'A --&gt; B\r\nund C'),
  );
  assert.throws(() => segmentsOf(file('a.vtt', vtt.replace('-->', '->'))), /line 6: .*timing/);
  assert.throws(() => segmentsOf(file('a.vtt', srt('Hello'))), /line 1: .*WEBVTT/);
});

test('WebVTT: the language in the header follows the target', () => {
  const input = file(
    'a.vtt',
    'WEBVTT\nKind: captions\nLanguage: en\n\n00:01.000 --> 00:02.000\nGo.\n',
  );
  assert.match(contentOf(translated(input, ['Los.'])), /Language: de\n\n.*\nLos\./);
});

test('line length and reading speed are checked as the export wraps the target', () => {
  const [{ cues }] = segmentsOf(subtitles('Close the valve.'));
  const messages = (text) => checkSubtitles({ target: seg(text), cues }).map((x) => x.message);
  assert.deepEqual(messages('Schließen Sie das Ventil.'), []);
  assert.deepEqual(messages('Schließen Sie jetzt bitte sofort das rote Ventil.'), [
    'Too fast to read: 25 characters a second, but the limit is 20',
  ]);
  assert.match(messages('Ventil '.repeat(14))[0], /line has 48 characters, but the limit is 42/);
  assert.deepEqual(messages('Eins\nzwei\ndrei'), ['A subtitle has 3 lines, but the limit is 2']);
});

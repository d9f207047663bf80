import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDocument } from '../../../src-main/formats/documents/index.ts';
import { contentOf, exported, inCapitals, segmentsOf, sourcesOf } from './round-trip.ts';
import { file } from './samples.ts';

const json = (value) => file('a.json', JSON.stringify(value));
const BUTTON = { type: 'button', icon: 'home', color: 'red', label: 'Go home' };

test('settings beside labels are not text', () => {
  for (const [value, texts] of [
    [BUTTON, ['Go home']],
    [{ menu: [BUTTON, { ...BUTTON, label: 'back' }] }, ['Go home', 'back']],
    [{ type: 'Button', id: 'b1', behavior: 'smooth', text: 'Send' }, ['Send']],
    [
      { method: 'POST', className: 'btn btn-primary', onClick: 'saveAll', hint: 'Saves' },
      ['Saves'],
    ],
    [{ options: [{ value: 'red', label: 'Red' }], roles: ['admin'] }, ['Red']],
    [[{ name: 'email', required: true, title: 'Your address' }], ['Your address']],
    [{ title: 'Help', page: 'docs/help.md', gap: '12px', at: '2024-01-02T03:04:05Z' }, ['Help']],
    [{ title: 'menu.title', fontFamily: 'Times New Roman', body: 'Hello' }, ['Hello']],
  ]) {
    assert.deepEqual(sourcesOf(json(value)), texts);
  }
});

test('the labels of a catalogue are text, whatever their keys', () => {
  for (const labels of [
    { home: 'Home', color: 'Colour', type: 'Type', cancel: 'cancel', id: 'ID', url: 'URL' },
    { type: 'Art', color: 'Farbe', size: 'Größe', title: 'Titel', icon: '图标' },
    { status: 'status', sortOrder: 'order', email: 'e-mail', min: 'minutes', ok: 'OK' },
    { invalid_format: 'This is not valid.', font: 'Choose a font', fileType: 'Kind of file' },
  ]) {
    for (const value of [labels, { page: { form: labels } }]) {
      assert.deepEqual(sourcesOf(json(value)), Object.values(labels));
    }
  }
  const fruit = [{ id: 1, fruit: 'apple' }];
  assert.deepEqual(sourcesOf(json({ days: ['mon', 'tue'], fruit })), ['mon', 'tue', 'apple']);
});

test('the keys are listed, and the user has the last word on each', async () => {
  const document = json([BUTTON, { color: 'blue', constructor: 'Who built it' }]);
  const options = { from: 'en', keys: { color: true, label: false } };
  assert.deepEqual(sourcesOf(document, options), ['red', 'blue', 'Who built it']);
  assert.deepEqual((await readDocument(document, options)).keys, [
    { key: 'type', count: 1, example: 'button', translated: false },
    { key: 'icon', count: 1, example: 'home', translated: false },
    { key: 'color', count: 2, example: 'red', translated: true },
    { key: 'label', count: 1, example: 'Go home', translated: false },
    { key: 'constructor', count: 1, example: 'Who built it', translated: true },
  ]);
});

test('stored segments export whichever keys they were read with', () => {
  const segments = inCapitals(segmentsOf(json(BUTTON), { keys: { color: true } }));
  assert.deepEqual(JSON.parse(contentOf(exported(json(BUTTON), segments))), {
    ...BUTTON,
    color: 'RED',
    label: 'GO HOME',
  });
});

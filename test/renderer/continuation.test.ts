import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { Continuation } from '../../src-renderer/editor/continuation.ts';

/** A field with the caret at its end, and a machine that answers when it is told to. */
function typist() {
  const answers = [];
  const field = {
    segment: { text: '', tags: [] },
    selection: { start: 0, end: 0 },
    grey: '',
    showGreyText: (text) => (field.grey = text),
    insert(text) {
      const { length } = (field.segment.text += text);
      field.selection = { start: length, end: length };
      continuation.follow(true);
    },
  };
  const continuation = new Continuation(field, () => new Promise((done) => answers.push(done)));
  const answer = (index, text) => setImmediate(answers.at(index)(text));
  return { field, continuation, answer };
}

test('an answer to earlier typing is dropped', async () => {
  const { field, answer } = typist();
  field.insert('Die P');
  field.insert('r');
  await answer(0, 'umpe');
  assert.equal(field.grey, '');
  await answer(1, 'esse läuft');
  assert.equal(field.grey, 'esse läuft');
});

test('typing along keeps the rest, Tab takes a word, and other typing ends it', async () => {
  const { field, continuation, answer } = typist();
  field.insert('Die P');
  await answer(-1, 'umpe läuft nicht');
  field.insert('u');
  assert.equal(field.grey, 'mpe läuft nicht');
  continuation.takeWord();
  continuation.takeWord();
  assert.deepEqual([field.segment.text, field.grey], ['Die Pumpe läuft', ' nicht']);
  field.insert('.');
  assert.deepEqual([field.grey, continuation.takeWord()], ['', false]);
});

test('in mid-sentence one word is offered, unless it follows already', async () => {
  const { field, continuation, answer } = typist();
  field.segment.text = 'Die P läuft.';
  field.selection = { start: 5, end: 5 };
  for (const [text, shown] of [
    ['umpe läuft.', 'umpe'],
    [' läuft.', ''],
  ]) {
    continuation.follow(true);
    await answer(-1, text);
    assert.equal(field.grey, shown);
  }
});

test('what was dismissed does not come back with a late answer', async () => {
  const { field, continuation, answer } = typist();
  field.insert('Die P');
  continuation.dismiss();
  await answer(-1, 'umpe');
  assert.equal(field.grey, '');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromInlines } from '../../src-main/text/segment.ts';
import { completionsFor } from '../../src-renderer/editor/completion.ts';
import { toDoc, toSegment } from '../../src-renderer/editor/schema.ts';
import { nextTags, pastable } from '../../src-renderer/editor/tags.ts';
import { keyOf, withoutShift } from '../../src-renderer/state/keys.ts';
import { keyLabel, presetOnMac } from '../../src-renderer/state/mac-keys.ts';
import { toPieces } from '../../src-renderer/ui/marks.ts';
import { seg, show } from '../support/notation.ts';

const press = (key, code, held = '', more = {}, isMac = false) =>
  keyOf(
    {
      key,
      code,
      ctrlKey: held.includes('ctrl'),
      metaKey: held.includes('meta'),
      altKey: held.includes('alt'),
      shiftKey: held.includes('shift'),
      getModifierState: () => held.includes('graph'),
      ...more,
    },
    isMac,
  );

test('keys are named alike on any keyboard', () => {
  assert.equal(press('S', 'KeyS', 'ctrl shift'), 'Ctrl+Shift+S');
  assert.equal(press('z', 'KeyY', 'meta'), 'Ctrl+Z');
  assert.equal(press('я', 'KeyZ', 'ctrl'), 'Ctrl+Z');
  assert.equal(press('ě', 'Digit2', 'ctrl'), 'Ctrl+2');
  assert.equal(press('!', 'Digit1', 'ctrl shift'), 'Ctrl+Shift+1');
  assert.equal(press('s', 'KeyS', 'ctrl alt'), 'Ctrl+Alt+S');
});

test('AltGr and compositions are typing, not commands', () => {
  assert.equal(press('@', 'KeyQ', 'graph'), null);
  assert.equal(press('ś', 'KeyS', 'ctrl alt'), null);
  assert.equal(press('²', 'Digit2', 'ctrl alt'), null);
  assert.equal(press('Enter', 'Enter', 'ctrl', { isComposing: true }), null);
});

test('German, Polish and French keyboards type their characters, and reach every key', () => {
  for (const [key, code] of ['@ KeyQ', '{ Digit7', 'Ż KeyZ', '# Digit3', '@ Digit0'].map((x) =>
    x.split(' '),
  )) {
    assert.equal(press(key, code, 'ctrl alt'), null, key);
  }
  assert.equal(press('1', 'Numpad1', 'alt'), null);
  assert.equal(press('&', 'Digit1', 'alt'), 'Alt+1');
  assert.equal(withoutShift(press('.', 'Comma', 'ctrl shift')), 'Ctrl+.');
  assert.equal(withoutShift('Ctrl+Shift+1'), 'Ctrl+Shift+1');
});

test('a Mac keeps its own keys, types with Option, and shows its symbols', () => {
  const onMac = (key, code, held) => press(key, code, held, {}, true);
  assert.deepEqual([onMac('h', 'KeyH', 'meta'), onMac('h', 'KeyH', 'ctrl')], [null, 'Ctrl+H']);
  assert.equal(onMac('[', 'Digit5', 'alt'), null);
  assert.equal(onMac('¡', 'Digit1', 'meta alt'), presetOnMac('Alt+1'));
  assert.equal(onMac('ˇ', 'KeyT', 'meta alt shift'), presetOnMac('Alt+Shift+T'));
  assert.deepEqual(
    ['Ctrl+Shift+P', 'Ctrl+H', 'Alt+Enter', 'Ctrl++', 'F9'].map((key) => keyLabel(key, true)),
    ['⇧⌘P', '⌃H', '⌥↩', '⌘+', 'F9'],
  );
});

test('a segment goes through the editor unchanged', () => {
  for (const notation of ['', '<1/><2>a\n\tb</2> <3/>', '<b>&amp;</b> 😀']) {
    assert.equal(show(toSegment(toDoc(seg(notation)).content)), notation);
  }
});

test('the next tag is the first that is missing, and a pair around a selection', () => {
  const source = seg('<1/>Press <2>OK</2>.');
  const next = (target, hasSelection) =>
    show(fromInlines(nextTags(source, seg(target), hasSelection)));
  assert.equal(next('', false), '<1/>');
  assert.equal(next('', true), '<2></2>');
  assert.equal(next('<1/><2>', true), '</2>');
  assert.equal(next('<2></2><1/>', false), '');
});

test('a paste brings no foreign or doubled tag, and no control character', () => {
  const pasted = pastable(seg('<1>a</1>\r\nb\x00<2/><3/>'), seg('<1>x</1><2/>'), seg('<2/>').tags);
  assert.equal(show(fromInlines(pasted)), '<1>a</1> b');
});

test('completion offers the forms that go on from the last words', () => {
  const terms = [
    {
      targets: [
        { forms: ['rote Armatur', 'roten Armaturen'] },
        { forms: ['Armatur', 'Armaturen'] },
      ],
    },
  ];
  const offered = (typed) =>
    completionsFor(typed, terms).map(({ text, replaces }) => `${text} ${replaces}`);
  assert.deepEqual(offered('die arm'), ['Armatur 3', 'Armaturen 3']);
  assert.deepEqual(offered('Roten Ar'), ['Roten Armaturen 8']);
  assert.deepEqual([offered('A'), offered('Alarm'), offered('Armaturen')], [[], [], []]);
});

test('overlapping marks and tags cut a text into pieces that spell it', () => {
  const marks = [
    { start: 0, end: 3, class: 'a', term: 0 },
    { start: 2, end: 9, class: 'b' },
  ];
  const pieces = toPieces(seg('a<1>bcd</1>'), marks).map(
    (p) => p.tag?.kind ?? `${p.text}:${p.class}`,
  );
  assert.deepEqual(pieces, ['a:a', 'open', 'b:a', 'c:a b', 'd:b', 'close']);
});

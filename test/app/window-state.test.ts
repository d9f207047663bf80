import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { lastWindowState, smallestSize } from '../../src-main/app/window-state.ts';
import { scratchFolder } from '../support/scratch.ts';

const LAPTOP = { x: 0, y: 0, width: 1280, height: 720 };
const MONITOR = { x: -2560, y: 0, width: 2560, height: 1440 };
const ON_MONITOR = { x: -2000, y: 100, width: 1600, height: 1000, maximised: true };

function stateAfter(saved, screens) {
  process.env.INTARSIA_HOME = scratchFolder();
  writeFileSync(join(process.env.INTARSIA_HOME, 'window.json'), JSON.stringify(saved));
  return lastWindowState(screens);
}

test('the window opens where it was', () => {
  assert.deepEqual(stateAfter(ON_MONITOR, [LAPTOP, MONITOR]), ON_MONITOR);
});

test('if its screen is gone, it is fitted to the primary one', () => {
  assert.deepEqual(stateAfter(ON_MONITOR, [LAPTOP]), { width: 1280, height: 720, maximised: true });
});

test('the window fits a full HD display that is scaled to 200%', () => {
  const scaled = { x: 0, y: 0, width: 960, height: 492 };
  assert.deepEqual(smallestSize([MONITOR, scaled]), { minWidth: 960, minHeight: 492 });
});

test('a damaged record gives the first size', () => {
  const first = { width: 1440, height: 900, maximised: false };
  assert.deepEqual(stateAfter({ width: 'wide' }, [MONITOR]), first);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserWindow, Rectangle } from 'electron';
import { z } from 'zod';
import { writeAtomically } from '../platform/files.ts';
import { dataFolder } from '../platform/paths.ts';
import { ifPossible } from './log.ts';

const size = z.int().positive();
const shape = z.object({
  x: z.int().optional(),
  y: z.int().optional(),
  width: size,
  height: size,
  maximised: z.boolean(),
});
type WindowState = z.infer<typeof shape>;

const FIRST: WindowState = { width: 1440, height: 900, maximised: false };

const statePath = (): string => join(dataFolder(), 'window.json');

function readState(): WindowState {
  try {
    return shape.parse(JSON.parse(readFileSync(statePath(), 'utf8')));
  } catch {
    return FIRST;
  }
}

/**
 * Where the window was last, given the work areas of the screens, the primary one first. If its
 * screen is gone, it has no place, and opens in the middle of the primary one.
 */
export function lastWindowState(screens: readonly Rectangle[]): WindowState {
  const { x = NaN, y = NaN, width, height, maximised } = readState();
  const [middle, top] = [x + width / 2, y + 20];
  const own = screens.find(
    (area) =>
      middle >= area.x &&
      middle < area.x + area.width &&
      top >= area.y &&
      top < area.y + area.height,
  );
  const room = own ?? screens[0]!;
  return {
    ...(own && { x, y }),
    width: Math.min(width, room.width),
    height: Math.min(height, room.height),
    maximised,
  };
}

/** A laptop's display at 200% has less room than the window would otherwise insist on. */
export const smallestSize = (
  screens: readonly Rectangle[],
): { minWidth: number; minHeight: number } => ({
  minWidth: Math.min(960, ...screens.map(({ width }) => width)),
  minHeight: Math.min(560, ...screens.map(({ height }) => height)),
});

export function rememberState(window: BrowserWindow): void {
  window.on('close', () => {
    const state: WindowState = { ...window.getNormalBounds(), maximised: window.isMaximized() };
    ifPossible('window state', () => writeAtomically(statePath(), [JSON.stringify(state)]));
  });
}

import { IS_MAC, isKeptByMacOs } from './mac-keys.ts';

type KeyEvent = Pick<
  KeyboardEvent,
  | 'key'
  | 'code'
  | 'ctrlKey'
  | 'metaKey'
  | 'altKey'
  | 'shiftKey'
  | 'isComposing'
  | 'getModifierState'
>;

const NAMES: Record<string, string> = {
  ' ': 'Space',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
};

const NOT_KEYS = ['Control', 'Shift', 'Alt', 'AltGraph', 'Meta', 'Dead', 'Process', 'Unidentified'];

/**
 * A key press as commands name it, such as `Ctrl+Shift+S`; Ctrl stands for ⌘ too. Null for a press
 * that is typing: part of a composition, or a character made with AltGr.
 */
export function keyOf(event: KeyEvent, isMac = IS_MAC): string | null {
  const { key, code, altKey, shiftKey } = event;
  if (event.isComposing || NOT_KEYS.includes(key) || event.getModifierState('AltGraph'))
    return null;
  const ctrlKey = event.ctrlKey || event.metaKey;
  const isCharacter = [...key].length === 1 && key !== ' ';
  const isLatin = /^[a-z]$/i.test(key);
  const engraved = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  // Windows reports AltGr as Ctrl+Alt: what tells them apart is that the character changed.
  if (event.ctrlKey && altKey && isCharacter && !isLatin && key !== engraved) return null;
  // Option makes characters on a Mac, and so does Alt with the numeric keypad on Windows.
  if (altKey && !ctrlKey && isCharacter && (isMac || /^Numpad/.test(code))) return null;

  // Digits need Shift on French and Czech keyboards, and a Russian one has no Latin letters.
  const byPlace = isCharacter && !isLatin && (altKey || /^Digit/.test(code) || /\p{L}/u.test(key));
  const name = (byPlace && engraved) || (NAMES[key] ?? (isCharacter ? key.toUpperCase() : key));
  const held = [ctrlKey && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift'].filter(Boolean);
  const whole = [...held, name].join('+');
  return isMac && event.metaKey && isKeptByMacOs(whole) ? null : whole;
}

/** A sign may need Shift, as the full stop does on a French keyboard and the plus on an English one. */
export const withoutShift = (key: string): string => key.replace(/Shift\+(?=[^\p{L}\d]$)/u, '');

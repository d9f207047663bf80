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
export function keyOf(event: KeyEvent): string | null {
  const { key, code, altKey, shiftKey } = event;
  if (event.isComposing || NOT_KEYS.includes(key) || event.getModifierState('AltGraph'))
    return null;
  const ctrlKey = event.ctrlKey || event.metaKey;
  const isCharacter = [...key].length === 1 && key !== ' ';
  const isLatin = /^[a-z]$/i.test(key);
  const engraved = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  // Windows reports AltGr as Ctrl+Alt: what tells them apart is that the character changed.
  if (event.ctrlKey && altKey && isCharacter && !isLatin && key !== engraved) return null;
  // Option makes characters on a Mac.
  if (altKey && !ctrlKey && isCharacter && !isLatin && key !== engraved) return null;

  // Digits need Shift on French and Czech keyboards, and a Russian one has no Latin letters.
  const byPlace = isCharacter && !isLatin && (/^Digit/.test(code) || /\p{L}/u.test(key));
  const name = (byPlace && engraved) || (NAMES[key] ?? (isCharacter ? key.toUpperCase() : key));
  return [ctrlKey && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
}

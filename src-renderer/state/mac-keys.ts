// Commands name their keys as Windows has them. On a Mac, ⌘ stands for Ctrl, and so does Control.

export const IS_MAC = /^Mac/.test(globalThis.navigator?.platform ?? '');

/** With ⌘ these hide, minimise, search or take a screenshot. They are pressed with Control. */
export const isKeptByMacOs = (key: string): boolean =>
  /^Ctrl\+(?:H|M|Space|Shift\+[345])$/.test(key);

/** A Mac has no Insert key, and Option with a letter or digit types a character. */
export const presetOnMac = (key: string): string =>
  key.replace('Ctrl+Insert', 'Ctrl+Shift+S').replace(/^Alt\+(?:Shift\+)?.$/, 'Ctrl+$&');

/** The key as a menu's accelerator. */
export const acceleratorOf = (key: string, isMac = IS_MAC): string =>
  isMac && !isKeptByMacOs(key) ? key.replace('Ctrl+', 'Cmd+') : key;

/** In the order in which a Mac writes them. */
const SYMBOLS = Object.entries({ 'Ctrl+': '⌃', 'Alt+': '⌥', 'Shift+': '⇧', 'Cmd+': '⌘' });

/** The key as this system writes it: Ctrl+Shift+P, or ⇧⌘P. */
export function keyLabel(key: string, isMac = IS_MAC): string {
  if (!isMac) return key;
  const accelerator = acceleratorOf(key, isMac);
  const held = SYMBOLS.flatMap(([name, symbol]) => (accelerator.includes(name) ? symbol : []));
  return held.join('') + accelerator.replace(/^(?:\w+\+)+/, '').replace('Enter', '↩');
}

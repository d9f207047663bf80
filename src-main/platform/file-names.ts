import { extname } from 'node:path';

/** Windows keeps these for devices, with any extension. */
const RESERVED = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;

/** The name as Windows allows it, which every other system does too. */
export function legalName(name: string): string {
  const plain = name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '-').replace(/(?<![. ])[. ]+$/, '');
  return !plain || RESERVED.test(plain) ? `_${plain}` : plain;
}

/** File systems allow 255 bytes. The rest is for a number that tells two names apart. */
const MAX_BYTES = 240;

/** A file name for any system, made of a name that came from a package, a project or a user. */
export function portableName(name: string): string {
  const extension = extname(name).slice(0, 20);
  const room = new Uint8Array(MAX_BYTES - Buffer.byteLength(extension));
  const stem = name.slice(0, name.length - extname(name).length);
  return legalName(stem.slice(0, new TextEncoder().encodeInto(stem, room).read) + extension);
}

/** Names with the same key are one file on Windows or macOS. */
export const nameKey = (name: string): string => name.normalize().toLowerCase();

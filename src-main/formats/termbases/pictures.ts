import { hash } from 'node:crypto';
import { parse } from 'node:path';
import type { PICTURE_TYPES } from '../../terms/pictures.ts';

export const MAX_PICTURE_BYTES = 10 * 2 ** 20;

export interface Picture {
  readonly name: string;
  readonly content: Uint8Array;
}

/** How each kind of file begins, read as Latin-1. */
const SIGNATURES: Record<keyof typeof PICTURE_TYPES, RegExp> = {
  png: /^\x89PNG\r\n/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  bmp: /^BM.{4}\0{4}/s,
  svg: /^(\xef\xbb\xbf)?\s*(<[?!].*)?<svg[\s>]/s,
};

/** A picture under the name that it is stored by. Undefined if the content is none that can be shown. */
export function pictureOf(fileName: string, content: Buffer): Picture | undefined {
  const head = content.toString('latin1', 0, 4096);
  const [extension] = Object.entries(SIGNATURES).find(([, start]) => start.test(head)) ?? [];
  if (!extension) return undefined;
  const stem = parse(fileName)
    .name.normalize()
    .replace(/-[\da-f]{12}$/, '')
    .replace(/[^\p{L}\p{N}_-]+/gu, '_');
  const short = [...stem].slice(0, 40).join('') || 'picture';
  return { name: `${short}-${hash('sha256', content).slice(0, 12)}.${extension}`, content };
}

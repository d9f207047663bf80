import { isAscii, isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { InputError } from '../platform/errors.ts';
import { baseLanguage } from '../text/language.ts';

/** How a text file is stored. The name is one that iconv-lite knows, in lower case. */
export interface Encoding {
  readonly encoding: string;
  readonly bom: boolean;
}

export interface DecodedText extends Encoding {
  /** Without the byte order mark, and with the line ends of the file. */
  readonly text: string;
}

export interface EncodingHints {
  /** The encoding that the file itself names. */
  readonly declared?: string | undefined;
  /** The language of the text, which decides between code pages that fit equally well. */
  readonly language?: string | undefined;
}

const MARKS: readonly (readonly [string, readonly number[]])[] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-32le', [0xff, 0xfe, 0, 0]],
  ['utf-32be', [0, 0, 0xfe, 0xff]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];

/** The letters beyond ASCII that a language uses, and the code pages that it is saved in. */
const ALPHABETS: readonly (readonly [language: string, letters: string, pages: string[]])[] = [
  ['de', 'äöüßé', ['windows-1252', 'macintosh', 'cp850']],
  ['fr', 'àâçéèêëîïôœùûü', ['windows-1252', 'macintosh']],
  ['es', 'áéíñóúü¿¡', ['windows-1252']],
  ['it', 'àèéìòù', ['windows-1252']],
  ['pt', 'áâãàçéêíóôõú', ['windows-1252']],
  ['da', 'åæøäöé', ['windows-1252']],
  ['cs', 'áčďéěíňóřšťúůýžäöüß', ['windows-1250', 'iso-8859-2']],
  ['sk', 'áäčďéíĺľňóôŕšťúýž', ['windows-1250']],
  ['pl', 'ąćęłńóśźż', ['windows-1250', 'iso-8859-2']],
  ['hu', 'áéíóöőúüű', ['windows-1250']],
  ['tr', 'çğıİöşü', ['windows-1254']],
];
const SIGNS = '\u00a0–—‘’‚“”„«»…•·€£§°±²³µ×½¼¾©®™';
const SAMPLE_BYTES = 2 ** 18;

const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const zeros = [0, 0];
  const head = bytes.subarray(0, 4096);
  head.forEach((byte, index) => (zeros[index % 2]! += byte === 0 ? 1 : 0));
  const [even = 0, odd = 0] = zeros;
  if (Math.max(even, odd) <= head.length / 16 || Math.min(even, odd) > head.length / 32) return;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** The share of the characters beyond ASCII that a text in this alphabet would hold. */
function fit(text: string, letters: string): number {
  const found = [...text.matchAll(/[^\0-\x7f]/g)];
  const likely = found.filter(({ 0: character, index }) => {
    const inWord = /^\p{L}.\p{L}$/u.test(text.slice(Math.max(0, index - 1), index + 2));
    const opensWord = /^\p{Ll}/u.test(text[index + 1] ?? '');
    if ('…™®°†'.includes(character) && opensWord) return false;
    if (SIGNS.includes(character)) return !inWord || '’–—\u00a0'.includes(character);
    return letters.includes(character) || letters.includes(character.toLowerCase());
  });
  return likely.length / Math.max(1, found.length);
}

/** Statistics fail on a few accents in a short text, so Latin code pages are judged by alphabet. */
function guessCodePage(bytes: Uint8Array, language = ''): string {
  const first = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const sample = asBuffer(bytes.subarray(first, first + SAMPLE_BYTES));
  const base = baseLanguage(language);
  let best = { page: 'windows-1252', score: 0 };
  for (const [code, letters, pages] of ALPHABETS) {
    for (const [rank, page] of pages.entries()) {
      const bonus = (code === base ? 0.01 : 0) - rank * 0.02;
      const score = fit(iconv.decode(sample, page), letters) + bonus;
      if (score > best.score) best = { page, score };
    }
  }
  const high = sample.filter((byte) => byte > 0x7f).length;
  const paired = sample.filter((byte, index) => byte > 0x7f && sample[index + 1]! > 0x7f).length;
  if (best.score >= 0.9 || paired < high / 3) return best.page;
  if (base === 'zh') return /Hant|TW|HK/.test(language) ? 'big5' : 'gb18030';
  const other = chardet
    .analyse(sample)
    .map(({ name }) => name.toLowerCase())
    .find((name) => !/^(utf|iso-8859-[129]$|windows-125[024])/.test(name));
  return other && iconv.encodingExists(other) ? other : best.page;
}

/** Whether the bytes are UTF-8, but for damage or a last character that is cut off. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const text = asBuffer(bytes).toString('utf8');
  const broken = text.match(/\ufffd/g)?.length ?? 0;
  return (text.match(/[^\0-\x7f\ufffd]/g)?.length ?? 0) > broken * 2;
}

/** The encoding of a file, from all of its bytes or, for a stream, from its beginning. */
export function detectEncoding(bytes: Uint8Array, hints: EncodingHints = {}): Encoding {
  const marked = MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte));
  if (marked) return { encoding: marked[0], bom: true };
  const wide = unmarkedUtf16(bytes);
  if (wide) return { encoding: wide, bom: false };

  // An editor that saves a file as UTF-8 leaves its declaration as it was.
  const named = hints.declared?.trim().toLowerCase() ?? '';
  const usable = iconv.encodingExists(named) && !/^(utf|ucs|unicode)/.test(named);
  const declared = /^(iso-?8859-1|latin-?1)$/.test(named) ? 'windows-1252' : named;
  if (isAscii(bytes)) return { encoding: usable ? named : 'utf-8', bom: false };
  if (isUtf8(bytes)) return { encoding: 'utf-8', bom: false };
  if (usable && !named.endsWith('ascii')) return { encoding: declared, bom: false };
  if (isMostlyUtf8(bytes)) return { encoding: 'utf-8', bom: false };
  return { encoding: guessCodePage(bytes, hints.language), bom: false };
}

/** `line 3` for an offset in the text. */
export function linePlace(text: string, offset: number): string {
  return `line ${text.slice(0, offset).split(/\r\n?|\n/).length}`;
}

/** Throws an InputError if the bytes are not text, or are damaged in their encoding. */
export function decodeText(
  bytes: Uint8Array,
  name: string,
  hints: EncodingHints = {},
): DecodedText {
  const { encoding, bom } = detectEncoding(bytes, hints);
  const text = iconv.decode(asBuffer(bytes), encoding);
  if (text.includes('\0')) {
    throw new InputError(
      name,
      'it holds binary data, not text',
      linePlace(text, text.indexOf('\0')),
    );
  }
  const intact = encoding === 'utf-8' ? isUtf8(bytes) : encoding.startsWith('utf');
  if (!intact && text.includes('\ufffd')) {
    const cause = `it holds bytes that are not ${encoding.toUpperCase()}; save it again as UTF-8`;
    throw new InputError(name, cause, linePlace(text, text.indexOf('\ufffd')));
  }
  return { text, encoding, bom };
}

export function encodeText(text: string, { encoding, bom }: Encoding): Uint8Array {
  return iconv.encode(text, encoding, { addBOM: bom });
}

export function canEncode(text: string, encoding: string): boolean {
  if (encoding.startsWith('utf')) return true;
  return iconv.decode(iconv.encode(text, encoding), encoding) === text;
}

/** Replaces each character that the encoding lacks by what `escape` makes of it. */
export function escapeUnencodable(
  text: string,
  encoding: string,
  escape: (character: string) => string,
): string {
  if (canEncode(text, encoding)) return text;
  return text.replace(/[^\0-\x7f]/gu, (found) =>
    canEncode(found, encoding) ? found : escape(found),
  );
}

/** The line end that the text uses first. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

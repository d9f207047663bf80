import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { codePagesOf } from '../languages/code-pages.ts';
import { InputError } from '../platform/errors.ts';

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
  /** The language or languages of the text. Only their code pages are considered. */
  readonly language?: string | readonly string[] | undefined;
}

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'utf-32'];

/** A code page that shows only after this many bytes is not detected, and the file is refused. */
export const DETECTION_BYTES = 4 * 2 ** 20;

/** As in browsers, a file that declares Latin-1 or ASCII may use all of Windows-1252. */
function declaredCodePage(bytes: Uint8Array, label = ''): string | undefined {
  const name = label.trim().toLowerCase();
  if (!iconv.encodingExists(name) || /^(utf|ucs|unicode)/.test(name)) return undefined;
  return /(8859-1|latin-?1|ascii)$/.test(name) && !isAscii(bytes) ? 'windows-1252' : name;
}

/** The languages that the beginning of an XML, HTML or PO file names. */
function declaredLanguages(bytes: Uint8Array): string[] {
  const head = iconv.decode(bytes.subarray(0, 2 ** 14), 'latin1').toLowerCase();
  return head.match(/(?<=lang(?:uage)?(?:=["']|: ))[a-z]{2,3}(?![a-z])/g) ?? [];
}

/**
 * Whether the bytes are UTF-8, but for some damage. This check is ours because jschardet takes
 * UTF-8 with one stray byte for Windows-1252, which garbles every accent without an error.
 */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const text = iconv.decode(bytes.subarray(0, DETECTION_BYTES), 'utf-8');
  const count = (characters: RegExp): number => text.match(characters)?.length ?? 0;
  return count(/[^\0-\x7f\ufffd]/g) >= 3 * count(/\ufffd/g);
}

/**
 * The encoding of a file, from all of its bytes or, for a stream, from its beginning. Unicode wins
 * over a declaration, because an editor that saves a file as UTF-8 leaves the declaration as it was.
 */
export function detectEncoding(bytes: Uint8Array, hints: EncodingHints = {}): Encoding {
  const declared = declaredCodePage(bytes, hints.declared);
  const codePages = codePagesOf(declaredLanguages(bytes).concat(hints.language ?? []));
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, ...codePages],
    noMatchEncoding: codePages[0],
    maxBytes: DETECTION_BYTES,
  });
  // There is no name for a text that begins like a binary format, as "BMW" begins like a bitmap.
  const name = (encoding ?? codePages[0]!).toLowerCase().replace(/-(?=[lb]e$)/, '');
  if (name === 'utf-8-sig') return { encoding: 'utf-8', bom: true };
  if (/^utf-(16|32)$/.test(name)) {
    return { encoding: name + (bytes[0] === 0xff ? 'le' : 'be'), bom: true };
  }
  if (name.startsWith('utf')) return { encoding: name, bom: false };
  const isUnicode = name === 'ascii' || isMostlyUtf8(bytes);
  return { encoding: declared ?? (isUnicode ? 'utf-8' : name), bom: false };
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
  const text = iconv.decode(bytes, encoding);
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

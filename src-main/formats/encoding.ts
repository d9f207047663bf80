// jschardet names the encoding of a file, and iconv-lite decodes it. jschardet alone would misread three
// kinds of file without an error, so `mayBeUtf16`, `isMostlyUtf8` and `readsAsWindows` guard it.
import { isAscii, isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import iconv from 'iconv-lite';
import type * as Jschardet from 'jschardet';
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

/** What a file says of itself. The reader of its format finds this. */
export interface Declaration {
  readonly encoding?: string | undefined;
  readonly languages?: readonly string[] | undefined;
}

interface EncodingHints {
  readonly declared?: Declaration | undefined;
  /** The languages of the job. Only their code pages are considered, and those of the declared ones. */
  readonly language?: string | readonly string[] | undefined;
}

/** A code page that shows only after this many bytes is not detected, and the file is refused. */
export const DETECTION_BYTES = 4 * 2 ** 20;

const load = createRequire(import.meta.url);

/** The beginning of a file, a byte to a character, in which to look for a declaration. */
export const headOf = (bytes: Uint8Array, length: number): string =>
  Buffer.from(bytes.subarray(0, length)).toString('latin1');

/** To jschardet, one stray NUL makes a short file UTF-16. Real UTF-16 has a mark, or many of them. */
function mayBeUtf16(bytes: Uint8Array): boolean {
  const head = headOf(bytes, 4096);
  const nulls = head.split('\0').length - 1;
  return /^(?:\xff\xfe|\xfe\xff)/.test(head) || nulls > Math.max(3, head.length / 16);
}

/** To jschardet, one stray byte makes UTF-8 Windows-1252, in which every accent is garbled. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const text = iconv.decode(bytes.subarray(0, DETECTION_BYTES), 'utf-8');
  const count = (characters: RegExp): number => text.match(characters)?.length ?? 0;
  return count(/[^\0-\x7f\ufffd]/g) >= 3 * count(/\ufffd/g);
}

/** A rare character, a capital that begins no word, or a sign within one. */
const ODD_IN_WINDOWS =
  /[^\0-\x7f\xa0À-ÿœ‘’“”«»–—…•·°±µ²³¼½¾§©®™£€]|(?<=[a-z.,!?])[À-ÖØ-Þ]|[À-ÖØ-Þ](?!\p{L})|(?<=\p{L})[‘“”•±§©®™£€](?=\p{Ll})/u;

/** To jschardet, a dash or a curly quotation mark often makes English the text of a Mac or of DOS. */
const readsAsWindows = (bytes: Uint8Array): boolean =>
  !ODD_IN_WINDOWS.test(iconv.decode(bytes.subarray(0, DETECTION_BYTES), 'windows-1252'));

/** The best fit among UTF-16, UTF-32 and the code pages of the languages. */
function detect(bytes: Uint8Array, { declared, language = [] }: EncodingHints): string {
  const codePages = codePagesOf([language, declared?.languages ?? []].flat());
  const wide = mayBeUtf16(bytes) ? ['utf-16', 'utf-16le', 'utf-16be', 'utf-32'] : [];
  // The library and its language models are loaded only for the few files that need them.
  const { encoding } = (load('jschardet') as typeof Jschardet).chardet.detect(bytes, {
    includeEncodings: [...wide, ...codePages],
    noMatchEncoding: codePages[0],
    maxBytes: DETECTION_BYTES,
  });
  // There is no name for a text that begins like a binary format, as "BMW" begins like a bitmap.
  const name = (encoding ?? codePages[0]!).toLowerCase().replace(/-(?=[lb]e$)/, '');
  if (/^(?:macroman|cp850)$/.test(name) && readsAsWindows(bytes)) return 'windows-1252';
  // An export keeps the byte order, which the name leaves to the mark.
  return /^utf-(16|32)$/.test(name) ? name + (bytes[0] === 0xff ? 'le' : 'be') : name;
}

/** As in browsers, a file that declares Latin-1 or ASCII may use all of Windows-1252. */
function declaredCodePage(bytes: Uint8Array, label = ''): string | undefined {
  const name = label.trim().toLowerCase();
  if (!iconv.encodingExists(name) || /^(utf|ucs|unicode)/.test(name)) return undefined;
  return /(8859-1|latin-?1|ascii)$/.test(name) && !isAscii(bytes) ? 'windows-1252' : name;
}

/** Unicode wins over a declaration, because an editor that saves a file as UTF-8 leaves that as it was. */
function encodingOf(bytes: Uint8Array, hints: EncodingHints): string {
  if (mayBeUtf16(bytes)) return detect(bytes, hints);
  const declared = declaredCodePage(bytes, hints.declared?.encoding);
  if (isAscii(bytes)) return declared ?? 'utf-8';
  // The beginning of a stream may end in the middle of a character.
  const end = bytes.length > DETECTION_BYTES ? bytes.findLastIndex((x) => x < 0x80) : undefined;
  if (isUtf8(bytes.subarray(0, end)) || headOf(bytes, 3) === '\xef\xbb\xbf') return 'utf-8';
  return declared ?? (isMostlyUtf8(bytes) ? 'utf-8' : detect(bytes, hints));
}

/** The encoding of a file, from all of its bytes or, for a stream, from its beginning. */
export function detectEncoding(bytes: Uint8Array, hints: EncodingHints = {}): Encoding {
  const encoding = encodingOf(bytes, hints);
  const start = iconv.decode(bytes.subarray(0, 4), encoding, { stripBOM: false });
  return { encoding, bom: encoding.startsWith('utf') && start.startsWith('\ufeff') };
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

/** Joins small pieces of text, since encoding and writing each by itself is slow. */
export function* inBlocks(pieces: Iterable<string>): Generator<string> {
  let block = '';
  for (const piece of pieces) {
    block += piece;
    if (block.length < 2 ** 18) continue;
    yield block;
    block = '';
  }
  yield block;
}

/** The line end that the text uses first. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

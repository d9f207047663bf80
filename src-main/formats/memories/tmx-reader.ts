import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { decodeHTMLStrict } from 'entities';
import iconv from 'iconv-lite';
import { SaxesParser } from 'saxes';
import { explainFileError, InputError } from '../../platform/errors.ts';
import type { Progress } from '../../platform/threads.ts';
import { detectEncoding, type Encoding } from '../encoding.ts';
import { declaredXmlEncoding, MAX_XML_DEPTH, xmlCharacters } from '../xml.ts';
import { alternativesOf, parseLanguageTag, unitOf } from './tmx-unit.ts';
import type { Element, Skipped } from './tmx-unit.ts';
import type { Unit } from './unit.ts';

export type TmxEntry = Unit | (Skipped & { readonly line: number });

const CHUNK_BYTES = 2 ** 18;
const MAX_UNIT_CHARACTERS = 5_000_000;

/** Tools write control characters and HTML's entities into TMX. Neither is worth refusing it for. */
const BAD_CHARACTER = /malformed character entity|disallowed character\.|undefined entity/;

/** The parser leaves what it could not resolve as it was written. XML's own entities are done. */
const repairEntities = (text: string): string =>
  xmlCharacters(text).replace(/&(?!(?:amp|lt|gt|quot|apos);)#?\w+;/g, (reference) =>
    reference[1] === '#' ? '' : decodeHTMLStrict(reference),
  );

function* readChunks(path: string, onProgress: Progress): Generator<Buffer> {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const { size } = fstatSync(file);
    for (let done = 0; ;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
      onProgress(Math.min(1, (done += length) / size));
    }
  } catch (error) {
    throw explainFileError(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function checkBeginning(path: string, text: string): void {
  if (text.startsWith('<')) return;
  const cause = text.startsWith('PK')
    ? 'this is a zip archive; unpack it and import the TMX inside'
    : text.startsWith('SQLite format')
      ? 'this is a database; export it as TMX from the program that made it'
      : 'this is not a TMX file';
  throw new InputError(path, cause);
}

/** A `tu` element, and what it holds: one entry, or one for each alternative translation. */
interface ReadUnit {
  readonly tu: Element;
  readonly entries: readonly TmxEntry[];
}

/** Turns the parser's events into units, which it appends to `done`. */
function collectUnits(parser: SaxesParser, done: ReadUnit[], fail: (cause: string) => never): void {
  const open: Element[] = [];
  let depth = 0;
  let line = 0;
  let sourceLanguage: string | undefined;
  let isDamaged = false;

  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1).toLowerCase();
    if (depth === 0 && name !== 'tmx') fail(`this is not a TMX file: it begins with <${tag.name}>`);
    if (++depth > MAX_XML_DEPTH) fail(`it is nested past the limit of ${MAX_XML_DEPTH} levels`);
    if (name === 'header') sourceLanguage = parseLanguageTag(tag.attributes.srclang);
    if (open.length === 0 && name !== 'tu') return;
    if (open.length === 0) line = parser.line;
    const element = {
      name,
      attributes: tag.attributes,
      children: [],
      start: parser.position,
      end: 0,
    };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => {
    depth--;
    const element = open.pop();
    if (element) element.end = parser.position;
    if (!element || open.length > 0) return;
    const unit = unitOf(element, sourceLanguage);
    done.push({
      tu: element,
      entries: 'skipped' in unit ? [{ ...unit, line }] : alternativesOf(unit),
    });
  });
  const addText = (text: string): void => {
    open.at(-1)?.children.push(isDamaged ? repairEntities(text) : text);
    isDamaged = false;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    if (BAD_CHARACTER.test(message)) isDamaged = true;
    else if (/^(unclosed tag|unexpected end)/.test(cause))
      fail('the file is cut off; get a complete copy');
    else fail(`the XML is not well-formed (${cause})`);
  });
}

export interface Piece extends Encoding {
  readonly text: string;
  /** Bytes follow that are not in the encoding. */
  readonly isBroken: boolean;
}

/** The file's text a piece at a time, from its first `<` on. */
export function* readPieces(path: string, onProgress: Progress = () => {}): Generator<Piece> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let [encoding, bom] = ['', false];
  let onlyAscii = true;
  let hasBegun = false;
  for (const chunk of readChunks(path, onProgress)) {
    // A file may show its code page only far from its beginning.
    if (!decoder || (onlyAscii && encoding === 'utf-8' && chunk.some((byte) => byte > 0x7f))) {
      const whole =
        chunk.length < CHUNK_BYTES ? chunk : chunk.subarray(0, chunk.lastIndexOf('>') + 1);
      ({ encoding, bom } = detectEncoding(whole, { declared: declaredXmlEncoding(chunk) }));
      decoder = iconv.getDecoder(encoding);
      onlyAscii = !chunk.some((byte) => byte > 0x7f);
    }
    let text = decoder.write(chunk);
    if (!hasBegun) {
      text = text.trimStart();
      if (text === '') continue;
      checkBeginning(path, text);
    }
    const broken =
      encoding === 'utf-8' && !chunk.includes('\ufffd') ? text.indexOf('\ufffd', 1) : -1;
    const isBroken = broken >= 0;
    yield {
      text: isBroken ? text.slice(0, broken) : text,
      isBroken,
      encoding,
      bom: bom && !hasBegun,
    };
    hasBegun = true;
  }
  if (!hasBegun) throw new InputError(path, 'the file is empty');
}

/** Like `readTmx`, with the elements. Their offsets count through the pieces of `readPieces`. */
export function* readUnits(path: string, onProgress?: Progress): Generator<ReadUnit> {
  const parser = new SaxesParser();
  const done: ReadUnit[] = [];
  const fail = (cause: string): never => {
    throw new InputError(path, cause, `line ${parser.line}`);
  };
  collectUnits(parser, done, fail);
  let pending = 0;
  for (const { text, isBroken } of readPieces(path, onProgress)) {
    parser.write(text);
    if (isBroken) fail('it holds bytes that are not UTF-8; save it again as UTF-8');
    pending = done.length > 0 ? 0 : pending + text.length;
    if (pending > MAX_UNIT_CHARACTERS) fail('a unit is over the limit of 5 million characters');
    yield* done.splice(0);
  }
  parser.close();
}

/**
 * Streams the units of a TMX file, of any version and encoding. No DTD is loaded. Throws an
 * InputError with the line, which may come after some units have been given.
 */
export function* readTmx(path: string, onProgress?: Progress): Generator<TmxEntry> {
  for (const { entries } of readUnits(path, onProgress)) yield* entries;
}

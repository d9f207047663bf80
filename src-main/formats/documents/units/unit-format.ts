import { sameSegment, type Span } from '../../../text/segment.ts';
import { sentenceSplitter } from '../../../languages/sentences.ts';
import type {
  DocumentFile,
  DocumentKey,
  DocumentSegment,
  Format,
  ReadOptions,
  WriteOptions,
} from '../document.ts';
import { READER_VERSION } from '../document.ts';
import { markupFinder } from '../markup/find.ts';
import { elementsOf } from '../markup/icu.ts';
import { withMarkup, withoutMarkup } from '../markup/layer.ts';
import { withTags } from '../markup/tags.ts';
import { excerpt, foreignSegment, unwritable, visibleCharacters } from '../faults.ts';
import { splice, type Edit } from '../splice.ts';
import { codedTextOf, sentencesOf, type CodedText } from './coded-text.ts';
import { cut, sweep } from './marks.ts';
import { translateUnit, translationOf } from './translation.ts';
import type { ParsedFile, Part, Piece, TextUnit } from './unit.ts';

export interface Parsing {
  readonly hidden: boolean;
  /** The `READER_VERSION` to read as. */
  readonly version: number;
  /** The source language, given on reading, and the code page that was then found, given on writing. */
  readonly language?: string;
  readonly codePage?: string | undefined;
}

/** A format's parser. It must always find the same units, or stored segments would not export. */
type Parser = (file: DocumentFile, options: Parsing) => ParsedFile | Promise<ParsedFile>;

interface NamedUnit {
  readonly part: Part;
  readonly unit: TextUnit;
  readonly coded: CodedText;
  /** A copy has the name of its original, and so gets that unit's translation. */
  readonly name: string;
  /** Whether it gives segments, which a copy does not. */
  readonly shown: boolean;
}

function* namedUnits({ parts }: ParsedFile): Generator<NamedUnit> {
  const hasCopies = parts.some(({ units }) => units.some(({ isCopy }) => isCopy));
  const originals = new Map<string, string>();
  for (const part of parts) {
    for (const unit of part.units) {
      const coded = codedTextOf(unit.pieces);
      const name = part.name ? `${part.name}#${unit.start}` : `${unit.start}`;
      const shape = hasCopies
        ? JSON.stringify([
            coded.text,
            coded.marks.map(({ start, end, object }) => [start, end, object]),
          ])
        : '';
      const original = unit.isCopy ? originals.get(shape) : undefined;
      if (!original) originals.set(shape, name);
      yield { part, unit, coded, name: original ?? name, shown: !original };
    }
  }
}

function trimmed(text: string): Span[] {
  return [{ start: text.length - text.trimStart().length, end: text.trimEnd().length }];
}

function isOffered({ key, isSetting }: TextUnit, { keys = {} }: ReadOptions): boolean {
  return key !== undefined && Object.hasOwn(keys, key) ? keys[key]! : !isSetting;
}

function keysOf({ parts }: ParsedFile, options: ReadOptions): DocumentKey[] {
  const keyed = parts.flatMap(({ units }) => units.filter(({ key }) => key !== undefined));
  return Array.from(
    Map.groupBy(keyed, ({ key }) => key!),
    ([key, units]) => {
      const offered = units.find((unit) => isOffered(unit, options));
      const unit = offered ?? units[0]!;
      const example = excerpt(plainTextOf(unit, unit.pieces), 80);
      return { key, count: units.length, example, translated: offered !== undefined };
    },
  );
}

function readSegments(parsed: ParsedFile, options: ReadOptions): DocumentSegment[] {
  const find = markupFinder(options, parsed.holds ?? 'prose', () =>
    parsed.parts.flatMap(({ units }) => units.map((unit) => plainTextOf(unit, unit.pieces))),
  );
  const split = sentenceSplitter(options.from, options.abbreviations);
  const { codePage } = parsed;
  const reading = {
    version: READER_VERSION,
    ...(options.hidden && { hidden: true as const }),
    ...(codePage && { codePage }),
  };
  const segments: DocumentSegment[] = [];
  for (const { unit, coded, name, shown } of namedUnits(parsed)) {
    if (!shown || !isOffered(unit, options)) continue;
    const isMessage = options.markup !== false && elementsOf(coded.text) !== undefined;
    const codes = isMessage ? [] : find(coded.text);
    const spans = sentencesOf(coded, unit.isOneSegment || isMessage ? trimmed : split, codes);
    const codesIn = sweep(codes);
    const comments = unit.keptBecause ? [unit.keptBecause] : unit.comments;
    const near = sweep(coded.marks);
    for (const [index, span] of spans.entries()) {
      const next = spans[index + 1]?.start ?? span.end;
      const marked = { start: 0, text: coded.text, marks: near({ start: span.start, end: next }) };
      const { id, place, source, tagLabels } = cut(name, marked, span, next);
      const literal: DocumentSegment = {
        id,
        place: { ...place, ...reading },
        source,
        target: null,
        state: 'new',
        locked: unit.keptBecause !== undefined,
        tagLabels,
        ...(unit.role && { role: unit.role }),
        ...(unit.cues && { cues: unit.cues }),
        ...(comments?.length && { comments }),
      };
      if (isMessage) segments.push(...withMarkup(literal, find, options));
      else segments.push(withTags(literal, codesIn({ start: span.start, end: next })));
    }
  }
  return segments;
}

function plainTextOf(unit: TextUnit, pieces: readonly Piece[]): string {
  if (unit.reading) return unit.reading(pieces);
  return pieces.map(({ content: x }) => (typeof x === 'string' ? x : (x.literal ?? ''))).join('');
}

function isChanged(segment: DocumentSegment): boolean {
  const target = translationOf(segment);
  return target !== undefined && !sameSegment(target, segment.source);
}

/** The new file, and the text that each changed unit should have in it. */
async function writeParsed(
  file: DocumentFile,
  parsed: ParsedFile,
  segments: readonly DocumentSegment[],
  { to, onKept }: WriteOptions,
): Promise<{ bytes: Uint8Array; written: string[] }> {
  const byUnit = Map.groupBy(segments, ({ place }) => place.unit);
  const unseen = new Set(segments.filter(isChanged).map(({ place }) => place.unit));
  const edits = new Map(parsed.parts.map((part) => [part, [] as Edit[]]));
  const written: string[] = [];
  for (const { part, unit, coded, name } of namedUnits(parsed)) {
    const own = byUnit.get(name)?.sort((a, b) => a.place.start - b.place.start);
    if (!own?.some(isChanged)) continue;
    unseen.delete(name);
    if (unit.keptBecause) {
      for (const segment of own.filter(isChanged)) onKept?.(segment, unit.keptBecause);
      // The unit's copies, such as a chart's labels, keep the source text with it.
      byUnit.delete(name);
      continue;
    }
    const pieces = translateUnit(coded, own);
    if (!pieces) throw foreignSegment(file, own[0]!.source.text);
    written.push(plainTextOf(unit, pieces));

    const text: Edit['text'] = (expand) => unit.render(pieces, { expand, to });
    edits.get(part)!.push({ start: unit.start, end: unit.end, text }, ...(unit.extraEdits ?? []));
  }
  for (const name of unseen) throw foreignSegment(file, byUnit.get(name)![0]!.source.text);
  const changes = [...edits]
    .map(([part, list]) => [part, [...(part.extraEdits?.(to, list) ?? []), ...list]] as const)
    .filter(([, list]) => list.length > 0)
    .map(([part, list]) => [part.name, part.encode(splice(part.text, list))] as const);
  return { bytes: await parsed.pack(new Map(changes)), written };
}

/** A monolingual format, from the function that finds the units of its files. */
export function unitFormat(name: string, extensions: string[], parse: Parser): Format {
  return {
    extensions,
    async read(file, options) {
      const parsed = await parse(file, {
        hidden: options.hidden ?? false,
        language: options.from,
        version: READER_VERSION,
      });
      const keys = keysOf(parsed, options);
      const segments = readSegments(parsed, options);
      return { format: name, bilingual: false, ...(keys.length > 0 && { keys }), segments };
    },
    async write(file, tagged, writing) {
      const segments = withoutMarkup(tagged);
      if (!segments.some(isChanged)) return file.bytes;
      const options = {
        hidden: segments.some(({ place }) => place.hidden),
        codePage: segments[0]!.place.codePage,
        version: segments[0]!.place.version ?? 1,
      };
      const { bytes, written } = await writeParsed(
        file,
        await parse(file, options),
        segments,
        writing,
      );
      const units = (await parse({ ...file, bytes }, options)).parts.flatMap(({ units }) => units);
      const found = new Set(
        units.map((unit) => visibleCharacters(plainTextOf(unit, unit.pieces))),
      ).add('');
      const lost = written.find((text) => !found.has(visibleCharacters(text)));
      if (lost !== undefined) throw unwritable(file, lost);
      return bytes;
    },
  };
}

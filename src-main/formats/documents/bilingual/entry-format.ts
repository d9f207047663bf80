// A bilingual file sets its own segments and holds their targets. Its reader lists them as entries;
// numbering tags, finding what the translator changed and reading back are the same for all.
import { sameSegment, toInlines } from '../../../text/segment.ts';
import type {
  Document,
  DocumentFile,
  DocumentSegment,
  Format,
  ReadOptions,
  SegmentState,
  WriteOptions,
} from '../document.ts';
import { READER_VERSION, type Origin } from '../document.ts';
import { baseLanguage } from '../../../text/language.ts';
import { markupFinder } from '../markup/find.ts';
import { withMarkup, withoutMarkup } from '../markup/layer.ts';
import { excerpt, foreignSegment, unwritable, visibleCharacters } from '../faults.ts';
import { tagNumbering, type Code, type Token } from '../tokens.ts';
import { wellNested } from '../units/marks.ts';

export interface Entry {
  readonly id: string;
  readonly source: readonly Token[];
  /** Empty if there is none. */
  readonly target: readonly Token[];
  /** The state that the file gives. An entry without a target is `new` whatever this says. */
  readonly state: SegmentState;
  readonly locked: boolean;
  readonly match?: number | undefined;
  readonly comments?: readonly string[];
  readonly maxLength?: number | undefined;
  readonly role?: string | undefined;
  readonly contextId?: string;
  /** Its placeholders cannot name their arguments by number. */
  readonly unnumbered?: boolean;
  /** Makes a new target one that the format allows. */
  repair?(target: readonly Token[]): Token[];
}

export interface Change {
  /** Undefined if only the state changed. */
  readonly target: readonly Token[] | undefined;
  readonly state: SegmentState;
  /** Where a new target is from, unless the translator wrote or changed it. */
  readonly origin?: Origin | undefined;
}

/** What a file is opened for. */
export interface Opening {
  /** The `READER_VERSION` to read as. */
  readonly version: number;
  /** The options if the file is read. Without them it is written, and gives every entry. */
  readonly reading?: ReadOptions;
  /** The job's target language, where it is known. */
  readonly to: string | undefined;
  /** Whether a file that is written was a template when it was read. */
  readonly template?: boolean;
}

/** Whether a file names its source language as its target, as a template does that no tool has set up yet. */
export function isTemplate(
  { from, to }: Pick<EntryFile, 'from' | 'to'>,
  reading: ReadOptions,
): boolean {
  const source = from ?? reading.from;
  if (!to || baseLanguage(reading.to ?? '') === baseLanguage(source)) return false;
  return to === source || to === baseLanguage(source) || source === baseLanguage(to);
}

/** Comments that the file does not have yet, by the id of their entry. */
export type NewComments = ReadonlyMap<string, readonly string[]>;

/** `Bytes` is a promise where the file is a zip archive. */
export interface EntryFile<Bytes = Uint8Array> extends Pick<
  Document,
  'format' | 'targetLanguages'
> {
  readonly from: string | undefined;
  readonly to: string | undefined;
  readonly entries: readonly Entry[];
  /** The file with these changes, which are by the id of their entry. There may be none. */
  write(changes: ReadonlyMap<string, Change>, options: WriteOptions): Bytes;
  /** The file with these comments added. */
  comment(comments: NewComments): Bytes;
}

/** Gives each id once: one that the file repeats gets a count after it. */
export function uniqueIds(): (id: string) => string {
  const counts = new Map<string, number>();
  return (id) => {
    let unique = id;
    while (counts.has(unique)) {
      counts.set(id, counts.get(id)! + 1);
      unique = `${id}~${counts.get(id)}`;
    }
    counts.set(unique, 1);
    return unique;
  };
}

/** The state that each entry has once the changes are made. */
export const statesAfter = (
  entries: readonly Entry[],
  changes: ReadonlyMap<string, Change>,
): SegmentState[] =>
  entries.map(
    ({ id, state, target }) => changes.get(id)?.state ?? (target.length > 0 ? state : 'new'),
  );

const hasContent = (tokens: readonly Token[]): boolean =>
  tokens.some((x) => typeof x !== 'string' || x.trim() !== '');

/** The segment for an entry, and the code that each of its tags stands for. */
function segmentOfEntry(entry: Entry): { segment: DocumentSegment; codes: Map<string, Code> } {
  const codes = new Map<string, Code>();
  // The target is read second, so a tag that it has is written back as it has it.
  const { segmentOf, tagLabels } = tagNumbering<Code>(({ kind, id }, code) =>
    codes.set(`${kind}${id}`, code),
  );
  const { id, locked, match, comments, maxLength, role, contextId } = entry;
  const source = segmentOf(entry.source);
  const written = hasContent(entry.target) ? segmentOf(entry.target) : null;
  // Some tools fill a target that is still to be translated with the source, or with its tags.
  const isCopy = written && entry.state === 'new' && sameSegment(written, source);
  const isBare =
    written?.text.trim() === '' && source.text.trim() !== '' && /new|draft/.test(entry.state);
  const target = isCopy || isBare ? null : written;
  const segment: DocumentSegment = {
    id,
    place: {
      unit: id,
      start: 0,
      end: source.text.length,
      fixed: true,
      version: READER_VERSION,
      ...(entry.unnumbered && { unnumbered: true }),
    },
    source,
    target,
    state: !target ? 'new' : entry.state === 'new' ? 'draft' : entry.state,
    locked,
    tagLabels,
    ...(role && { role }),
    ...(contextId !== undefined && { contextId }),
    ...(match && { match }),
    ...(comments?.length && { comments }),
    ...(maxLength && { maxLength }),
  };
  return { segment, codes };
}

/** The space at the edges of a source often parts it from its neighbours, so a target gets it too. */
function withEdges(tokens: readonly Token[], source: readonly Token[]): Token[] {
  const textAt = (list: readonly Token[], at: number): string => {
    const token = list.at(at);
    return typeof token === 'string' ? token : '';
  };
  const [first, last] = [textAt(source, 0), textAt(source, -1)];
  const before = /^\s/.test(textAt(tokens, 0))
    ? ''
    : first.slice(0, first.length - first.trimStart().length);
  const after = /\s$/.test(textAt(tokens, -1)) ? '' : last.slice(last.trimEnd().length);
  const needsNoSpace = after === ' ' && /[。！？：，]$/.test(textAt(tokens, -1));
  return [before, ...tokens, needsNoSpace ? '' : after].filter((token) => token !== '');
}

function changeOf(
  file: DocumentFile,
  entry: Entry | undefined,
  now: DocumentSegment,
): Change | undefined {
  if (!now.target) return undefined;
  const { segment: old, codes } = entry ? segmentOfEntry(entry) : {};
  if (!entry || !old || !sameSegment(old.source, now.source))
    throw foreignSegment(file, now.source.text);
  if (old.locked) return undefined;
  const used = new Set<Token>();
  const tokens = toInlines(wellNested(now.target)).flatMap((inline): Token[] => {
    const token = typeof inline === 'string' ? inline : codes!.get(`${inline.kind}${inline.id}`);
    const isObject =
      typeof token === 'object' && token.kind === 'empty' && token.literal === undefined;
    if (!token || (isObject && used.has(token))) return [];
    used.add(token);
    return [token];
  });
  if (!hasContent(tokens))
    return old.target ? { target: entry.repair?.([]) ?? [], state: 'new' } : undefined;
  const state = now.state === 'new' ? 'draft' : now.state;
  if (!old.target || !sameSegment(old.target, now.target))
    return {
      target: withEdges(entry.repair?.(tokens) ?? tokens, entry.source),
      state,
      origin: now.origin,
    };
  return state === old.state ? undefined : { target: undefined, state };
}

function addedComments(entry: Entry | undefined, { comments = [] }: DocumentSegment): string[] {
  if (!entry) return [];
  const own = new Set(['', ...(entry.comments ?? []).map(visibleCharacters)]);
  return comments.filter((text) => !own.has(visibleCharacters(text)));
}

const plainTextOf = (tokens: readonly Token[]): string =>
  tokens
    .map((token) =>
      typeof token === 'string'
        ? token
        : (token.literal ?? (token.isXmlTag ? '' : '\ufffc'.repeat(token.count ?? 1))),
    )
    .join('');

/** A bilingual format. */
export function entryFormat(
  extensions: string[],
  open: (
    file: DocumentFile,
    opening: Opening,
  ) => EntryFile | Promise<EntryFile<Promise<Uint8Array>>>,
): Format {
  const byId = ({ entries }: EntryFile<unknown>): Map<string, Entry> =>
    new Map(entries.map((entry) => [entry.id, entry]));
  return {
    extensions,
    async read(file, options) {
      const opened = await open(file, {
        version: READER_VERSION,
        reading: options,
        to: options.to,
      });
      const { format, from, targetLanguages, entries } = opened;
      const to = isTemplate(opened, options) ? undefined : opened.to;
      const literals = entries.map((entry) => {
        const { segment } = segmentOfEntry(entry);
        if (to === opened.to) return segment;
        const isCopy = segment.target && sameSegment(segment.target, segment.source);
        const place = { ...segment.place, template: true as const };
        return { ...segment, place, ...(isCopy && { target: null, state: 'new' as const }) };
      });
      const find = markupFinder(options, 'strings', () =>
        literals.map(({ source }) => source.text),
      );
      const reading = { ...options, to: to ?? options.to };
      const segments = literals.flatMap((literal) => withMarkup(literal, find, reading));
      const languages = { ...(from && { from }), ...(to && { to }) };
      const packaged = targetLanguages && { targetLanguages };
      return { format, bilingual: true, ...languages, ...packaged, segments };
    },
    async write(file, tagged, options) {
      const segments = withoutMarkup(tagged);
      const { version = 1, template = false } = segments[0]?.place ?? {};
      const opening = { version, template, to: options.to };
      const opened = await open(file, opening);
      const entries = byId(opened);
      const changes = new Map<string, Change>();
      const comments = new Map<string, string[]>();
      for (const segment of segments) {
        const added = addedComments(entries.get(segment.place.unit), segment);
        if (added.length > 0) comments.set(segment.place.unit, added);
        const change = changeOf(file, entries.get(segment.place.unit), segment);
        if (change) changes.set(segment.place.unit, change);
      }
      let bytes = await opened.write(changes, options);
      if (comments.size > 0)
        bytes = await (await open({ ...file, bytes }, opening)).comment(comments);
      const written =
        changes.size + comments.size > 0 ? byId(await open({ ...file, bytes }, opening)) : entries;
      // A return package leaves out the files of other languages.
      const returned = opened.targetLanguages
        ? new Set(segments.map(({ place }) => place.unit))
        : entries;
      for (const [id, entry] of entries) {
        if (!returned.has(id)) continue;
        const expected = plainTextOf(changes.get(id)?.target ?? entry.target);
        const found = written.has(id) && visibleCharacters(plainTextOf(written.get(id)!.target));
        if (found !== visibleCharacters(expected))
          throw unwritable(file, expected, `segment "${excerpt(id, 80)}"`);
      }
      return bytes;
    },
  };
}

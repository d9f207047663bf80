import { hash } from 'node:crypto';
import type { Insertion, Warning } from '../../decoding/translator.ts';
import type { DocumentSegment, SegmentState } from '../../formats/documents/document.ts';
import type { Address } from '../../languages/address.ts';
import { repetitionKey, type SourceInContext } from '../../text/repetitions.ts';
import type { Segment, Span } from '../../text/segment.ts';
import { countWords, spacedText } from '../../text/words.ts';
import { statement, type Database } from '../database.ts';

/** Where a target first came from. `source` is a copy of the source; `human` was typed. */
export type Origin = 'machine' | 'memory' | 'repetition' | 'file' | 'source' | 'human';

/** The translator's decision to let a finding stand. A dismissed warning needs no reason. */
export interface Waiver {
  readonly key: string;
  readonly message: string;
  readonly reason: string;
  readonly at: number;
}

export interface Comment {
  readonly text: string;
  /** Null for one that came with the file. */
  readonly at: number | null;
}

/** What guided a machine draft: the memories' units, each by its id and a hash of its texts, and the form of address. */
export interface GuidedBy {
  readonly units: readonly { readonly id: number; readonly digest: string }[];
  readonly address?: Address | undefined;
}

/** Whose words are whose in a target, as it stood at some moment. */
export interface Trace {
  readonly text: string;
  /** What the translator typed or marked. A refill keeps it. */
  readonly kept: readonly Span[];
  readonly insertions: readonly Insertion[];
  readonly guidedBy?: GuidedBy | undefined;
}

/** What translating changes in a segment. */
export interface Work {
  readonly target: Segment | null;
  readonly state: SegmentState;
  readonly locked: boolean;
  readonly origin: Origin | null;
  /** The server that wrote a machine draft, by a name for people. Null for our own model. */
  readonly engine: string | null;
  /** Whether the target was changed since it came from its origin. */
  readonly edited: boolean;
  /** The target neither goes to this segment's repetitions nor comes from them. */
  readonly isException: boolean;
  readonly match: number | null;
  /**
   * The source that a fuzzy match was translated for, until the translator edits the match. It is
   * empty if it is not known.
   */
  readonly matchSource: string | null;
  readonly editMs: number;
  /** The machine's or the memory's text, before any editing. */
  readonly suggestion: Segment | null;
  readonly trace: Trace | null;
  /** What the machine said of its draft, as far as the translator has not changed that. */
  readonly warnings: readonly Warning[];
  readonly waivers: readonly Waiver[];
  /** The terms that recognition left alone and the translator enforced, by their places in the source. */
  readonly enforcedTerms: readonly { readonly term: string; readonly start: number }[];
  readonly comments: readonly Comment[];
}

export const NO_WORK: Work = {
  target: null,
  state: 'new',
  locked: false,
  origin: null,
  engine: null,
  edited: false,
  isException: false,
  match: null,
  matchSource: null,
  editMs: 0,
  suggestion: null,
  trace: null,
  warnings: [],
  waivers: [],
  enforcedTerms: [],
  comments: [],
};

/** What the file's reader said of a segment, kept for its writer. */
export type SegmentDetails = Omit<DocumentSegment, 'source' | 'target' | 'state' | 'locked'>;

export interface NewSegment extends Work {
  readonly fileId: number;
  readonly position: number;
  readonly source: Segment;
  readonly details: SegmentDetails;
}

export interface StoredSegment extends NewSegment {
  readonly id: number;
  /** Equal for repetitions. */
  readonly sourceKey: number;
  readonly words: number;
}

export const isConfirmed = ({ state }: Work): boolean =>
  state === 'confirmed' || state === 'reviewed';

/** Whether the target is still as the machine wrote it, and nobody has confirmed it. */
export const isMachineDraft = ({ origin, edited, state }: Work): boolean =>
  origin === 'machine' && !edited && state === 'draft';

export const sourceInContext = ({ source, details }: NewSegment): SourceInContext => ({
  source,
  contextId: details.contextId,
});

interface SegmentRow {
  id: number;
  file_id: number;
  position: number;
  source_key: number;
  words: number;
  state: SegmentState;
  locked: number;
  origin: Origin | null;
  engine: string | null;
  edited: number;
  is_exception: number;
  match: number | null;
  match_source: string | null;
  edit_ms: number;
  source_text: string;
  source_tags: string;
  target_text: string | null;
  target_tags: string;
  suggestion: string | null;
  trace: string | null;
  doubts: string;
  waivers: string;
  enforced_terms: string;
  comments: string;
  details: string;
}

const WORK_COLUMNS = `state, locked, origin, engine, edited, is_exception, match, match_source,
  edit_ms, target_text, target_tags, suggestion, trace, doubts, waivers, enforced_terms, comments`;
const WORK_VALUES = WORK_COLUMNS.replace(/\w+/g, '?');

/** Equal tags give equal text, whatever the order of their fields. */
const encodeTags = ({ tags }: Segment): string =>
  JSON.stringify(tags.map(({ kind, id, at }) => ({ kind, id, at })));

type PackedInsertion = [start: number, end: number, kind: Insertion['kind'], percent: number];

/** There is an insertion for each word of a project, so they are stored without their names. */
function encodeTrace({ insertions, ...rest }: Trace): string {
  const pack = ({ start, end, kind, confidence }: Insertion): PackedInsertion => [
    start,
    end,
    kind,
    Math.round(confidence * 100),
  ];
  return JSON.stringify({ ...rest, insertions: insertions.map(pack) });
}

function decodeTrace(json: string): Trace {
  const { insertions, ...rest } = JSON.parse(json);
  const unpack = ([start, end, kind, percent]: PackedInsertion): Insertion => ({
    start,
    end,
    kind,
    confidence: percent / 100,
  });
  return { ...rest, insertions: insertions.map(unpack) };
}

/** Projects of schema 3 hold only a warning's message. */
const decodeWarning = (stored: Warning | string): Warning =>
  typeof stored === 'string' ? { kind: 'machine', message: stored } : stored;

const workValues = (work: Work): unknown[] => [
  work.state,
  +work.locked,
  work.origin,
  work.engine,
  +work.edited,
  +work.isException,
  work.match === null ? null : Math.floor(work.match),
  work.matchSource,
  Math.round(work.editMs),
  work.target && work.target.text,
  work.target && encodeTags(work.target),
  work.suggestion && JSON.stringify(work.suggestion),
  work.trace && encodeTrace(work.trace),
  JSON.stringify(work.warnings),
  JSON.stringify(work.waivers),
  JSON.stringify(work.enforcedTerms),
  JSON.stringify(work.comments),
];

function decode(row: SegmentRow): StoredSegment {
  return {
    id: row.id,
    fileId: row.file_id,
    position: row.position,
    sourceKey: row.source_key,
    words: row.words,
    source: { text: row.source_text, tags: JSON.parse(row.source_tags) },
    details: JSON.parse(row.details),
    target:
      row.target_text === null
        ? null
        : { text: row.target_text, tags: JSON.parse(row.target_tags) },
    state: row.state,
    locked: row.locked === 1,
    origin: row.origin,
    engine: row.engine,
    edited: row.edited === 1,
    isException: row.is_exception === 1,
    match: row.match,
    matchSource: row.match_source,
    editMs: row.edit_ms,
    suggestion: row.suggestion === null ? null : JSON.parse(row.suggestion),
    trace: row.trace === null ? null : decodeTrace(row.trace),
    warnings: JSON.parse(row.doubts).map(decodeWarning),
    waivers: JSON.parse(row.waivers),
    enforcedTerms: JSON.parse(row.enforced_terms),
    comments: JSON.parse(row.comments),
  };
}

/** 52 bits of a hash of the repetition key. Two of a million different sources collide in one project of 9,000. */
export function sourceKeyOf(segment: NewSegment): number {
  return parseInt(hash('sha1', repetitionKey(sourceInContext(segment))).slice(0, 13), 16);
}

export function insertSegment(db: Database, segment: NewSegment): number {
  const { fileId, position, source, details } = segment;
  const { lastInsertRowid } = statement(
    db,
    `INSERT INTO segments (file_id, position, source_key, words, source_text, source_tags, details,
       ${WORK_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ${WORK_VALUES})`,
  ).run(
    fileId,
    position,
    sourceKeyOf(segment),
    countWords(spacedText(source)),
    source.text,
    encodeTags(source),
    JSON.stringify(details),
    workValues(segment),
  );
  return Number(lastInsertRowid);
}

export function writeWork(db: Database, id: number, work: Work): void {
  statement(db, `UPDATE segments SET (${WORK_COLUMNS}) = (${WORK_VALUES}) WHERE id = ?`).run(
    workValues(work),
    id,
  );
}

/** Gives a segment its place in a revised file. Its source and its work stay. */
export function moveSegment(db: Database, id: number, { position, details }: NewSegment): void {
  const sql = 'UPDATE segments SET position = ?, details = ? WHERE id = ?';
  statement(db, sql).run(position, JSON.stringify(details), id);
}

export function deleteSegment(db: Database, id: number): void {
  statement(db, 'DELETE FROM segments WHERE id = ?').run(id);
}

export function findSegment(db: Database, id: number): StoredSegment | undefined {
  const row = statement<SegmentRow>(db, 'SELECT * FROM segments WHERE id = ?').get(id);
  return row && decode(row);
}

export function readSegment(db: Database, id: number): StoredSegment {
  const segment = findSegment(db, id);
  if (!segment) throw new Error('That segment is no longer in the project.');
  return segment;
}

/** The segment before or after this one in its file. */
export function neighbour(
  db: Database,
  { fileId, position }: Pick<StoredSegment, 'fileId' | 'position'>,
  side: 'before' | 'after',
): StoredSegment | undefined {
  const [compare, order] = side === 'before' ? ['<', 'DESC'] : ['>', 'ASC'];
  const row = statement<SegmentRow>(
    db,
    `SELECT * FROM segments WHERE file_id = ? AND position ${compare} ?
     ORDER BY position ${order} LIMIT 1`,
  ).get(fileId, position);
  return row && decode(row);
}

/** The kinds of segment that the editor can filter by and jump to. */
const KINDS = {
  all: 'TRUE',
  untranslated: "state = 'new' AND NOT locked",
  untouched: 'target_text IS NULL AND NOT locked',
  unconfirmed: "state IN ('new', 'draft') AND NOT locked",
  unreviewed: "state <> 'reviewed' AND NOT locked",
  draft: "state = 'draft'",
  confirmed: "state = 'confirmed'",
  reviewed: "state = 'reviewed'",
  locked: 'locked',
  machine: "origin = 'machine' AND NOT edited AND state = 'draft' AND NOT locked",
  commented: "comments <> '[]'",
  repeated: `EXISTS (SELECT 1 FROM segments other
    WHERE other.source_key = segments.source_key AND other.id <> segments.id)`,
};
export type SegmentKind = keyof typeof KINDS;

/** In reading order, of one file or of all. */
export function segmentIds(
  db: Database,
  fileId?: number | null,
  kind: SegmentKind = 'all',
): number[] {
  const sql = `SELECT id FROM segments WHERE file_id BETWEEN ? AND ? AND ${KINDS[kind]}
    ORDER BY file_id, position`;
  return statement<number>(db, sql)
    .pluck()
    .all(fileId ?? 0, fileId ?? Number.MAX_SAFE_INTEGER);
}

/** Those of the segments that are of a kind, in the order given. */
export function idsOfKind(db: Database, ids: readonly number[], kind: SegmentKind): number[] {
  const sql = `SELECT segments.id FROM json_each(?) given
    CROSS JOIN segments ON segments.id = given.value WHERE ${KINDS[kind]}`;
  return statement<number>(db, sql).pluck().all(JSON.stringify(ids));
}

/** In reading order. No query stays open between two steps, so the caller may pause or write. */
export function* eachSegment(db: Database, fileId?: number | null): Generator<StoredSegment> {
  for (const id of segmentIds(db, fileId)) {
    const segment = findSegment(db, id);
    if (segment) yield segment;
  }
}

export interface Texts {
  readonly source: string;
  readonly target: string | null;
}

/** Only the texts, which is several times quicker than reading the segment. */
export function findTexts(db: Database, id: number): Texts | undefined {
  const sql = 'SELECT source_text AS source, target_text AS target FROM segments WHERE id = ?';
  return statement<Texts>(db, sql).get(id);
}

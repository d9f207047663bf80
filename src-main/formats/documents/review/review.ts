// A review file holds a row for each segment. The row's code names the segment and fingerprints
// the translation that was sent, so an import tells the reviewer's edits from the translator's own
// later ones, and never undoes those.
import { InputError } from '../../../platform/errors.ts';
import type { LanguagePair } from '../../../text/language.ts';
import { EMPTY_SEGMENT, mapText, toInlines, type Segment } from '../../../text/segment.ts';
import { xmlCharacters } from '../../xml.ts';
import { isZip } from '../../zip-file.ts';
import type { DocumentFile, DocumentSegment } from '../document.ts';
import { visibleCharacters } from '../faults.ts';
import { wellNested } from '../units/marks.ts';
import { readReviewDocx, writeReviewDocx } from './review-docx.ts';
import { readReviewXliff, writeReviewXliff } from './review-xliff.ts';
import { digest, type ReturnedDocument } from './rows.ts';

export type ReviewKind = 'xliff' | 'docx';

export interface ReviewDocument {
  readonly name: string;
  readonly segments: readonly DocumentSegment[];
}

export interface ReviewChange {
  /** The index among the documents given, and the id of the segment there. */
  readonly document: number;
  readonly id: string;
  readonly source: Segment;
  readonly before: Segment | null;
  readonly after: Segment;
  /** The translator has changed the segment too since the file was sent. */
  readonly conflict: boolean;
}

interface ReviewComment {
  readonly document: number;
  readonly id: string;
  readonly text: string;
}

export interface Review {
  readonly changes: readonly ReviewChange[];
  readonly comments: readonly ReviewComment[];
  /** Edits that cannot be applied: the segment is locked, or was since split, joined or removed. */
  readonly skipped: readonly {
    readonly source: string;
    readonly target: string;
    readonly reason: string;
  }[];
  readonly unchanged: number;
}

/** The translation as both kinds of file can hold it. */
function sendable(target: Segment | null): Segment {
  const tidy = (text: string): string => xmlCharacters(text.replace(/\r\n?/g, '\n'));
  return wellNested(mapText(target ?? EMPTY_SEGMENT, tidy));
}

const fingerprint = (target: Segment | null): string => digest(toInlines(sendable(target)), 6);

const CODE = /^\w{10}-\w{6}$/;

/** The segments by a key that does not depend on their order or translation. */
function keyed(
  segments: readonly DocumentSegment[],
  names: readonly string[],
  index: number,
): Map<string, DocumentSegment> {
  const name = names[index];
  const namesakes = names.slice(0, index).filter((other) => other === name).length;
  return new Map(segments.map((x) => [digest([name, namesakes, x.id, x.source.text], 10), x]));
}

const nameOf = ({ name }: { name: string }): string => name;

/**
 * The segments that the rows may name, each with the index of its document. A key holds the name
 * that the document had when it was sent. If no document answers to that name now, it is the one
 * that has most of the rows' sources, and at least half.
 */
function segmentsByKey(
  returned: readonly ReturnedDocument[],
  documents: readonly ReviewDocument[],
): Map<string, { document: number; segment: DocumentSegment }> {
  const known = new Map<string, { document: number; segment: DocumentSegment }>();
  const add = (document: number, names: readonly string[], index: number): void => {
    for (const [key, segment] of keyed(documents[document]!.segments, names, index))
      known.set(key, { document, segment });
  };
  documents.forEach((_, index) => add(index, documents.map(nameOf), index));
  const found = returned.map(({ rows }) =>
    rows.map(({ code }) => known.get(code.slice(0, 10))?.document).find((x) => x !== undefined),
  );
  const unclaimed = new Map(
    documents.flatMap(({ segments }, index) =>
      found.includes(index)
        ? []
        : [[index, new Set(segments.map((x) => visibleCharacters(x.source.text)))] as const],
    ),
  );
  for (const [index, { rows }] of returned.entries()) {
    if (found[index] !== undefined) continue;
    const sources = rows.map(({ source }) => visibleCharacters(source));
    const [best] = [...unclaimed]
      .map(([document, own]) => ({ document, shared: sources.filter((x) => own.has(x)).length }))
      .sort((a, b) => b.shared - a.shared);
    if (!best || best.shared < rows.length / 2) continue;
    add(best.document, returned.map(nameOf), index);
    unclaimed.delete(best.document);
  }
  return known;
}

/** The documents of a project as one file for a reviewer. */
export async function writeReview(
  kind: ReviewKind,
  documents: readonly ReviewDocument[],
  pair: LanguagePair,
): Promise<Uint8Array> {
  const sent = documents.map(({ name, segments }, index) => ({
    name,
    rows: [...keyed(segments, documents.map(nameOf), index)].map(([key, segment]) => ({
      code: `${key}-${fingerprint(segment.target)}`,
      segment,
      target: sendable(segment.target),
    })),
  }));
  return kind === 'docx' ? writeReviewDocx(sent, pair) : writeReviewXliff(sent, pair);
}

/**
 * What a reviewer did to a file from `writeReview`, against the documents as they are now. Nothing
 * is applied. Throws an InputError if the file is not a review of these documents.
 */
export async function readReview(
  file: DocumentFile,
  documents: readonly ReviewDocument[],
): Promise<Review> {
  const sections = (isZip(file.bytes) ? await readReviewDocx(file) : readReviewXliff(file))
    .map(({ name, rows }) => ({ name, rows: rows.filter(({ code }) => CODE.test(code)) }))
    .filter(({ rows }) => rows.length > 0);
  const rows = sections.flatMap((section) => section.rows);
  if (rows.length === 0)
    throw new InputError(file.name, 'it is not a file that was exported for review');
  const known = segmentsByKey(sections, documents);
  const changes: ReviewChange[] = [];
  const comments: ReviewComment[] = [];
  const skipped: Review['skipped'][number][] = [];
  let [matched, unchanged] = [0, 0];
  for (const row of rows) {
    const [key = '', sent] = row.code.split('-');
    const { document = -1, segment } = known.get(key) ?? {};
    const [returned, current] = [fingerprint(row.target), fingerprint(segment?.target ?? null)];
    const skip = (reason: string): void =>
      void skipped.push({ source: row.source, target: row.target.text, reason });
    if (segment) matched++;
    for (const text of row.comments) {
      if (!segment) skip(`The segment is no longer in the project. Comment: ${text}`);
      else if (!segment.comments?.some((own) => visibleCharacters(own) === visibleCharacters(text)))
        comments.push({ document, id: segment.id, text });
    }
    if (returned === sent || (segment && returned === current)) unchanged++;
    else if (!segment) skip('The segment has since been split, joined or removed.');
    else if (segment.locked) skip('The segment is locked.');
    else {
      const { id, source, target: before } = segment;
      const isKnown = (tag: number): boolean =>
        [source, before].some((x) => x?.tags.some((y) => y.id === tag));
      const after = wellNested({
        ...row.target,
        tags: row.target.tags.filter((tag) => isKnown(tag.id)),
      });
      changes.push({ document, id, source, before, after, conflict: current !== sent });
    }
  }
  if (matched === 0) throw new InputError(file.name, 'it is a review of another project');
  return { changes, comments, skipped, unchanged };
}

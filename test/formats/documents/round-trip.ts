import { decodeText } from '../../../src-main/formats/encoding.ts';
import { isZip } from '../../../src-main/formats/zip-file.ts';
import { mapText } from '../../../src-main/text/segment.ts';
import { readDocumentSync, unzipped, writeDocumentSync } from '../../support/blocking.ts';
import { seg, show } from '../../support/notation.ts';

export const segmentsOf = (file, options = {}) =>
  readDocumentSync(file, { from: 'en', ...options }).segments;
export const sourcesOf = (file, options = {}) =>
  segmentsOf(file, options).map(({ source }) => show(source));

export const exported = (file, segments, to = 'de') => ({
  ...file,
  bytes: writeDocumentSync(file, segments, { to }),
});

/** Exports with these targets, in the notation of `seg`, by position. A gap leaves one as it is. */
export function translated(file, targets, { state = 'draft', to = 'de', ...options } = {}) {
  const segments = segmentsOf(file, { to, ...options }).map((segment, at) =>
    targets[at] === undefined ? segment : { ...segment, target: seg(targets[at]), state },
  );
  return exported(file, segments, to);
}

export const inCapitals = (segments) =>
  segments.map((segment) => ({
    ...segment,
    target: mapText(segment.source, (text) => text.toUpperCase()),
    state: 'draft',
  }));

/** The text of a file, or of all the parts of an archive. */
export function contentOf({ name, bytes }) {
  if (!isZip(bytes)) return decodeText(bytes, name).text;
  return Object.values(unzipped(bytes)).join('\n');
}

export const countOf = (text, part) => text.split(part).length - 1;

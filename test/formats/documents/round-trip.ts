import { readDocument, writeDocument } from '../../../src-main/formats/documents/index.ts';
import { decodeText } from '../../../src-main/formats/encoding.ts';
import { isZip, openZip } from '../../../src-main/formats/zip.ts';
import { mapText } from '../../../src-main/text/segment.ts';
import { seg, show } from '../../support/notation.ts';

export const segmentsOf = (file, options = {}) =>
  readDocument(file, { from: 'en', ...options }).segments;
export const sourcesOf = (file, options = {}) =>
  segmentsOf(file, options).map(({ source }) => show(source));

export const exported = (file, segments, to = 'de') => ({
  ...file,
  bytes: writeDocument(file, segments, { to }),
});

/** Exports with these targets, in the notation of `seg`, by position. A gap leaves one as it is. */
export function translated(file, targets, { state = 'draft', to = 'de', ...options } = {}) {
  const segments = segmentsOf(file, options).map((segment, at) =>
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
  const zip = openZip(bytes, name);
  return zip.names.map((part) => zip.read(part).toString()).join('\n');
}

export const countOf = (text, part) => text.split(part).length - 1;

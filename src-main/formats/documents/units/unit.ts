// The reader of a monolingual format finds the text units of a file, as an Okapi filter does. The
// rest of the file is the skeleton, which is never rewritten. Splitting into sentences, numbering
// tags and putting translations back are then the same for every format.
import type { Span } from '../../../text/segment.ts';
import type { CueSize } from '../../../text/subtitles.ts';
import { escapeAttribute, type XmlElement } from '../../xml.ts';
import type { TextKind } from '../markup/code.ts';
import { findAttribute, type Edit, type Expand, type Markup } from '../splice.ts';

/** Formatting or an element around text. The pieces inside it refer to the same object. */
export interface PairedCode {
  readonly label: string;
  readonly open: Markup;
  readonly close: Markup;
  /** An essential pair, such as a link, is written even if the target lacks its tags. */
  readonly essential?: boolean;
  /** In formats built of runs: the run properties that it sets, or removes where null. */
  readonly style?: ReadonlyMap<string, string | null>;
}

/** Something in the text that is not translated: a picture, a note mark, code, a placeholder. */
export interface StandaloneCode {
  readonly label: string;
  readonly markup: Markup;
  /** A word belongs to its sentence, and a break ends it. Other codes stay outside a sentence's edges. */
  readonly actsAs?: 'word' | 'break';
  /** The characters that a placeholder is written with. A translation may omit a placeholder. */
  readonly literal?: string;
}

/** Text or a standalone code, with the paired codes around it. */
export interface Piece {
  readonly content: string | StandaloneCode;
  /** The pairs around it, outermost first. */
  readonly within: readonly PairedCode[];
  readonly translated?: boolean;
  /** How the file writes a single character, such as `&nbsp;`. Untranslated text keeps that. */
  readonly original?: Markup;
}

interface Rendering {
  readonly expand: Expand;
  readonly to: string;
}

/** A paragraph, cell or attribute. The span is what `render` replaces in the text of the part. */
export interface TextUnit extends Span {
  readonly pieces: readonly Piece[];
  render(pieces: readonly Piece[], rendering: Rendering): string;
  /** The text to compare when the export is read back. By default it is the text and placeholders. */
  reading?(pieces: readonly Piece[]): string;
  readonly role?: string | undefined;
  readonly comments?: readonly string[];
  readonly cues?: readonly CueSize[];
  /** Whether it is one segment, however many sentences it holds. */
  readonly isOneSegment?: boolean;
  /** If an earlier unit is equal, this one gives no segments and gets that unit's translation. */
  readonly isCopy?: boolean;
  /** The key of a JSON string. */
  readonly key?: string;
  /** A setting gives segments only if the user chooses its key. */
  readonly isSetting?: boolean;
  /** Why its text must stay as it is. Its segments are locked, and are never written. */
  readonly keptBecause?: string;
  /** Further edits of the part, made only if this unit is translated. */
  readonly extraEdits?: readonly Edit[];
}

/** One text file, which may be an entry of an archive. */
export interface Part {
  /** The entry of the archive; empty in a file that is not one. */
  readonly name: string;
  readonly text: string;
  readonly units: readonly TextUnit[];
  /** Further edits, made if anything in the file is translated. `translated` are its units that are. */
  extraEdits?(to: string, translated: readonly Span[]): readonly Edit[];
  encode(text: string): Uint8Array;
}

/** A file's text units, and the way to put the file together again. */
export interface ParsedFile {
  readonly parts: readonly Part[];
  /** What its text is, which decides the markup that is looked for in it. By default it is prose. */
  readonly holds?: TextKind | undefined;
  /** The code page of a text file that is not in Unicode. */
  readonly codePage?: string;
  /** The file, given the parts that changed. */
  pack(changes: ReadonlyMap<string, Uint8Array>): Uint8Array | Promise<Uint8Array>;
}

export const OUTSIDE: readonly PairedCode[] = [];

export function sharedDepth<T>(a: readonly T[], b: readonly T[]): number {
  let depth = 0;
  while (depth < a.length && a[depth] === b[depth]) depth++;
  return depth;
}

/** Writes the pieces, opening and closing each pair where the pieces enter and leave it. */
export function renderPieces(
  pieces: readonly Piece[],
  expand: Expand,
  renderText: (text: string, piece: Piece) => string,
): string {
  let result = '';
  let open = OUTSIDE;
  const enter = (within: readonly PairedCode[]): void => {
    const depth = sharedDepth(open, within);
    for (const pair of open.slice(depth).reverse()) result += expand(pair.close);
    for (const pair of within.slice(depth)) result += expand(pair.open);
    open = within;
  };
  for (const piece of pieces) {
    enter(piece.within);
    const { content } = piece;
    result += typeof content === 'string' ? renderText(content, piece) : expand(content.markup);
  }
  enter(OUTSIDE);
  return result;
}

/** The `render` of a unit whose text needs only escaping. */
export function escaping(escape: (text: string) => string): TextUnit['render'] {
  return (pieces, { expand }) => renderPieces(pieces, expand, escape);
}

/** The unit for the value of an XML attribute, if the element has one with text. */
export function attributeUnits(
  xml: string,
  element: XmlElement,
  name: string,
  role: string,
): TextUnit[] {
  const value = element.attributes[name];
  if (!value) return [];
  const { start, end } = findAttribute(xml.slice(element.start, element.contentStart), name)!.value;
  const span = { start: element.start + start, end: element.start + end };
  const pieces = [{ content: value, within: OUTSIDE }];
  return [{ ...span, role, pieces, render: escaping(escapeAttribute) }];
}

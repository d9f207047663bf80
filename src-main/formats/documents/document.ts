import type { Segment, Span } from '../../text/segment.ts';
import type { CueSize } from '../../text/subtitles.ts';
import type { MarkupCode } from './markup/code.ts';

/** The columns of a bilingual table, each by its letter or its heading. */
export interface Columns {
  readonly source: string;
  readonly target: string;
}

export interface DocumentFile {
  /** The name decides the format, and stands for the file in messages. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What its format's `convert` gave. Whoever stores segments keeps this too, as their places are in it. */
  readonly converted?: Uint8Array | null;
  /** The files that it cannot be read without. Whoever stores segments keeps these too. */
  readonly linked?: LinkedFiles | undefined;
}

/** The text of each file, by its path from the document's folder. */
export type LinkedFiles = Readonly<Record<string, string>>;

/** Gives the bytes at a path within the document's folder, or throws an InputError. */
export type ReadLinked = (path: string) => Uint8Array;

export type SegmentState = 'new' | 'draft' | 'confirmed' | 'reviewed';

/** A target as the machine gave it, or as a memory did with this match in per cent. */
export type Origin =
  { readonly kind: 'machine' } | { readonly kind: 'memory'; readonly match: number };

/** The span of an inline code, such as formatting or a picture, in the offsets of its unit. */
export interface Mark extends Span {
  /** Its number among the marks of the unit, in the order in which they begin. */
  readonly key: number;
  readonly label: string;
  /** An object takes up one character of the unit's text, and shows as an empty tag. */
  readonly object?: true;
}

/** A segment as its format reads it, with the markup that was found in its text. */
export interface StoredMarkup {
  readonly source: Segment;
  readonly tagLabels: Readonly<Record<number, string>>;
  /** In the offsets of the unit, up to its next segment. */
  readonly codes: readonly MarkupCode[];
  /** The translation that a bilingual file has. */
  readonly target?: { readonly segment: Segment; readonly codes: readonly MarkupCode[] };
}

/** One branch of an ICU message, with the syntax that stands before and after it. */
interface Branch {
  readonly index: number;
  readonly before: string;
  readonly after: string;
  /** The whole message, and this branch of its translation, as the file has them. */
  readonly message: {
    readonly id: string;
    readonly source: Segment;
    readonly target: Segment | null;
  };
  readonly target: Segment | null;
}

export interface Languages {
  readonly from: string;
  readonly to?: string | undefined;
}

/** Raised when a reader comes to find other units in a file. It then still reads as it did for stored segments. */
export const READER_VERSION = 4;

/**
 * Where a segment lies in its file. It is plain JSON that callers store and hand back unread. It
 * does not depend on the rules of sentence splitting, so stored segments always export.
 */
interface SegmentPlace extends Span {
  /** Names the paragraph, cell or translation unit. */
  readonly unit: string;
  /** The text up to the unit's next segment, and the marks that reach that far. Joining needs both. */
  readonly gap?: string;
  readonly marks?: readonly Mark[];
  /** The file sets the bounds of the segment, so it can be neither split nor joined. */
  readonly fixed?: true;
  /** The file was read with its hidden text. */
  readonly hidden?: true;
  /** The code page that a text file was read in, if it is not in Unicode. */
  readonly codePage?: string;
  /** The `READER_VERSION` that it was read with, if that is above 1. */
  readonly version?: number;
  /** The file names its source language as its target, and an export sets the right one. */
  readonly template?: true;
  /** The languages that a file of strings was read for, which decide its plural forms. */
  readonly languages?: Languages;
  /** The file was read as a bilingual table. */
  readonly columns?: Columns;
  readonly markup?: StoredMarkup;
  readonly branch?: Branch;
  /** Its placeholders cannot name their arguments by number, as Python's `%s` cannot. */
  readonly unnumbered?: true;
}

export interface DocumentSegment {
  /** Unique within the document. */
  readonly id: string;
  readonly place: SegmentPlace;
  readonly source: Segment;
  /** Null while untranslated: the file then keeps what it has. */
  readonly target: Segment | null;
  readonly state: SegmentState;
  readonly locked: boolean;
  /** What each tag stands for, by id: `bold`, `link`, `{name}`. */
  readonly tagLabels: Readonly<Record<number, string>>;
  /** What kind of text this is, where the file says: `heading`, `list item`, `table cell`. */
  readonly role?: string;
  /** Tells equal sources apart. Every entry of a PO file has one, which may be empty. */
  readonly contextId?: string;
  /** An agency's file may give a memory match in per cent, comments, and a limit in characters. */
  readonly match?: number;
  /** Where the target is from, unless the translator wrote or changed it. Only an export reads this. */
  readonly origin?: Origin | undefined;
  readonly comments?: readonly string[];
  readonly maxLength?: number;
  /** The cues of a subtitle file that the translation is divided among. */
  readonly cues?: readonly CueSize[];
}

/**
 * A key of a file of strings, at whatever depth it stands, or an element or attribute of XML. The
 * strings of an array have the array's key.
 */
export interface DocumentKey {
  readonly key: string;
  /** How many strings have this key. */
  readonly count: number;
  readonly example: string;
  /** Whether any of them is offered for translation. */
  readonly translated: boolean;
}

export interface Document {
  /** The name of the format as it is shown: `Word document`, `SDLXLIFF`. */
  readonly format: string;
  /** Whether the file holds targets beside its sources, and the languages that it names. */
  readonly bilingual: boolean;
  readonly from?: string;
  readonly to?: string;
  /** All the target languages of a package. The segments are those of `to` alone. */
  readonly targetLanguages?: readonly string[];
  /** The keys that hold strings, in the order of the file. */
  readonly keys?: readonly DocumentKey[];
  readonly segments: readonly DocumentSegment[];
}

export interface ReadOptions {
  readonly from: string;
  /** The target language, which decides the plural forms and what is read of a package. If the package lacks it, its first language is read. */
  readonly to?: string | undefined;
  /** The user's own abbreviations, after which no sentence ends. */
  readonly abbreviations?: readonly string[];
  /** Also offer what a reader would not see: hidden text, slides, sheets, rows and columns. */
  readonly hidden?: boolean;
  /** Whether the strings of a key are translated. Other keys are judged by their values. */
  readonly keys?: Readonly<Record<string, boolean>> | undefined;
  /** Makes a CSV, Excel or Word file a bilingual table. With false it is none, whatever its header says. */
  readonly columns?: Columns | false | null | undefined;
  /** Whether markup that is embedded in the text becomes tags, as it does by default. */
  readonly markup?: boolean;
  /** Regular expressions, in the syntax of RE2, for more text that becomes tags. */
  readonly patterns?: readonly string[];
}

export interface WriteOptions {
  readonly to: string;
  /** The name that the result will have: a Trados package named `.sdlrpx` is a return package. */
  readonly name?: string;
  /** Called for each translation that is left out because a formula needs the source text. */
  readonly onKept?: (segment: DocumentSegment, reason: string) => void;
}

export interface Format {
  /** With the dot, in lower case. */
  readonly extensions: readonly string[];
  /** For a format that is read by way of another: the file in that one. A later release may convert otherwise. */
  convert?(file: DocumentFile): Promise<Uint8Array>;
  /** For a format whose files may link to others: those that this one needs, if any. */
  linkedFiles?(file: DocumentFile, read: ReadLinked): LinkedFiles | undefined;
  read(file: DocumentFile, options: ReadOptions): Promise<Document>;
  /** Reads its result back, and throws an InputError rather than give a faulty file. */
  write(
    file: DocumentFile,
    segments: readonly DocumentSegment[],
    options: WriteOptions,
  ): Promise<Uint8Array>;
}

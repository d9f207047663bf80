import type { LanguagePair } from '../../text/language.ts';

/** The cells that come from the termbase, in the order of their digests. */
export const CELLS = [
  'source',
  'translation',
  'comment',
  'usage',
  'status',
  'definition',
  'context',
  'note',
] as const;
export type CellName = (typeof CELLS)[number];

/** A row of a review workbook, as it came back. */
export interface ReviewRow {
  readonly line: number;
  readonly pair: LanguagePair;
  /** Both are empty in a row that the reviewer added. */
  readonly conceptId: string;
  readonly termKey: string;
  readonly decision: string;
  /** Without those whose column is gone. */
  readonly cells: Partial<Record<CellName, string>>;
  /** Undefined if the row has no version. */
  readonly digests: Record<CellName, string> | undefined;
}

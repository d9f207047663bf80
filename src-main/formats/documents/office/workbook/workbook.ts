// A workbook as its formulas see it.
import type { Span } from '../../../../text/segment.ts';
import type { TextUnit } from '../../units/unit.ts';
import type { Formula } from './formula.ts';
import type { Use } from './functions.ts';
import type { Area, Position } from './grid.ts';

/** The sheet of a formula, and the least and greatest distance by which it is filled from there. */
export type Scope = Area;

/** A formula, or something that acts like one: a filter, a list of choices, a pivot table. */
export interface Rule {
  readonly formula: Formula;
  readonly use: Use;
  readonly scope: Scope;
  /** Names it in a message: `the formula in Parts!C2 (=LEN(A2))`. */
  describe(): string;
  /** Whether it gives a list of choices. There, INDIRECT is taken to name a named range. */
  readonly isList?: boolean;
}

export interface Cell extends Position {
  /** Its text, if it holds that rather than computing it. */
  readonly text?: string;
  readonly unit?: TextUnit;
  readonly isNumber?: boolean;
  readonly rule?: Rule;
  /** The text that its formula last gave, and the `v` element that holds it. */
  readonly cached?: Span & { readonly text: string };
}

/** The names of tables, of their columns and of ranges are in lower case. */
export interface Table {
  readonly name: string;
  readonly area: Area;
  readonly hasHeader: boolean;
  readonly columns: readonly string[];
}

export interface Workbook {
  readonly sheets: readonly string[];
  readonly cells: readonly Cell[];
  readonly rules: readonly Rule[];
  readonly tables: readonly Table[];
  /** The areas that array formulas fill. */
  readonly arrays: readonly Area[];
  /** A name has several definitions if sheets have their own. */
  readonly names: ReadonlyMap<string, readonly Formula[]>;
}

import type { Typography } from '../../src-main/languages/typography.ts';
import type { TermOccurrence } from '../../src-main/terms/occurrence.ts';
import type { Row } from '../../src-main/workbench/projects/rows.ts';
import type { Choice } from './choice.ts';
import type { Continuation } from './continuation.ts';
import type { Field, FieldOptions } from './field.ts';
import { withTypography } from './quotation-marks.ts';

/** The two live editors of the active row, for the commands that act on them. */
export const fields: {
  source?: Field;
  target?: Field;
  /** Opens a list under an offset of the target. */
  showChoices?: (offset: number, choices: Choice[]) => void;
  continuation?: Continuation;
  /** The marks of the target language. */
  typography?: Typography | null;
} = {};

/** How typing is corrected in the translation of a source. */
export const correctionFor =
  (row: Pick<Row, 'source' | 'tagLabels'>): FieldOptions['correct'] =>
  (target, typed) =>
    fields.typography ? withTypography(target, typed, fields.typography, row) : target;

/** The selected words, from the side that has the focus if both have some. */
export function selectedText(): string {
  const [first, second] = fields.source?.hasFocus
    ? [fields.source, fields.target]
    : [fields.target, fields.source];
  return first?.selectedText || second?.selectedText || '';
}

export interface PointedTerm {
  readonly rowId: number;
  readonly index: number;
  /** Where its card belongs, if it is to have one. */
  readonly box?: DOMRect;
}

class Pointer {
  term = $state.raw<PointedTerm | null>(null);
}

/** The term that the mouse is on. Its partner on the other side lights up. */
export const pointer = new Pointer();

/** A row's terms as the panel lists them and keys insert them: each concept once. */
export function listedTerms({ terms }: Row): { term: TermOccurrence; indexes: number[] }[] {
  const concepts = Map.groupBy(
    terms.keys(),
    (index) => `${terms[index]!.termbase} ${terms[index]!.conceptId} ${terms[index]!.leftAlone}`,
  );
  const rank = ({ role }: TermOccurrence): number =>
    ['enforced', 'reference', 'nested'].indexOf(role);
  return [...concepts.values()]
    .map((all) => {
      const enforced = all.filter((index) => terms[index]!.role === 'enforced');
      const indexes = enforced.length > 0 ? enforced : all;
      return { term: terms[indexes[0]!]!, indexes };
    })
    .sort((a, b) => rank(a.term) - rank(b.term));
}

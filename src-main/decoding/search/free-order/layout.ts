/** Graf's canvas, a plain row of tokens, and the insertions that his Algorithm 1 allows in it. */
import { indexesOfKind, isUserText } from '../../constraints/constraint.ts';
import type { EncodedConstraint, TrieNode } from '../../constraints/encoding.ts';
import { START_PIECE } from '../../model.ts';

type Constraints = readonly EncodedConstraint[];

/** A piece at its position in the row. */
interface Token {
  readonly piece: number;
  /** The constraint that it is part of, or null for free text. */
  readonly constraint: number | null;
}

/** A token to insert. Gap i follows token i. */
export interface Insertion extends Token {
  readonly gap: number;
}

export interface Layout {
  /** The start piece is the first. */
  readonly tokens: readonly Token[];
  /** The constraints that have not been started. */
  readonly unmet: readonly number[];
  /** The form being inserted: the position of its latest piece, and its node in the trie. */
  readonly form: { readonly at: number; readonly node: TrieNode } | null;
}

/** The user's text has its order already, so it is inserted first, and in that order. */
export function emptyLayout(constraints: Constraints): Layout {
  const unmet = indexesOfKind(constraints, 'prefix', 'kept', 'suffix', 'source');
  return { tokens: [{ piece: START_PIECE, constraint: null }], unmet, form: null };
}

export const isIncomplete = ({ unmet, form }: Layout): boolean => unmet.length > 0 || form !== null;

/** The positions at which a unit ends. A unit is a free piece or a whole constraint. */
export function unitEnds({ tokens }: Layout): number[] {
  return [...tokens.keys()].filter(
    (at) =>
      tokens[at]!.constraint === null || tokens[at]!.constraint !== tokens[at + 1]?.constraint,
  );
}

/** The gaps that take insertions: none inside a constraint, before a prefix or after a suffix. */
export function openGaps(constraints: Constraints, layout: Layout): number[] {
  const kindAt = (at: number) => constraints[layout.tokens[at]?.constraint ?? -1]?.kind;
  return unitEnds(layout).filter((at) => kindAt(at + 1) !== 'prefix' && kindAt(at) !== 'suffix');
}

/** The next pieces of the form being inserted, directly to its right. */
export function continuations({ tokens, form }: Layout): Insertion[] {
  if (!form) return [];
  const { constraint } = tokens[form.at]!;
  return [...form.node.next.keys()].map((piece) => ({ gap: form.at, piece, constraint }));
}

/** The first piece of each form of each unmet constraint, in each open gap. */
export function starts(constraints: Constraints, layout: Layout): Insertion[] {
  const { tokens, unmet } = layout;
  const into = (gaps: readonly number[], constraint: number): Insertion[] =>
    [...constraints[constraint]!.formsAfter('').next.keys()].flatMap((piece) =>
      gaps.map((gap) => ({ gap, piece, constraint })),
    );
  const [first] = unmet;
  if (first !== undefined && isUserText(constraints[first]!))
    return into([tokens.length - 1], first);
  const gaps = openGaps(constraints, layout);
  // The occurrences of one term keep their order, since any other would give the same text again.
  return unmet.flatMap((constraint) => {
    const forms = constraints[constraint]!.forms.join('\n');
    const previous = constraints.findLastIndex(
      (other, c) => c < constraint && !isUserText(other) && other.forms.join('\n') === forms,
    );
    if (unmet.includes(previous)) return [];
    const from = tokens.findIndex((token) => token.constraint === previous);
    return into(
      gaps.filter((gap) => gap >= from),
      constraint,
    );
  });
}

/** Makes an insertion. Even a form's last piece leaves the form open: see `endForm`. */
export function insert(constraints: Constraints, layout: Layout, insertion: Insertion): Layout {
  const { gap, piece, constraint } = insertion;
  const tokens = layout.tokens.toSpliced(gap + 1, 0, { piece, constraint });
  if (constraint === null) return { ...layout, tokens };
  const node = (layout.form?.node ?? constraints[constraint]!.formsAfter('')).next.get(piece)!;
  return {
    tokens,
    unmet: layout.unmet.filter((c) => c !== constraint),
    form: { at: gap + 1, node },
  };
}

/** Ends the form being inserted. It returns null if the pieces so far are no whole form. */
export function endForm(layout: Layout): Layout | null {
  return layout.form?.node.form === undefined ? null : { ...layout, form: null };
}

/** A key that is equal for layouts that different orders of insertion have made alike. */
export function recombinationKey({ tokens, form }: Layout): string {
  return `${form?.at} ${tokens.map(({ piece, constraint }) => `${piece}:${constraint}`).join()}`;
}

/** Turns a constraint's forms into the model's pieces. */
import { capitaliseOpening } from '../../languages/letters.ts';
import type { Vocabulary } from '../model.ts';
import type { Constraint } from './constraint.ts';

/** A node in a trie of forms, whose edges are pieces. */
export interface TrieNode {
  readonly next: Map<number, TrieNode>;
  /** The form that ends here, in its own letters, which the model may be unable to spell. */
  form?: string;
}

export interface EncodedConstraint extends Constraint {
  readonly lemmaPieces: readonly number[];
  /** Each form as the model spells it, the longest first, for finding one in free text. */
  readonly spellings: readonly { readonly spelling: string; readonly form: string }[];
  /** Every piece that some form needs. */
  readonly pieces: readonly number[];
  /** Where `source` and `headNoun` lie in the encoder's input, if attention can be trusted. */
  readonly sourcePieces?: readonly number[];
  readonly headNounPieces?: readonly number[];
  /** The trie of the ways to write the constraint after this text. */
  formsAfter(text: string): TrieNode;
}

/** What a form follows. An opener is a hyphen, a slash, or an opening bracket or quotation mark. */
type Context = 'letter' | 'space' | 'opener' | 'other';

/** An elided word, such as "l'" or "jusqu'", parts itself from the next one as a space does. */
const ELIDED = /(?:(?:^|[ (])[cdjlmnst]|qu)['’]$/i;

function contextOf(text: string): Context {
  const last = text.slice(-1);
  if (last === ' ' || ELIDED.test(text.slice(-3))) return 'space';
  if (/[-/„“"'‚»«([]/.test(last)) return 'opener';
  return /\p{L}/u.test(last) ? 'letter' : 'other';
}

/**
 * Whether a form starts with punctuation that takes no space before it. The point of ".5" after a
 * number does take one.
 */
const attachesLeft = (form: string, context: Context): boolean =>
  /^[,.;:!?)]/.test(form) && (context !== 'other' || /^.(?: |$)/.test(form));

/** A noun as the last part of a compound: "armatur" for "Armatur". */
const asCompoundEnd = (form: string): string[] =>
  /^\p{Lu}\p{Ll}{2,}$/u.test(form) ? [form.toLowerCase()] : [];

/** Encodes a constraint. A term may also open a sentence with a capital, or end a compound. */
export function encodeConstraint(
  constraint: Constraint,
  vocabulary: Vocabulary,
): EncodedConstraint {
  const { kind, forms, isMetBy } = constraint;
  const capitalised = kind === 'term' ? forms.map(capitaliseOpening) : [];
  const compoundEnds = kind === 'term' && isMetBy ? forms.flatMap(asCompoundEnd) : [];
  const encoded = new Map<string, number[]>();
  const encode = (text: string): number[] =>
    encoded.get(text) ?? encoded.set(text, vocabulary.encode(text)).get(text)!;

  function buildTrie(context: Context, opensSentence: boolean): TrieNode {
    const root: TrieNode = { next: new Map() };
    const add = (space: string, form: string): void => {
      let node = root;
      for (const piece of encode(space + form)) {
        node = node.next.get(piece) ?? node.next.set(piece, { next: new Map() }).get(piece)!;
      }
      node.form ??= form;
    };
    for (const form of opensSentence ? [...forms, ...capitalised] : forms) {
      const attaches = attachesLeft(form, context);
      if (context !== 'space' && !attaches) add(' ', form);
      if (context === 'space' || context === 'opener' || attaches) add('', form);
    }
    if (context === 'letter') compoundEnds.forEach((form) => add('', form));
    return root;
  }

  const tries = new Map<string, TrieNode>();
  const spellings = [...new Set([...forms, ...capitalised, ...compoundEnds])]
    .map((form) => ({ form, spelling: encode(form).map(vocabulary.textOf).join('') }))
    .sort((a, b) => b.spelling.length - a.spelling.length);
  return {
    ...constraint,
    lemmaPieces: encode(` ${constraint.lemma}`),
    spellings,
    pieces: [...new Set(spellings.flatMap(({ form }) => [...encode(form), ...encode(` ${form}`)]))],
    formsAfter(text) {
      const context = contextOf(text);
      const opensSentence = /^\P{L}*$|[.:!?„"(] ?$/u.test(text);
      const key = `${context} ${opensSentence}`;
      return tries.get(key) ?? tries.set(key, buildTrie(context, opensSentence)).get(key)!;
    },
  };
}

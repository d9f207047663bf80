/** Builds the encoder's input, in which each term is followed by its translation (Dinu et al. 2019). */
import { languageOf } from '../languages/registry.ts';
import { overlaps, type Span } from '../text/segment.ts';
import type { Constraint } from './constraints/constraint.ts';
import { normaliseWord } from './constraints/placeholders.ts';
import { END_PIECE, type EncoderInput, type Model, SOURCE_MARK } from './model.ts';

/** A span of the source that the encoder reads in a special way. */
interface Annotation extends Span, Pick<Constraint, 'lemmaInNumber'> {
  /** Text that is read in place of the span. */
  readonly replacement?: string;
  /** A target lemma that is read after the span, with both marked: "Close both valves Armatur." */
  readonly lemma?: string;
}

/** For each piece of the encoder's input, its span of the source. The prompt and the end have none. */
export type PieceSpans = readonly (Span | null)[];

/** The positions of the pieces that overlap a span of the source. */
export const piecesIn = (span: Span, spans: PieceSpans): number[] =>
  spans.flatMap((piece, at) => (piece && overlaps(span, piece) ? at : []));

/** The annotation for a constraint, if it needs one. A placeholder's name always replaces its span. */
export function annotationOf(constraint: Constraint, showsLemma: boolean): Annotation[] {
  const { kind, source, lemma, lemmaInNumber } = constraint;
  const replacement = kind === 'placeholder' ? lemma : undefined;
  if (!source || !(showsLemma || replacement)) return [];
  const { start, end } = source;
  return [{ start, end, replacement, ...(showsLemma && { lemma, lemmaInNumber }) }];
}

/**
 * The model reads "Do not bend it and do not pull it" for "Do not bend it or pull it". It would
 * otherwise often negate the first command alone, and so ask for what is forbidden.
 */
export const repeatedNegations = (text: string, language: string): Annotation[] =>
  (languageOf(language).sharedNegations?.(text) ?? [])
    .flatMap(({ joints }) => joints)
    .flatMap(({ start, end, text: replacement }) =>
      replacement ? { start, end, replacement } : [],
    );

/** For a model without an adapter, the translation replaces the source term. */
function asReplacement(text: string, annotation: Annotation): Annotation {
  const { start, end, replacement, lemma, lemmaInNumber } = annotation;
  // The end of a compound becomes a word of its own: "Absperr valve".
  const space = /\p{L}/u.test(text[start - 1] ?? '') ? ' ' : '';
  return { start, end, replacement: replacement ?? space + (lemmaInNumber?.(text) ?? lemma) };
}

/** Encodes the prompt, the annotated text, the end piece and then the kept spans. */
export function annotate(
  model: Omit<Model, 'run'>,
  text: string,
  annotations: readonly Annotation[],
  kept: readonly string[],
): Pick<EncoderInput, 'pieces' | 'marks'> & { spans: PieceSpans } {
  const vocabulary = model.vocabulary.source ?? model.vocabulary;
  const encodeTarget = (target: string): number[] => model.vocabulary.encode(` ${target}`);
  const pieces: number[] = [];
  const marks: number[] = [];
  const spans: (Span | null)[] = [];
  const add = (added: readonly number[], mark: number, span: Span | null): void => {
    for (const piece of added) {
      pieces.push(piece);
      marks.push(mark);
      spans.push(span);
    }
  };
  const spaceAt = (at: number): string => (at === 0 || /\s/.test(text[at - 1]!) ? ' ' : '');
  const addText = (from: number, to: number, mark: number): void => {
    for (const { 0: word, index } of text.slice(from, to).matchAll(/\S+/g)) {
      let start = from + index;
      const wordEnd = start + word.length;
      for (const piece of vocabulary.encode(spaceAt(start) + normaliseWord(word))) {
        const end = Math.min(wordEnd, start + vocabulary.textOf(piece).trimStart().length);
        add([piece], mark, { start, end: Math.max(end, start + 1) });
        start = Math.min(end, wordEnd - 1);
      }
    }
  };

  add(vocabulary.encode(` ${model.prompt}`), SOURCE_MARK.plain, null);
  const usable = model.lacksAdapter
    ? annotations.map((each) => asReplacement(text, each))
    : annotations;
  let done = 0;
  for (const annotation of usable.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const { start, end, replacement, lemma } = annotation;
    const mark = lemma === undefined ? SOURCE_MARK.plain : SOURCE_MARK.term;
    addText(done, start, SOURCE_MARK.plain);
    if (replacement === undefined) addText(Math.max(done, start), end, mark);
    else add(vocabulary.encode(spaceAt(start) + replacement), mark, annotation);
    if (lemma !== undefined) add(encodeTarget(lemma), SOURCE_MARK.lemma, annotation);
    done = Math.max(done, end);
  }
  addText(done, text.length, SOURCE_MARK.plain);
  add([END_PIECE], SOURCE_MARK.plain, null);
  for (const span of model.lacksAdapter ? [] : kept)
    add(encodeTarget(span), SOURCE_MARK.kept, null);
  return { pieces, marks, spans };
}

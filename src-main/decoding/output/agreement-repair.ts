/**
 * Applies the target language's agreement rules to the terms of a finished translation. The model often
 * misjudges a noun's gender, and takes every verb for one word. A rule costs no search, and cannot
 * escape into another wording. It never changes the user's text or another term.
 */
import { closest } from 'fastest-levenshtein';
import type { Agreement } from '../../languages/language.ts';
import { languageOf } from '../../languages/registry.ts';
import type { Span } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import type { Constraint } from '../constraints/constraint.ts';
import type { SearchOptions } from '../options.ts';
import { backtrack, type Hypothesis, spanOfPiece } from '../search/hypothesis.ts';
import { isWordCharacter } from '../search/transitions.ts';
import { type AlignedText, isFreeText, rewrite, type SentenceTranslation } from './aligned-text.ts';

/** A term to repair. `index` is that of its placement, and of its anchor. */
interface Repair {
  readonly options: SearchOptions;
  readonly agreement: Agreement;
  readonly translation: AlignedText;
  readonly term: Constraint;
  readonly index: number;
  readonly place: Span;
}

const wordAfter = (text: string, end: number): string =>
  /^ ?(?:\p{L}+|.?)/u.exec(text.slice(end))![0];

/** The text before the word that holds this offset. */
const beforeWord = (text: string, at: number): string =>
  text.slice(0, text.lastIndexOf(' ', at) + 1);

const beforeAnchor = ({ text, anchors }: AlignedText, index: number): string =>
  beforeWord(text, anchors[index]!.target.start);

/** Makes the best allowed repair: "Anlegen Sie ein Konto." becomes "Legen Sie ein Konto an." */
function repairVerb(
  { options, agreement, translation, term, place }: Repair,
  source: string,
): AlignedText {
  const { text, anchors } = translation;
  const { lemma, forms, separatedForms: split = [] } = term;
  const isUnfinished = Boolean(options.maxWords);
  const edits = agreement.repairVerb({
    text,
    place,
    source,
    origin: term.source!,
    lemma,
    forms,
    split,
    isUnfinished,
  });
  const isBlocked = ({ start: at }: Span): boolean =>
    anchors.some(({ target }) => target.start < at && at < target.end) ||
    (options.suffix !== '' && at === text.length);
  const allowed = edits.find(
    (edit) =>
      !edit.some(isBlocked) && term.isMetBy!(rewrite(translation, edit).text.slice(place.start)),
  );
  return rewrite(translation, allowed ?? edits.at(-1)!);
}

/**
 * Gives the article and adjectives their noun's gender: "im roten Armatur" becomes "in der roten
 * Armatur". Where several cases would do, the model's probability of the first changed word
 * decides.
 */
function repairModifiers(
  { options, agreement, translation, term, index, place }: Repair,
  hypothesis: Hypothesis,
): AlignedText | undefined {
  const { text } = translation;
  const words = beforeAnchor(translation, index).split(' ');
  const modelWords = beforeWord(hypothesis.text, hypothesis.placements[index]!.start).split(' ');
  const logP = (version: AlignedText): number => {
    const changed = beforeAnchor(version, index).split(' ');
    const at = changed.findIndex((word, position) => word !== words[position]);
    if (at < 0) return 0;
    const offset = modelWords.slice(0, at - words.length).join(' ').length + 1;
    const { state } = backtrack(hypothesis).find((step) => spanOfPiece(step).start <= offset)!;
    return state.logP(options.model.vocabulary.encode(` ${changed[at]}`)[0]!);
  };
  return agreement
    .repairNoun(text, place)
    .filter((edit) => edit.every((span) => isFreeText(translation, options.prefix, span)))
    .map((edit) => rewrite(translation, edit))
    .filter((version) =>
      term.agrees!(beforeAnchor(version, index), textAt(text, place), wordAfter(text, place.end)),
    )
    .sort((a, b) => logP(b) - logP(a))[0];
}

/** Replaces a noun by its nearest form that agrees: "Die Sieben sind" becomes "Die Siebe sind". */
function repairEnding({ options, translation, term, place }: Repair): AlignedText | undefined {
  const { text } = translation;
  const written = textAt(text, place);
  // Where the model wrote the dictionary form, it meant a singular, and so does the rest of its clause.
  const isLemma = written.toLowerCase() === term.lemma.toLowerCase();
  if (isLemma || place.start < options.prefix.length) return undefined;
  const forms = term.forms
    .filter((form) => form[0]!.toLowerCase() === written[0]!.toLowerCase())
    .map((form) => written[0] + form.slice(1))
    .filter((form) =>
      term.agrees!(beforeWord(text, place.start), form, wordAfter(text, place.end)),
    );
  if (forms.length === 0) return undefined;
  return rewrite(translation, [{ ...place, text: closest(written, forms) }]);
}

/** Mends the words around each term: "de la barème" becomes "du barème". */
function repairAround(
  { constraints, prefix }: SearchOptions,
  { placements }: Hypothesis,
  written: AlignedText,
): AlignedText {
  return placements.reduce((translation, { constraint }, index) => {
    const place = translation.anchors[index]!.target;
    const edit = constraints[constraint]!.agreeWith?.(translation.text, place) ?? [];
    const isFree = edit.every((span) => isFreeText(translation, prefix, span));
    return isFree ? rewrite(translation, edit) : translation;
  }, written);
}

/** Repairs the text of a hypothesis. The result `disagrees` if a term could not be repaired. */
export function repairAgreement(
  options: SearchOptions,
  source: string,
  hypothesis: Hypothesis,
  translation: AlignedText,
): SentenceTranslation {
  const { agreement } = languageOf(options.pair.to);
  if (!agreement) return repairAround(options, hypothesis, translation);
  let disagrees = false;
  for (const [index, placement] of hypothesis.placements.entries()) {
    const term = options.constraints[placement.constraint]!;
    const place = translation.anchors[index]!.target;
    const repair = { options, agreement, translation, term, index, place };
    const isVerb = term.separatedForms !== undefined;
    if (placement.disagrees) {
      const isRepairable = !isVerb && !isWordCharacter(translation.text[place.end]);
      const repaired =
        isRepairable && (repairModifiers(repair, hypothesis) ?? repairEnding(repair));
      if (repaired) translation = repaired;
      else disagrees = true;
    } else if (isVerb && place.start >= options.prefix.length) {
      translation = repairVerb(repair, source);
    }
  }
  return { ...translation, disagrees };
}

/**
 * Applies the target language's agreement rules to the terms of a finished translation. The model often
 * misjudges a noun's gender, and takes every verb for one word. A rule costs no search, and cannot
 * escape into another wording. It never changes the user's text or another term.
 */
import type { Edit } from '../../languages/edits.ts';
import { languageOf } from '../../languages/registry.ts';
import { overlaps, type Span } from '../../text/segment.ts';
import { sum } from '../../platform/numbers.ts';
import { textAt } from '../../text/splice.ts';
import type { Constraint } from '../constraints/constraint.ts';
import type { SearchOptions } from '../options.ts';
import { backtrack, type Hypothesis, spanOfPiece } from '../search/hypothesis.ts';
import { isWordCharacter } from '../search/transitions.ts';
import { type AlignedText, isFreeText, rewrite, type SentenceTranslation } from './aligned-text.ts';

/** A term to repair. `index` is that of its placement, and of its anchor. */
interface Repair {
  readonly options: SearchOptions;
  readonly translation: AlignedText;
  readonly term: Constraint;
  readonly index: number;
  readonly place: Span;
}

const wordAfter = (text: string, end: number): string =>
  /^ ?(?:\p{L}+|.?)/u.exec(text.slice(end))![0];

const wordEnd = (text: string, at: number): number =>
  at + /^\p{Ll}*/u.exec(text.slice(at))![0].length;

/** The text before the word that holds this offset. */
const beforeWord = (text: string, at: number): string =>
  text.slice(0, text.lastIndexOf(' ', at) + 1);

const beforeAnchor = ({ text, anchors }: AlignedText, index: number): string =>
  beforeWord(text, anchors[index]!.target.start);

const withoutAnchor = (translation: AlignedText, index: number): AlignedText => ({
  ...translation,
  anchors: translation.anchors.toSpliced(index, 1),
});

/** Whether an edit leaves the user's text and the anchors of a translation as they are. */
const isAllowed = (
  { prefix, suffix }: SearchOptions,
  translation: AlignedText,
  edit: Edit,
): boolean =>
  edit.every(
    (span) =>
      isFreeText(translation, prefix, span) &&
      !(suffix !== '' && span.start === translation.text.length),
  );

/** Makes the best allowed repair: "Anlegen Sie ein Konto." becomes "Legen Sie ein Konto an." It `disagrees` if the best was not allowed. */
function repairVerb({ options, translation, term, index, place }: Repair): {
  repaired: AlignedText;
  disagrees: boolean;
} {
  const edits = term.repairVerb!(translation.text, place, Boolean(options.maxWords));
  const others = withoutAnchor(translation, index);
  const holdsTerm = (edit: Edit): boolean => {
    const start = Math.min(place.start, ...edit.map((each) => each.start));
    return term.isMetBy!(rewrite(translation, edit).text.slice(start));
  };
  const allowed = edits.find((edit) => isAllowed(options, others, edit) && holdsTerm(edit));
  const made = allowed ?? edits.at(-1)!;
  return { repaired: rewrite(translation, made), disagrees: made !== edits[0] };
}

/**
 * Gives a noun its source's number, and the article and adjectives their noun's gender: "im roten Armatur"
 * becomes "in der roten Armatur". Where several cases would do, the model's probability of the first
 * changed word decides.
 */
function repairNoun(
  { options, translation, term, index, place }: Repair,
  hypothesis: Hypothesis,
): AlignedText | undefined {
  const words = beforeAnchor(translation, index).split(' ');
  const modelWords = beforeWord(hypothesis.text, hypothesis.placements[index]!.start).split(' ');
  const logP = (version: AlignedText): number => {
    const changed = beforeAnchor(version, index).split(' ');
    const at = changed.findIndex((word, position) => word !== words[position]);
    if (at < 0) return 0;
    const offset = modelWords.slice(0, at - words.length).join(' ').length + 1;
    const { state } = backtrack(hypothesis).find((step) => spanOfPiece(step).start <= offset)!;
    return state.logP(options.model.vocabulary.encode(` ${version.text.split(' ')[at]}`)[0]!);
  };
  const keepsOthers = ([noun, ...others]: Edit): boolean =>
    (place.start >= options.prefix.length || noun!.text === textAt(translation.text, place)) &&
    others.every((span) => isFreeText(translation, options.prefix, span));
  const agrees = (version: AlignedText): boolean => {
    const { target } = version.anchors[index]!;
    const next = wordAfter(version.text, target.end);
    return term.agrees!(beforeAnchor(version, index), textAt(version.text, target), next);
  };
  const anchors = translation.anchors.with(index, { source: term.source, target: place });
  return term.repairNoun!(translation.text, place)
    .values()
    .map((edits) =>
      edits.filter(keepsOthers).map((edit) => rewrite({ ...translation, anchors }, edit)),
    )
    .map((versions) => versions.filter(agrees).sort((a, b) => logP(b) - logP(a))[0])
    .find(Boolean);
}

/** The last part of a compound is made up if this share of its attention goes to the term before it. */
const MADE_UP_ATTENTION = 0.4;

/** Whether the rest of a term's word only translates the term again: "Siebtöpfe" for "strainers". */
function hasMadeUpEnd(
  { constraints }: SearchOptions,
  hypothesis: Hypothesis,
  index: number,
): boolean {
  const { constraint, end } = hypothesis.placements[index]!;
  const { sourcePieces, headNoun } = constraints[constraint]!;
  const rest = { start: end, end: wordEnd(hypothesis.text, end) };
  if (!sourcePieces || headNoun || rest.end === end) return false;
  if (hypothesis.placements.some((other) => overlaps(other, rest))) return false;
  const steps = [...backtrack(hypothesis)];
  // A piece is read by the state that predicts the next one.
  const shares = steps.flatMap(({ state }, at) =>
    steps[at + 1] && overlaps(spanOfPiece(steps[at + 1]!), rest)
      ? sum(sourcePieces.map((piece) => state.attention('input')[piece]!))
      : [],
  );
  return sum(shares) > MADE_UP_ATTENTION * shares.length;
}

/** Mends the words around each term: "de la barème" becomes "du barème". */
function repairAround(
  options: SearchOptions,
  { placements }: Hypothesis,
  written: AlignedText,
): AlignedText {
  return placements.reduce((translation, { constraint }, index) => {
    const place = translation.anchors[index]!.target;
    const edit = options.constraints[constraint]!.agreeWith?.(translation.text, place) ?? [];
    const others = withoutAnchor(translation, index);
    return isAllowed(options, others, edit) ? rewrite(translation, edit) : translation;
  }, written);
}

/** Repairs the text of a hypothesis. The result `disagrees` if a term could not be repaired. */
export function repairAgreement(
  options: SearchOptions,
  hypothesis: Hypothesis,
  translation: AlignedText,
): SentenceTranslation {
  const { agreement } = languageOf(options.pair.to);
  if (!agreement) return repairAround(options, hypothesis, translation);
  let disagrees = false;
  for (const [index, placement] of hypothesis.placements.entries()) {
    const term = options.constraints[placement.constraint]!;
    const own = translation.anchors[index]!.target;
    const isVerb = term.separatedForms !== undefined;
    const isMadeUp = !isVerb && !!term.agrees && hasMadeUpEnd(options, hypothesis, index);
    const place = isMadeUp ? { start: own.start, end: wordEnd(translation.text, own.end) } : own;
    const repair = { options, translation, term, index, place };
    if (isVerb) {
      const verb = place.start >= options.prefix.length ? repairVerb(repair) : undefined;
      translation = verb?.repaired ?? translation;
      disagrees ||= !!placement.disagrees || !!verb?.disagrees;
    } else if (placement.disagrees || isMadeUp) {
      const isRepairable = !isWordCharacter(translation.text[place.end]);
      const repaired = isRepairable && repairNoun(repair, hypothesis);
      if (repaired) translation = repaired;
      else disagrees ||= !!placement.disagrees;
    }
  }
  const agreeing = repairAround(options, hypothesis, translation);
  const commands = options.maxWords ? [] : agreement.separateCommands(agreeing.text);
  const separations = commands.filter((edit) => isAllowed(options, agreeing, edit)).flat();
  return { ...rewrite(agreeing, separations), disagrees };
}

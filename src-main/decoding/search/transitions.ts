/**
 * The four ways to extend a hypothesis by one piece: `writeFree`, `startForm`, `continueForm` and
 * `finish`. They hold the rules that every search obeys, and return null where a rule is broken.
 */
import { languageOf } from '../../languages/registry.ts';
import { float, settle } from '../canvas.ts';
import { isUserText } from '../constraints/constraint.ts';
import { type DecoderState, END_PIECE, UNKNOWN_PIECE } from '../model.ts';
import type { SearchOptions } from '../options.ts';
import { countSentenceEnds } from '../output/warnings.ts';
import { countUncovered, type Hypothesis, type Placement } from './hypothesis.ts';

/** A piece, the state that predicted it, and what it adds to a hypothesis's score. */
export interface ScoredPiece {
  readonly piece: number;
  readonly gain: number;
  readonly state: DecoderState;
}

/**
 * The model often misjudges a term's gender, which the lexicon knows. This penalty lets a hypothesis
 * that agrees win. Under a higher one, the model escapes into made-up compounds.
 */
const DISAGREEMENT_PENALTY = 3;

/** The coverage penalty (Wu et al. 2016) of a second search, for each word that is left out again. */
const COVERAGE_PENALTY = 4;

export const isWordCharacter = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);

function append({ model }: SearchOptions, parent: Hypothesis, next: ScoredPiece): Hypothesis {
  const { piece, gain, state } = next;
  const text = parent.text + model.vocabulary.textOf(piece);
  const backPointer = { previous: parent.backPointer, end: text.length, piece, state };
  const score = parent.score + gain;
  return { ...parent, text, piece, score, backPointer, length: parent.length + 1, form: null };
}

/** Whether the placement is a word of its own, or part of a valid compound, if the text ends here. */
function meetsConstraint(options: SearchOptions, text: string, placement: Placement): boolean {
  const { constraint, start, end, form } = placement;
  const isInsideWord = (at: number): boolean =>
    isWordCharacter(text[at - 1]) && isWordCharacter(text[at]);
  if (!isInsideWord(start) && !isInsideWord(end)) return true;
  const before = text.slice(text.lastIndexOf(' ', start) + 1, start);
  return options.constraints[constraint]!.isMetBy?.(before + form + text.slice(end)) ?? false;
}

function disagrees(options: SearchOptions, text: string, next: string, placed: Placement): boolean {
  const { constraint, start, end, form } = placed;
  const { agrees } = options.constraints[constraint]!;
  if (!agrees) return false;
  // If the noun phrase goes on, its article belongs to a later noun.
  if (end === text.length && languageOf(options.pair.to).agreement!.continuesPhrase(next))
    return false;
  const before = text.slice(0, text.lastIndexOf(' ', start) + 1);
  return !agrees(before, form + text.slice(end), next);
}

/** Extends a placement over an inflectional ending that the model has added in free pieces. */
function withEnding(
  { constraints, pair }: SearchOptions,
  text: string,
  placed: Placement,
): Placement {
  const ending = text.slice(placed.end);
  return constraints[placed.constraint]!.agrees && languageOf(pair.to).agreement!.isEnding(ending)
    ? { ...placed, form: placed.form + ending, end: text.length }
    : placed;
}

/**
 * Verifies the placements in the last word, before the text `next` is appended. If one has grown into
 * another word ("Bank" into "Bankett"), a spontaneous one floats again and a forced one is a dead
 * end. If the word ends here, its placements are checked for agreement.
 */
function verifyLastWord(
  options: SearchOptions,
  parent: Hypothesis,
  next: string,
): Hypothesis | null {
  const { text, verified } = parent;
  if (verified === parent.placements.length) return parent;
  const wordGoesOn = isWordCharacter(next[0]) && isWordCharacter(text.at(-1));
  const fails = (placement: Placement): boolean =>
    wordGoesOn
      ? !options.constraints[placement.constraint]!.isMetBy &&
        !meetsConstraint(options, text + next, placement)
      : !meetsConstraint(options, text, placement);
  const failed = parent.placements.slice(verified).filter(fails);
  if (failed.some(({ isSpontaneous }) => !isSpontaneous)) return null;
  const valid = parent.placements.filter((placement) => !failed.includes(placement));
  const canvas = failed.reduceRight((c, { constraint }) => float(c, 0, constraint), parent.canvas);
  if (wordGoesOn) return { ...parent, canvas, placements: valid };

  let { score } = parent;
  const placements = valid.map((each, at) => {
    const placement = withEnding(options, text, each);
    if (at < verified || !disagrees(options, text, next, placement)) return placement;
    score -= DISAGREEMENT_PENALTY;
    return { ...placement, disagrees: true };
  });
  return { ...parent, canvas, placements, verified: placements.length, score };
}

/** The floating constraints that may come next. Kept spans keep their order, and a suffix is last. */
export function writableConstraints(
  { constraints }: SearchOptions,
  { canvas }: Hypothesis,
): number[] {
  if (canvas.floating.length === 1) return [...canvas.floating];
  const firstKept = canvas.floating.find((c) => constraints[c]!.kind === 'kept');
  return canvas.floating.filter((c) => !isUserText(constraints[c]!) || c === firstKept);
}

/** Where the free text at the end of a hypothesis starts. */
const freeTextStart = ({ placements }: Hypothesis): number => placements.at(-1)?.end ?? 0;

/**
 * Finds a floating constraint that free text has completed since offset `from`. Left floating, it
 * would be written twice.
 */
function findSpontaneous(
  options: SearchOptions,
  child: Hypothesis,
  from: number,
): Placement | null {
  for (const constraint of writableConstraints(options, child)) {
    const { kind, spellings } = options.constraints[constraint]!;
    for (const { spelling, form } of spellings) {
      const earliest = Math.max(freeTextStart(child), from - spelling.length + 1);
      const start = child.text.indexOf(spelling, earliest);
      if (start < 0) continue;
      const end = start + spelling.length;
      if (kind === 'suffix' && end < child.text.length) continue;
      const placement = { constraint, form, start, end, isSpontaneous: true };
      if (meetsConstraint(options, child.text, placement)) return placement;
    }
  }
  return null;
}

/**
 * Whether free text has completed a banned word since offset `from`. A long one is banned inside
 * compounds too.
 */
function spellsBannedWord(options: SearchOptions, child: Hypothesis, from: number): boolean {
  const { text } = child;
  return !!options.bannedSpellings?.some((word) => {
    const start = text.indexOf(word, Math.max(freeTextStart(child), from - word.length + 1));
    if (start < 0) return false;
    const end = start + word.length;
    return word.length >= 5 || !(isWordCharacter(text[start - 1]) || isWordCharacter(text[end]));
  });
}

/** Whether the text ends in three repeats of 3 to 40 characters, with a letter among them. */
function endsInLoop(text: string): boolean {
  const last = text.length - 1;
  for (let period = 3; period <= 40 && 3 * period <= text.length; period++) {
    let same = 0;
    while (same < 2 * period && text[last - same] === text[last - same - period]) same++;
    if (same === 2 * period) return /\p{L}/u.test(text.slice(-period));
  }
  return false;
}

const mayWriteUnknown = ({ strict, model }: SearchOptions, { text }: Hypothesis): boolean =>
  !strict && model.vocabulary.spellUnknown !== undefined && /[ „"(-]$/.test(text);

/** In free text the unknown piece stands for a word's capital, so a small letter must follow it. */
const awaitsLetter = ({ piece, form }: Hypothesis): boolean =>
  piece === UNKNOWN_PIECE && form === null;

/** The length of the free text from the reserved letter on, which must become a placeholder's name. */
function partialNameLength({ reservedLetter }: SearchOptions, hypothesis: Hypothesis): number {
  const { text } = hypothesis;
  const start = reservedLetter ? text.indexOf(reservedLetter, freeTextStart(hypothesis)) : -1;
  return start < 0 ? 0 : text.length - start;
}

const mayLeaveFreeText = (options: SearchOptions, hypothesis: Hypothesis): boolean =>
  !awaitsLetter(hypothesis) && partialNameLength(options, hypothesis) === 0;

/** The model takes a placeholder for a name, and would write "%d-Dateien". */
function endsInCount({ constraints, strict }: SearchOptions, parent: Hypothesis): boolean {
  const last = parent.placements.at(-1);
  return !strict && last?.end === parent.text.length && !!constraints[last.constraint]!.standsAlone;
}

/** A model that has found no place for a term would make up a further sentence to hold it. */
function inventsSentence(options: SearchOptions, parent: Hypothesis, next: string): boolean {
  if (parent.canvas.floating.length === 0) return false;
  const opensWord = /[.!?]["“”']? (?![\p{Ll}\d]).$/u.test(
    parent.text.slice(-3) + next.slice(0, next.startsWith(' ') ? 2 : 1),
  );
  return opensWord && countSentenceEnds(parent.text + next) > (options.sentenceEnds ?? Infinity);
}

/** Appends a piece of the model's own choice. A floating constraint that it completes settles. */
export function writeFree(
  options: SearchOptions,
  parent: Hypothesis,
  next: ScoredPiece,
): Hypothesis | null {
  const text = options.model.vocabulary.textOf(next.piece);
  if (awaitsLetter(parent) && !/^\p{Ll}/u.test(text)) return null;
  if (next.piece === UNKNOWN_PIECE && !mayWriteUnknown(options, parent)) return null;
  if (parent.text.endsWith(' ') && text.startsWith(' ')) return null;
  if (text.startsWith('-') && endsInCount(options, parent)) return null;
  if (inventsSentence(options, parent, text)) return null;
  const verified = verifyLastWord(options, parent, text);
  if (!verified) return null;
  const child = append(options, verified, next);
  const placement = findSpontaneous(options, child, parent.text.length);
  if (!placement) {
    if (partialNameLength(options, child) > 1) return null;
    const loops = !options.allowsLoops && endsInLoop(child.text);
    return loops || spellsBannedWord(options, child, parent.text.length) ? null : child;
  }
  if (partialNameLength(options, child) > child.text.length - placement.start) return null;
  const canvas = settle(child.canvas, placement.constraint);
  return { ...child, canvas, placements: [...child.placements, placement] };
}

/** Appends the next piece of the current form. A longer form's placement replaces a shorter one's. */
export function continueForm(
  options: SearchOptions,
  parent: Hypothesis,
  next: ScoredPiece,
): Hypothesis {
  const { constraint, start } = parent.form!;
  const node = parent.form!.node.next.get(next.piece)!;
  const child = { ...append(options, parent, next), form: { constraint, node, start } };
  if (node.form === undefined) return child;
  const first = start + Number(child.text[start] === ' ');
  const placement = {
    constraint,
    form: node.form,
    start: first,
    end: child.text.length,
    isSpontaneous: false,
  };
  const others = parent.placements.filter((other) => other.constraint !== constraint);
  return { ...child, placements: [...others, placement] };
}

/** Closes the gap before a constraint, by appending the first piece of one of its forms. */
export function startForm(
  options: SearchOptions,
  parent: Hypothesis,
  constraint: number,
  next: ScoredPiece,
): Hypothesis | null {
  if (!mayLeaveFreeText(options, parent)) return null;
  const verified = verifyLastWord(options, parent, options.model.vocabulary.textOf(next.piece));
  // Verifying may have set an earlier kept span floating again, which this one must not overtake.
  if (!verified || !writableConstraints(options, verified).includes(constraint)) return null;
  const node = options.constraints[constraint]!.formsAfter(parent.text);
  const form = { constraint, node, start: parent.text.length };
  const canvas = settle(verified.canvas, constraint);
  return continueForm(options, { ...verified, canvas, form }, next);
}

/** Appends the end piece. A translation cannot end while a constraint floats. */
export function finish(
  options: SearchOptions,
  parent: Hypothesis,
  end: ScoredPiece,
): Hypothesis | null {
  const verified = mayLeaveFreeText(options, parent) && verifyLastWord(options, parent, '');
  if (!verified || verified.canvas.floating.length > 0) return null;
  const gain = end.gain - COVERAGE_PENALTY * countUncovered(parent, options.piecesToCover ?? []);
  return append(options, verified, { ...end, gain, piece: END_PIECE });
}

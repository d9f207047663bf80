/*
 * A repair should change nothing but the term and what agrees with it, which no free search can
 * promise. So grammar proposes: each place that may translate the term, and each way to read the old
 * phrase there, gives one edit of the text. If they leave a choice, the model makes it.
 * Only where it doubts them all does the decoder refill a window, and its result is judged with the rest.
 */
import type { ScoredText, Warning } from '../../decoding/translator.ts';
import type { TermPlace } from '../../languages/language.ts';
import { languageOf } from '../../languages/registry.ts';
import { locateTerms } from '../../terms/locate.ts';
import type { TermOccurrence } from '../../terms/occurrence.ts';
import type { LanguagePair } from '../../text/language.ts';
import { plainSegment, shifted, type Span } from '../../text/segment.ts';
import { spanOf, splice, textAt } from '../../text/splice.ts';
import type { Assistant, Bitext, Rewrite } from './bitext.ts';
import { confidenceOf, doubtsOf, LEAST_TICKED, type Doubts } from './confidence.ts';
import { linksAfter } from './edits.ts';
import { judge, scoreOf, type Verdict } from './judge.ts';
import type { Mend } from './mend.ts';
import { sentencePairs } from './sentence-pairs.ts';
import { isSettled, shortlist } from './shortlist.ts';
import { inBrackets, ruleCandidates, type TermCandidate } from './term-candidates.ts';
import { currentWording, guessPlaces } from './term-places.ts';
import { alignedSpan, refillWindow, windowsAround } from './windows.ts';

export interface RepairScope {
  /** The occurrences to repair. All unless given. */
  readonly only?: ((occurrence: TermOccurrence) => boolean) | undefined;
  /** Leaves a missing term alone unless it is plain which word stands in its place. */
  readonly plainOnly?: boolean | undefined;
  /** Asks whether the draft is a translation at all, even though only terms are repaired. */
  readonly isScreened?: boolean | undefined;
}

/**
 * The decoder is asked too if the rules' best is below this confidence, and is so badly aligned or
 * loses so much that the draft seems to have left the term out. Below `always` it is asked anyway.
 */
const REFILL = { confidence: 0.4, misfit: 0.5, lost: 0.5, always: 0.15 };

/** The confidence in a change where no rule looks after the words around it, or no model chose its case. */
const UNCHECKED = 0.6;

/** The indexes of the occurrences whose term is forbidden or missing, once for each fault. */
export function faultyTerms(
  { target, terms }: Bitext,
  pair: LanguagePair,
  only: RepairScope['only'] = () => true,
): number[] {
  const { found, forbidden } = locateTerms(terms, target.text, pair);
  const missing = [...terms.keys()].filter((at) => terms[at]!.role === 'enforced' && !found[at]);
  return [...forbidden.map(({ occurrence }) => occurrence), ...missing].filter(
    (at) => terms[at]!.targets.length > 0 && only(terms[at]!),
  );
}

/** The bitext with only those terms enforced that it holds, and the one at `index`. */
export function withHeldTerms(bitext: Bitext, pair: LanguagePair, index?: number): Bitext {
  const { found } = locateTerms(bitext.terms, bitext.target.text, pair);
  const terms = bitext.terms.map((term, at): TermOccurrence =>
    found[at] || at === index ? term : { ...term, role: 'reference', binding: false },
  );
  return { ...bitext, terms };
}

type Ranking = [Verdict<TermCandidate>, ...Verdict<TermCandidate>[]];

function allDoubts(before: ScoredText | undefined, ranking: Ranking): Doubts {
  const { fit = 1, changesClass, route } = ranking[0].candidate;
  const [classChange, refill] = [Number(!!changesClass), Number(route === 'refill')];
  return { ...doubtsOf(before, ranking), misfit: 1 - fit, classChange, refill };
}

/** Makes the best of the ranked candidates. */
function mendOf(
  assistant: Assistant,
  bitext: Bitext,
  index: number,
  before: ScoredText | undefined,
  ranking: Ranking,
): Mend {
  const [{ candidate, scored }, rival] = ranking;
  const term = `“${bitext.terms[index]!.targets[0]!.text}”`;
  const { route, place, fit = 1 } = candidate;
  const doubts = allDoubts(before, ranking);
  const source = bitext.terms[index]!.term;
  const replaced = [place, place?.particle]
    .flatMap((span) => (span ? textAt(bitext.target.text, span) : []))
    .join(' … ');
  const reason = {
    rule: `${term} replaces “${replaced}” for “${source}”.`,
    refill: `Some words were rewritten, to hold ${term} for “${source}”.`,
    brackets: `${term} for “${source}” found no place, and stands in brackets.`,
  }[route];
  const unchecked = [
    ...(route === 'rule' && !languageOf(assistant.pair.to).repairsAgreement
      ? [`Check the words that agree with ${term}.`]
      : []),
    ...(!scored && rival && rival.candidate.place === place ? [`Check the form of ${term}.`] : []),
  ];
  const confidence =
    route === 'brackets' ? 0 : confidenceOf(doubts) * (unchecked.length > 0 ? UNCHECKED : 1);
  const doubt =
    route !== 'rule'
      ? reason
      : fit < 1
        ? `Check that ${term} took the place of the right words, and fits there.`
        : `Check that ${term} fits.`;
  const messages = confidence < LEAST_TICKED && unchecked.length === 0 ? [doubt] : unchecked;
  const warnings = messages.map((message): Warning => ({ kind: 'term-fit', message }));
  return {
    edit: candidate.edit,
    reason,
    confidence,
    warnings,
    term: source,
    doubts,
    scored,
  };
}

interface Task extends Pick<RepairScope, 'plainOnly'>, Pick<Mend, 'aligned'> {
  readonly index: number;
  /** The words to replace, if the translator has chosen them. */
  readonly place?: TermPlace | undefined;
  /** A reading by the model, which saves another if it is of this very target. */
  readonly before?: ScoredText | undefined;
  /** Whether the draft seems to be no translation, and so is not worth a better wording. */
  readonly isSuspect?: boolean | undefined;
  /** Whether a new text does what was asked. */
  readonly succeeds: (text: string) => boolean;
}

/** Puts in one occurrence's first target. Gives nothing if no candidate succeeds. */
async function mendTerm(
  assistant: Assistant,
  bitext: Bitext,
  task: Task,
): Promise<Mend | undefined> {
  const { pair } = assistant;
  const { index, succeeds } = task;
  const { target } = bitext;
  const { text } = target;
  const known = task.place ? { place: task.place } : currentWording(bitext, index, pair);
  if (!known && task.plainOnly) return undefined;
  let before = task.before?.text === text ? task.before : undefined;
  const read = async (): Promise<ScoredText | undefined> =>
    (before ??= await scoreOf(assistant, withHeldTerms(bitext, pair), text));
  const aligned = task.aligned?.text === text ? task.aligned : known ? before : await read();
  const wordings = known
    ? [{ ...known, fit: 1 }]
    : await guessPlaces(assistant, bitext, index, aligned?.links);
  const wanted = (): Bitext => withHeldTerms(bitext, pair, index);
  const rank = async (candidates: readonly TermCandidate[]): Promise<Verdict<TermCandidate>[]> => {
    const open = shortlist(candidates, ({ edit }) => succeeds(splice(target, edit).text));
    return languageOf(pair.to).repairsAgreement && isSettled(text, open)
      ? judge({ pair }, bitext, { text }, open)
      : judge(assistant, wanted(), { text, before: await read() }, open);
  };
  let ranking = await rank(ruleCandidates(bitext, index, wordings, pair));

  const isDoubted = (): boolean => {
    if (ranking.length === 0 || task.isSuspect) return ranking.length === 0;
    const doubts = allDoubts(before, ranking as Ranking);
    const isLeftOut = doubts.misfit > REFILL.misfit || doubts.lost > REFILL.lost;
    return confidenceOf(doubts) < (isLeftOut || doubts.refill ? REFILL.confidence : REFILL.always);
  };
  if (before && isDoubted()) {
    const place =
      ranking[0]?.candidate.place ??
      wordings[0]?.place ??
      alignedSpan(bitext.terms[index]!, before);
    const refill = async (window: Span): Promise<Verdict<TermCandidate>[]> =>
      rank([{ ...(await refillWindow(assistant, wanted(), window)), route: 'refill' }]);
    const add = (refilled: readonly Verdict<TermCandidate>[]): void => {
      const seen = [bitext.source, ...ranking].map((each) => each.text);
      const fresh = refilled.filter((each) => !seen.includes(each.text));
      ranking = [...ranking, ...fresh].sort((a, b) => b.total - a.total);
    };
    // The wider window is mostly needed too, and costs little in the narrower one's batch.
    for (const refilled of await Promise.all(windowsAround(text, place, pair.to).map(refill)))
      if (isDoubted()) add(refilled);
    if (ranking.length === 0) add(await refill({ start: 0, end: text.length }));
  }
  if (ranking.length === 0) return undefined;
  const mend = mendOf(assistant, bitext, index, before, ranking as Ranking);
  const carried = aligned && {
    text: ranking[0]!.text,
    links: linksAfter(aligned.links, mend.edit),
  };
  return { ...mend, aligned: mend.scored ?? carried };
}

/** A selection without the spaces and marks at its ends, or nothing if it holds no letter. */
function wordsAt(text: string, place: TermPlace): TermPlace | undefined {
  const words = /[\p{L}\p{N}].*(?<=[\p{L}\p{M}\p{N}])/su.exec(textAt(text, place));
  return words ? { ...place, ...shifted(spanOf(words), place.start) } : undefined;
}

interface TermChoice {
  /** Which of the occurrence's targets to use. The preferred one unless given. */
  readonly term?: number | undefined;
  /** The words to replace. Unless given, they are found. */
  readonly place?: Span | undefined;
}

/** Puts a term into the translation, and repairs what must agree with it. The rest stays. */
export async function fixTerm(
  assistant: Assistant,
  bitext: Bitext,
  index: number,
  choice: TermChoice = {},
): Promise<Rewrite> {
  const { pair } = assistant;
  const occurrence = bitext.terms[index];
  const term = occurrence?.targets[choice.term ?? 0];
  if (!occurrence || !term) throw new Error('The termbase has no translation for this term.');
  const others = occurrence.targets.filter((each) => each !== term);
  const own: TermOccurrence = { ...occurrence, role: 'enforced', targets: [term] };
  const mend = await mendTerm(
    assistant,
    { ...bitext, terms: bitext.terms.with(index, { ...own, targets: [term, ...others] }) },
    {
      index,
      place: choice.place && wordsAt(bitext.target.text, choice.place),
      succeeds: (text) => locateTerms([own], text, pair).found[0] !== null,
    },
  );
  if (!mend) throw new Error(`Select the words that “${term.text}” is to replace.`);
  return { target: splice(bitext.target, mend.edit), warnings: mend.warnings };
}

/** Mends the first sentence of a long bitext in which this term is at fault, or else the whole. */
async function mendInSentence(
  assistant: Assistant,
  bitext: Bitext,
  task: Task,
): Promise<Mend | undefined> {
  const { pair } = assistant;
  const { text } = bitext.target;
  const isTwin = ({ term }: TermOccurrence): boolean => term === bitext.terms[task.index]!.term;
  for (const { bitext: sentence, offset } of sentencePairs(bitext, pair)) {
    const [index] = faultyTerms(sentence, pair, isTwin);
    if (index === undefined) continue;
    const [head, tail] = [text.slice(0, offset), text.slice(offset + sentence.target.text.length)];
    const succeeds = (own: string): boolean => task.succeeds(head + own + tail);
    const mend = await mendTerm(assistant, sentence, { ...task, index, succeeds });
    if (mend)
      return { ...mend, edit: mend.edit.map((each) => ({ ...each, ...shifted(each, offset) })) };
  }
  return mendTerm(assistant, bitext, task);
}

interface Options extends RepairScope, Pick<Task, 'before' | 'isSuspect'> {
  /** Whether a missing term that finds no place is added in brackets. */
  readonly insists?: boolean;
}

/** The changes that remove the faults with terms, each to be made after the one before. */
export async function mendTerms(
  assistant: Assistant,
  draft: Bitext,
  { only, plainOnly, insists, before, isSuspect }: Options,
): Promise<Mend[]> {
  const { pair } = assistant;
  const mends: Mend[] = [];
  const hopeless = new Set<number>();
  for (let bitext = draft; ;) {
    const index = faultyTerms(bitext, pair, only).find((at) => !hopeless.has(at));
    if (index === undefined) return mends;
    const faults = faultyTerms(bitext, pair).length;
    const succeeds = (text: string): boolean =>
      faultyTerms({ ...draft, target: plainSegment(text) }, pair).length < faults;
    const { scored = before, aligned } = mends.at(-1) ?? {};
    const task = { index, plainOnly, succeeds, before: scored, aligned, isSuspect };
    let mend = await mendInSentence(assistant, bitext, task);
    if (!mend && insists) {
      const candidate = inBrackets(bitext, index, pair.to);
      const { text } = splice(bitext.target, candidate.edit);
      if (succeeds(text))
        mend = mendOf(assistant, bitext, index, undefined, [
          { candidate, text, lost: 0, total: 0 },
        ]);
    }
    if (mend) {
      mends.push(mend);
      bitext = { ...bitext, target: splice(bitext.target, mend.edit) };
    } else hopeless.add(index);
  }
}

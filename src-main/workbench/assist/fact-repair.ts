/*
 * Puts right the facts and placeholders of a draft. A changed number, unit, time or code is written
 * over. An opposite or a missing fact may be a free translation that the checks misread, so it is
 * changed only if the model finds the result much the better translation. What only the draft has,
 * such as the negation of "nicht mehr aktuell" for "outdated", is never taken out.
 */
import { checkPlaceholders } from '../../checks/placeholders.ts';
import { factWarning } from '../../decoding/output/wrong-facts.ts';
import type { ScoredText, Warning } from '../../decoding/translator.ts';
import { compareFacts } from '../../facts/compare.ts';
import { excerpt, type Difference } from '../../facts/fact.ts';
import { findNumerals, isQuantity, localiseNumeral } from '../../facts/numerals.ts';
import { findOpposites } from '../../facts/opposites.ts';
import { dictionaryForm, entriesOf } from '../../facts/phrases.ts';
import { readFacts } from '../../facts/read.ts';
import { waysToWrite } from '../../facts/write.ts';
import { casedFor, type Edit } from '../../languages/edits.ts';
import { languageOf } from '../../languages/registry.ts';
import { inflectTerm } from '../../terms/matching.ts';
import type { LanguagePair } from '../../text/language.ts';
import { overlaps, plainSegment } from '../../text/segment.ts';
import { splice, textAt } from '../../text/splice.ts';
import { tokenise } from '../../text/words.ts';
import type { Assistant, Bitext } from './bitext.ts';
import { contentWords } from './content-words.ts';
import { judge, scoreOf, type Candidate } from './judge.ts';
import type { Mend } from './mend.ts';
import { faultyTerms, withHeldTerms } from './term-repair.ts';
import { alignedSpan, refillWindow, windowsAround } from './windows.ts';

/** Set by hand, since drafts have too few such faults to calibrate them. */
const CONFIDENCE = { overwritten: 0.97, judged: 0.6 };

/** The most that a judged change may lose of other words. */
const MOST_LOST = 0.5;

/** How much likelier, in log probability, the model must find a judged change than the draft. */
const LEAST_GAIN = 2;

/** The most faults that are mended. A draft with more is of another text. */
const MOST_FAULTS = 8;

/** What is missing or changed. A missing number is joined with the foreign one that stands for it. */
function faultsOf({ source, target, terms }: Bitext, pair: LanguagePair): Difference[] {
  const differences = compareFacts(source.text, target.text, pair);
  const [missing, foreign] = (['source', 'target'] as const).map((side) =>
    differences.filter(
      (each) => each.aspect === 'number' && each[side] && !(each.source && each.target),
    ),
  );
  const facts = differences
    .filter((each) => !foreign!.includes(each))
    .map((each) =>
      missing!.length === foreign!.length && missing!.includes(each)
        ? { ...each, target: foreign![missing!.indexOf(each)]!.target }
        : each,
    );
  const placeholders = checkPlaceholders({ source, target, terms, pair }).flatMap((each) =>
    each.source
      ? {
          aspect: 'code' as const,
          source: excerpt(source.text, each.source),
          target: each.target && excerpt(target.text, each.target),
        }
      : [],
  );
  // A term's translation is the termbase's affair, whatever number or opposite it holds.
  const isInTerm = ({ source: span }: Difference): boolean =>
    terms.some(
      (term) =>
        term.role === 'enforced' && span && term.start <= span.start && span.end <= term.end,
    );
  return [...placeholders, ...facts].filter((each) => !isInTerm(each));
}

/** The source's fact in place of the draft's. Words such as "at least" change only if they are the fault. */
function overwritten(
  { source, target: { text } }: Bitext,
  fault: Difference,
  pair: LanguagePair,
): Edit[] {
  const { aspect, source: was, target: is, fact } = fault;
  if (!was || !is || aspect === 'opposite' || aspect === 'negation') return [];
  const over = (
    ways: readonly string[],
    { start, end } = is as Pick<typeof is, 'start' | 'end'>,
  ): Edit[] => ways.map((way) => [{ start, end, text: casedFor(way, text, { start, end }) }]);
  const numeral = findNumerals(source.text, pair.from).find((each) => overlaps(each, was));
  if (aspect === 'number' && numeral)
    return over([
      isQuantity(source.text, numeral) ? localiseNumeral(numeral, pair.to) : numeral.text,
    ]);
  if (!fact) return over([was.text]);
  const written = readFacts(text, pair.to).find((each) => overlaps(each, is));
  const words = written?.kind === 'quantity' ? written.comparison : undefined;
  if (!words || !/\p{L}/u.test(textAt(text, words)) || fact.kind !== 'quantity')
    return over(waysToWrite(fact, pair));
  if (aspect === 'comparison') {
    const entries = entriesOf(languageOf(pair.to).facts.before);
    return over(
      entries.flatMap(([key, phrase]) =>
        key === fact.comparison?.value ? dictionaryForm(phrase) : [],
      ),
      words,
    );
  }
  const rest =
    words.start <= is.start
      ? { start: words.end + 1, end: is.end }
      : { start: is.start, end: Math.min(is.end, words.start - 1) };
  return over(waysToWrite({ ...fact, comparison: undefined }, pair), rest);
}

/** Each word for the source's sense, in place of its opposite and in that word's form. */
function reversed(
  { source, target: { text } }: Bitext,
  { aspect, source: was, target: is }: Difference,
  pair: LanguagePair,
): Edit[] {
  if (aspect !== 'opposite' || !was || !is) return [];
  const words = tokenise(text).filter((word) => overlaps(word, is));
  const place = { ...words[0]!, ...(words.length > 2 && { particle: words.at(-1)! }) };
  return findOpposites(source.text, pair)
    .filter((word) => overlaps(word, was))
    .flatMap(({ right }) => right.map((each) => inflectTerm({ text: each, language: pair.to })))
    .flatMap((term) =>
      languageOf(pair.to)
        .substitute({ text, term, place: words.length === 2 ? is : place })
        .slice(0, 2),
    );
}

async function mendFault(
  assistant: Assistant,
  bitext: Bitext,
  fault: Difference,
  before: ScoredText | undefined,
): Promise<Mend | undefined> {
  const { pair } = assistant;
  const { text } = bitext.target;
  const { source: was, target: is } = fault;
  if (!was) return undefined;
  const succeeds = (edit: Edit): boolean => {
    const mended = { ...bitext, target: splice(plainSegment(text), edit) };
    return [faultsOf, faultyTerms].every(
      (count, at) => count(mended, pair).length + 1 - at <= count(bitext, pair).length,
    );
  };
  const reason = is
    ? `The source has “${was.text}”, not “${is.text}”.`
    : `The draft lacked “${was.text}”.`;
  const plain = overwritten(bitext, fault, pair).find(succeeds);
  if (plain) return { edit: plain, reason, confidence: CONFIDENCE.overwritten, warnings: [] };

  const held = withHeldTerms(bitext, pair);
  before ??= await scoreOf(assistant, held, text);
  if (!before) return undefined;
  const { logP } = before;
  const best = async (candidates: readonly Candidate[]): Promise<Mend | undefined> => {
    const [verdict] = await judge(
      assistant,
      held,
      { text, before },
      candidates.filter(({ edit }) => succeeds(edit)),
    );
    if (!verdict?.scored || verdict.scored.logP < logP + LEAST_GAIN || verdict.lost > MOST_LOST)
      return undefined;
    const keysOf = (each: string): string[] => contentWords(each, pair.to).map(({ key }) => key);
    if (!is && !new Set(keysOf(text)).isSubsetOf(new Set(keysOf(verdict.text)))) return undefined;
    const warnings: Warning[] = [{ kind: 'machine', message: `${reason} Check the new wording.` }];
    return {
      edit: verdict.candidate.edit,
      reason,
      confidence: CONFIDENCE.judged,
      warnings,
      scored: verdict.scored,
    };
  };
  if (is) return best(reversed(bitext, fault, pair).map((edit) => ({ edit, prior: 0 })));
  let mend: Mend | undefined;
  for (const window of windowsAround(text, alignedSpan(was, before), pair.to))
    mend ??= await best([await refillWindow(assistant, held, window)]);
  return mend;
}

/** The changes that put the draft's facts right, each to be made after the one before, and warnings of the rest. */
export async function mendFacts(
  assistant: Assistant,
  bitext: Bitext,
  before: ScoredText | undefined,
): Promise<{ mends: Mend[]; warnings: Warning[] }> {
  const mends: Mend[] = [];
  let current = bitext;
  for (let passed = 0; ;) {
    const faults = faultsOf(current, assistant.pair);
    const fault = faults.length <= MOST_FAULTS ? faults[passed] : undefined;
    if (!fault) return { mends, warnings: faults.map(factWarning) };
    const mend = await mendFault(
      assistant,
      current,
      fault,
      mends.length > 0 ? mends.at(-1)!.scored : before,
    );
    if (mend) {
      mends.push(mend);
      current = { ...current, target: splice(current.target, mend.edit) };
    } else passed++;
  }
}

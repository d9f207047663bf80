import type { Warning } from '../../decoding/translator.ts';
import { messageOf } from '../../platform/errors.ts';
import type { Segment } from '../../text/segment.ts';
import { type Assistant, type Bitext, distinctWarnings, type Rewrite } from './bitext.ts';
import { LEAST_TICKED } from './confidence.ts';
import { mendFacts } from './fact-repair.ts';
import { scoreOf } from './judge.ts';
import { applied, type Mend } from './mend.ts';
import { sentencePairs } from './sentence-pairs.ts';
import { suspicionOf } from './suspicion.ts';
import { mendTags } from './tag-repair.ts';
import { faultyTerms, mendTerms, withHeldTerms, type RepairScope } from './term-repair.ts';

/** A draft as it stands once it holds every term, tag and fact of its source. */
export interface Repair extends Rewrite {
  /** The source terms whose translation was changed. */
  readonly repaired: readonly string[];
  /** What was changed and why, a whole sentence for each change. An unchanged draft has none. */
  readonly reasons: readonly string[];
  /** The probability that the repair is grammatical and loses no word. A right draft has 1. */
  readonly confidence: number;
  /** Whether it is sure enough to be accepted unless the translator objects. */
  readonly ticked: boolean;
  /** Whether the draft seems to be no translation of its source. */
  readonly isSuspect: boolean;
  /** The changes, each made to the result of the one before. */
  readonly mends: readonly Mend[];
}

/** The confidence in tags that were put back, and in a draft with a fault that stays. */
const CONFIDENCE = { alignedTags: 0.95, guessedTags: 0.4, faulty: 0.1 };

function repairOf(
  target: Segment,
  mends: readonly Mend[],
  faults: readonly Warning[] = [],
): Repair {
  const warnings = [...faults, ...mends.flatMap((mend) => mend.warnings)];
  const confidences = [
    ...mends.map((mend) => mend.confidence),
    faults.length > 0 ? CONFIDENCE.faulty : 1,
  ];
  const confidence = confidences.reduce((product, each) => product * each);
  return {
    target,
    warnings: distinctWarnings(warnings),
    repaired: [...new Set(mends.flatMap(({ term }) => term ?? []))],
    reasons: [...new Set(mends.map(({ reason }) => reason))],
    confidence,
    ticked: confidence >= LEAST_TICKED,
    isSuspect: false,
    mends,
  };
}

/** Makes a translation follow the terms, and changes nothing else. A term that finds no place stays missing. */
export async function repairTerms(
  assistant: Assistant,
  bitext: Bitext,
  scope: RepairScope = {},
): Promise<Repair> {
  const mends = await mendTerms(assistant, bitext, scope);
  const suspicion = scope.isScreened ? await suspicionOf(assistant, bitext) : undefined;
  const repair = repairOf(applied(bitext.target, mends), mends, suspicion && [suspicion]);
  return { ...repair, isSuspect: !!suspicion };
}

async function repairWhole(
  assistant: Assistant,
  draft: Bitext,
  scope: RepairScope,
): Promise<Repair> {
  const { pair } = assistant;
  const isNeeded = !assistant.aligner || faultyTerms(draft, pair).length > 0;
  const isRead = isNeeded && sentencePairs(draft, pair).length === 0;
  const before = isRead
    ? await scoreOf(assistant, withHeldTerms(draft, pair), draft.target.text)
    : undefined;
  const suspicion = await suspicionOf(assistant, draft, before);
  const facts = suspicion
    ? { mends: [], warnings: [suspicion] }
    : await mendFacts(assistant, draft, before);
  const factual = { ...draft, target: applied(draft.target, facts.mends) };
  const isSuspect = !!suspicion;
  const terms = await mendTerms(assistant, factual, { ...scope, insists: true, before, isSuspect });
  const target = applied(factual.target, terms);
  const mends = [...facts.mends, ...terms];
  const tags = await mendTags(assistant, { ...draft, target });
  if (tags) {
    const warnings: Warning[] = tags.isGuess
      ? [{ kind: 'machine', message: 'Check the places of the tags.' }]
      : [];
    const confidence = tags.isGuess ? CONFIDENCE.guessedTags : CONFIDENCE.alignedTags;
    mends.push({ edit: [], reason: 'The source’s tags were put back.', confidence, warnings });
  }
  return { ...repairOf(tags?.target ?? target, mends, facts.warnings), isSuspect };
}

/**
 * The nearest sentence to a draft that holds every term, tag and fact. A right draft comes back
 * unchanged. With `only`, it is `repairTerms`. If a model fails, the rules go on alone, with a warning.
 */
export async function repairDraft(
  assistant: Assistant,
  draft: Bitext,
  scope: RepairScope = {},
): Promise<Repair> {
  const repair = scope.only ? repairTerms : repairWhole;
  try {
    return await repair(assistant, draft, scope);
  } catch (error) {
    const { target, mends, warnings, isSuspect } = await repair(
      { pair: assistant.pair },
      draft,
      scope,
    );
    const message = `The model could not help: ${messageOf(error)}`;
    return { ...repairOf(target, mends, [...warnings, { kind: 'machine', message }]), isSuspect };
  }
}

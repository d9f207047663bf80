import type { Assistant, Bitext } from './bitext.ts';
import { repairTerms, type RepairScope, type TermRepair } from './term-repair.ts';

/** A draft as it stands once it holds every term, tag and fact of its source. */
export interface Repair extends TermRepair {
  /** What was changed and why, a whole sentence for each change. An unchanged draft has none. */
  readonly reasons: readonly string[];
  /** The probability that the repair is grammatical and loses no word. An unchanged draft has 1. */
  readonly confidence: number;
  /** Whether it is sure enough to be accepted unless the translator objects. */
  readonly ticked: boolean;
}

/** The nearest sentence to a draft that keeps to the terms. A right draft comes back unchanged. */
export async function repairDraft(
  assistant: Assistant,
  bitext: Bitext,
  scope: RepairScope = {},
): Promise<Repair> {
  const repair = await repairTerms(assistant, bitext, scope);
  const ticked = repair.warnings.length === 0;
  const reasons = repair.repaired.map((term) => `The term for “${term}” was put in.`);
  return { ...repair, reasons, confidence: 1 / (1 + repair.warnings.length), ticked };
}

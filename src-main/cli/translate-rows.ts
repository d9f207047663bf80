import { z } from 'zod';
import type { Translator } from '../decoding/translator.ts';
import { readInlineXml } from '../formats/inline-xml.ts';
import { explicitTerms } from '../terms/explicit.ts';
import type { TermOccurrence } from '../terms/occurrence.ts';
import { recogniseTerms } from '../terms/recognise.ts';
import { overlaps } from '../text/segment.ts';
import { repairDraft } from '../workbench/assist/repair.ts';
import { type Resources, translateOne } from '../workbench/translation.ts';
import { readDraft, rowRepairer } from './row-drafts.ts';
import { answerRows } from './rows.ts';

const word = z.string().trim().min(1).max(500);

const ROW = z.object({
  src: z.string(),
  terms: z
    .array(z.object({ src: word, tgt: z.union([word, z.array(word).min(1).max(100)]) }))
    .max(1000)
    .nullish(),
  keep: z.array(z.string()).nullish(),
  prefix: z.string().nullish(),
  draft: z.string().nullish(),
});

/** A row's own terms outrank those of the termbases. */
function combine(
  own: readonly TermOccurrence[],
  recognised: readonly TermOccurrence[],
): TermOccurrence[] {
  const outranked = recognised.map((term): TermOccurrence => {
    const rival =
      term.role === 'enforced' &&
      own.find((other) => other.role === 'enforced' && overlaps(term, other));
    if (!rival) return term;
    const isNested =
      rival.start <= term.start &&
      term.end <= rival.end &&
      rival.end - rival.start > term.end - term.start;
    return { ...term, role: isNested ? 'nested' : 'reference', binding: false };
  });
  return [...own, ...outranked].sort((a, b) => a.start - b.start);
}

/** Stands in for a model that could not be opened, since rows with drafts can do without one. */
export class MissingModel implements Translator {
  readonly #error: unknown;
  #wasNeeded = false;

  constructor(error: unknown) {
    this.#error = error;
  }

  async translate(): Promise<never> {
    this.#wasNeeded = true;
    throw this.#error;
  }

  /** Rejects if any row needed the model. */
  async close(): Promise<void> {
    if (this.#wasNeeded) throw this.#error;
  }
}

interface RepairSettings {
  /** The pair's own model, which judges the repairs of drafts. */
  readonly translate: Translator['translate'] | undefined;
  readonly offline: boolean;
}

/** `translate --jsonl`: a row on stdin, a row on stdout. */
export function translateRows(
  resources: Resources,
  { translate, offline }: RepairSettings,
): Promise<void> {
  const { pair, termbases } = resources;
  const repairer = rowRepairer(pair, translate, offline);
  return answerRows(ROW, async (row) => {
    const line = readInlineXml(row.src);
    const { segment, write, locate } = line;
    const own = explicitTerms(segment.text, row.terms ?? [], pair);
    const original = {
      source: segment,
      terms: combine(own, recogniseTerms(segment.text, termbases, pair)),
    };
    const draft = row.draft?.trim() ? readDraft(row.draft, line) : undefined;
    if (draft && (row.keep?.length || row.prefix))
      throw new Error('draft: it cannot go with keep or prefix');
    const repair =
      draft && (await repairDraft(await repairer.assistant(), { ...original, target: draft }));
    const used = repair
      ? { ...resources, memories: [], translator: { translate: async () => repair } }
      : resources;
    const { target, terms, findings, doubts } = await translateOne(used, {
      ...original,
      keep: row.keep ?? undefined,
      prefix: row.prefix ?? undefined,
    });
    const text = write(target);
    return {
      text,
      terms: terms.map(({ term, status, place }) => {
        const { start = null, end = null } = place ? locate(target, place) : {};
        const given = own.includes(term) ? row.terms![Number(term.conceptId)]!.tgt : undefined;
        const tgt = given ?? term.targets[0]?.text ?? null;
        const form = place && text.slice(start!, end!);
        return { src: term.term, tgt, form, start, end, status, leftAlone: term.leftAlone };
      }),
      findings: findings.map(({ kind, severity, message }) => ({ kind, severity, message })),
      ...(doubts.length > 0 && { doubts }),
      ...(repair && {
        reasons: repair.reasons,
        confidence: Number(repair.confidence.toFixed(2)),
        ticked: repair.ticked,
      }),
    };
  }).finally(repairer.close);
}

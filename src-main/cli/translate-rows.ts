import { z } from 'zod';
import { readInlineXml } from '../formats/inline-xml.ts';
import { explicitTerms } from '../terms/explicit.ts';
import type { TermOccurrence } from '../terms/occurrence.ts';
import { recogniseTerms } from '../terms/recognise.ts';
import { overlaps } from '../text/segment.ts';
import { type Resources, translateOne } from '../workbench/translation.ts';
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

/** `translate --jsonl`: a row on stdin, a row on stdout. */
export function translateRows(resources: Resources): Promise<void> {
  const { pair, termbases } = resources;
  return answerRows(ROW, async (row) => {
    const { segment, write, locate } = readInlineXml(row.src);
    const own = explicitTerms(segment.text, row.terms ?? [], pair);
    const { target, terms, findings, doubts } = await translateOne(resources, {
      source: segment,
      terms: combine(own, recogniseTerms(segment.text, termbases, pair)),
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
    };
  });
}

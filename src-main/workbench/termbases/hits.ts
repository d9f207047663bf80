import type { Progress } from '../../platform/threads.ts';
import type { Database } from '../../store/database.ts';
import { storedSource } from '../../store/termbase/source.ts';
import { foldTerm } from '../../terms/folding.ts';
import { recogniseTerms } from '../../terms/recognise.ts';
import { restrictSource, type Restriction } from '../../terms/restriction.ts';
import type { LanguagePair } from '../../text/language.ts';

/** A source term that a termbase would enforce in a job. */
export interface Hit {
  readonly term: string;
  readonly targets: readonly string[];
  count: number;
  /** The first segment that has it. */
  readonly example: string;
}

/** What a termbase would enforce in these texts, the most frequent term first. What is left out is listed too. */
export function findHits(
  db: Database,
  texts: readonly string[],
  pair: LanguagePair,
  restriction: Restriction,
  onProgress?: Progress,
): Hit[] {
  const whole = storedSource(db, { name: '', enforced: true });
  const source = restrictSource(whole, { ...restriction, leftOut: [] });
  const hits = new Map<string, Hit>();
  for (const [index, text] of texts.entries()) {
    onProgress?.(index / texts.length);
    for (const { role, term, targets } of recogniseTerms(text, [source], pair)) {
      if (role !== 'enforced') continue;
      const first = {
        term,
        targets: targets.map((x) => x.text),
        count: 0,
        example: text.slice(0, 300),
      };
      const hit = hits.get(foldTerm(term)) ?? first;
      hits.set(foldTerm(term), hit);
      hit.count++;
    }
  }
  return [...hits.values()].sort((a, b) => b.count - a.count);
}

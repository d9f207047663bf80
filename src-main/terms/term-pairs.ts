import { baseLanguage, type LanguagePair } from '../text/language.ts';
import { isBanned, type Concept } from './concept.ts';
import { processStatusOf } from './process-status.ts';

/** A term to decide on, with the source term that it translates or is. Both are indexes. */
export interface TermPair {
  readonly at: number;
  readonly source: number;
}

/** Each translation beside the main source term, and then each other source term by itself. */
export function termPairs({ terms }: Concept, { from, to }: LanguagePair): TermPair[] {
  const areVarieties = baseLanguage(from) === baseLanguage(to);
  const indexesIn = (wanted: string): number[] =>
    terms.flatMap(({ language }, at) =>
      (areVarieties ? language === wanted : baseLanguage(language) === baseLanguage(wanted))
        ? at
        : [],
    );
  const [sources, targets] = [indexesIn(from), from === to ? [] : indexesIn(to)];
  const isGood = (at: number): boolean =>
    !isBanned(terms[at]!) && processStatusOf(terms[at]!) !== 'rejected';
  const source = sources.find(isGood) ?? sources[0];
  if (source === undefined) return [];
  const alone = sources.filter((at) => at !== source || targets.length === 0);
  return [...targets.map((at) => ({ at, source })), ...alone.map((at) => ({ at, source: at }))];
}
